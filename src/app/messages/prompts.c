#include "config.h"

#include "app/messages/prompts.h"

#include "app/desktop/compat-files.h"
#include "app/desktop/compat.h"

#include <glib/gi18n.h>

CsPrompter *cs_prompter_of(gpointer widget)
{
    GtkRoot *root = widget != NULL ? gtk_widget_get_root(widget) : NULL;

    return root != NULL && gtk_widget_get_visible(GTK_WIDGET(root)) ? CS_PROMPTER(root) : NULL;
}

static void ask(CsPrompter *widget, const char *heading, const char *body,
                const char *const *answers, GAsyncReadyCallback callback, gpointer data)
{
    const CsResponse known[] = {
        { "close", _("_Close"), ADW_RESPONSE_DEFAULT },
        { "cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT },
        { "clear", _("C_lear History"), ADW_RESPONSE_DESTRUCTIVE },
        { "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
        { "overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
        { "replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
        { "resign", _("Resi_gn"), ADW_RESPONSE_DESTRUCTIVE },
        { "save", _("_Save"), ADW_RESPONSE_SUGGESTED },
        { "save-as", _("Save _As…"), ADW_RESPONSE_SUGGESTED },
    };
    CsResponse offered[G_N_ELEMENTS(known)];
    int count = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
        if (g_strv_contains(answers, known[i].id))
            offered[count++] = known[i];
    }
    if (cs_prompter_of(widget) != NULL)
        cs_compat_ask_async(GTK_WIDGET(widget), heading, body, offered, count, callback, data);
    else
        cs_prompter_ask_async(NULL, heading, body, answers, callback, data);
}

static void choose_file(CsPrompter *widget, const CsFileType *type, const char *save_name,
                        GFile *folder, GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GListStore) filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
    g_autoptr(GtkFileFilter) wanted = gtk_file_filter_new();
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    CsFileRequest request = { _(type->title), save_name, folder, G_LIST_MODEL(filters) };

    gtk_file_filter_set_name(wanted, _(type->name));
    for (const char *const *suffix = type->suffixes; *suffix != NULL; suffix++)
        gtk_file_filter_add_suffix(wanted, *suffix);
    for (const char *const *mime_type = type->mime_types; *mime_type != NULL; mime_type++)
        gtk_file_filter_add_mime_type(wanted, *mime_type);
    gtk_file_filter_set_name(all, _("All Files"));
    gtk_file_filter_add_pattern(all, "*");
    g_list_store_append(filters, wanted);
    g_list_store_append(filters, all);
    cs_compat_choose_file(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(widget))), &request,
                          g_task_new(widget, NULL, callback, data));
}

void cs_prompts_implement(CsPrompterInterface *iface)
{
    iface->ask = ask;
    iface->choose_file = choose_file;
}
