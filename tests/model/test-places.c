/* Whose work a collection is, and where it opens. */
#include "model/desk.h"

#include "model/saving.h"

#include <utime.h>

#define PACK                                                                                       \
    "{\"format\":\"cornerstone-curling\",\"version\":1,\"puzzles\":[{\"rows\":[\"S.G\"]},"         \
    "{\"rows\":[\"S..G\"]},{\"rows\":[\"S...G\"]}]}"

static void assert_place(Window *window, CsMode mode, guint position)
{
    g_assert_cmpint(cs_curling_session_is_playing(window->session), ==, mode == CS_MODE_PLAY);
    g_assert_cmpuint(cs_document_get_current(window->document), ==, position);
}

/* Each visit is a run of its own. It finds one place, and leaves in another. */
static void visit(GFile *file, CsMode found_mode, guint found, CsMode left_mode, guint left)
{
    g_autoptr(Desk) desk = desk_start();
    Window *window = desk_open(desk, file);

    assert_place(window, found_mode, found);
    cs_curling_session_set_mode(window->session, left_mode);
    cs_document_set_current(window->document, left);
    g_assert_true(desk_close(desk, window));
}

static void save_change(Window *window, const char *rows)
{
    edit(window, rows);
    cs_saving_save(window->stored);
    RUN_UNTIL(!cs_stored_is_modified(window->stored));
}

static void make_own(GFile *file)
{
    g_autoptr(Desk) desk = desk_start();
    Window *window = desk_open(desk, file);

    cs_curling_session_set_mode(window->session, CS_MODE_EDIT);
    save_change(window, "S#G");
    g_assert_true(desk_close(desk, window));
}

static void check_playing(CsCurlingSession *session)
{
    g_assert_true(cs_curling_session_is_playing(session));
}

static void test_a_strangers_pack_is_never_in_edit(void)
{
    g_autoptr(GFile) file = put_file("a.curling", PACK);
    g_autoptr(Desk) desk = desk_start();
    Window *window = desk->windows;

    g_signal_connect_swapped(window->document, "items-changed", G_CALLBACK(check_playing),
                             window->session);
    g_signal_connect_swapped(window->document, "notify::puzzle", G_CALLBACK(check_playing),
                             window->session);
    assert_place(desk_open(desk, file), CS_MODE_PLAY, 0);
}

static void test_looking_does_not_make_it_ones_own(void)
{
    g_autoptr(GFile) file = put_file("a.curling", PACK);

    visit(file, CS_MODE_PLAY, 0, CS_MODE_EDIT, 2);
    visit(file, CS_MODE_PLAY, 2, CS_MODE_PLAY, 2);
}

