/* Why a move is illegal, in plain words. */
#pragma once

#include "model/checkers/play/hand.h"

/* Why the hand refused, or what it is in the middle of. NULL if neither. */
char *cs_checkers_explain_grip(const CsCheckersGrip *grip, const CsCheckersPosition *position);
