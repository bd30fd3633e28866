#include "config.h"

#include "model/curling/document/document.h"

#include "formats/error.h"
#include "model/connect.h"
#include "model/curling/document/undo.h"
#include "model/curling/types.h"
#include "model/property.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    PROP_REVISION = 1,
    PROP_TITLE, /* these four are in the order of CsCollectionText */
    PROP_AUTHOR,
    PROP_DEDICATION,
    PROP_CLOSING,
    PROP_CHOSEN,
    PROP_PUZZLE,
    PROP_PUZZLE_TITLE,
    PROP_EDITABLE,
    PROP_COUNT,
    PROP_CURRENT,
    PROP_HAS_PUZZLES,
    PROP_HAS_PREVIOUS,
    PROP_HAS_NEXT,
    PROP_CAN_UNDO,
    PROP_CAN_REDO,
    PROP_JUST_DELETED,
    N_PROPS,
};

struct _CsDocument {
    GObject parent_instance;
    CsCollection *collection;
    GPtrArray *entries; /* one for each puzzle, but NULL until asked for */
    guint current;
    CsEntry *entry; /* the current one, with its puzzle and title as last notified */
    CsPuzzle *puzzle;
    char *puzzle_title;
    GArray *chosen;
    CsPuzzle *placeholder;
    CsUndoStack undo_stack;
    gboolean editable;
    guint64 revision;
    guint64 saved_revision;
    guint64 last_revision;
    guint64 revision_after_delete;
    guint last_gesture;
    CsOperations *operations;
    int told[N_PROPS]; /* the numbers and flags, as last notified */
};

static GParamSpec *properties[N_PROPS];
static guint deleted_signal;
static guint reset_signal;

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(CsDocument, cs_document, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GType get_item_type(GListModel *list)
{
    return CS_TYPE_ENTRY;
}

static guint get_n_items(GListModel *list)
{
    return cs_document_count(CS_DOCUMENT(list));
}

static gpointer get_item(GListModel *list, guint index)
{
    CsDocument *self = CS_DOCUMENT(list);

    if (index >= cs_document_count(self))
        return NULL;
    if (self->entries->pdata[index] == NULL)
        self->entries->pdata[index] = cs_entry_new(cs_document_get_puzzle(self, index));
    return g_object_ref(self->entries->pdata[index]);
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

static void release_entry(gpointer entry)
{
    if (entry != NULL)
        g_object_unref(entry);
}

static GPtrArray *hold_puzzles(CsPuzzle **puzzles, guint count)
{
    GPtrArray *run = g_ptr_array_new_full(count, (GDestroyNotify)cs_puzzle_unref);

    for (guint i = 0; i < count; i++)
        g_ptr_array_add(run, cs_puzzle_ref(puzzles[i]));
    return run;
}

static GPtrArray *hold_run(CsDocument *self, guint position, guint count)
{
    return hold_puzzles(count ? (CsPuzzle **)self->collection->puzzles->pdata + position : NULL,
                        count);
}

/* Puts `added` empty places where `removed` items were. */
static void make_room(GPtrArray *array, guint position, guint removed, guint added)
{
    g_ptr_array_remove_range(array, position, removed);

    guint end = array->len;

    g_ptr_array_set_size(array, (int)(end + added));
    for (guint i = end; added > 0 && i > position; i--)
        array->pdata[i - 1 + added] = g_steal_pointer(&array->pdata[i - 1]);
}

static void choose_only(CsDocument *self, guint current)
{
    guint count = MIN(cs_document_count(self), 1);

    if (self->chosen->len != count || self->current != current)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CHOSEN]);
    self->current = current;
    g_array_append_vals(g_array_set_size(self->chosen, 0), &current, count);
}

/* A puzzle that has only moved keeps its entry, and so what is known of its answer. */
static void rearrange_entries(CsDocument *self, guint position, guint removed, guint added)
{
    g_autoptr(GHashTable) by_puzzle = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);

    for (guint i = position; i < position + removed; i++) {
        CsEntry *entry = g_steal_pointer(&self->entries->pdata[i]);

        if (entry != NULL)
            g_hash_table_insert(by_puzzle, cs_entry_get_puzzle(entry), entry);
    }
    make_room(self->entries, position, removed, added);
    for (guint i = position; i < position + added; i++)
        g_hash_table_steal_extended(by_puzzle, cs_document_get_puzzle(self, i), NULL,
                                    &self->entries->pdata[i]);
    g_list_model_items_changed(G_LIST_MODEL(self), position, removed, added);
}

