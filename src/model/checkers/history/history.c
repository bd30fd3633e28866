#include "config.h"

#include "model/checkers/history/history.h"

#include "model/autosave.h"
#include "model/checkers/history/history-sync.h"
#include "model/connect.h"
#include "model/job.h"
#include "model/property.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    PROP_READY = 1,
    PROP_PROBLEM,
    N_PROPS,
};

struct _CsCheckersHistory {
    GObject parent_instance;

    GFile *folder;
    GPtrArray *entries;  /* oldest first */
    GHashTable *by_game; /* the same entries */
    gboolean ready;
    char *problem;
    bool syncing;
    bool sync_wanted;
    bool clear_wanted;
    bool failing; /* the user has been told that writes fail */
    guint retry;
};

G_DEFINE_FINAL_TYPE(CsCheckersHistory, cs_checkers_history, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint failed_signal;

static void sync_in_thread(GTask *task, gpointer owner, gpointer history_sync,
                           GCancellable *cancellable)
{
    cs_checkers_history_sync_run(history_sync);
    g_task_return_boolean(task, TRUE);
}

static guint hash_game(gconstpointer game)
{
    return cs_checkers_game_hash(game);
}

static gboolean games_equal(gconstpointer a, gconstpointer b)
{
    return cs_checkers_game_equal(a, b);
}

static CsCheckersEntry *find(CsCheckersHistory *self, const CsCheckersGame *game)
{
    return g_hash_table_lookup(self->by_game, game);
}

static void add_entry(CsCheckersHistory *self, CsCheckersEntry *entry)
{
    g_ptr_array_add(self->entries, entry);
    g_hash_table_insert(self->by_game, entry->record->game, entry);
}

static void remove_entry(CsCheckersHistory *self, guint index)
{
    const CsCheckersEntry *entry = self->entries->pdata[index];

    g_hash_table_remove(self->by_game, entry->record->game);
    g_ptr_array_remove_index(self->entries, index);
}

/* Those with no file yet are the latest. */
static int compare_entries(gconstpointer a, gconstpointer b)
{
    const char *first = (*(CsCheckersEntry *const *)a)->name;
    const char *second = (*(CsCheckersEntry *const *)b)->name;

    return first != NULL && second != NULL ? strcmp(first, second) : !first - !second;
}

/* Returns whether any record has come, gone or been stored. */
static bool merge(CsCheckersHistory *self, CsCheckersHistorySync *history_sync)
{
    bool changed = history_sync->writes->len > 0;

    for (guint i = 0; i < history_sync->writes->len; i++) {
        CsCheckersEntry *written = history_sync->writes->pdata[i];
        CsCheckersEntry *entry = find(self, written->record->game);

        g_free(entry->name);
        g_free(entry->etag);
        entry->name = g_steal_pointer(&written->name);
        entry->etag = g_steal_pointer(&written->etag);
        entry->unsaved |= written->unsaved;
    }
    for (guint i = self->entries->len; history_sync->present != NULL && i-- > 0;) {
        const CsCheckersEntry *entry = self->entries->pdata[i];

        if (entry->name != NULL && !g_hash_table_contains(history_sync->present, entry->name)) {
            remove_entry(self, i);
            changed = true;
        }
    }
    for (guint i = 0; i < history_sync->found->len; i++) {
        CsCheckersEntry *found = history_sync->found->pdata[i];
        CsCheckersEntry *twin = find(self, found->record->game);
        guint index;

        if (twin != NULL && twin->name != NULL)
            continue;
        if (twin != NULL && g_ptr_array_find(self->entries, twin, &index))
            remove_entry(self, index);
        add_entry(self,
                  cs_checkers_entry_new(g_steal_pointer(&found->record), found->name, found->etag));
        changed = true;
    }
    g_ptr_array_sort(self->entries, compare_entries);
    return changed;
}

static void note_problem(CsCheckersHistory *self, const CsCheckersHistorySync *history_sync)
{
    char *problem = NULL;

    if (history_sync->unreadable > 0)
        problem = g_strdup_printf(
            /* Translators: %s says why, for the first of them. */
            ngettext("%d game cannot be read, and has been left as it is. %s",
                     "%d games cannot be read, and have been left as they are. %s",
                     history_sync->unreadable),
            history_sync->unreadable, history_sync->read_error->message);
    else if (history_sync->read_error != NULL)
        problem = g_strdup(history_sync->read_error->message);
    cs_update_text(self, &self->problem, problem, properties[PROP_PROBLEM]);
}

static void tell_of_records(CsCheckersHistory *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void on_retry(gpointer self)
{
    CS_CHECKERS_HISTORY(self)->retry = 0;
    cs_checkers_history_refresh(self);
}

static void on_synced(GObject *source, GAsyncResult *result, gpointer data)
{
    CsCheckersHistory *self = CS_CHECKERS_HISTORY(source);
    CsCheckersHistorySync *history_sync = g_task_get_task_data(G_TASK(result));
    bool was_failing = self->failing;

    self->failing = history_sync->write_error != NULL;
    if (self->failing && self->retry == 0)
        self->retry = cs_autosave_retry_later(on_retry, self);
    if (!self->clear_wanted && merge(self, history_sync))
        tell_of_records(self);
    note_problem(self, history_sync);
    cs_update(self, &self->ready, TRUE, properties[PROP_READY]);

    if (history_sync->clear_error != NULL)
        g_signal_emit(self, failed_signal, 0, _("Could Not Clear the History"),
                      history_sync->clear_error);
    if (history_sync->write_error != NULL && !was_failing)
        g_signal_emit(self, failed_signal, 0, _("Could Not Keep the Game in the History"),
                      history_sync->write_error);

    self->syncing = false;
    if (self->sync_wanted)
        cs_checkers_history_refresh(self);
}

void cs_checkers_history_refresh(CsCheckersHistory *self)
{
    g_return_if_fail(CS_IS_CHECKERS_HISTORY(self));

    self->sync_wanted = self->syncing;
    if (self->syncing)
        return;

    CsCheckersHistorySync *history_sync =
        cs_checkers_history_sync_new(self->folder, self->clear_wanted);
    for (guint i = 0; i < self->entries->len; i++) {
        CsCheckersEntry *entry = self->entries->pdata[i];

        if (entry->name != NULL)
            g_hash_table_add(history_sync->known, g_strdup(entry->name));
        if (entry->unsaved)
            g_ptr_array_add(history_sync->writes,
                            cs_checkers_entry_new(cs_checkers_record_copy(entry->record),
                                                  entry->name, entry->etag));
        entry->unsaved = false;
    }
    self->clear_wanted = false;
    self->syncing = true;
    cs_job_run(self, sync_in_thread, history_sync, cs_checkers_history_sync_free, CS_JOB_LASTING,
               NULL, on_synced, NULL);
}

const CsCheckersRecord *cs_checkers_history_get(CsCheckersHistory *self, int age)
{
    int index = (int)self->entries->len - 1 - age;

    return index >= 0 ? ((CsCheckersEntry *)self->entries->pdata[index])->record : NULL;
}

gboolean cs_checkers_history_has_stored(CsCheckersHistory *self, const CsCheckersGame *game)
{
    const CsCheckersEntry *entry = find(self, game);

    return entry != NULL && (entry->name != NULL || !self->failing);
}

void cs_checkers_history_add(CsCheckersHistory *self, const CsCheckersGame *game,
                             gboolean may_count)
{
    g_return_if_fail(CS_IS_CHECKERS_HISTORY(self) && cs_checkers_game_is_finished(game));

    if (find(self, game) != NULL)
        return;

    CsCheckersRecord *record = g_new(CsCheckersRecord, 1);
    CsCheckersEntry *entry = cs_checkers_entry_new(record, NULL, NULL);

    *record = (CsCheckersRecord){ .game = cs_checkers_game_copy(game),
                                  .time = g_get_real_time() / G_USEC_PER_SEC,
                                  .counts = may_count && cs_checkers_game_is_unaided(game) };
    record->game->shown = cs_checkers_game_turn_count(game);
    entry->unsaved = true;
    add_entry(self, entry);
    cs_checkers_history_refresh(self);
    tell_of_records(self);
}

void cs_checkers_history_set_mistakes(CsCheckersHistory *self, const CsCheckersGame *game,
                                      const int *moves, int count)
{
    g_return_if_fail(CS_IS_CHECKERS_HISTORY(self) && count <= CS_CHECKERS_MAX_MISTAKES);

    CsCheckersEntry *entry = find(self, game);

    if (entry == NULL || entry->record->reviewed)
        return;
    entry->record->reviewed = entry->unsaved = true;
    entry->record->mistake_count = count;
    memcpy(entry->record->mistakes, moves, (size_t)count * sizeof *moves);
    cs_checkers_history_refresh(self);
}

void cs_checkers_history_clear(CsCheckersHistory *self)
{
    g_return_if_fail(CS_IS_CHECKERS_HISTORY(self));

    g_hash_table_remove_all(self->by_game);
    g_ptr_array_set_size(self->entries, 0);
    self->clear_wanted = true;
    cs_checkers_history_refresh(self);
    tell_of_records(self);
}

CsCheckersTotals cs_checkers_history_get_totals(CsCheckersHistory *self, CsCheckersVariant variant,
                                                GArray *strengths)
{
    CsCheckersTotals totals = CS_CHECKERS_NEWCOMER;

    for (guint i = 0; i < self->entries->len; i++) {
        const CsCheckersRecord *record = ((CsCheckersEntry *)self->entries->pdata[i])->record;
        const CsCheckersSetup *setup = &record->game->setup;
        int before = record->sets_strength && setup->matched
                         ? (int)setup->seats[cs_checkers_computer_side(setup)].level
                         : totals.strength.value;

        if (setup->variant != variant || !cs_checkers_totals_add(&totals, record) ||
            strengths == NULL)
            continue;
        if (strengths->len == 0)
            g_array_append_val(strengths, before);
        g_array_append_val(strengths, totals.strength.value);
    }
    return totals;
}

CsCheckersSetup cs_checkers_history_set_up(CsCheckersHistory *self, const CsCheckersSetup *like)
{
    CsCheckersSetup setup = {
        .variant = like->variant,
        .seats = { like->seats[CS_CHECKERS_BLACK], like->seats[CS_CHECKERS_WHITE] },
        .seed = g_random_int(),
        .no_copying = cs_checkers_rules(like->variant)->offers_no_copying,
        .matched = like->matched && cs_checkers_setup_has_computer(like),
    };

    if (setup.matched)
        setup.seats[cs_checkers_computer_side(&setup)].level =
            cs_checkers_history_get_totals(self, setup.variant, NULL).strength.value;
    return setup;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsCheckersHistory *self = CS_CHECKERS_HISTORY(object);

    switch (id) {
    case PROP_READY:
        g_value_set_boolean(value, self->ready);
        break;
    case PROP_PROBLEM:
        g_value_set_string(value, self->problem);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsCheckersHistory *self = CS_CHECKERS_HISTORY(object);

    g_clear_handle_id(&self->retry, g_source_remove);
    g_object_unref(self->folder);
    g_hash_table_unref(self->by_game);
    g_ptr_array_unref(self->entries);
    g_free(self->problem);
    G_OBJECT_CLASS(cs_checkers_history_parent_class)->finalize(object);
}

static void cs_checkers_history_class_init(CsCheckersHistoryClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;

    properties[PROP_READY] = cs_property_flag("ready", CS_READ_ONLY);
    properties[PROP_PROBLEM] = cs_property_text("problem", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    changed_signal = cs_signal_new_plain(klass, "changed");
    failed_signal = g_signal_new("failed", CS_TYPE_CHECKERS_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void cs_checkers_history_init(CsCheckersHistory *self)
{
    self->entries = g_ptr_array_new_with_free_func(cs_checkers_entry_free);
    self->by_game = g_hash_table_new(hash_game, games_equal);
}

CsCheckersHistory *cs_checkers_history_new(GFile *folder)
{
    CsCheckersHistory *self = g_object_new(CS_TYPE_CHECKERS_HISTORY, NULL);

    self->folder = g_object_ref(folder);
    cs_checkers_history_refresh(self);
    return self;
}
