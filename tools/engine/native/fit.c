/* Fits a network's weights, in beans, to samples: Adam on the Huber loss.
 *
 * Boards share trios, so a batch adds up each trio's features once, and passes its gradient back
 * once. Both passes reckon in 16 bits, and take a block of units at a time, which fits the cache.
 */
#include <math.h>
#include <stdlib.h>

#include "network.h"
#include "sample.h"

enum { BATCH = 16384, BLOCK_WEIGHTS = FEATURES * BLOCK };
enum { FINE = 4 * BEAN }; /* a bean in the forward pass */
enum { PULL = 8 }; /* a bean of error in the backward pass; a trio's sum of them fits 16 bits */
static const float HUBER_BEANS = 6, MOMENTUM = 0.9f, SQUARE_MOMENTUM = 0.99f;
static const float DECAY = 0.015f, WARM_UP_SHARE = 0.05f;
/* Adam's epsilon, squared. It is large, to damp the features that are seldom seen. */
static const float DAMPING = 400;
/* Keeps the moments of idle features from fading into subnormal floats, which are slow. */
static const float LEAST_SLOPE = 1e-12f;
static const float LARGEST_WEIGHT = 127.0f / BEAN;

typedef int16_t Lanes[BLOCK];
typedef int8_t Slopes[BLOCK];

/* Each distinct trio of a batch has a slot. */
typedef struct {
    Lanes signs, rounded[FEATURES], sums[TRIOS * BATCH];
    int gradient[FEATURES][BLOCK];
    int outputs[BATCH];
    int16_t pulls[BATCH];
    int slots_of_sample[BATCH][TRIOS], features_of_slot[TRIOS * BATCH][ACTIVE_IN_TRIO];
    int slot_of_trio[TRIO_RANKS][TRIOS], slots;
} Batch;

static float clamp(float value, float limit) { return fmaxf(-limit, fminf(limit, value)); }

static void gather(Batch *batch, const Sample *samples, long first, long count) {
    memset(batch->slot_of_trio, -1, sizeof batch->slot_of_trio);
    memset(batch->outputs, 0, sizeof batch->outputs);
    batch->slots = 0;
    for (int index = 0; index < BATCH; index++) {
        const Board board = board_of(&samples[(first + index) % count]);
        for (int trio = 0; trio < TRIOS; trio++) {
            const Row pits = trio_of(board, trio);
            int *slot = &batch->slot_of_trio[trio_rank(pits)][trio];
            if (*slot < 0) {
                *slot = batch->slots++;
                trio_features(trio, pits, batch->features_of_slot[*slot]);
            }
            batch->slots_of_sample[index][trio] = *slot;
        }
    }
}

/* Adds a block's units to the outputs, and notes each unit's slope for each sample. */
static void forward(Batch *restrict batch, const float *restrict weights, Slopes *restrict slopes) {
    for (int feature = 0; feature < FEATURES; feature++)
        for (int unit = 0; unit < BLOCK; unit++)
            batch->rounded[feature][unit] = (int)rintf(weights[feature * BLOCK + unit] * FINE);
    for (int slot = 0; slot < batch->slots; slot++) {
        Lanes sum = {0};
        for (int index = 0; index < ACTIVE_IN_TRIO; index++) {
            const int16_t *rounded = batch->rounded[batch->features_of_slot[slot][index]];
            for (int unit = 0; unit < BLOCK; unit++) sum[unit] += rounded[unit];
        }
        memcpy(batch->sums[slot], sum, sizeof sum);
    }
    for (int index = 0; index < BATCH; index++) {
        const int *slots = batch->slots_of_sample[index];
        const int16_t *a = batch->sums[slots[0]], *b = batch->sums[slots[1]];
        const int16_t *c = batch->sums[slots[2]], *d = batch->sums[slots[3]];
        int output = 0;
        for (int unit = 0; unit < BLOCK; unit++) {
            const int16_t input = a[unit] + b[unit] + c[unit] + d[unit], sign = batch->signs[unit];
            const int16_t slope = input > 0 ? sign : 0;
            slopes[index][unit] = slope;
            output += input * slope;
        }
        batch->outputs[index] += output;
    }
}

