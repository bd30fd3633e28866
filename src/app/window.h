/* The main window: a header bar over the two tabs. It is the prompter of the session it shows. */
#pragma once

#include "model/workspace/workspace.h"

#include <adwaita.h>

#define CS_TYPE_WINDOW (cs_window_get_type())
G_DECLARE_FINAL_TYPE(CsWindow, cs_window, CS, WINDOW, AdwApplicationWindow)

CsWindow *cs_window_new(GtkApplication *application, CsWorkspace *workspace);

/* Asks about unsaved work first. Unlike gtk_window_close(), which on new libadwaita ends only an
 * open dialog, this means the window itself. */
void cs_window_close(CsWindow *self);

/* Keeps its size and its tab in the settings, as closing it does. */
void cs_window_remember(CsWindow *self);
