#include "config.h"

#include "app/curling/watch/watch-methods.h"

#include "app/desktop/compat.h"
#include "app/widgets/commands.h"
#include "model/connect.h"
#include "model/curling/watch/watch-words.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *choice;
    GtkLabel *count;
    GtkProgressBar *bar;
} Row;

struct _CsWatchMethods {
    GtkBox parent_instance;
    CsPositionCounts *counts;
    Row rows[CS_ENTRANT_COUNT];
};

G_DEFINE_FINAL_TYPE(CsWatchMethods, cs_watch_methods, GTK_TYPE_BOX)

static const struct {
    const char *name;
    const char *summary;
} entrants[CS_ENTRANT_COUNT] = {
    [CS_METHOD_DEPTH_FIRST] = { N_("Depth first"), N_("Follows every path as far as it goes") },
    [CS_METHOD_PRUNING] = { N_("With pruning"),
                            N_("Depth first, but turns back when it can’t beat the best so far") },
    [CS_METHOD_DEEPENING] = { N_("Iterative deepening"),
                              N_("Depth first with a limit of 1, then 2, and so on") },
    [CS_METHOD_BREADTH_FIRST] = { N_("Breadth first"),
                                  N_("Keeps a queue, and takes the nearest positions first") },
    [CS_ENTRANT_SOLVER] = { N_("Cornerstone’s solver"),
                            N_("Estimates the throws still needed, and skips what is hopeless") },
};

static void show_efforts(CsWatchMethods *self)
{
    for (int i = 0; i < CS_ENTRANT_COUNT; i++) {
        CsEffort effort = cs_position_counts_get_effort(self->counts, i);
        g_autofree char *count = cs_watch_spell_count(effort.positions);
        g_autofree char *text = g_strconcat(effort.finished ? "" : "> ", count, NULL);
        /* Translators: %s is a number. */
        g_autofree char *description = g_strdup_printf(_("Positions: %s"), text);

        if (effort.positions == 0)
            continue;
        gtk_label_set_text(self->rows[i].count, text);
        gtk_progress_bar_set_fraction(self->rows[i].bar,
                                      cs_position_counts_get_share(self->counts, i));
        cs_compat_describe(GTK_WIDGET(self->rows[i].choice), description);
    }
}

void cs_watch_methods_attach(CsWatchMethods *self, CsWatch *watch, CsPositionCounts *counts)
{
    cs_commands_add(cs_commands_insert_group(self, "method"),
                    &(CsCommand){ "choose", .state = { watch, "method" } }, 1);
    self->counts = g_object_ref(counts);
    cs_connect(counts, "counted", show_efforts, self);
}

/* The solver is there to be compared with, and can't be chosen. */
static GtkWidget *make_choice(int entrant)
{
    g_autoptr(GEnumClass) methods = g_type_class_ref(CS_TYPE_METHOD);

    if (entrant == CS_ENTRANT_SOLVER)
        return g_object_new(ADW_TYPE_BIN, "css-name", "yardstick", NULL);

    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s",
                                     g_enum_get_value(methods, entrant)->value_nick);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "method.choose");
    return button;
}

static void add_row(CsWatchMethods *self, int entrant, GtkSizeGroup *names, GtkSizeGroup *counts)
{
    Row *row = &self->rows[entrant];
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", _(entrants[entrant].name), "xalign",
                                   0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    row->count = g_object_new(GTK_TYPE_LABEL, "label", "…", "xalign", 1.0F, NULL);
    row->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                            "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(row->count), "numeric");
    gtk_size_group_add_widget(names, name);
    gtk_size_group_add_widget(counts, GTK_WIDGET(row->count));
    gtk_box_append(box, name);
    gtk_box_append(box, GTK_WIDGET(row->bar));
    gtk_box_append(box, GTK_WIDGET(row->count));

    row->choice = make_choice(entrant);
    g_object_set(row->choice, "child", box, "tooltip-text", _(entrants[entrant].summary), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->choice), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(entrants[entrant].name), -1);
    gtk_box_append(GTK_BOX(self), row->choice);
}

static void finalize(GObject *object)
{
    g_clear_object(&CS_WATCH_METHODS(object)->counts);
    G_OBJECT_CLASS(cs_watch_methods_parent_class)->finalize(object);
}

static void cs_watch_methods_class_init(CsWatchMethodsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void cs_watch_methods_init(CsWatchMethods *self)
{
    g_autoptr(GtkSizeGroup) names = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    g_autoptr(GtkSizeGroup) counts = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);

    gtk_widget_add_css_class(GTK_WIDGET(self), "watch-methods");
    for (int entrant = 0; entrant < CS_ENTRANT_COUNT; entrant++)
        add_row(self, entrant, names, counts);
}
