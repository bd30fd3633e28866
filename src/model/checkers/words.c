#include "config.h"

#include "model/checkers/words.h"

#include "engine/checkers/rules/notation.h"
#include "engine/checkers/rules/steps.h"

#include <glib/gi18n.h>

char *cs_checkers_with_squares(const char *format, CsCheckersMove move)
{
    return g_strdup_printf(format, cs_checkers_square_text(move.from).text,
                           cs_checkers_square_text(move.to).text);
}

char *cs_checkers_join(char *first, char *second)
{
    if (first == NULL || second == NULL)
        return first != NULL ? first : second;

    /* Translators: joins two sentences. Leave out the space if your language has none there. */
    char *both = g_strdup_printf(C_("two sentences", "%s %s"), first, second);
    g_free(first);
    g_free(second);
    return both;
}

static const char *side_title(CsCheckersSide side)
{
    /* Translators: the two sides in a game of checkers. */
    return cs_checkers_by_side(side, _("Black"), _("White"));
}

const char *cs_checkers_variant_title(CsCheckersVariant variant)
{
    static const char *const titles[CS_CHECKERS_VARIANTS] = {
        /* Translators: the game with no jumps. */
        [CS_CHECKERS_CLASSIC] = N_("Steps Only"),
        /* Translators: Ugolki (Уголки) is the Russian name of the game, played with jumps. */
        [CS_CHECKERS_UGOLKI_3X3] = N_("Ugolki 3 × 3"),
        [CS_CHECKERS_UGOLKI_3X4] = N_("Ugolki 3 × 4"),
        [CS_CHECKERS_UGOLKI_TRIANGLE] = N_("Ugolki Triangle"),
        [CS_CHECKERS_UGOLKI_4X4] = N_("Ugolki 4 × 4"),
        [CS_CHECKERS_UGOLKI_DIAGONAL] = N_("Ugolki with Diagonals"),
    };

    return _(titles[variant]);
}

const char *cs_checkers_describe_variant(CsCheckersVariant variant)
{
    static const char *const descriptions[CS_CHECKERS_VARIANTS] = {
        [CS_CHECKERS_CLASSIC] = N_("Nine pieces, no jumps"),
        [CS_CHECKERS_UGOLKI_3X3] = N_("Nine pieces that can also jump"),
        [CS_CHECKERS_UGOLKI_3X4] = N_("Twelve pieces that can also jump"),
        [CS_CHECKERS_UGOLKI_TRIANGLE] = N_("Ten pieces that can also jump"),
        [CS_CHECKERS_UGOLKI_4X4] = N_("Sixteen pieces that can also jump"),
        [CS_CHECKERS_UGOLKI_DIAGONAL] = N_("Nine pieces that step and jump in eight directions"),
    };

    return _(descriptions[variant]);
}

static char *strength_title(int strength)
{
    /* Translators: how well the computer plays, from 1 to 14. */
    return g_strdup_printf(_("Strength %d"), strength);
}

char *cs_checkers_level_title(CsCheckersLevel level)
{
    static const char *const titles[CS_CHECKERS_LEVELS] = {
        /* Translators: the computer's levels are Simple, Easy, Medium, Hard and Expert. */
        [CS_CHECKERS_SIMPLE] = NC_("level", "Simple"), [CS_CHECKERS_EASY] = NC_("level", "Easy"),
        [CS_CHECKERS_MEDIUM] = NC_("level", "Medium"), [CS_CHECKERS_HARD] = NC_("level", "Hard"),
        [CS_CHECKERS_EXPERT] = NC_("level", "Expert"),
    };

    return titles[level] != NULL ? g_strdup(g_dpgettext2(NULL, "level", titles[level]))
                                 : strength_title((int)level);
}

