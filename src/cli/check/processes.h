/* What /proc says of the processes that descend from this one. */
#pragma once

#include <glib.h>

typedef struct {
    gint64 processor_time; /* in microseconds */
    gboolean is_working;   /* a thread runs, or waits for a processor or a disk */
    gboolean exceeds_memory;
} CsUsage;

CsUsage cs_descendants_measure(gint64 most_bytes);

/* Kills and reaps them all. This process must be a subreaper. */
void cs_descendants_end(void);
