#include "config.h"

#include "model/curling/library/onward.h"

#include "core/day.h"
#include "model/connect.h"
#include "model/curling/library/home.h"
#include "model/curling/library/library.h"
#include "model/progress.h"
#include "model/property.h"

#include <glib/gi18n.h>

#define NO_POSITION G_MAXUINT

typedef enum {
    TO_PUZZLE,
    TO_SHELF,
    TO_NEW_PUZZLE,
    TO_LIBRARY,
} Way;

typedef struct {
    Way way;
    guint position;
    CsGrade grade;
} Step;

struct _CsOnward {
    GObject parent_instance;
    CsCurlingSession *session;
    CsDocument *document; /* these three are the session's */
    CsPlayGame *game;
    CsPlayRecords *records;
    gboolean was_unsolved; /* before the last throw */

    /* The later shelves are read only once this one has run out. */
    GCancellable *job;
    gboolean has_looked;
    CsShelf *shelf; /* the first of them with something left, or NULL */

    char *label;
    char *heading;
    char *body;
};

enum {
    PROP_LABEL = 1,
    PROP_HEADING,
    PROP_BODY,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint open_signal;
static guint library_signal;

G_DEFINE_FINAL_TYPE(CsOnward, cs_onward, G_TYPE_OBJECT)

static void update(CsOnward *self);

static GFile *file_of(CsOnward *self)
{
    return cs_stored_get_source(CS_STORED(self->session))->file;
}

static gboolean is_solved(CsOnward *self)
{
    return cs_play_game_get_state(self->game) == CS_PLAY_SOLVED;
}

static gboolean is_todays(CsOnward *self)
{
    return cs_library_get_day(file_of(self)) ==
           cs_day_today() + cs_document_get_current(self->document);
}

/* The next after the current one, going round. */
static guint find_unsolved(CsOnward *self)
{
    guint count = cs_document_count(self->document);

    for (guint i = 1; i < count; i++) {
        guint position = (cs_document_get_current(self->document) + i) % count;
        const CsBoard *board = &cs_document_get_puzzle(self->document, position)->board;

        if (cs_board_is_complete(board) && cs_play_records_lookup(self->records, board).throws == 0)
            return position;
    }
    return NO_POSITION;
}

static void take_shelf(CsShelf *shelf, gpointer data)
{
    CsOnward *self = data;

    if (shelf != NULL && cs_shelf_find_unsolved(shelf, self->records) == NULL) {
        cs_shelf_free(shelf);
        return;
    }
    g_cancellable_cancel(self->job);
    self->shelf = shelf;
    self->has_looked = TRUE;
    update(self);
}

static void look_further(CsOnward *self)
{
    g_autoptr(GPtrArray) bundled = cs_library_list();
    GList *later = NULL;

    for (guint i = bundled->len; i > 0 && !g_file_equal(bundled->pdata[i - 1], file_of(self)); i--)
        later = g_list_prepend(later, cs_shelf_new(CS_SHELF_BUNDLED, bundled->pdata[i - 1]));
    self->has_looked = later == NULL;
    self->job = g_cancellable_new();
    if (later != NULL)
        cs_shelves_read(later, self->job, take_shelf, self);
}

/* From a collection that has run out. */
static Step step_beyond(CsOnward *self)
{
    Step step = { TO_NEW_PUZZLE, .grade = CS_GRADE_EXPERT };

    if (cs_library_is_new(file_of(self), &step.grade))
        return step;
    if (!cs_library_has_file(file_of(self)) || cs_library_get_day(file_of(self)) != 0)
        return (Step){ .way = TO_LIBRARY };
    if (self->job == NULL)
        look_further(self);
    if (self->shelf == NULL)
        return self->has_looked ? step : (Step){ .way = TO_LIBRARY };

    const CsShelfItem *item = cs_shelf_find_unsolved(self->shelf, self->records);

    return (Step){ TO_SHELF, .position = item ? item->position : 0 };
}

static Step find_step(CsOnward *self)
{
    guint next = cs_document_get_current(self->document) + 1;

    if (is_solved(self) && is_todays(self))
        return (Step){ .way = TO_LIBRARY };
    if (is_solved(self) && cs_curling_session_is_guest(self->session)) {
        guint unsolved = find_unsolved(self);

        if (unsolved != NO_POSITION)
            return (Step){ TO_PUZZLE, .position = unsolved };
        if (self->was_unsolved)
            return step_beyond(self);
    }
    return next < cs_document_count(self->document) ? (Step){ TO_PUZZLE, .position = next }
                                                    : step_beyond(self);
}

static const char *name_step(Step step)
{
    static const char *const labels[] = {
        [TO_PUZZLE] = N_("Next Puzzle"),
        [TO_SHELF] = N_("Next Shelf"),
        [TO_NEW_PUZZLE] = N_("New Puzzle"),
        [TO_LIBRARY] = N_("More Puzzles"),
    };

    return _(labels[step.way]);
}

static void add_line(GString *text, char *line)
{
    if (line != NULL && *line != '\0')
        g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", line);
    g_free(line);
}

static char *describe_stars(CsOnward *self)
{
    int playable = 0;
    int stars = 0;

    for (guint i = 0; i < cs_document_count(self->document); i++) {
        const CsBoard *board = &cs_document_get_puzzle(self->document, i)->board;

        playable += cs_board_is_complete(board);
        stars += cs_play_records_lookup(self->records, board).perfect;
    }
    return g_strdup_printf(ngettext("★ %1$'d of %2$'d star", "★ %1$'d of %2$'d stars", playable),
                           stars, playable);
}

static char *describe_beyond(CsOnward *self, Step step)
{
    if (step.way == TO_SHELF)
        /* Translators: %s is the title of a collection. */
        return g_strdup_printf(_("Next comes “%s”."), self->shelf->title);
    return step.way == TO_NEW_PUZZLE ? g_strdup(_("From here on, puzzles are made for you."))
                                     : NULL;
}

/* Returns the heading, or NULL if this is no occasion. */
static char *describe_occasion(CsOnward *self, Step step, GString *body)
{
    if (!is_solved(self) || !self->was_unsolved || step.way == TO_PUZZLE ||
        !cs_curling_session_is_guest(self->session) || cs_library_is_new(file_of(self), NULL))
        return NULL;
    if (cs_library_get_day(file_of(self)) != 0) {
        add_line(body, cs_describe_run(self->records));
        add_line(body, g_strdup(_("A new one comes tomorrow.")));
        return g_strdup(is_todays(self) ? _("Today’s Puzzle Is Solved") : _("You Have Caught Up"));
    }

    g_autoptr(CsCollection) collection = cs_document_snapshot(self->document);
    const char *title = collection->title;

    add_line(body, describe_stars(self));
    add_line(body, g_strdup(collection->closing));
    add_line(body, describe_beyond(self, step));
    /* Translators: %s is the title of a collection. */
    return g_strdup_printf(_("You Finished “%s”"),
                           title && *title ? title : cs_stored_get_name(CS_STORED(self->session)));
}

static void update(CsOnward *self)
{
    CsPuzzle *puzzle = cs_play_game_get_puzzle(self->game);
    Step step = is_solved(self) ? find_step(self) : (Step){ .way = TO_PUZZLE };
    GString *body = g_string_new(NULL);

    if (puzzle != NULL && !is_solved(self))
        self->was_unsolved = cs_play_records_lookup(self->records, &puzzle->board).throws == 0;

    char *heading = describe_occasion(self, step, body);

    cs_update_text(self, &self->label, g_strdup(name_step(step)), properties[PROP_LABEL]);
    cs_update_text(self, &self->body, g_string_free(body, heading == NULL), properties[PROP_BODY]);
    cs_update_text(self, &self->heading, heading, properties[PROP_HEADING]);
}

static void forget_shelf(CsOnward *self)
{
    cs_cancel_and_clear(&self->job);
    g_clear_pointer(&self->shelf, cs_shelf_free);
    self->has_looked = FALSE;
}

CsOnward *cs_onward_new(CsCurlingSession *session)
{
    CsOnward *self = g_object_new(CS_TYPE_ONWARD, NULL);

    self->session = g_object_ref(session);
    self->document = cs_curling_session_get_document(session);
    self->game = cs_curling_session_get_game(session);
    self->records = cs_play_game_get_records(self->game);
    cs_connect(self->document, "reset", forget_shelf, self);
    cs_connect(self->game, "notify::puzzle", update, self);
    cs_connect(self->game, "notify::throws", update, self);
    cs_connect(self->records, "improved", update, self);
    update(self);
    return self;
}

const char *cs_onward_get_label(CsOnward *self)
{
    return self->label;
}

char *cs_onward_describe_occasion(CsOnward *self)
{
    return self->heading ? g_strjoin("\n", self->heading, self->body, NULL) : NULL;
}

void cs_onward_go(CsOnward *self)
{
    Step step = find_step(self);

    if (step.way == TO_PUZZLE) {
        cs_document_set_current(self->document, step.position);
    } else if (step.way == TO_LIBRARY) {
        g_signal_emit(self, library_signal, 0);
    } else {
        g_autoptr(GFile) file = step.way == TO_SHELF ? g_object_ref(self->shelf->file)
                                                     : cs_library_get_new_file(step.grade);

        g_signal_emit(self, open_signal, 0, file, step.position);
    }
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_LABEL:
        g_value_set_string(value, CS_ONWARD(object)->label);
        break;
    case PROP_HEADING:
        g_value_set_string(value, CS_ONWARD(object)->heading);
        break;
    case PROP_BODY:
        g_value_set_string(value, CS_ONWARD(object)->body);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsOnward *self = CS_ONWARD(object);

    forget_shelf(self);
    g_free(self->label);
    g_free(self->heading);
    g_free(self->body);
    g_object_unref(self->session);
    G_OBJECT_CLASS(cs_onward_parent_class)->finalize(object);
}

static void cs_onward_class_init(CsOnwardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_LABEL] = cs_property_text("label", CS_READ_ONLY);
    properties[PROP_HEADING] = cs_property_text("heading", CS_READ_ONLY);
    properties[PROP_BODY] = cs_property_text("body", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    open_signal = g_signal_new("open", CS_TYPE_ONWARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_FILE, G_TYPE_UINT);
    library_signal = cs_signal_new_plain(klass, "library");
}

static void cs_onward_init(CsOnward *self)
{
}
