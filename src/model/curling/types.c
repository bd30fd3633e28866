#include "model/curling/types.h"

#include "core/curling/puzzle.h"
#include "engine/curling/analysis/ideas.h"
#include "model/property.h"

CS_DEFINE_VALUE_TYPE(CsBoard, cs_board)
CS_DEFINE_VALUE_TYPE(CsCells, cs_cells)
CS_DEFINE_VALUE_TYPE(CsIdeas, cs_ideas)
CS_DEFINE_VALUE_TYPE(CsPath, cs_path)
CS_DEFINE_VALUE_TYPE(CsRect, cs_rect)
G_DEFINE_BOXED_TYPE(CsPuzzle, cs_puzzle, cs_puzzle_ref, cs_puzzle_unref)
