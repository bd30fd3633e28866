#include "app/widgets/commands.h"

#include "model/connect.h"

static GtkExpression *express(CsCondition condition)
{
    if (condition.object == NULL)
        return gtk_constant_expression_new(G_TYPE_BOOLEAN, TRUE);
    return gtk_property_expression_new(G_OBJECT_TYPE(condition.object),
                                       gtk_object_expression_new(condition.object),
                                       condition.property);
}

static gboolean both(gpointer this, gboolean first, gboolean second)
{
    return first && second;
}

static void choose(GSimpleAction *action, GVariant *nick, const CsCommand *command)
{
    const GEnumValue *choice = g_enum_get_value_by_nick(g_type_class_peek(command->choices),
                                                        g_variant_get_string(nick, NULL));

    if (choice != NULL)
        ((void (*)(gpointer, int))command->method)(command->object, choice->value);
}

static void free_command(gpointer command, GClosure *closure)
{
    g_free(command);
}

static void offer_choices(GSimpleAction *action, const CsCommand *command)
{
    GClosure *closure =
        g_cclosure_new(G_CALLBACK(choose), g_memdup2(command, sizeof *command), free_command);

    g_type_class_ref(command->choices);
    g_object_watch_closure(command->object, closure);
    g_signal_connect_closure(action, "activate", closure, FALSE);
}

static gboolean to_state(GBinding *binding, const GValue *value, GValue *state, gpointer data)
{
    if (G_VALUE_HOLDS_BOOLEAN(value)) {
        g_value_set_variant(state, g_variant_new_boolean(g_value_get_boolean(value)));
    } else {
        const GEnumValue *choice =
            g_enum_get_value(g_type_class_peek(G_VALUE_TYPE(value)), g_value_get_enum(value));

        g_value_set_variant(state, g_variant_new_string(choice->value_nick));
    }
    return TRUE;
}

static GAction *new_caller(const CsCommand *command)
{
    const char *takes = command->choices ? "s" : command->takes;
    const GVariantType *parameter = takes ? G_VARIANT_TYPE(takes) : NULL;
    GtkExpression *conditions[] = { express(command->when), express(command->and_when) };
    GSimpleAction *action;

    if (command->state.object == NULL) {
        action = g_simple_action_new(command->name, parameter);
    } else {
        action = g_simple_action_new_stateful(command->name, parameter,
                                              command->choices ? g_variant_new_string("")
                                                               : g_variant_new_boolean(FALSE));
        g_object_bind_property_full(command->state.object, command->state.property, action, "state",
                                    G_BINDING_SYNC_CREATE, to_state, NULL, NULL, NULL);
    }
    if (command->choices)
        offer_choices(action, command);
    else
        cs_connect(action, "activate", command->method, command->object);
    gtk_expression_bind(gtk_cclosure_expression_new(G_TYPE_BOOLEAN, NULL, 2, conditions,
                                                    G_CALLBACK(both), NULL, NULL),
                        action, "enabled", NULL);
    return G_ACTION(action);
}

static GAction *new_setter(const CsCommand *command)
{
    CsCondition state = command->state;

    if (G_IS_SETTINGS(state.object))
        return g_settings_create_action(state.object, state.property);
    return G_ACTION(g_property_action_new(command->name, state.object, state.property));
}

void cs_commands_add(GActionMap *map, const CsCommand *commands, gsize count)
{
    for (const CsCommand *command = commands; command < commands + count; command++) {
        g_autoptr(GAction) action = command->method ? new_caller(command) : new_setter(command);

        g_action_map_add_action(map, action);
    }
}

GActionMap *cs_commands_insert_group(gpointer widget, const char *prefix)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

    gtk_widget_insert_action_group(widget, prefix, G_ACTION_GROUP(group));
    return G_ACTION_MAP(group);
}
