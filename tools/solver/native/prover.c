/* Looks for the cheapest proof of one side's claim. It is AO* search, done depth first in passes.
 *
 * A pass has a grain. It follows the attacker's cheapest move and all replies, and expands every
 * task there whose cost is above the grain. So the attacker's moves are settled by ever finer
 * plans before any work is sunk in them, and the pass with grain 0 is the proof itself.
 *
 * A cost is zero only by counting, by the tables, by the solver or by the zeros of tasks after all
 * replies, and likewise infinite. A move that returns to the path is merely very dear. So no verdict
 * rests on a repetition, on the path, on the forecast or on the engine.
 */
#include "forecast.h"
#include "ledger.h"
#include "search.h"

static const float CIRCLING = 1e18f;
static const float MOST_LOG_COST = 48;
static const float PATIENCE = 1.3f; /* how much dearer than the next move one may come to look */
/* A task that is still open after much work mostly takes more than it seems to. */
static const float SUSPICION = 0.1f;
/* Above a knee the forecast's logarithm is made steeper, or planning would never end. */
static const float KNEE = 13, STEEPER = 0.1f;
static const float WORTH_VETTING = 256;
enum { ENGINE_NODES_PER_NODE = 10 }; /* which take about as long */
enum { DISAPPOINTING = 8, LEAST_DISAPPOINTING_WORK = 32, SOLVER_NODES_PER_NODE = 4 };
enum { LONGEST_PATH = 200 };

/* The forecast makes a task that fails look only a little dear, and a search would waste far more on
 * it. So the engine vets each task that costs enough, in rounds of ever more nodes and weight. A task
 * that seems to lack one bean is twice as dear, and doubles with each further `step`. If it lacks no
 * more than `trusted`, that was its last round. */
static const struct { float nodes_per_cost, step, trusted; } ROUNDS[] = {
    [1] = {0.06f, 0.8f, -2}, [2] = {0.25f, 0.5f, 1}, [3] = {1, 0.3f, INFINITY}};
static const float MOST_LACKING = 8;

/* prover.py has the same layout. */
typedef struct {
    const Tables *tables;
    const Forecast *forecast;
    /* The engine's search: the beans that the mover seems to gain, by so many nodes. */
    float (*estimate)(void *engine, Board board, long *nodes);
    void *engine;
    Search *solver;
    Ledger ledger;
    int64_t nodes, node_limit, vetting_limit, grain;
    Board path[LONGEST_PATH];
} Prover;

typedef struct { Task task; Slot slot; Outlook outlook; int move; } Option;

/* Where the tables say what the defender gets after a move, and the pairs that it may get. */
typedef struct { const uint8_t *byte; int shift, spare; } Probe;

/* The attacker's moves in one position. They are options if counting and the tables leave them open. */
typedef struct {
    Option options[ROW_PITS];
    Probe probes[ROW_PITS];
    int count, probe_count;
    bool is_done;
} Choice;

static bool in_tables(const Prover *prover, Board board) { return board_beans(board) <= prover->tables->beans; }

/* Addresses that are about to be read. Each misses the address cache and stalls the processor, but
 * those that are asked for in one tight loop stall it only once. */
typedef struct { const void *addresses[ROW_PITS * ROW_PITS]; int count; } Reads;

static inline void prefetch(Reads *reads) {
    for (int at = 0; at < reads->count; at++) __builtin_prefetch(reads->addresses[at]);
    reads->count = 0;
}

/* A choice is filled in steps, so that memory is read for all replies at the same time. */
static inline void list_options(const Prover *prover, Claim attack, Choice *choice, Reads *reads) {
    int count = 0, probes = 0;
    bool is_done = attack.need <= 0;
    for (int move = 0; move < ROW_PITS && !is_done; move++) {
        if (!pit_of(attack.board.own, move)) continue;
        const Task task = task_after(attack, move);
        const int spare = pairs_of(task) - task.need;
        if (spare < 0) continue;
        is_done |= (task.need <= 0) | !task.board.own;
        if (in_tables(prover, task.board)) {
            const int64_t index = board_index(task.board);
            choice->probes[probes++] = (Probe){table_byte(prover->tables, task.board, index), index % 2 * 4, spare};
        } else {
            choice->options[count].task = task, choice->options[count++].move = move;
        }
    }
    if (is_done) probes = 0;
    for (int at = 0; at < probes; at++) reads->addresses[reads->count++] = choice->probes[at].byte;
    choice->count = count, choice->probe_count = probes, choice->is_done = is_done;
}

static inline void apply_tables(Choice *choice) {
    for (const Probe *probe = choice->probes; probe < choice->probes + choice->probe_count; probe++)
        choice->is_done |= (*probe->byte >> probe->shift & 0xF) <= probe->spare;
}

