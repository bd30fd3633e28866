/* Runs a program that has failed again and again, for a bounded time. That time is counted as the
 * time limit is, so a busy machine gives the same report, only later. */
#pragma once

#include "cli/check/judge.h"

/* Times are in microseconds. */
typedef struct {
    char **command;
    CsSolver *solver;
    gint64 time_limit;
    gint64 start_up;  /* what the program takes with no boards */
    gint64 allowance; /* for each run */
    gint64 budget;    /* for all of them; no run starts once it is spent */
} CsRunner;

/* Sets the allowance, after the run on the whole suite. Returns the verdict on an input with no
 * boards, or NULL as below. */
CsVerdict *cs_runner_calibrate(CsRunner *self, const CsVerdict *whole);

/* Each stage of an inquiry has a budget of its own. */
void cs_runner_renew(CsRunner *self);
CsStop cs_runner_stop(CsRunner *self);

/* NULL if the budget is spent, or the machine can run nothing more. */
CsVerdict *cs_runner_run(CsRunner *self, const CsSuite *run);
CsVerdict *cs_runner_run_alone(CsRunner *self, const CsBoard *board);

/* For a program that doesn't get through the boards in one run, and so may have lost the answers
 * that it had buffered. Runs them a few at a time, the smallest first, and alone where that fails.
 * Adds every verdict to the array. Returns how many boards were right, or -1 if not all were run.
 */
int cs_runner_run_in_parts(CsRunner *self, const CsSuite *run, GPtrArray *verdicts);
