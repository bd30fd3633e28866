/* Keeps a private file in step with a model, so that a crash loses at most a moment's work. */
#pragma once

#include "model/data-folder.h"
#include "model/file-job.h"

/* Property "failing": the last write failed. The old file is still whole, and it is tried again.
 * Signal "failed" (const char *message): it has begun to fail. */
#define CS_TYPE_AUTOSAVE (cs_autosave_get_type())
G_DECLARE_FINAL_TYPE(CsAutosave, cs_autosave, CS, AUTOSAVE, GObject)

/* Called on the main thread when it is time to write. */
typedef CsContent (*CsSnapshotFunc)(gpointer model);

/* The model is not kept alive. Missing folders are made. */
CsAutosave *cs_autosave_new(GFile *file, CsSnapshotFunc snapshot, gpointer model);

/* The model has changed. Its write begins within two seconds; further changes don't postpone that.
 */
void cs_autosave_touch(CsAutosave *self);

/* Takes any change that is waiting and writes it now. Call it before the model goes. */
void cs_autosave_flush(CsAutosave *self);

/* Deletes the file, after any write that is under way. */
void cs_autosave_discard(CsAutosave *self);

gboolean cs_autosave_is_failing(CsAutosave *self);

/* Timers for a write that may wait for a moment, and for trying a failed one again. They also go
 * off when the process is about to end. */
guint cs_autosave_write_soon(GSourceOnceFunc write, gpointer data);
guint cs_autosave_retry_later(GSourceOnceFunc write, gpointer data);

/* For a process that is about to end: starts every write that is waiting, and runs the main loop
 * until they are over. */
void cs_autosave_finish_all(void);
