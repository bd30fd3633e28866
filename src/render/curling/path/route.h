/* A path as the throws that it makes, and how they lie to one another on the board. */
#pragma once

#include "engine/curling/rules/throw.h"

typedef struct {
    int width; /* of the board */
    int height;
    int count;
    CsThrow throws[CS_MAX_THROWS];
} CsRoute;

/* Throws that follow one another. */
typedef struct {
    int first;
    int count;
} CsLeg;

/* Replays the path from the board's start. It ends before a throw that is not allowed. */
void cs_route_init(CsRoute *route, const CsBoard *board, const CsPath *path);

bool cs_route_equal(const CsRoute *a, const CsRoute *b);

bool cs_throw_is_horizontal(const CsThrow *move);

/* How many steps, sideways or diagonal, lie between two throws: 0 if they share a cell. */
int cs_throws_apart(const CsThrow *a, const CsThrow *b);