/* A block's gradient. The slots' sums now collect it on its way. */
static void backward(Batch *restrict batch, const Slopes *restrict slopes) {
    memset(batch->sums, 0, batch->slots * sizeof(Lanes));
    memset(batch->gradient, 0, sizeof batch->gradient);
    for (int index = 0; index < BATCH; index++) {
        Lanes pull;
        for (int unit = 0; unit < BLOCK; unit++)
            pull[unit] = slopes[index][unit] * batch->pulls[index];
        for (int trio = 0; trio < TRIOS; trio++) {
            int16_t *sum = batch->sums[batch->slots_of_sample[index][trio]];
            for (int unit = 0; unit < BLOCK; unit++) sum[unit] += pull[unit];
        }
    }
    for (int slot = 0; slot < batch->slots; slot++) {
        int sum[BLOCK];
        for (int unit = 0; unit < BLOCK; unit++) sum[unit] = batch->sums[slot][unit];
        for (int index = 0; index < ACTIVE_IN_TRIO; index++) {
            int *gradient = batch->gradient[batch->features_of_slot[slot][index]];
            for (int unit = 0; unit < BLOCK; unit++) gradient[unit] += sum[unit];
        }
    }
}

typedef struct { float mean[BLOCK_WEIGHTS], square[BLOCK_WEIGHTS]; } Moments;

static void update(float *restrict weights, Moments *restrict of, const int *gradient, float step) {
    for (int at = 0; at < BLOCK_WEIGHTS; at++) {
        const float slope = (float)gradient[at] / PULL + LEAST_SLOPE;
        of->mean[at] += (1 - MOMENTUM) * (slope - of->mean[at]);
        of->square[at] += (1 - SQUARE_MOMENTUM) * (slope * slope - of->square[at]);
        const float push = of->mean[at] / sqrtf(of->square[at] + DAMPING);
        weights[at] = clamp(weights[at] - step * (push + DECAY * weights[at]), LARGEST_WEIGHT);
    }
}

/* Trains on `visits` samples, going round a shuffled array, while the rate falls to 0.
 * The weights are ordered by block, feature and unit. */
void fit(float *weights, long blocks, const Sample *samples, long count, long visits, double rate) {
    Batch *batch = aligned_alloc(64, (sizeof *batch / 64 + 1) * 64);
    Slopes *slopes = aligned_alloc(64, blocks * BATCH * sizeof *slopes);
    Moments *moments = calloc(blocks, sizeof *moments);
    for (int unit = 0; unit < BLOCK; unit++) batch->signs[unit] = unit_sign(unit);
    for (long first = 0; first < visits; first += BATCH) {
        gather(batch, samples, first, count);
        for (long block = 0; block < blocks; block++)
            forward(batch, weights + block * BLOCK_WEIGHTS, slopes + block * BATCH);
        for (int index = 0; index < BATCH; index++) {
            const float value = (float)batch->outputs[index] / FINE;
            const float error = value - samples[(first + index) % count].value;
            batch->pulls[index] = rintf(clamp(error, HUBER_BEANS) * PULL);
        }
        const float done = (float)first / visits;
        const float step = rate * fminf(done / WARM_UP_SHARE, 1 - done);
        for (long block = 0; block < blocks; block++) {
            backward(batch, slopes + block * BATCH);
            update(weights + block * BLOCK_WEIGHTS, &moments[block], (int *)batch->gradient, step);
        }
    }
    free(batch);
    free(slopes);
    free(moments);
}

/* The root mean square error of a finished network, in beans. */
double error_of(const Network *network, const Sample *samples, long count) {
    double sum = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++)
        sum += pow((double)evaluate(network, board_of(sample)) / BEAN - sample->value, 2);
    return sqrt(sum / count);
}
