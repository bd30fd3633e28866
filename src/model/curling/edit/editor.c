#include "config.h"

#include "model/curling/edit/editor.h"

#include "model/connect.h"
#include "model/curling/edit/change-words.h"
#include "model/curling/edit/drawing.h"
#include "model/curling/types.h"
#include "model/property.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

typedef enum {
    STROKE_NONE,
    STROKE_PAINT,
    STROKE_LOCK,
    STROKE_MARKER,
    STROKE_SELECT,
    STROKE_MOVE,
} StrokeKind;

typedef struct {
    StrokeKind kind;
    CsTool tool;
    CsCell cell; /* what it paints or drags */
    CsPoint first;
    CsPoint last;
    gboolean moved;
    CsRect area;         /* that paint stays within */
    CsObstacle obstacle; /* the last that it met */
    CsDrawing before;
    CsRect selection_before;
    guint gesture;
} Stroke;

/* Selected cells that have been pasted or moved float over what they cover. */
typedef struct {
    gboolean active;
    CsBoard part;
    CsDrawing beneath;
} Floating;

struct _CsEditor {
    GObject parent_instance;
    CsDocument *document;
    CsEntry *entry;   /* the puzzle that the selection was made on */
    gboolean editing; /* the document's change is our own */
    int tool;
    CsRect selection;
    gboolean has_selection;
    int symmetry;
    CsCells *locked;
    Floating floating;
    Stroke stroke;
    guint resize_gesture;
    CsDrawing unresized;
};

enum {
    PROP_TOOL = 1,
    PROP_SELECTION,
    PROP_HAS_SELECTION,
    PROP_SYMMETRY,
    PROP_LOCKED,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint refused_signal;
static guint painted_signal;

G_DEFINE_FINAL_TYPE(CsEditor, cs_editor, G_TYPE_OBJECT)

static const CsBoard *current_board(CsEditor *self)
{
    CsPuzzle *puzzle = cs_document_get_current_puzzle(self->document);

    return puzzle ? &puzzle->board : NULL;
}

/* The selection, or else the whole board. */
static CsRect working_area(CsEditor *self)
{
    const CsBoard *board = current_board(self);

    return self->selection.width > 0 || board == NULL ? self->selection : cs_board_bounds(board);
}

static gboolean covers_board(CsEditor *self, CsRect area)
{
    return area.width == current_board(self)->width && area.height == current_board(self)->height;
}

static gboolean can_edit(CsEditor *self)
{
    return current_board(self) != NULL && cs_document_is_editable(self->document);
}

static CsDrawing current_drawing(CsEditor *self)
{
    return cs_drawing_of(cs_document_get_current_puzzle(self->document));
}

static void commit(CsEditor *self, const CsDrawing *drawing, guint gesture)
{
    CsPuzzle *old = cs_document_get_current_puzzle(self->document);
    g_autoptr(CsPuzzle) puzzle = cs_drawing_apply(drawing, old);

    if (cs_puzzle_same_picture(puzzle, old))
        return;
    self->editing = TRUE;
    cs_document_replace_current(self->document, puzzle, gesture);
    self->editing = FALSE;
}

/* The change is told first, so that it is heard before the verdict that follows from it. */
static void commit_and_tell(CsEditor *self, const CsDrawing *drawing, guint gesture)
{
    CsDrawing old = current_drawing(self);
    g_autofree char *change = cs_board_equal(&old.board, &drawing->board)
                                  ? cs_describe_lock_change(&old.locked, &drawing->locked)
                                  : cs_describe_board_change(&old.board, &drawing->board);

    if (change != NULL && can_edit(self))
        g_signal_emit(self, painted_signal, 0, change);
    commit(self, drawing, gesture);
}

static void explain(CsEditor *self, CsObstacle obstacle)
{
    static const char *const reasons[] = {
        [CS_OBSTACLE_LOCK] = N_("A locked cell is in the way"),
        /* Translators: a twin is the cell that the symmetry pairs with another. */
        [CS_OBSTACLE_TWIN_LOCK] = N_("The cell’s twin is locked"),
        [CS_OBSTACLE_TWIN_MARKER] = N_("The cell’s twin holds the start or the goal"),
    };

    if (obstacle != CS_OBSTACLE_NONE)
        g_signal_emit(self, refused_signal, 0, _(reasons[obstacle]));
}

static void show_selection(CsEditor *self, CsRect region)
{
    if (memcmp(&region, &self->selection, sizeof region) == 0)
        return;
    self->selection = region;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SELECTION]);
    cs_update(self, &self->has_selection, region.width > 0, properties[PROP_HAS_SELECTION]);
}

