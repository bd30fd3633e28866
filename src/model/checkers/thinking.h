/* The computer's searches, each on a thread of its own. A cancelled one never delivers. */
#pragma once

#include "engine/checkers/player.h"

#include <gio/gio.h>

/* Chooses a move in a game that is not over. */
void cs_checkers_choose_async(const CsCheckersPosition *position, CsCheckersLevel level,
                              guint64 seed, GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data);

/* Returns FALSE if it was cancelled. */
gboolean cs_checkers_choose_finish(GAsyncResult *result, CsCheckersMove *move);

/* Compares a move that was played with the best one, searching up to this many nodes. */
void cs_checkers_judge_async(const CsCheckersPosition *position, CsCheckersMove played,
                             guint64 max_nodes, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);

/* Returns FALSE if it was cancelled. */
gboolean cs_checkers_judge_finish(GAsyncResult *result, CsCheckersVerdict *verdict);

/* How many searches, cancelled ones included, have yet to be finished. */
int cs_checkers_searches_running(void);
