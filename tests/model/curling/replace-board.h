#pragma once

#include "model/curling/document/document.h"

/* The simplest edit. */
static inline void replace_board(CsDocument *document, const CsBoard *board, guint gesture)
{
    g_autoptr(CsPuzzle) puzzle = cs_puzzle_copy(cs_document_get_current_puzzle(document));

    puzzle->board = *board;
    cs_document_replace_current(document, puzzle, gesture);
}
