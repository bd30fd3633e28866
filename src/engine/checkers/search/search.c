#include "engine/checkers/search/search.h"

#include <limits.h>
#include <stdlib.h>

/* Depths are in plies. Whatever is pruned or reduced comes back at a greater depth, so once the
 * search is deep enough to reach the end of the game everywhere, it is exact. */
enum {
    NODES_BETWEEN_STOP_CHECKS = 1024,
    PROVEN_DEPTH = UINT8_MAX, /* in the table, marks a result that no deeper search can change */

    /* From this depth on, it pays to evaluate every move just to put them in order. */
    EVALUATED_ORDER_DEPTH = 4,
    /* A move that loses ground, when another gains, is searched this much less deeply. */
    RETREAT_REDUCTION = 4,
    /* This near the leaves, a node that is well above beta is taken to stay there. */
    FUTILITY_DEPTH = 3,
    FUTILITY_MARGIN_PER_PLY = 60,
    /* Off the main line, this many moves are tried, and more with the square of the depth. */
    LEAST_MOVES_TRIED = 4,

    /* In ordering moves, a perfect history is worth two steps gained, or a score of 32. */
    HISTORY_LIMIT = 1 << 13,
    PRIORITY_PER_STEP = HISTORY_LIMIT / 2,
    PRIORITY_PER_SCORE = HISTORY_LIMIT / 32,
    /* A cutoff earns this times the square of its depth, up to a quarter of the limit. */
    HISTORY_REWARD = 32,
};

/* One node's search in progress. */
typedef struct {
    const CsCheckersNode *node;
    int depth;
    int alpha;
    int beta;
    int best_score;
    CsCheckersMove best_move;
    bool can_advance;
    bool proven; /* whether the best score owes nothing to a guess */
    int count;
    CsCheckersCandidate candidates[CS_CHECKERS_MAX_MOVES];
} Frame;

static bool count_node(CsCheckersSearch *search)
{
    if (search->aborted)
        return false;

    bool time_to_ask = search->nodes % NODES_BETWEEN_STOP_CHECKS == 0;
    search->aborted =
        search->nodes >= search->max_nodes || (time_to_ask && cs_stop_requested(search->stop));
    search->nodes += !search->aborted;
    return !search->aborted;
}

static int16_t *history_of(CsCheckersSearch *search, const Frame *frame, CsCheckersMove move)
{
    return &search->history[frame->node->ply % 2][move.from][move.to];
}

/* Moves the record part of the way to the limit, so that old results fade. */
static void adjust_history(int16_t *history, int change)
{
    *history = (int16_t)(*history + change - *history * abs(change) / HISTORY_LIMIT);
}

static void record_cutoff(CsCheckersSearch *search, const Frame *frame, int index)
{
    int reward = HISTORY_REWARD * frame->depth * frame->depth;
    if (reward > HISTORY_LIMIT / 4)
        reward = HISTORY_LIMIT / 4;

    for (int i = 0; i <= index; i++)
        adjust_history(history_of(search, frame, frame->candidates[i].move),
                       i == index ? reward : -reward);
}

static int priority(CsCheckersSearch *search, const Frame *frame, CsCheckersCandidate candidate)
{
    int history = *history_of(search, frame, candidate.move);
    if (candidate.gain < 0 && frame->can_advance)
        return INT_MIN / 2 + candidate.gain * HISTORY_LIMIT + history;
    if (frame->depth < EVALUATED_ORDER_DEPTH || !count_node(search))
        return candidate.gain * PRIORITY_PER_STEP + history;

    CsCheckersNode next;
    cs_checkers_node_play(search->course, frame->node, candidate.move, &next);
    return -cs_checkers_evaluate(search->course, search->network, &next) * PRIORITY_PER_SCORE +
           history;
}

/* Lists the moves worth searching. The hint, which did best here before, ranks highest. */
static void list_candidates(CsCheckersSearch *search, Frame *frame, CsCheckersMove hint)
{
    int listed = cs_checkers_node_moves(search->course, frame->node, frame->candidates);

    bool can_advance = false;
    for (int i = 0; i < listed; i++)
        can_advance |= frame->candidates[i].gain > 0;
    frame->can_advance = can_advance;

    int least_gain = frame->can_advance && frame->depth <= RETREAT_REDUCTION ? 0 : INT_MIN;
    int count = 0;
    for (int i = 0; i < listed; i++) {
        CsCheckersCandidate candidate = frame->candidates[i];
        frame->candidates[count] = candidate;
        count += candidate.gain >= least_gain;
    }
    frame->count = count;
    frame->proven = count == listed;

    for (int i = 0; i < frame->count; i++) {
        CsCheckersCandidate *candidate = &frame->candidates[i];
        candidate->priority = cs_checkers_move_equal(candidate->move, hint)
                                  ? INT_MAX
                                  : priority(search, frame, *candidate);
    }
}

/* Sorts no further than needed, since the first move often settles the node. */
static void bring_forward_best(Frame *frame, int index)
{
    int best = index;
    int highest = frame->candidates[index].priority;
    for (int i = index + 1; i < frame->count; i++) {
        int priority = frame->candidates[i].priority;
        best = priority > highest ? i : best;
        highest = priority > highest ? priority : highest;
    }
    CsCheckersCandidate chosen = frame->candidates[best];
    frame->candidates[best] = frame->candidates[index];
    frame->candidates[index] = chosen;
}

