#include "app/checkers/actions.h"

#include "app/widgets/commands.h"
#include "model/connect.h"

static void show_turn(CsCheckersMatch *match, GVariant *turns)
{
    cs_checkers_match_show(match, g_variant_get_int32(turns));
}

static void show_first(CsCheckersMatch *match)
{
    cs_checkers_match_show(match, 0);
}

static void show_previous(CsCheckersMatch *match)
{
    cs_checkers_match_show(match, cs_checkers_match_get_game(match)->shown - 1);
}

static void show_next(CsCheckersMatch *match)
{
    cs_checkers_match_show(match, cs_checkers_match_get_game(match)->shown + 1);
}

static void show_last(CsCheckersMatch *match)
{
    cs_checkers_match_show(match, G_MAXINT);
}

void cs_checkers_add_actions(GActionMap *actions, CsCheckersViewState *view_state, GtkWidget *board)
{
    CsCheckersMatch *match = cs_checkers_view_state_get_match(view_state);
    CsCheckersReview *review = cs_checkers_view_state_get_review(view_state);
    CsCheckersHand *hand = cs_checkers_view_state_get_hand(view_state);
    CsCheckersFinisher *finisher = cs_checkers_view_state_get_finisher(view_state);
    CsCheckersExplanation *explanation = cs_checkers_view_state_get_explanation(view_state);
    const CsCommand commands[] = {
        { "end-turn", G_CALLBACK(cs_checkers_hand_end_turn), hand,
          .when = { view_state, "hopping" } },
        { "stop", G_CALLBACK(cs_checkers_hand_let_go), hand, .when = { view_state, "walking" } },
        { "finish", G_CALLBACK(cs_checkers_finisher_accept), finisher,
          .when = { finisher, "offered" } },
        { "undo", G_CALLBACK(cs_checkers_match_undo), match, .when = { match, "can-undo" } },
        { "redo", G_CALLBACK(cs_checkers_match_redo), match, .when = { match, "has-later" } },
        { "hint", G_CALLBACK(cs_checkers_match_ask_hint), match, .when = { match, "can-hint" } },
        { "play-on", G_CALLBACK(cs_checkers_match_play_on), match, .when = { match, "has-later" } },
        { "bring-back", G_CALLBACK(cs_checkers_match_bring_back), .object = match },
        { "undo-replace", G_CALLBACK(cs_checkers_match_bring_back), match,
          .when = { match, "just-replaced" } },
        { "review", G_CALLBACK(cs_checkers_review_toggle), review, .when = { review, "can-start" },
          .state = { review, "open" } },
        { "show-turn", G_CALLBACK(show_turn), match, .takes = "i" },
        { "first", G_CALLBACK(show_first), match, .when = { match, "has-earlier" } },
        { "previous", G_CALLBACK(show_previous), match, .when = { match, "has-earlier" } },
        { "next", G_CALLBACK(show_next), match, .when = { match, "has-later" } },
        { "last", G_CALLBACK(show_last), match, .when = { match, "has-later" } },
        { "next-mistake", G_CALLBACK(cs_checkers_review_show_next), review,
          .when = { review, "has-next" } },
        { "previous-mistake", G_CALLBACK(cs_checkers_review_show_previous), review,
          .when = { review, "has-previous" } },
        { "watch", G_CALLBACK(cs_checkers_explanation_step_on), explanation,
          .when = { explanation, "has-later" } },
    };
    /* The buttons of these hide or go grey at once, so they hand the focus to the board. */
    static const char *const fleeting[] = { "hint",     "play-on", "bring-back",
                                            "end-turn", "stop",    "finish" };

    cs_commands_add(actions, commands, G_N_ELEMENTS(commands));
    for (gsize i = 0; i < G_N_ELEMENTS(fleeting); i++)
        cs_connect(g_action_map_lookup_action(actions, fleeting[i]), "activate",
                   gtk_widget_grab_focus, board);
}
