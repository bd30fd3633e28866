/* Loading and saving, against real faults. Each test runs in an empty folder of its own, and most
 * run twice: on a path and on a location that has none. tests/cli has the full disk. */
#include "formats/error.h"
#include "formats/faults.h"
#include "formats/file.h"
#include "formats/pathless-file.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

enum {
    NOBODY = 65534,
    KILLS = 100,
};

typedef struct {
    GFile *(*locate)(const char *path);
    char *folder;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer is_pathless)
{
    fixture->locate = is_pathless != NULL ? cs_pathless_file_new : g_file_new_for_path;
    fixture->folder = g_dir_make_tmp("cornerstone-test-XXXXXX", NULL);
    g_assert_no_errno(g_chdir(fixture->folder));
    g_assert_true(g_file_set_contents("file", "old", -1, NULL));
}

/* Returns how many there were. */
static int remove_files(const char *prefix)
{
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    int count = 0;

    for (const char *name; (name = g_dir_read_name(folder)) != NULL;) {
        if (g_str_has_prefix(name, prefix))
            count += g_remove(name) == 0;
    }
    return count;
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_assert_cmpint(remove_files(".cornerstone-"), ==, 0);
    remove_files("");
    g_assert_no_errno(g_chdir("/"));
    g_assert_no_errno(g_rmdir(fixture->folder));
    g_free(fixture->folder);
}

static void assert_content(const char *path, const char *expected)
{
    g_autofree char *content = NULL;

    g_assert_true(g_file_get_contents(path, &content, NULL, NULL));
    g_assert_cmpstr(content, ==, expected);
}

static GError *save(const Fixture *fixture, const char *path, const char *text, const char *etag)
{
    g_autoptr(GFile) file = fixture->locate(path);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    GError *error = NULL;
    gboolean saved = cs_file_save(file, bytes, etag, NULL, NULL, &error);

    g_assert_cmpint(saved, ==, error == NULL);
    return error;
}

static void assert_saves(const Fixture *fixture, const char *path, const char *text)
{
    g_autoptr(GError) error = save(fixture, path, text, NULL);

    g_assert_no_error(error);
    assert_content(path, text);
}

static void assert_refused(const Fixture *fixture, const char *path, const char *etag, int code)
{
    g_autoptr(GError) error = save(fixture, path, "new content", etag);
    g_autofree char *name = g_path_get_basename(path);

    g_assert_error(error, G_IO_ERROR, code);
    g_assert_nonnull(strstr(error->message, name));
}

static GStatBuf status_of(const char *path)
{
    GStatBuf status;

    g_assert_no_errno(g_lstat(path, &status));
    return status;
}

static void test_etags(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = fixture->locate("file");
    g_autoptr(GBytes) mine = g_bytes_new_static("one", 3);
    g_autofree char *loaded = NULL;
    g_autofree char *saved = NULL;
    g_autoptr(GBytes) bytes = cs_file_load(file, &loaded, NULL, NULL);

    g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), "old", 3);
    g_assert_true(cs_file_save(file, mine, loaded, &saved, NULL, NULL));
    g_assert_true(cs_file_save(file, mine, saved, NULL, NULL, NULL));

    /* Another program's change, which keeps the size and even the time. */
    GStatBuf before = status_of("file");
    g_assert_true(g_file_set_contents("file", "two", -1, NULL));
    g_assert_no_errno(
        utimensat(AT_FDCWD, "file", (struct timespec[]){ before.st_atim, before.st_mtim }, 0));
    assert_refused(fixture, "file", saved, G_IO_ERROR_WRONG_ETAG);
    assert_content("file", "two");

    g_assert_no_errno(g_unlink("file"));
    g_assert_true(cs_file_save(file, mine, saved, NULL, NULL, NULL));
    assert_content("file", "one");
}

static void test_modes(Fixture *fixture, gconstpointer data)
{
    static const int modes[] = { 0600, 0666, 0751 };
    mode_t old_mask = umask(027);

    for (gsize i = 0; i < G_N_ELEMENTS(modes); i++) {
        g_assert_no_errno(g_chmod("file", modes[i]));
        assert_saves(fixture, "file", "new");
        g_assert_cmpint(status_of("file").st_mode & 0777, ==, modes[i]);
    }
    assert_saves(fixture, "fresh", "");
    g_assert_cmpint(status_of("fresh").st_mode & 0777, ==, 0640);
    umask(old_mask);
}

