#include "forecast.h"

#include <string.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

#if defined __AVX512VNNI__ && defined __AVX512BW__
#define VECTOR_BYTES 64
#else
#define VECTOR_BYTES 32
#endif

/* A pit's inputs but for the other pit's count, and where its last bean lands. */
static struct { uint16_t with_target, with_next; uint32_t target; } by_count[ALL_PITS][ALL_BEANS + 1];

__attribute__((constructor)) static void lay_out_inputs(void) {
    for (int pit = 0; pit < ALL_PITS; pit++)
        for (int beans = 0; beans <= ALL_BEANS; beans++) {
            /* A very full pit counts as one whose last bean lands in the same place. */
            const int count = min(beans, PIT_COUNTS - ALL_PITS + beans % ALL_PITS);
            by_count[pit][beans].with_target = (pit * PIT_COUNTS + count) * FEW;
            by_count[pit][beans].with_next = FIRST_NEIGHBOURS + (pit * FEW + min(beans, FEW - 1)) * FEW;
            by_count[pit][beans].target = (pit + beans) % ALL_PITS;
        }
}

/* Each pit is seen together with its target, which shows a capture, and with the next pit, which
 * shows a chain. */
void list_inputs(Task task, int inputs[ACTIVE_INPUTS]) {
    int beans[ALL_PITS], few[ALL_PITS];
#pragma GCC unroll 12
    for (int pit = 0; pit < ALL_PITS; pit++) {
        beans[pit] = pit_of(pit < ROW_PITS ? task.board.own : task.board.other, pit % ROW_PITS);
        few[pit] = min(beans[pit], FEW - 1);
    }
#pragma GCC unroll 12
    for (int pit = 0; pit < ALL_PITS; pit++) {
        *inputs++ = by_count[pit][beans[pit]].with_target + few[by_count[pit][beans[pit]].target];
        *inputs++ = by_count[pit][beans[pit]].with_next + few[(pit + 1) % ALL_PITS];
    }
    *inputs++ = FIRST_NEED + task.need;
    *inputs++ = FIRST_SPARE + pairs_of(task) - task.need;
    *inputs++ = FIRST_ROW_TOTAL + row_beans(task.board.own);
    *inputs++ = FIRST_ROW_TOTAL + ALL_BEANS + 1 + row_beans(task.board.other);
}

/* Two units share each 16-bit lane. Weights have seven bits, so two rows add without a carry. */
typedef uint16_t Lanes __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));
enum { PARTS = WIDE / sizeof(Lanes), ZERO = ACTIVE_INPUTS * WEIGHT_ONE };

static void first_layer(const Forecast *forecast, const int *inputs, uint8_t wide[WIDE]) {
    Lanes both[PARTS] = {0}, upper[PARTS] = {0};
#pragma GCC unroll 1
    for (int at = 0; at < ACTIVE_INPUTS; at += 2)
        for (int part = 0; part < PARTS; part++) {
            const Lanes two = ((Lanes *)forecast->first[inputs[at]])[part] +
                              ((Lanes *)forecast->first[inputs[at + 1]])[part];
            both[part] += two, upper[part] += two >> 8;
        }
    for (int part = 0; part < PARTS; part++) {
        Lanes sums[2] = {both[part] - (upper[part] << 8), upper[part]};
        for (int half = 0; half < 2; half++) {
            const Lanes active = (sums[half] - ZERO) & (Lanes)(sums[half] > ZERO);
            sums[half] = (active | (Lanes)(active > UINT8_MAX)) & UINT8_MAX;
        }
        ((Lanes *)wide)[part] = sums[0] | sums[1] << 8;
    }
}

#ifdef __AVX2__
typedef int32_t Sums __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));

static inline Sums add_products(Sums sums, int32_t units, Sums weights) {
#if VECTOR_BYTES == 64
    return (Sums)_mm512_dpbusd_epi32((__m512i)sums, _mm512_set1_epi32(units), (__m512i)weights);
#else
    /* Two products beyond 16 bits are cut off, which is rare. */
    const __m256i pairs = _mm256_maddubs_epi16(_mm256_set1_epi32(units), (__m256i)weights);
    return sums + (Sums)_mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
#endif
}

/* The sums below, several times faster. Several chains of them keep the processor busy. */
static void second_layer(const Forecast *forecast, uint8_t wide[WIDE], int32_t narrow[NARROW]) {
    enum { VECTORS = NARROW * sizeof(int32_t) / VECTOR_BYTES, CHAINS = 8 };
    Sums sums[CHAINS] = {0};
    __asm__("" : "+m"(*(uint8_t(*)[WIDE])wide)); /* Broadcasts are cheapest from memory. */
#pragma GCC unroll 128
    for (int at = 0; at < VECTORS * WIDE / GROUP; at++) {
        int32_t units;
        memcpy(&units, wide + at / VECTORS * GROUP, GROUP);
        sums[at % CHAINS] = add_products(sums[at % CHAINS], units, ((const Sums *)forecast->second)[at]);
    }
    for (int at = VECTORS; at < CHAINS; at++) sums[at % VECTORS] += sums[at];
    memcpy(narrow, sums, NARROW * sizeof *narrow);
}
#else
static void second_layer(const Forecast *forecast, uint8_t wide[WIDE], int32_t narrow[NARROW]) {
    memset(narrow, 0, NARROW * sizeof *narrow);
    for (int group = 0; group < WIDE / GROUP; group++)
        for (int unit = 0; unit < NARROW; unit++)
            for (int at = 0; at < GROUP; at++)
                narrow[unit] += wide[GROUP * group + at] * forecast->second[group][unit][at];
}
#endif

float log_cost(const Forecast *forecast, Task task) {
    int inputs[ACTIVE_INPUTS];
    uint8_t wide[WIDE];
    int32_t narrow[NARROW];
    list_inputs(task, inputs);
    first_layer(forecast, inputs, wide);
    second_layer(forecast, wide, narrow);
    const float *bias = forecast->bias[stage_of(task)], *last = forecast->last[pairs_of(task)];
    float sum = forecast->offset[stage_of(task)];
#pragma omp simd reduction(+ : sum)
    for (int unit = 0; unit < NARROW; unit++) {
        const float input = narrow[unit] * (1.f / WEIGHT_ONE / WEIGHT_ONE) + bias[unit];
        sum += last[unit] * (input > 0 ? input : 0);
    }
    return sum;
}
