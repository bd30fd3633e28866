#include "config.h"

#include "app/checkers/announcer.h"

#include "app/messages/prompts.h"
#include "app/messages/speech.h"
#include "engine/checkers/rules/notation.h"
#include "model/checkers/words.h"
#include "model/connect.h"

#include <glib/gi18n.h>

static gboolean is_in_front(GtkWidget *widget)
{
    return gtk_widget_get_mapped(widget) &&
           (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_BACKDROP) == 0;
}

static void on_said(GtkWidget *widget, const char *text)
{
    if (is_in_front(widget))
        cs_announce(widget, text);
}

/* A pass moves nothing, so it would go unseen. */
static void on_played(GtkWidget *widget, CsCheckersMatch *match)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(match);

    if (is_in_front(widget) && !game->resigned &&
        cs_checkers_move_is_pass(game->moves[game->move_count - 1])) {
        g_autofree char *text = cs_checkers_describe_turn(game, game->move_count - 1);
        cs_prompter_tell(cs_prompter_of(widget), text);
    }
}

static void on_branched(GtkWidget *widget, CsCheckersMatch *match)
{
    if (!is_in_front(widget))
        return;
    if (cs_checkers_game_is_finished(cs_checkers_match_get_former(match)))
        cs_prompter_tell(cs_prompter_of(widget), _("The original game is kept in the history"));
    else
        cs_prompter_offer(cs_prompter_of(widget), _("Later moves were dropped"), _("_Undo"),
                          "checkers.undo-replace");
}

static void on_refused(GtkWidget *widget)
{
    if (is_in_front(widget))
        gtk_widget_error_bell(widget);
}

static void on_chose(GtkWidget *widget, CsCheckersHand *hand)
{
    int held = cs_checkers_hand_get_grip(hand)->held;
    g_autofree char *text =
        held == CS_CHECKERS_NO_SQUARE
            ? g_strdup(_("No piece is selected."))
            /* Translators: said by a screen reader of a piece. %s is its square, such as c6. */
            : g_strdup_printf(_("Selected %s."), cs_checkers_square_text(held).text);

    cs_announce(widget, text);
}

void cs_checkers_announce_choices(GtkWidget *widget, CsCheckersHand *hand)
{
    cs_connect(hand, "chose", on_chose, widget);
}

void cs_checkers_announce_for(GtkWidget *widget, CsCheckersViewState *view_state)
{
    cs_checkers_announce_choices(widget, cs_checkers_view_state_get_hand(view_state));
    cs_connect(view_state, "said", on_said, widget);
    cs_connect(cs_checkers_view_state_get_match(view_state), "played", on_played, widget);
    cs_connect(cs_checkers_view_state_get_match(view_state), "branched", on_branched, widget);
    cs_connect(cs_checkers_view_state_get_hand(view_state), "refused", on_refused, widget);
}
