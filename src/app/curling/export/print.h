#pragma once

#include "model/curling/export/export-output.h"

#include <gtk/gtk.h>

/* Shows the print dialog over the window, and prints the booklet on the paper chosen there. */
void cs_print(GtkWindow *window, CsExportOutput *output);
