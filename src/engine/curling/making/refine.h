/* Harder, easier and unique: boards that differ from the designer's in a few blocks. */
#pragma once

#include "engine/curling/making/climb.h"

/* The part of cs_suggest() for those three kinds. The climb is set up for the original. */
CsGenerateStatus cs_refine(CsClimb *climb, const CsCandidate *original,
                           const CsSuggestRequest *request, CsCandidateSink sink);
