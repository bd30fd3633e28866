/* How a caller ends long work early. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The engine asks about once a millisecond, from any of its threads. A callback serves for
 * cancelling and for deadlines alike, and keeps clocks out of the engine. Zeroed, it never stops.
 */
typedef struct {
    bool (*requested)(void *data);
    void *data;
} CsStop;

static inline bool cs_stop_requested(CsStop stop)
{
    return stop.requested != NULL && stop.requested(stop.data);
}
