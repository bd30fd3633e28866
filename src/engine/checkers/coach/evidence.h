/* A reason is a claim about two moves, with the evidence for it. The words for the user are the
 * caller's, since it can translate, and may say nothing that is not here. */
#pragma once

#include "engine/checkers/rules/path.h"

typedef enum {
    CS_CHECKERS_BETTER,
    CS_CHECKERS_WORSE,
} CsCheckersBranch;

/* A move, and play that may follow it. */
typedef struct {
    int count;
    CsCheckersMove moves[CS_CHECKERS_MAX_PLIES];
} CsCheckersLine;

/* Each comment names the evidence that the claim comes with. */
typedef enum {
    CS_CHECKERS_CLAIM_NONE,

    /* The better move: */
    CS_CHECKERS_CLAIM_FINISHES,      /* fills the target */
    CS_CHECKERS_CLAIM_STOPS_COPYING, /* ends a run of `figure` copies */
    CS_CHECKERS_CLAIM_LEAVES_HOME,   /* moves one of the `pieces`, due out by move `figure` */
    CS_CHECKERS_CLAIM_GAINS_MOST,    /* jumps, and no move gains more than its `figure` */
    CS_CHECKERS_CLAIM_GAINS_MORE,    /* jumps, and gains `figure` against `other_figure` */
    CS_CHECKERS_CLAIM_BUILDS_LADDER, /* makes the chain `path` possible, which gains `figure` */
    CS_CHECKERS_CLAIM_STOPS_LADDER,  /* prevents the rival's chain `path`, which gains `figure` */
    CS_CHECKERS_CLAIM_BLOCKS,        /* leaves a rival the way `path`, with `figure` steps back */
    CS_CHECKERS_CLAIM_SHUTS_IN,      /* leaves the rival in `pieces` no way at all */
    CS_CHECKERS_CLAIM_FACES, /* takes a forward step from the rival in `pieces`; `figure` remain */
    CS_CHECKERS_CLAIM_GOES_ROUND,  /* begins the way `path`, with `figure` steps back */
    CS_CHECKERS_CLAIM_FREES_STEPS, /* leaves `figure` forward steps, up from `other_figure` */
    CS_CHECKERS_CLAIM_BRINGS_UP,   /* moves a hindmost piece, `figure` behind the foremost */
    CS_CHECKERS_CLAIM_RUNS,        /* gains, in a race of `figure` steps against `other_figure` */
    CS_CHECKERS_CLAIM_LEADS_IN,    /* is the first of `figure` moves that fill the target */

    /* The worse move: */
    CS_CHECKERS_CLAIM_COPIES,        /* is the copy that loses */
    CS_CHECKERS_CLAIM_STAYS_HOME,    /* leads to `pieces` being at home after move `figure` */
    CS_CHECKERS_CLAIM_GOES_BACK,     /* takes the steps left from `other_figure` to `figure` */
    CS_CHECKERS_CLAIM_GAINS_NOTHING, /* the same, though it does not go backwards */
    CS_CHECKERS_CLAIM_OVERFILLS,     /* puts `figure` pieces in a `region` for `other_figure` */
    CS_CHECKERS_CLAIM_OPENS_LADDER,  /* gives the rival the chain `path`, which gains `figure` */
    CS_CHECKERS_CLAIM_BREAKS_LADDER, /* spoils its own chain `path`, which gains `figure` */
    CS_CHECKERS_CLAIM_STRANDS,       /* leaves the hindmost piece, in `pieces`, no jump forward */
    CS_CHECKERS_CLAIM_RELEASES, /* gives the blocked rival in `pieces` the straight way `path` */

    /* The last move of the `branch` is where the two lines part for good. Whoever makes it: */
    CS_CHECKERS_CLAIM_LATER_LADDER, /* takes the chain `path`, which gains `figure` */
    CS_CHECKERS_CLAIM_LATER_BLOCK,  /* begins the way `path`, with `figure` steps back */
    CS_CHECKERS_CLAIM_RUNS_OUT,     /* has no forward step for any of the `pieces` */

    /* Where the lines end, the better one is worth `figure` steps more. In a hint that may be 0, or
     * less. */
    CS_CHECKERS_CLAIM_LEADS,
} CsCheckersClaim;

typedef struct {
    CsCheckersClaim claim;
    CsCheckersPosition position;
    CsCheckersLine lines[2]; /* by CsCheckersBranch; the worse is empty if there is only one move */

    /* The evidence is on the board after this many moves of this line. */
    CsCheckersBranch branch;
    int moment;
    CsCheckersPath path;
    CsCheckersSquares pieces;
    CsCheckersSquares region; /* whole ranks and whole files */
    int figure;
    int other_figure;
} CsCheckersReason;
