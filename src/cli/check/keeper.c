#include "cli/check/keeper.h"

#include "cli/check/processes.h"

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LOOK_EVERY = 40 * 1000, /* microseconds */
    WORST_SLOWDOWN = 50,    /* that is put down to a busy machine */
};

/* A program is charged for its processor time and for the time that it sleeps, but never for more
 * than has passed. So it has the same limit whatever else the machine is doing. */
typedef struct {
    gint64 start;
    gint64 working;
    gint64 sleeping;
} Meter;

static gint64 read_meter(const Meter *meter)
{
    gint64 passed = g_get_monotonic_time() - meter->start;

    return CLAMP(meter->working + meter->sleeping, passed / WORST_SLOWDOWN, passed);
}

static gint64 processor_time_of_reaped(void)
{
    struct rusage usage;

    getrusage(RUSAGE_CHILDREN, &usage);
    return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * G_USEC_PER_SEC +
           usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
}

/* Returns an errno, or 0. The program gets a process group of its own, and ordinary signals. */
static int spawn(pid_t *pid, char **command, const int streams[3])
{
    g_auto(GStrv) environment = g_get_environ();
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t signals;

    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++)
        posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    int error = posix_spawnp(pid, command[0], &actions, &attributes, command, environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* Leaves the program unreaped, so that its number can't pass to another process group. */
static void watch(pid_t program, gint64 time_limit, Meter *meter, CsEnding *ending)
{
    const struct timespec interval = { .tv_nsec = LOOK_EVERY * 1000 };
    sigset_t signals;

    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigaddset(&signals, SIGTERM);
    while (!ending->used_too_much_memory && !ending->timed_out) {
        int received = sigtimedwait(&signals, NULL, &interval);
        siginfo_t state = { 0 };

        waitid(P_PID, program, &state, WEXITED | WNOHANG | WNOWAIT);
        if (received == SIGTERM || state.si_pid == program)
            return;

        CsUsage usage = cs_descendants_measure((gint64)CS_KEEPER_MEMORY_MIB << 20);
        if (received < 0 && !usage.is_working && usage.processor_time <= meter->working)
            meter->sleeping += LOOK_EVERY;
        meter->working = MAX(meter->working, usage.processor_time);
        ending->used_too_much_memory = usage.exceeds_memory;
        ending->timed_out = read_meter(meter) >= time_limit;
    }
}

void cs_keeper_run(pid_t checker, char **command, const int streams[3], int report,
                   gint64 time_limit)
{
    Meter meter = { .start = g_get_monotonic_time() };
    CsEnding ending = { 0 };
    pid_t program;

    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != checker)
        _exit(EXIT_FAILURE);
    /* Shrinking crashes a program many times over. Where core dumps are piped to a crash handler,
     * Linux ignores every limit but 1, which is also too small for a file. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){ 1, 1 });

    ending.start_error = spawn(&program, command, streams);
    if (ending.start_error == 0) {
        watch(program, time_limit, &meter, &ending);
        kill(-program, SIGKILL);
        kill(program, SIGKILL);
        waitpid(program, &ending.wait_status, 0);
        cs_descendants_end();
        meter.working = MAX(meter.working, processor_time_of_reaped());
        ending.duration = read_meter(&meter);
    }
    _exit(write(report, &ending, sizeof ending) == sizeof ending ? EXIT_SUCCESS : EXIT_FAILURE);
}
