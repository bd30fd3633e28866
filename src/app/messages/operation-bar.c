#include "config.h"

#include "app/messages/operation-bar.h"

#include "app/messages/speech.h"
#include "model/connect.h"

static void show_fraction(GtkProgressBar *bar, GParamSpec *pspec, CsOperations *operations)
{
    double fraction;

    g_object_get(operations, "fraction", &fraction, NULL);
    if (fraction < 0)
        gtk_progress_bar_pulse(bar);
    else
        gtk_progress_bar_set_fraction(bar, fraction);
}

static void announce(GtkWidget *bar, GParamSpec *pspec, CsOperations *operations)
{
    g_autofree char *text = NULL;

    g_object_get(operations, "text", &text, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(bar), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    cs_announce(bar, text);
}

GtkWidget *cs_operation_bar_new(CsOperations *operations)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new();

    gtk_builder_expose_object(builder, "operations", G_OBJECT(operations));
    gtk_builder_add_from_resource(builder, CS_RESOURCE_PATH "/operation-bar.ui", NULL);

    GObject *bar = gtk_builder_get_object(builder, "bar");
    GtkWidget *revealer = gtk_revealer_new();

    cs_connect(operations, "notify::fraction", show_fraction, bar);
    cs_connect(operations, "notify::text", announce, bar);
    cs_connect(gtk_builder_get_object(builder, "cancel"), "clicked", cs_operations_cancel_shown,
               operations);
    gtk_revealer_set_transition_type(GTK_REVEALER(revealer), GTK_REVEALER_TRANSITION_TYPE_SLIDE_UP);
    gtk_revealer_set_child(GTK_REVEALER(revealer),
                           GTK_WIDGET(gtk_builder_get_object(builder, "strip")));
    g_object_bind_property(operations, "shown", revealer, "reveal-child", G_BINDING_SYNC_CREATE);
    return revealer;
}
