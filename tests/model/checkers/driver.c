#include "model/checkers/driver.h"

#include "engine/checkers/rules/notation.h"
#include "model/job.h"

#include <glib/gstdio.h>

/* GLib's own isolated folders leak, which the sanitized run would report. */
static char *scratch;

static void remove_tree(const char *path)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);

    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_assert_cmpint(g_remove(path), ==, 0);
}

static void remove_scratch(gpointer data)
{
    drain_searches();
    remove_tree(scratch);
    g_clear_pointer(&scratch, g_free);
}

GFile *file_named(const char *name)
{
    if (scratch == NULL) {
        scratch = g_dir_make_tmp("cornerstone-XXXXXX", NULL);
        g_assert_nonnull(scratch);
        g_test_queue_destroy(remove_scratch, NULL);
    }
    return g_file_new_build_filename(scratch, name, NULL);
}

CsCheckersHistory *new_history(void)
{
    g_autoptr(GFile) folder = file_named("history");

    return cs_checkers_history_new(folder);
}

CsCheckersViewState *sit_at(CsCheckersMatch *match)
{
    g_autoptr(CsCheckersHistory) history = new_history();

    return cs_checkers_view_state_new(match, history);
}

void assert_text(gpointer object, const char *property, const char *pattern)
{
    g_autofree char *text = NULL;

    g_object_get(object, property, &text, NULL);
    if (text == NULL || !g_pattern_match_simple(pattern, text))
        g_test_fail_printf("“%s” does not match “%s”", text, pattern);
}

int square_named(const char *name)
{
    return cs_checkers_square(name[0] - 'a', '8' - name[1]);
}

CsCheckersMove move_named(const char *name)
{
    return cs_checkers_move(square_named(name), square_named(name + 2));
}

CsCheckersMatch *match_on(CsCheckersGame *game)
{
    CsCheckersMatch *match = cs_checkers_match_new();

    cs_checkers_match_set_game(match, game);
    cs_checkers_game_free(game);
    return match;
}

CsCheckersMatch *match_against(CsCheckersGame *game, CsCheckersSide side, CsCheckersLevel level)
{
    game->setup.seats[side] = (CsCheckersSeat){ true, level };
    return match_on(game);
}

void await_turn(CsCheckersMatch *match)
{
    RUN_UNTIL(!cs_checkers_match_is_waiting(match));
}

static int jobs_running;

typedef struct {
    GAsyncReadyCallback callback;
    gpointer data;
} Caller;

static void on_job_over(GObject *owner, GAsyncResult *result, gpointer data)
{
    g_autofree Caller *caller = data;

    jobs_running--;
    if (caller->callback != NULL)
        caller->callback(owner, result, caller->data);
}

/* The linker sends every job through here. */
__typeof__(cs_job_run) __real_cs_job_run, __wrap_cs_job_run;

void __wrap_cs_job_run(gpointer owner, GTaskThreadFunc work, gpointer input,
                       GDestroyNotify free_input, CsJobKind kind, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data)
{
    jobs_running++;
    __real_cs_job_run(owner, work, input, free_input, kind, cancellable, on_job_over,
                      g_memdup2(&(Caller){ callback, data }, sizeof(Caller)));
}

void drain_searches(void)
{
    RUN_UNTIL(jobs_running == 0);
}

gboolean flag_of(gpointer object, const char *property)
{
    gboolean flag;

    g_object_get(object, property, &flag, NULL);
    return flag;
}

void assert_moves(CsCheckersMatch *match, const char *expected)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(match);
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < game->move_count; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "",
                               cs_checkers_move_text(game->moves[i]).text);
    g_assert_cmpstr(text->str, ==, expected);
}

static void increment(int *count)
{
    (*count)++;
}

void count_signal(gpointer object, const char *signal, int *count)
{
    g_signal_connect_swapped(object, signal, G_CALLBACK(increment), count);
}
