/* The user's settings, and the desktop's style as the boards need it. */
#pragma once

#include "render/theme.h"

#include <adwaita.h>

/* The application's one GSettings; not a new reference. */
GSettings *cs_settings(void);

CsTheme cs_desktop_theme(void);

/* Reads the icon themes on a thread, so that the first window finds them ready. */
void cs_desktop_preload_icons(void);

/* Redraws the widget whenever the theme changes. */
void cs_desktop_follow_theme(GtkWidget *widget);

/* Gives a GtkDrawingArea its function, and has it follow the theme. */
void cs_desktop_draw(gpointer area, GtkDrawingAreaDrawFunc draw, gpointer data);

/* FALSE when the user has asked to reduce animation. */
gboolean cs_desktop_animates(GtkWidget *widget);