const char *cs_checkers_describe_level(CsCheckersLevel level)
{
    if (level == CS_CHECKERS_SIMPLE)
        return _("Follows one fixed rule, and never looks ahead");
    if (level < CS_CHECKERS_EASY)
        return _("Misses many chances, as a beginner does");
    if (level < CS_CHECKERS_MEDIUM)
        return _("Races steadily, but walks into traps");
    if (level < CS_CHECKERS_HARD)
        return _("Looks a few moves ahead, and sometimes slips");
    return level < CS_CHECKERS_EXPERT ? _("Plans well, and blocks your way")
                                      : _("Plays as well as it can");
}

static char *computer_title(const CsCheckersSetup *setup)
{
    CsCheckersLevel level = setup->seats[cs_checkers_computer_side(setup)].level;
    g_autofree char *title =
        setup->matched ? strength_title((int)level) : cs_checkers_level_title(level);

    /* Translators: %s is a level, such as Hard or Strength 3. */
    return g_strdup_printf(_("Computer (%s)"), title);
}

char *cs_checkers_describe_player(const CsCheckersSetup *setup, CsCheckersSide side)
{
    if (setup->seats[side].computer)
        return computer_title(setup);
    /* Translators: the person who plays against the computer. */
    return g_strdup(cs_checkers_setup_has_computer(setup) ? _("You") : side_title(side));
}

char *cs_checkers_describe_steps(const CsCheckersPosition *position, CsCheckersSide side)
{
    int steps = cs_checkers_steps_left(position, side);

    return g_strdup_printf(ngettext("%d step left", "%d steps left", steps), steps);
}

char *cs_checkers_describe_progress(CsCheckersMatch *match)
{
    const CsCheckersPosition *position = cs_checkers_match_get_position(match);
    /* It is the move to come, or at the end the one that was made. */
    int number = cs_checkers_match_is_over(match) ? MAX((position->ply + 1) / 2, 1)
                                                  : cs_checkers_move_number(position);

    const CsCheckersGame *game = cs_checkers_match_get_game(match);
    bool is_marked = cs_checkers_setup_has_computer(&game->setup) && !game->setup.retry &&
                     game->aid != CS_CHECKERS_UNAIDED;
    g_autofree char *progress =
        /* Translators: a variant such as Steps Only, the move's number, and that of the last. */
        g_strdup_printf(_("%s · Move %d of %d"), cs_checkers_variant_title(position->variant),
                        number, cs_checkers_rules(position->variant)->last_move);

    /* Translators: said of a game that has no effect on the player's record. Keep it short. */
    return g_strjoin(" · ", progress, is_marked ? _("Not counted") : NULL, NULL);
}

char *cs_checkers_label_turn(const CsCheckersGame *game, int turn)
{
    if (turn >= game->move_count)
        /* Translators: the last entry in a list of moves. Keep it short. */
        return g_strdup(_("Resigns"));
    if (cs_checkers_move_is_pass(game->moves[turn]))
        /* Translators: a noun in a list of moves, for a side that could not move. */
        return g_strdup(_("Pass"));
    return cs_checkers_with_squares("%s–%s", game->moves[turn]);
}

char *cs_checkers_describe_turn(const CsCheckersGame *game, int turn)
{
    CsCheckersSide side = (game->start.ply + turn) % 2 == 0 ? CS_CHECKERS_BLACK : CS_CHECKERS_WHITE;

    if (turn >= game->move_count)
        return g_strdup(
            cs_checkers_by_side(game->resigner, _("Black resigned."), _("White resigned.")));
    if (cs_checkers_move_is_pass(game->moves[turn]))
        return g_strdup(cs_checkers_by_side(side, _("Black has no move and passes."),
                                            _("White has no move and passes.")));
    /* Translators: each %s is a square, such as c6. */
    return cs_checkers_with_squares(
        cs_checkers_by_side(side, _("Black moves from %s to %s."), _("White moves from %s to %s.")),
        game->moves[turn]);
}

const char *cs_checkers_result_title(const CsCheckersGame *game)
{
    CsCheckersOutcome outcome = cs_checkers_game_outcome(game);
    CsCheckersSide winner = cs_checkers_winner(outcome);

    if (outcome == CS_CHECKERS_DRAW)
        /* Translators: a game that neither side has won. */
        return C_("result", "Draw");
    if (!cs_checkers_setup_has_computer(&game->setup))
        return cs_checkers_by_side(winner, _("Black Wins"), _("White Wins"));
    return game->setup.seats[winner].computer ? _("The Computer Wins") : _("You Win!");
}

