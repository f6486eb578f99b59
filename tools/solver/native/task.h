/* What the proof of the start consists of. One side, the attacker, is to force a number of pairs of
 * beans against every defence. The proof goes two plies at a time, from task to task. */
#pragma once
#include "claim.h"

/* The defender is to move on this board, and the attacker needs so many pairs of its beans. */
typedef struct { Board board; int need; } Task;

/* The same question from the defender's side: a task holds if and only if this claim fails. */
static inline Claim defenders_claim(Task task) {
    return (Claim){task.board, opposing_need((Claim){task.board, task.need})};
}

static inline Task task_after(Claim attack, int move) {
    const Ply ply = play(attack.board, move);
    return (Task){ply.board, attack.need - ply.won / 2};
}

static inline Claim attack_after(Task task, int reply) {
    return (Claim){play(task.board, reply).board, task.need};
}

static inline Verdict task_at_sight(const Tables *tables, Task task) {
    return -verdict_at_sight(tables, defenders_claim(task));
}
