/* Invisible cells laid over a drawn board, so that a screen reader can read it. */
#pragma once

#include <gtk/gtk.h>

#define CS_TYPE_CELL_GRID (cs_cell_grid_get_type())
G_DECLARE_FINAL_TYPE(CsCellGrid, cs_cell_grid, CS, CELL_GRID, GtkWidget)

/* The board widget parents the grid and allocates it exactly over the cells. The pointer passes
 * through it. Only the cursor's cell takes the focus, so the board is one stop for Tab, and keys
 * bubble up from there to the board. Columns and rows count from 0 at the top left. */
CsCellGrid *cs_cell_grid_new(const char *label);

/* Also puts the cursor on the first cell. */
void cs_cell_grid_set_size(CsCellGrid *self, int columns, int rows);

/* Say where the cell is and what is on it. */
void cs_cell_grid_set_label(CsCellGrid *self, int column, int row, const char *label);

/* The focus follows the cursor if it is in the grid. */
void cs_cell_grid_set_cursor(CsCellGrid *self, int column, int row);
