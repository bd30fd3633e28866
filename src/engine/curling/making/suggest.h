/* The tools that propose changes to a designer's board. The same arguments give the same candidates
 * on every machine, after a bounded amount of work on the caller's thread. */
#pragma once

#include "engine/curling/making/candidate.h"

/* Returns CS_GENERATE_DONE if it ended with at least one candidate. Those that came before a stop
 * are good. */
CsGenerateStatus cs_suggest(CsSolver *solver, const CsBoard *board, const CsSuggestRequest *request,
                            CsCandidateSink sink, CsStop stop, CsGenerateProgress progress);
