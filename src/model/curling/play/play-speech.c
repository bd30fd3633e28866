#include "config.h"

#include "model/curling/play/play-speech.h"

#include "core/sentences.h"
#include "model/curling/play/play-message.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define LONGEST_TEXT 500 /* in characters */

static void add_sentence(GString *speech, const char *text)
{
    g_autofree char *whole = g_strstrip(g_strdup(text != NULL ? text : ""));
    g_autofree char *start =
        g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), LONGEST_TEXT));

    if (*start != '\0')
        cs_append_sentence(speech, start);
}

static void take_sentence(GString *speech, char *text)
{
    add_sentence(speech, text);
    g_free(text);
}

static char *describe_count(int throws)
{
    return g_strdup_printf(ngettext("%d throw made", "%d throws made", throws), throws);
}

static void introduce(GString *speech, const CsPuzzle *puzzle, const char *title, int throws)
{
    const CsBoard *board = &puzzle->board;

    add_sentence(speech, title);
    add_sentence(speech, puzzle->notes);
    take_sentence(speech,
                  /* Translators: read out by screen readers when a puzzle opens. */
                  g_strdup_printf(_("Board %1$d wide, %2$d high. Goal in row %3$d, column %4$d"),
                                  board->width, board->height, board->goal.y + 1,
                                  board->goal.x + 1));
    if (throws > 0)
        take_sentence(speech, describe_count(throws));
}

char *cs_play_speech_answer(CsPlayGame *game, const char *title)
{
    GString *speech = g_string_new(NULL);
    g_auto(CsPlayMessage) message = cs_play_message_make(game);
    CsPlayStep step = cs_play_game_get_step(game);
    CsPlayState state = cs_play_game_get_state(game);
    int throws = cs_play_game_get_throws(game)->length;

    if (step == CS_STEP_OPENED)
        introduce(speech, cs_play_game_get_puzzle(game), title, throws);
    else if (step == CS_STEP_UNDONE)
        /* Translators: read out by screen readers; %d is the throw's number. */
        take_sentence(speech, g_strdup_printf(_("Throw %d undone"), throws + 1));
    else if (step == CS_STEP_REDONE)
        /* Translators: read out by screen readers; %d is the throw's number. */
        take_sentence(speech, g_strdup_printf(_("Throw %d redone"), throws));
    else if (step == CS_STEP_WENT_BACK)
        take_sentence(speech,
                      throws > 0 ? describe_count(throws) : g_strdup(_("Back at the start")));
    add_sentence(speech, message.text);
    if (step == CS_STEP_REFUSED && state != CS_PLAY_UNDER_WAY && state != CS_PLAY_SOLVED)
        add_sentence(speech, _("Undo or restart"));
    return g_string_free(speech, speech->len == 0);
}

static char *describe_sight(CsThrow aim)
{
    CsPoint met = aim.outcome == CS_THROW_GOAL ? aim.to : aim.block;
    int cells = abs(met.x - aim.from.x) + abs(met.y - aim.from.y);

    switch (aim.outcome) {
    case CS_THROW_BLOCKED:
        /* Translators: what lies in one direction from the stone, as in "Up: a block touches". */
        return g_strdup(_("a block touches"));
    case CS_THROW_HIT:
        return g_strdup_printf(ngettext("block, %d cell away", "block, %d cells away", cells),
                               cells);
    case CS_THROW_GOAL:
        return g_strdup_printf(ngettext("goal, %d cell away", "goal, %d cells away", cells), cells);
    case CS_THROW_LOST:
        break;
    }
    /* Translators: nothing lies that way, so the stone would slide off. */
    return g_strdup(_("open edge"));
}

char *cs_play_speech_look_around(CsPlayGame *game)
{
    static const char *const formats[CS_DIRECTION_COUNT] = {
        [CS_UP] = N_("Up: %s"),
        [CS_DOWN] = N_("Down: %s"),
        [CS_LEFT] = N_("Left: %s"),
        [CS_RIGHT] = N_("Right: %s"),
    };

    if (cs_play_game_get_state(game) != CS_PLAY_UNDER_WAY)
        return cs_play_message_make(game).text;

    GString *speech = g_string_new(NULL);
    CsBoard board = cs_play_game_get_board(game, CS_MAX_THROWS);

    for (int way = 0; way < CS_DIRECTION_COUNT; way++) {
        g_autofree char *sight = describe_sight(cs_board_aim(&board, way));

        take_sentence(speech, g_strdup_printf(_(formats[way]), sight));
    }
    return g_string_free(speech, FALSE);
}
