#include "config.h"

#include "model/curling/edit/edit-mode.h"

#include "model/connect.h"
#include "model/curling/solving/idea-words.h"
#include "model/property.h"

#include <glib/gi18n.h>

struct _CsEditMode {
    GObject parent_instance;
    CsDocument *document;
    CsEditor *editor;
    CsSolution *solution;
    CsPlayback *playback;
    CsInsight *insight;
    CsEntry *entry; /* the current puzzle's, which shares our verdict */
    gboolean active;
    gboolean concealed;
    gboolean has_puzzle;
};

enum {
    PROP_CONCEALED = 1,
    PROP_HAS_PUZZLE,
    PROP_ENTRY,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(CsEditMode, cs_edit_mode, G_TYPE_OBJECT)

CsPuzzle *cs_edit_mode_get_puzzle(CsEditMode *self)
{
    return self->active ? cs_document_get_current_puzzle(self->document) : NULL;
}

static void load_playback(CsEditMode *self)
{
    CsPuzzle *puzzle = cs_edit_mode_get_puzzle(self);

    cs_playback_load(self->playback,
                     puzzle ? &puzzle->board : cs_playback_get_board(self->playback),
                     self->concealed ? NULL : cs_solution_get_path(self->solution));
}

static void share_verdict(CsEditMode *self)
{
    if (self->entry != NULL)
        cs_entry_set_verdict(self->entry, cs_solution_get_verdict(self->solution));
}

static gboolean is_unfinished(CsVerdict verdict)
{
    return verdict.kind == CS_VERDICT_SEARCHING ||
           (verdict.kind == CS_VERDICT_SOLVED && !verdict.is_rated);
}

static void follow_document(CsEditMode *self)
{
    CsPuzzle *puzzle = cs_edit_mode_get_puzzle(self);
    g_autoptr(CsEntry) left = self->entry;

    self->entry = puzzle ? g_object_ref(cs_document_get_current_entry(self->document)) : NULL;

    /* A search that is left unfinished must not seem to go on. */
    if (left != NULL && left != self->entry && is_unfinished(cs_entry_get_verdict(left)))
        cs_entry_set_verdict(left, cs_verdict_at_a_glance(cs_entry_get_puzzle(left)));

    cs_insight_request(self->insight, puzzle, cs_insight_get_overlay(self->insight));
    cs_solution_set_puzzle(self->solution, puzzle);
    share_verdict(self);

    cs_update(self, &self->has_puzzle, puzzle != NULL, properties[PROP_HAS_PUZZLE]);
    if (left != self->entry)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ENTRY]);
}

CsEditMode *cs_edit_mode_new(CsDocument *document)
{
    g_return_val_if_fail(CS_IS_DOCUMENT(document), NULL);

    CsEditMode *self = g_object_new(CS_TYPE_EDIT_MODE, NULL);

    self->document = g_object_ref(document);
    self->editor = cs_editor_new(document);
    cs_connect(document, "notify::puzzle", follow_document, self);
    follow_document(self);
    return self;
}

CsDocument *cs_edit_mode_get_document(CsEditMode *self)
{
    return self->document;
}

CsEditor *cs_edit_mode_get_editor(CsEditMode *self)
{
    return self->editor;
}

CsSolution *cs_edit_mode_get_solution(CsEditMode *self)
{
    return self->solution;
}

CsPlayback *cs_edit_mode_get_playback(CsEditMode *self)
{
    return self->playback;
}

CsInsight *cs_edit_mode_get_insight(CsEditMode *self)
{
    return self->insight;
}

void cs_edit_mode_set_active(CsEditMode *self, gboolean active)
{
    g_return_if_fail(CS_IS_EDIT_MODE(self));

    if (active == self->active)
        return;
    self->active = active;
    cs_editor_release(self->editor);
    follow_document(self);
}

gboolean cs_edit_mode_is_concealed(CsEditMode *self)
{
    return self->concealed;
}

void cs_edit_mode_set_concealed(CsEditMode *self, gboolean concealed)
{
    if (!cs_update(self, &self->concealed, concealed, properties[PROP_CONCEALED]))
        return;
    if (concealed)
        cs_insight_request(self->insight, NULL, CS_OVERLAY_NONE);
    cs_solution_withhold_ideas(self->solution, concealed);
    load_playback(self);
}