char *cs_checkers_record_title(const CsCheckersRecord *record)
{
    const CsCheckersSetup *setup = &record->game->setup;
    CsCheckersOutcome outcome = cs_checkers_game_outcome(record->game);
    const char *result = cs_checkers_result_title(record->game);
    bool has_computer = cs_checkers_setup_has_computer(setup);
    g_autofree char *rival = has_computer ? computer_title(setup) : g_strdup(_("Two People"));

    if (has_computer && outcome != CS_CHECKERS_DRAW)
        result = setup->seats[cs_checkers_winner(outcome)].computer ? C_("result", "Loss")
                                                                    : C_("result", "Win");
    return g_strdup_printf("%s · %s", result, rival);
}

/* Why it is not in the totals. NULL if it is, or if two people played. */
static const char *mark_of(const CsCheckersRecord *record)
{
    static const char *const marks[CS_CHECKERS_AIDS] = {
        [CS_CHECKERS_UNAIDED] = N_("Not counted"),
        [CS_CHECKERS_AID_HINT] = N_("Not counted: hint"),
        [CS_CHECKERS_AID_TAKE_BACK] = N_("Not counted: move taken back"),
        [CS_CHECKERS_AID_FILE] = N_("Not counted: from a file"),
    };

    if (record->counts || !cs_checkers_setup_has_computer(&record->game->setup))
        return NULL;
    /* Translators: a game that was played again from some position of another. */
    return record->game->setup.retry ? _("Not counted: retry") : _(marks[record->game->aid]);
}

char *cs_checkers_describe_record(const CsCheckersRecord *record)
{
    int count = (record->game->move_count + 1) / 2;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(record->time);
    /* Translators: when a game ended, in the codes of strftime. */
    g_autofree char *date = g_date_time_format(time, _("%Y-%m-%d %H:%M"));
    g_autofree char *moves = g_strdup_printf(ngettext("%d move", "%d moves", count), count);

    return g_strjoin(" · ", date, moves, mark_of(record), NULL);
}

char *cs_checkers_describe_totals(CsCheckersTotals totals)
{
    g_autofree char *wins =
        g_strdup_printf(ngettext("%d win", "%d wins", totals.wins), totals.wins);
    g_autofree char *losses =
        g_strdup_printf(ngettext("%d loss", "%d losses", totals.losses), totals.losses);
    g_autofree char *draws =
        g_strdup_printf(ngettext("%d draw", "%d draws", totals.draws), totals.draws);

    return g_strjoin(" · ", wins, losses, totals.draws > 0 ? draws : NULL, NULL);
}

static void add_fact(GString *text, const char *fact)
{
    /* Translators: goes between the facts that a screen reader says about a square. */
    g_string_append(text, C_("list separator", ", "));
    g_string_append(text, fact);
}

char *cs_checkers_describe_square(const CsCheckersPosition *position, int square, gboolean held,
                                  gboolean reachable)
{
    GString *text = g_string_new(cs_checkers_square_text(square).text);

    if (cs_checkers_has(position->pieces[CS_CHECKERS_BLACK], square))
        add_fact(text, C_("square", "black piece"));
    else if (cs_checkers_has(position->pieces[CS_CHECKERS_WHITE], square))
        add_fact(text, C_("square", "white piece"));
    else
        add_fact(text, C_("square", "empty"));

    if (held)
        add_fact(text, C_("square", "selected"));
    if (reachable)
        add_fact(text, C_("square", "legal move"));

    if (cs_checkers_has(cs_checkers_target(position->variant, CS_CHECKERS_BLACK), square))
        add_fact(text, C_("square", "Black’s target"));
    if (cs_checkers_has(cs_checkers_target(position->variant, CS_CHECKERS_WHITE), square))
        add_fact(text, C_("square", "White’s target"));
    return g_string_free(text, FALSE);
}
