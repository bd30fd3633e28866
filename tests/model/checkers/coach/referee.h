/* Reads what the coach says, in English, and checks each word of it on a plain board. It shares no
 * code with the coach: of a reason it takes only the moves of the lines and what is to be drawn. */
#pragma once

#include "engine/checkers/coach/evidence.h"
#include "model/checkers/coach/plain-board.h"

enum {
    REFEREE_SENTENCES = 33,
    REFEREE_UNEXPLAINED = -1, /* it names moves, and claims nothing */
    REFEREE_FALSE = -2,
};

/* Takes a hint or a mistake, and returns which of the sentences it found to be true. */
int referee_check(const Board *board, const char *text, const CsCheckersReason *reason);

const char *referee_sentence(int index);

/* The same for what ended a game, after these boards. */
bool referee_check_ending(const Board *boards, int moves, const char *text);
