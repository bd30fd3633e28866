#include "config.h"

#include "app/checkers/board/line-bar.h"

#include "app/checkers/style.h"
#include "app/widgets/commands.h"
#include "model/connect.h"

/* The other move of a hint may be just as good, and then it is not red. */
static void show_blame(GtkWidget *button, GParamSpec *flag, CsCheckersExplanation *explanation)
{
    cs_checkers_set_class(button, "error", cs_checkers_explanation_blames(explanation));
}

/* At either end of a line a button goes grey, and drops the focus. The line's own takes it. */
static void catch_focus(GtkWidget *button)
{
    GtkRoot *root = gtk_widget_get_root(button);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;

    if (focus != NULL && gtk_widget_is_sensitive(focus))
        return;
    if (!gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
        button = gtk_widget_get_next_sibling(button);
    gtk_widget_grab_focus(button);
}

GtkWidget *cs_checkers_line_bar_new(CsCheckersExplanation *explanation)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new();
    GtkWidget *bar = adw_bin_new();
    const CsCondition has_later = { explanation, "has-later" };
    const CsCommand commands[] = {
        { "better", G_CALLBACK(cs_checkers_explanation_toggle_better), explanation,
          .state = { explanation, "shows-better" } },
        { "worse", G_CALLBACK(cs_checkers_explanation_toggle_worse), explanation,
          .state = { explanation, "shows-worse" } },
        { "back", G_CALLBACK(cs_checkers_explanation_step_back), explanation,
          .when = { explanation, "has-earlier" } },
        { "on", G_CALLBACK(cs_checkers_explanation_step_on), explanation, .when = has_later },
        { "end", G_CALLBACK(cs_checkers_explanation_run_to_end), explanation, .when = has_later },
    };

    cs_commands_add(cs_commands_insert_group(bar, "line"), commands, G_N_ELEMENTS(commands));
    gtk_builder_expose_object(builder, "explanation", G_OBJECT(explanation));
    gtk_builder_add_from_resource(builder, CS_RESOURCE_PATH "/checkers/line-bar.ui", NULL);
    adw_bin_set_child(ADW_BIN(bar), GTK_WIDGET(gtk_builder_get_object(builder, "bar")));

    GObject *worse = gtk_builder_get_object(builder, "worse");
    cs_connect(explanation, "notify::blames", show_blame, worse);
    cs_connect(explanation, "stepped", catch_focus, worse);
    g_object_bind_property(explanation, "available", bar, "visible", G_BINDING_SYNC_CREATE);
    return bar;
}
