/* The attempt at a puzzle, and what the solver has to say about it. */
#pragma once

#include "core/curling/puzzle.h"
#include "model/curling/play/play-records.h"

#include <glib-object.h>

#define CS_NO_DIRECTION (-1)

typedef enum {
    CS_PLAY_UNDER_WAY,
    CS_PLAY_SOLVED,
    CS_PLAY_SLID_OFF,
    CS_PLAY_OUT_OF_THROWS,
} CsPlayState;

/* Whether the goal can be reached within the limit. */
typedef enum {
    CS_OUTLOOK_UNKNOWN, /* the search is still running */
    CS_OUTLOOK_REACHABLE,
    CS_OUTLOOK_UNREACHABLE,
} CsOutlook;

/* How much of the advice the player wants to see. */
typedef enum {
    CS_GUIDE_NONE,
    CS_GUIDE_HINT,
    CS_GUIDE_SOLUTION,
} CsPlayGuide;

/* What the player has last done. */
typedef enum {
    CS_STEP_OPENED,
    CS_STEP_THROWN,
    CS_STEP_REFUSED, /* tried a throw that can't be made */
    CS_STEP_UNDONE,
    CS_STEP_REDONE,
    CS_STEP_WENT_BACK,
} CsPlayStep;

typedef struct {
    CsOutlook outlook;
    CsPath plan;       /* when reachable, a whole solution that begins with the throws made */
    gboolean shortest; /* no such plan is shorter; a hard board may leave this unproven */
} CsAdvice;

#define CS_TYPE_ADVICE (cs_advice_get_type())
GType cs_advice_get_type(void);

/* Properties: "puzzle", "throws" and "steps" (how many), "advice" (about the start, but notified
 * for any position), "can-undo", "can-redo", "can-hint", "guide" and "refused"; and
 * "shows-solution" and "warns" (of dead ends), which can be set. */
#define CS_TYPE_PLAY_GAME (cs_play_game_get_type())
G_DECLARE_FINAL_TYPE(CsPlayGame, cs_play_game, CS, PLAY_GAME, GObject)

/* Solving a puzzle is entered in the records. Dropping the last reference ends the search. */
CsPlayGame *cs_play_game_new(CsPlayRecords *records);
CsPlayRecords *cs_play_game_get_records(CsPlayGame *self);

/* A draft is taken as NULL, for no game. A game that was left on its board goes on. */
void cs_play_game_set_puzzle(CsPlayGame *self, CsPuzzle *puzzle);
CsPuzzle *cs_play_game_get_puzzle(CsPlayGame *self);
CsPlayState cs_play_game_get_state(CsPlayGame *self);
const CsPath *cs_play_game_get_throws(CsPlayGame *self);

CsPlayStep cs_play_game_get_step(CsPlayGame *self);
int cs_play_game_count_steps(CsPlayGame *self);

/* What one of the throws did; they count from 0. */
CsThrow cs_play_game_get_throw(CsPlayGame *self, int index);

/* The puzzle that remains after the first so many throws, as cs_board_throw() leaves it. */
CsBoard cs_play_game_get_board(CsPlayGame *self, int throws);

/* Returns FALSE, and counts nothing, if a block touches the stone or the game is over. */
gboolean cs_play_game_throw(CsPlayGame *self, CsDirection direction);

/* The CsDirection that a touching block has just refused, or CS_NO_DIRECTION. */
int cs_play_game_get_refused(CsPlayGame *self);

/* Keeps only the first so many throws: 0 restarts. */
void cs_play_game_go_back(CsPlayGame *self, int throws);

/* Throws that were taken back can be made again, until a different one is. */
gboolean cs_play_game_can_undo(CsPlayGame *self);
gboolean cs_play_game_can_redo(CsPlayGame *self);
void cs_play_game_undo(CsPlayGame *self);
void cs_play_game_redo(CsPlayGame *self);

void cs_play_game_hint(CsPlayGame *self);

/* Showing it goes back as little as it takes to be on the way to the best solution known. */
void cs_play_game_set_shows_solution(CsPlayGame *self, gboolean shows_solution);
CsPlayGuide cs_play_game_get_guide(CsPlayGame *self);

gboolean cs_play_game_get_warns(CsPlayGame *self);

/* Whether the player has had a hint, the solution or a warning on this board today, or on an
 * earlier day for the throws that are still on it. That earns no star. */
gboolean cs_play_game_had_help(CsPlayGame *self);

/* About the position after so many of the throws. The solver is asked about the present position,
 * the start, and as many between them as cs_play_game_get_last_chance() needs. */
const CsAdvice *cs_play_game_get_advice(CsPlayGame *self, int throws);

/* The number of throws after which the goal could last be reached, or -1 if that is not known yet
 * or it never could. */
int cs_play_game_get_last_chance(CsPlayGame *self);
