#include "board.h"

Sowing sowings[PITS][TOTAL_BEANS + 1];

__attribute__((constructor)) static void list_sowings(void) {
    for (int move = 0; move < PITS; move++)
        for (int held = 1; held <= TOTAL_BEANS; held++) {
            Sowing *sowing = &sowings[move][held];
            *sowing = (Sowing){{0, -((Row)held << 8 * move)}, PITS + move};
            for (int bean = 0; bean < held; bean++) {
                const int at = sowing->last = (sowing->last + 1) % (2 * PITS);
                *(at < PITS ? &sowing->added.own : &sowing->added.other) += 1ull << 8 * (at % PITS);
            }
        }
}
