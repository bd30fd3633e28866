#include "cli/ugi/command.h"

#include "engine/checkers/rules/notation.h"

#include <string.h>

G_DEFINE_QUARK(cs - ugi - error - quark, cs_ugi_error)

enum {
    MAX_QUOTED = 40, /* characters of a bad word that an error repeats */
    FEN_WORDS = 3,
};

/* About thirty years: sums and products of times stay far from overflowing. */
#define MAX_MILLISECONDS G_GINT64_CONSTANT(1000000000000)

/* The rest of a line. */
typedef struct {
    char **next;
} Words;

static const char *const move_errors[] = {
    [CS_CHECKERS_MOVE_MALFORMED] = "is neither two squares nor 0000",
    [CS_CHECKERS_MOVE_GAME_OVER] = "comes after the end of the game",
    [CS_CHECKERS_MOVE_NO_OWN_PIECE] = "does not start on a piece of the side to move",
    [CS_CHECKERS_MOVE_UNREACHABLE] = "goes to a square that the piece cannot reach",
    [CS_CHECKERS_MOVE_CANNOT_PASS] = "is a pass by a side that can move",
};

static const char *const fen_errors[] = {
    [CS_CHECKERS_FEN_BAD_BOARD] = "the FEN's board is not eight ranks of eight squares",
    [CS_CHECKERS_FEN_BAD_PIECE_COUNT] = "the FEN has the wrong number of pieces for the variant",
    [CS_CHECKERS_FEN_BAD_SIDE] = "the FEN's side to move is not b or w",
    [CS_CHECKERS_FEN_BAD_MOVE_NUMBER] = "the FEN's move number is not one that a game can reach",
};

G_GNUC_PRINTF(2, 3) static gboolean refuse(GError **error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(CS_UGI_ERROR, CS_UGI_ERROR_BAD_LINE, format, arguments));
    va_end(arguments);
    return FALSE;
}

static gboolean refuse_word(GError **error, const char *expected, const char *word)
{
    if (*word == '\0')
        return refuse(error, "expected %s at the end of the line", expected);
    return refuse(error, "expected %s, not '%.*s'", expected, MAX_QUOTED, word);
}

/* An empty word stands for the end of the line. */
static const char *peek(Words *words)
{
    while (*words->next != NULL && **words->next == '\0')
        words->next++;
    return *words->next != NULL ? *words->next : "";
}

static const char *take(Words *words)
{
    const char *word = peek(words);
    if (*word != '\0')
        words->next++;
    return word;
}

static gboolean at_end(Words *words)
{
    return *peek(words) == '\0';
}

static gboolean accept(Words *words, const char *keyword)
{
    return g_str_equal(peek(words), keyword) && take(words) != NULL;
}

static gboolean expect(Words *words, const char *keyword, GError **error)
{
    return accept(words, keyword) || refuse_word(error, keyword, peek(words));
}

