/* What a collection and a game share: the user's file, and a draft that outlives a crash. The ways
 * to save and to leave one are in saving.h. */
#pragma once

#include "model/file-job.h"
#include "model/operations.h"
#include "model/prompter.h"

/* The file that was opened or last saved. */
typedef struct {
    GFile *file;       /* NULL if there is none */
    char *etag;        /* of its content then, or NULL */
    gboolean imported; /* it is in another format, so Save may not replace it */
} CsSource;

/* Properties: "name", "modified", "can-save" (no save is under way), and "at-risk" (it is modified
 * while no draft can be kept). */
#define CS_TYPE_STORED (cs_stored_get_type())
G_DECLARE_DERIVABLE_TYPE(CsStored, cs_stored, CS, STORED, GObject)

struct _CsStoredClass {
    GObjectClass parent_class;

    CsContent (*snapshot)(CsStored *self);
    CsContent (*snapshot_draft)(CsStored *self);
    /* The source now holds the snapshot that had this state. */
    void (*saved)(CsStored *self, gpointer state);

    const char *tab;
    const CsFileType *type;
    gboolean always_kept; /* it has a draft even with no file and no change */

    /* Untranslated. With no body, the question names the document. */
    const char *unsaved_heading;
    const char *unsaved_body;
    const char *failure_heading;
    const char *draft_failure_heading;
};

/* The prompter is not kept alive, and may be NULL. */
CsPrompter *cs_stored_get_prompter(CsStored *self);
void cs_stored_set_prompter(CsStored *self, CsPrompter *prompter);

CsOperations *cs_stored_get_operations(CsStored *self);
const CsSource *cs_stored_get_source(CsStored *self);
gboolean cs_stored_has_file(CsStored *self, GFile *file);

/* The source's file, unless it is one of the read-only originals that are compiled in. */
GFile *cs_stored_get_users_file(CsStored *self);

const char *cs_stored_get_name(CsStored *self);
gboolean cs_stored_is_modified(CsStored *self);
gboolean cs_stored_is_at_risk(CsStored *self);

/* While this stays the same, so does the content. */
guint cs_stored_count_changes(CsStored *self);

/* Saves to the file, which becomes the source. Unless forced, fails with G_IO_ERROR_WRONG_ETAG if
 * it is the source already and another program has changed it. One save at a time. */
void cs_stored_write_async(CsStored *self, GFile *file, gboolean force, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
gboolean cs_stored_write_finish(GAsyncResult *result, GError **error);

/* The user has closed it: its operations are abandoned, and its draft goes. */
void cs_stored_close(CsStored *self);

/* Says that unsaved work would not survive a crash. */
void cs_stored_warn_of_draft(CsStored *self, const char *cause);

/* That has been said already, so the first failure is not told of again. */
void cs_stored_expect_no_draft(CsStored *self);

/* For subclasses. */

void cs_stored_set_operations(CsStored *self, CsOperations *operations);

/* Until this is called there is no draft. Any earlier one is deleted. */
void cs_stored_set_draft_file(CsStored *self, GFile *file);

/* Another content is about to come, from this source, which is copied. */
void cs_stored_set_source(CsStored *self, CsSource source);

/* The content has changed. The title is the name for as long as there is no file. */
void cs_stored_update(CsStored *self, const char *title, gboolean modified);
