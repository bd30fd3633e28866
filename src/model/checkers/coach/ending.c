#include "config.h"

#include "model/checkers/coach/ending.h"

#include "engine/checkers/rules/notation.h"
#include "engine/checkers/rules/steps.h"
#include "model/checkers/words.h"

#include <glib/gi18n.h>

static char *describe_draw(CsCheckersRule rule, int last_move)
{
    if (rule == CS_CHECKERS_RULE_TARGET_FILLED)
        return g_strdup(_("Both sides filled their targets on the same move."));
    if (rule == CS_CHECKERS_RULE_STILL_AT_HOME)
        return g_strdup_printf(_("Both sides had a piece at home after move %d."), last_move);
    return g_strdup_printf(_("Move %d was the last, and both sides had as many steps left."),
                           last_move);
}

char *cs_checkers_describe_ending(const CsCheckersGame *game)
{
    CsCheckersPosition end = cs_checkers_game_position(game, game->move_count);
    CsCheckersResult result = cs_checkers_result(&end);
    CsCheckersSide winner = cs_checkers_winner(result.outcome);
    CsCheckersSide loser = cs_checkers_opponent(winner);
    int last_move = end.ply / 2;

    if (game->resigned)
        return cs_checkers_describe_turn(game, game->move_count);
    if (result.outcome == CS_CHECKERS_DRAW)
        return describe_draw(result.rule, last_move);
    if (result.rule == CS_CHECKERS_RULE_TARGET_FILLED)
        return g_strdup(cs_checkers_by_side(winner, _("Black filled its target first."),
                                            _("White filled its target first.")));
    if (result.rule == CS_CHECKERS_RULE_COPIED)
        return g_strdup(_("White copied Black’s moves ten times in a row."));
    if (result.rule == CS_CHECKERS_RULE_STILL_AT_HOME)
        return g_strdup_printf(cs_checkers_by_side(loser,
                                                   _("Black had a piece at home after move %d."),
                                                   _("White had a piece at home after move %d.")),
                               last_move);
    return g_strdup_printf(
        cs_checkers_by_side(
            winner, _("Move %d was the last, and Black had fewer steps left: %d against %d."),
            _("Move %d was the last, and White had fewer steps left: %d against %d.")),
        last_move, cs_checkers_steps_left(&end, winner), cs_checkers_steps_left(&end, loser));
}

CsCheckersSquares cs_checkers_losing_pieces(const CsCheckersGame *game)
{
    CsCheckersPosition end = cs_checkers_game_position(game, game->move_count);
    CsCheckersResult result = cs_checkers_result(&end);
    CsCheckersSquares pieces = 0;

    for (CsCheckersSide side = CS_CHECKERS_BLACK; side <= CS_CHECKERS_WHITE; side++) {
        bool lost =
            result.outcome != CS_CHECKERS_DRAW && side != cs_checkers_winner(result.outcome);

        if (result.rule == CS_CHECKERS_RULE_STILL_AT_HOME)
            pieces |= cs_checkers_at_home(&end, side);
        else if (lost && !game->resigned && result.rule != CS_CHECKERS_RULE_COPIED)
            pieces |= end.pieces[side] & ~cs_checkers_target(end.variant, side);
    }
    return pieces;
}

static char *list_pieces_at_home(CsCheckersSquares pieces)
{
    g_autoptr(GString) names = g_string_new(NULL);

    while (pieces != 0)
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "",
                               cs_checkers_square_text(cs_checkers_take_first(&pieces)).text);
    /* Translators: a list of squares, such as “g1, h1”. */
    return g_strdup_printf(_("Left at home: %s."), names->str);
}

/* NULL if there were none. */
static char *count_wasted_moves(const CsCheckersGame *game)
{
    CsCheckersPosition position = game->start;
    int wasted[2] = { 0 };

    for (int i = 0; i < game->move_count; i++) {
        wasted[cs_checkers_side_to_move(&position)] +=
            cs_checkers_gain(&position, game->moves[i]) <= 0;
        cs_checkers_play(&position, game->moves[i]);
    }
    if (wasted[CS_CHECKERS_BLACK] + wasted[CS_CHECKERS_WHITE] == 0)
        return NULL;
    return g_strdup_printf(_("Moves that gained nothing: Black %d, White %d."),
                           wasted[CS_CHECKERS_BLACK], wasted[CS_CHECKERS_WHITE]);
}

char *cs_checkers_describe_race(const CsCheckersPosition *position)
{
    return g_strdup_printf(_("Steps left: Black %d, White %d."),
                           cs_checkers_steps_left(position, CS_CHECKERS_BLACK),
                           cs_checkers_steps_left(position, CS_CHECKERS_WHITE));
}

char *cs_checkers_explain_ending(const CsCheckersGame *game)
{
    CsCheckersPosition end = cs_checkers_game_position(game, game->move_count);
    CsCheckersRule rule = cs_checkers_result(&end).rule;
    char *text = cs_checkers_describe_ending(game);

    if (rule == CS_CHECKERS_RULE_COPIED)
        return text;
    if (rule == CS_CHECKERS_RULE_STILL_AT_HOME)
        return cs_checkers_join(text, list_pieces_at_home(cs_checkers_losing_pieces(game)));
    if (rule != CS_CHECKERS_RULE_LAST_MOVE)
        text = cs_checkers_join(text, cs_checkers_describe_race(&end));
    return cs_checkers_join(text, count_wasted_moves(game));
}
