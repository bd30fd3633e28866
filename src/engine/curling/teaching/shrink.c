#include "engine/curling/teaching/shrink.h"

#include "engine/curling/rules/edit.h"

#include <string.h>

/* Things that a run or one of its boards has a number of, and can do without. */
typedef struct {
    int (*count)(const CsSuite *run, int board);
    bool (*drop)(CsSuite *run, int board, int index); /* false if that one must stay */
} Parts;

static int count_boards(const CsSuite *run, int board)
{
    return run->count;
}

static bool drop_board(CsSuite *run, int board, int index)
{
    if (run->count == 1)
        return false;
    run->count--;
    memmove(&run->boards[index], &run->boards[index + 1], sizeof(CsBoard) * (run->count - index));
    return true;
}

/* Closes the gap that a row or a column leaves. */
static bool drop_line(CsBoard *board, CsPoint at, CsPoint thickness)
{
    CsBoard smaller = cs_board_extract(
        board, (CsRect){ 0, 0, board->width - thickness.x, board->height - thickness.y });
    CsRect rest = { at.x + thickness.x, at.y + thickness.y, smaller.width - at.x,
                    smaller.height - at.y };

    if (rest.width > 0 && rest.height > 0) {
        CsBoard part = cs_board_extract(board, rest);

        cs_board_paste(&smaller, &part, at);
    }
    if (!cs_board_is_complete(&smaller))
        return false;
    *board = smaller;
    return true;
}

static int count_rows(const CsSuite *run, int board)
{
    return run->boards[board].height;
}

static bool drop_row(CsSuite *run, int board, int y)
{
    return run->boards[board].height > 1 &&
           drop_line(&run->boards[board], (CsPoint){ 0, y }, (CsPoint){ 0, 1 });
}

static int count_columns(const CsSuite *run, int board)
{
    return run->boards[board].width;
}

static bool drop_column(CsSuite *run, int board, int x)
{
    return run->boards[board].width > CS_CONTEST_MIN_WIDTH &&
           drop_line(&run->boards[board], (CsPoint){ x, 0 }, (CsPoint){ 1, 0 });
}

/* Keeps a square board square, in case that is the trouble. */
static bool drop_row_and_column(CsSuite *run, int board, int index)
{
    return index < run->boards[board].width && drop_row(run, board, index) &&
           drop_column(run, board, index);
}

static int count_blocks(const CsSuite *run, int board)
{
    int count = 0;

    for (int y = 0; y < run->boards[board].height; y++)
        count += __builtin_popcountll(run->boards[board].blocks[y]);
    return count;
}

static bool drop_block(CsSuite *run, int board, int index)
{
    uint64_t *row = run->boards[board].blocks;

    for (; index >= __builtin_popcountll(*row); row++)
        index -= __builtin_popcountll(*row);

    uint64_t rest = *row;
    while (index-- > 0)
        rest &= rest - 1;
    *row ^= rest & -rest;
    return true;
}

/* Tries to do without half of the parts at a time, then a quarter, and so on down to one. */
static bool drop_parts(CsSuite *run, int board, Parts parts, CsShrinkTest test)
{
    bool has_shrunk = false;

    for (int span = parts.count(run, board); span > 0;) {
        span = (span + 1) / 2;
        for (int end = parts.count(run, board); end > 0 && !cs_stop_requested(test.stop);
             end -= span) {
            CsSuite trial = *run;
            bool has_changed = false;

            for (int index = end - 1; index >= 0 && index >= end - span; index--)
                has_changed |= parts.drop(&trial, board, index);
            if (has_changed && test.fails(&trial, test.data)) {
                *run = trial;
                has_shrunk = true;
            }
        }
        span -= span == 1;
    }
    return has_shrunk;
}

/* Starts from where a first throw ends, which drops the throws that lead up to the trouble. */
static bool skip_throw(CsSuite *run, int board, CsShrinkTest test)
{
    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        CsSuite trial = *run;

        if (cs_board_throw(&trial.boards[board], direction).outcome == CS_THROW_HIT &&
            !cs_stop_requested(test.stop) && test.fails(&trial, test.data)) {
            *run = trial;
            return true;
        }
    }
    return false;
}

void cs_shrink_run(CsSuite *run, CsShrinkTest test)
{
    drop_parts(run, 0, (Parts){ count_boards, drop_board }, test);
}

void cs_shrink_boards(CsSuite *run, CsShrinkTest test)
{
    for (bool has_shrunk = true; has_shrunk;) {
        has_shrunk = false;
        for (int board = run->count - 1; board >= 0; board--) {
            has_shrunk |= drop_parts(run, board, (Parts){ count_rows, drop_row }, test);
            has_shrunk |= drop_parts(run, board, (Parts){ count_columns, drop_column }, test);
            if (run->boards[board].width == run->boards[board].height)
                has_shrunk |=
                    drop_parts(run, board, (Parts){ count_rows, drop_row_and_column }, test);
            has_shrunk |= drop_parts(run, board, (Parts){ count_blocks, drop_block }, test);
            while (skip_throw(run, board, test))
                has_shrunk = true;
        }
    }
}
