/* Shows long work with its progress and a Cancel button. Work that ends quickly never shows. */
#pragma once

#include "model/progress.h"

#include <adwaita.h>

typedef struct CsActivity CsActivity;

/* The text is plain, such as "Opening…". Closing the widget's window cancels the work. */
CsActivity *cs_activity_begin(GtkWidget *widget, const char *text);

/* Two views of the one object to hand to the job. */
CsProgress *cs_activity_get_progress(CsActivity *activity);
GCancellable *cs_activity_get_cancellable(CsActivity *activity);

/* Call it from the job's callback, which is handed the activity as its data. */
void cs_activity_end(CsActivity *activity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsActivity, cs_activity_end)
