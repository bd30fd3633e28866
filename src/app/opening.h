/* Brings files into windows, so that no document displaces another or is open twice. */
#pragma once

#include "app/window.h"

/* In place of the window's own document, unless another window has the file already. A collection
 * starts on the puzzle at the position. A later request for the same window cancels this one. */
void cs_open_here(CsWindow *window, GFile *file, guint position);

/* For a file from outside: in the window that has it already, a vacant one, or a new one. */
void cs_open_anywhere(GtkApplication *application, GFile *file, guint position);

/* Brings back the documents that were open when the application last ended abruptly. */
void cs_open_drafts(GtkApplication *application, GAsyncReadyCallback callback, gpointer data);

/* Presents the window last used, or else a new one. */
CsWindow *cs_present_window(GtkApplication *application);
