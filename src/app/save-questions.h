/* What both tabs ask before work could be lost. Finish each with cs_compat_ask_finish(). */
#pragma once

#include "app/compat.h"

/* The answer is "cancel", "discard" or "save". */
void cs_ask_about_unsaved_async(GtkWidget *parent, const char *heading, const char *body,
                                GAsyncReadyCallback callback, gpointer data);

/* Another program has changed the file. The answer is "cancel", "overwrite" or "save-as". */
void cs_ask_about_conflict_async(GtkWidget *parent, GFile *file, GAsyncReadyCallback callback,
                                 gpointer data);
