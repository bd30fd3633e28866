/* A player's record in one variant, and the strength that suits them there. */
#pragma once

#include "model/checkers/history/strength.h"

typedef struct {
    int wins;
    int losses;
    int draws;
    CsCheckersStrength strength;
} CsCheckersTotals;

#define CS_CHECKERS_NEWCOMER ((CsCheckersTotals){ .strength.value = CS_CHECKERS_FIRST_STRENGTH })

/* Takes in the next game. Returns false if it is not one that counts. */
bool cs_checkers_totals_add(CsCheckersTotals *totals, const CsCheckersRecord *record);