void cs_editor_select(CsEditor *self, CsRect region)
{
    g_return_if_fail(CS_IS_EDITOR(self));

    self->floating.active = FALSE;
    show_selection(self, region);
}

static void deselect(CsEditor *self)
{
    cs_editor_select(self, (CsRect){ 0 });
}

void cs_editor_select_all(CsEditor *self)
{
    cs_editor_set_tool(self, CS_TOOL_SELECT);
    cs_editor_select(self, cs_board_bounds(current_board(self)));
}

void cs_editor_extend_selection(CsEditor *self, CsPoint from, CsPoint to)
{
    CsRect old = self->selection;
    CsPoint opposite = { 2 * old.x + old.width - 1 - from.x, 2 * old.y + old.height - 1 - from.y };
    CsRect spanned = cs_rect_spanning(opposite, from);

    cs_editor_select(self,
                     cs_rect_spanning(memcmp(&old, &spanned, sizeof old) ? from : opposite, to));
}

void cs_editor_set_tool(CsEditor *self, CsTool tool)
{
    cs_update(self, &self->tool, tool, properties[PROP_TOOL]);
}

CsTool cs_editor_get_tool(CsEditor *self)
{
    return self->tool;
}

static void show_rules(CsEditor *self)
{
    CsPuzzle *puzzle = cs_document_get_current_puzzle(self->document);
    const CsCells *locked = puzzle ? puzzle->locked : NULL;

    if (locked && self->locked ? memcmp(locked, self->locked, sizeof *locked) != 0
                               : locked != self->locked) {
        g_free(self->locked);
        self->locked = g_memdup2(locked, sizeof *locked);
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_LOCKED]);
    }
    cs_update(self, &self->symmetry, puzzle ? puzzle->symmetry : CS_SYMMETRY_NONE,
              properties[PROP_SYMMETRY]);
}

/* An undo, another puzzle or a design tool: what was remembered of the board no longer holds. */
static void follow_puzzle(CsEditor *self)
{
    CsEntry *entry = cs_document_get_current_entry(self->document);
    CsPoint corner = { self->selection.x + self->selection.width - 1,
                       self->selection.y + self->selection.height - 1 };

    show_rules(self);
    if (self->editing)
        return;
    self->stroke.kind = STROKE_NONE;
    self->floating.active = FALSE;
    self->resize_gesture = 0;
    if (g_set_object(&self->entry, entry) || entry == NULL ||
        !cs_board_contains(current_board(self), corner))
        deselect(self);
}

static void lift_selection(CsEditor *self)
{
    if (self->floating.active)
        return;
    self->floating = (Floating){ TRUE, .beneath = current_drawing(self) };
    self->floating.part = cs_drawing_lift(&self->floating.beneath, self->selection);
}

static gboolean is_marker(CsCell cell)
{
    return cell == CS_CELL_START || cell == CS_CELL_GOAL;
}

/* As near to the corner as it fits. The part floats from then on, if it could be placed. */
static CsObstacle place(CsEditor *self, const CsBoard *part, CsPoint corner, guint gesture)
{
    CsDrawing drawing = self->floating.beneath;

    corner.x = CLAMP(corner.x, 0, drawing.board.width - part->width);
    corner.y = CLAMP(corner.y, 0, drawing.board.height - part->height);

    CsObstacle obstacle = cs_drawing_lay(&drawing, part, corner);

    if (obstacle != CS_OBSTACLE_NONE)
        return obstacle;
    self->floating.active = TRUE;
    self->floating.part = *part;
    commit(self, &drawing, gesture);
    show_selection(self, (CsRect){ corner.x, corner.y, part->width, part->height });
    return CS_OBSTACLE_NONE;
}

static void paint(Stroke *stroke, CsDrawing *drawing, CsPoint point, CsCell cell)
{
    CsObstacle obstacle = cs_drawing_set(drawing, point, cell);

    if (obstacle != CS_OBSTACLE_NONE)
        stroke->obstacle = obstacle;
}

/* A quick drag reports few of the cells that it crosses. */
static void paint_line(Stroke *stroke, CsDrawing *drawing, CsPoint to)
{
    CsPoint from = stroke->last;
    int steps = MAX(1, MAX(ABS(to.x - from.x), ABS(to.y - from.y)));

    for (int i = 0; i <= steps; i++) {
        double part = (double)i / steps;
        CsPoint point = { from.x + (int)lround(part * (to.x - from.x)),
                          from.y + (int)lround(part * (to.y - from.y)) };

        if (!cs_rect_contains(stroke->area, point))
            continue;
        if (stroke->kind == STROKE_LOCK)
            cs_drawing_lock(drawing, point, !cs_cells_has(&stroke->before.locked, stroke->first));
        else if (!is_marker(cs_board_get(&drawing->board, point)))
            paint(stroke, drawing, point, stroke->cell);
    }
}

