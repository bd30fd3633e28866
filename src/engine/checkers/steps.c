/* The pairing is found by the Hungarian method. Pieces are paired one at a time, each along the
 * cheapest chain of "take this target, and move its owner on to another".
 */
#include "engine/checkers/steps.h"

#include <limits.h>
#include <stdlib.h>

enum {
    NOBODY = -1,
    /* A make-believe target that holds the piece being paired, where its chain begins. */
    ENTRY = CS_CHECKERS_MAX_PIECES,
};

/* A pair's two prices never add up to more than its distance, and equal it once it is paired.
 * That is what proves the pairing cheapest. */
typedef struct {
    int count;
    int pieces[CS_CHECKERS_MAX_PIECES];
    int targets[CS_CHECKERS_MAX_PIECES];
    int piece_price[CS_CHECKERS_MAX_PIECES];
    int target_price[CS_CHECKERS_MAX_PIECES];
    int owner[CS_CHECKERS_MAX_PIECES + 1];
} Pairing;

static int distance(const Pairing *pairing, int piece, int target)
{
    int from = pairing->pieces[piece];
    int to = pairing->targets[target];
    return abs(cs_checkers_row(from) - cs_checkers_row(to)) +
           abs(cs_checkers_column(from) - cs_checkers_column(to));
}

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
        int excess = distance(pairing, piece, target) - pairing->piece_price[piece] -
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

int cs_checkers_steps_between(CsCheckersSquares pieces, CsCheckersSquares targets)
{
    /* By the triangle inequality, a piece that stands on a target may as well keep it. */
    CsCheckersSquares away = pieces & ~targets;
    CsCheckersSquares vacant = targets & ~pieces;
    Pairing pairing = { 0 };

    for (; away && vacant && pairing.count < CS_CHECKERS_MAX_PIECES; pairing.count++) {
        pairing.pieces[pairing.count] = cs_checkers_take_first(&away);
        pairing.targets[pairing.count] = cs_checkers_take_first(&vacant);
        pairing.owner[pairing.count] = NOBODY;
    }
    for (int piece = 0; piece < pairing.count; piece++)
        pair_piece(&pairing, piece);

    int steps = 0;
    for (int target = 0; target < pairing.count; target++)
        steps += distance(&pairing, pairing.owner[target], target);
    return steps;
}

int cs_checkers_steps_left(const CsCheckersPosition *position, CsCheckersSide side)
{
    return cs_checkers_steps_between(position->pieces[side],
                                     cs_checkers_target(position->variant, side));
}