static void test_owner(Fixture *fixture, gconstpointer data)
{
    if (chown("file", NOBODY, NOBODY) != 0) {
        g_test_skip("only root can make another user's file");
        return;
    }
    assert_saves(fixture, "file", "new");
    g_assert_cmpint(status_of("file").st_uid, ==, NOBODY);
}

static void test_links(Fixture *fixture, gconstpointer data)
{
    g_assert_no_errno(symlink("file", "link"));
    g_assert_no_errno(symlink("./link", "chain"));
    assert_saves(fixture, "chain", "through two links");
    assert_content("file", "through two links");

    g_assert_no_errno(symlink("missing", "dangling"));
    assert_saves(fixture, "dangling", "made");
    assert_content("missing", "made");

    g_assert_no_errno(symlink("loop", "loop"));
    assert_refused(fixture, "loop", NULL, G_IO_ERROR_TOO_MANY_LINKS);

    g_assert_no_errno(link("file", "twin"));
    assert_saves(fixture, "twin", "short");
    assert_content("file", "short");
    assert_saves(fixture, "file", "longer again");
    assert_content("twin", "longer again");
}

static void test_attributes(Fixture *fixture, gconstpointer data)
{
    /* The kernel's form of u::rw-,u:65534:rw-,g::---,m::rw-,o::---. */
    static const char list[] = "\2\0\0\0"
                               "\1\0\6\0\xFF\xFF\xFF\xFF"
                               "\2\0\6\0\xFE\xFF\0\0"
                               "\4\0\0\0\xFF\xFF\xFF\xFF"
                               "\x10\0\6\0\xFF\xFF\xFF\xFF"
                               "\x20\0\0\0\xFF\xFF\xFF\xFF";
    const char *access = "system.posix_acl_access";
    const gsize size = sizeof list - 1;
    char found[sizeof list];

    g_assert_true(g_file_set_contents("private", "old", -1, NULL));
    if (setxattr("file", access, list, size, 0) != 0 ||
        setxattr("file", "user.tag", "a", 1, 0) != 0) {
        g_test_skip("this file system has no access lists or attributes");
        return;
    }
    assert_saves(fixture, "file", "new");
    g_assert_cmpmem(found, getxattr("file", access, found, size), list, size);
    g_assert_cmpmem(found, getxattr("file", "user.tag", found, size), "a", 1);

    /* Nor does a file gain the list that its folder gives to new ones. */
    g_assert_no_errno(setxattr(".", "system.posix_acl_default", list, size, 0));
    assert_saves(fixture, "private", "new");
    g_assert_cmpint(getxattr("private", access, found, size), ==, -1);
}

/* Tries a failure at each step in turn, until a save has none left. */
static void fail_each_step(const Fixture *fixture, const char *twin)
{
    int failures = 0;

    for (int step = 1;; step++) {
        assert_saves(fixture, "file", "old");
        cs_faults_plan(step, 0);
        g_autoptr(GError) error = save(fixture, "file", "new content", NULL);
        gboolean struck = cs_faults_end();
        gboolean is_new = error == NULL || strstr(error->message, "The new content is") != NULL;

        assert_content("file", is_new ? "new content" : "old");
        assert_content(twin, is_new ? "new content" : "old");
        g_assert_cmpint(remove_files(".cornerstone-") + remove_files("cornerstone-"), ==, 0);
        failures += !is_new;
        if (!struck)
            break;
        if (!g_str_equal(twin, "file")) {
            g_assert_no_errno(g_unlink(twin));
            g_assert_no_errno(link("file", twin));
        }
    }
    g_assert_cmpint(failures, >=, 3);
}

static void test_failure_at_any_step(Fixture *fixture, gconstpointer data)
{
    fail_each_step(fixture, "file");
}

static void test_failure_with_hard_links(Fixture *fixture, gconstpointer data)
{
    g_assert_no_errno(link("file", "twin"));
    fail_each_step(fixture, "twin");
}

