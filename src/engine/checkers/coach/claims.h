/* The checks behind the claims of evidence.h. Each returns a reason with its evidence filled in, or
 * one with no claim if the comparison does not bear it out. */
#pragma once

#include "engine/checkers/coach/comparison.h"

typedef CsCheckersReason CsCheckersCheck(const CsCheckersComparison *comparison);

#define CS_CHECKERS_NO_REASON ((CsCheckersReason){ .claim = CS_CHECKERS_CLAIM_NONE })

/* race.c, for every variant. */
CsCheckersCheck cs_checkers_check_finishes;
CsCheckersCheck cs_checkers_check_stops_copying;
CsCheckersCheck cs_checkers_check_copies;
CsCheckersCheck cs_checkers_check_leaves_home;
CsCheckersCheck cs_checkers_check_stays_home;
CsCheckersCheck cs_checkers_check_wastes;
CsCheckersCheck cs_checkers_check_brings_up;
CsCheckersCheck cs_checkers_check_leads_in;
CsCheckersCheck cs_checkers_check_leads;
CsCheckersCheck cs_checkers_check_margin;

/* ladders.c, with jumps. */
CsCheckersCheck cs_checkers_check_longest_chain;
CsCheckersCheck cs_checkers_check_gains_most;
CsCheckersCheck cs_checkers_check_builds_ladder;
CsCheckersCheck cs_checkers_check_rivals_ladder;
CsCheckersCheck cs_checkers_check_costliest_ladder;
CsCheckersCheck cs_checkers_check_strands;
CsCheckersCheck cs_checkers_check_later_ladder;

/* blocks.c, without. */
CsCheckersCheck cs_checkers_check_runs;
CsCheckersCheck cs_checkers_check_blocks;
CsCheckersCheck cs_checkers_check_releases;
CsCheckersCheck cs_checkers_check_faces;
CsCheckersCheck cs_checkers_check_goes_round;
CsCheckersCheck cs_checkers_check_frees_steps;
CsCheckersCheck cs_checkers_check_later_block;

/* How far a side's foremost piece is ahead of this one; 0 unless no piece is further back. */
int cs_checkers_lag(const CsCheckersPosition *position, CsCheckersSide side, int square);
