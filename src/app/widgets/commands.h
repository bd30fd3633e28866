/* The one way to make an action: a row that calls a method, and is enabled by properties. */
#pragma once

#include <gtk/gtk.h>

/* An object's property. As a condition it is boolean, and holds if it is left zeroed. */
typedef struct {
    gpointer object;
    const char *property;
} CsCondition;

typedef struct {
    const char *name;
    GCallback method; /* takes the object, and then the choice or the parameter if there is one */
    gpointer object;
    CsCondition when;
    CsCondition and_when;
    GType choices;     /* an enum, one of whose nicks is the action's parameter */
    const char *takes; /* or else the parameter's GVariant type */
    /* For menus and toggles to show: one of the choices, or a flag. With no method, the action
     * sets it too, and it may be any property, or a key of a GSettings. */
    CsCondition state;
} CsCommand;

/* An action with a method keeps no object alive. One for a setting is named after its key. */
void cs_commands_add(GActionMap *map, const CsCommand *commands, gsize count);

/* An empty group of actions, which the widget owns. */
GActionMap *cs_commands_insert_group(gpointer widget, const char *prefix);
