/* The main window: a header bar over the two tabs. */
#pragma once

#include "app/page.h"

#define CS_TYPE_WINDOW (cs_window_get_type())
G_DECLARE_FINAL_TYPE(CsWindow, cs_window, CS, WINDOW, AdwApplicationWindow)

CsWindow *cs_window_new(GtkApplication *application);

/* The tab named "curling" or "checkers". */
CsPage *cs_window_get_page(CsWindow *self, const char *name);

/* Loads the file and shows it in the tab for its kind. */
void cs_window_open(CsWindow *self, GFile *file);
void cs_window_show_loaded(CsWindow *self, CsLoadedFile *loaded);
