#include "app/messages/speech.h"

#include "app/desktop/compat.h"
#include "core/sentences.h"

enum {
    /* A screen reader breaks off when the focus moves, so an answer waits for that, and for the
     * rest of what the action has to say. */
    GATHERING_MS = 120,
};

/* A window's answer in the making. */
typedef struct {
    GtkWidget *window;
    GPtrArray *parts;
    guint timer;
} Answer;

static void give_answer(gpointer data)
{
    Answer *answer = data;
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < answer->parts->len; i++)
        cs_append_sentence(text, answer->parts->pdata[i]);
    answer->timer = 0;
    g_ptr_array_set_size(answer->parts, 0);
    if (text->len > 0 && gtk_widget_get_mapped(answer->window))
        cs_compat_say(answer->window, text->str);
}

static void free_answer(gpointer data)
{
    Answer *answer = data;

    g_clear_handle_id(&answer->timer, g_source_remove);
    g_ptr_array_unref(answer->parts);
    g_free(answer);
}

void cs_announce(GtkWidget *widget, const char *text)
{
    GtkRoot *window = gtk_widget_get_root(widget);

    if (window == NULL || text == NULL || *text == '\0')
        return;

    Answer *answer = g_object_get_data(G_OBJECT(window), "answer");

    if (answer == NULL) {
        answer = g_new(Answer, 1);
        *answer = (Answer){ GTK_WIDGET(window), g_ptr_array_new_with_free_func(g_free), 0 };
        g_object_set_data_full(G_OBJECT(window), "answer", answer, free_answer);
    }
    if (!g_ptr_array_find_with_equal_func(answer->parts, text, g_str_equal, NULL))
        g_ptr_array_add(answer->parts, g_strdup(text));
    if (answer->timer == 0)
        answer->timer = g_timeout_add_once(GATHERING_MS, give_answer, answer);
}

static void take_back(GtkWidget *widget)
{
    GtkRoot *window = gtk_widget_get_root(widget);
    Answer *answer = window != NULL ? g_object_get_data(G_OBJECT(window), "answer") : NULL;
    const char *earlier = g_object_get_data(G_OBJECT(widget), "announced");
    guint index;

    if (answer != NULL && earlier != NULL &&
        g_ptr_array_find_with_equal_func(answer->parts, earlier, g_str_equal, &index))
        g_ptr_array_remove_index(answer->parts, index);
    g_signal_handlers_disconnect_by_func(widget, take_back, NULL);
}

void cs_announce_latest(GtkWidget *widget, const char *text)
{
    take_back(widget);
    g_signal_connect(widget, "unmap", G_CALLBACK(take_back), NULL);
    g_object_set_data_full(G_OBJECT(widget), "announced", g_strdup(text), g_free);
    cs_announce(widget, text);
}