static gboolean read_number(const char *word, const char *name, gint64 min, gint64 max,
                            gint64 *number, GError **error)
{
    if (g_ascii_string_to_signed(word, 10, min, max, number, NULL))
        return TRUE;

    g_autofree char *expected = g_strdup_printf(
        "a number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT " for %s", min, max, name);
    return refuse_word(error, expected, word);
}

static gboolean read_int(const char *word, const char *name, int min, int max, int *number,
                         GError **error)
{
    gint64 wide = 0;
    if (!read_number(word, name, min, max, &wide, error))
        return FALSE;
    *number = (int)wide;
    return TRUE;
}

static void set_up(CsUgiState *state, CsCheckersPosition position)
{
    position.no_copying = state->position.no_copying;
    state->position = position;
    state->position_refused = FALSE;
}

static gboolean read_variant(const char *word, CsUgiState *state, GError **error)
{
    CsCheckersVariant variant;
    if (!cs_checkers_variant_from_name(word, &variant))
        return refuse_word(error, "a variant that 'ugi' lists", word);
    if (variant != state->position.variant)
        set_up(state, cs_checkers_start(variant));
    return TRUE;
}

static gboolean read_strength(const char *word, CsCheckersLevel *level, GError **error)
{
    int strength = 0;
    if (!read_int(word, "Strength", CS_CHECKERS_WEAKEST, CS_CHECKERS_EXPERT, &strength, error))
        return FALSE;
    *level = (CsCheckersLevel)strength;
    return TRUE;
}

static gboolean read_check(const char *word, bool *check, GError **error)
{
    *check = g_str_equal(word, "true");
    return *check || g_str_equal(word, "false") || refuse_word(error, "true or false", word);
}

/* The rest of the line, since a path may have spaces in it. */
static gboolean read_network(Words *words, CsUgiCommand *command, GError **error)
{
    g_autofree char *path = g_strstrip(g_strjoinv(" ", words->next));

    words->next += g_strv_length(words->next);
    if (strlen(path) > CS_UGI_MAX_PATH)
        return refuse(error, "the path is longer than %d bytes", CS_UGI_MAX_PATH);
    command->kind = CS_UGI_SET_NETWORK;
    if (!g_str_equal(path, CS_UGI_EMPTY))
        g_strlcpy(command->network_path, path, sizeof command->network_path);
    return TRUE;
}

static gboolean read_set_option(Words *words, CsUgiCommand *command, GError **error)
{
    CsUgiState *state = &command->state;

    if (!expect(words, "name", error))
        return FALSE;
    const char *name = take(words);
    if (!expect(words, "value", error))
        return FALSE;
    if (g_ascii_strcasecmp(name, "Network") == 0)
        return read_network(words, command, error);

    g_autofree char *value = g_ascii_strdown(take(words), -1);
    if (g_ascii_strcasecmp(name, "Variant") == 0)
        return read_variant(value, state, error);
    if (g_ascii_strcasecmp(name, "NoCopying") == 0)
        return read_check(value, &state->position.no_copying, error);
    if (g_ascii_strcasecmp(name, "Level") == 0)
        return cs_checkers_level_from_name(value, &state->level) ||
               refuse_word(error, "simple, easy, medium, hard or expert", value);
    if (g_ascii_strcasecmp(name, "Strength") == 0)
        return read_strength(value, &state->level, error);
    if (g_ascii_strcasecmp(name, "Threads") == 0) {
        command->kind = CS_UGI_SET_THREADS;
        return read_int(value, "Threads", 1, CS_CHECKERS_MAX_THREADS, &state->threads, error);
    }
    if (g_ascii_strcasecmp(name, "Hash") == 0) {
        command->kind = CS_UGI_SET_HASH;
        return read_int(value, "Hash", 1, CS_CHECKERS_MAX_HASH_MIB, &state->hash_mib, error);
    }
    if (g_ascii_strcasecmp(name, "Seed") == 0)
        return read_int(value, "Seed", CS_UGI_SEED_BY_GAME, CS_UGI_MAX_SEED, &state->seed, error);
    return refuse_word(error, "an option that 'ugi' lists", name);
}

static gboolean read_new_game(Words *words, CsUgiCommand *command, GError **error)
{
    set_up(&command->state, cs_checkers_start(command->state.position.variant));
    command->state.games_begun++;
    return TRUE;
}

static gboolean read_fen(Words *words, CsCheckersPosition *position, GError **error)
{
    const char *parts[FEN_WORDS + 1] = { NULL };
    for (int i = 0; i < FEN_WORDS; i++)
        parts[i] = take(words);

    g_autofree char *fen = g_strjoinv(" ", (char **)parts);
    CsCheckersFenError fault = cs_checkers_read_fen(position->variant, fen, position);
    return fault == CS_CHECKERS_FEN_OK || refuse(error, "%s", fen_errors[fault]);
}

static gboolean read_position(Words *words, CsUgiCommand *command, GError **error)
{
    CsCheckersPosition *position = &command->state.position;
    CsCheckersPosition first = cs_checkers_start(position->variant);

    if (accept(words, "fen")) {
        if (!read_fen(words, &first, error))
            return FALSE;
    } else if (!accept(words, "startpos")) {
        return refuse_word(error, "startpos or fen", peek(words));
    }
    set_up(&command->state, first);

    if (!at_end(words) && !expect(words, "moves", error))
        return FALSE;
    for (int number = 1; !at_end(words); number++) {
        const char *word = take(words);
        CsCheckersMove move;
        CsCheckersMoveError fault = cs_checkers_read_move(position, word, &move);
        if (fault != CS_CHECKERS_MOVE_OK)
            return refuse(error, "move %d in the list, '%.*s', %s", number, MAX_QUOTED, word,
                          move_errors[fault]);
        cs_checkers_play(position, move);
    }
    return TRUE;
}

static gboolean read_limit(Words *words, CsUgiLimits *limits, GError **error)
{
    /* A runner that allows overstepping sends a clock below zero. */
    const struct {
        const char *name;
        gint64 *value;
        gint64 min;
        gint64 max;
    } kinds[] = {
        { "movetime", &limits->move_time, 0, MAX_MILLISECONDS },
        { "depth", &limits->depth, 1, G_MAXINT32 },
        { "nodes", &limits->nodes, 1, G_MAXINT64 },
        { "p1time", &limits->clock[CS_CHECKERS_BLACK], -MAX_MILLISECONDS, MAX_MILLISECONDS },
        { "p2time", &limits->clock[CS_CHECKERS_WHITE], -MAX_MILLISECONDS, MAX_MILLISECONDS },
        { "p1inc", &limits->increment[CS_CHECKERS_BLACK], 0, MAX_MILLISECONDS },
        { "p2inc", &limits->increment[CS_CHECKERS_WHITE], 0, MAX_MILLISECONDS },
        { "movestogo", &limits->moves_to_go, 1, G_MAXINT32 },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (!accept(words, kinds[i].name))
            continue;
        if (!read_number(take(words), kinds[i].name, kinds[i].min, kinds[i].max, kinds[i].value,
                         error))
            return FALSE;
        *kinds[i].value = MAX(*kinds[i].value, 0);
        return TRUE;
    }
    return refuse_word(error, "movetime, depth, nodes, infinite or a clock", peek(words));
}

static gboolean read_go(Words *words, CsUgiCommand *command, GError **error)
{
    command->limits = (CsUgiLimits){
        .move_time = CS_UGI_NO_LIMIT,
        .depth = CS_UGI_NO_LIMIT,
        .nodes = CS_UGI_NO_LIMIT,
        .clock = { CS_UGI_NO_LIMIT, CS_UGI_NO_LIMIT },
        .increment = { CS_UGI_NO_LIMIT, CS_UGI_NO_LIMIT },
        .moves_to_go = CS_UGI_NO_LIMIT,
    };
    while (!at_end(words)) {
        if (accept(words, "infinite"))
            command->limits.infinite = TRUE;
        else if (!read_limit(words, &command->limits, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_query(Words *words, CsUgiCommand *command, GError **error)
{
    if (accept(words, "p1turn"))
        command->kind = CS_UGI_QUERY_P1_TURN;
    else if (accept(words, "gameover"))
        command->kind = CS_UGI_QUERY_GAME_OVER;
    else if (accept(words, "result"))
        command->kind = CS_UGI_QUERY_RESULT;
    else if (accept(words, "fen"))
        command->kind = CS_UGI_QUERY_FEN;
    else
        return refuse_word(error, "fen, p1turn, gameover or result", peek(words));
    return TRUE;
}

static gboolean read_perft(Words *words, CsUgiCommand *command, GError **error)
{
    return read_int(take(words), "perft", 0, CS_UGI_MAX_PERFT_DEPTH, &command->perft_depth, error);
}

static gboolean read_words(Words *words, CsUgiCommand *command, GError **error)
{
    static const struct {
        const char *name;
        CsUgiKind kind;
        gboolean (*read_rest)(Words *words, CsUgiCommand *command, GError **error);
    } kinds[] = {
        { "", CS_UGI_BLANK, NULL },
        { "ugi", CS_UGI_UGI, NULL },
        { "isready", CS_UGI_IS_READY, NULL },
        { "setoption", CS_UGI_SET_OPTION, read_set_option },
        { "uginewgame", CS_UGI_NEW_GAME, read_new_game },
        { "position", CS_UGI_POSITION, read_position },
        { "go", CS_UGI_GO, read_go },
        { "stop", CS_UGI_STOP, NULL },
        { "query", CS_UGI_QUERY_RESULT, read_query },
        { "perft", CS_UGI_PERFT, read_perft },
        { "quit", CS_UGI_QUIT, NULL },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (!accept(words, kinds[i].name))
            continue;
        command->kind = kinds[i].kind;
        if (kinds[i].read_rest != NULL && !kinds[i].read_rest(words, command, error))
            return FALSE;
        return at_end(words) || refuse_word(error, "the end of the line", peek(words));
    }
    return refuse_word(error, "a command", peek(words));
}

CsUgiState cs_ugi_initial_state(void)
{
    return (CsUgiState){
        .position = cs_checkers_start(cs_checkers_usual_variant(false)),
        .level = CS_CHECKERS_EXPERT,
        .threads = 1,
        .hash_mib = CS_CHECKERS_DEFAULT_HASH_MIB,
        .seed = CS_UGI_SEED_BY_GAME,
    };
}

static gboolean read_line(const char *line, gsize length, CsUgiCommand *command, GError **error)
{
    if (length > CS_UGI_MAX_LINE)
        return refuse(error, "the line is longer than %d bytes", CS_UGI_MAX_LINE);
    for (gsize i = 0; i < length; i++) {
        if (!g_ascii_isprint(line[i]) && line[i] != '\t' && line[i] != '\r')
            return refuse(error, "byte %" G_GSIZE_FORMAT " of the line is not printable ASCII",
                          i + 1);
    }

    g_autofree char *text = g_strndup(length > 0 ? line : "", length);
    g_auto(GStrv) split = g_strsplit_set(text, " \t\r", -1);
    Words words = { split };

    return read_words(&words, command, error);
}

/* Looks at the bytes, since a line can be refused before it is split into words. */
static gboolean is_position(const char *line, gsize length)
{
    const char word[] = "position";
    gsize start = 0;

    while (start < length && g_ascii_isspace(line[start]))
        start++;
    gsize end = start + strlen(word);
    return end <= length && memcmp(line + start, word, strlen(word)) == 0 &&
           (end == length || !g_ascii_isgraph(line[end]));
}

gboolean cs_ugi_read_command(const char *line, gsize length, const CsUgiState *state,
                             CsUgiCommand *command, GError **error)
{
    *command = (CsUgiCommand){ .state = *state };
    if (read_line(line, length, command, error))
        return TRUE;

    command->state = *state;
    command->state.position_refused |= is_position(line, length);
    return FALSE;
}
