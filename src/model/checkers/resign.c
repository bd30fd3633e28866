#include "config.h"

#include "model/checkers/resign.h"

#include "model/checkers/words.h"

#include <glib/gi18n.h>

typedef struct {
    CsCheckersMatch *match;
    CsCheckersSetup setup; /* another window may change the game while the question stands */
} Question;

static char *describe_cost(CsCheckersMatch *match, CsCheckersHistory *history)
{
    g_autoptr(CsCheckersGame) game = cs_checkers_game_copy(cs_checkers_match_get_game(match));
    CsCheckersRecord record = { .game = game, .counts = cs_checkers_game_is_unaided(game) };
    CsCheckersTotals totals = cs_checkers_history_get_totals(history, game->setup.variant, NULL);
    int strength = totals.strength.value;

    game->resigned = true;
    game->resigner = cs_checkers_match_get_own_side(match);
    if (!cs_checkers_setup_has_computer(&game->setup))
        return g_strdup(cs_checkers_by_side(game->resigner, _("Black gives up, and White wins."),
                                            _("White gives up, and Black wins.")));
    if (!cs_checkers_totals_add(&totals, &record))
        return g_strdup(_("The computer wins. This game does not count in your record."));
    if (totals.strength.value == strength)
        return g_strdup(_("This counts as a loss."));
    return g_strdup_printf(_("This counts as a loss, and your strength goes from %d to %d."),
                           strength, totals.strength.value);
}

static void on_answered(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Question *question = data;
    g_autoptr(CsCheckersMatch) match = question->match;

    if (g_str_equal(cs_prompter_ask_finish(result), "resign") &&
        cs_checkers_setup_equal(&cs_checkers_match_get_game(match)->setup, &question->setup))
        cs_checkers_match_resign(match);
}

void cs_checkers_ask_to_resign(CsCheckersMatch *match, CsCheckersHistory *history,
                               CsPrompter *prompter)
{
    static const char *const answers[] = { "cancel", "resign", NULL };
    Question question = { g_object_ref(match), cs_checkers_match_get_game(match)->setup };

    cs_checkers_match_show(match, G_MAXINT);

    g_autofree char *cost = describe_cost(match, history);
    cs_prompter_ask_async(prompter, _("Resign the Game?"), cost, answers, on_answered,
                          g_memdup2(&question, sizeof question));
}
