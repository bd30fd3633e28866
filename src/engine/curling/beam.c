#include "engine/curling/beam.h"

#include "engine/memory.h"

#include <string.h>

enum {
    RANK_COUNT = CS_MAX_THROWS + 1,
    /* Slots for each candidate in the set of those seen, so that it stays half empty. */
    SEEN_SLOTS = 2 * CS_DIRECTION_COUNT,
    POSITIONS_BETWEEN_POLLS = 8192,
};

/* A kept position is known by the throw that led to it from its parent. */
typedef struct {
    int parent;
    uint16_t block;
    uint8_t direction;
} Link;

typedef struct {
    CsPosition position;
    Link link;
    int rank; /* lower is better */
} Candidate;

typedef struct {
    const CsProblem *problem;
    int width;
    Link *links; /* layer after layer; the start is the first */
    int layer_start;
    int layer_size;
    CsPosition *positions; /* of the last layer */
    Candidate *candidates; /* for the next */
    int candidate_count;
    uint64_t *seen;
    uint32_t (*uses)[CS_DIRECTION_COUNT]; /* of each throw, by the block it hits */
    CsObstacles obstacles;
    int current; /* the link whose position `obstacles` shows */
} Beam;

size_t cs_beam_bytes(int width)
{
    return width * (CS_MAX_THROWS * sizeof(Link) + sizeof(CsPosition) +
                    CS_DIRECTION_COUNT * sizeof(Candidate) + SEEN_SLOTS * sizeof(uint64_t));
}

/* Undoes and redoes throws as far as the common ancestor, which for neighbours is near. A parent
 * always has a lower index than its child. */
static void move_to(Beam *beam, int target)
{
    int a = beam->current;
    int b = target;

    while (a != b) {
        int *later = a > b ? &a : &b;

        cs_obstacles_toggle(&beam->obstacles, beam->links[*later].block);
        *later = beam->links[*later].parent;
    }
    beam->current = target;
}

static bool is_first_sight(Beam *beam, uint64_t key)
{
    uint64_t slots = (uint64_t)beam->width * SEEN_SLOTS;
    uint64_t slot = (key >> 32) * slots >> 32;

    while (beam->seen[slot] != 0 && beam->seen[slot] != key)
        slot = slot + 1 < slots ? slot + 1 : 0;
    if (beam->seen[slot] == key)
        return false;
    beam->seen[slot] = key;
    return true;
}

/* The boards that need a beam are those on which the bounds mislead, and the whole beam would crowd
 * into the place that only looks best. So a throw ranks one worse each time its use doubles. */
static int rank_move(Beam *beam, const CsMove *move)
{
    int from_stone = beam->problem->bounds.after_hit[move->block][move->direction];
    uint32_t uses = ++beam->uses[move->block][move->direction];

    return cs_min(from_stone + cs_highest_bit(uses), RANK_COUNT - 1);
}

/* Adds the candidates that follow a position. Returns the direction of the goal, or -1. */
static int expand(Beam *beam, int index, int left)
{
    move_to(beam, beam->layer_start + index);
    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        CsMove move;

        if (!cs_position_throw(beam->positions[index], &beam->obstacles, &beam->problem->bounds,
                               direction, &move))
            continue;
        if (move.needs == 0)
            return direction;
        if (move.needs < left && is_first_sight(beam, cs_position_key(move.next)))
            beam->candidates[beam->candidate_count++] = (Candidate){
                .position = move.next,
                .link = { beam->current, move.block, direction },
                .rank = rank_move(beam, &move),
            };
    }
    return -1;
}

/* Makes the best candidates the next layer, in their present order, which keeps kin together. */
static void keep_best(Beam *beam)
{
    int counts[RANK_COUNT] = { 0 };
    int cutoff = 0;
    int ties = beam->width; /* places left for candidates at the cutoff */

    for (int i = 0; i < beam->candidate_count; i++)
        counts[beam->candidates[i].rank]++;
    while (cutoff < RANK_COUNT && counts[cutoff] < ties)
        ties -= counts[cutoff++];

    beam->layer_start += beam->layer_size;
    beam->layer_size = 0;
    /* The places go to ties spread evenly over the layer, not to one family at its head. */
    for (int i = 0, credit = 0; i < beam->candidate_count; i++) {
        const Candidate *candidate = &beam->candidates[i];

        if (candidate->rank > cutoff)
            continue;
        if (candidate->rank == cutoff) {
            credit += ties;
            if (credit < counts[cutoff])
                continue;
            credit -= counts[cutoff];
        }
        beam->links[beam->layer_start + beam->layer_size] = candidate->link;
        beam->positions[beam->layer_size++] = candidate->position;
    }
}

static void trace_path(const Beam *beam, int length, CsDirection last, CsPath *path)
{
    *path = (CsPath){ .length = length };
    path->directions[--length] = last;
    for (int link = beam->current; length > 0; link = beam->links[link].parent)
        path->directions[--length] = beam->links[link].direction;
}

static bool run(Beam *beam, int throws, CsPath *path, CsStop stop)
{
    unsigned expanded = 0;

    for (int depth = 0; depth < throws && beam->layer_size > 0; depth++) {
        beam->candidate_count = 0;
        memset(beam->seen, 0, (size_t)beam->width * SEEN_SLOTS * sizeof *beam->seen);
        for (int i = 0; i < beam->layer_size; i++) {
            int last = expand(beam, i, throws - depth);

            if (last >= 0) {
                trace_path(beam, depth + 1, last, path);
                return true;
            }
            if (++expanded % POSITIONS_BETWEEN_POLLS == 0 && cs_stop_requested(stop))
                return false;
        }
        keep_best(beam);
    }
    return false;
}

bool cs_beam_search(const CsProblem *problem, int width, int throws, CsPath *path, CsStop stop)
{
    size_t size = width;
    Beam beam = {
        .problem = problem,
        .width = width,
        .links = cs_allocate_zeroed(size * throws + 1, sizeof(Link)),
        .layer_size = 1,
        .positions = cs_allocate_zeroed(size, sizeof(CsPosition)),
        .candidates = cs_allocate_zeroed(size * CS_DIRECTION_COUNT, sizeof(Candidate)),
        .seen = cs_allocate_zeroed(size * SEEN_SLOTS, sizeof(uint64_t)),
        .uses = cs_allocate_zeroed(CS_MAX_CELLS, sizeof *beam.uses),
        .obstacles = problem->obstacles,
    };

    beam.positions[0] = problem->start;
    bool found = run(&beam, throws, path, stop);

    free(beam.links);
    free(beam.positions);
    free(beam.candidates);
    free(beam.seen);
    free(beam.uses);
    return found;
}
