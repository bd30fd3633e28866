#pragma once

#include "model/curling/document/document.h"

#include <gtk/gtk.h>

/* Draws the current puzzle in the background, and puts it on the clipboard. The path may be NULL.
 */
void cs_copy_picture(GtkWidget *parent, CsDocument *document, const CsPath *path);
