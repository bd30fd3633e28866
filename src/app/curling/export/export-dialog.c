#include "config.h"

#include "app/curling/export/export-dialog.h"

#include "app/curling/export/print.h"
#include "app/messages/prompts.h"
#include "app/messages/speech.h"
#include "app/widgets/commands.h"
#include "app/widgets/dialog.h"
#include "app/widgets/predicates.h"
#include "model/connect.h"
#include "model/curling/export/export.h"
#include "model/property.h"
#include "model/saving.h"

#include <glib/gi18n.h>

#define CS_TYPE_EXPORT_DIALOG (cs_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(CsExportDialog, cs_export_dialog, CS, EXPORT_DIALOG, CsDialog)

struct _CsExportDialog {
    CsDialog parent_instance;
    GtkButton *confirm;
    GtkWidget *formats;
    GtkPicture *preview;
    GtkWidget *choices;
    AdwComboRow *scope;
    CsCurlingSession *session;
    CsExport *model;
    gboolean prints;
};

enum {
    PROP_MODEL = 1,
};

static const struct {
    CsFileType type;
    const char *purpose;
} formats[] = {
    [CS_EXPORT_WEB] = { { N_("Export"), N_("Web Page"), .suffixes = { "html", "htm" } },
                        N_("One file that anyone can play in a browser") },
    [CS_EXPORT_PDF] = { { N_("Export"), N_("PDF Booklet"), .suffixes = { "pdf" } },
                        N_("A PDF to print, with any solutions at the back") },
    [CS_EXPORT_PNG] = { { N_("Export"), N_("PNG Picture"), .suffixes = { "png" } },
                        N_("This puzzle, for chats and web pages") },
    [CS_EXPORT_SVG] = { { N_("Export"), N_("SVG Picture"), .suffixes = { "svg" } },
                        N_("This puzzle, sharp at any size") },
    [CS_EXPORT_JUDGE_TEXT] = { { N_("Export"), N_("Judge Text"), .suffixes = { "txt", "in" } },
                               N_("Judge text: the boards alone, as a contest’s input") },
};

G_DEFINE_FINAL_TYPE(CsExportDialog, cs_export_dialog, CS_TYPE_DIALOG)

static char *describe_format(CsExportDialog *self, CsExportFormat format)
{
    return g_strdup(_(formats[format].purpose));
}

static void show_preview(CsExportDialog *self)
{
    g_autoptr(GBytes) png = NULL;

    g_object_get(self->model, "preview", &png, NULL);

    g_autoptr(GdkTexture) texture = png ? gdk_texture_new_from_bytes(png, NULL) : NULL;

    gtk_picture_set_paintable(self->preview, GDK_PAINTABLE(texture));
}

static void announce_format(CsExportDialog *self)
{
    CsExportFormat format;

    g_object_get(self->model, "format", &format, NULL);
    cs_announce(GTK_WIDGET(self), _(formats[format].purpose));
}

static void turn_page(CsExportDialog *self, int step)
{
    g_autofree char *summary = NULL;

    cs_export_turn_page(self->model, step);
    g_object_get(self->model, "summary", &summary, NULL);
    cs_announce(GTK_WIDGET(self), summary);
}

static void on_previous_page(CsExportDialog *self)
{
    turn_page(self, -1);
}

static void on_next_page(CsExportDialog *self)
{
    turn_page(self, 1);
}

static void on_exported(GObject *session, GAsyncResult *result, gpointer data)
{
    if (!cs_saving_finish(result))
        return;

    g_autofree char *uri = g_file_get_uri(cs_saving_get_file(result));
    g_autofree char *action = g_strconcat("curling.open-export::", uri, NULL);

    cs_prompter_offer(cs_stored_get_prompter(CS_STORED(session)), _("Export finished"),
                      _("_Open the File"), action);
}

static void on_opened(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) widget = data;
    g_autoptr(GError) error = NULL;

    if (!g_app_info_launch_default_for_uri_finish(result, &error))
        cs_prompter_report(cs_prompter_of(widget), _("Could Not Open the Export"), error);
}

void cs_export_open(GtkWidget *widget, GVariant *uri)
{
    g_autoptr(GdkAppLaunchContext) context =
        gdk_display_get_app_launch_context(gtk_widget_get_display(widget));

    g_app_info_launch_default_for_uri_async(g_variant_get_string(uri, NULL),
                                            G_APP_LAUNCH_CONTEXT(context), NULL, on_opened,
                                            g_object_ref(widget));
}

static void on_confirm(CsExportDialog *self)
{
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));

    if (window == NULL || cs_export_get_output(self->model) == NULL)
        return;

    g_autoptr(CsExportOutput) output = cs_export_confirm(self->model);
    g_autoptr(CsStored) stored = g_object_ref(CS_STORED(self->session));
    gboolean prints = self->prints;

    gtk_window_destroy(GTK_WINDOW(self));
    if (prints)
        cs_print(window, output);
    else
        cs_saving_export_async(stored, &formats[output->format].type,
                               cs_export_output_content(output), on_exported, NULL);
}

