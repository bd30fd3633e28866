/* A slow, plain curling solver to check the engine against. It shares none of the engine's rules or
 * search, only its board type. */
#pragma once

#include "engine/curling/rules/throw.h"

typedef struct {
    int throws; /* -1 if there is no solution within the limit */
    int solutions;
    CsPath first; /* of the shortest solutions, in dictionary order */
} CsOracleAnswer;

CsOracleAnswer cs_oracle_solve(const CsBoard *board, int limit);