/* Whichever step begins to fail, and for however long, the old content or the new is whole. */
static void test_failure_in_place(Fixture *fixture, gconstpointer data)
{
    int rescues = 0;

    g_assert_no_errno(link("file", "twin"));
    cs_faults_refuse_links(TRUE);
    for (int step = 1, struck = TRUE; struck; step++) {
        for (int more = 0; more <= G_MAXINT16; more += G_MAXINT16) {
            assert_saves(fixture, "file", "old");
            cs_faults_plan(step, more);
            g_autoptr(GError) error = save(fixture, "file", "new content", NULL);
            struck = cs_faults_end();

            const char *start = error ? strstr(error->message, g_get_user_data_dir()) : NULL;
            g_autofree char *copy = start ? g_strndup(start, strlen(start) - strlen("”")) : NULL;

            assert_content(copy ? copy : "twin", copy || !error ? "new content" : "old");
            rescues += copy != NULL && g_unlink(copy) == 0;
        }
    }
    cs_faults_refuse_links(FALSE);
    g_assert_cmpint(rescues, >=, 3);
    g_assert_no_errno(g_rmdir("cornerstone/rescued"));
}

static void test_lost_connection(Fixture *fixture, gconstpointer data)
{
    g_autofree char *name = NULL;

    for (int step = 1; name == NULL; step++) {
        cs_faults_plan(step, G_MAXINT16);
        g_autoptr(GError) error = save(fixture, "file", "new", NULL);
        g_assert_true(cs_faults_end());

        const char *aside = strstr(error->message, "cornerstone-old-");
        if (aside != NULL)
            name = g_strndup(aside, (gsize)(strstr(aside, "”") - aside));
        assert_content(name != NULL ? name : "file", "old");
    }
}

static void test_missing_places(Fixture *fixture, gconstpointer data)
{
    g_autofree char *longest_name = g_strnfill((gsize)pathconf(".", _PC_NAME_MAX), 'n');

    assert_refused(fixture, "gone/file", NULL, G_IO_ERROR_NOT_FOUND);
    g_assert_no_errno(g_mkdir("folder", 0700));
    assert_refused(fixture, "folder", NULL, G_IO_ERROR_IS_DIRECTORY);
    assert_saves(fixture, longest_name, "new");
}

/* For faults that need a process's own limits or user. */
static void run_in_child(const Fixture *fixture, void (*body)(const Fixture *))
{
    pid_t child = fork();
    int status = -1;

    if (child == 0) {
        body(fixture);
        _exit(0);
    }
    g_assert_no_errno(waitpid(child, &status, 0));
    g_assert_cmpint(status, ==, 0);
}

static void save_read_only(const Fixture *fixture)
{
    if (getuid() == 0 && chown(".", NOBODY, NOBODY) == 0 && chown("file", NOBODY, NOBODY) == 0)
        g_assert_no_errno(setuid(NOBODY));

    g_assert_no_errno(g_chmod("file", 0444));
    assert_refused(fixture, "file", NULL, G_IO_ERROR_PERMISSION_DENIED);
    g_assert_no_errno(g_chmod("file", 0644));
    g_assert_no_errno(g_chmod(".", 0555));
    assert_refused(fixture, "file", NULL, G_IO_ERROR_PERMISSION_DENIED);
    g_assert_no_errno(g_chmod(".", 0700));
}

static void test_read_only(Fixture *fixture, gconstpointer data)
{
    run_in_child(fixture, save_read_only);
    assert_content("file", "old");
}

static void save_as_nobody(const Fixture *fixture)
{
    g_assert_no_errno(setuid(NOBODY));
    assert_saves(fixture, "file", "new");
}

/* In a folder like /tmp, where nobody may rename onto it. */
static void test_anothers_file(Fixture *fixture, gconstpointer data)
{
    if (getuid() != 0) {
        g_test_skip("only root can act as another user");
        return;
    }
    g_assert_no_errno(g_chmod(".", 01777));
    g_assert_no_errno(g_chmod("file", 0666));
    run_in_child(fixture, save_as_nobody);
    g_assert_cmpint(status_of("file").st_uid, ==, 0);
    g_rmdir("cornerstone/rescued");
}

static void save_past_size_limit(const Fixture *fixture)
{
    /* A server's write fails with no signal. A local one must not be attempted. */
    if (fixture->locate == cs_pathless_file_new)
        signal(SIGXFSZ, SIG_IGN);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 5, 5 }));

    g_autoptr(GError) error = save(fixture, "file", "more than five bytes", NULL);
    g_assert_nonnull(error);
}

static void test_size_limit(Fixture *fixture, gconstpointer data)
{
    run_in_child(fixture, save_past_size_limit);
    assert_content("file", "old");
}

