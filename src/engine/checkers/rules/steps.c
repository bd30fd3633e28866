/* The pairing is found by the Hungarian method. Pieces are paired one at a time, each along the
 * cheapest chain of "take this target, and move its owner on to another".
 */
#include "engine/checkers/rules/steps.h"

#include <limits.h>

enum {
    NOBODY = -1,
    /* Added where no way leads round, so that any way at all is shorter. */
    WALLED_OFF = CS_CHECKERS_SQUARES,
    /* A make-believe target that holds the piece being paired, where its chain begins. */
    ENTRY = CS_CHECKERS_MAX_PIECES,
};

/* A pair's two prices never add up to more than its distance, and equal it once it is paired.
 * That is what proves the pairing cheapest. */
typedef struct {
    int count;
    uint8_t distance[CS_CHECKERS_MAX_PIECES][CS_CHECKERS_MAX_PIECES]; /* by target and piece */
    int piece_price[CS_CHECKERS_MAX_PIECES];
    int target_price[CS_CHECKERS_MAX_PIECES];
    int owner[CS_CHECKERS_MAX_PIECES + 1];
} Pairing;

/* Dijkstra's search over the targets, by how far a pair's distance exceeds its prices. */
typedef struct {
    bool reached[CS_CHECKERS_MAX_PIECES + 1];
    int excess[CS_CHECKERS_MAX_PIECES];
    int previous[CS_CHECKERS_MAX_PIECES];
} Chains;

/* Lets the owner of a target move on, and returns the nearest target that is not yet reached. */
static int extend_chains(const Pairing *pairing, Chains *chains, int from)
{
    int piece = pairing->owner[from];
    int nearest = 0;
    int least = INT_MAX;

    chains->reached[from] = true;
    for (int target = 0; target < pairing->count; target++) {
        if (chains->reached[target])
            continue;
        int excess = pairing->distance[target][piece] - pairing->piece_price[piece] -
                     pairing->target_price[target];
        if (from == ENTRY || excess < chains->excess[target]) {
            chains->excess[target] = excess;
            chains->previous[target] = from;
        }
        if (chains->excess[target] < least) {
            least = chains->excess[target];
            nearest = target;
        }
    }
    return nearest;
}

static void raise_prices(Pairing *pairing, Chains *chains, int amount)
{
    pairing->piece_price[pairing->owner[ENTRY]] += amount;
    for (int target = 0; target < pairing->count; target++) {
        if (chains->reached[target]) {
            pairing->piece_price[pairing->owner[target]] += amount;
            pairing->target_price[target] -= amount;
        } else {
            chains->excess[target] -= amount;
        }
    }
}

static void pair_piece(Pairing *pairing, int piece)
{
    Chains chains = { 0 };
    int target = ENTRY;

    pairing->owner[ENTRY] = piece;
    while (pairing->owner[target] != NOBODY) {
        target = extend_chains(pairing, &chains, target);
        raise_prices(pairing, &chains, chains.excess[target]);
    }
    for (; target != ENTRY; target = chains.previous[target])
        pairing->owner[target] = pairing->owner[chains.previous[target]];
}

static void measure_straight(CsCheckersSquares pieces, int target, uint8_t *distances)
{
    while (pieces)
        *distances++ = (uint8_t)cs_checkers_distance(cs_checkers_take_first(&pieces), target);
}

static void measure_round(CsCheckersSquares pieces, int target, CsCheckersSquares walls,
                          uint8_t *distances)
{
    for (int piece = 0; piece < cs_checkers_count(pieces); piece++)
        distances[piece] += WALLED_OFF;

    CsCheckersSquares ring = cs_checkers_only(target);
    for (int distance = 0; ring != 0; distance++) {
        for (CsCheckersSquares met = ring & pieces; met;) {
            CsCheckersSquares earlier = cs_checkers_only(cs_checkers_take_first(&met)) - 1;
            distances[cs_checkers_count(pieces & earlier)] = (uint8_t)distance;
        }
        walls |= ring;
        ring = cs_checkers_neighbours(ring) & ~walls;
    }
}

int cs_checkers_steps_round(CsCheckersSquares pieces, CsCheckersSquares targets,
                            CsCheckersSquares walls)
{
    /* By the triangle inequality, a piece that stands on a target may as well keep it. */
    CsCheckersSquares away = pieces & ~targets;
    Pairing pairing = { 0 };

    for (CsCheckersSquares vacant = targets & ~pieces; vacant; pairing.count++) {
        int target = cs_checkers_take_first(&vacant);
        measure_straight(away, target, pairing.distance[pairing.count]);
        if (walls != 0)
            measure_round(away, target, walls, pairing.distance[pairing.count]);
        pairing.owner[pairing.count] = NOBODY;
    }
    for (int piece = 0; piece < pairing.count; piece++)
        pair_piece(&pairing, piece);

    int steps = 0;
    for (int target = 0; target < pairing.count; target++)
        steps += pairing.distance[target][pairing.owner[target]];
    return steps;
}

int cs_checkers_steps_between(CsCheckersSquares pieces, CsCheckersSquares targets)
{
    return cs_checkers_steps_round(pieces, targets, 0);
}

int cs_checkers_steps_left(const CsCheckersPosition *position, CsCheckersSide side)
{
    return cs_checkers_steps_between(position->pieces[side],
                                     cs_checkers_target(position->variant, side));
}

int cs_checkers_gain(const CsCheckersPosition *position, CsCheckersMove move)
{
    CsCheckersSide side = cs_checkers_side_to_move(position);
    CsCheckersPosition next = cs_checkers_after(position, move);

    return cs_checkers_steps_left(position, side) - cs_checkers_steps_left(&next, side);
}

int cs_checkers_steps_out(CsCheckersSquares pieces, CsCheckersSquares region)
{
    int steps = 0;
    for (; pieces & region; region &= ~cs_checkers_neighbours(~region))
        steps += cs_checkers_count(pieces & region);
    return steps;
}

CsCheckersSquares cs_checkers_held_up(const CsCheckersPosition *position, CsCheckersSide side)
{
    CsCheckersDirection back = side == CS_CHECKERS_BLACK ? CS_CHECKERS_UP : CS_CHECKERS_DOWN;
    CsCheckersSquares open = ~position->pieces[cs_checkers_opponent(side)];
    CsCheckersSquares clear = 0;

    for (CsCheckersSquares fresh = cs_checkers_target(position->variant, side); fresh != 0;) {
        clear |= fresh;
        fresh =
            (cs_checkers_shift(fresh, back) | cs_checkers_shift(fresh, back + 1)) & open & ~clear;
    }
    return position->pieces[side] & ~clear;
}
