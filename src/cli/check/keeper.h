/* A process that stands between the checker and a student's program, and outlives both if need be,
 * so that nothing that the program starts is left running. */
#pragma once

#include <glib.h>
#include <sys/types.h>

enum {
    CS_KEEPER_MEMORY_MIB = 1024,
};

typedef struct {
    int start_error; /* an errno if the program could not be started */
    int wait_status;
    gboolean used_too_much_memory;
    gboolean timed_out;
    gint64 duration; /* in microseconds, less the time for which a busy machine kept it waiting */
} CsEnding;

/* Runs in a new child of `checker` in which every signal is blocked. It starts the program on the
 * three streams, and ends it at the time limit, on SIGTERM or when the checker dies. Once all its
 * descendants are gone it writes a CsEnding to `report`. */
G_NORETURN void cs_keeper_run(pid_t checker, char **command, const int streams[3], int report,
                              gint64 time_limit);
