#include "app/curling/edit/edit-board.h"

#include "app/curling/edit/marks.h"
#include "app/desktop/desktop.h"
#include "app/desktop/keys.h"
#include "app/messages/prompts.h"
#include "model/connect.h"

enum {
    SMALLEST_SIDE = 120,
};

struct _CsEditBoard {
    AdwBin parent_instance;
    CsBoardView *view;
    CsCurlingSession *session;
    CsEditMode *edit_mode; /* this, the editor and the playback are the session's */
    CsEditor *editor;
    CsPlayback *playback;
    gboolean pressed; /* the last press was on a cell */
    gboolean space_held;
};

G_DEFINE_FINAL_TYPE(CsEditBoard, cs_edit_board, ADW_TYPE_BIN)

static void press(CsEditBoard *self, CsTool tool, CsPoint point)
{
    cs_playback_seek(self->playback, 0);
    cs_editor_press(self->editor, tool, point);
}

static void on_press(gpointer owner, double x, double y, gboolean secondary)
{
    CsEditBoard *self = owner;
    CsPoint point = cs_board_view_cell_at(self->view, x, y);

    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    self->pressed = cs_board_contains(cs_playback_get_board(self->playback), point);
    if (!self->pressed)
        return;
    cs_board_view_set_cursor(self->view, point);
    press(self, secondary ? CS_TOOL_ERASER : cs_editor_get_tool(self->editor), point);
}

static void on_drag(gpointer owner, double x, double y)
{
    CsEditBoard *self = owner;

    if (self->pressed)
        cs_editor_drag(self->editor, cs_board_view_cell_at(self->view, x, y));
}

static void on_release(gpointer owner, double x, double y)
{
    on_drag(owner, x, y);
    cs_editor_release(CS_EDIT_BOARD(owner)->editor);
}

static void on_cancel(gpointer owner)
{
    cs_editor_cancel_stroke(CS_EDIT_BOARD(owner)->editor);
}

static void on_point(gpointer owner, double x, double y)
{
    CsEditBoard *self = owner;
    CsPoint point = cs_board_view_cell_at(self->view, x, y);

    cs_board_view_set_hover(self->view, point);
    cs_insight_set_focus(cs_edit_mode_get_insight(self->edit_mode), point);
}

static void on_leave(gpointer owner)
{
    cs_board_view_set_hover(CS_EDIT_BOARD(owner)->view, CS_NOWHERE);
}

static void move_cursor(CsEditBoard *self, CsPoint point, gboolean extend)
{
    CsPoint from = cs_board_view_get_cursor(self->view);

    cs_board_view_set_cursor(self->view, point);
    cs_board_view_show_cursor(self->view);

    point = cs_board_view_get_cursor(self->view);
    cs_insight_set_focus(cs_edit_mode_get_insight(self->edit_mode), point);
    if (self->space_held)
        cs_editor_drag(self->editor, point);
    else if (extend)
        cs_editor_extend_selection(self->editor, from, point);
}

/* Moves the point as the key would move the cursor. Returns whether it is such a key. */
static gboolean find_destination(guint key, CsPoint *point)
{
    CsDirection direction;

    if (cs_direction_of_key(key, &direction))
        *point = cs_point_step(*point, direction);
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        point->x = key == GDK_KEY_Home ? 0 : CS_BOARD_MAX_SIDE;
    else
        return FALSE;
    return TRUE;
}

static void erase(CsEditBoard *self)
{
    if (cs_editor_get_selection(self->editor).width > 0) {
        cs_editor_clear(self->editor);
        return;
    }
    press(self, CS_TOOL_ERASER, cs_board_view_get_cursor(self->view));
    cs_editor_release(self->editor);
}

