#include "app/curling/edit/edit-actions.h"

#include "app/curling/edit/clipboard.h"
#include "app/curling/watch/watch-dialog.h"
#include "app/desktop/desktop.h"
#include "app/widgets/commands.h"

static void add_editing(GActionMap *map, CsEditBoard *board, CsEditMode *edit_mode)
{
    CsEditor *editor = cs_edit_mode_get_editor(edit_mode);
    CsCondition shown = { edit_mode, "has-puzzle" };
    CsCondition editable = { cs_edit_mode_get_document(edit_mode), "editable" };
    const CsCommand commands[] = {
        { "tool", G_CALLBACK(cs_editor_set_tool), editor, editable, shown, .choices = CS_TYPE_TOOL,
          .state = { editor, "tool" } },
        { "transform", G_CALLBACK(cs_editor_transform), editor, editable, shown,
          .choices = CS_TYPE_TRANSFORM },
        { "shift", G_CALLBACK(cs_editor_shift), editor, editable, shown,
          .choices = CS_TYPE_DIRECTION },
        { "symmetry", G_CALLBACK(cs_editor_set_symmetry), editor, editable, shown,
          .choices = CS_TYPE_SYMMETRY, .state = { editor, "symmetry" } },
        { "lock", G_CALLBACK(cs_editor_lock), editor, editable,
          .and_when = { editor, "has-selection" } },
        { "lock-blocks", G_CALLBACK(cs_editor_lock_blocks), editor, editable, .and_when = shown },
        { "unlock", G_CALLBACK(cs_editor_unlock), editor, editable, .and_when = shown },
        { "clear", G_CALLBACK(cs_editor_clear), editor, editable, .and_when = shown },
        { "add-margin", G_CALLBACK(cs_editor_add_margin), editor, editable, .and_when = shown },
        { "select-all", G_CALLBACK(cs_editor_select_all), editor, .when = shown },
        { "cut", G_CALLBACK(cs_clipboard_cut), board, editable,
          .and_when = { editor, "has-selection" } },
        { "copy", G_CALLBACK(cs_clipboard_copy), board, .when = shown },
        { "paste", G_CALLBACK(cs_clipboard_paste), board, .when = editable },
        { "raise-limit", G_CALLBACK(cs_edit_mode_raise_limit), edit_mode, editable,
          .and_when = { cs_edit_mode_get_solution(edit_mode), "over-limit" } },
    };

    cs_commands_add(map, commands, G_N_ELEMENTS(commands));
}

static void add_looking(GActionMap *map, CsBoardView *view, CsEditMode *edit_mode)
{
    CsSolution *solution = cs_edit_mode_get_solution(edit_mode);
    CsPlayback *playback = cs_edit_mode_get_playback(edit_mode);
    CsCondition shown = { edit_mode, "has-puzzle" };
    CsCondition zoomed = { view, "can-zoom-out" };
    CsCondition several = { solution, "has-alternatives" };
    const CsCommand commands[] = {
        { "overlay", G_CALLBACK(cs_edit_mode_toggle_overlay), edit_mode, shown,
          .choices = CS_TYPE_OVERLAY, .state = { cs_edit_mode_get_insight(edit_mode), "overlay" } },
        { "zoom-in", G_CALLBACK(cs_viewport_zoom_in), view, shown,
          .and_when = { view, "can-zoom-in" } },
        { "zoom-out", G_CALLBACK(cs_viewport_zoom_out), view, shown, .and_when = zoomed },
        { "zoom-to-fit", G_CALLBACK(cs_viewport_zoom_to_fit), view, shown, .and_when = zoomed },
        { "play-solution", G_CALLBACK(cs_playback_toggle), playback,
          .when = { playback, "has-path" } },
        { "step-back", G_CALLBACK(cs_playback_step_back), playback,
          .when = { playback, "has-begun" } },
        { "step-forward", G_CALLBACK(cs_playback_step_forward), playback,
          .when = { playback, "has-more" } },
        { "previous-solution", G_CALLBACK(cs_solution_previous_path), solution, .when = several },
        { "next-solution", G_CALLBACK(cs_solution_next_path), solution, .when = several },
        { "stop-solving", G_CALLBACK(cs_solution_stop), solution, .when = { solution, "busy" } },
        { "solve", G_CALLBACK(cs_solution_restart), solution, .when = { solution, "stopped" } },
    };

    cs_commands_add(map, commands, G_N_ELEMENTS(commands));
}

static void watch_search(CsEditBoard *board)
{
    cs_edit_mode_set_concealed(cs_edit_board_get_edit_mode(board), FALSE);
    cs_watch_dialog_present(GTK_WIDGET(board),
                            cs_edit_mode_get_puzzle(cs_edit_board_get_edit_mode(board)));
}

void cs_edit_actions_add(GActionMap *map, CsEditBoard *board)
{
    const CsCommand commands[] = {
        { "show-path", .state = { cs_settings(), "show-path" } },
        { "watch", G_CALLBACK(watch_search), board,
          .when = { cs_edit_board_get_edit_mode(board), "has-puzzle" } },
    };

    cs_commands_add(map, commands, G_N_ELEMENTS(commands));
    add_editing(map, board, cs_edit_board_get_edit_mode(board));
    add_looking(map, cs_edit_board_get_view(board), cs_edit_board_get_edit_mode(board));
}
