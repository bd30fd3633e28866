#include "core/curling/puzzle.h"

#include <string.h>

enum {
    SPARE_THROWS = 2,
};

CsPuzzle *cs_puzzle_new(const CsBoard *board)
{
    CsPuzzle *puzzle = g_atomic_rc_box_new0(CsPuzzle);

    puzzle->board = *board;
    puzzle->limit = CS_DEFAULT_LIMIT;
    return puzzle;
}

CsPuzzle *cs_puzzle_copy(const CsPuzzle *puzzle)
{
    CsPuzzle *copy = cs_puzzle_new(&puzzle->board);

    copy->limit = puzzle->limit;
    copy->title = g_strdup(puzzle->title);
    copy->author = g_strdup(puzzle->author);
    copy->notes = g_strdup(puzzle->notes);
    copy->symmetry = puzzle->symmetry;
    copy->locked = g_memdup2(puzzle->locked, sizeof(CsCells));
    copy->unknown = g_strdup(puzzle->unknown);
    return copy;
}

void cs_puzzle_leave_spare_throws(CsPuzzle *puzzle, int answer)
{
    puzzle->limit = CLAMP(answer + SPARE_THROWS, puzzle->limit, CS_MAX_THROWS);
}

void cs_puzzle_set_locked(CsPuzzle *puzzle, const CsCells *cells)
{
    CsCells kept = { 0 };
    uint64_t any = 0;

    for (int y = 0; y < puzzle->board.height; y++) {
        kept.rows[y] = cells->rows[y] & cs_low_bits(puzzle->board.width);
        any |= kept.rows[y];
    }
    g_free(puzzle->locked);
    puzzle->locked = any ? g_memdup2(&kept, sizeof kept) : NULL;
}

CsCells cs_puzzle_get_locked(const CsPuzzle *puzzle)
{
    return puzzle->locked ? *puzzle->locked : (CsCells){ 0 };
}

gboolean cs_puzzle_same_board(gconstpointer a, gconstpointer b)
{
    return cs_board_equal(&((const CsPuzzle *)a)->board, &((const CsPuzzle *)b)->board);
}

bool cs_puzzle_same_picture(const CsPuzzle *a, const CsPuzzle *b)
{
    if (a->symmetry != b->symmetry || !cs_board_equal(&a->board, &b->board))
        return false;
    return a->locked && b->locked ? memcmp(a->locked, b->locked, sizeof(CsCells)) == 0
                                  : a->locked == b->locked;
}

CsPuzzle *cs_puzzle_ref(CsPuzzle *puzzle)
{
    return g_atomic_rc_box_acquire(puzzle);
}

static void clear_puzzle(gpointer data)
{
    CsPuzzle *puzzle = data;

    g_free(puzzle->title);
    g_free(puzzle->author);
    g_free(puzzle->notes);
    g_free(puzzle->locked);
    g_free(puzzle->unknown);
}

void cs_puzzle_unref(CsPuzzle *puzzle)
{
    g_atomic_rc_box_release_full(puzzle, clear_puzzle);
}
