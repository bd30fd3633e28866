/* The top of the search: iterative deepening over the moves that a player is choosing among. */
#pragma once

#include "engine/checkers/search/choice.h"
#include "engine/checkers/search/search.h"

typedef struct {
    CsCheckersMove move; /* as the mover sees it */
    bool advances;       /* it gains ground, or no move does better */
    int bias;            /* added to the score when moves are compared: this is a level's style */
    int score;           /* exact for the first move; the others may have only an upper bound */
} CsCheckersOption;

typedef struct {
    CsCheckersNode node;
    int depth;   /* of the search that put the first option first */
    bool solved; /* that search saw every line that matters to the end of the game */
    int count;
    CsCheckersOption options[CS_CHECKERS_MAX_MOVES]; /* best first */
} CsCheckersRoot;

/* Lists the legal moves without bias, each scored by the evaluation: a search one ply deep that
 * can't be interrupted. */
void cs_checkers_root_init(CsCheckersRoot *root, const CsCheckersSearch *search,
                           const CsCheckersPosition *position);

/* Leaves only these legal moves, in the board's terms, and takes each to be a way forward. */
void cs_checkers_root_keep(CsCheckersRoot *root, const CsCheckersMoveList *moves);

/* Puts the options in order of score plus bias. Call it after setting the biases. */
void cs_checkers_root_sort(CsCheckersRoot *root);

/* Searches one ply deeper. Returns false if the root was solved already or the search was cut
 * short; the first option is then still the best known. */
bool cs_checkers_root_deepen(CsCheckersRoot *root, CsCheckersSearch *search);

/* The score of one option, searched to a depth. It means nothing if the search was aborted. */
int cs_checkers_root_score(const CsCheckersRoot *root, CsCheckersSearch *search, int index,
                           int depth);

/* The first option in the board's terms, with the play expected after it. */
CsCheckersChoice cs_checkers_root_choice(const CsCheckersRoot *root,
                                         const CsCheckersSearch *search);
