/* Where a document is kept: the user's file, and a draft that outlives a crash. */
#pragma once

#include "formats/curling/draft.h"
#include "formats/curling/reader.h"
#include "model/curling/document.h"
#include "model/file-job.h"

/* Signals:
 *   "changed": the name, the file, or whether a save is under way.
 *   "draft-failed" (const char *message): unsaved work is not protected at present. */
#define CS_TYPE_STORAGE (cs_storage_get_type())
G_DECLARE_FINAL_TYPE(CsStorage, cs_storage, CS, STORAGE, GObject)

CsStorage *cs_storage_new(CsDocument *document);
CsDocument *cs_storage_get_document(CsStorage *self);

/* The file that was opened or last saved, or NULL. */
GFile *cs_storage_get_source(CsStorage *self);

/* What Save writes to, or NULL if the user must choose: the document is new, came from judge text,
 * or is one of the read-only originals that the application holds as resources. */
GFile *cs_storage_get_target(CsStorage *self);

char *cs_storage_get_name(CsStorage *self);

/* A file name with the ending, such as ".curling", in place of the present one. */
char *cs_storage_suggest_name(CsStorage *self, const char *ending);

/* Where the document came from, or NULL. */
GFile *cs_storage_suggest_folder(CsStorage *self);

/* Fails if exporting to the file would replace the collection itself. */
gboolean cs_storage_check_export(CsStorage *self, GFile *file, GError **error);

/* Each of these gives the document a new content, without asking about the old. They take the
 * collection, also out of a reading or a draft. A draft must be modified, and its file is taken
 * over too. */
void cs_storage_start(CsStorage *self, CsCollection *collection);
void cs_storage_adopt(CsStorage *self, const CsLoadedFile *loaded, CsReading *reading);
void cs_storage_restore(CsStorage *self, GFile *draft_file, CsDraft *draft);

/* Turns a read-only original into a new document that can be edited. */
void cs_storage_detach(CsStorage *self);

/* Saving to the target fails with G_IO_ERROR_WRONG_ETAG, unless forced, if another program has
 * changed it. Imported text is never replaced. After any failure the document is still unsaved. */
void cs_storage_save_async(CsStorage *self, GFile *file, gboolean force, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
gboolean cs_storage_save_finish(CsStorage *self, GAsyncResult *result, GError **error);
gboolean cs_storage_is_saving(CsStorage *self);

/* The user has closed the document, so its draft goes. */
void cs_storage_close(CsStorage *self);

/* Whether the draft on disk is up to date. */
gboolean cs_storage_is_settled(CsStorage *self);