static void test_killed_while_saving(Fixture *fixture, gconstpointer data)
{
    g_autofree char *first = g_strnfill(200000, '1');
    g_autofree char *second = g_strnfill(300000, '2');
    int interrupted = 0;

    assert_saves(fixture, "file", first);
    /* Only a kill that strands a staged file has certainly come in mid-save. */
    for (int attempt = 0; interrupted < KILLS; attempt++) {
        int ready[2];
        char byte;

        g_assert_cmpint(attempt, <, 100 * KILLS);
        g_assert_no_errno(pipe(ready));
        pid_t child = fork();
        g_assert_no_errno(child);
        if (child == 0) {
            close(ready[1]);
            while (save(fixture, "file", second, NULL) == NULL &&
                   save(fixture, "file", first, NULL) == NULL)
                continue;
            _exit(1);
        }
        close(ready[1]);
        g_assert_no_errno((int)read(ready[0], &byte, 1));
        close(ready[0]);
        g_usleep((gulong)g_test_rand_int_range(0, 3000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);

        g_autofree char *content = NULL;
        g_assert_true(g_file_get_contents("file", &content, NULL, NULL));
        g_assert_true(g_str_equal(content, first) || g_str_equal(content, second));
        interrupted += remove_files(".cornerstone-");
    }
}

static void test_cancelling(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = fixture->locate("file");
    g_autoptr(GBytes) bytes = g_bytes_new_static("new", 3);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;

    g_cancellable_cancel(cancellable);
    g_assert_false(cs_file_save(file, bytes, NULL, NULL, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    assert_content("file", "old");
}

static gpointer cancel_soon(gpointer cancellable)
{
    g_usleep(G_USEC_PER_SEC / 100);
    g_cancellable_cancel(cancellable);
    return NULL;
}

static void test_pipes(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = fixture->locate("pipe");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;

    g_assert_no_errno(mkfifo("pipe", 0600));
    GThread *canceller = g_thread_new("cancel", cancel_soon, cancellable);
    g_assert_null(cs_file_load(file, NULL, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_thread_join(canceller);

    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    g_assert_null(save(fixture, "pipe", "new", "any etag"));
    g_autoptr(GBytes) bytes = cs_file_load_fd(reader, "pipe", NULL);
    g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), "new", 3);
    g_assert_true(S_ISFIFO(status_of("pipe").st_mode));
    close(reader);
}

static void test_load_failures(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) missing = fixture->locate("missing");
    g_autoptr(GFile) huge = fixture->locate("file");
    g_autoptr(GError) error = NULL;

    g_assert_null(cs_file_load(missing, NULL, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    g_assert_nonnull(strstr(error->message, "missing"));
    g_clear_error(&error);

    g_assert_no_errno(truncate("file", (off_t)CS_MAX_FILE_SIZE + 1));
    g_assert_null(cs_file_load(huge, NULL, NULL, &error));
    g_assert_error(error, CS_FORMAT_ERROR, CS_FORMAT_ERROR_TOO_LARGE);
}

static void add_local(const char *name, void (*test)(Fixture *, gconstpointer))
{
    g_autofree char *path = g_strconcat("/file/local/", name, NULL);

    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

static void add_both(const char *name, void (*test)(Fixture *, gconstpointer))
{
    g_autofree char *path = g_strconcat("/file/pathless/", name, NULL);

    add_local(name, test);
    g_test_add(path, Fixture, "pathless", set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_setenv("XDG_DATA_HOME", "/proc/self/cwd", TRUE); /* each test's own folder */
    g_test_init(&argc, &argv, NULL);
    add_both("etags", test_etags);
    add_both("modes", test_modes);
    add_both("missing-places", test_missing_places);
    add_both("read-only", test_read_only);
    add_both("size-limit", test_size_limit);
    add_both("cancelling", test_cancelling);
    add_both("load-failures", test_load_failures);
    add_both("failure-at-any-step", test_failure_at_any_step);
    g_test_add("/file/pathless/lost-connection", Fixture, "pathless", set_up, test_lost_connection,
               tear_down);
    add_local("failure-with-hard-links", test_failure_with_hard_links);
    add_local("failure-in-place", test_failure_in_place);
    add_local("anothers-file", test_anothers_file);
    add_local("attributes", test_attributes);
    add_local("owner", test_owner);
    add_local("links", test_links);
    add_local("killed-while-saving", test_killed_while_saving);
    add_local("pipes", test_pipes);
    return g_test_run();
}
