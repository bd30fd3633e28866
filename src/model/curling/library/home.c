#include "config.h"

#include "model/curling/library/home.h"

#include "core/day.h"
#include "model/connect.h"
#include "model/curling/library/library.h"
#include "model/curling/library/new-puzzle.h"
#include "model/progress.h"
#include "model/property.h"

#include <glib/gi18n.h>

struct _CsHome {
    GObject parent_instance;
    CsPlayRecords *records;
    GCancellable *job;
    gboolean reading;
    CsShelf *last_played; /* or NULL */
    GPtrArray *shelves;
    CsPick onward;
    CsPick today;
    CsPick earliest; /* the first unsolved of all, for when none is left after the last played */
    gboolean is_past_last;
};

enum {
    PROP_READING = 1,
    PROP_STARS,
    PROP_RUN,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint shelved_signal;

G_DEFINE_FINAL_TYPE(CsHome, cs_home, G_TYPE_OBJECT)

static CsPick pick_unsolved(CsHome *self, const CsShelf *shelf)
{
    const CsShelfItem *item = cs_shelf_find_unsolved(shelf, self->records);

    return (CsPick){ item ? shelf : NULL, item };
}

static void take_last_played(CsHome *self, CsShelf *shelf)
{
    const CsBoard *board = &shelf->items[0].puzzle->board;

    self->last_played = shelf;
    self->is_past_last = !cs_library_has_file(shelf->file) || cs_library_is_new(shelf->file, NULL);
    self->onward = cs_play_records_get_attempt(self->records, board).throws.length > 0
                       ? (CsPick){ shelf, shelf->items }
                       : pick_unsolved(self, shelf);
}

static void consider(CsHome *self, const CsShelf *shelf)
{
    if (shelf->kind == CS_SHELF_DAILY)
        self->today = (CsPick){ shelf, shelf->items };
    if (shelf->kind == CS_SHELF_BUNDLED && self->earliest.shelf == NULL)
        self->earliest = pick_unsolved(self, shelf);
    if (self->last_played != NULL && g_file_equal(shelf->file, self->last_played->file))
        self->is_past_last = TRUE;
    if (self->onward.shelf == NULL && shelf->kind != CS_SHELF_BUNDLED)
        self->onward = self->earliest;
    else if (self->onward.shelf == NULL && self->is_past_last)
        self->onward = pick_unsolved(self, shelf);
}

static void take_shelf(CsShelf *shelf, gpointer data)
{
    CsHome *self = data;

    if (shelf == NULL) {
        cs_update(self, &self->reading, FALSE, properties[PROP_READING]);
    } else if (shelf->kind == CS_SHELF_LAST_PLAYED) {
        take_last_played(self, shelf);
    } else {
        g_ptr_array_add(self->shelves, shelf);
        consider(self, shelf);
        g_signal_emit(self, shelved_signal, 0, self->shelves->len - 1);
    }
}

/* Merely looking at the library shouldn't fetch files from afar. */
static gboolean is_at_hand(GFile *file)
{
    return g_file_is_native(file) || cs_library_has_file(file);
}

static GList *list_shelves(const CsLastPlayed *last, const char *const *recent_uris)
{
    g_autoptr(GFile) played = last->uri ? g_file_new_for_uri(last->uri) : NULL;
    g_autoptr(GPtrArray) bundled = cs_library_list();
    g_autoptr(GFile) daily = cs_library_get_daily_file(cs_day_today());
    g_autoptr(GFile) kept = cs_new_puzzle_get_kept_file();
    GQueue shelves = G_QUEUE_INIT;

    if (played != NULL && is_at_hand(played)) {
        CsShelf *shelf = cs_shelf_new(CS_SHELF_LAST_PLAYED, played);

        shelf->first = (guint)last->position;
        g_queue_push_tail(&shelves, shelf);
    }
    for (guint i = 0; i < bundled->len; i++)
        g_queue_push_tail(&shelves, cs_shelf_new(CS_SHELF_BUNDLED, bundled->pdata[i]));
    g_queue_push_tail(&shelves, cs_shelf_new(CS_SHELF_DAILY, daily));
    g_queue_push_tail(&shelves, cs_shelf_new(CS_SHELF_KEPT, kept));
    for (const char *const *uri = recent_uris; *uri != NULL; uri++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uri);

        if (is_at_hand(file) && !g_file_equal(file, kept))
            g_queue_push_tail(&shelves, cs_shelf_new(CS_SHELF_OWN, file));
    }
    return shelves.head;
}

CsHome *cs_home_new(CsPlayRecords *records, const char *const *recent_uris)
{
    CsHome *self = g_object_new(CS_TYPE_HOME, NULL);

    self->records = g_object_ref(records);
    cs_shelves_read(list_shelves(&cs_play_records_peek(records)->last, recent_uris), self->job,
                    take_shelf, self);
    return self;
}

CsPlayRecords *cs_home_get_records(CsHome *self)
{
    return self->records;
}

const CsShelf *cs_home_get_shelf(CsHome *self, guint index)
{
    return self->shelves->pdata[index];
}

CsPick cs_home_get_continue(CsHome *self)
{
    return self->onward;
}

CsPick cs_home_get_today(CsHome *self)
{
    return self->today;
}

gboolean cs_home_is_new(CsHome *self)
{
    const CsRecords *records = cs_play_records_peek(self->records);

    return records->last.uri == NULL && g_hash_table_size(records->results) == 0;
}

char *cs_describe_run(CsPlayRecords *records)
{
    int run = cs_records_count_run(cs_play_records_peek(records), cs_day_today());

    /* Translators: the days on which the player has solved a puzzle. */
    return run > 0 ? g_strdup_printf(ngettext("%'d day in a row", "%'d days in a row", run), run)
                   : NULL;
}

static char *describe_stars(CsHome *self)
{
    int stars = cs_records_count_stars(cs_play_records_peek(self->records));

    return stars > 0 ? g_strdup_printf(ngettext("★ %'d star", "★ %'d stars", stars), stars) : NULL;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsHome *self = CS_HOME(object);

    switch (id) {
    case PROP_READING:
        g_value_set_boolean(value, self->reading);
        break;
    case PROP_STARS:
        g_value_take_string(value, describe_stars(self));
        break;
    case PROP_RUN:
        g_value_take_string(value, cs_describe_run(self->records));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsHome *self = CS_HOME(object);

    cs_cancel_and_clear(&self->job);
    g_clear_pointer(&self->last_played, cs_shelf_free);
    g_ptr_array_unref(self->shelves);
    g_object_unref(self->records);
    G_OBJECT_CLASS(cs_home_parent_class)->finalize(object);
}

static void cs_home_class_init(CsHomeClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_READING] = cs_property_flag("reading", CS_READ_ONLY);
    properties[PROP_STARS] = cs_property_text("stars", CS_READ_ONLY);
    properties[PROP_RUN] = cs_property_text("run", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    shelved_signal = cs_signal_new_with(klass, "shelved", G_TYPE_UINT);
}

static void cs_home_init(CsHome *self)
{
    self->job = g_cancellable_new();
    self->reading = self->is_past_last = TRUE;
    self->shelves = g_ptr_array_new_with_free_func((GDestroyNotify)cs_shelf_free);
}
