/* The main window: a header bar over the two tabs. */
#pragma once

#include "app/page.h"

#define CS_TYPE_WINDOW (cs_window_get_type())
G_DECLARE_FINAL_TYPE(CsWindow, cs_window, CS, WINDOW, AdwApplicationWindow)

CsWindow *cs_window_new(GtkApplication *application);

/* The tab named "curling" or "checkers". */
CsPage *cs_window_get_page(CsWindow *self, const char *name);
CsPage *cs_window_show_page(CsWindow *self, const char *name);
