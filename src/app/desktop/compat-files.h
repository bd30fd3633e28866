/* One file dialog, on GTK 4.8 and on the newest releases. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *title;
    const char *save_name; /* the name to suggest; NULL to open a file instead */
    GFile *folder;         /* where to start, or NULL */
    GListModel *filters;
} CsFileRequest;

/* Takes the task, and returns to it the file, NULL if none was chosen, or an error. */
void cs_compat_choose_file(GtkWindow *window, const CsFileRequest *request, GTask *task);
