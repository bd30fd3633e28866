#include "app/checkers/dialogs/rules.h"

#include "app/checkers/picture.h"
#include "app/widgets/dialog.h"
#include "model/connect.h"

static void start_lesson(GtkWidget *parent, GtkWidget *button)
{
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(button)));
    gtk_widget_activate_action(parent, "checkers.lesson", NULL);
}

void cs_checkers_show_rules(GtkWidget *parent)
{
    static const char *const names[] = {
        [CS_CHECKERS_FIGURE_RACE] = "race",
        [CS_CHECKERS_FIGURE_STEP] = "step",
        [CS_CHECKERS_FIGURE_JUMP] = "jump",
        [CS_CHECKERS_FIGURE_HOME] = "home",
    };
    g_autoptr(GtkBuilder) builder = cs_dialog_present_resource("checkers/rules.ui", parent);

    for (gsize figure = 0; figure < G_N_ELEMENTS(names); figure++)
        cs_checkers_show_figure(GTK_DRAWING_AREA(gtk_builder_get_object(builder, names[figure])),
                                figure);
    cs_connect(gtk_builder_get_object(builder, "lesson"), "clicked", start_lesson, parent);
}
