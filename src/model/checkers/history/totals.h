/* A player's record in one variant, and the strength that suits them there. */
#pragma once

#include "core/checkers/record.h"

#define CS_CHECKERS_FIRST_STRENGTH 2

typedef struct {
    int wins;
    int losses;
    int draws;
    int strength;
    int streak; /* wins in a row that raised the strength, or if negative such losses */
} CsCheckersTotals;

#define CS_CHECKERS_NEWCOMER ((CsCheckersTotals){ .strength = CS_CHECKERS_FIRST_STRENGTH })

/* Takes in the next game. Returns false if it is not one that counts. */
bool cs_checkers_totals_add(CsCheckersTotals *totals, const CsCheckersRecord *record);
