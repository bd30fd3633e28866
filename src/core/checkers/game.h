/* The record of one game of checkers: what a file holds. */
#pragma once

#include "engine/checkers/opponent/player.h"
#include "engine/checkers/rules/result.h"

#include <glib.h>

/* Who plays one side. Zeroed, it is a person. */
typedef struct {
    bool computer;
    CsCheckersLevel level; /* of the computer */
} CsCheckersSeat;

typedef struct {
    CsCheckersVariant variant;
    CsCheckersSeat seats[2]; /* by CsCheckersSide; at least one is a person */
    guint32 seed;            /* of the computer's choices */
    bool no_copying;
    bool matched;  /* the computer's level was chosen to suit the player */
    bool retry;    /* it branched from a finished game */
    bool exercise; /* the computer's side stands still; such a game is never stored */
} CsCheckersSetup;

/* The first help that the player had. */
typedef enum {
    CS_CHECKERS_UNAIDED,
    CS_CHECKERS_AID_HINT,
    CS_CHECKERS_AID_TAKE_BACK,
    CS_CHECKERS_AID_FILE, /* it was opened, so anyone may have made its moves or know the replies */
    CS_CHECKERS_AIDS,
} CsCheckersAid;

/* A game's history is a list of turns: its moves, and then a resignation if there was one. Making
 * resignation a turn lets undo, redo and the move list treat it like any other. */
typedef struct {
    CsCheckersSetup setup;
    CsCheckersPosition start; /* the variant's own, unless it is an exercise */
    int move_count;
    CsCheckersMove moves[CS_CHECKERS_MAX_PLIES]; /* each is legal */
    bool resigned;
    CsCheckersSide resigner;
    CsCheckersAid aid; /* only the autosave and the history can say that there was none */
    int shown;         /* how many turns the board shows; the rest can be redone */
    char *unknown; /* what its file held that this version doesn't know, for the writer; or NULL */
} CsCheckersGame;

CsCheckersGame *cs_checkers_game_new(const CsCheckersSetup *setup);

/* The copy shares nothing with the original, so it may go to another thread. */
CsCheckersGame *cs_checkers_game_copy(const CsCheckersGame *game);

void cs_checkers_game_free(CsCheckersGame *game);

/* Whether the setup and the turns are the same, wherever the boards stand. */
bool cs_checkers_game_equal(const CsCheckersGame *a, const CsCheckersGame *b);

int cs_checkers_game_turn_count(const CsCheckersGame *game);

/* The position after this many turns. */
CsCheckersPosition cs_checkers_game_position(const CsCheckersGame *game, int turns);

/* Whether the game has ended after this many turns, by the rules or by resignation. */
bool cs_checkers_game_is_over_at(const CsCheckersGame *game, int turns);

/* Whether its last turn ends it. */
bool cs_checkers_game_is_finished(const CsCheckersGame *game);

/* How it ended, by the rules or by resignation. */
CsCheckersOutcome cs_checkers_game_outcome(const CsCheckersGame *game);

/* Whether it was played here from the start with no help, and so says how strong the player is. */
static inline bool cs_checkers_game_is_unaided(const CsCheckersGame *game)
{
    return game->aid == CS_CHECKERS_UNAIDED && !game->setup.retry;
}

/* Equal games have the same hash. */
guint cs_checkers_game_hash(const CsCheckersGame *game);

/* Forgets the turns after the one shown. */
void cs_checkers_game_cut(CsCheckersGame *game);

bool cs_checkers_setup_equal(const CsCheckersSetup *a, const CsCheckersSetup *b);
bool cs_checkers_setup_has_computer(const CsCheckersSetup *setup);

/* The computer's side, in a setup that has one. */
static inline CsCheckersSide cs_checkers_computer_side(const CsCheckersSetup *setup)
{
    return setup->seats[CS_CHECKERS_BLACK].computer ? CS_CHECKERS_BLACK : CS_CHECKERS_WHITE;
}

/* Of an outcome that is a win. */
static inline CsCheckersSide cs_checkers_winner(CsCheckersOutcome outcome)
{
    return outcome == CS_CHECKERS_BLACK_WINS ? CS_CHECKERS_BLACK : CS_CHECKERS_WHITE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsCheckersGame, cs_checkers_game_free)
