/* The files that were last opened or saved. */
#pragma once

#include <gio/gio.h>

void cs_recent_add(GFile *file);

/* Items for win.open-uri, newest first, which keep themselves up to date. */
GMenuModel *cs_recent_menu_new(void);
