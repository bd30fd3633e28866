/* Lines of the Universal Game Interface, each read in the state that those before it left. */
#include "cli/ugi/command.h"
#include "engine/checkers/rules/notation.h"
#include "engine/checkers/rules/result.h"
#include "fuzz/fuzz.h"

#include <string.h>

enum {
    SEARCH_NODES = 100,
    SEARCHES_PER_INPUT = 4,
};

static void check_position(const CsCheckersPosition *position)
{
    CsCheckersPosition again;
    CsCheckersFenText fen = cs_checkers_fen_text(position);

    g_assert_cmpint(cs_checkers_read_fen(position->variant, fen.text, &again), ==,
                    CS_CHECKERS_FEN_OK);
    g_assert_true(cs_checkers_position_equal(position, &again));
}

static void check_search(const CsUgiState *state)
{
    static CsCheckersPlayer *player;
    CsCheckersPosition position = state->position;
    CsCheckersRequest request = { .level = state->level, .max_nodes = SEARCH_NODES };

    if (player == NULL)
        player = cs_checkers_player_new(1, 1);
    CsCheckersChoice choice = cs_checkers_player_choose(player, &position, &request);
    g_assert_cmpint(choice.line_length, >, 0);
    for (int i = 0; i < choice.line_length; i++) {
        g_assert_true(cs_checkers_is_legal(&position, choice.line[i]));
        cs_checkers_play(&position, choice.line[i]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    CsUgiState state = cs_ugi_initial_state();
    int searches = 0;

    for (size_t start = 0, length = 0; start < size; start += length + 1) {
        const char *line = (const char *)data + start;
        const char *end = memchr(line, '\n', size - start);
        g_autoptr(GError) error = NULL;
        CsUgiCommand command;

        length = end != NULL ? (size_t)(end - line) : size - start;
        gboolean understood = cs_ugi_read_command(line, length, &state, &command, &error);

        state = command.state;
        if (!understood) {
            cs_fuzz_check_error(error);
            g_assert_true(g_str_is_ascii(error->message));
            g_assert_null(strpbrk(error->message, "\r\n"));
            continue;
        }
        check_position(&state.position);
        if (command.kind == CS_UGI_GO && !cs_checkers_is_over(&state.position) &&
            searches++ < SEARCHES_PER_INPUT)
            check_search(&state);
    }
    return 0;
}
