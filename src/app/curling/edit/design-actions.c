#include "config.h"

#include "app/curling/edit/design-actions.h"

#include "app/curling/gallery/gallery-dialog.h"
#include "app/widgets/commands.h"
#include "model/connect.h"
#include "model/curling/edit/tidying.h"

static CsEditor *editor_of(CsEditBoard *board)
{
    return cs_edit_mode_get_editor(cs_edit_board_get_edit_mode(board));
}

static void present(CsEditBoard *board, CsDialog *dialog)
{
    /* Its boards were meant for this document. */
    cs_connect(cs_editor_get_document(editor_of(board)), "reset", gtk_window_close, dialog);
    cs_dialog_present(dialog, GTK_WIDGET(board));
}

static void suggest(CsEditBoard *board, CsSuggestKind kind)
{
    CsSolution *solution = cs_edit_mode_get_solution(cs_edit_board_get_edit_mode(board));

    cs_edit_mode_set_concealed(cs_edit_board_get_edit_mode(board), FALSE);
    present(board,
            cs_gallery_dialog_new(editor_of(board), kind, cs_solution_get_verdict(solution)));
}

static void generate(CsEditBoard *board)
{
    present(board, cs_gallery_dialog_new_generator(editor_of(board)));
}

static void make_harder(CsEditBoard *board)
{
    suggest(board, CS_SUGGEST_HARDER);
}

static void make_easier(CsEditBoard *board)
{
    suggest(board, CS_SUGGEST_EASIER);
}

static void make_unique(CsEditBoard *board)
{
    suggest(board, CS_SUGGEST_UNIQUE);
}

static void place_ends(CsEditBoard *board)
{
    suggest(board, CS_SUGGEST_ENDS);
}

void cs_design_actions_add(GActionMap *map, CsEditBoard *board, CsCurlingSession *session)
{
    CsEditMode *edit_mode = cs_edit_board_get_edit_mode(board);
    CsSolution *solution = cs_edit_mode_get_solution(edit_mode);
    CsCondition editable = { cs_edit_mode_get_document(edit_mode), "editable" };
    CsCondition solved = { solution, "solved" };
    const CsCommand commands[] = {
        { "generate", G_CALLBACK(generate), board, .when = editable },
        { "make-harder", G_CALLBACK(make_harder), board, editable, .and_when = solved },
        { "make-easier", G_CALLBACK(make_easier), board, editable, .and_when = solved },
        { "make-unique", G_CALLBACK(make_unique), board, editable,
          .and_when = { solution, "has-alternatives" } },
        { "place-ends", G_CALLBACK(place_ends), board, editable,
          .and_when = { edit_mode, "has-puzzle" } },
        { "tidy", G_CALLBACK(cs_tidying_start), session, editable,
          .and_when = { cs_edit_mode_get_insight(edit_mode), "has-clutter" } },
    };

    cs_commands_add(map, commands, G_N_ELEMENTS(commands));
}
