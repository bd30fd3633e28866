#include "cli/check/processes.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Fields of /proc/PID/stat, counted from the one after the name. */
enum {
    STAT_STATE = 0,
    STAT_PARENT = 1,
    STAT_FIRST_TICKS =
        11, /* in the program and in the kernel: its own, then its reaped children's */
    STAT_LAST_TICKS = 14,
    STAT_RESIDENT_PAGES = 21,
};

typedef struct {
    pid_t pid;
    pid_t parent;
    char state;
    gint64 ticks;
    gint64 resident_bytes;
} Process;

/* Of /proc, or the threads in a process's `task` folder. */
static GArray *list_processes(const char *path)
{
    GArray *processes = g_array_new(FALSE, FALSE, sizeof(Process));
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

    for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
        g_autofree char *file = g_build_filename(path, name, "stat", NULL);
        g_autofree char *text = NULL;

        if (!g_ascii_isdigit(name[0]) || !g_file_get_contents(file, &text, NULL, NULL) ||
            strrchr(text, ')') == NULL)
            continue;

        g_auto(GStrv) fields =
            g_strsplit(g_strchug(strrchr(text, ')') + 1), " ", STAT_RESIDENT_PAGES + 2);
        if (g_strv_length(fields) <= STAT_RESIDENT_PAGES)
            continue;

        Process process = { strtol(name, NULL, 10), strtol(fields[STAT_PARENT], NULL, 10),
                            fields[STAT_STATE][0], 0,
                            strtoll(fields[STAT_RESIDENT_PAGES], NULL, 10) *
                                sysconf(_SC_PAGESIZE) };
        for (int i = STAT_FIRST_TICKS; i <= STAT_LAST_TICKS; i++)
            process.ticks += strtoll(fields[i], NULL, 10);
        g_array_append_val(processes, process);
    }
    return processes;
}

static void add_descendants(GArray *descendants, const GArray *processes, pid_t parent)
{
    for (guint i = 0; i < processes->len; i++) {
        const Process *process = &g_array_index(processes, Process, i);

        if (process->parent == parent) {
            g_array_append_vals(descendants, process, 1);
            add_descendants(descendants, processes, process->pid);
        }
    }
}

static gboolean is_working(const Process *process)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/task", process->pid);
    g_autoptr(GArray) threads = list_processes(path);

    for (guint i = 0; i < threads->len; i++) {
        char state = g_array_index(threads, Process, i).state;

        if (state == 'R' || state == 'D')
            return TRUE;
    }
    return FALSE;
}

/* A page that several processes share, as they do after a fork, is divided among them. */
static gint64 proportional_bytes(const Process *process)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/smaps_rollup", process->pid);
    g_autofree char *text = NULL;
    const char *line = g_file_get_contents(path, &text, NULL, NULL) ? strstr(text, "\nPss:") : NULL;

    return line != NULL ? strtoll(line + strlen("\nPss:"), NULL, 10) * 1024 : 0;
}

static gint64 sum_proportional_bytes(const GArray *processes)
{
    gint64 bytes = 0;

    for (guint i = 0; i < processes->len; i++)
        bytes += proportional_bytes(&g_array_index(processes, Process, i));
    return bytes;
}

CsUsage cs_descendants_measure(gint64 most_bytes)
{
    g_autoptr(GArray) processes = list_processes("/proc");
    g_autoptr(GArray) descendants = g_array_new(FALSE, FALSE, sizeof(Process));
    CsUsage usage = { 0 };
    gint64 resident_bytes = 0;

    add_descendants(descendants, processes, getpid());
    for (guint i = 0; i < descendants->len; i++) {
        const Process *process = &g_array_index(descendants, Process, i);

        usage.processor_time += process->ticks * G_USEC_PER_SEC / sysconf(_SC_CLK_TCK);
        usage.is_working = usage.is_working || is_working(process);
        usage.exceeds_memory |= process->resident_bytes > most_bytes;
        resident_bytes += process->resident_bytes;
    }
    /* The exact sum walks every page, so it is taken only when it can matter. */
    if (!usage.exceeds_memory && resident_bytes > most_bytes)
        usage.exceeds_memory = sum_proportional_bytes(descendants) > most_bytes;
    return usage;
}

/* Orphans come to a subreaper, even from another session, so a generation goes in each pass. */
void cs_descendants_end(void)
{
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended > 0)
            continue;

        g_autoptr(GArray) processes = list_processes("/proc");
        gboolean killed_any = FALSE;
        for (guint i = 0; i < processes->len; i++) {
            const Process *process = &g_array_index(processes, Process, i);

            killed_any |= process->parent == getpid() && kill(process->pid, SIGKILL) == 0;
        }
        if (!killed_any)
            return;
        waitpid(-1, NULL, 0);
    }
}
