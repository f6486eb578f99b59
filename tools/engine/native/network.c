#include "network.h"

#include <stdlib.h>
#include <string.h>

#include "memory.h"

enum { MOST_UNITS = 2048 };

struct Network {
    long units;
    int16_t *inputs; /* by rank and trio, what it adds to each unit */
    int16_t signs[MOST_UNITS];
};

static int16_t *inputs_of(const Network *network, int trio, Row pits) {
    return network->inputs + (trio_rank(pits) * TRIOS + trio) * network->units;
}

static void add_up(Network *network, const int8_t *weights, int trio, Row pits) {
    int features[ACTIVE_IN_TRIO];
    trio_features(trio, pits, features);
    const long units = network->units;
    int16_t *restrict inputs = inputs_of(network, trio, pits);
    memset(inputs, 0, units * sizeof *inputs);
    for (int index = 0; index < ACTIVE_IN_TRIO; index++)
        for (long unit = 0; unit < units; unit++)
            inputs[unit] += weights[features[index] * units + unit];
}

Network *new_network(const int8_t *weights, long units) {
    Network *network = malloc(sizeof *network);
    *network = (Network){units, in_huge_pages(TRIO_RANKS * TRIOS * units * sizeof(int16_t))};
    for (int unit = 0; unit < units; unit++) network->signs[unit] = unit_sign(unit);
    for (Row first = 0; first <= TOTAL_BEANS; first++)
        for (Row second = 0; first + second <= TOTAL_BEANS; second++)
            for (Row third = 0; first + second + third <= TOTAL_BEANS; third++)
                for (int trio = 0; trio < TRIOS; trio++)
                    add_up(network, weights, trio, first | second << 8 | third << 16);
    return network;
}

void free_network(Network *network) {
    free(network->inputs);
    free(network);
}

int evaluate(const Network *network, Board board) {
    const int16_t *inputs[TRIOS];
    for (int trio = 0; trio < TRIOS; trio++)
        inputs[trio] = inputs_of(network, trio, trio_of(board, trio));
    int sum = 0;
    for (long unit = 0; unit < network->units; unit++) {
        const int16_t input = inputs[0][unit] + inputs[1][unit] + inputs[2][unit] + inputs[3][unit];
        const int16_t output = input > 0 ? input : 0;
        sum += output * network->signs[unit];
    }
    return sum;
}
