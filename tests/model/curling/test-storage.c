#include "model/autosave.h"
#include "model/curling/documents.h"
#include "model/curling/recovery.h"
#include "model/curling/storage.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#define COLLECTION                                                                                 \
    "{\"format\":\"cornerstone-curling\",\"version\":1,\"x\":[1],\"puzzles\":[{\"rows\":[\"S.."    \
    "G\"]}]}"

static GFile *put_file(const char *name, const char *text)
{
    GFile *file = cs_user_data_file(name);
    g_autoptr(GFile) folder = g_file_get_parent(file);

    g_assert_no_errno(g_mkdir_with_parents(g_file_peek_path(folder), 0700));
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
    return file;
}

static void assert_file(GFile *file, const char *expected)
{
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(g_file_peek_path(file), &text, NULL, NULL));
    g_assert_cmpstr(text, ==, expected);
}

static CsStorage *new_storage(void)
{
    g_autoptr(CsDocument) document = document_of("S..G");

    return cs_storage_new(document);
}

static CsStorage *open_file(GFile *file)
{
    CsStorage *storage = new_storage();
    g_autoptr(GAsyncResult) result = NULL;

    cs_load_async(NULL, file, NULL, cs_keep_result, &result);
    RUN_UNTIL(result != NULL);

    g_autoptr(CsLoadedFile) loaded = cs_load_finish(result, NULL);
    g_autoptr(CsReading) reading = cs_read_puzzles(loaded->bytes, NULL, NULL, NULL);

    cs_storage_adopt(storage, loaded, reading);
    RUN_UNTIL(cs_storage_is_settled(storage));
    return storage;
}

static void edit(CsStorage *storage, const char *rows)
{
    CsBoard board = cs_test_board(rows);

    cs_document_replace_board(cs_storage_get_document(storage), &board, 0);
}

static gboolean is_modified(CsStorage *storage)
{
    return cs_document_is_modified(cs_storage_get_document(storage));
}

enum {
    SAVED = -1,
};

/* SAVED, or the error's code. */
static int save(CsStorage *storage, GFile *file, gboolean force, const char *edit_meanwhile)
{
    g_autoptr(GAsyncResult) result = NULL;
    g_autoptr(GError) error = NULL;

    cs_storage_save_async(storage, file, force, NULL, cs_keep_result, &result);
    if (edit_meanwhile != NULL)
        edit(storage, edit_meanwhile);
    RUN_UNTIL(result != NULL && cs_storage_is_settled(storage));
    return cs_storage_save_finish(storage, result, &error) ? SAVED : error->code;
}

static GPtrArray *find_drafts_for(GObject *instance, guint expected)
{
    g_autoptr(GAsyncResult) result = NULL;

    cs_recovery_find_async(instance, cs_keep_result, &result);
    RUN_UNTIL(result != NULL);

    GPtrArray *found = cs_recovery_find_finish(result);

    g_assert_cmpuint(found->len, ==, expected);
    return found;
}

static GPtrArray *find_drafts(guint expected)
{
    g_autoptr(GObject) instance = g_object_new(G_TYPE_OBJECT, NULL);

    return find_drafts_for(instance, expected);
}

static CsStorage *restore_only_draft(void)
{
    g_autoptr(GPtrArray) found = find_drafts(1);
    const CsRecovered *recovered = found->pdata[0];
    CsStorage *storage = new_storage();

    g_assert_no_error(recovered->error);
    cs_storage_restore(storage, recovered->file, recovered->draft);
    RUN_UNTIL(cs_storage_is_settled(storage));
    return storage;
}

static void test_edit_during_save_stays_unsaved(void)
{
    g_autoptr(GFile) file = put_file("a.curling", COLLECTION);
    g_autoptr(CsStorage) storage = open_file(file);

    edit(storage, "S#.G");
    g_assert_cmpint(save(storage, file, FALSE, "S##G"), ==, SAVED);
    g_assert_true(is_modified(storage));
    g_assert_cmpint(save(storage, file, FALSE, NULL), ==, SAVED);
    g_assert_false(is_modified(storage));

    g_autoptr(CsStorage) again = open_file(file);

    assert_boards(cs_storage_get_document(again), "S##G");
}

static void test_judge_text_is_never_replaced(void)
{
    g_autoptr(GFile) file = put_file("a.txt", "2 1\n2 3\n0 0\n");
    g_autoptr(CsStorage) storage = open_file(file);
    g_autofree char *name = cs_storage_suggest_name(storage, ".curling");

    g_assert_null(cs_storage_get_target(storage));
    g_assert_cmpstr(name, ==, "a.curling");
    g_assert_cmpint(save(storage, file, TRUE, NULL), ==, G_IO_ERROR_EXISTS);
    assert_file(file, "2 1\n2 3\n0 0\n");
}

static void test_another_programs_change_is_noticed(void)
{
    g_autoptr(GFile) file = put_file("a.curling", COLLECTION);
    g_autoptr(CsStorage) storage = open_file(file);

    edit(storage, "S#.G");
    g_object_unref(put_file("a.curling", "theirs"));
    g_assert_cmpint(save(storage, file, FALSE, NULL), ==, G_IO_ERROR_WRONG_ETAG);
    assert_file(file, "theirs");
    g_assert_true(is_modified(storage));
    g_assert_cmpint(save(storage, file, TRUE, NULL), ==, SAVED);
}