static bool circles(const Prover *prover, int depth, Board board) {
    for (int at = depth - 1; at >= 0 && board_beans(prover->path[at]) == board_beans(board); at--)
        if (same_board(prover->path[at], board)) return true;
    return depth == LONGEST_PATH;
}

static Outlook outlook_of(float log_cost) {
    const float bounded = log_cost < 0 ? 0 : log_cost < MOST_LOG_COST ? log_cost : MOST_LOG_COST;
    return (Outlook){cost_of_code(bounded * CODES_PER_DOUBLING), (int)bounded + 1};
}

static Outlook forecast_of(const Prover *prover, Task task) {
    const float told = log_cost(prover->forecast, task);
    return outlook_of(told > KNEE ? told + STEEPER * (told - KNEE) : told);
}

/* `scale` is the least forecast of the tasks above, which a hopeless option may exceed by far. */
static void vet(Prover *prover, Option *option, float scale) {
    const Task task = option->task;
    const int round = option->outlook.round;
    const float cost = forecast_of(prover, task).cost;
    long nodes = fminf(ROUNDS[round].nodes_per_cost * fminf(cost, scale), prover->vetting_limit);
    const float lacking = 4 * task.need - board_beans(task.board) + prover->estimate(prover->engine, task.board, &nodes);
    const float doubt = 1 + exp2f((fminf(lacking, MOST_LACKING) - 1) / ROUNDS[round].step);
    option->outlook = outlook_of(log2f(cost * doubt));
    option->outlook.round = lacking > ROUNDS[round].trusted ? round + 1 : 0;
    prover->nodes += nodes / ENGINE_NODES_PER_NODE;
    write_down(option->slot, task.need, option->outlook, 1);
}

static inline void find_slots(const Prover *prover, Choice *choice, Reads *reads) {
    for (int at = 0; at < choice->count && !choice->is_done; at++) {
        Option *option = &choice->options[at];
        option->slot = slot_of(prover->ledger, option->task.board);
        reads->addresses[reads->count++] = option->slot.bucket;
    }
}

static void apply_ledger(const Prover *prover, Choice *choice, int depth) {
    for (int at = 0; at < choice->count && !choice->is_done; at++) {
        Option *option = &choice->options[at];
        option->outlook = look_up(option->slot, option->task.need);
        choice->is_done = option->outlook.cost == 0;
        if (circles(prover, depth, option->task.board)) option->outlook = (Outlook){CIRCLING, 0};
    }
}

static void apply_forecast(const Prover *prover, Choice *choice) {
    for (Option *option = choice->options; option < choice->options + choice->count && !choice->is_done; option++) {
        if (option->outlook.cost != UNKNOWN.cost) continue;
        option->outlook = forecast_of(prover, option->task);
        option->outlook.round = option->outlook.cost >= WORTH_VETTING;
    }
}

/* A choice's cheapest option, its outlook, and the cost of the next one. */
typedef struct { Option *option; Outlook outlook; float second; } Best;

static Best best_of(Prover *prover, Choice *choice, float scale) {
    Best best = {0, choice->is_done ? DONE : FAILED, INFINITY};
    for (int at = 0; !choice->is_done && at < choice->count; at++) {
        Option *option = &choice->options[at];
        if (option->outlook.cost < best.outlook.cost) best = (Best){option, option->outlook, best.outlook.cost};
        else if (option->outlook.cost < best.second) best.second = option->outlook.cost;
    }
    if (!best.option || !best.outlook.round || scale < WORTH_VETTING) return best;
    vet(prover, best.option, scale);
    return best_of(prover, choice, scale);
}

static int64_t own_nodes(const Prover *prover) { return prover->nodes - prover->solver->nodes; }

/* A task that costs far more than its forecast mostly fails. This search plans only for the attacker,
 * and the solver finds that out far sooner. */
static Outlook second_opinion(Prover *prover, Task task, Outlook outlook, int64_t work) {
    if (work < LEAST_DISAPPOINTING_WORK || outlook.cost < DISAPPOINTING * forecast_of(prover, task).cost) return outlook;
    Search *solver = prover->solver;
    const int64_t began = solver->nodes;
    solver->node_limit = began + (int64_t)fminf(SOLVER_NODES_PER_NODE * work, prover->vetting_limit);
    const Verdict defence = decide(solver, task.board, defenders_claim(task).need);
    prover->nodes += solver->nodes - began;
    return defence == HOLDS ? FAILED : defence == FAILS ? DONE : outlook;
}

