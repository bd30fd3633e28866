#include "engine/checkers/search/finish.h"

#include "engine/memory.h"
#include "engine/random.h"

#include <string.h>

enum {
    NARROWEST = 16,
    WIDEST = 1 << 14,
    WIDENING = 4,
    /* Room for each position's successors. More are rare, and come from the least promising. */
    SUCCESSORS = 24,
    /* A way in may give up this much ground in one move, to make a ladder. */
    GREATEST_RETREAT = 4,
    LONGEST_WAY = CS_CHECKERS_MAX_PLIES / 2,
    MAX_ESTIMATE = CS_CHECKERS_MAX_PIECES * (4 * CS_CHECKERS_BOARD_SIDE + 3),
    NODES_BETWEEN_STOP_CHECKS = 256,
};

typedef struct {
    CsCheckersSquares own;
    CsCheckersMove first;
    uint16_t estimate;
} Way;

typedef struct {
    const CsCheckersCourse *course;
    uint64_t max_nodes;
    CsStop stop;
    CsCheckersFinish best;
    bool aborted;
    bool narrowed; /* a position was dropped, so a wider beam might do better */

    int width;
    int count;
    Way *ways;
    int successor_count;
    Way *successors;
    size_t slots;            /* a power of two */
    CsCheckersSquares *seen; /* the successors, as a hash set */
} Beam;

/* Jumps keep a piece on one of four grids, so each piece that a grid lacks costs a step. */
static int pieces_off_grid(CsCheckersSquares own, CsCheckersSquares target)
{
    const CsCheckersSquares grid = UINT64_C(0x0055005500550055);
    const int shifts[] = { 0, 1, CS_CHECKERS_BOARD_SIDE, CS_CHECKERS_BOARD_SIDE + 1 };
    int off = 0;

    for (size_t i = 0; i < sizeof shifts / sizeof shifts[0]; i++)
        off += abs(cs_checkers_count(own & grid << shifts[i]) -
                   cs_checkers_count(target & grid << shifts[i]));
    return off / 2;
}

/* Lower is more promising. The weights matter little: any like them did as well. */
static int estimate(const CsCheckersCourse *course, CsCheckersSquares own, int steps)
{
    return 2 * (steps + pieces_off_grid(own, course->target)) +
           cs_checkers_count(own & ~course->target);
}

static bool is_new(Beam *beam, CsCheckersSquares own)
{
    size_t slot = cs_scramble(own) & (beam->slots - 1);

    for (; beam->seen[slot] != 0; slot = (slot + 1) & (beam->slots - 1)) {
        if (beam->seen[slot] == own)
            return false;
    }
    beam->seen[slot] = own;
    return true;
}

/* Lists what one more move can make of a way. Returns whether that fills the target. */
static bool extend(Beam *beam, Way way, CsCheckersSquares rivals, int moves)
{
    const CsCheckersCourse *course = beam->course;
    CsCheckersNode node = { .mover = cs_checkers_view(course, way.own, rivals) };
    CsCheckersCandidate candidates[CS_CHECKERS_MAX_MOVES];
    int count = cs_checkers_node_moves(course, &node, candidates);

    for (int i = 0; i < count; i++) {
        CsCheckersSquares own = way.own ^ cs_checkers_move_squares(candidates[i].move);
        CsCheckersMove first = moves == 1 ? candidates[i].move : way.first;

        if (own == course->target) {
            beam->best.moves = moves;
            beam->best.first = first;
            return true;
        }
        if (beam->successor_count == beam->width * SUCCESSORS)
            beam->narrowed = true;
        else if (candidates[i].gain >= -GREATEST_RETREAT && is_new(beam, own))
            beam->successors[beam->successor_count++] =
                (Way){ own, first,
                       (uint16_t)estimate(course, own, node.mover.steps - candidates[i].gain) };
    }
    return false;
}

/* A counting sort, which keeps equals in order and so gives the same on every machine. */
static void keep_most_promising(Beam *beam)
{
    int place[MAX_ESTIMATE + 2] = { 0 };

    for (int i = 0; i < beam->successor_count; i++)
        place[beam->successors[i].estimate + 1]++;
    for (int i = 1; i <= MAX_ESTIMATE; i++)
        place[i] += place[i - 1];
    for (int i = 0; i < beam->successor_count; i++) {
        int at = place[beam->successors[i].estimate]++;
        if (at < beam->width)
            beam->ways[at] = beam->successors[i];
    }
    beam->narrowed |= beam->successor_count > beam->width;
    beam->count = beam->successor_count < beam->width ? beam->successor_count : beam->width;
}

static bool count_node(Beam *beam)
{
    bool time_to_ask = beam->best.nodes % NODES_BETWEEN_STOP_CHECKS == 0;

    beam->aborted =
        beam->best.nodes >= beam->max_nodes || (time_to_ask && cs_stop_requested(beam->stop));
    beam->best.nodes += !beam->aborted;
    return !beam->aborted;
}

/* Looks only for a way that is shorter than the best so far. */
static void sweep(Beam *beam, const CsCheckersView *start)
{
    int longest = beam->best.moves > 0 ? beam->best.moves - 1 : LONGEST_WAY;

    beam->ways[0] = (Way){ .own = start->own };
    beam->count = 1;
    for (int moves = 1; moves <= longest; moves++) {
        memset(beam->seen, 0, beam->slots * sizeof beam->seen[0]);
        beam->successor_count = 0;
        for (int i = 0; i < beam->count; i++) {
            /* Each piece outside needs a move. */
            if (cs_checkers_count(beam->ways[i].own & ~beam->course->target) > longest - moves + 1)
                continue;
            /* The rivals are moving off, so only the first move can count on them. */
            if (!count_node(beam) ||
                extend(beam, beam->ways[i], moves == 1 ? start->rivals : 0, moves))
                return;
        }
        keep_most_promising(beam);
    }
}

CsCheckersFinish cs_checkers_plan_finish(const CsCheckersCourse *course, const CsCheckersNode *node,
                                         uint64_t max_nodes, CsStop stop)
{
    Beam beam = { course, max_nodes, stop, .narrowed = true };

    for (beam.width = NARROWEST; beam.width <= WIDEST && beam.narrowed && !beam.aborted;
         beam.width *= WIDENING) {
        beam.narrowed = false;
        for (beam.slots = 1; beam.slots <= (size_t)beam.width * SUCCESSORS;)
            beam.slots *= 2;
        beam.ways = cs_reallocate(beam.ways, (size_t)beam.width, sizeof(Way));
        beam.successors =
            cs_reallocate(beam.successors, (size_t)beam.width * SUCCESSORS, sizeof(Way));
        beam.seen = cs_reallocate(beam.seen, beam.slots, sizeof beam.seen[0]);
        sweep(&beam, &node->mover);
    }
    free(beam.ways);
    free(beam.successors);
    free(beam.seen);
    return beam.best;
}
