/* Fills a folder with finished games, and prints the milliseconds that the history takes to open:
 * with no cache, with one, and on the main thread alone. */
#include "bench/drivers/checkers-games.h"
#include "formats/checkers/record-json.h"
#include "model/checkers/history/history.h"

#include <string.h>

enum {
    DISTINCT_GAMES = 20, /* the rest differ from these in their seeds */
};

static void write_games(const char *folder, int count)
{
    const CsCheckersSetup setup = { .seats[CS_CHECKERS_WHITE] = { true, 3 }, .matched = true };
    const Contestant player = contestant_from_text("3");
    g_autoptr(CsCheckersGame) game = cs_checkers_game_new(&setup);
    Game played;

    for (int serial = 0; serial < count; serial++) {
        if (serial % MAX(count / DISTINCT_GAMES, 1) == 0) {
            game_play(&played, game->start, &player, &player, 0, (uint64_t)serial);
            memcpy(game->moves, played.moves, sizeof game->moves);
            game->shown = game->move_count = played.count;
        }
        game->setup.seed = (guint32)serial;

        g_autoptr(GBytes) bytes =
            cs_checkers_record_write(&(CsCheckersRecord){ .game = game, .counts = true }, NULL);
        g_autofree char *path = g_strdup_printf("%s/%08d-00000000.checkers", folder, serial + 1);

        g_assert_true(g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                               (gssize)g_bytes_get_size(bytes),
                                               G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    }
}

static int thread_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int)(now.tv_sec * 1000 + now.tv_nsec / 1000000);
}

/* Until the totals are known. */
static int time_opening(const char *path, int count)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_autoptr(CsCheckersHistory) history = cs_checkers_history_new(folder);

    for (gboolean ready = FALSE; !ready; g_object_get(history, "ready", &ready, NULL))
        g_main_context_iteration(NULL, TRUE);

    CsCheckersTotals totals = cs_checkers_history_get_totals(history, 0, NULL);
    g_assert_cmpint(totals.wins + totals.losses + totals.draws, ==, count);
    return (int)((g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND);
}

int main(int argc, char **argv)
{
    guint64 count = 0;

    if (argc != 3 || !g_ascii_string_to_unsigned(argv[2], 10, 1, G_MAXINT, &count, NULL)) {
        g_printerr("usage: checkers-history EMPTY-FOLDER GAMES\n");
        return EXIT_FAILURE;
    }
    write_games(argv[1], (int)count);

    int parsed = time_opening(argv[1], (int)count);
    int before = thread_ms();
    int cached = time_opening(argv[1], (int)count);

    g_print("parsed %d cached %d main %d\n", parsed, cached, thread_ms() - before);
    return EXIT_SUCCESS;
}
