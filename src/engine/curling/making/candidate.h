/* What the generator and the design tools hand back. */
#pragma once

#include "engine/curling/analysis/difficulty.h"
#include "engine/curling/analysis/grade.h"
#include "engine/curling/making/freedom.h"

typedef enum {
    CS_GENERATE_DONE,
    CS_GENERATE_IMPOSSIBLE, /* proven: no board meets the order, or the given one has no solution */
    CS_GENERATE_GAVE_UP,    /* nothing was found; another seed or more room may do */
    CS_GENERATE_STOPPED,
    CS_GENERATE_NEEDLESS, /* the board is unique or one throw long already */
    CS_GENERATE_NO_ROOM,  /* the freedom leaves nothing to change */
} CsGenerateStatus;

/* The tools of suggest.h. */
typedef enum {
    /* A few changed blocks, for a higher rating and no fewer throws. Unique stays unique. */
    CS_SUGGEST_HARDER,
    /* A few changed blocks, for a lower rating and no more throws. Unique stays unique. */
    CS_SUGGEST_EASIER,
    /* A few changed blocks, for the same answer by only one shortest solution. */
    CS_SUGGEST_UNIQUE,
    /* The same blocks with good places for the start and the goal. Only for this and the next may
     * the board be incomplete. An end that is outside the freedom stays where it is. */
    CS_SUGGEST_ENDS,
    /* Good places, on the same blocks and a few more. */
    CS_SUGGEST_ENDS_AND_BLOCKS,
} CsSuggestKind;

enum {
    CS_MAX_SUGGESTIONS = 24,
};

typedef struct {
    CsSuggestKind kind;
    CsFreedom freedom;
    int wanted; /* from 1 to CS_MAX_SUGGESTIONS */
    uint64_t seed;
    /* Harder and easier take a small step, unless they are given a grade on that side of the
     * board's own. If it is out of reach, they offer what comes nearest. */
    bool has_grade;
    CsGrade grade;
} CsSuggestRequest;

/* A board with its true figures. Its answer may be past the puzzle's limit. */
typedef struct {
    CsBoard board;
    CsPath path; /* its length is the answer */
    int solutions;
    int difficulty;
    int ideas[CS_IDEA_KIND_COUNT]; /* how many of each kind */
    CsKeyIdeas key_ideas;
} CsCandidate;

/* Called on the caller's thread with a fraction that rises from 0 to 1. It may be zeroed. */
typedef struct {
    void (*report)(double fraction, void *data);
    void *data;
} CsGenerateProgress;

/* Called on the caller's thread with each candidate, as soon as it is found. No two are alike. */
typedef struct {
    void (*take)(const CsCandidate *candidate, void *data);
    void *data;
} CsCandidateSink;

/* Works out the figures of a board whose answer is known. Returns false if it was stopped. */
bool cs_candidate_init(CsCandidate *candidate, CsSolver *solver, const CsBoard *board, int throws,
                       CsStop stop);
