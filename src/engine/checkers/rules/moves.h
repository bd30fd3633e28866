/* Legal moves. Nothing here asks whether the game is over: see result.h. */
#pragma once

#include "engine/checkers/rules/position.h"
#include "engine/stop.h"

/* A step or a whole chain of jumps, by its first and last square. */
typedef struct {
    uint8_t from;
    uint8_t to;
} CsCheckersMove;

#define CS_CHECKERS_PASS ((CsCheckersMove){ 0, 0 })

enum {
    /* Jumps keep a piece on the 16 squares whose row and column are as odd or even as its own. */
    CS_CHECKERS_MAX_CHAIN = 15,
    CS_CHECKERS_MAX_MOVES =
        CS_CHECKERS_MAX_PIECES * (2 * CS_CHECKERS_DIRECTIONS + CS_CHECKERS_MAX_CHAIN),
};

typedef struct {
    int count;
    CsCheckersMove moves[CS_CHECKERS_MAX_MOVES];
} CsCheckersMoveList;

static inline CsCheckersMove cs_checkers_move(int from, int to)
{
    return (CsCheckersMove){ (uint8_t)from, (uint8_t)to };
}

static inline bool cs_checkers_move_equal(CsCheckersMove a, CsCheckersMove b)
{
    return a.from == b.from && a.to == b.to;
}

static inline bool cs_checkers_move_is_pass(CsCheckersMove move)
{
    return cs_checkers_move_equal(move, CS_CHECKERS_PASS);
}

static inline bool cs_checkers_move_list_has(const CsCheckersMoveList *list, CsCheckersMove move)
{
    for (int i = 0; i < list->count; i++) {
        if (cs_checkers_move_equal(list->moves[i], move))
            return true;
    }
    return false;
}

/* The squares that a move changes: none for a pass. */
static inline CsCheckersSquares cs_checkers_move_squares(CsCheckersMove move)
{
    return cs_checkers_only(move.from) ^ cs_checkers_only(move.to);
}

/* Where one step leads from any of these squares, occupied or not. */
static inline CsCheckersSquares cs_checkers_step_ends(const CsCheckersRules *rules,
                                                      CsCheckersSquares from)
{
    CsCheckersSquares ends = cs_checkers_neighbours(from);
    for (CsCheckersDirection way = 0; rules->diagonals && way < CS_CHECKERS_DIRECTIONS; way++)
        ends |= cs_checkers_slant(from, way);
    return ends;
}

/* Where one jump over an occupied square leads from any of these, occupied or not. */
static inline CsCheckersSquares cs_checkers_landings(const CsCheckersRules *rules,
                                                     CsCheckersSquares from,
                                                     CsCheckersSquares occupied)
{
    CsCheckersSquares landings = 0;
    for (CsCheckersDirection way = 0; way < CS_CHECKERS_DIRECTIONS; way++)
        landings |= cs_checkers_shift(cs_checkers_shift(from, way) & occupied, way);
    for (CsCheckersDirection way = 0; rules->diagonals && way < CS_CHECKERS_DIRECTIONS; way++)
        landings |= cs_checkers_slant(cs_checkers_slant(from, way) & occupied, way);
    return landings;
}

/* Where chains of jumps can end that begin on any of these occupied squares. */
static inline CsCheckersSquares cs_checkers_chain_ends(const CsCheckersRules *rules,
                                                       CsCheckersSquares from,
                                                       CsCheckersSquares occupied)
{
    CsCheckersSquares ends = 0;
    for (CsCheckersSquares fresh = from; fresh != 0; ends |= fresh)
        fresh = cs_checkers_landings(rules, fresh, occupied) & ~occupied & ~ends;
    return ends;
}

/* Where one move of any kind can take the piece on this square. */
static inline CsCheckersSquares cs_checkers_move_ends(const CsCheckersRules *rules, int square,
                                                      CsCheckersSquares occupied)
{
    CsCheckersSquares piece = cs_checkers_only(square);
    CsCheckersSquares steps = cs_checkers_step_ends(rules, piece) & ~occupied;
    return rules->jumps ? steps | cs_checkers_chain_ends(rules, piece, occupied) : steps;
}

/* Where the piece on a square may go; nowhere unless it belongs to the side to move. */
CsCheckersSquares cs_checkers_destinations(const CsCheckersPosition *position, int square);

/* In reading order, by first square and then by last. A side that can't move gets one pass. */
void cs_checkers_list_moves(const CsCheckersPosition *position, CsCheckersMoveList *list);

bool cs_checkers_must_pass(const CsCheckersPosition *position);

/* Takes any move, even one with squares off the board. */
bool cs_checkers_is_legal(const CsCheckersPosition *position, CsCheckersMove move);

/* The move must be legal. */
void cs_checkers_play(CsCheckersPosition *position, CsCheckersMove move);

static inline CsCheckersPosition cs_checkers_after(const CsCheckersPosition *position,
                                                   CsCheckersMove move)
{
    CsCheckersPosition next = *position;
    cs_checkers_play(&next, move);
    return next;
}

/* Counts the sequences of `depth` moves, ignoring endings. Returns false if it was stopped. */
bool cs_checkers_perft(const CsCheckersPosition *position, int depth, CsStop stop, uint64_t *count);
