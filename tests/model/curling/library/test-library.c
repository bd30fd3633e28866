#include "core/day.h"
#include "model/curling/library/daily.h"
#include "model/curling/library/library.h"
#include "model/curling/library/shelf.h"
#include "model/curling/solving/rater.h"
#include "support/curling-oracle.h"
#include "support/main-loop.h"

#include <glib/gstdio.h>

#define COLLECTION(members) "{\"format\": \"cornerstone-curling\", \"version\": 1, " members "}"

static char *folder;

static CsCollection *make_days(GDateDay day, GDateMonth month, GDateYear year)
{
    GDate date = { 0 };

    g_date_set_dmy(&date, day, month, year);
    return cs_daily_make(&date, NULL, NULL);
}

static CsPuzzle *puzzle_at(const CsCollection *collection, guint index)
{
    return collection->puzzles->pdata[index];
}

static void test_the_date_decides(void)
{
    g_autoptr(CsCollection) sunday = make_days(3, G_DATE_JANUARY, 2027);
    g_autoptr(CsCollection) saturday = make_days(2, G_DATE_JANUARY, 2027);

    g_assert_cmpstr(puzzle_at(sunday, 0)->title, ==, "Sun, Jan 3");
    g_assert_cmpstr(puzzle_at(sunday, 3)->title, ==, "Thu, Dec 31");
    for (guint i = 0; i + 1 < CS_DAILY_DAYS; i++) {
        const CsPuzzle *puzzle = puzzle_at(sunday, i);
        CsOracleAnswer answer = cs_oracle_solve(&puzzle->board, puzzle->limit);

        g_assert_cmpint(answer.throws, ==, 11 - (int)i);
        g_assert_cmpint(answer.solutions, ==, 1);
        g_assert_true(
            cs_board_equal(&puzzle_at(saturday, i)->board, &puzzle_at(sunday, i + 1)->board));
    }
}

static void test_a_day_that_never_was(void)
{
    g_autoptr(GFile) too_early = cs_library_get_daily_file(cs_day_read("0001-01-02"));
    g_autoptr(GFile) days = g_file_get_parent(too_early);
    g_autoptr(GFile) no_date = g_file_get_child(days, "day-2027-02-30.curling");

    g_assert_null(cs_library_load(too_early, NULL, NULL, NULL));
    g_assert_null(cs_library_load(no_date, NULL, NULL, NULL));
}

static void take(CsShelf *shelf, gpointer data)
{
    g_queue_push_tail(data, shelf);
}

static char *write_file(const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);

    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return g_filename_to_uri(path, NULL, NULL);
}

static char *write_long_collection(void)
{
    g_autoptr(GString) puzzles = g_string_new("{\"rows\": [\"SG\"]}");

    for (int i = 0; i < CS_SHELF_ROOM; i++)
        g_string_append(puzzles, ", {\"rows\": [\"S#G\"]}");

    g_autofree char *text = g_strdup_printf(COLLECTION("\"puzzles\": [%s]"), puzzles->str);

    return write_file("long.curling", text);
}

static void remove_folder(const char *const *uris)
{
    for (; *uris != NULL; uris++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uris);

        g_file_delete(file, NULL, NULL);
    }
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    g_clear_pointer(&folder, g_free);
}

static GList *want_shelves(const char *const *uris)
{
    g_autoptr(GFile) daily = cs_library_get_daily_file(cs_day_read("2027-01-01"));
    GList *shelves = g_list_append(NULL, cs_shelf_new(CS_SHELF_DAILY, daily));

    for (; *uris != NULL; uris++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uris);

        shelves = g_list_append(shelves, cs_shelf_new(CS_SHELF_OWN, file));
    }
    return shelves;
}

static void test_own_collections_get_shelves(void)
{
    folder = g_dir_make_tmp(NULL, NULL);

    g_autofree char *pack = write_file(
        "pack.curling",
        COLLECTION(
            "\"title\": \"Pack\", \"puzzles\": [{\"rows\": [\"S.\"]}, {\"rows\": [\"G#S.#\"]}]"));
    g_autofree char *drafts =
        write_file("drafts.curling", COLLECTION("\"puzzles\": [{\"rows\": [\"S.\"]}]"));
    g_autofree char *tests = write_file("tests.txt", "2 1\n2 3\n0 0\n");
    g_autofree char *damaged = write_file("damaged.curling", "{");
    g_autofree char *gone = g_strconcat(pack, ".gone", NULL);
    g_autofree char *lengthy = write_long_collection();
    const char *uris[] = { gone, pack, drafts, tests, damaged, lengthy, NULL };
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GCancellable) abandoned = g_cancellable_new();
    GQueue shelves = G_QUEUE_INIT;

    cs_shelves_read(want_shelves(uris), abandoned, take, &shelves);
    g_cancellable_cancel(abandoned);
    cs_shelves_read(want_shelves(uris), cancellable, take, &shelves);
    RUN_UNTIL(shelves.length > 0 && g_queue_peek_tail(&shelves) == NULL);
    g_assert_cmpuint(shelves.length, ==, 4);

    g_autoptr(CsShelf) daily = g_queue_pop_head(&shelves);
    g_autoptr(CsShelf) first = g_queue_pop_head(&shelves);
    g_autoptr(CsShelf) second = g_queue_pop_head(&shelves);

    g_queue_clear(&shelves);
    g_assert_true(daily->kind == CS_SHELF_DAILY && cs_library_has_file(daily->file));
    g_assert_cmpstr(daily->items[0].puzzle->title, ==, "Fri, Jan 1");
    g_assert_cmpstr(first->title, ==, "Pack");
    g_assert_cmpuint(first->count, ==, 1);
    g_assert_cmpuint(first->items[0].position, ==, 1);
    g_assert_cmpstr(second->title, ==, "long.curling");
    g_assert_cmpuint(second->count, ==, CS_SHELF_ROOM);
    g_assert_cmpuint(second->playable, ==, CS_SHELF_ROOM + 1);
    g_assert_cmpint(second->items[1].difficulty, ==, CS_NOT_RATED);
    remove_folder(uris);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/library/the-date-decides", test_the_date_decides);
    g_test_add_func("/library/a-day-that-never-was", test_a_day_that_never_was);
    g_test_add_func("/library/own-collections-get-shelves", test_own_collections_get_shelves);
    return g_test_run();
}