static void note_failure(char **place, const char *message)
{
    *place = g_strdup(message);
}

static void test_failed_writes_lose_nothing(void)
{
    g_autoptr(GFile) file = put_file("a.curling", COLLECTION);
    g_autoptr(CsStorage) storage = open_file(file);
    g_autofree char *failure = NULL;
    struct rlimit usual;

    g_signal_connect_swapped(storage, "draft-failed", G_CALLBACK(note_failure), &failure);
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 16, usual.rlim_max }));

    g_autoptr(GAsyncResult) result = NULL;

    edit(storage, "S#.G");
    cs_storage_save_async(storage, file, FALSE, NULL, cs_keep_result, &result);
    RUN_UNTIL(result != NULL && failure != NULL);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));

    g_assert_false(cs_storage_save_finish(storage, result, NULL));
    g_assert_true(is_modified(storage));
    assert_file(file, COLLECTION);
    g_ptr_array_unref(find_drafts(1));
}

static void test_unsaved_work_comes_back(void)
{
    g_autoptr(GFile) file = put_file("a.curling", COLLECTION);
    g_autoptr(CsStorage) storage = open_file(file);

    edit(storage, "S#.G");
    RUN_UNTIL(cs_storage_is_settled(storage));

    g_autoptr(CsStorage) restored = restore_only_draft();
    g_autoptr(GBytes) before = content_of(cs_storage_get_document(storage));
    g_autoptr(GBytes) after = content_of(cs_storage_get_document(restored));

    g_assert_true(g_bytes_equal(before, after));
    g_assert_true(is_modified(restored));
    assert_file(file, COLLECTION);
    g_assert_cmpint(save(restored, cs_storage_get_target(restored), FALSE, NULL), ==, SAVED);
}

static void test_saved_document_comes_back_until_closed(void)
{
    g_autoptr(GFile) file = put_file("a.curling", COLLECTION);

    g_object_unref(open_file(file));

    g_autoptr(GPtrArray) found = find_drafts(1);
    const CsDraft *draft = ((CsRecovered *)found->pdata[0])->draft;
    g_autofree char *uri = g_file_get_uri(file);
    g_autoptr(CsStorage) storage = open_file(file);

    g_assert_false(draft->modified);
    g_assert_cmpstr(draft->uri, ==, uri);
    cs_storage_close(storage);
    RUN_UNTIL(cs_storage_is_settled(storage));
    g_ptr_array_unref(find_drafts(0));
}

static void test_live_drafts_are_left_alone(void)
{
    g_autoptr(GFile) file = put_file("a.curling", COLLECTION);
    GObject *running = g_object_new(G_TYPE_OBJECT, NULL);

    g_ptr_array_unref(find_drafts_for(running, 0));
    g_object_unref(open_file(file));
    g_ptr_array_unref(find_drafts(0));
    g_object_unref(running);
    g_ptr_array_unref(find_drafts(1));
}

static void test_unreadable_draft_is_reported_and_kept(void)
{
    g_autoptr(GFile) file = put_file("drafts/1.curling", "{\"format\": ");
    g_autoptr(GPtrArray) found = find_drafts(1);
    const CsRecovered *recovered = found->pdata[0];

    g_assert_nonnull(strstr(recovered->error->message, g_file_peek_path(file)));
    assert_file(file, "{\"format\": ");
}

static void test_version_1_draft_opens(void)
{
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "samples", "draft-1.curling", NULL), &text, NULL, NULL));
    g_object_unref(put_file("drafts/1.curling", text));

    g_autoptr(CsStorage) storage = restore_only_draft();
    CsDocument *document = cs_storage_get_document(storage);

    assert_boards(document, "S.#./..#G/##.. S.#");
    g_assert_cmpstr(cs_document_get_title(document), ==, "Tom & Jerry <b>");
    g_assert_cmpuint(cs_document_get_current(document), ==, 1);
    g_assert_cmpint(cs_document_get_puzzle(document, 0)->limit, ==, 12);
    g_assert_cmpstr(g_file_peek_path(cs_storage_get_target(storage)), ==,
                    "/puzzles/warm-ups.curling");
    g_assert_true(is_modified(storage));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/storage/edit-during-save-stays-unsaved", test_edit_during_save_stays_unsaved);
    g_test_add_func("/storage/judge-text-is-never-replaced", test_judge_text_is_never_replaced);
    g_test_add_func("/storage/another-programs-change-is-noticed",
                    test_another_programs_change_is_noticed);
    g_test_add_func("/storage/failed-writes-lose-nothing", test_failed_writes_lose_nothing);
    g_test_add_func("/storage/unsaved-work-comes-back", test_unsaved_work_comes_back);
    g_test_add_func("/storage/saved-document-comes-back-until-closed",
                    test_saved_document_comes_back_until_closed);
    g_test_add_func("/storage/live-drafts-are-left-alone", test_live_drafts_are_left_alone);
    g_test_add_func("/storage/unreadable-draft-is-reported-and-kept",
                    test_unreadable_draft_is_reported_and_kept);
    g_test_add_func("/storage/version-1-draft-opens", test_version_1_draft_opens);
    return g_test_run();
}
