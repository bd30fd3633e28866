/* The computer's strength that suits a player. Up after a win and down after a loss, it comes to
 * rest where half the games are won. */
#pragma once

#include "core/checkers/record.h"

#define CS_CHECKERS_FIRST_STRENGTH 2

typedef struct {
    int value;
    int streak; /* wins in a row that raised it, or if negative such losses */
} CsCheckersStrength;

/* Takes in a game against the computer. The player's score is 1, 0 or -1. */
void cs_checkers_strength_follow(CsCheckersStrength *strength, const CsCheckersRecord *record,
                                 int score);
