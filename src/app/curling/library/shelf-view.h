/* One collection in the library: its title, how far the player is, and a tile for each puzzle. */
#pragma once

#include "model/curling/library/home.h"

#include <adwaita.h>

/* A tile activates "library.play". */
#define CS_TYPE_SHELF_VIEW (cs_shelf_view_get_type())
G_DECLARE_FINAL_TYPE(CsShelfView, cs_shelf_view, CS, SHELF_VIEW, AdwBin)

/* The shelf must last for as long as it is on show. */
CsShelfView *cs_shelf_view_new(const CsShelf *shelf, CsPlayRecords *records);

GtkWidget *cs_shelf_view_get_tile(CsShelfView *self, guint index);

/* Makes the area a thumbnail of the puzzle. */
void cs_shelf_view_draw_puzzle(GtkDrawingArea *area, CsPuzzle *puzzle);

/* Gives anything in the library its whole text as its name for screen readers. */
void cs_shelf_view_name(GtkWidget *widget, const char *name, const char *detail);
