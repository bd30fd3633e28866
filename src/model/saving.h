/* Saving, exporting and leaving a stored document, with the questions that they put to its
 * prompter. Each shows its progress, reports its failures, and then offers another place. */
#pragma once

#include "model/stored.h"

void cs_saving_save(CsStored *stored);
void cs_saving_save_as(CsStored *stored);

/* Waits for any write, and then asks about unsaved changes. Finishes with whether they may go. */
void cs_saving_leave_async(CsStored *stored, GAsyncReadyCallback callback, gpointer data);

/* Writes the content, which it takes, to a file of the user's choice other than the document's own.
 * Finishes with whether it did. The content's state lasts until the callback returns. */
void cs_saving_export_async(CsStored *stored, const CsFileType *type, CsContent content,
                            GAsyncReadyCallback callback, gpointer data);

gboolean cs_saving_finish(GAsyncResult *result);

/* Where it was written, once that has succeeded. */
GFile *cs_saving_get_file(GAsyncResult *result);
