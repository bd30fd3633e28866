/* Edits the current puzzle's texts and limit, and the collection's title. */
#pragma once

#include "model/curling/document/document.h"

#include <gtk/gtk.h>

#define CS_TYPE_DETAILS (cs_details_get_type())
G_DECLARE_FINAL_TYPE(CsDetails, cs_details, CS, DETAILS, GtkPopover)

GtkWidget *cs_details_new(CsDocument *document);
