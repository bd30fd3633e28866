/* The editor's choices as types, whose nicks are the parameters of actions. */
#pragma once

#include "engine/curling/making/freedom.h"
#include "engine/curling/rules/edit.h"

#include <glib-object.h>

typedef enum {
    CS_TOOL_BLOCK,
    CS_TOOL_ICE,
    CS_TOOL_START,
    CS_TOOL_GOAL,
    CS_TOOL_SELECT,
    CS_TOOL_LOCK,
    CS_TOOL_ERASER, /* like ice, but it erases a start or goal that it is pressed on */
} CsTool;

#define CS_TYPE_TOOL (cs_tool_get_type())
#define CS_TYPE_DIRECTION (cs_direction_get_type())
#define CS_TYPE_TRANSFORM (cs_transform_get_type())
#define CS_TYPE_SYMMETRY (cs_symmetry_get_type())
GType cs_tool_get_type(void);
GType cs_direction_get_type(void);
GType cs_transform_get_type(void);
GType cs_symmetry_get_type(void);
