#include "app/curling/edit/marks.h"

#include "app/desktop/desktop.h"
#include "render/curling/design-marks.h"
#include "render/curling/insight.h"
#include "render/curling/path.h"

static int most_throws(const CsAnswerGrid *grid, const CsBoard *board)
{
    int most = 1;

    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++)
            most = MAX(most, grid->cells[y][x]);
    }
    return most;
}

static void draw_answers(cairo_t *cr, CsLook look, const CsBoard *board, CsEditMode *edit_mode)
{
    const CsInsightFindings *findings =
        cs_insight_get_findings(cs_edit_mode_get_insight(edit_mode));
    CsCellRange range = cs_visible_cells(cr, look, board->width, board->height);
    int most = most_throws(&findings->grid, board);

    for (CsPoint point = { 0, range.top }; point.y < range.bottom; point.y++) {
        for (point.x = range.left; point.x < range.right; point.x++) {
            int throws = findings->grid.cells[point.y][point.x];

            if (!cs_answer_is_known(throws))
                continue;
            if (findings->overlay == CS_OVERLAY_WHAT_IF || throws == CS_ANSWER_BEYOND)
                cs_draw_badge(cr, look, point, cs_insight_compare(&findings->grid, throws),
                              MAX(throws, 0));
            else
                cs_draw_goal_map_cell(cr, look, point, throws, most);
        }
    }
}

static void draw_clutter(cairo_t *cr, CsLook look, const CsBoard *board, CsEditMode *edit_mode)
{
    const CsCells *decoys =
        &cs_insight_get_findings(cs_edit_mode_get_insight(edit_mode))->clutter.decoys;
    CsCells clutter = cs_edit_mode_get_clutter(edit_mode);

    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            if (cs_cells_has(&clutter, point))
                cs_draw_needless_mark(cr, look, point);
            else if (cs_cells_has(decoys, point))
                cs_draw_idea(cr, look, point, CS_IDEA_DECOY);
        }
    }
}

/* Overlays but Ideas speak of the board as it begins, so they give way once the stone moves. */
static CsOverlay overlay_on_show(CsEditMode *edit_mode)
{
    CsOverlay overlay = cs_insight_get_overlay(cs_edit_mode_get_insight(edit_mode));

    if (overlay == CS_OVERLAY_IDEAS ||
        cs_playback_get_position(cs_edit_mode_get_playback(edit_mode)) == 0)
        return overlay;
    return CS_OVERLAY_NONE;
}

/* Numbers in every cell leave no room for the arrows' own. */
static gboolean shows_path(CsEditMode *edit_mode)
{
    CsOverlay overlay = overlay_on_show(edit_mode);

    return cs_playback_get_path(cs_edit_mode_get_playback(edit_mode))->length > 0 &&
           g_settings_get_boolean(cs_settings(), "show-path") && overlay != CS_OVERLAY_WHAT_IF &&
           overlay != CS_OVERLAY_GOAL_MAP;
}

static gboolean shows_whole_path(CsEditMode *edit_mode)
{
    return shows_path(edit_mode) &&
           cs_playback_get_throws_begun(cs_edit_mode_get_playback(edit_mode)) == 0;
}

static void draw_marks(cairo_t *cr, CsLook look, gpointer edit_mode)
{
    CsPlayback *playback = cs_edit_mode_get_playback(edit_mode);
    CsEditor *editor = cs_edit_mode_get_editor(edit_mode);
    const CsBoard *board = cs_playback_get_board(playback);
    int begun = cs_playback_get_throws_begun(playback);
    const CsIdeas *ideas = overlay_on_show(edit_mode) == CS_OVERLAY_IDEAS
                               ? cs_solution_get_ideas(cs_edit_mode_get_solution(edit_mode))
                               : NULL;

    cs_draw_symmetry(cr, look, board, cs_editor_get_symmetry(editor));
    if (cs_editor_get_locked(editor) != NULL)
        cs_draw_locks(cr, look, board, cs_editor_get_locked(editor));
    if (shows_path(edit_mode) && begun > 0)
        cs_draw_path_step(cr, look, board, cs_playback_get_path(playback), begun - 1,
                          CS_THROW_MADE);
    if (shows_whole_path(edit_mode))
        cs_draw_path(cr, look, board, cs_playback_get_path(playback), ideas);
    else if (ideas != NULL)
        cs_draw_ideas(cr, look, ideas);
    switch (overlay_on_show(edit_mode)) {
    case CS_OVERLAY_WHAT_IF:
    case CS_OVERLAY_GOAL_MAP:
        draw_answers(cr, look, board, edit_mode);
        break;
    case CS_OVERLAY_TIDY:
        draw_clutter(cr, look, board, edit_mode);
        break;
    case CS_OVERLAY_IDEAS:
    case CS_OVERLAY_NONE:
        break;
    }
}

void cs_marks_show(CsBoardView *view, CsEditMode *edit_mode)
{
    CsEditor *editor = cs_edit_mode_get_editor(edit_mode);
    gboolean any = cs_editor_get_locked(editor) != NULL ||
                   cs_editor_get_symmetry(editor) != CS_SYMMETRY_NONE || shows_path(edit_mode) ||
                   overlay_on_show(edit_mode) != CS_OVERLAY_NONE;

    cs_board_view_set_marks(view, any ? draw_marks : NULL, edit_mode);
    cs_board_view_raise_marks(view, shows_whole_path(edit_mode));
}