static void test_own_work_opens_where_it_was_left(void)
{
    g_autoptr(GFile) file = put_file("a.curling", PACK);
    g_autoptr(GFile) moved = put_file("elsewhere/b.curling", NULL);

    make_own(file);
    visit(file, CS_MODE_EDIT, 0, CS_MODE_PLAY, 1);
    g_assert_true(g_file_move(file, moved, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
    visit(moved, CS_MODE_PLAY, 1, CS_MODE_EDIT, 2);
    visit(moved, CS_MODE_EDIT, 2, CS_MODE_EDIT, 2);

    g_object_unref(put_file("elsewhere/b.curling", PACK " "));
    visit(moved, CS_MODE_PLAY, 0, CS_MODE_PLAY, 0);
}

static void test_saving_a_variant_leaves_the_original_ones_own(void)
{
    g_autoptr(GFile) file = put_file("a.curling", PACK);
    g_autoptr(GFile) variant = put_file("b.curling", NULL);
    g_autoptr(GFile) places = cs_user_data_file("places");
    Desk *desk = desk_start();
    Window *window = desk_open(desk, file);
    int count = 0;

    save_change(window, "S#G");
    save_change(window, "S##G");
    cs_scripted_user_will(window->user, g_file_peek_path(variant), NULL);
    cs_saving_save_as(window->stored);
    RUN_UNTIL(cs_stored_has_file(window->stored, variant));
    save_change(window, "S###G");
    save_change(window, "S####G");
    g_assert_true(desk_close(desk, window));
    desk_end(desk);

    g_autoptr(GDir) listing = g_dir_open(g_file_peek_path(places), 0, NULL);

    while (g_dir_read_name(listing) != NULL)
        count++;
    /* Those of the two files, and of the pack as it was opened. */
    g_assert_cmpint(count, ==, 3);
    visit(file, CS_MODE_EDIT, 0, CS_MODE_EDIT, 0);
}

static void test_recent_files_of_the_first_release_are_ones_own(void)
{
    g_autoptr(GFile) file = put_file("a.curling", PACK);
    g_autofree char *uri = g_file_get_uri(file);
    g_autoptr(Desk) desk = desk_start_after((const char *[]){ "file:///gone", uri, NULL });

    assert_place(desk_open(desk, file), CS_MODE_EDIT, 0);
}

static void test_judge_text_opens_in_edit(void)
{
    g_autoptr(GFile) file = put_file("a.txt", "2 1\n2 3\n0 0\n");

    visit(file, CS_MODE_EDIT, 0, CS_MODE_PLAY, 0);
}

static void test_own_work_can_be_picked_to_play(void)
{
    g_autoptr(GFile) file = put_file("a.curling", PACK);

    make_own(file);

    g_autoptr(Desk) desk = desk_start();
    Window *window = desk->windows;

    cs_workspace_play(desk->workspace, window->session, file, 2);
    RUN_UNTIL(cs_stored_has_file(window->stored, file));
    assert_place(window, CS_MODE_PLAY, 2);
    cs_curling_session_set_mode(window->session, CS_MODE_EDIT);
    edit(window, "G.S");
    cs_workspace_play(desk->workspace, window->session, file, 0);
    assert_place(window, CS_MODE_PLAY, 0);
    g_assert_true(cs_stored_is_modified(window->stored));
}

static void test_a_damaged_place_counts_for_nothing(void)
{
    g_autoptr(GFile) file = put_file("a.curling", PACK);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, PACK, -1);
    g_autofree char *name = g_strconcat("places/", digest, NULL);

    g_object_unref(put_file(name, "\xff own=true"));
    visit(file, CS_MODE_PLAY, 0, CS_MODE_PLAY, 0);
    g_object_unref(put_file(name, "[Place]\nown=true\nposition=-7\nplaying=perhaps"));
    visit(file, CS_MODE_EDIT, 0, CS_MODE_EDIT, 0);
}

static void test_places_long_unused_are_forgotten(void)
{
    g_autoptr(GFile) file = put_file("a.curling", PACK);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, PACK, -1);
    g_autoptr(GFile) used = cs_place_file(digest);
    g_autoptr(GFile) oldest = cs_place_file("1");
    g_autoptr(GFile) next = cs_place_file("2");

    visit(file, CS_MODE_PLAY, 0, CS_MODE_PLAY, 2);
    g_assert_no_errno(utime(g_file_peek_path(used), &(struct utimbuf){ 0 }));
    visit(file, CS_MODE_PLAY, 2, CS_MODE_PLAY, 2);
    for (int i = 1; i <= CS_MAX_PLACES; i++) {
        g_autofree char *name = g_strdup_printf("places/%d", i);
        g_autoptr(GFile) place = put_file(name, "");

        g_assert_no_errno(utime(g_file_peek_path(place), &(struct utimbuf){ i, i }));
    }
    visit(file, CS_MODE_PLAY, 2, CS_MODE_PLAY, 2);
    g_assert_false(g_file_query_exists(oldest, NULL));
    g_assert_true(g_file_query_exists(next, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/places/a-strangers-pack-is-never-in-edit",
                    test_a_strangers_pack_is_never_in_edit);
    g_test_add_func("/places/looking-does-not-make-it-ones-own",
                    test_looking_does_not_make_it_ones_own);
    g_test_add_func("/places/own-work-opens-where-it-was-left",
                    test_own_work_opens_where_it_was_left);
    g_test_add_func("/places/saving-a-variant-leaves-the-original-ones-own",
                    test_saving_a_variant_leaves_the_original_ones_own);
    g_test_add_func("/places/recent-files-of-the-first-release-are-ones-own",
                    test_recent_files_of_the_first_release_are_ones_own);
    g_test_add_func("/places/judge-text-opens-in-edit", test_judge_text_opens_in_edit);
    g_test_add_func("/places/own-work-can-be-picked-to-play", test_own_work_can_be_picked_to_play);
    g_test_add_func("/places/a-damaged-place-counts-for-nothing",
                    test_a_damaged_place_counts_for_nothing);
    g_test_add_func("/places/places-long-unused-are-forgotten",
                    test_places_long_unused_are_forgotten);
    return g_test_run();
}