static void offer_scopes(CsExportDialog *self)
{
    g_autoptr(GtkStringList) names =
        gtk_string_list_new((const char *[]){ [CS_EXPORT_ALL] = C_("puzzles", "All"),
                                              [CS_EXPORT_CURRENT] = C_("puzzles", "This One"),
                                              NULL });

    if (cs_export_count(self->model, CS_EXPORT_SELECTED) > 1)
        gtk_string_list_append(names, C_("puzzles", "Selected"));
    adw_combo_row_set_model(self->scope, G_LIST_MODEL(names));
    g_object_bind_property(self->model, "scope", self->scope, "selected",
                           G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
    if (cs_export_count(self->model, CS_EXPORT_ALL) > 1)
        g_object_bind_property(self->model, "picture", self->scope, "visible",
                               G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    else
        g_object_bind_property(self->model, "boards-only", self->choices, "visible",
                               G_BINDING_INVERT_BOOLEAN);
}

static void add_choices(CsExportDialog *self)
{
    static const char *const choices[] = { "format", "solutions", "unfinished" };
    GActionMap *actions = cs_commands_insert_group(self, "export");

    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++)
        cs_commands_add(actions, &(CsCommand){ choices[i], .state = { self->model, choices[i] } },
                        1);
}

static CsExportDialog *dialog_new(CsCurlingSession *session)
{
    CsExportDialog *self = g_object_new(CS_TYPE_EXPORT_DIALOG, NULL);
    CsDocument *document = cs_curling_session_get_document(session);
    GtkPaperSize *paper = gtk_paper_size_new(NULL); /* the locale's */

    self->session = g_object_ref(session);
    self->model = cs_export_new(cs_document_snapshot(document), cs_document_get_current(document),
                                cs_document_get_chosen(document),
                                (CsPaper){ gtk_paper_size_get_width(paper, GTK_UNIT_POINTS),
                                           gtk_paper_size_get_height(paper, GTK_UNIT_POINTS) });
    gtk_paper_size_free(paper);
    g_object_notify(G_OBJECT(self), "model");
    cs_connect(self->model, "notify::preview", show_preview, self);
    cs_connect(self->model, "gave-away", cs_curling_session_note_sight, session);
    offer_scopes(self);
    add_choices(self);
    return self;
}

void cs_export_dialog_export(GtkWidget *parent, CsCurlingSession *session)
{
    CsExportDialog *self = dialog_new(session);

    cs_connect(self->model, "notify::format", announce_format, self);
    cs_dialog_present(CS_DIALOG(self), parent);
    gtk_widget_grab_focus(gtk_widget_get_first_child(self->formats));
}

void cs_export_dialog_print(GtkWidget *parent, CsCurlingSession *session)
{
    CsExportDialog *self = dialog_new(session);

    self->prints = TRUE;
    g_object_set(self->model, "format", CS_EXPORT_PDF, NULL);
    gtk_widget_set_visible(self->formats, FALSE);
    gtk_window_set_title(GTK_WINDOW(self), _("Print"));
    gtk_button_set_label(self->confirm, _("_Print…"));
    cs_dialog_present(CS_DIALOG(self), parent);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_MODEL:
        g_value_set_object(value, CS_EXPORT_DIALOG(object)->model);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void unmap(GtkWidget *widget)
{
    cs_export_stop(CS_EXPORT_DIALOG(widget)->model);
    GTK_WIDGET_CLASS(cs_export_dialog_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    CsExportDialog *self = CS_EXPORT_DIALOG(object);

    g_object_unref(self->session);
    g_object_unref(self->model);
    G_OBJECT_CLASS(cs_export_dialog_parent_class)->finalize(object);
}

static void cs_export_dialog_class_init(CsExportDialogClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = get_property;
    object_class->finalize = finalize;
    widget_class->unmap = unmap;
    g_object_class_install_property(object_class, PROP_MODEL,
                                    cs_property_object("model", CS_TYPE_EXPORT, CS_READ_ONLY));

    gtk_widget_class_set_template_from_resource(widget_class, CS_RESOURCE_PATH
                                                "/curling/export/export-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, CsExportDialog, confirm);
    gtk_widget_class_bind_template_child(widget_class, CsExportDialog, formats);
    gtk_widget_class_bind_template_child(widget_class, CsExportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, CsExportDialog, scope);
    gtk_widget_class_bind_template_child(widget_class, CsExportDialog, choices);
    cs_bind_template_predicates(widget_class);
    gtk_widget_class_bind_template_callback(widget_class, describe_format);
    gtk_widget_class_bind_template_callback(widget_class, on_confirm);
    gtk_widget_class_bind_template_callback(widget_class, on_previous_page);
    gtk_widget_class_bind_template_callback(widget_class, on_next_page);
}

static void cs_export_dialog_init(CsExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
