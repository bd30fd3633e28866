/* The base of the application's own dialogs: a modal window that Escape closes. It is the
 * prompter of its widgets. */
#pragma once

#include <adwaita.h>

#define CS_TYPE_DIALOG (cs_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(CsDialog, cs_dialog, CS, DIALOG, AdwWindow)

struct _CsDialogClass {
    AdwWindowClass parent_class;
};

/* Over the window that holds the parent, and no larger than that window. */
void cs_dialog_present(CsDialog *self, GtkWidget *parent);

/* Presents the object named "dialog" in a file of ui/, and returns its builder. */
GtkBuilder *cs_dialog_present_resource(const char *name, GtkWidget *parent);
