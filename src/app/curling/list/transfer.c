#include "app/curling/list/transfer.h"

#include "formats/curling/writer.h"
#include "model/curling/list/list.h"
#include "model/job.h"

static void offer(GdkClipboard *clipboard, GPtrArray *puzzles, const char *text)
{
    GdkContentProvider *forms[] = {
        gdk_content_provider_new_typed(G_TYPE_PTR_ARRAY, puzzles),
        text ? gdk_content_provider_new_typed(G_TYPE_STRING, text) : NULL,
    };
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(forms, text ? 2 : 1);

    gdk_clipboard_set_content(clipboard, content);
}

GPtrArray *cs_transfer_get_copied(GdkClipboard *clipboard)
{
    GdkContentProvider *content = gdk_clipboard_get_content(clipboard);
    g_auto(GValue) value = G_VALUE_INIT;

    g_value_init(&value, G_TYPE_PTR_ARRAY);
    return content != NULL && gdk_content_provider_get_value(content, &value, NULL)
               ? g_value_dup_boxed(&value)
               : NULL;
}

static void write_in_thread(GTask *task, gpointer owner, gpointer puzzles,
                            GCancellable *cancellable)
{
    g_autoptr(GBytes) bytes =
        cs_write_collection(&(CsCollection){ .puzzles = puzzles }, NULL, NULL);

    g_task_return_pointer(
        task, bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL,
        g_free);
}

static void on_written(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree char *text = g_task_propagate_pointer(G_TASK(result), NULL);
    g_autoptr(GPtrArray) copied = cs_transfer_get_copied(GDK_CLIPBOARD(clipboard));

    if (copied == g_task_get_task_data(G_TASK(result)))
        offer(GDK_CLIPBOARD(clipboard), copied, text);
}

void cs_transfer_copy(GdkClipboard *clipboard, CsDocument *document)
{
    GPtrArray *puzzles = cs_list_take_along(document);

    /* The text of many takes a while, and a Cut must not wait for it. */
    offer(clipboard, puzzles, NULL);
    cs_job_run(clipboard, write_in_thread, puzzles, (GDestroyNotify)g_ptr_array_unref,
               CS_JOB_DISCARDABLE, NULL, on_written, NULL);
}

void cs_transfer_copy_current(GdkClipboard *clipboard, CsDocument *document, const char *text)
{
    cs_document_set_current(document, cs_document_get_current(document));

    g_autoptr(GPtrArray) puzzles = cs_list_take_along(document);

    offer(clipboard, puzzles, text);
}

GdkContentProvider *cs_transfer_drag_content(CsDocument *document)
{
    return gdk_content_provider_new_typed(CS_TYPE_DOCUMENT, document);
}

typedef struct {
    CsCurlingSession *session;
    const guint *position;
} Target;

static void free_target(gpointer target, GClosure *closure)
{
    g_object_unref(((Target *)target)->session);
    g_free(target);
}

static GdkDragAction choose_action(GtkDropTarget *controller, double x, double y,
                                   const Target *target)
{
    const GValue *from = gtk_drop_target_get_value(controller);
    GdkDrop *drop = gtk_drop_target_get_current_drop(controller);
    CsDocument *document = cs_curling_session_get_document(target->session);

    if (!cs_document_is_editable(document) || from == NULL)
        return 0;
    if (g_value_get_object(from) == document || gdk_drop_get_actions(drop) == GDK_ACTION_MOVE)
        return GDK_ACTION_MOVE;
    return GDK_ACTION_COPY;
}

static gboolean on_drop(GtkDropTarget *controller, const GValue *from, double x, double y,
                        const Target *target)
{
    GdkDragAction action = choose_action(controller, x, y, target);
    CsDocument *document = cs_curling_session_get_document(target->session);
    guint onto = target->position ? *target->position : cs_document_count(document) - 1;

    if (action != 0 && g_value_get_object(from) == document)
        cs_list_move(document, onto);
    else if (action != 0)
        cs_list_drop(target->session, onto, g_value_get_object(from), action == GDK_ACTION_MOVE);
    return action != 0;
}

GtkEventController *cs_transfer_target_new(CsCurlingSession *session, const guint *position)
{
    GtkDropTarget *controller =
        gtk_drop_target_new(CS_TYPE_DOCUMENT, GDK_ACTION_COPY | GDK_ACTION_MOVE);
    Target *target = g_memdup2(&(Target){ g_object_ref(session), position }, sizeof(Target));

    gtk_drop_target_set_preload(controller, TRUE);
    g_signal_connect(controller, "enter", G_CALLBACK(choose_action), target);
    g_signal_connect(controller, "motion", G_CALLBACK(choose_action), target);
    g_signal_connect_data(controller, "drop", G_CALLBACK(on_drop), target, free_target, 0);
    return GTK_EVENT_CONTROLLER(controller);
}
