/* A second opinion on small leaves of the proof: alpha-beta with a null window, deepened step by
 * step. It has rules, a memory and an order of moves of its own, and shares only the tables. */
#include <stdlib.h>
#include <string.h>

#include "tables.h"

enum { MEMO_BITS = 22, DEEPEST = 120, STEP = 2 };

/* The mover's pits come first. The goal is what it must gain on the opponent from here on. */
typedef struct { int8_t pits[12]; int16_t goal; } Question;
/* The answer is 1 or -1 for good, or 0 if so many plies did not tell. */
typedef struct { Question question; int8_t answer, plies; } Memo;
typedef struct { const Tables *tables; Memo *memos; int64_t nodes_left; } Plain;

static int beans_in(const int8_t *pits, int count) {
    int beans = 0;
    while (count--) beans += pits[count];
    return beans;
}

static Question after_move(Question before, int pit) {
    int hand = before.pits[pit], won = 0;
    for (before.pits[pit] = 0; hand; hand--) before.pits[pit = (pit + 1) % 12]++;
    for (; before.pits[pit] == 2 || before.pits[pit] == 4 || before.pits[pit] == 6; pit = (pit + 11) % 12)
        won += before.pits[pit], before.pits[pit] = 0;
    Question after = {.goal = won - before.goal + 1};
    memcpy(after.pits, before.pits + 6, 6);
    memcpy(after.pits + 6, before.pits, 6);
    return after;
}

static int table_gain(const Tables *tables, const int8_t *pits) {
    Board board = {0, 0};
    for (int pit = 0; pit < 6; pit++) {
        board.own |= (Row)pits[pit] << 8 * pit;
        board.other |= (Row)pits[pit + 6] << 8 * pit;
    }
    return 4 * table_pairs(tables, board) - beans_in(pits, 12);
}

static Memo *memo_of(const Plain *plain, Question question) {
    uint64_t hash = question.goal;
    for (int pit = 0; pit < 12; pit++) hash = (hash + question.pits[pit]) * 0x2545F4914F6CDD1Du;
    return &plain->memos[hash >> (64 - MEMO_BITS)];
}

/* Only the side that `is_attacker` is asked for: 1 means that the mover reaches its goal and -1
 * that it does not, but an attacker's 0 may stand for a -1, and a defender's for a 1. */
static int ask(Plain *plain, Question question, int plies, bool is_attacker) {
    const int beans = beans_in(question.pits, 12);
    if (question.goal <= -beans) return 1;
    if (question.goal > beans || !beans_in(question.pits, 6)) return -1;
    if (beans <= plain->tables->beans) return table_gain(plain->tables, question.pits) >= question.goal ? 1 : -1;
    if (!plies || plain->nodes_left <= 0) return 0;
    Memo *memo = memo_of(plain, question);
    const bool is_known = !memcmp(&memo->question, &question, sizeof question);
    if (is_known && (memo->answer || (memo->plies >= plies && (memo->plies - plies) % 2 == 0))) return memo->answer;
    plain->nodes_left--;

    Question afters[6]; /* the largest capture first */
    int count = 0, best = -1;
    for (int pit = 0; pit < 6; pit++) {
        if (!question.pits[pit]) continue;
        const Question after = after_move(question, pit);
        int at = count++;
        for (; at && afters[at - 1].goal <= after.goal; at--) afters[at] = afters[at - 1];
        afters[at] = after;
    }
    for (int at = 0; at < count && best < is_attacker; at++) {
        const int answer = -ask(plain, afters[at], plies - 1, !is_attacker);
        if (answer > best) best = answer;
    }
    *memo = (Memo){question, best, plies};
    return best;
}

/* 1 if the mover can force its goal, -1 if the opponent can prevent that, and 0 if neither is found. */
int plain_verdict(const Tables *tables, const int *pits, int goal, int64_t nodes) {
    Question question = {.goal = goal};
    for (int pit = 0; pit < 12; pit++) question.pits[pit] = pits[pit];
    int answer = 0;
    for (int is_attacker = 1; is_attacker >= 0 && !answer; is_attacker--) {
        Plain plain = {tables, calloc(1 << MEMO_BITS, sizeof(Memo)), nodes};
        for (int plies = 1; plain.memos && plies < DEEPEST && !answer; plies += STEP)
            answer = ask(&plain, question, plies, is_attacker);
        free(plain.memos);
    }
    return answer;
}