void cs_edit_mode_toggle_overlay(CsEditMode *self, CsOverlay overlay)
{
    g_return_if_fail(CS_IS_EDIT_MODE(self));

    if (overlay == cs_insight_get_overlay(self->insight))
        overlay = CS_OVERLAY_NONE;
    if (overlay != CS_OVERLAY_NONE)
        cs_edit_mode_set_concealed(self, FALSE);
    cs_playback_seek(self->playback, 0);
    cs_insight_request(self->insight, cs_edit_mode_get_puzzle(self), overlay);
}

CsCells cs_edit_mode_get_clutter(CsEditMode *self)
{
    const CsClutter *clutter = &cs_insight_get_findings(self->insight)->clutter;
    const CsBoard *board = cs_playback_get_board(self->playback);
    CsFreedom freedom = cs_editor_get_freedom(self->editor);

    for (int y = 0; y < CS_BOARD_MAX_SIDE; y++)
        freedom.cells.rows[y] &= clutter->rows[y] | ~board->blocks[y];

    /* A block that must stay keeps its twin. */
    CsCells cells = cs_freedom_blocks(&freedom, board);

    for (int y = 0; y < CS_BOARD_MAX_SIDE; y++)
        cells.rows[y] &= clutter->rows[y];
    return cells;
}

char *cs_edit_mode_describe_cell(CsEditMode *self, CsPoint point)
{
    const CsCells *locked = cs_editor_get_locked(self->editor);
    g_autofree char *marks =
        cs_insight_get_overlay(self->insight) == CS_OVERLAY_IDEAS
            ? cs_ideas_describe_cell(cs_solution_get_ideas(self->solution), point)
            : cs_insight_describe_cell(self->insight, point);

    if (locked == NULL || !cs_cells_has(locked, point))
        return g_steal_pointer(&marks);
    /* Translators: read out after the name of a cell. */
    return g_strjoin(", ", C_("cell", "locked"), marks, NULL);
}

void cs_edit_mode_raise_limit(CsEditMode *self)
{
    g_return_if_fail(CS_IS_EDIT_MODE(self));

    CsVerdict verdict = cs_solution_get_verdict(self->solution);

    if (!cs_verdict_is_over_limit(verdict))
        return;

    g_autoptr(CsPuzzle) puzzle = cs_puzzle_copy(cs_edit_mode_get_puzzle(self));

    cs_puzzle_leave_spare_throws(puzzle, verdict.throws);
    cs_document_replace_current(self->document, puzzle, 0);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsEditMode *self = CS_EDIT_MODE(object);

    switch (id) {
    case PROP_CONCEALED:
        g_value_set_boolean(value, self->concealed);
        break;
    case PROP_HAS_PUZZLE:
        g_value_set_boolean(value, self->has_puzzle);
        break;
    case PROP_ENTRY:
        g_value_set_object(value, self->entry);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsEditMode *self = CS_EDIT_MODE(object);

    g_clear_object(&self->entry);
    g_object_unref(self->insight);
    g_object_unref(self->playback);
    g_object_unref(self->solution);
    g_object_unref(self->editor);
    g_object_unref(self->document);
    G_OBJECT_CLASS(cs_edit_mode_parent_class)->finalize(object);
}

static void cs_edit_mode_class_init(CsEditModeClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_CONCEALED] = cs_property_flag("concealed", CS_READ_ONLY);
    properties[PROP_HAS_PUZZLE] = cs_property_flag("has-puzzle", CS_READ_ONLY);
    properties[PROP_ENTRY] = cs_property_object("entry", CS_TYPE_ENTRY, CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
}

static void cs_edit_mode_init(CsEditMode *self)
{
    self->active = TRUE;
    self->solution = cs_solution_new();
    self->playback = cs_playback_new();
    self->insight = cs_insight_new();
    cs_connect(self->solution, "path-chosen", load_playback, self);
    cs_connect(self->solution, "notify::verdict", share_verdict, self);
}