/* Makes the document what it is on one side of a step, given the length of the other side.
 * Notifications are held until announce(). */
static void apply(CsDocument *self, guint position, guint removed, const CsStepSide *side)
{
    GPtrArray *puzzles = self->collection->puzzles;
    guint added = side->puzzles->len;

    g_object_freeze_notify(G_OBJECT(self));
    for (int which = 0; which < CS_COLLECTION_TEXT_COUNT; which++)
        cs_update_text(self, cs_collection_text(self->collection, which),
                       g_strdup(side->texts[which]), properties[PROP_TITLE + which]);
    make_room(puzzles, position, removed, added);
    for (guint i = 0; i < added; i++)
        puzzles->pdata[position + i] = cs_puzzle_ref(side->puzzles->pdata[i]);
    choose_only(self, side->current);

    /* An edited puzzle keeps its entry, so its row in a list stays put. */
    if (removed == 1 && added == 1) {
        if (self->entries->pdata[position] != NULL)
            cs_entry_set_puzzle(self->entries->pdata[position], puzzles->pdata[position]);
    } else if (removed + added > 0) {
        rearrange_entries(self, position, removed, added);
    }
}

static void announce_current(CsDocument *self)
{
    g_autoptr(CsEntry) entry = get_item(G_LIST_MODEL(self), self->current);
    g_autoptr(CsPuzzle) before = self->puzzle;

    self->puzzle = entry ? cs_puzzle_ref(cs_entry_get_puzzle(entry)) : NULL;
    if (g_set_object(&self->entry, entry) || self->puzzle != before)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PUZZLE]);
    cs_update_text(self, &self->puzzle_title,
                   entry ? cs_puzzle_display_title(self->puzzle, self->current) : g_strdup(""),
                   properties[PROP_PUZZLE_TITLE]);
}

/* Ends a change, which began by freezing notifications. */
static void announce(CsDocument *self, guint64 revision)
{
    GObject *object = G_OBJECT(self);
    guint count = cs_document_count(self);
    const int now[N_PROPS] = {
        [PROP_COUNT] = (int)count,
        [PROP_CURRENT] = (int)self->current,
        [PROP_HAS_PUZZLES] = count > 0,
        [PROP_HAS_PREVIOUS] = self->current > 0,
        [PROP_HAS_NEXT] = self->current + 1 < count,
        [PROP_CAN_UNDO] = cs_document_can_undo(self),
        [PROP_CAN_REDO] = cs_document_can_redo(self),
        [PROP_JUST_DELETED] = revision == self->revision_after_delete,
    };

    if (self->revision != revision)
        g_object_notify_by_pspec(object, properties[PROP_REVISION]);
    self->revision = revision;
    for (int id = PROP_COUNT; id < N_PROPS; id++)
        cs_update(self, &self->told[id], now[id], properties[id]);
    announce_current(self);
    g_object_thaw_notify(object);
}

static CsStepSide side_of(CsDocument *self, GPtrArray *puzzles, guint current)
{
    CsStepSide side = { puzzles, .current = current, .revision = self->revision };

    for (int which = 0; which < CS_COLLECTION_TEXT_COUNT; which++)
        side.texts[which] = g_strdup(cs_document_get_text(self, which));
    return side;
}

/* Takes what the side holds. */
static void edit(CsDocument *self, guint position, guint removed, CsStepSide after, guint gesture)
{
    if (!self->editable) {
        cs_step_side_clear(&after);
        return;
    }

    CsStep step = { position, side_of(self, hold_run(self, position, removed), self->current),
                    after, gesture };

    step.after.revision = ++self->last_revision;
    apply(self, position, removed, &step.after);
    announce(self, cs_undo_stack_record(&self->undo_stack, step));
}

CsDocument *cs_document_new(void)
{
    return g_object_new(CS_TYPE_DOCUMENT, NULL);
}