static gboolean on_key_pressed(CsEditBoard *self, guint keyval, guint code,
                               GdkModifierType modifiers)
{
    guint key = cs_key_plain(keyval);
    CsPoint cursor = cs_board_view_get_cursor(self->view);

    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;

    if (find_destination(key, &cursor)) {
        move_cursor(self, cursor, (modifiers & GDK_SHIFT_MASK) != 0);
    } else if (key == GDK_KEY_space) {
        /* Space is the keyboard's button: held down, the arrows drag. */
        if (!self->space_held)
            press(self, cs_editor_get_tool(self->editor), cursor);
        self->space_held = TRUE;
        cs_board_view_show_cursor(self->view);
    } else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
        erase(self);
    } else if (key == GDK_KEY_Return) {
        cs_playback_toggle(self->playback);
    } else if (key == GDK_KEY_Escape) {
        if (!cs_editor_cancel_stroke(self->editor))
            cs_editor_select(self->editor, (CsRect){ 0 });
        cs_playback_seek(self->playback, 0);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

static void release_space(CsEditBoard *self)
{
    if (self->space_held)
        cs_editor_release(self->editor);
    self->space_held = FALSE;
}

static void on_key_released(CsEditBoard *self, guint key)
{
    if (cs_key_plain(key) == GDK_KEY_space)
        release_space(self);
}

static void add_controllers(CsEditBoard *self)
{
    static const CsStrokeFuncs strokes = { on_point, on_leave,   on_press,
                                           on_drag,  on_release, on_cancel };
    GtkWidget *board = GTK_WIDGET(self->view);
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    cs_connect(keys, "key-pressed", on_key_pressed, self);
    cs_connect(keys, "key-released", on_key_released, self);
    cs_connect(focus, "leave", release_space, self);

    cs_viewport_follow_strokes(CS_VIEWPORT(board), &strokes, self);
    gtk_widget_add_controller(board, keys);
    gtk_widget_add_controller(board, focus);
}

static void show_scene(CsEditBoard *self)
{
    CsScene scene = cs_playback_get_scene(self->playback);

    if (scene.board.width > 0)
        cs_board_view_set_scene(self->view, &scene);
}

static void annotate_cursor(CsEditBoard *self)
{
    g_autofree char *text =
        cs_edit_mode_describe_cell(self->edit_mode, cs_board_view_get_cursor(self->view));

    cs_board_view_annotate_cursor(self->view, text);
}

static void show_marks(CsEditBoard *self)
{
    cs_marks_show(self->view, self->edit_mode);
    annotate_cursor(self);
}

static void show_selection(CsEditBoard *self)
{
    cs_board_view_set_selection(self->view, cs_editor_get_selection(self->editor));
    if (cs_insight_get_overlay(cs_edit_mode_get_insight(self->edit_mode)) == CS_OVERLAY_TIDY)
        show_marks(self);
}

static void explain_refusal(CsEditBoard *self, const char *reason)
{
    cs_prompter_tell(cs_prompter_of(self), reason);
}

void cs_edit_board_attach(CsEditBoard *self, CsCurlingSession *session)
{
    CsEditMode *edit_mode = cs_curling_session_get_edit_mode(session);
    CsInsight *insight = cs_edit_mode_get_insight(edit_mode);
    CsSolution *solution = cs_edit_mode_get_solution(edit_mode);

    self->session = g_object_ref(session);
    self->edit_mode = edit_mode;
    self->editor = cs_edit_mode_get_editor(edit_mode);
    self->playback = cs_edit_mode_get_playback(edit_mode);
    add_controllers(self);

    cs_connect(self->playback, "notify::board", show_scene, self);
    cs_connect(self->playback, "notify::position", show_scene, self);
    cs_connect(self->playback, "notify::board", show_marks, self);
    cs_connect(self->playback, "notify::path", show_marks, self);
    cs_connect(self->playback, "notify::throws-begun", show_marks, self);
    cs_connect(self->editor, "notify::locked", show_marks, self);
    cs_connect(self->editor, "notify::symmetry", show_marks, self);
    cs_connect(solution, "notify::ideas", show_marks, self);
    cs_connect(insight, "notify::overlay", show_marks, self);
    cs_connect(insight, "notify::findings", show_marks, self);
    cs_connect(cs_settings(), "changed::show-path", show_marks, self);
    cs_connect(self->editor, "notify::selection", show_selection, self);
    cs_connect(self->editor, "refused", explain_refusal, self);
    cs_connect(self->view, "cursor-moved", annotate_cursor, self);
    cs_connect(edit_mode, "notify::entry", cs_viewport_zoom_to_fit, self->view);
    show_scene(self);
    show_marks(self);
}

CsCurlingSession *cs_edit_board_get_session(CsEditBoard *self)
{
    return self->session;
}

CsEditMode *cs_edit_board_get_edit_mode(CsEditBoard *self)
{
    return self->edit_mode;
}

CsBoardView *cs_edit_board_get_view(CsEditBoard *self)
{
    return self->view;
}

static void finalize(GObject *object)
{
    g_clear_object(&CS_EDIT_BOARD(object)->session);
    G_OBJECT_CLASS(cs_edit_board_parent_class)->finalize(object);
}

static void cs_edit_board_class_init(CsEditBoardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void cs_edit_board_init(CsEditBoard *self)
{
    self->view = g_object_new(CS_TYPE_BOARD_VIEW, NULL);
    adw_bin_set_child(ADW_BIN(self), cs_viewport_add_scrollbars(CS_VIEWPORT(self->view)));
    gtk_widget_set_size_request(GTK_WIDGET(self), SMALLEST_SIDE, SMALLEST_SIDE);
}
