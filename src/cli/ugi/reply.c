#include "cli/ugi/reply.h"

#include "cli/io.h"

static GMutex output_lock;
static int failed;

void cs_ugi_reply(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_mutex_lock(&output_lock);
    if (!cs_cli_print("%s\n", line) || !cs_cli_flush())
        g_atomic_int_set(&failed, TRUE);
    g_mutex_unlock(&output_lock);
}

gboolean cs_ugi_reply_failed(void)
{
    return g_atomic_int_get(&failed);
}