static void continue_stroke(CsEditor *self, CsPoint point)
{
    Stroke *stroke = &self->stroke;
    gboolean paints = stroke->kind == STROKE_PAINT || stroke->kind == STROKE_LOCK;
    CsDrawing drawing = paints ? current_drawing(self) : stroke->before;
    CsPoint inside = { CLAMP(point.x, 0, drawing.board.width - 1),
                       CLAMP(point.y, 0, drawing.board.height - 1) };
    CsCell under = cs_board_get(&drawing.board, inside);

    if (paints) {
        paint_line(stroke, &drawing, point);
        commit_and_tell(self, &drawing, stroke->gesture);
    } else if (stroke->kind == STROKE_MARKER && (under == stroke->cell || !is_marker(under))) {
        stroke->obstacle = cs_drawing_set(&drawing, inside, stroke->cell);
        if (stroke->obstacle == CS_OBSTACLE_NONE)
            commit_and_tell(self, &drawing, stroke->gesture);
    } else if (stroke->kind == STROKE_SELECT) {
        cs_editor_select(self, cs_rect_spanning(stroke->first, inside));
    } else if (stroke->kind == STROKE_MOVE) {
        CsPoint corner = { stroke->selection_before.x + point.x - stroke->first.x,
                           stroke->selection_before.y + point.y - stroke->first.y };

        stroke->obstacle = place(self, &self->floating.part, corner, stroke->gesture);
    }
    stroke->last = point;
}

static void choose_stroke(CsEditor *self, Stroke *stroke)
{
    static const CsCell cell_of_tool[] = {
        [CS_TOOL_BLOCK] = CS_CELL_BLOCK, [CS_TOOL_ICE] = CS_CELL_ICE,
        [CS_TOOL_START] = CS_CELL_START, [CS_TOOL_GOAL] = CS_CELL_GOAL,
        [CS_TOOL_SELECT] = CS_CELL_ICE,  [CS_TOOL_ERASER] = CS_CELL_ICE,
    };
    CsCell pressed = cs_board_get(&stroke->before.board, stroke->first);

    if (stroke->tool == CS_TOOL_SELECT) {
        stroke->kind = can_edit(self) && cs_rect_contains(self->selection, stroke->first)
                           ? STROKE_MOVE
                           : STROKE_SELECT;
        return;
    }
    if (!cs_rect_contains(self->selection, stroke->first))
        deselect(self);
    stroke->area = working_area(self);
    if (stroke->tool == CS_TOOL_LOCK) {
        stroke->kind = STROKE_LOCK;
        return;
    }
    stroke->cell =
        is_marker(pressed) && stroke->tool != CS_TOOL_ERASER ? pressed : cell_of_tool[stroke->tool];
    stroke->kind = is_marker(stroke->cell) ? STROKE_MARKER : STROKE_PAINT;
}

static void erase_pressed_cell(CsEditor *self)
{
    CsDrawing drawing = current_drawing(self);

    paint(&self->stroke, &drawing, self->stroke.first, CS_CELL_ICE);
    commit_and_tell(self, &drawing, self->stroke.gesture);
}

void cs_editor_press(CsEditor *self, CsTool tool, CsPoint point)
{
    g_return_if_fail(CS_IS_EDITOR(self));

    const CsBoard *board = current_board(self);

    self->stroke.kind = STROKE_NONE;
    if (board == NULL || !cs_board_contains(board, point))
        return;

    self->stroke = (Stroke){
        .tool = tool,
        .first = point,
        .last = point,
        .before = current_drawing(self),
        .selection_before = self->selection,
        .gesture = cs_document_new_gesture(self->document),
    };
    choose_stroke(self, &self->stroke);
    self->resize_gesture = 0;
    if (self->stroke.kind == STROKE_MOVE)
        lift_selection(self);
    else
        self->floating.active = FALSE;

    if (tool == CS_TOOL_ERASER)
        erase_pressed_cell(self);
    if (self->stroke.kind != STROKE_MOVE)
        continue_stroke(self, point);
}

