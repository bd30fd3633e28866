/* Saved games, and the autosave, which is a game with one more member. */
#include "fuzz/fuzz.h"

#include "formats/checkers/autosave.h"
#include "formats/checkers/game-json.h"

static void check_game(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CsCheckersGame) game = cs_checkers_game_read(bytes, "fuzz", &error);

    if (game == NULL) {
        cs_fuzz_check_error(error);
        return;
    }

    g_autoptr(GBytes) written = cs_checkers_game_write(game, &error);
    g_assert_no_error(error);

    g_autoptr(CsCheckersGame) again = cs_checkers_game_read(written, "fuzz", &error);
    g_assert_no_error(error);
    g_assert_true(cs_checkers_game_equal(game, again));
    g_assert_cmpint(game->shown, ==, again->shown);
}

static void check_autosave(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CsCheckersAutosave) autosave = cs_checkers_autosave_read(bytes, "fuzz", &error);

    if (autosave == NULL) {
        cs_fuzz_check_error(error);
        return;
    }

    g_autoptr(GBytes) written = cs_checkers_autosave_write(autosave, &error);
    g_assert_no_error(error);

    g_autoptr(CsCheckersAutosave) again = cs_checkers_autosave_read(written, "fuzz", &error);
    g_assert_no_error(error);
    g_assert_true(cs_checkers_game_equal(autosave->game, again->game));
    g_assert_cmpstr(autosave->uri, ==, again->uri);
    g_assert_cmpstr(autosave->etag, ==, again->etag);
    g_assert_true(autosave->modified == again->modified);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);

    check_game(bytes);
    check_autosave(bytes);
    return 0;
}