void cs_document_reset(CsDocument *self, CsCollection *collection, CsDocumentState state)
{
    g_return_if_fail(CS_IS_DOCUMENT(self) && collection != NULL);

    g_autoptr(CsCollection) old = self->collection;
    guint count = collection->puzzles->len;

    g_object_freeze_notify(G_OBJECT(self));
    for (int which = 0; which < CS_COLLECTION_TEXT_COUNT; which++) {
        if (g_strcmp0(*cs_collection_text(old, which), *cs_collection_text(collection, which)) != 0)
            g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TITLE + which]);
    }
    self->collection = collection;
    choose_only(self, 0);
    cs_document_set_placeholder(self, NULL);
    self->last_revision++;
    self->saved_revision = state == CS_DOCUMENT_UNSAVED ? 0 : self->last_revision;
    cs_operations_abandon(self->operations);
    cs_undo_stack_clear(&self->undo_stack);
    cs_undo_stack_init(&self->undo_stack);
    make_room(self->entries, 0, old->puzzles->len, count);

    g_list_model_items_changed(G_LIST_MODEL(self), 0, old->puzzles->len, count);
    announce(self, self->last_revision);
    g_signal_emit(self, reset_signal, 0);
}

CsCollection *cs_document_snapshot(CsDocument *self)
{
    g_return_val_if_fail(CS_IS_DOCUMENT(self), NULL);

    CsCollection *copy = cs_collection_new_like(self->collection);

    g_ptr_array_extend_and_steal(copy->puzzles, hold_run(self, 0, cs_document_count(self)));
    return copy;
}

CsOperations *cs_document_get_operations(CsDocument *self)
{
    return self->operations;
}

guint cs_document_count(CsDocument *self)
{
    return self->collection->puzzles->len;
}

CsPuzzle *cs_document_get_puzzle(CsDocument *self, guint index)
{
    return index < cs_document_count(self) ? self->collection->puzzles->pdata[index] : NULL;
}

const char *cs_document_get_text(CsDocument *self, CsCollectionText which)
{
    return *cs_collection_text(self->collection, which);
}

const char *cs_document_get_title(CsDocument *self)
{
    return self->collection->title;
}

const char *cs_document_get_author(CsDocument *self)
{
    return self->collection->author;
}

guint cs_document_get_current(CsDocument *self)
{
    return self->current;
}

CsPuzzle *cs_document_get_current_puzzle(CsDocument *self)
{
    return cs_document_get_puzzle(self, self->current);
}

CsEntry *cs_document_get_current_entry(CsDocument *self)
{
    return self->entry;
}

void cs_document_set_current(CsDocument *self, guint index)
{
    g_return_if_fail(CS_IS_DOCUMENT(self));

    if ((index == self->current && self->chosen->len == 1) || index >= cs_document_count(self))
        return;
    g_object_freeze_notify(G_OBJECT(self));
    choose_only(self, index);
    announce(self, self->revision);
}

const GArray *cs_document_get_chosen(CsDocument *self)
{
    return self->chosen;
}

static int compare_positions(gconstpointer a, gconstpointer b)
{
    return (int)*(const guint *)a - (int)*(const guint *)b;
}

gboolean cs_document_is_chosen(CsDocument *self, guint index)
{
    return g_array_binary_search(self->chosen, &index, compare_positions, NULL);
}

void cs_document_choose(CsDocument *self, GArray *positions, guint current)
{
    g_autoptr(GArray) taken = positions;

    if (positions->len == 0 ||
        (positions->len == self->chosen->len && current == self->current &&
         memcmp(positions->data, self->chosen->data, positions->len * sizeof(guint)) == 0))
        return;
    g_array_unref(self->chosen);
    self->chosen = g_array_ref(taken);
    self->current =
        cs_document_is_chosen(self, current) ? current : g_array_index(positions, guint, 0);
    g_object_freeze_notify(G_OBJECT(self));
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CHOSEN]);
    announce(self, self->revision);
}

void cs_document_go_back(CsDocument *self)
{
    cs_document_set_current(self, self->current - 1);
}

void cs_document_go_forward(CsDocument *self)
{
    cs_document_set_current(self, self->current + 1);
}

guint cs_document_new_gesture(CsDocument *self)
{
    return ++self->last_gesture;
}

void cs_document_set_text(CsDocument *self, CsCollectionText which, const char *text, guint gesture)
{
    g_return_if_fail(CS_IS_DOCUMENT(self));

    CsStepSide after = side_of(self, hold_puzzles(NULL, 0), self->current);

    g_free(after.texts[which]);
    after.texts[which] = text != NULL && *text != '\0' ? g_strdup(text) : NULL;
    edit(self, 0, 0, after, gesture);
}

void cs_document_replace_current(CsDocument *self, CsPuzzle *puzzle, guint gesture)
{
    g_return_if_fail(CS_IS_DOCUMENT(self) && cs_document_count(self) > 0);

    edit(self, self->current, 1, side_of(self, hold_puzzles(&puzzle, 1), self->current), gesture);
}

