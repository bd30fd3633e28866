#include "config.h"

#include "app/activity.h"

#include "app/compat.h"

#include <glib/gi18n.h>

#define WRITES "cs-writes"

enum {
    TICK_MS = 100,
    QUIET_TICKS = 3,
};

struct CsActivity {
    CsProgress *progress;
    char *text;
    GtkWidget *overlay; /* weak */
    AdwToast *toast;
    GtkProgressBar *bar;
    guint timer;
    int ticks;
    gboolean dismissed;
};

/* Kept on a window's toast overlay. */
typedef struct {
    int count;
    gboolean failed;
    GQueue waiting; /* of GTask */
} Writes;

static Writes *writes_of(GtkWidget *widget)
{
    GObject *overlay = G_OBJECT(gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY));

    if (overlay != NULL && g_object_get_data(overlay, WRITES) == NULL)
        g_object_set_data_full(overlay, WRITES, g_new0(Writes, 1), g_free);
    return overlay ? g_object_get_data(overlay, WRITES) : NULL;
}

static void cancel(CsProgress *progress)
{
    g_cancellable_cancel(G_CANCELLABLE(progress));
}

static void on_dismissed(CsActivity *activity)
{
    activity->dismissed = TRUE;
    cancel(activity->progress);
}

static void show_toast(CsActivity *activity)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *label = gtk_label_new(activity->text);

    activity->bar = g_object_ref_sink(GTK_PROGRESS_BAR(gtk_progress_bar_new()));
    gtk_accessible_update_property(GTK_ACCESSIBLE(activity->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   activity->text, -1);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(activity->bar));

    activity->toast = g_object_new(ADW_TYPE_TOAST, "custom-title", box, "timeout", 0, "priority",
                                   ADW_TOAST_PRIORITY_HIGH, "button-label", _("_Cancel"), NULL);
    /* Its Cancel button and its close button both dismiss it. */
    g_signal_connect_swapped(activity->toast, "dismissed", G_CALLBACK(on_dismissed), activity);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(activity->overlay),
                                g_object_ref(activity->toast));
    cs_compat_announce(activity->overlay, activity->text);
}

static gboolean on_tick(gpointer data)
{
    CsActivity *activity = data;
    double fraction = cs_progress_get_fraction(activity->progress);

    if (activity->overlay == NULL || ++activity->ticks < QUIET_TICKS)
        return G_SOURCE_CONTINUE;
    if (activity->toast == NULL)
        show_toast(activity);

    if (fraction < 0)
        gtk_progress_bar_pulse(activity->bar);
    else
        gtk_progress_bar_set_fraction(activity->bar, fraction);
    return G_SOURCE_CONTINUE;
}

CsActivity *cs_activity_begin(GtkWidget *widget, const char *text)
{
    CsActivity *activity = g_new0(CsActivity, 1);
    GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);

    activity->progress = cs_progress_new();
    activity->text = g_strdup(text);
    activity->timer = g_timeout_add(TICK_MS, on_tick, activity);
    g_set_weak_pointer(&activity->overlay, overlay);
    if (overlay != NULL)
        g_signal_connect_object(overlay, "unrealize", G_CALLBACK(cancel), activity->progress,
                                G_CONNECT_SWAPPED);
    return activity;
}

CsActivity *cs_activity_begin_writing(GtkWidget *widget, const char *text)
{
    Writes *writes = writes_of(widget);

    if (writes != NULL && writes->count++ == 0)
        writes->failed = FALSE;
    return cs_activity_begin(widget, text);
}

gboolean cs_activity_is_writing(GtkWidget *widget)
{
    return writes_of(widget) != NULL && writes_of(widget)->count > 0;
}

void cs_activity_wait_async(GtkWidget *widget, GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(widget, NULL, callback, data);

    if (cs_activity_is_writing(widget))
        g_queue_push_tail(&writes_of(widget)->waiting, g_steal_pointer(&task));
    else
        g_task_return_boolean(task, TRUE);
}

gboolean cs_activity_wait_finish(GAsyncResult *result)
{
    return g_task_propagate_boolean(G_TASK(result), NULL);
}

void cs_activity_end_writing(CsActivity *activity, gboolean succeeded)
{
    g_autoptr(GtkWidget) overlay = activity->overlay ? g_object_ref(activity->overlay) : NULL;

    cs_activity_end(activity);
    if (overlay == NULL)
        return;

    Writes *writes = writes_of(overlay);

    writes->count--;
    writes->failed |= !succeeded;
    while (writes->count == 0 && !g_queue_is_empty(&writes->waiting)) {
        g_autoptr(GTask) task = g_queue_pop_head(&writes->waiting);

        g_task_return_boolean(task, !writes->failed);
    }
}

CsProgress *cs_activity_get_progress(CsActivity *activity)
{
    return activity->progress;
}

GCancellable *cs_activity_get_cancellable(CsActivity *activity)
{
    return G_CANCELLABLE(activity->progress);
}

void cs_activity_end(CsActivity *activity)
{
    if (activity->toast != NULL) {
        g_signal_handlers_disconnect_by_data(activity->toast, activity);
        if (!activity->dismissed)
            adw_toast_dismiss(activity->toast);
        g_object_unref(activity->toast);
        g_object_unref(activity->bar);
    }
    g_source_remove(activity->timer);
    g_clear_weak_pointer(&activity->overlay);
    g_object_unref(activity->progress);
    g_free(activity->text);
    g_free(activity);
}
