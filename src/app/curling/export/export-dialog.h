/* Asks what to export or print, with a preview, and then does it. */
#pragma once

#include "model/curling/session.h"

#include <gtk/gtk.h>

void cs_export_dialog_export(GtkWidget *parent, CsCurlingSession *session);
void cs_export_dialog_print(GtkWidget *parent, CsCurlingSession *session);

/* For the button of a finished export's message: opens the file in the user's program for it. */
void cs_export_open(GtkWidget *widget, GVariant *uri);
