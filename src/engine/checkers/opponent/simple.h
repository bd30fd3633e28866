/* The Simple level: a fixed rule, with no search and no chance. */
#pragma once

#include "engine/checkers/rules/moves.h"

CsCheckersMove cs_checkers_simple_move(const CsCheckersPosition *position);
