/* What a player has to see to find a solution. */
#pragma once

#include "engine/curling/rules/bits.h"

typedef enum {
    /* `throw` breaks the block on `cell`, and `other_throw` is the first to need the gap. */
    CS_IDEA_CLEARING,
    /* `throw` starts from `cell`, as `other_throw` did, and goes where it couldn't then. */
    CS_IDEA_RETURN,
    /* `throw` leads away from the goal, to `cell`, although another would end nearer. */
    CS_IDEA_RETREAT,
    /* In place of `throw`, `direction` comes nearer the goal. That way begins at the block on
     * `cell`, and lasts `length` throws before it fails. */
    CS_IDEA_DECOY,
} CsIdeaKind;

enum {
    CS_IDEA_KIND_COUNT = 4,
    CS_MAX_DECOY_LENGTH = 8, /* a wrong way is followed no further */
    CS_MAX_IDEAS = CS_IDEA_KIND_COUNT * CS_MAX_THROWS,
};

/* Throws are counted from 0. */
typedef struct {
    CsIdeaKind kind;
    int throw;
    CsPoint cell;
    int other_throw;       /* of a clearing or a return */
    CsDirection direction; /* of a decoy, like the length */
    int length;
    int points; /* how hard it is to see */
} CsIdea;

/* In the order of their throws. A throw has at most one of each kind. */
typedef struct {
    int count;
    CsIdea items[CS_MAX_IDEAS];
    int points;   /* of the ideas and the choices together; 100 is one bit */
    CsCells seen; /* the blocks that were aimed at: without any other, all would be the same */
} CsIdeas;

/* The one or two that matter, the weightier first and each of another kind; or none. */
typedef struct {
    int count;
    CsIdea items[2];
} CsKeyIdeas;

/* A shortest solution, with the other throws that would do as well at each step. */
typedef struct {
    CsPath path;
    uint8_t right[CS_MAX_THROWS]; /* bits numbered by CsDirection */
} CsLine;

/* The first of the shortest solutions, which must be in dictionary order. */
CsLine cs_line_of_paths(const CsPath *paths, int count);

/* The line must solve the board. Needs no search. */
void cs_ideas_find(const CsBoard *board, const CsLine *line, CsIdeas *ideas);

int cs_ideas_count(const CsIdeas *ideas, CsIdeaKind kind);

CsKeyIdeas cs_ideas_pick_key(const CsIdeas *ideas);
