#include "engine/curling/solving/beam.h"

#include "engine/memory.h"

#include <string.h>

enum {
    RANK_COUNT = CS_MAX_THROWS + 1,
    /* Slots for each candidate in the set of those seen, so that it stays half empty. */
    SEEN_SLOTS = 2 * CS_DIRECTION_COUNT,
    POSITIONS_BETWEEN_POLLS = 4096,
    NEW_GAP_RARITY = 1 << 16,
    MAX_RARITY = NEW_GAP_RARITY * CS_MAX_THROWS,
};

/* A kept position is known by the throw that led to it from its parent. */
typedef struct {
    int parent;
    uint16_t block;
    uint8_t direction;
} Link;

typedef struct {
    CsPosition position;
    uint32_t rarity; /* of its gaps, added up */
    Link link;
} Candidate;

/* A candidate in a list that is sorted. */
typedef struct {
    uint32_t priority; /* lower is better */
    uint32_t index;
} Ticket;

typedef struct {
    const CsProblem *problem;
    CsBeamKind kind;
    int width;
    Link *links; /* layer after layer; the start is the first */
    int layer_start;
    int layer_size;
    Candidate *layer;      /* the last */
    Candidate *candidates; /* for the next */
    uint8_t *ranks;        /* of the candidates; lower is better */
    int candidate_count;
    Ticket *tickets[2];
    uint32_t *seen;                       /* a hash table of the candidates, numbered from 1 */
    uint32_t (*uses)[CS_DIRECTION_COUNT]; /* of each throw, by the block it hits */
    CsObstacles obstacles;
    int current; /* the link whose position `obstacles` shows */
} Beam;

