#include "config.h"

#include "app/save-questions.h"

#include "formats/file.h"

#include <glib/gi18n.h>

void cs_ask_about_unsaved_async(GtkWidget *parent, const char *heading, const char *body,
                                GAsyncReadyCallback callback, gpointer data)
{
    const CsResponse responses[] = {
        { "cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT },
        { "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
        { "save", _("_Save"), ADW_RESPONSE_SUGGESTED },
    };

    cs_compat_ask_async(parent, heading, body, responses, G_N_ELEMENTS(responses), callback, data);
}

void cs_ask_about_conflict_async(GtkWidget *parent, GFile *file, GAsyncReadyCallback callback,
                                 gpointer data)
{
    const CsResponse responses[] = {
        { "cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT },
        { "overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
        { "save-as", _("Save _As…"), ADW_RESPONSE_SUGGESTED },
    };
    g_autofree char *name = cs_file_display_name(file);
    g_autofree char *body = g_strdup_printf(
        _("Another program has changed “%s”. Overwriting it loses those changes."), name);

    cs_compat_ask_async(parent, _("The File Has Changed"), body, responses, G_N_ELEMENTS(responses),
                        callback, data);
}
