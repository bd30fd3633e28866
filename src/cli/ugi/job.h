/* A `go` or a `perft`, on a thread of its own so that commands are still read meanwhile. */
#pragma once

#include "cli/ugi/command.h"

typedef struct CsUgiJob CsUgiJob;

/* The job writes its own replies, and has the use of the player until it is finished. */
CsUgiJob *cs_ugi_job_start(const CsUgiCommand *command, CsCheckersPlayer *player);

/* Whether it would go on until it is stopped. */
gboolean cs_ugi_job_is_endless(CsUgiJob *job);

gboolean cs_ugi_job_is_perft(CsUgiJob *job);

void cs_ugi_job_stop(CsUgiJob *job);

/* Waits for its last reply, and frees it. */
void cs_ugi_job_finish(CsUgiJob *job);