void cs_document_splice(CsDocument *self, guint position, guint removed, GPtrArray *added,
                        guint current)
{
    g_return_if_fail(CS_IS_DOCUMENT(self) && position + removed <= cs_document_count(self));

    edit(self, position, removed, side_of(self, added, current), 0);
}

static guint after_chosen(CsDocument *self)
{
    return self->chosen->len ? g_array_index(self->chosen, guint, self->chosen->len - 1) + 1 : 0;
}

void cs_document_remove_chosen(CsDocument *self)
{
    g_return_if_fail(CS_IS_DOCUMENT(self) && cs_document_count(self) > 0);

    if (!self->editable)
        return;

    guint first = g_array_index(self->chosen, guint, 0);
    guint count = self->chosen->len;
    guint left = cs_document_count(self) - count;
    GPtrArray *kept = hold_puzzles(NULL, 0);
    g_autofree char *title = cs_puzzle_display_title(cs_document_get_puzzle(self, first), first);

    for (guint i = first; i < after_chosen(self); i++) {
        if (!cs_document_is_chosen(self, i))
            g_ptr_array_add(kept, cs_puzzle_ref(cs_document_get_puzzle(self, i)));
    }
    self->revision_after_delete = self->last_revision + 1;
    cs_document_splice(self, first, after_chosen(self) - first, kept, MIN(first, MAX(left, 1) - 1));
    g_signal_emit(self, deleted_signal, 0, title, count);
}

void cs_document_set_placeholder(CsDocument *self, CsPuzzle *puzzle)
{
    g_clear_pointer(&self->placeholder, cs_puzzle_unref);
    self->placeholder = puzzle ? cs_puzzle_ref(puzzle) : NULL;
}

/* Adding its like would seem to do nothing. */
static gboolean gives_way_to(CsDocument *self, const CsPuzzle *puzzle)
{
    return cs_document_count(self) == 1 && cs_document_get_puzzle(self, 0) == self->placeholder &&
           !cs_board_equal(&puzzle->board, &self->placeholder->board);
}

gboolean cs_document_insert(CsDocument *self, CsPuzzle **puzzles, guint count, GError **error)
{
    g_return_val_if_fail(CS_IS_DOCUMENT(self) && count > 0, FALSE);

    guint replaced = gives_way_to(self, puzzles[0]) ? 1 : 0;
    guint position = after_chosen(self) - replaced;

    if (cs_document_count(self) - replaced + count > CS_MAX_PUZZLES)
        return cs_fail(error, CS_FORMAT_ERROR_TOO_LARGE,
                       ngettext("A collection holds at most %d puzzle.",
                                "A collection holds at most %d puzzles.", CS_MAX_PUZZLES),
                       CS_MAX_PUZZLES);
    cs_document_splice(self, position, replaced, hold_puzzles(puzzles, count), position);
    return TRUE;
}

gboolean cs_document_can_undo(CsDocument *self)
{
    return self->undo_stack.done > 0;
}

gboolean cs_document_can_redo(CsDocument *self)
{
    return self->undo_stack.done < self->undo_stack.steps->len;
}

void cs_document_undo(CsDocument *self)
{
    g_return_if_fail(CS_IS_DOCUMENT(self));

    const CsStep *step = self->editable ? cs_undo_stack_undo(&self->undo_stack) : NULL;

    if (step == NULL)
        return;
    apply(self, step->position, step->after.puzzles->len, &step->before);
    announce(self, step->before.revision);
}

void cs_document_redo(CsDocument *self)
{
    g_return_if_fail(CS_IS_DOCUMENT(self));

    const CsStep *step = self->editable ? cs_undo_stack_redo(&self->undo_stack) : NULL;

    if (step == NULL)
        return;
    apply(self, step->position, step->before.puzzles->len, &step->after);
    announce(self, step->after.revision);
}

gboolean cs_document_is_editable(CsDocument *self)
{
    return self->editable;
}

void cs_document_set_editable(CsDocument *self, gboolean editable)
{
    cs_update(self, &self->editable, editable, properties[PROP_EDITABLE]);
}

CsOperation *cs_document_begin_edit(CsDocument *self, const char *text)
{
    CsOperation *operation = cs_operation_begin(self->operations, text);

    cs_connect(self, "notify::editable", g_cancellable_cancel,
               cs_operation_get_cancellable(operation));
    return operation;
}

gboolean cs_document_is_modified(CsDocument *self)
{
    return self->revision != self->saved_revision;
}

