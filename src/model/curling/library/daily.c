#include "config.h"

#include "model/curling/library/daily.h"

#include "engine/curling/making/graded.h"
#include "model/progress.h"

#include <glib/gi18n.h>

enum {
    SPARE_THROWS = 2,
};

static const struct {
    int width;
    int height;
    int throws;
    CsRange difficulty;
} week[] = {
    [G_DATE_MONDAY] = { 7, 5, 5, { 16, 25 } },    [G_DATE_TUESDAY] = { 7, 6, 6, { 24, 32 } },
    [G_DATE_WEDNESDAY] = { 7, 7, 7, { 32, 40 } }, [G_DATE_THURSDAY] = { 7, 7, 8, { 40, 49 } },
    [G_DATE_FRIDAY] = { 9, 7, 9, { 50, 57 } },    [G_DATE_SATURDAY] = { 9, 8, 10, { 56, 64 } },
    [G_DATE_SUNDAY] = { 9, 9, 11, { 62, 75 } },
};

static CsOrder order_for(const GDate *date)
{
    GDateWeekday day = g_date_get_weekday(date);
    guint32 number = g_date_get_julian(date);

    return (CsOrder){ .width = week[day].width,
                      .height = week[day].height,
                      .throws = { week[day].throws, week[day].throws },
                      .difficulty = week[day].difficulty,
                      .symmetry = number % 2 ? CS_SYMMETRY_MIRROR : CS_SYMMETRY_TURN,
                      .unique = true,
                      .seed = number };
}

static char *name_day(const GDate *date)
{
    g_autoptr(GDateTime) day = g_date_time_new_utc(g_date_get_year(date), g_date_get_month(date),
                                                   g_date_get_day(date), 0, 0, 0);

    /* Translators: a day, such as "Wed, Dec 30". The codes are those of g_date_time_format(). */
    /* xgettext:no-c-format */
    return g_date_time_format(day, _("%a, %b %-d"));
}

/* NULL if it was stopped. */
static CsPuzzle *make_puzzle(CsSolver *solver, const GDate *date, CsStop stop)
{
    CsCandidate made;

    if (!cs_generate_tidy(solver, order_for(date), &made, stop))
        return NULL;

    CsPuzzle *puzzle = cs_puzzle_new(&made.board);

    puzzle->title = name_day(date);
    puzzle->limit = MAX(CS_DEFAULT_LIMIT, made.path.length + SPARE_THROWS);
    return puzzle;
}

CsCollection *cs_daily_make(const GDate *date, GCancellable *cancellable, GError **error)
{
    g_autoptr(CsCollection) collection = cs_collection_new();
    CsSolver *solver = cs_solver_new(1, 0);
    GDate day = *date;

    collection->title = g_strdup(_("Puzzle of the Day"));
    for (int i = 0; i < CS_DAILY_DAYS; i++, g_date_subtract_days(&day, 1)) {
        CsPuzzle *puzzle = make_puzzle(solver, &day, cs_stop_on_cancel(cancellable));

        if (puzzle != NULL)
            g_ptr_array_add(collection->puzzles, puzzle);
    }
    cs_solver_free(solver);
    return g_cancellable_set_error_if_cancelled(cancellable, error) ? NULL
                                                                    : g_steal_pointer(&collection);
}
