/* The engine's side of the conversation. */
#pragma once

#include <glib.h>

/* Writes one whole line and flushes it, from any thread. */
void cs_ugi_reply(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Whether a reply could not be written, so that nobody is listening. */
gboolean cs_ugi_reply_failed(void);
