#include "config.h"

#include "app/curling/watch/watch-algorithm.h"

#include "app/desktop/compat.h"
#include "model/connect.h"
#include "model/curling/watch/algorithm.h"

#include <glib/gi18n.h>

struct _CsWatchAlgorithm {
    GtkBox parent_instance;
    GtkLabel *lines[CS_ALGORITHM_MOST_LINES];
};

G_DEFINE_FINAL_TYPE(CsWatchAlgorithm, cs_watch_algorithm, GTK_TYPE_BOX)

static void show_line(GtkLabel *label, CsAlgorithmLine line)
{
    g_autofree char *indent = g_strdup_printf("indent-%d", line.indent);

    if (g_str_equal(gtk_label_get_text(label), line.text) &&
        gtk_widget_has_css_class(GTK_WIDGET(label), "present") == line.is_present)
        return;
    gtk_label_set_label(label, line.text);
    gtk_widget_set_css_classes(
        GTK_WIDGET(label), (const char *[]){ indent, line.is_present ? "present" : NULL, NULL });
    cs_compat_describe(GTK_WIDGET(label), line.is_present ? _("The present step") : "");
}

static void show_lines(CsWatchAlgorithm *self, GParamSpec *pspec, CsWatch *watch)
{
    CsAlgorithmLine lines[CS_ALGORITHM_MOST_LINES];
    int count = cs_algorithm_list(cs_watch_get_method(watch), cs_watch_get_moment(watch), lines);

    for (int i = 0; i < CS_ALGORITHM_MOST_LINES; i++) {
        gtk_widget_set_visible(GTK_WIDGET(self->lines[i]), i < count);
        if (i < count)
            show_line(self->lines[i], lines[i]);
    }
}

void cs_watch_algorithm_attach(CsWatchAlgorithm *self, CsWatch *watch)
{
    cs_connect(watch, "notify::moment", show_lines, self);
    show_lines(self, NULL, watch);
}

static void cs_watch_algorithm_class_init(CsWatchAlgorithmClass *klass)
{
}

static void cs_watch_algorithm_init(CsWatchAlgorithm *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    for (int i = 0; i < CS_ALGORITHM_MOST_LINES; i++) {
        self->lines[i] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, NULL);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->lines[i]));
    }
}
