/* Resizes the current board as the numbers change. One visit is one undo step. */
#pragma once

#include "model/curling/edit/editor.h"

#include <gtk/gtk.h>

#define CS_TYPE_SIZE_POPOVER (cs_size_popover_get_type())
G_DECLARE_FINAL_TYPE(CsSizePopover, cs_size_popover, CS, SIZE_POPOVER, GtkPopover)

GtkWidget *cs_size_popover_new(CsEditor *editor);
