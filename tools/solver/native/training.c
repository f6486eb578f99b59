/* Trains the forecast by value iteration. A task costs one, plus the cheapest task after each of
 * the defender's replies. The forecast of those tasks, or the tables' verdict on them, gives a
 * better forecast of the task itself. */
#include <math.h>
#include <string.h>

#include "forecast.h"

static const float HOPELESS = 44; /* the logarithm of the cost of a task that fails */
static const float PROVEN = -20;
/* The forecast learns the mean of e^(-OPTIMISM * logarithm). A task that may turn out dear then
 * costs only a little more, since the search soon leaves it for another. */
static const float OPTIMISM = 0.3f;
static const float FROM_BELOW = 0.7f; /* how much of a task's correction goes on to its parent */
static const float FORKING = 0.3f, SIDE_NOISE = 3;
enum { LONGEST_WALK = 40, FORKING_STEPS = 14, SIDE_WALK = 2 };

typedef struct { Task task; float log_cost; } Sample;

/* train.py has the same layout. */
typedef struct {
    const Tables *tables;
    const Forecast *forecast;
    Sample *samples;
    int64_t count, capacity;
    uint64_t random;
} Walker;

static float uniform(Walker *walker) {
    walker->random = walker->random * 6364136223846793005u + 1442695040888963407u;
    return ((walker->random >> 41) + 0.5f) / (1 << 23);
}

/* The largest of some scores, each with this added, is drawn with odds of 2^score. */
static float gumbel(Walker *walker) { return -log2f(-logf(uniform(walker))); }

/* From 1 down to nearly 0 for a task that is far too dear for its beans, and which a proof avoids. */
static float relevance(Task task, float log_cost) {
    const float excess = log_cost - 0.6f * (board_beans(task.board) - 12);
    return 0.04f + 1 / (1 + exp2f(excess / 3));
}

typedef struct { int count; Task tasks[ROW_PITS]; float costs[ROW_PITS], least; } Answers;

static float least_of(const Answers *answers) {
    float least = HOPELESS;
    for (int at = 0; at < answers->count; at++) least = fminf(least, answers->costs[at]);
    return least;
}

/* The attacker's open tasks. There are none if the attack is settled at once. */
static void find_answers(const Walker *walker, Claim attack, Answers *answers) {
    Verdict verdict = verdict_at_sight(walker->tables, attack);
    answers->count = 0;
    for (int move = 0; move < ROW_PITS && !verdict; move++) {
        if (!pit_of(attack.board.own, move)) continue;
        const Task task = task_after(attack, move);
        const Verdict seen = task_at_sight(walker->tables, task);
        if (seen == HOLDS) verdict = HOLDS, answers->count = 0;
        if (seen == OPEN) answers->tasks[answers->count++] = task;
    }
    for (int at = 0; at < answers->count; at++)
        answers->costs[at] = fmaxf(log_cost(walker->forecast, answers->tasks[at]), 0);
    answers->least = verdict == HOLDS ? PROVEN : least_of(answers);
}

static float sum_of(const Answers *to, int replies) {
    float cost = 1;
    for (int at = 0; at < replies; at++) cost += exp2f(to[at].least);
    return fminf(log2f(cost), HOPELESS);
}

static int draw_answer(Walker *walker, const Answers *answers, float noise) {
    int drawn = 0;
    float top = -INFINITY;
    for (int at = 0; at < answers->count; at++) {
        const float score = noise * gumbel(walker) - answers->costs[at];
        if (score > top) top = score, drawn = at;
    }
    return drawn;
}

/* How a walk goes: how strongly it prefers the defender's dear replies, and how the attacker errs. */
typedef struct { float focus, noise; } Style;

static float walk(Walker *walker, Task task, Style style, int steps, bool is_main);

static void follow(Walker *walker, Answers *answers, float noise, Style style, int steps, bool is_main) {
    const int at = draw_answer(walker, answers, noise);
    const float better = walk(walker, answers->tasks[at], style, steps, is_main);
    answers->costs[at] += FROM_BELOW * (fminf(better, answers->costs[at] + 6) - answers->costs[at]);
    answers->least = least_of(answers);
}

static Answers *draw_reply(Walker *walker, Answers *to, int replies, float focus) {
    Answers *drawn = 0;
    float top = -INFINITY;
    for (int at = 0; at < replies; at++) {
        const float score = focus * to[at].least + gumbel(walker);
        if (to[at].count && score > top) top = score, drawn = &to[at];
    }
    return drawn;
}

/* Goes down some branches of the proof, and a little way into moves that it would pass by. */
static float walk(Walker *walker, Task task, Style style, int steps, bool is_main) {
    Answers to[ROW_PITS];
    int replies = 0;
    for (int reply = 0; reply < ROW_PITS; reply++)
        if (pit_of(task.board.own, reply)) find_answers(walker, attack_after(task, reply), &to[replies++]);
    const float eagerness = steps > 1 ? fminf(2 * relevance(task, sum_of(to, replies)), 1) : 0;
    for (float chance = eagerness; uniform(walker) < chance && walker->count < walker->capacity;) {
        Answers *drawn = draw_reply(walker, to, replies, style.focus);
        if (!drawn) break;
        follow(walker, drawn, style.noise, style, steps - 1, is_main);
        if (!is_main) break;
        follow(walker, drawn, SIDE_NOISE, style, 1 + uniform(walker) * SIDE_WALK, false);
        /* Small tasks are most of a proof, and have no plan to mend their forecast. */
        chance = LONGEST_WALK - steps < FORKING_STEPS ? FORKING * eagerness : 0;
    }
    const Sample sample = {task, sum_of(to, replies)};
    if (walker->count < walker->capacity) walker->samples[walker->count++] = sample;
    return sample.log_cost;
}

