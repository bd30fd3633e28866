#include "config.h"

#include "app/curling/export/copy-picture.h"

#include "app/messages/prompts.h"
#include "model/curling/export/export-output.h"

#include <glib/gi18n.h>

static void on_picture_drawn(GObject *source, GAsyncResult *result, gpointer operation)
{
    GtkWidget *parent = GTK_WIDGET(source);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = cs_export_output_preview_finish(result, NULL, &error);

    cs_operation_end(operation);
    if (png == NULL) {
        cs_prompter_report(cs_prompter_of(parent), _("Could Not Copy the Picture"), error);
        return;
    }

    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("image/png", png);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(parent), content);
    cs_prompter_tell(cs_prompter_of(parent), _("Picture copied"));
}

void cs_copy_picture(GtkWidget *parent, CsDocument *document, const CsPath *path)
{
    g_autoptr(CsExportOutput) picture =
        cs_export_output_new(&(CsCollection){ 0 }, CS_EXPORT_PNG, path != NULL, (CsPaper){ 0 });
    CsOperation *operation =
        cs_operation_begin(cs_document_get_operations(document), _("Drawing the picture…"));

    cs_export_output_add(picture, cs_document_get_current_puzzle(document),
                         &(CsAnswerKey){ .path = path != NULL ? *path : (CsPath){ 0 } });
    cs_export_output_preview_async(parent, picture, 0, cs_operation_get_cancellable(operation),
                                   on_picture_drawn, operation);
}
