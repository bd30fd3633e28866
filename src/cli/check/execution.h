/* One run of a student's program, in bounded time and memory. */
#pragma once

#include "cli/check/keeper.h"

enum {
    CS_MAX_OUTPUT_MIB = 1,
};

typedef struct {
    CsEnding ending;
    gboolean has_read_input;
    gboolean flooded; /* stopped for the amount of its output */
    GString *output;
    GString *errors; /* the end of its standard error */
} CsExecution;

/* Times are in microseconds. Fails only if this machine can't run anything: a program that can't be
 * started is an ending like any other. The process must have no other thread. */
CsExecution *cs_execute(char **command, GBytes *input, gint64 time_limit, GError **error);

void cs_execution_free(CsExecution *execution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsExecution, cs_execution_free)
