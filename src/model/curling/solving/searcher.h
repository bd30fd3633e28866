/* Runs one search at a time off the main thread. A new search replaces the one before it, and
 * nothing that the old one found is delivered after that. */
#pragma once

#include "engine/curling/solving/solver.h"

#include <gio/gio.h>

/* Signal "found" (gconstpointer findings): the latest that the current search has published. */
#define CS_TYPE_SEARCHER (cs_searcher_get_type())
G_DECLARE_FINAL_TYPE(CsSearcher, cs_searcher, CS, SEARCHER, GObject)

/* What a search works with, on its own thread. */
typedef struct {
    CsSolver *solver;
    CsBoard board;
    int limit;
    CsStop stop;
    gpointer request; /* for a search that is not just about a board */
} CsSearch;

typedef void (*CsSearchFunc)(CsSearch *search);

/* Hands a copy of the findings to the main thread, as often as there is news. */
void cs_search_publish(CsSearch *search, gconstpointer findings, gsize size);

/* Where the user is looking just now, or CS_NOWHERE. */
CsPoint cs_search_get_focus(CsSearch *search);

/* A count of threads that leaves a core for the window. */
int cs_spare_threads(void);

CsSearcher *cs_searcher_new(int threads, int memory_mib);
void cs_searcher_start(CsSearcher *self, CsSearchFunc func, const CsBoard *board, int limit);
/* The search gets a copy of the request. */
void cs_searcher_request(CsSearcher *self, CsSearchFunc func, gconstpointer request, gsize size);
void cs_searcher_cancel(CsSearcher *self);

/* For the running search, and those that follow. */
void cs_searcher_set_focus(CsSearcher *self, CsPoint point);

/* Cancels and releases it: a running search would otherwise keep it alive. */
void cs_searcher_destroy(CsSearcher *self);
