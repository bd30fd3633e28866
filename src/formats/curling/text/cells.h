/* What the readers of boards have in common. */
#pragma once

#include "engine/curling/rules/board.h"

#include <glib.h>

/* Both are indexed by CsCell. */
#define CS_CELL_DIGITS "0123"
#define CS_CELL_LETTERS ".#SG"

/* A row of cells as masks, in which bit x is column x. */
typedef struct {
    uint64_t blocks;
    uint64_t starts;
    uint64_t goals;
} CsRow;

/* The CsCell that the character stands for in one of the two alphabets, or -1. */
static inline int cs_cell_from_symbol(const char *alphabet, char symbol)
{
    for (int cell = CS_CELL_ICE; cell <= CS_CELL_GOAL; cell++) {
        if (alphabet[cell] == symbol)
            return cell;
    }
    return -1;
}

/* The message lists the alphabet. Returns FALSE. */
gboolean cs_fail_not_a_cell(const char *alphabet, const char *text, gsize length, GError **error);

/* Returns FALSE. */
gboolean cs_fail_uneven_row(int y, int cells, int width, GError **error);

gboolean cs_check_board_size(gint64 width, gint64 height, GError **error);
gboolean cs_check_puzzle_count(guint count, GError **error);

/* Fails with CS_FORMAT_ERROR_DRAFT, saying what is missing. */
gboolean cs_check_board_complete(const CsBoard *board, GError **error);

static inline void cs_row_set(CsRow *row, int x, CsCell cell)
{
    row->blocks |= (uint64_t)(cell == CS_CELL_BLOCK) << x;
    row->starts |= (uint64_t)(cell == CS_CELL_START) << x;
    row->goals |= (uint64_t)(cell == CS_CELL_GOAL) << x;
}

/* Fails if that gives the board a second start or goal. */
gboolean cs_board_put_row(CsBoard *board, int y, CsRow row, GError **error);

void cs_board_spell_row(const CsBoard *board, int y, const char *alphabet,
                        char text[CS_BOARD_MAX_SIDE + 1]);