static Outlook expand(Prover *prover, const Option *option, float scale, float limit, int depth);

/* Works on choices that must all succeed, until they are fine enough or cost more than the limit. */
static Outlook refine(Prover *prover, Choice *choices, int count, float scale, float limit, int depth) {
    const int64_t began = prover->nodes;
    Best best[ROW_PITS];
    for (int at = 0; at < count; at++) best[at] = best_of(prover, &choices[at], scale);
    for (;;) {
        Outlook all = DONE;
        int next = -1; /* the dearest first, since it is the likeliest to fail */
        for (int at = 0; at < count; at++) {
            const Outlook each = best[at].outlook;
            all = (Outlook){all.cost + each.cost, max(all.grain, each.grain)};
            if (each.grain > prover->grain && (next < 0 || each.cost > best[next].outlook.cost)) next = at;
        }
        if (all.cost == 0) return DONE;
        if (all.cost == INFINITY) return FAILED;
        all.cost += 1 + SUSPICION * (prover->nodes - began);
        if (next < 0 || all.cost > limit || all.cost >= CIRCLING || prover->nodes >= prover->node_limit) return all;
        const float room = limit - all.cost + best[next].outlook.cost, patience = PATIENCE * best[next].second;
        best[next].option->outlook = expand(prover, best[next].option, scale, fminf(room, patience), depth);
        best[next] = best_of(prover, &choices[next], scale);
    }
}

static Outlook expand(Prover *prover, const Option *option, float scale, float limit, int depth) {
    const int64_t own_began = own_nodes(prover), began = prover->nodes++;
    const Task task = option->task;
    prover->path[depth] = task.board;
    Claim attacks[ROW_PITS];
    Choice choices[ROW_PITS];
    Reads reads;
    int count = reads.count = 0;
    for (int reply = 0; reply < ROW_PITS; reply++) {
        if (!pit_of(task.board.own, reply)) continue;
        const Claim attack = attacks[count] = attack_after(task, reply);
        if (!in_tables(prover, attack.board)) list_options(prover, attack, &choices[count], &reads);
        else reads.addresses[reads.count++] = table_byte(prover->tables, attack.board, board_index(attack.board));
        count++;
    }
    prefetch(&reads);
    bool fails = false;
    for (int at = 0; at < count && !fails; at++) {
        Choice *choice = &choices[at];
        if (!in_tables(prover, attacks[at].board)) apply_tables(choice);
        else choice->count = 0, choice->is_done = verdict_at_sight(prover->tables, attacks[at]) == HOLDS;
        fails = !choice->count && !choice->is_done;
    }
    for (int at = 0; at < count && !fails; at++) find_slots(prover, &choices[at], &reads);
    prefetch(&reads);
    for (int at = 0; at < count && !fails; at++) apply_ledger(prover, &choices[at], depth + 1);
    for (int at = 0; at < count && !fails; at++) apply_forecast(prover, &choices[at]);
    scale = fminf(scale, option->outlook.cost);
    if (scale >= WORTH_VETTING) scale = fminf(scale, forecast_of(prover, task).cost);
    Outlook outlook = fails ? FAILED : refine(prover, choices, count, scale, limit, depth + 1);
    if (outlook.cost > limit && outlook.cost < INFINITY)
        outlook = second_opinion(prover, task, outlook, own_nodes(prover) - own_began);
    if (outlook.cost < CIRCLING || outlook.cost == INFINITY)
        write_down(option->slot, task.need, outlook, prover->nodes - began);
    return outlook;
}

/* One pass for the mover's claim, which stops at a cost above the limit. Returns its cost, and if
 * that is open the cost after each move. */
float make_pass(Prover *prover, Claim attack, float limit, float costs[ROW_PITS]) {
    const Verdict verdict = verdict_at_sight(prover->tables, attack);
    if (verdict) return verdict == HOLDS ? 0 : INFINITY;
    Choice choice;
    Reads reads = {0};
    list_options(prover, attack, &choice, &reads);
    apply_tables(&choice);
    find_slots(prover, &choice, &reads);
    apply_ledger(prover, &choice, 0);
    apply_forecast(prover, &choice);
    const float scale = best_of(prover, &choice, 0).outlook.cost;
    for (int at = 0; at < choice.count && !choice.is_done; at++)
        if (choice.options[at].outlook.round == 1) vet(prover, &choice.options[at], scale);
    const float cost = refine(prover, &choice, 1, scale, limit, 0).cost;
    for (int move = 0; move < ROW_PITS; move++) costs[move] = INFINITY;
    for (int at = 0; at < choice.count && cost; at++) costs[choice.options[at].move] = choice.options[at].outlook.cost;
    return cost;
}
