#include "config.h"

#include "model/curling/session.h"

#include "formats/curling/writer.h"
#include "model/connect.h"
#include "model/curling/document/place-keeper.h"
#include "model/curling/document/recovery.h"
#include "model/curling/document/starter.h"
#include "model/curling/library/library.h"
#include "model/curling/play/spoilers.h"
#include "model/property.h"
#include "model/saving.h"

#include <glib/gi18n.h>

struct _CsCurlingSession {
    CsStored parent_instance;
    CsDocument *document;
    CsEditMode *edit_mode;
    CsPlayGame *game;
    CsSpoilers *spoilers;
    int mode;
    gboolean original;
    gboolean can_undo;
    gboolean can_redo;
    gboolean guest;
    gboolean new_puzzle;
    gboolean only_playing;
    gboolean awaiting;
    CsPlaceKeeper keeper;
};

typedef struct {
    CsCollection *collection;
    guint64 revision;
} Snapshot;

enum {
    PROP_MODE = 1,
    PROP_ORIGINAL,
    PROP_NEW_PUZZLE,
    PROP_ONLY_PLAYING,
    PROP_AWAITING,
    PROP_CAN_UNDO,
    PROP_CAN_REDO,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ENUM_TYPE(CsMode, cs_mode, G_DEFINE_ENUM_VALUE(CS_MODE_EDIT, "edit"),
                   G_DEFINE_ENUM_VALUE(CS_MODE_PLAY, "play"))
G_DEFINE_FINAL_TYPE(CsCurlingSession, cs_curling_session, CS_TYPE_STORED)

CsDocument *cs_curling_session_get_document(CsCurlingSession *self)
{
    return self->document;
}

CsEditMode *cs_curling_session_get_edit_mode(CsCurlingSession *self)
{
    return self->edit_mode;
}

CsPlayGame *cs_curling_session_get_game(CsCurlingSession *self)
{
    return self->game;
}

gboolean cs_curling_session_is_playing(CsCurlingSession *self)
{
    return self->mode == CS_MODE_PLAY;
}

gboolean cs_curling_session_is_guest(CsCurlingSession *self)
{
    return self->guest;
}

gboolean cs_curling_session_is_awaiting(CsCurlingSession *self)
{
    return self->awaiting;
}

static CsContent snapshot_place(gpointer data)
{
    CsCurlingSession *self = data;

    return cs_place_content((CsPlace){ !self->guest, self->mode == CS_MODE_PLAY,
                                       cs_document_get_current(self->document) });
}

static void follow_undo(CsCurlingSession *self)
{
    gboolean playing = self->mode == CS_MODE_PLAY;

    cs_update(self, &self->can_undo,
              playing ? cs_play_game_can_undo(self->game) : cs_document_can_undo(self->document),
              properties[PROP_CAN_UNDO]);
    cs_update(self, &self->can_redo,
              playing ? cs_play_game_can_redo(self->game) : cs_document_can_redo(self->document),
              properties[PROP_CAN_REDO]);
}

void cs_curling_session_undo(CsCurlingSession *self)
{
    if (self->mode == CS_MODE_PLAY)
        cs_play_game_undo(self->game);
    else
        cs_document_undo(self->document);
}

void cs_curling_session_redo(CsCurlingSession *self)
{
    if (self->mode == CS_MODE_PLAY)
        cs_play_game_redo(self->game);
    else
        cs_document_redo(self->document);
}

static void follow_puzzle(CsCurlingSession *self)
{
    cs_play_game_set_puzzle(self->game, self->mode == CS_MODE_PLAY
                                            ? cs_document_get_current_puzzle(self->document)
                                            : NULL);
}

static void follow_access(CsCurlingSession *self)
{
    gboolean playing = self->mode == CS_MODE_PLAY;

    cs_document_set_editable(self->document, !playing && !self->original && !self->awaiting);
    cs_update(self, &self->only_playing,
              playing && self->guest && !cs_document_is_modified(self->document),
              properties[PROP_ONLY_PLAYING]);
}

void cs_curling_session_set_awaiting(CsCurlingSession *self, gboolean awaiting)
{
    cs_update(self, &self->awaiting, awaiting, properties[PROP_AWAITING]);
    follow_access(self);
}

static void follow_source(CsCurlingSession *self)
{
    GFile *file = cs_stored_get_source(CS_STORED(self))->file;

    cs_update(self, &self->original, cs_library_has_file(file), properties[PROP_ORIGINAL]);
    cs_update(self, &self->new_puzzle, cs_library_is_new(file, NULL), properties[PROP_NEW_PUZZLE]);
    follow_access(self);
}

/* The day's puzzle has its own place in the library, and leaves Continue where it was. */
static void note_playing(CsCurlingSession *self)
{
    GFile *file = cs_stored_get_source(CS_STORED(self))->file;

    if (self->only_playing && file != NULL && cs_library_get_day(file) == 0)
        cs_play_records_note_playing(cs_play_game_get_records(self->game), file,
                                     cs_document_get_current(self->document));
}

static void enter(CsCurlingSession *self, CsMode mode)
{
    g_object_freeze_notify(G_OBJECT(self));
    cs_update(self, &self->mode, mode, properties[PROP_MODE]);
    /* First, since a stroke that is under way ends in an edit. */
    cs_edit_mode_set_active(self->edit_mode, mode == CS_MODE_EDIT);
    follow_access(self);
    follow_puzzle(self);
    follow_undo(self);
    g_object_thaw_notify(G_OBJECT(self));
}

void cs_curling_session_set_mode(CsCurlingSession *self, CsMode mode)
{
    if (cs_document_count(self->document) == 0)
        mode = CS_MODE_EDIT;
    if ((int)mode != self->mode)
        cs_place_keeper_touch(&self->keeper);
    if (mode == CS_MODE_PLAY)
        cs_document_set_current(self->document, cs_document_get_current(self->document));
    enter(self, mode);
    note_playing(self);
}

void cs_curling_session_switch_mode(CsCurlingSession *self)
{
    cs_curling_session_set_mode(self, self->mode == CS_MODE_EDIT ? CS_MODE_PLAY : CS_MODE_EDIT);
}

void cs_curling_session_note_sight(CsCurlingSession *self, const CsPuzzle *puzzle)
{
    cs_spoilers_note_sight(self->spoilers, puzzle);
}

void cs_curling_session_stop(CsCurlingSession *self)
{
    cs_edit_mode_set_active(self->edit_mode, FALSE);
    cs_document_set_editable(self->document, FALSE);
    cs_play_game_set_puzzle(self->game, NULL);
}

gboolean cs_curling_session_is_vacant(CsCurlingSession *self)
{
    return cs_stored_get_source(CS_STORED(self))->file == NULL &&
           !cs_document_is_modified(self->document) && !cs_document_can_redo(self->document);
}

static void follow_content(CsCurlingSession *self)
{
    const char *title = cs_document_get_title(self->document);

    cs_stored_update(CS_STORED(self), title != NULL && *title != '\0' ? title : _("Untitled"),
                     cs_document_is_modified(self->document));
}

/* A draft that holds the puzzles is too large to write again only because another is on show. */
static void follow_position(CsCurlingSession *self)
{
    note_playing(self);
    cs_place_keeper_touch(&self->keeper);
    if (!cs_document_is_modified(self->document))
        follow_content(self);
}

/* Play begins before the puzzles come and ends after, so the editor never gets to solve them. */
static void replace(CsCurlingSession *self, CsSource source, CsCollection *collection,
                    CsDocumentState state, CsPlace place)
{
    CsMode mode = place.playing ? CS_MODE_PLAY : CS_MODE_EDIT;

    cs_place_keeper_follow(&self->keeper, NULL);
    self->guest = !place.own;
    cs_stored_set_source(CS_STORED(self), source);
    follow_source(self);
    if (mode == CS_MODE_PLAY)
        enter(self, CS_MODE_PLAY);
    cs_document_reset(self->document, collection, state);
    cs_document_set_current(self->document, place.position);
    cs_curling_session_set_mode(self, mode);
    cs_curling_session_set_awaiting(self, FALSE);
}

static void begin_with(CsCurlingSession *self, CsCollection *starter)
{
    cs_spoilers_guard(self->spoilers, NULL);
    replace(self, (CsSource){ 0 }, starter, CS_DOCUMENT_SAVED, (CsPlace){ .own = TRUE });
    cs_document_set_placeholder(self->document, cs_document_get_current_puzzle(self->document));
}

static void on_left(GObject *self, GAsyncResult *result, gpointer data)
{
    if (cs_saving_finish(result))
        begin_with(CS_CURLING_SESSION(self), cs_starter_blank_collection());
}

void cs_curling_session_start_over(CsCurlingSession *self)
{
    cs_saving_leave_async(CS_STORED(self), on_left, NULL);
}

void cs_curling_session_open(CsCurlingSession *self, CsSource source, CsReading *reading,
                             CsPlace place)
{
    gboolean original = cs_library_has_file(source.file);
    gboolean is_text =
        reading->kind == CS_SOURCE_JUDGE_TEXT || reading->kind == CS_SOURCE_BARE_GRID;

    place.own = !original && (place.own || is_text);
    place.playing |= !place.own;
    if (original)
        cs_library_translate(reading->collection);
    source.imported = reading->kind != CS_SOURCE_COLLECTION;
    cs_spoilers_guard(self->spoilers, place.own ? NULL : reading->collection);
    replace(self, source, g_steal_pointer(&reading->collection), CS_DOCUMENT_SAVED, place);
    if (!original && !is_text)
        cs_place_keeper_follow(&self->keeper, source.etag);
}

void cs_curling_session_restore(CsCurlingSession *self, GFile *draft_file, CsDraft *draft)
{
    g_autoptr(GFile) file = draft->uri ? g_file_new_for_uri(draft->uri) : NULL;
    CsCollection *collection = draft->collection;

    draft->collection = cs_collection_new();
    cs_stored_set_draft_file(CS_STORED(self), draft_file);
    cs_spoilers_guard(self->spoilers, draft->received ? collection : NULL);
    replace(self, (CsSource){ file, draft->etag, draft->imported }, collection, CS_DOCUMENT_UNSAVED,
            (CsPlace){ .own = !draft->received, .position = (guint)draft->current });
}

void cs_curling_session_detach(CsCurlingSession *self)
{
    replace(self, (CsSource){ 0 }, cs_document_snapshot(self->document), CS_DOCUMENT_SAVED,
            (CsPlace){ .own = TRUE, .position = cs_document_get_current(self->document) });
}

static GBytes *write_snapshot(gpointer state, GCancellable *cancellable, GError **error)
{
    return cs_write_collection(((Snapshot *)state)->collection, cancellable, error);
}

static void free_snapshot(gpointer state)
{
    cs_collection_free(((Snapshot *)state)->collection);
    g_free(state);
}

static CsContent snapshot(CsStored *stored)
{
    CsDocument *document = CS_CURLING_SESSION(stored)->document;
    Snapshot state = { cs_document_snapshot(document), cs_document_get_revision(document) };

    return (CsContent){ write_snapshot, g_memdup2(&state, sizeof state), free_snapshot };
}

static void saved(CsStored *stored, gpointer state)
{
    CsCurlingSession *self = CS_CURLING_SESSION(stored);

    cs_document_mark_saved(self->document, ((Snapshot *)state)->revision);
    cs_place_keeper_follow_save(&self->keeper, cs_stored_get_source(stored));
    self->guest &= self->mode == CS_MODE_PLAY;
    cs_place_keeper_touch(&self->keeper);
    cs_autosave_flush(self->keeper.place);
    follow_source(self);
    follow_content(self);
}

static GBytes *write_draft(gpointer draft, GCancellable *cancellable, GError **error)
{
    return cs_draft_write(draft, error);
}

static CsContent snapshot_draft(CsStored *stored)
{
    CsDocument *document = CS_CURLING_SESSION(stored)->document;
    const CsSource *source = cs_stored_get_source(stored);
    gboolean modified = cs_document_is_modified(document);
    CsDraft *draft = cs_draft_new(modified ? cs_document_snapshot(document) : cs_collection_new());

    draft->modified = modified;
    draft->current = (int)cs_document_get_current(document);
    draft->uri = source->file ? g_file_get_uri(source->file) : NULL;
    draft->etag = g_strdup(source->etag);
    draft->imported = source->imported;
    draft->received = cs_spoilers_is_guarding(CS_CURLING_SESSION(stored)->spoilers);
    return (CsContent){ write_draft, draft, (GDestroyNotify)cs_draft_free };
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_MODE:
        g_value_set_enum(value, CS_CURLING_SESSION(object)->mode);
        break;
    case PROP_ORIGINAL:
        g_value_set_boolean(value, CS_CURLING_SESSION(object)->original);
        break;
    case PROP_NEW_PUZZLE:
        g_value_set_boolean(value, CS_CURLING_SESSION(object)->new_puzzle);
        break;
    case PROP_ONLY_PLAYING:
        g_value_set_boolean(value, CS_CURLING_SESSION(object)->only_playing);
        break;
    case PROP_AWAITING:
        g_value_set_boolean(value, CS_CURLING_SESSION(object)->awaiting);
        break;
    case PROP_CAN_UNDO:
        g_value_set_boolean(value, CS_CURLING_SESSION(object)->can_undo);
        break;
    case PROP_CAN_REDO:
        g_value_set_boolean(value, CS_CURLING_SESSION(object)->can_redo);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

CsCurlingSession *cs_curling_session_new(CsPlayRecords *records)
{
    CsCurlingSession *self = g_object_new(CS_TYPE_CURLING_SESSION, NULL);
    g_autoptr(GFile) draft_file = cs_recovery_new_draft_file();

    self->game = cs_play_game_new(records);
    self->spoilers = cs_spoilers_new(self->edit_mode, records);
    cs_stored_set_operations(CS_STORED(self), cs_document_get_operations(self->document));
    cs_stored_set_draft_file(CS_STORED(self), draft_file);
    cs_connect(self->document, "notify::revision", follow_content, self);
    cs_connect(self->document, "notify::current", follow_position, self);
    cs_connect(self->document, "notify::puzzle", follow_puzzle, self);
    cs_connect(self->document, "notify::can-undo", follow_undo, self);
    cs_connect(self->document, "notify::can-redo", follow_undo, self);
    cs_connect(self->game, "notify::can-undo", follow_undo, self);
    cs_connect(self->game, "notify::can-redo", follow_undo, self);
    begin_with(self, cs_starter_example_collection());
    return self;
}

static void dispose(GObject *object)
{
    cs_place_keeper_follow(&CS_CURLING_SESSION(object)->keeper, NULL);
    G_OBJECT_CLASS(cs_curling_session_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    CsCurlingSession *self = CS_CURLING_SESSION(object);

    g_object_unref(self->spoilers);
    g_object_unref(self->game);
    g_object_unref(self->edit_mode);
    g_object_unref(self->document);
    G_OBJECT_CLASS(cs_curling_session_parent_class)->finalize(object);
}

static void cs_curling_session_class_init(CsCurlingSessionClass *klass)
{
    static const CsFileType type = { N_("Save As"), N_("Curling Collections"),
                                     .suffixes = { "curling", "json" } };
    CsStoredClass *stored_class = CS_STORED_CLASS(klass);

    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    stored_class->snapshot = snapshot;
    stored_class->snapshot_draft = snapshot_draft;
    stored_class->saved = saved;
    stored_class->tab = "curling";
    stored_class->type = &type;
    stored_class->unsaved_heading = N_("Save Changes?");
    stored_class->failure_heading = N_("Could Not Save");
    stored_class->draft_failure_heading = N_("Could Not Keep a Draft");

    properties[PROP_MODE] = cs_property_enum("mode", CS_TYPE_MODE, CS_READ_ONLY);
    properties[PROP_ORIGINAL] = cs_property_flag("original", CS_READ_ONLY);
    properties[PROP_NEW_PUZZLE] = cs_property_flag("new-puzzle", CS_READ_ONLY);
    properties[PROP_ONLY_PLAYING] = cs_property_flag("only-playing", CS_READ_ONLY);
    properties[PROP_AWAITING] = cs_property_flag("awaiting", CS_READ_ONLY);
    properties[PROP_CAN_UNDO] = cs_property_flag("can-undo", CS_READ_ONLY);
    properties[PROP_CAN_REDO] = cs_property_flag("can-redo", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
}

static void cs_curling_session_init(CsCurlingSession *self)
{
    self->document = cs_document_new();
    self->edit_mode = cs_edit_mode_new(self->document);
    self->keeper = (CsPlaceKeeper){ self, .snapshot = snapshot_place };
}
