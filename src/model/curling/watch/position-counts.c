#include "model/curling/watch/position-counts.h"

#include "core/deadline.h"
#include "model/connect.h"
#include "model/curling/solving/searcher.h"

enum {
    SOLVER_MEMORY_MIB = 16,
    SOLVER_SECONDS = 5,
};

struct _CsPositionCounts {
    GObject parent_instance;
    CsSearcher *searcher;
    CsEffort efforts[CS_ENTRANT_COUNT];
};

static guint counted_signal;

G_DEFINE_FINAL_TYPE(CsPositionCounts, cs_position_counts, G_TYPE_OBJECT)

static void count_in_thread(CsSearch *search)
{
    CsEffort efforts[CS_ENTRANT_COUNT] = { 0 };

    for (int method = 0; method < CS_METHOD_COUNT; method++) {
        CsTextbookResult result = cs_textbook_search(&search->board, search->limit, method,
                                                     (CsObserver){ 0 }, search->stop);

        efforts[method] = (CsEffort){ result.positions, result.finished };
        cs_search_publish(search, efforts, sizeof efforts);
    }

    CsDeadline deadline = { g_get_monotonic_time() + SOLVER_SECONDS * G_TIME_SPAN_SECOND,
                            search->stop };
    CsSolveResult result = cs_solver_solve(search->solver, &search->board, search->limit,
                                           cs_stop_at(&deadline), (CsSolveProgress){ 0 });

    /* The solver may settle a board by looking at the start alone. */
    efforts[CS_ENTRANT_SOLVER] =
        (CsEffort){ MAX(result.nodes, 1), result.status != CS_SOLVE_STOPPED };
    cs_search_publish(search, efforts, sizeof efforts);
}

static void on_found(CsPositionCounts *self, const CsEffort *efforts)
{
    memcpy(self->efforts, efforts, sizeof self->efforts);
    g_signal_emit(self, counted_signal, 0);
}

CsPositionCounts *cs_position_counts_new(const CsBoard *board, int limit)
{
    CsPositionCounts *self = g_object_new(CS_TYPE_POSITION_COUNTS, NULL);

    cs_searcher_start(self->searcher, count_in_thread, board, limit);
    return self;
}

CsEffort cs_position_counts_get_effort(CsPositionCounts *self, int entrant)
{
    return self->efforts[entrant];
}

double cs_position_counts_get_share(CsPositionCounts *self, int entrant)
{
    guint64 most = 1;

    for (int i = 0; i < CS_ENTRANT_COUNT; i++)
        most = MAX(most, self->efforts[i].positions);
    return (double)self->efforts[entrant].positions / (double)most;
}

static void dispose(GObject *object)
{
    g_clear_pointer(&CS_POSITION_COUNTS(object)->searcher, cs_searcher_destroy);
    G_OBJECT_CLASS(cs_position_counts_parent_class)->dispose(object);
}

static void cs_position_counts_class_init(CsPositionCountsClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    counted_signal = cs_signal_new_plain(klass, "counted");
}

static void cs_position_counts_init(CsPositionCounts *self)
{
    self->searcher = cs_searcher_new(1, SOLVER_MEMORY_MIB);
    cs_connect(self->searcher, "found", on_found, self);
}
