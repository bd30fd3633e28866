/* Whole games for tests, made by seeded play. */
#pragma once

#include "core/checkers/game.h"
#include "engine/checkers/rules/result.h"
#include "engine/random.h"

CsCheckersMove cs_test_random_move(const CsCheckersPosition *position, CsRandom *random);

/* A game between two people, from moves that are parted by spaces. */
CsCheckersGame *cs_test_game(CsCheckersVariant variant, const char *moves);

/* A game between two people that ends as asked. */
CsCheckersGame *cs_test_finished_game(CsCheckersVariant variant, CsCheckersOutcome outcome,
                                      CsCheckersRule rule);

/* A classic game between two people that stops where Black has no move. */
CsCheckersGame *cs_test_blocked_game(void);
