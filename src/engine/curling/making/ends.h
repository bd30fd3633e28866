/* Good places for the start and the goal on a designer's blocks. */
#pragma once

#include "engine/curling/making/climb.h"

/* The part of cs_suggest() for those two kinds. */
CsGenerateStatus cs_place_ends(CsClimb *climb, const CsBoard *board,
                               const CsSuggestRequest *request, CsCandidateSink sink);
