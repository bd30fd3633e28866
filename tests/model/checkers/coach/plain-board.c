#include "model/checkers/coach/plain-board.h"

#include <stdlib.h>
#include <string.h>

Board board_start(const char *variant)
{
    bool triangle = strstr(variant, "triangle") != NULL;
    int width = strstr(variant, "x4") != NULL ? 4 : 3;
    int height = strstr(variant, "4x4") != NULL ? 4 : 3;
    Board board = { .jumps = strstr(variant, "ugolki") != NULL,
                    .diagonals = strstr(variant, "diagonal") != NULL };

    board.home_closes = board.jumps ? 40 + 10 * (height - 3) : 0;
    memset(board.homes, '.', 64);
    for (int square = 0; square < 64; square++) {
        if (triangle ? square / 8 + square % 8 < 4 : square / 8 < height && square % 8 < width) {
            board.homes[square] = 'b';
            board.homes[63 - square] = 'w';
        }
    }
    memcpy(board.cells, board.homes, 64);
    return board;
}

char board_mover(const Board *board)
{
    return board->ply % 2 == 0 ? 'b' : 'w';
}

char board_rival(char side)
{
    return side == 'b' ? 'w' : 'b';
}

static int distance(int a, int b)
{
    return abs(a / 8 - b / 8) + abs(a % 8 - b % 8);
}

int board_depth(char side, int square)
{
    return distance(square, side == 'b' ? 0 : 63);
}

static bool is_in_line(const Board *board, int from, int to, int length)
{
    return distance(from, to) == length ? from / 8 == to / 8 || from % 8 == to % 8
                                        : board->diagonals && abs(from / 8 - to / 8) == length &&
                                              abs(from % 8 - to % 8) == length;
}

bool board_is_step(const Board *board, int from, int to)
{
    return is_in_line(board, from, to, 1) && board->cells[to] == '.';
}

bool board_is_jump(const Board *board, int from, int to)
{
    return board->jumps && is_in_line(board, from, to, 2) && board->cells[to] == '.' &&
           board->cells[(from + to) / 2] != '.';
}

static void jump_on(const Board *board, int from, bool *reached)
{
    for (int down = -2; down <= 2; down += 2) {
        for (int across = -2; across <= 2; across += 2) {
            int to = from + 8 * down + across;

            if (to >= 0 && to < 64 && !reached[to] && board_is_jump(board, from, to)) {
                reached[to] = true;
                jump_on(board, to, reached);
            }
        }
    }
}

static void find_ends(const Board *board, int from, bool *reached)
{
    jump_on(board, from, reached);
    for (int to = 0; to < 64; to++)
        reached[to] |= board_is_step(board, from, to);
}

bool board_can_move(const Board *board, int from, int to)
{
    bool reached[64] = { false };

    find_ends(board, from, reached);
    return board->cells[from] != '.' && reached[to];
}

bool board_is_legal(const Board *board, int from, int to)
{
    if (from == to)
        return board_count_moves(board, board_mover(board), -64) == 0;
    return board->cells[from] == board_mover(board) && board_can_move(board, from, to);
}

Board board_after(const Board *board, int from, int to)
{
    Board next = *board;
    bool mirrored = true;

    next.cells[from] = '.';
    next.cells[to] = board->cells[from];
    for (int square = 0; square < 64; square++)
        mirrored &= (next.cells[square] == 'b') == (next.cells[63 - square] == 'w');
    if (next.ply++ % 2 == 1)
        next.copies = mirrored ? next.copies + 1 : 0;
    return next;
}

/* Pairs one piece at a time, by the cheapest chain of pieces that give up their targets. */
static int cheapest_pairing(const int *pieces, const int *targets, int count)
{
    int owners[16];
    int total = 0;

    memset(owners, -1, sizeof owners);
    for (int piece = 0; piece < count; piece++) {
        int costs[16] = { 0 };
        int previous[16] = { 0 };
        int end = -1;

        for (int to = 0; to < count; to++) {
            costs[to] = distance(pieces[piece], targets[to]);
            previous[to] = -1;
        }
        for (bool changed = true; changed;) {
            changed = false;
            for (int from = 0; from < count; from++) {
                for (int to = 0; owners[from] >= 0 && to < count; to++) {
                    int cost = costs[from] + distance(owners[from], targets[to]) -
                               distance(owners[from], targets[from]);
                    if (cost < costs[to]) {
                        costs[to] = cost;
                        previous[to] = from;
                        changed = true;
                    }
                }
            }
        }
        for (int to = 0; to < count; to++) {
            if (owners[to] < 0 && (end < 0 || costs[to] < costs[end]))
                end = to;
        }
        total += costs[end];
        for (; previous[end] >= 0; end = previous[end])
            owners[end] = owners[previous[end]];
        owners[end] = pieces[piece];
    }
    return total;
}

int board_steps_left(const Board *board, char side)
{
    int pieces[16] = { 0 };
    int targets[16] = { 0 };
    int piece_count = 0;
    int target_count = 0;

    for (int square = 0; square < 64; square++) {
        if (board->cells[square] == side)
            pieces[piece_count++] = square;
        if (board->homes[square] == board_rival(side))
            targets[target_count++] = square;
    }
    return cheapest_pairing(pieces, targets, piece_count);
}

int board_gain(const Board *board, int from, int to)
{
    Board next = board_after(board, from, to);
    char side = board->cells[from];

    return from == to ? 0 : board_steps_left(board, side) - board_steps_left(&next, side);
}

int board_count_at_home(const Board *board, char side)
{
    int count = 0;

    for (int square = 0; square < 64; square++)
        count += board->cells[square] == side && board->homes[square] == side;
    return count;
}

int board_count_moves(const Board *board, char side, int gain)
{
    int count = 0;

    for (int from = 0; from < 64; from++) {
        bool reached[64] = { false };

        if (board->cells[from] == side)
            find_ends(board, from, reached);
        /* No move gains more than its length. */
        for (int to = 0; to < 64; to++)
            count +=
                reached[to] && distance(from, to) >= gain && board_gain(board, from, to) >= gain;
    }
    return count;
}

int board_steps_back(const Board *board, int square)
{
    char side = board->cells[square];
    int backs[64];
    int fewest = NO_WAY_ROUND;

    for (int to = 0; to < 64; to++)
        backs[to] = to == square ? 0 : NO_WAY_ROUND;
    for (bool changed = true; changed;) {
        changed = false;
        for (int step = 0; step < 64 * 4; step++) {
            int from = step / 4;
            int to = from + (int[]){ -8, -1, 1, 8 }[step % 4];

            if (backs[from] == NO_WAY_ROUND || to < 0 || to >= 64 || distance(from, to) != 1)
                continue;

            int count = backs[from] + (board_depth(side, to) < board_depth(side, from));
            if (board->homes[to] == board_rival(side)) {
                fewest = count < fewest ? count : fewest;
            } else if (board->cells[to] != board_rival(side) && count < backs[to]) {
                backs[to] = count;
                changed = true;
            }
        }
    }
    return fewest;
}
