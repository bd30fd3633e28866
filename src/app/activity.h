/* Shows long work with its progress and a Cancel button. Work that ends quickly never shows. */
#pragma once

#include "model/progress.h"

#include <adwaita.h>

typedef struct CsActivity CsActivity;

/* The text is plain, such as "Opening…". Closing the widget's window cancels the work. */
CsActivity *cs_activity_begin(GtkWidget *widget, const char *text);

/* The same for work that writes a file: a closing window waits for it instead. */
CsActivity *cs_activity_begin_writing(GtkWidget *widget, const char *text);

/* Waits until nothing is being written in the widget's window, and tells whether none failed. */
gboolean cs_activity_is_writing(GtkWidget *widget);
void cs_activity_wait_async(GtkWidget *widget, GAsyncReadyCallback callback, gpointer data);
gboolean cs_activity_wait_finish(GAsyncResult *result);

/* Two views of the one object to hand to the job. */
CsProgress *cs_activity_get_progress(CsActivity *activity);
GCancellable *cs_activity_get_cancellable(CsActivity *activity);

/* Call it from the job's callback, which is handed the activity as its data. */
void cs_activity_end(CsActivity *activity);
void cs_activity_end_writing(CsActivity *activity, gboolean succeeded);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsActivity, cs_activity_end)