void cs_editor_drag(CsEditor *self, CsPoint point)
{
    g_return_if_fail(CS_IS_EDITOR(self));

    if (self->stroke.kind == STROKE_NONE || cs_point_equal(point, self->stroke.last))
        return;
    self->stroke.moved = TRUE;
    continue_stroke(self, point);
}

void cs_editor_release(CsEditor *self)
{
    g_return_if_fail(CS_IS_EDITOR(self));

    Stroke *stroke = &self->stroke;

    if (stroke->kind != STROKE_NONE && !stroke->moved) {
        CsCell pressed = cs_board_get(&stroke->before.board, stroke->first);

        if ((stroke->tool == CS_TOOL_BLOCK && pressed == CS_CELL_BLOCK) ||
            stroke->tool == CS_TOOL_ICE)
            erase_pressed_cell(self);
        /* A click beside a selection lets go of it; or on it, if there is nothing beside. */
        if ((stroke->kind == STROKE_SELECT && stroke->selection_before.width > 0) ||
            (stroke->kind == STROKE_MOVE && covers_board(self, self->selection)))
            deselect(self);
    }
    if (stroke->kind != STROKE_NONE && cs_board_equal(current_board(self), &stroke->before.board))
        explain(self, stroke->obstacle);
    stroke->kind = STROKE_NONE;
}

gboolean cs_editor_cancel_stroke(CsEditor *self)
{
    g_return_val_if_fail(CS_IS_EDITOR(self), FALSE);

    if (self->stroke.kind == STROKE_NONE)
        return FALSE;
    self->stroke.kind = STROKE_NONE;
    commit(self, &self->stroke.before, self->stroke.gesture);
    cs_editor_select(self, self->stroke.selection_before);
    return TRUE;
}

CsRect cs_editor_get_selection(CsEditor *self)
{
    return self->selection;
}

CsFreedom cs_editor_get_freedom(CsEditor *self)
{
    if (current_board(self) == NULL)
        return (CsFreedom){ 0 };

    CsDrawing drawing = current_drawing(self);

    return cs_drawing_get_freedom(&drawing, working_area(self));
}

const CsCells *cs_editor_get_locked(CsEditor *self)
{
    return self->locked;
}

CsSymmetry cs_editor_get_symmetry(CsEditor *self)
{
    return self->symmetry;
}

CsBoard cs_editor_copy(CsEditor *self)
{
    g_return_val_if_fail(CS_IS_EDITOR(self) && current_board(self) != NULL, (CsBoard){ 0 });

    return cs_board_extract(current_board(self), working_area(self));
}

/* Ends whatever was under way. Returns whether the board may be changed. */
static gboolean begin_command(CsEditor *self)
{
    self->stroke.kind = STROKE_NONE;
    self->resize_gesture = 0;
    return can_edit(self);
}

void cs_editor_set_symmetry(CsEditor *self, CsSymmetry symmetry)
{
    if (!begin_command(self))
        return;

    CsDrawing drawing = current_drawing(self);

    drawing.symmetry = symmetry;
    self->floating.active = FALSE;
    commit(self, &drawing, 0);
}

static void lock_area(CsEditor *self, gboolean locked, gboolean only_blocks)
{
    if (!begin_command(self))
        return;

    CsDrawing drawing = current_drawing(self);
    CsRect area = working_area(self);

    for (CsPoint point = { 0, area.y }; point.y < area.y + area.height; point.y++) {
        for (point.x = area.x; point.x < area.x + area.width; point.x++) {
            if (!only_blocks || cs_board_has_block(&drawing.board, point))
                cs_drawing_lock(&drawing, point, locked);
        }
    }
    /* Or the design tools would be left with nothing but locked cells to work on. */
    deselect(self);
    commit_and_tell(self, &drawing, 0);
}

void cs_editor_lock(CsEditor *self)
{
    lock_area(self, TRUE, FALSE);
}

void cs_editor_lock_blocks(CsEditor *self)
{
    lock_area(self, TRUE, TRUE);
}

void cs_editor_unlock(CsEditor *self)
{
    lock_area(self, FALSE, FALSE);
}

void cs_editor_clear(CsEditor *self)
{
    if (!begin_command(self))
        return;

    CsDrawing drawing = current_drawing(self);

    cs_drawing_lift(&drawing, working_area(self));
    self->floating.active = FALSE;
    commit_and_tell(self, &drawing, 0);
}

void cs_editor_shift(CsEditor *self, CsDirection direction)
{
    if (!begin_command(self))
        return;

    if (self->has_selection) {
        CsPoint corner = { self->selection.x, self->selection.y };

        lift_selection(self);
        explain(self, place(self, &self->floating.part, cs_point_step(corner, direction), 0));
    } else {
        CsDrawing drawing = current_drawing(self);

        cs_drawing_shift(&drawing, direction);
        commit(self, &drawing, 0);
    }
}