size_t cs_beam_bytes(int width, int throws)
{
    return width * (throws * sizeof(Link) + sizeof(Candidate) + SEEN_SLOTS * sizeof(uint32_t) +
                    CS_DIRECTION_COUNT * (sizeof(Candidate) + 1 + 2 * sizeof(Ticket)));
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

/* If it is, the position must become the next candidate. */
static bool is_first_sight(Beam *beam, CsPosition position)
{
    uint64_t slots = (uint64_t)beam->width * SEEN_SLOTS;
    uint64_t slot = (cs_position_key(position).place >> 32) * slots >> 32;

    for (; beam->seen[slot] != 0; slot = slot + 1 < slots ? slot + 1 : 0) {
        const CsPosition *other = &beam->candidates[beam->seen[slot] - 1].position;

        if (other->stone == position.stone && cs_key_equal(other->gaps, position.gaps))
            return false;
    }
    beam->seen[slot] = beam->candidate_count + 1;
    return true;
}

static void add_candidate(Beam *beam, const Candidate *parent, const CsMove *move)
{
    uint32_t *uses = beam->uses[move->block];
    uint32_t own_uses = ++uses[move->direction];
    int from_stone = beam->problem->bounds.after_hit[move->direction][move->block];

    /* The boards that need a beam are those on which the bounds mislead, and the whole beam would
     * crowd into the place that only looks best. So a throw ranks one worse each time its use
     * doubles. */
    beam->ranks[beam->candidate_count] =
        cs_min(from_stone + cs_highest_bit(own_uses), RANK_COUNT - 1);
    beam->candidates[beam->candidate_count++] = (Candidate){
        .position = move->next,
        .rarity = parent->rarity + NEW_GAP_RARITY / (uses[0] + uses[1] + uses[2] + uses[3]),
        .link = { beam->current, move->block, move->direction },
    };
}

/* Adds the candidates that follow a position. Returns the direction of the goal, or -1. */
static int expand(Beam *beam, int index, int left)
{
    const Candidate *parent = &beam->layer[index];

    move_to(beam, beam->layer_start + index);
    CS_FOR_EACH_DIRECTION(direction)
    {
        CsMove move;

        if (!cs_position_throw(parent->position, &beam->obstacles, &beam->problem->bounds,
                               direction, &move))
            continue;
        if (move.needs == 0)
            return direction;
        if (move.needs < left && is_first_sight(beam, move.next))
            add_candidate(beam, parent, &move);
    }
    return -1;
}

/* A radix sort, a byte at a time. The result is back in tickets[0]. */
static void sort_tickets(Beam *beam)
{
    for (int byte = 0; byte < 4; byte++) {
        const Ticket *from = beam->tickets[byte % 2];
        Ticket *to = beam->tickets[1 - byte % 2];
        int places[257] = { 0 };

        for (int i = 0; i < beam->candidate_count; i++)
            places[1 + (uint8_t)(from[i].priority >> 8 * byte)]++;
        for (int value = 0; value < 256; value++)
            places[value + 1] += places[value];
        for (int i = 0; i < beam->candidate_count; i++)
            to[places[(uint8_t)(from[i].priority >> 8 * byte)]++] = from[i];
    }
}

/* Ranks each candidate by how many better ones have the stone on the same cell. */
static void rank_within_cells(Beam *beam)
{
    uint8_t ranked[CS_MAX_CELLS] = { 0 };

    for (int i = 0; i < beam->candidate_count; i++) {
        const Candidate *candidate = &beam->candidates[i];
        uint32_t shallowness = beam->kind == CS_BEAM_DEEPEST ? candidate->position.through_gaps : 0;

        beam->tickets[0][i] = (Ticket){ shallowness << 24 | (MAX_RARITY - candidate->rarity), i };
    }
    sort_tickets(beam);
    for (int i = 0; i < beam->candidate_count; i++) {
        uint32_t index = beam->tickets[0][i].index;
        uint8_t *better = &ranked[beam->candidates[index].position.stone];

        beam->ranks[index] = *better;
        *better += *better < RANK_COUNT - 1;
    }
}

/* Makes the best candidates the next layer, in their present order, which keeps kin together. */
static void keep_best(Beam *beam)
{
    int counts[RANK_COUNT] = { 0 };
    int cutoff = 0;
    int ties = beam->width; /* places left for candidates at the cutoff */

    for (int i = 0; i < beam->candidate_count; i++)
        counts[beam->ranks[i]]++;
    while (cutoff < RANK_COUNT && counts[cutoff] < ties)
        ties -= counts[cutoff++];

    beam->layer_start += beam->layer_size;
    beam->layer_size = 0;
    /* The places go to ties spread evenly over the layer, not to one family at its head. */
    for (int i = 0, credit = 0; i < beam->candidate_count; i++) {
        const Candidate *candidate = &beam->candidates[i];

        if (beam->ranks[i] > cutoff)
            continue;
        if (beam->ranks[i] == cutoff) {
            credit += ties;
            if (credit < counts[cutoff])
                continue;
            credit -= counts[cutoff];
        }
        beam->links[beam->layer_start + beam->layer_size] = candidate->link;
        beam->layer[beam->layer_size++] = *candidate;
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
        if (beam->kind != CS_BEAM_NEAREST && beam->candidate_count > beam->width)
            rank_within_cells(beam);
        keep_best(beam);
    }
    return false;
}

bool cs_beam_search(const CsProblem *problem, CsBeamKind kind, int width, int throws, CsPath *path,
                    CsStop stop)
{
    size_t size = width;
    Beam beam = {
        .problem = problem,
        .kind = kind,
        .width = width,
        .links = cs_allocate_zeroed(size * throws + 1, sizeof(Link)),
        .layer_size = 1,
        .layer = cs_allocate_zeroed(size, sizeof(Candidate)),
        .candidates = cs_allocate_zeroed(size * CS_DIRECTION_COUNT, sizeof(Candidate)),
        .ranks = cs_allocate_zeroed(size * CS_DIRECTION_COUNT, 1),
        .tickets = { cs_allocate_zeroed(size * CS_DIRECTION_COUNT, sizeof(Ticket)),
                     cs_allocate_zeroed(size * CS_DIRECTION_COUNT, sizeof(Ticket)) },
        .seen = cs_allocate_zeroed(size * SEEN_SLOTS, sizeof(uint32_t)),
        .uses = cs_allocate_zeroed(CS_MAX_CELLS, sizeof *beam.uses),
        .obstacles = problem->obstacles,
    };

    beam.layer[0].position = problem->start;
    bool found = run(&beam, throws, path, stop);

    free(beam.links);
    free(beam.layer);
    free(beam.candidates);
    free(beam.ranks);
    free(beam.tickets[0]);
    free(beam.tickets[1]);
    free(beam.seen);
    free(beam.uses);
    return found;
}
