/* Preloaded, so that each of GLib's warnings, and a crash, is followed by its stack. */

#include <execinfo.h>
#include <glib.h>
#include <signal.h>
#include <unistd.h>

static void write_stack(void)
{
    void *frames[200];

    backtrace_symbols_fd(frames, backtrace(frames, G_N_ELEMENTS(frames)), STDERR_FILENO);
}

static GLogWriterOutput write_message(GLogLevelFlags level, const GLogField *fields, gsize count,
                                      gpointer data)
{
    if (!(level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)))
        return g_log_writer_default(level, fields, count, data);
    g_log_writer_standard_streams(level, fields, count, data);
    write_stack();
    return G_LOG_WRITER_HANDLED;
}

static void on_crash(int number)
{
    write_stack();
    (void)raise(number);
}

__attribute__((constructor)) static void install(void)
{
    static const int crashes[] = { SIGABRT, SIGBUS, SIGFPE, SIGSEGV };
    struct sigaction action = { .sa_handler = on_crash, .sa_flags = SA_RESETHAND };

    g_log_set_writer_func(write_message, NULL, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(crashes); i++) {
        struct sigaction before;

        /* A sanitizer's own report says more. */
        if (sigaction(crashes[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(crashes[i], &action, NULL);
    }
}
