#include "config.h"

#include "model/checkers/commentary.h"

#include "model/checkers/coach/ending.h"
#include "model/checkers/coach/reasons.h"
#include "model/checkers/play/refusals.h"
#include "model/checkers/words.h"

#include <glib/gi18n.h>
#include <stdlib.h>

enum {
    WARNING_MOVES = 10, /* how long before the rule about leaving home its warning begins */
    WARNING_COPIES = CS_CHECKERS_LOSING_COPIES / 2,
    EVEN_LEAD = CS_CHECKERS_NARROWEST_WIN / 5, /* up to chances of about 60 to 40 */
};

static const char *state_of_play(CsCheckersMatch *match)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(match);
    const CsCheckersPosition *position = cs_checkers_match_get_position(match);
    CsCheckersSide side = cs_checkers_side_to_move(position);

    if (cs_checkers_match_is_over(match))
        return cs_checkers_result_title(game);
    if (cs_checkers_game_is_finished(game))
        /* Translators: a heading, shown with an earlier position of a finished game. */
        return _("Looking Back");
    if (cs_checkers_must_pass(position))
        return cs_checkers_by_side(side, _("Black Must Pass"), _("White Must Pass"));
    if (cs_checkers_match_is_waiting(match))
        return _("Thinking…");
    if (cs_checkers_setup_has_computer(&game->setup) && !game->setup.seats[side].computer)
        return _("Your Move");
    return cs_checkers_by_side(side, _("Black to Move"), _("White to Move"));
}

char *cs_checkers_headline(const CsCheckersSources *sources)
{
    int shown = cs_checkers_review_get_shown_point(sources->review);
    const CsCheckersGame *line = cs_checkers_explanation_get_line(sources->explanation);
    int count = 0;

    if (line != NULL)
        /* Translators: a heading over the play that may follow a move. Each %s is a square. */
        return cs_checkers_with_squares(
            _("After %s to %s"), line->moves[cs_checkers_match_get_game(sources->match)->shown]);
    if (shown < 0)
        return g_strdup(state_of_play(sources->match));
    while (cs_checkers_review_get_point(sources->review, count) != NULL)
        count++;
    /* Translators: a heading over a move that changed a game for the worse. */
    return g_strdup_printf(_("Turning Point %d of %d"), shown + 1, count);
}

/* NULL unless the game is the one that has just set the strength. */
static char *describe_next_strength(const CsCheckersSources *sources)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(sources->match);
    const CsCheckersRecord *latest = cs_checkers_history_get(sources->history, 0);

    if (!game->setup.matched || latest == NULL || !latest->counts ||
        !cs_checkers_game_equal(latest->game, game))
        return NULL;

    int was = (int)game->setup.seats[cs_checkers_computer_side(&game->setup)].level;
    int next =
        cs_checkers_history_get_totals(sources->history, game->setup.variant, NULL).strength.value;
    if (next == was)
        return NULL;
    return g_strdup_printf(next > was ? _("You move up to strength %d.")
                                      : _("Your next opponent has strength %d."),
                           next);
}

static int moves_to_leave_home(const CsCheckersPosition *position, CsCheckersSide side)
{
    int made = side == CS_CHECKERS_BLACK ? (position->ply + 1) / 2 : position->ply / 2;

    return cs_checkers_rules(position->variant)->leave_home_move - made;
}

CsCheckersSquares cs_checkers_overdue_pieces(CsCheckersMatch *match)
{
    const CsCheckersPosition *position = cs_checkers_match_get_position(match);
    CsCheckersSide side = cs_checkers_match_get_own_side(match);

    if (cs_checkers_result(position).rule == CS_CHECKERS_RULE_STILL_AT_HOME)
        return cs_checkers_at_home(position, CS_CHECKERS_BLACK) |
               cs_checkers_at_home(position, CS_CHECKERS_WHITE);
    if (cs_checkers_rules(position->variant)->leave_home_move == 0 ||
        cs_checkers_match_is_over(match))
        return 0;

    /* Each piece needs a move of its own, so a crowded home is warned earlier. */
    CsCheckersSquares pieces = cs_checkers_at_home(position, side);
    int spare_moves = moves_to_leave_home(position, side) - cs_checkers_count(pieces);
    return spare_moves < WARNING_MOVES ? pieces : 0;
}

static char *describe_overdue(CsCheckersMatch *match)
{
    int moves = moves_to_leave_home(cs_checkers_match_get_position(match),
                                    cs_checkers_match_get_own_side(match));

    if (cs_checkers_match_is_over(match) || cs_checkers_overdue_pieces(match) == 0)
        return NULL;
    if (moves <= 0)
        return g_strdup(_("A piece at home now loses the game."));
    return g_strdup_printf(ngettext("Get every piece out of home within %d move, or lose.",
                                    "Get every piece out of home within %d moves, or lose.", moves),
                           moves);
}

static char *describe_copying(CsCheckersMatch *match)
{
    const CsCheckersPosition *position = cs_checkers_match_get_position(match);
    int left = CS_CHECKERS_LOSING_COPIES - position->copies;

    if (!cs_checkers_forbids_copying(position) || position->copies < WARNING_COPIES ||
        cs_checkers_match_get_own_side(match) != CS_CHECKERS_WHITE)
        return NULL;
    return g_strdup_printf(ngettext("White loses if it copies Black %d more time.",
                                    "White loses if it copies Black %d more times.", left),
                           left);
}

