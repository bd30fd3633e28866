#include "config.h"

#include "model/curling/play/play-message.h"

#include <glib/gi18n.h>

static CsPlayMessage say(const char *text, CsPlayTone tone, CsPlayOffer offer)
{
    return (CsPlayMessage){ g_strdup(text), tone, offer };
}

static char *describe_success(CsPlayGame *game)
{
    int throws = cs_play_game_get_throws(game)->length;
    const CsAdvice *opening = cs_play_game_get_advice(game, 0);
    const char *format;

    if (opening->outlook == CS_OUTLOOK_REACHABLE && opening->plan.length < throws)
        format = ngettext("Solved in %d throw. There is a shorter way!",
                          "Solved in %d throws. There is a shorter way!", throws);
    else if (cs_play_game_had_help(game))
        format =
            ngettext("Solved in %d throw, with help.", "Solved in %d throws, with help.", throws);
    else if (opening->shortest)
        format = ngettext("Perfect! Solved in %d throw.", "Perfect! Solved in %d throws.", throws);
    else
        format = ngettext("Solved in %d throw!", "Solved in %d throws!", throws);
    return g_strdup_printf(format, throws);
}

static const char *describe_hint(CsDirection direction)
{
    static const char *const hints[CS_DIRECTION_COUNT] = {
        [CS_UP] = N_("Next throw: up"),
        [CS_DOWN] = N_("Next throw: down"),
        [CS_LEFT] = N_("Next throw: left"),
        [CS_RIGHT] = N_("Next throw: right"),
    };

    return _(hints[direction]);
}

CsPlayMessage cs_play_message_make(CsPlayGame *game)
{
    /* The solution is also told throw by throw, for those who can't see its arrows. */
    gboolean wants_hint = cs_play_game_get_guide(game) != CS_GUIDE_NONE;
    CsPlayState state = cs_play_game_get_state(game);
    int throws = cs_play_game_get_throws(game)->length;
    const CsAdvice *advice = cs_play_game_get_advice(game, throws);
    int last_chance = cs_play_game_get_last_chance(game);
    gboolean advises = cs_play_game_get_warns(game) || wants_hint;
    CsPlayOffer way_back = advises && last_chance >= 0 && last_chance < throws - 1
                               ? CS_OFFER_LAST_CHANCE
                               : CS_OFFER_UNDO;

    if (state == CS_PLAY_SOLVED)
        return (CsPlayMessage){ describe_success(game), CS_TONE_SUCCESS, CS_OFFER_NEXT };
    if (state == CS_PLAY_SLID_OFF)
        return say(_("The stone slid off the ice."), CS_TONE_WARNING, way_back);
    if (state == CS_PLAY_OUT_OF_THROWS)
        return say(_("No throws are left."), CS_TONE_WARNING, way_back);
    if (cs_play_game_get_refused(game) != CS_NO_DIRECTION)
        return say(_("A block touches the stone on that side, so there is no room to slide."),
                   CS_TONE_WARNING, CS_OFFER_NOTHING);
    if (advises && cs_play_game_get_advice(game, 0)->outlook == CS_OUTLOOK_UNREACHABLE)
        return say(_("This puzzle has no solution within its limit."), CS_TONE_WARNING,
                   CS_OFFER_NOTHING);
    if (advises && advice->outlook == CS_OUTLOOK_UNREACHABLE)
        return say(_("The goal can no longer be reached in time."), CS_TONE_WARNING,
                   last_chance >= 0 ? CS_OFFER_LAST_CHANCE : CS_OFFER_UNDO);
    if (wants_hint && advice->outlook == CS_OUTLOOK_REACHABLE)
        return say(describe_hint(advice->plan.directions[throws]), CS_TONE_HINT, CS_OFFER_NOTHING);
    return say(wants_hint ? _("Looking for a way…") : NULL, CS_TONE_PLAIN, CS_OFFER_NOTHING);
}

void cs_play_message_clear(CsPlayMessage *message)
{
    g_clear_pointer(&message->text, g_free);
}
