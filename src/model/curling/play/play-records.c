#include "config.h"

#include "model/curling/play/play-records.h"

#include "core/day.h"
#include "formats/curling/records.h"
#include "model/autosave.h"
#include "model/connect.h"
#include "model/job.h"

#include <glib/gi18n.h>
#include <string.h>

struct _CsPlayRecords {
    GObject parent_instance;
    CsRecords *records;
    GFile *file;
    guint timer;
    gboolean has_alerted;
};

typedef struct {
    GFile *file;
    CsRecords *records;
    gboolean has_result; /* nothing less is worth an alert */
} Sync;

enum {
    IMPROVED,
    READ,
    FAILED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(CsPlayRecords, cs_play_records, G_TYPE_OBJECT)

static void free_sync(gpointer data)
{
    Sync *sync = data;

    g_object_unref(sync->file);
    cs_records_free(sync->records);
    g_free(sync);
}

static void sync_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    const Sync *sync = data;
    GError *error = NULL;

    if (cs_records_sync(sync->records, sync->file, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void sync_now(CsPlayRecords *self, gboolean has_result);

static void on_timer(gpointer self)
{
    CS_PLAY_RECORDS(self)->timer = 0;
    sync_now(self, FALSE);
}

static void on_failed(CsPlayRecords *self, const Sync *sync, const GError *error)
{
    if (!cs_records_is_empty(self->records) && self->timer == 0)
        self->timer = cs_autosave_retry_later(on_timer, self);
    if (sync->has_result && !self->has_alerted) {
        self->has_alerted = TRUE;
        g_signal_emit(self, signals[FAILED], 0, error->message);
    }
}

static void on_synced(GObject *source, GAsyncResult *result, gpointer data)
{
    CsPlayRecords *self = CS_PLAY_RECORDS(source);
    const Sync *sync = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;

    if (!g_task_propagate_boolean(G_TASK(result), &error)) {
        on_failed(self, sync, error);
        return;
    }
    self->has_alerted = FALSE;
    if (cs_records_merge(self->records, sync->records)) {
        g_signal_emit(self, signals[READ], 0);
        g_signal_emit(self, signals[IMPROVED], 0);
    }
}

/* Merging gives the same in any order, so one need not wait for another. */
static void sync_now(CsPlayRecords *self, gboolean has_result)
{
    Sync *sync = g_new(Sync, 1);

    *sync = (Sync){ g_object_ref(self->file), cs_records_new(), has_result };
    cs_records_merge(sync->records, self->records);
    g_clear_handle_id(&self->timer, g_source_remove);
    cs_job_run(self, sync_in_thread, sync, free_sync, CS_JOB_LASTING, NULL, on_synced, NULL);
}

static void sync_soon(CsPlayRecords *self)
{
    if (self->timer == 0)
        self->timer = cs_autosave_write_soon(on_timer, self);
}

CsPlayRecords *cs_play_records_new(GFile *file)
{
    g_return_val_if_fail(G_IS_FILE(file), NULL);

    CsPlayRecords *self = g_object_new(CS_TYPE_PLAY_RECORDS, NULL);

    self->file = g_object_ref(file);
    sync_now(self, FALSE);
    return self;
}

const CsRecords *cs_play_records_peek(CsPlayRecords *self)
{
    return self->records;
}

static gpointer look_up(GHashTable *table, const CsBoard *board)
{
    g_autofree char *key = cs_records_key(board);

    return g_hash_table_lookup(table, key);
}

CsRecord cs_play_records_lookup(CsPlayRecords *self, const CsBoard *board)
{
    const CsRecord *record = look_up(self->records->results, board);

    return record != NULL ? *record : (CsRecord){ 0 };
}

const char *cs_play_records_describe(CsPlayRecords *self, const CsBoard *board)
{
    CsRecord record = cs_play_records_lookup(self, board);

    if (record.throws > 0)
        return record.perfect ? _("★ Perfect") : _("✓ Solved");
    /* Translators: a puzzle that was left after some throws. */
    return cs_play_records_get_attempt(self, board).throws.length > 0 ? _("In progress") : NULL;
}

void cs_play_records_add(CsPlayRecords *self, const CsBoard *board, CsRecord record)
{
    g_autofree char *key = cs_records_key(board);

    if (!cs_records_add_result(self->records, key, record))
        return;
    sync_now(self, TRUE);
    g_signal_emit(self, signals[IMPROVED], 0);
}

void cs_play_records_note_day(CsPlayRecords *self)
{
    if (cs_records_add_day(self->records, cs_day_today()))
        sync_soon(self);
}

void cs_play_records_note_help(CsPlayRecords *self, const CsBoard *board)
{
    g_autofree char *key = cs_records_key(board);

    if (cs_records_add_help(self->records, key, cs_day_today()))
        sync_soon(self);
}

gboolean cs_play_records_had_help(CsPlayRecords *self, const CsBoard *board)
{
    return GPOINTER_TO_UINT(look_up(self->records->help, board)) >= cs_day_today();
}

CsAttempt cs_play_records_get_attempt(CsPlayRecords *self, const CsBoard *board)
{
    const CsAttempt *attempt = look_up(self->records->attempts, board);

    return attempt != NULL ? *attempt : (CsAttempt){ 0 };
}

/* Now, unless the clock has been set back. */
static gint64 time_after(gint64 earlier)
{
    return MAX(g_get_real_time() / G_TIME_SPAN_MILLISECOND, earlier + 1);
}

void cs_play_records_keep_attempt(CsPlayRecords *self, const CsBoard *board, CsAttempt attempt)
{
    g_autofree char *key = cs_records_key(board);
    CsAttempt known = cs_play_records_get_attempt(self, board);

    if (attempt.helped == known.helped && attempt.throws.length == known.throws.length &&
        memcmp(attempt.throws.directions, known.throws.directions, known.throws.length) == 0)
        return;
    attempt.time = time_after(known.time);
    cs_records_add_attempt(self->records, key, &attempt);
    sync_soon(self);
}

void cs_play_records_note_playing(CsPlayRecords *self, GFile *file, guint position)
{
    g_autofree char *uri = g_file_get_uri(file);
    const CsLastPlayed *known = &self->records->last;

    if (g_strcmp0(uri, known->uri) == 0 && (int)position == known->position)
        return;
    cs_records_set_last(self->records,
                        &(CsLastPlayed){ uri, (int)position, time_after(known->time) });
    sync_soon(self);
}

static void finalize(GObject *object)
{
    CsPlayRecords *self = CS_PLAY_RECORDS(object);

    g_clear_handle_id(&self->timer, g_source_remove);
    g_object_unref(self->file);
    cs_records_free(self->records);
    G_OBJECT_CLASS(cs_play_records_parent_class)->finalize(object);
}

static void cs_play_records_class_init(CsPlayRecordsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    signals[IMPROVED] = cs_signal_new_plain(klass, "improved");
    signals[READ] = cs_signal_new_plain(klass, "read");
    signals[FAILED] = cs_signal_new_with(klass, "failed", G_TYPE_STRING);
}

static void cs_play_records_init(CsPlayRecords *self)
{
    self->records = cs_records_new();
}
