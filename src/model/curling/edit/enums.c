#include "model/curling/edit/enums.h"

G_DEFINE_ENUM_TYPE(CsTool, cs_tool, G_DEFINE_ENUM_VALUE(CS_TOOL_BLOCK, "block"),
                   G_DEFINE_ENUM_VALUE(CS_TOOL_ICE, "ice"),
                   G_DEFINE_ENUM_VALUE(CS_TOOL_START, "start"),
                   G_DEFINE_ENUM_VALUE(CS_TOOL_GOAL, "goal"),
                   G_DEFINE_ENUM_VALUE(CS_TOOL_SELECT, "select"),
                   G_DEFINE_ENUM_VALUE(CS_TOOL_LOCK, "lock"))

G_DEFINE_ENUM_TYPE(CsDirection, cs_direction, G_DEFINE_ENUM_VALUE(CS_UP, "up"),
                   G_DEFINE_ENUM_VALUE(CS_DOWN, "down"), G_DEFINE_ENUM_VALUE(CS_LEFT, "left"),
                   G_DEFINE_ENUM_VALUE(CS_RIGHT, "right"))

G_DEFINE_ENUM_TYPE(CsTransform, cs_transform, G_DEFINE_ENUM_VALUE(CS_ROTATE_LEFT, "rotate-left"),
                   G_DEFINE_ENUM_VALUE(CS_ROTATE_RIGHT, "rotate-right"),
                   G_DEFINE_ENUM_VALUE(CS_MIRROR_HORIZONTALLY, "mirror-horizontally"),
                   G_DEFINE_ENUM_VALUE(CS_MIRROR_VERTICALLY, "mirror-vertically"))

G_DEFINE_ENUM_TYPE(CsSymmetry, cs_symmetry, G_DEFINE_ENUM_VALUE(CS_SYMMETRY_NONE, "none"),
                   G_DEFINE_ENUM_VALUE(CS_SYMMETRY_MIRROR, "mirror"),
                   G_DEFINE_ENUM_VALUE(CS_SYMMETRY_TURN, "turn"))