static int floor_log2(int number)
{
    return 31 - __builtin_clz((unsigned)number);
}

/* The later a move comes in the order, the less likely it is to matter. */
static int reduction(const Frame *frame, int index)
{
    int plies = floor_log2(frame->depth) * floor_log2(index + 1) / 2;
    if (frame->candidates[index].gain < 0 && frame->can_advance)
        plies += RETREAT_REDUCTION;
    return plies < frame->depth - 1 ? plies : frame->depth - 1;
}

/* After the first move, a cheap search asks only whether a move beats the best so far. */
static int search_candidate(CsCheckersSearch *search, const Frame *frame, int index)
{
    int depth = frame->depth - 1;
    int alpha = frame->alpha;
    CsCheckersNode next;

    cs_checkers_node_play(search->course, frame->node, frame->candidates[index].move, &next);
    if (index > 0 && depth > 0) {
        int reduced = depth - reduction(frame, index);
        int score = -cs_checkers_search(search, &next, reduced, -alpha - 1, -alpha);
        if (score > alpha && reduced < depth)
            score = -cs_checkers_search(search, &next, depth, -alpha - 1, -alpha);
        if (score <= alpha || score >= frame->beta)
            return score;
    }
    return -cs_checkers_search(search, &next, depth, -frame->beta, -alpha);
}

static void search_candidates(CsCheckersSearch *search, Frame *frame)
{
    int count = frame->count;
    int most = LEAST_MOVES_TRIED + 2 * frame->depth * frame->depth;
    if (frame->beta - frame->alpha == 1 && count > most && frame->can_advance) {
        count = most;
        frame->proven = false;
    }

    frame->best_score = -CS_CHECKERS_INFINITE_SCORE;
    for (int i = 0; i < count; i++) {
        uint64_t guesses = search->guesses;
        bring_forward_best(frame, i);
        int score = search_candidate(search, frame, i);
        if (search->aborted)
            return;
        if (score > frame->best_score) {
            frame->best_score = score;
            frame->best_move = frame->candidates[i].move;
        }
        if (score >= frame->beta) {
            /* One refutation is enough, whatever became of the other moves. */
            frame->proven = search->guesses == guesses;
            record_cutoff(search, frame, i);
            return;
        }
        frame->proven &= search->guesses == guesses;
        if (score > frame->alpha)
            frame->alpha = score;
    }
}

static bool settles(CsCheckersEntry entry, int depth, int alpha, int beta)
{
    return entry.depth >= depth && (entry.bound == CS_CHECKERS_EXACTLY ||
                                    (entry.bound == CS_CHECKERS_AT_LEAST && entry.score >= beta) ||
                                    (entry.bound == CS_CHECKERS_AT_MOST && entry.score <= alpha));
}

static CsCheckersBound bound_for(int score, int alpha, int beta)
{
    if (score >= beta)
        return CS_CHECKERS_AT_LEAST;
    return score <= alpha ? CS_CHECKERS_AT_MOST : CS_CHECKERS_EXACTLY;
}

/* A race is only played out when the search can reach its end. */
static bool is_long_race(const CsCheckersSearch *search, const CsCheckersNode *node, int depth,
                         int *score)
{
    return depth < node->mover.steps + node->waiter.steps &&
           cs_checkers_score_race(search->course, node, score);
}

static int guess(CsCheckersSearch *search, int score)
{
    search->guesses++;
    return score;
}

int cs_checkers_search(CsCheckersSearch *search, const CsCheckersNode *node, int depth, int alpha,
                       int beta)
{
    int score;

    if (!count_node(search))
        return 0;
    if (cs_checkers_score_ending(search->course, node, &score))
        return score;
    if (depth <= 0)
        return guess(search, cs_checkers_evaluate(search->course, search->network, node));
    if (is_long_race(search, node, depth, &score))
        return guess(search, score);

    uint64_t key = cs_checkers_node_key(node);
    bool may_be_futile = depth <= FUTILITY_DEPTH && beta - alpha == 1;
    /* The table is slow to answer, and the evaluation fills the wait. */
    cs_checkers_table_prefetch(search->table, key);
    score = may_be_futile ? cs_checkers_evaluate(search->course, search->network, node) : 0;

    CsCheckersEntry entry = { .move = CS_CHECKERS_PASS };
    if (cs_checkers_table_find(search->table, key, &entry) && settles(entry, depth, alpha, beta))
        return entry.depth == PROVEN_DEPTH ? entry.score : guess(search, entry.score);
    if (may_be_futile && score - FUTILITY_MARGIN_PER_PLY * depth >= beta)
        return guess(search, score);

    /* Not zeroed, which would cost more than the rest of the node. */
    Frame frame;
    frame.node = node;
    frame.depth = depth;
    frame.alpha = alpha;
    frame.beta = beta;
    frame.best_move = entry.move;

    uint64_t guesses = search->guesses;
    list_candidates(search, &frame, entry.move);
    search_candidates(search, &frame);
    if (search->aborted)
        return 0;
    search->guesses = guesses + !frame.proven;

    cs_checkers_table_store(search->table, key,
                            (CsCheckersEntry){
                                .move = frame.best_move,
                                .score = (int16_t)frame.best_score,
                                .depth = (uint8_t)(frame.proven ? PROVEN_DEPTH : depth),
                                .bound = bound_for(frame.best_score, alpha, beta),
                            });
    return frame.best_score;
}