/* Fills the samples by walks from these claims of the attacker's. */
void collect_samples(Walker *walker, const Claim *roots, int count) {
    for (walker->count = 0; walker->count < walker->capacity;) {
        const Style style = {0.2f + 0.8f * uniform(walker), uniform(walker)};
        Answers answers;
        find_answers(walker, roots[(int)(uniform(walker) * count) % count], &answers);
        if (answers.count) follow(walker, &answers, style.noise, style, LONGEST_WALK, true);
    }
}

/* The forecast before it is rounded. */
typedef struct {
    float first[INPUTS][WIDE];
    float second[WIDE][NARROW];
    float bias[STAGES][NARROW];
    float last[PAIR_COUNTS][NARROW];
    float offset[STAGES];
} Weights;

static const float MOST_ACTIVE = (float)UINT8_MAX / WEIGHT_ONE;
enum { LANES = 16 };
typedef float Vector __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
#define VECTORS(floats) ((Vector *)(floats))

/* Adds a sample's gradient, and returns its loss. `back` is the second layer, transposed. */
static float add_gradient(const Weights *weights, const float back[NARROW][WIDE], Weights *gradient, Sample sample) {
    int inputs[ACTIVE_INPUTS], lit[WIDE], lit_count = 0;
    const int stage = stage_of(sample.task), pairs = pairs_of(sample.task);
    list_inputs(sample.task, inputs);
    Vector sums[WIDE / LANES] = {0};
    for (int at = 0; at < ACTIVE_INPUTS; at++)
        for (int part = 0; part < WIDE / LANES; part++) sums[part] += VECTORS(weights->first[inputs[at]])[part];
    float wide[WIDE], narrow[NARROW], by_narrow[NARROW], by_wide[WIDE];
    memcpy(wide, sums, sizeof wide);
    for (int unit = 0; unit < WIDE; unit++) wide[unit] = wide[unit] < MOST_ACTIVE ? wide[unit] : MOST_ACTIVE;
    for (int unit = 0; unit < WIDE; unit++) lit[lit_count] = unit, lit_count += wide[unit] > 0;
    Vector low = VECTORS(weights->bias[stage])[0], high = VECTORS(weights->bias[stage])[1];
    for (int at = 0; at < lit_count; at++) {
        low += wide[lit[at]] * VECTORS(weights->second[lit[at]])[0];
        high += wide[lit[at]] * VECTORS(weights->second[lit[at]])[1];
    }
    VECTORS(narrow)[0] = low, VECTORS(narrow)[1] = high;
    float output = weights->offset[stage];
#pragma omp simd reduction(+ : output)
    for (int unit = 0; unit < NARROW; unit++) {
        narrow[unit] = narrow[unit] > 0 ? narrow[unit] : 0;
        output += narrow[unit] * weights->last[pairs][unit];
    }

    const float error = expm1f(fminf(OPTIMISM * (output - sample.log_cost), 1.5f)) / OPTIMISM;
    const float slope = relevance(sample.task, output) * error;
    gradient->offset[stage] += slope;
    for (int unit = 0; unit < NARROW; unit++) {
        by_narrow[unit] = (narrow[unit] > 0) * slope * weights->last[pairs][unit];
        gradient->last[pairs][unit] += slope * narrow[unit];
        gradient->bias[stage][unit] += by_narrow[unit];
    }
    for (int at = 0; at < lit_count; at++)
        for (int part = 0; part < NARROW / LANES; part++)
            VECTORS(gradient->second[lit[at]])[part] += wide[lit[at]] * VECTORS(by_narrow)[part];
    Vector slopes[WIDE / LANES] = {0};
    for (int unit = 0; unit < NARROW; unit++)
        for (int part = 0; part < WIDE / LANES; part++) slopes[part] += by_narrow[unit] * VECTORS(back[unit])[part];
    memcpy(by_wide, slopes, sizeof by_wide);
    for (int unit = 0; unit < WIDE; unit++) by_wide[unit] *= (wide[unit] > 0) & (wide[unit] < MOST_ACTIVE);
    for (int at = 0; at < ACTIVE_INPUTS; at++)
        for (int part = 0; part < WIDE / LANES; part++)
            VECTORS(gradient->first[inputs[at]])[part] += VECTORS(by_wide)[part];
    return slope * error;
}

/* One step of Adam. `state` is the weights, their gradient, and its two running means. */
float learn_batch(Weights state[4], const Sample *samples, int count, float rate) {
    float back[NARROW][WIDE], loss = 0;
    for (int from = 0; from < WIDE; from++)
        for (int to = 0; to < NARROW; to++) back[to][from] = state->second[from][to];
    for (int at = 0; at < count; at++) loss += add_gradient(state, back, state + 1, samples[at]);
    float *weights = (float *)state, *gradient = (float *)(state + 1);
    float *mean = (float *)(state + 2), *square = (float *)(state + 3);
#pragma omp simd
    for (size_t at = 0; at < sizeof *state / sizeof(float); at++) {
        /* The small terms keep unused weights from slow, subnormal numbers. */
        mean[at] += 0.1f * (gradient[at] + 1e-20f - mean[at]);
        square[at] += 0.002f * (gradient[at] * gradient[at] + 1e-2f - square[at]);
        weights[at] -= rate * mean[at] / sqrtf(square[at]);
        gradient[at] = 0;
    }
    return loss / count;
}
