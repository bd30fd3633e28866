/* The types by which the engine's and the core's values are held in properties. */
#pragma once

#include <glib-object.h>

#define CS_TYPE_BOARD (cs_board_get_type())
#define CS_TYPE_CELLS (cs_cells_get_type())
#define CS_TYPE_IDEAS (cs_ideas_get_type())
#define CS_TYPE_PATH (cs_path_get_type())
#define CS_TYPE_PUZZLE (cs_puzzle_get_type())
#define CS_TYPE_RECT (cs_rect_get_type())

GType cs_board_get_type(void);
GType cs_cells_get_type(void);
GType cs_ideas_get_type(void);
GType cs_path_get_type(void);
GType cs_puzzle_get_type(void);
GType cs_rect_get_type(void);
