/* Giving up a game, which can cost the player a strength and so is asked about first. */
#pragma once

#include "model/checkers/history/history.h"
#include "model/checkers/play/match.h"
#include "model/prompter.h"

/* Shows the last move, says what resigning will do, and does it if the player agrees. */
void cs_checkers_ask_to_resign(CsCheckersMatch *match, CsCheckersHistory *history,
                               CsPrompter *prompter);