guint64 cs_document_get_revision(CsDocument *self)
{
    return self->revision;
}

void cs_document_mark_saved(CsDocument *self, guint64 revision)
{
    g_return_if_fail(CS_IS_DOCUMENT(self));

    self->saved_revision = revision;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsDocument *self = CS_DOCUMENT(object);

    switch (id) {
    case PROP_REVISION:
        g_value_set_uint64(value, self->revision);
        break;
    case PROP_TITLE:
    case PROP_AUTHOR:
    case PROP_DEDICATION:
    case PROP_CLOSING:
        g_value_set_string(value, cs_document_get_text(self, id - PROP_TITLE));
        break;
    case PROP_CHOSEN:
        g_value_set_boxed(value, self->chosen);
        break;
    case PROP_PUZZLE:
        g_value_set_boxed(value, self->puzzle);
        break;
    case PROP_PUZZLE_TITLE:
        g_value_set_string(value, self->puzzle_title);
        break;
    case PROP_EDITABLE:
        g_value_set_boolean(value, self->editable);
        break;
    case PROP_COUNT:
    case PROP_CURRENT:
        g_value_set_int(value, self->told[id]);
        break;
    case PROP_HAS_PUZZLES:
    case PROP_HAS_PREVIOUS:
    case PROP_HAS_NEXT:
    case PROP_CAN_UNDO:
    case PROP_CAN_REDO:
    case PROP_JUST_DELETED:
        g_value_set_boolean(value, self->told[id]);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsDocument *self = CS_DOCUMENT(object);

    cs_collection_free(self->collection);
    g_object_unref(self->operations);
    g_clear_object(&self->entry);
    g_clear_pointer(&self->puzzle, cs_puzzle_unref);
    g_free(self->puzzle_title);
    g_array_unref(self->chosen);
    g_clear_pointer(&self->placeholder, cs_puzzle_unref);
    g_ptr_array_unref(self->entries);
    cs_undo_stack_clear(&self->undo_stack);
    G_OBJECT_CLASS(cs_document_parent_class)->finalize(object);
}

static void cs_document_class_init(CsDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_REVISION] =
        g_param_spec_uint64("revision", NULL, NULL, 0, G_MAXUINT64, 0, CS_READ_ONLY);
    properties[PROP_TITLE] = cs_property_text("title", CS_READ_ONLY);
    properties[PROP_AUTHOR] = cs_property_text("author", CS_READ_ONLY);
    properties[PROP_DEDICATION] = cs_property_text("dedication", CS_READ_ONLY);
    properties[PROP_CLOSING] = cs_property_text("closing", CS_READ_ONLY);
    properties[PROP_CHOSEN] = cs_property_boxed("chosen", G_TYPE_ARRAY);
    properties[PROP_PUZZLE] = cs_property_boxed("puzzle", CS_TYPE_PUZZLE);
    properties[PROP_PUZZLE_TITLE] = cs_property_text("puzzle-title", CS_READ_ONLY);
    properties[PROP_COUNT] = cs_property_number("count", CS_READ_ONLY);
    properties[PROP_CURRENT] = cs_property_number("current", CS_READ_ONLY);
    properties[PROP_HAS_PUZZLES] = cs_property_flag("has-puzzles", CS_READ_ONLY);
    properties[PROP_HAS_PREVIOUS] = cs_property_flag("has-previous", CS_READ_ONLY);
    properties[PROP_HAS_NEXT] = cs_property_flag("has-next", CS_READ_ONLY);
    properties[PROP_CAN_UNDO] = cs_property_flag("can-undo", CS_READ_ONLY);
    properties[PROP_CAN_REDO] = cs_property_flag("can-redo", CS_READ_ONLY);
    properties[PROP_JUST_DELETED] = cs_property_flag("just-deleted", CS_READ_ONLY);
    properties[PROP_EDITABLE] = cs_property_flag("editable", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    deleted_signal = g_signal_new("deleted", CS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_UINT);
    reset_signal = cs_signal_new_plain(klass, "reset");
}

static void cs_document_init(CsDocument *self)
{
    self->collection = cs_collection_new();
    self->editable = TRUE;
    self->chosen = g_array_new(FALSE, FALSE, sizeof(guint));
    self->operations = cs_operations_new();
    self->entries = g_ptr_array_new_with_free_func(release_entry);
    self->revision = self->saved_revision = ++self->last_revision;
    cs_undo_stack_init(&self->undo_stack);
}