char *cs_checkers_describe_offer(const CsCheckersSources *sources)
{
    const CsCheckersSetup *setup = &cs_checkers_match_get_game(sources->match)->setup;
    CsCheckersOutcome outcome = cs_checkers_finisher_get_outcome(sources->finisher);
    CsCheckersSide winner = cs_checkers_winner(outcome);

    if (outcome == CS_CHECKERS_UNDECIDED)
        return NULL;
    if (outcome == CS_CHECKERS_DRAW)
        return g_strdup(_("This will be a draw."));
    if (!cs_checkers_setup_has_computer(setup))
        return g_strdup(cs_checkers_by_side(winner, _("Black can no longer be caught."),
                                            _("White can no longer be caught.")));
    return g_strdup(setup->seats[winner].computer ? _("The computer can no longer be caught.")
                                                  : _("You can no longer be caught."));
}

static char *describe_lead(int lead)
{
    CsCheckersSide leader = lead > 0 ? CS_CHECKERS_BLACK : CS_CHECKERS_WHITE;

    if (abs(lead) < EVEN_LEAD)
        return g_strdup(_("The race is even."));
    if (abs(lead) < CS_CHECKERS_NARROWEST_WIN)
        return g_strdup(cs_checkers_by_side(leader, _("Black is ahead."), _("White is ahead.")));
    return g_strdup(cs_checkers_by_side(leader, _("Black is winning."), _("White is winning.")));
}

static char *describe_moving(const CsCheckersRules *rules)
{
    if (rules->diagonals)
        return g_strdup(_("Race your pieces to the opposite corner. Step in any direction, or jump "
                          "over pieces in a chain."));
    if (rules->jumps)
        return g_strdup(_("Race your pieces to the opposite corner. Step up, down, left or right, "
                          "or jump over pieces in a chain."));
    return g_strdup(_("Race your pieces to the opposite corner. Step up, down, left or right, or "
                      "click a far square to walk there."));
}

/* It stays until the player has made a move. */
static char *describe_opening(const CsCheckersGame *game)
{
    bool is_white = game->setup.seats[CS_CHECKERS_BLACK].computer;

    if (game->shown > (is_white ? 1 : 0) || cs_checkers_game_is_finished(game))
        return NULL;
    return cs_checkers_join(is_white ? g_strdup(_("You are White.")) : NULL,
                            describe_moving(cs_checkers_rules(game->setup.variant)));
}

static char *describe_last_turn(const CsCheckersGame *game)
{
    return game->shown > 0 ? cs_checkers_describe_turn(game, game->shown - 1) : NULL;
}

/* What takes the place of the last move. NULL if nothing does. */
static char *describe_news(const CsCheckersSources *sources, gboolean *urgent)
{
    CsCheckersMatch *match = sources->match;
    const CsCheckersGame *game = cs_checkers_match_get_game(match);
    const CsCheckersTurningPoint *point = cs_checkers_review_get_point(
        sources->review, cs_checkers_review_get_shown_point(sources->review));
    CsCheckersMove hint = cs_checkers_match_get_hint(match);

    *urgent = FALSE;
    if (cs_checkers_match_is_hinting(match))
        return g_strdup(_("Looking for a good move…"));
    if (!cs_checkers_move_is_pass(hint))
        return cs_checkers_explain_hint(hint,
                                        cs_checkers_explanation_get_reason(sources->explanation));
    if (cs_checkers_match_is_over(match) && cs_checkers_review_is_open(sources->review))
        return cs_checkers_explain_ending(game);
    if (cs_checkers_match_is_over(match))
        return cs_checkers_join(cs_checkers_describe_ending(game), describe_next_strength(sources));
    if (point != NULL)
        return cs_checkers_explain_mistake(&point->reason, point->decisive);
    if (cs_checkers_review_is_open(sources->review))
        return NULL;

    char *warning = cs_checkers_join(describe_overdue(match), describe_copying(match));
    *urgent = warning != NULL;
    return warning != NULL ? warning : describe_opening(game);
}

/* What is added to the last move. */
static char *describe_outlook(const CsCheckersSources *sources)
{
    int shown = cs_checkers_match_get_game(sources->match)->shown;
    int lead;

    return cs_checkers_review_get_lead(sources->review, shown, &lead)
               ? describe_lead(lead)
               : cs_checkers_describe_offer(sources);
}

char *cs_checkers_remark(const CsCheckersSources *sources, gboolean *urgent)
{
    char *text = cs_checkers_explain_grip(cs_checkers_hand_get_grip(sources->hand),
                                          cs_checkers_match_get_position(sources->match));

    *urgent = FALSE;
    if (text == NULL)
        text = describe_news(sources, urgent);
    if (text == NULL)
        text = cs_checkers_join(describe_last_turn(cs_checkers_match_get_game(sources->match)),
                                describe_outlook(sources));
    return text != NULL ? text : g_strdup(_("The start of the game."));
}

char *cs_checkers_announcement(const CsCheckersSources *sources)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(sources->match);
    bool over = cs_checkers_match_is_over(sources->match);
    gboolean urgent;
    char *news = describe_news(sources, &urgent);
    char *text = cs_checkers_join(over && game->resigned ? NULL : describe_last_turn(game),
                                  news != NULL ? news : describe_outlook(sources));

    if (over)
        text = cs_checkers_join(text, cs_checkers_headline(sources));
    return text != NULL ? text : g_strdup(_("The start of the game."));
}
