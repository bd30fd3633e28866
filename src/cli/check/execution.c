#include "cli/check/execution.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    ERRORS_KEPT = 4096,
};

typedef enum {
    OUTPUT,
    ERRORS,
    REPORT,
    PIPE_COUNT,
} Pipe;

static volatile sig_atomic_t running_keeper;

/* The keeper would notice the checker's death by itself, but the shell's prompt would come first.
 */
static void end_keeper_and_die(int number)
{
    if (running_keeper > 0) {
        kill(running_keeper, SIGTERM);
        waitpid(running_keeper, NULL, 0);
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void catch_interruptions(void)
{
    const int numbers[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT };

    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (signal(numbers[i], end_keeper_and_die) == SIG_IGN)
            signal(numbers[i], SIG_IGN);
    }
    signal(SIGCHLD, SIG_DFL);
}

static gboolean fail_with_errno(GError **error)
{
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(errno), g_strerror(errno));
    return FALSE;
}

/* A nameless file, as on a judge: the program may measure it, map it or ignore it. */
static int open_input(GBytes *input, GError **error)
{
    g_autofree char *path = NULL;
    int fd = g_file_open_tmp(NULL, &path, error);

    if (fd < 0)
        return -1;
    g_unlink(path);
    fcntl(fd, F_SETFD, FD_CLOEXEC);

    gsize size;
    const char *data = g_bytes_get_data(input, &size);
    errno = ENOSPC; /* what a short write means */
    if (pwrite(fd, data, size, 0) == (gssize)size) {
        futimens(fd, (struct timespec[]){ { 0 }, { .tv_nsec = UTIME_OMIT } });
        return fd;
    }
    fail_with_errno(error);
    close(fd);
    return -1;
}

/* A program that maps the file, or opens /dev/stdin, changes only the time of last access. */
static gboolean has_been_read(int input)
{
    struct stat status;

    return lseek(input, 0, SEEK_CUR) > 0 || fstat(input, &status) != 0 || status.st_atime != 0;
}

static pid_t start_keeper(char **command, const int streams[3], int report, gint64 time_limit)
{
    pid_t checker = getpid();
    sigset_t all;
    sigset_t before;

    catch_interruptions();
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);

    pid_t keeper = fork();
    if (keeper == 0)
        cs_keeper_run(checker, command, streams, report, time_limit);
    running_keeper = keeper;
    sigprocmask(SIG_SETMASK, &before, NULL);
    return keeper;
}

/* Whether the pipe is still open. */
static gboolean take(CsExecution *self, Pipe pipe, int fd)
{
    char buffer[16384];
    gssize size = pipe == REPORT ? read(fd, &self->ending, sizeof self->ending)
                                 : read(fd, buffer, sizeof buffer);

    if (size > 0 && pipe == OUTPUT && !self->flooded) {
        g_string_append_len(self->output, buffer, size);
        self->flooded = self->output->len > (gsize)CS_MAX_OUTPUT_MIB << 20;
    } else if (size > 0 && pipe == ERRORS) {
        g_string_append_len(self->errors, buffer, size);
        if (self->errors->len > ERRORS_KEPT)
            g_string_erase(self->errors, 0, self->errors->len - ERRORS_KEPT);
    }
    return size > 0 && pipe != REPORT;
}

/* Reads until the keeper has reported and the pipes are empty. */
static void collect(CsExecution *self, int pipes[PIPE_COUNT][2], pid_t keeper)
{
    struct pollfd waits[PIPE_COUNT];

    for (Pipe pipe = 0; pipe < PIPE_COUNT; pipe++)
        waits[pipe] = (struct pollfd){ .fd = pipes[pipe][0], .events = POLLIN };
    for (;;) {
        gboolean has_ended = waits[REPORT].fd < 0;

        if (!has_ended && self->flooded)
            kill(keeper, SIGTERM);
        if (poll(waits, PIPE_COUNT, has_ended ? 0 : -1) <= 0 && has_ended)
            return;
        for (Pipe pipe = 0; pipe < PIPE_COUNT; pipe++) {
            if (waits[pipe].revents != 0 && !take(self, pipe, waits[pipe].fd))
                waits[pipe].fd = -1;
        }
    }
}

CsExecution *cs_execute(char **command, GBytes *input, gint64 time_limit, GError **error)
{
    CsExecution *self = NULL;
    int pipes[PIPE_COUNT][2];
    Pipe opened = 0;
    pid_t keeper = -1;
    int input_fd = open_input(input, error);

    if (input_fd < 0)
        return NULL;
    while (opened < PIPE_COUNT && g_unix_open_pipe(pipes[opened], FD_CLOEXEC, error))
        opened++;
    if (opened == PIPE_COUNT) {
        keeper = start_keeper(command, (int[]){ input_fd, pipes[OUTPUT][1], pipes[ERRORS][1] },
                              pipes[REPORT][1], time_limit);
        if (keeper < 0)
            fail_with_errno(error);
    }
    for (Pipe pipe = 0; pipe < opened; pipe++)
        close(pipes[pipe][1]);

    if (keeper > 0) {
        self = g_new0(CsExecution, 1);
        self->output = g_string_new(NULL);
        self->errors = g_string_new(NULL);
        self->ending.wait_status = SIGKILL; /* stands if the keeper itself is killed */
        collect(self, pipes, keeper);
        running_keeper = 0;
        waitpid(keeper, NULL, 0);
        self->has_read_input = has_been_read(input_fd);
    }
    close(input_fd);
    for (Pipe pipe = 0; pipe < opened; pipe++)
        close(pipes[pipe][0]);
    return self;
}

void cs_execution_free(CsExecution *execution)
{
    g_string_free(execution->output, TRUE);
    g_string_free(execution->errors, TRUE);
    g_free(execution);
}
