#include "config.h"

#include "app/curling/export/print.h"

#include "app/messages/prompts.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWindow *window;
    CsExportOutput *output;
    CsBooklet *booklet;
} Printing;

/* The choices made in the dialog last until the application quits. */
static GtkPrintSettings *last_settings;

static void on_begin_print(GtkPrintOperation *operation, GtkPrintContext *context,
                           Printing *printing)
{
    GtkPageSetup *setup = gtk_print_context_get_page_setup(context);
    CsPaper paper = { gtk_page_setup_get_paper_width(setup, GTK_UNIT_POINTS),
                      gtk_page_setup_get_paper_height(setup, GTK_UNIT_POINTS) };

    cs_booklet_free(printing->booklet);
    printing->booklet = cs_export_output_lay_out(printing->output, paper);
    gtk_print_operation_set_n_pages(operation, cs_booklet_get_page_count(printing->booklet));
}

static void on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                         Printing *printing)
{
    cs_booklet_draw_page(printing->booklet, gtk_print_context_get_cairo_context(context), page);
}

/* This runs a main loop of its own. Through the portal, GTK's asynchronous way never tells of a
 * refusal, and uses freed memory. */
static void run_dialog(gpointer data)
{
    g_autofree Printing *printing = data;
    g_autoptr(GtkWindow) window = printing->window;
    g_autoptr(CsExportOutput) output = printing->output;
    g_autoptr(GError) error = NULL;
    g_autoptr(GtkPrintOperation) operation = g_object_new(
        GTK_TYPE_PRINT_OPERATION, "show-progress", TRUE, "embed-page-setup", TRUE, "use-full-page",
        TRUE, "unit", GTK_UNIT_POINTS, "print-settings", last_settings, NULL);

    if (cs_prompter_of(window) == NULL)
        return;
    if (output->collection->title != NULL)
        gtk_print_operation_set_job_name(operation, output->collection->title);
    g_signal_connect(operation, "begin-print", G_CALLBACK(on_begin_print), printing);
    g_signal_connect(operation, "draw-page", G_CALLBACK(on_draw_page), printing);
    if (gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window,
                                &error) == GTK_PRINT_OPERATION_RESULT_APPLY)
        g_set_object(&last_settings, gtk_print_operation_get_print_settings(operation));
    cs_booklet_free(printing->booklet);
    if (error != NULL) {
        g_dbus_error_strip_remote_error(error);
        cs_prompter_report(cs_prompter_of(window), _("Could Not Print"), error);
    }
}

void cs_print(GtkWindow *window, CsExportOutput *output)
{
    Printing printing = { g_object_ref(window), cs_export_output_ref(output), NULL };

    /* Not inside the click that asked for it, which would last as long as the dialog. */
    g_idle_add_once(run_dialog, g_memdup2(&printing, sizeof printing));
}