void cs_editor_paste(CsEditor *self, const CsBoard *part, CsPoint corner)
{
    if (!begin_command(self))
        return;

    CsDrawing drawing = current_drawing(self);

    cs_drawing_resize(&drawing, MAX(drawing.board.width, part->width),
                      MAX(drawing.board.height, part->height));
    cs_editor_set_tool(self, CS_TOOL_SELECT);
    self->floating = (Floating){ .beneath = drawing };
    explain(self, place(self, part, corner, 0));
}

static void transform_selection(CsEditor *self, CsTransform transform)
{
    CsRect old = self->selection;

    lift_selection(self);

    CsBoard part = cs_board_transform(&self->floating.part, transform);
    CsPoint corner = { old.x + (old.width - part.width) / 2,
                       old.y + (old.height - part.height) / 2 };

    if (part.width > current_board(self)->width || part.height > current_board(self)->height)
        g_signal_emit(self, refused_signal, 0, _("The selection has no room to turn"));
    else
        explain(self, place(self, &part, corner, 0));
}

void cs_editor_transform(CsEditor *self, CsTransform transform)
{
    if (!begin_command(self))
        return;

    CsDrawing drawing = current_drawing(self);

    if (!covers_board(self, working_area(self))) {
        transform_selection(self, transform);
        return;
    }
    cs_drawing_transform(&drawing, transform);
    deselect(self);
    commit(self, &drawing, 0);
}

void cs_editor_resize(CsEditor *self, int width, int height, guint gesture)
{
    g_return_if_fail(CS_IS_EDITOR(self) && cs_board_size_is_valid(width, height));

    gboolean continued = gesture != 0 && gesture == self->resize_gesture;

    if (!begin_command(self))
        return;
    if (!continued)
        self->unresized = current_drawing(self);

    CsDrawing drawing = self->unresized;

    cs_drawing_resize(&drawing, width, height);
    self->resize_gesture = gesture;
    deselect(self);
    commit(self, &drawing, gesture);
}

void cs_editor_add_margin(CsEditor *self)
{
    if (!begin_command(self))
        return;

    CsDrawing drawing = current_drawing(self);

    cs_drawing_add_margin(&drawing);
    deselect(self);
    commit(self, &drawing, 0);
}

CsEditor *cs_editor_new(CsDocument *document)
{
    g_return_val_if_fail(CS_IS_DOCUMENT(document), NULL);

    CsEditor *self = g_object_new(CS_TYPE_EDITOR, NULL);

    self->document = g_object_ref(document);
    cs_connect(document, "notify::puzzle", follow_puzzle, self);
    follow_puzzle(self);
    return self;
}

CsDocument *cs_editor_get_document(CsEditor *self)
{
    return self->document;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsEditor *self = CS_EDITOR(object);

    switch (id) {
    case PROP_TOOL:
        g_value_set_enum(value, self->tool);
        break;
    case PROP_SELECTION:
        g_value_set_boxed(value, &self->selection);
        break;
    case PROP_HAS_SELECTION:
        g_value_set_boolean(value, self->has_selection);
        break;
    case PROP_SYMMETRY:
        g_value_set_enum(value, self->symmetry);
        break;
    case PROP_LOCKED:
        g_value_set_boxed(value, self->locked);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    g_free(CS_EDITOR(object)->locked);
    g_clear_object(&CS_EDITOR(object)->entry);
    g_object_unref(CS_EDITOR(object)->document);
    G_OBJECT_CLASS(cs_editor_parent_class)->finalize(object);
}

static void cs_editor_class_init(CsEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_TOOL] = cs_property_enum("tool", CS_TYPE_TOOL, CS_READ_ONLY);
    properties[PROP_SELECTION] = cs_property_boxed("selection", CS_TYPE_RECT);
    properties[PROP_HAS_SELECTION] = cs_property_flag("has-selection", CS_READ_ONLY);
    properties[PROP_SYMMETRY] = cs_property_enum("symmetry", CS_TYPE_SYMMETRY, CS_READ_ONLY);
    properties[PROP_LOCKED] = cs_property_boxed("locked", CS_TYPE_CELLS);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    painted_signal = cs_signal_new_with(klass, "painted", G_TYPE_STRING);
    refused_signal = cs_signal_new_with(klass, "refused", G_TYPE_STRING);
}

static void cs_editor_init(CsEditor *self)
{
}
