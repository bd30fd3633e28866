#include "config.h"

#include "formats/json-scan.h"

#include "formats/json.h"
#include "formats/text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Punctuation stands for itself. */
enum {
    TOKEN_END = '\0',
    TOKEN_STRING = '"',
    TOKEN_WORD = 'w', /* a number, true, false, null, or a mistake */
    TOKEN_OPEN_STRING = '?',
};

enum {
    UNICODE_ESCAPE_LENGTH = 6, /* as in \u00e9 */
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATE_MASK = 0xFC00,
};

typedef struct {
    char kind;
    const char *start;
    const char *end;
} Token;

typedef struct {
    const char *text;
    const char *end;
    Token token;
    Token previous;
    Token member; /* the last name before a colon */
    int depth;    /* after the token */
} Scanner;

static Scanner scanner_new(GBytes *text)
{
    Scanner scanner = { 0 };

    scanner.text = cs_text_bounds(text, &scanner.end);
    scanner.token = (Token){ TOKEN_END, scanner.text, scanner.text };
    return scanner;
}

static gboolean is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

static gboolean is_opening(char c)
{
    return c == '{' || c == '[';
}

static gboolean is_closing(char c)
{
    return c == '}' || c == ']';
}

static gboolean is_punctuation(char c)
{
    return is_opening(c) || is_closing(c) || c == ',' || c == ':';
}

static Token cut_token(const char *start, const char *end)
{
    while (start < end && is_space(*start))
        start++;
    if (start == end)
        return (Token){ TOKEN_END, end, end };
    if (is_punctuation(*start))
        return (Token){ *start, start, start + 1 };

    const char *at = start + 1;
    if (*start != '"') {
        while (at < end && !is_space(*at) && !is_punctuation(*at))
            at++;
        return (Token){ TOKEN_WORD, start, at };
    }
    for (; at < end; at++) {
        if (*at == '"')
            return (Token){ TOKEN_STRING, start, at + 1 };
        if (*at == '\\' && at + 1 < end)
            at++;
    }
    return (Token){ TOKEN_OPEN_STRING, start, end };
}

static gboolean advance(Scanner *scanner)
{
    scanner->previous = scanner->token;
    scanner->token = cut_token(scanner->token.end, scanner->end);
    scanner->depth += is_opening(scanner->token.kind) - is_closing(scanner->token.kind);
    if (scanner->token.kind == ':' && scanner->previous.kind == TOKEN_STRING)
        scanner->member = scanner->previous;
    return scanner->token.kind != TOKEN_END;
}

static gboolean token_equals(Token token, const char *text)
{
    gsize length = strlen(text);

    return (gsize)(token.end - token.start) == length && memcmp(token.start, text, length) == 0;
}

static Token unquote(Token string)
{
    return (Token){ string.kind, string.start + 1, string.end - 1 };
}

static gboolean is_string(Token token, const char *text)
{
    return token.kind == TOKEN_STRING && token_equals(unquote(token), text);
}

/* The message has one %s, for the token. */
static gboolean fail_at(Token token, const char *message, GError **error)
{
    g_autofree char *excerpt = cs_text_excerpt(token.start, (gsize)(token.end - token.start));

    return cs_fail(error, CS_FORMAT_ERROR_INVALID, message, excerpt);
}

static gboolean fail_unexpected(Token token, GError **error)
{
    return fail_at(token, _("This is not valid JSON: “%s” is out of place"), error);
}

/* Names the member that the current token is in. */
static gboolean fail_in_member(const Scanner *scanner, const char *message, GError **error)
{
    gboolean named = scanner->member.kind == TOKEN_STRING;

    return fail_at(named ? unquote(scanner->member) : scanner->token, message, error);
}

/* The code unit of an escape such as \u00e9, or -1. */
static int read_unicode_escape(const char *at, const char *end)
{
    int unit = 0;

    if (end - at < UNICODE_ESCAPE_LENGTH || at[0] != '\\' || at[1] != 'u')
        return -1;
    for (int i = 2; i < UNICODE_ESCAPE_LENGTH; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return -1;
        unit = unit * 16 + g_ascii_xdigit_value(at[i]);
    }
    return unit;
}

/* The length of the escape, or 0 unless it stands for a character other than NUL. */
static int measure_escape(const char *at, const char *end)
{
    if (strchr("\"\\/bfnrt", at[1]) != NULL)
        return 2;

    int unit = read_unicode_escape(at, end);
    if (unit <= 0 || (unit & SURROGATE_MASK) == LOW_SURROGATES)
        return 0;
    if ((unit & SURROGATE_MASK) != HIGH_SURROGATES)
        return UNICODE_ESCAPE_LENGTH;

    unit = read_unicode_escape(at + UNICODE_ESCAPE_LENGTH, end);
    return (unit & SURROGATE_MASK) == LOW_SURROGATES ? 2 * UNICODE_ESCAPE_LENGTH : 0;
}

static gboolean check_string(const Scanner *scanner, GError **error)
{
    Token content = unquote(scanner->token);
    int length;

    for (const char *at = content.start; at < content.end; at += length) {
        if ((guint8)*at < ' ')
            return fail_in_member(scanner,
                                  _("This is not valid JSON: a text in “%s” lacks its closing "
                                    "quote, or has a line break or tab that is not escaped"),
                                  error);
        length = *at == '\\' ? measure_escape(at, content.end) : 1;
        if (length == 0)
            return fail_in_member(
                scanner, _("A text in “%s” has an escape that stands for no character"), error);
    }
    return TRUE;
}

static gboolean skip_digits(const char **at)
{
    const char *start = *at;

    *at += strspn(start, "0123456789");
    return *at > start;
}

static gboolean is_number(const char *at)
{
    at += *at == '-';
    if (*at == '0')
        at++;
    else if (!skip_digits(&at))
        return FALSE;

    if (*at == '.') {
        at++;
        if (!skip_digits(&at))
            return FALSE;
    }
    if (*at == 'e' || *at == 'E') {
        at += at[1] == '+' || at[1] == '-' ? 2 : 1;
        if (!skip_digits(&at))
            return FALSE;
    }
    return *at == '\0';
}

static gboolean number_fits(const char *number)
{
    if (strpbrk(number, ".eE") != NULL)
        return isfinite(g_ascii_strtod(number, NULL));
    return g_ascii_string_to_signed(number, 10, G_MININT64, G_MAXINT64, NULL, NULL);
}

static gboolean check_word(const Scanner *scanner, GError **error)
{
    Token token = scanner->token;

    if (token_equals(token, "true") || token_equals(token, "false") || token_equals(token, "null"))
        return TRUE;

    g_autofree char *word = g_strndup(token.start, (gsize)(token.end - token.start));
    if (!is_number(word))
        return fail_unexpected(token, error);
    if (!number_fits(word))
        return fail_in_member(scanner, _("A number in “%s” is too large"), error);
    return TRUE;
}

/* Values and separators take turns, and nothing follows the outermost value. */
static gboolean is_in_turn(const Scanner *scanner)
{
    char kind = scanner->token.kind;
    char previous = scanner->previous.kind;
    gboolean after_value = is_closing(previous) || !is_punctuation(previous);

    if (previous == TOKEN_END)
        return is_opening(kind);
    if (scanner->depth - is_opening(kind) + is_closing(kind) == 0)
        return FALSE;
    if (is_closing(kind))
        return after_value || is_opening(previous);
    return after_value == (kind == ',' || kind == ':');
}

static gboolean check_token(const Scanner *scanner, GError **error)
{
    if (!is_in_turn(scanner))
        return fail_unexpected(scanner->token, error);
    if (scanner->depth > CS_JSON_MAX_DEPTH)
        return cs_fail(error, CS_FORMAT_ERROR_TOO_LARGE,
                       _("The JSON is nested too deeply: the limit is %d"), CS_JSON_MAX_DEPTH);
    if (scanner->token.kind == TOKEN_STRING)
        return check_string(scanner, error);
    if (scanner->token.kind == TOKEN_WORD)
        return check_word(scanner, error);
    return TRUE;
}

static gboolean check_tokens(Scanner *scanner, GError **error)
{
    int values = 0;

    while (advance(scanner)) {
        if (!check_token(scanner, error))
            return FALSE;
        /* Each value but the outermost is followed by a comma or closes its parent. */
        values += scanner->token.kind == ',' || is_closing(scanner->token.kind);
        if (values > CS_JSON_MAX_VALUES)
            return cs_fail(error, CS_FORMAT_ERROR_TOO_LARGE,
                           _("The JSON has too many values: the limit is %d"), CS_JSON_MAX_VALUES);
    }
    if (scanner->depth == 0)
        return TRUE;
    scanner->token = scanner->previous;
    return cs_fail(error, CS_FORMAT_ERROR_INVALID, _("The file ends in the middle of its JSON"));
}

gboolean cs_json_scan_check(GBytes *text, GError **error)
{
    Scanner scanner = scanner_new(text);

    if (cut_token(scanner.text, scanner.end).kind == TOKEN_END)
        return cs_fail(error, CS_FORMAT_ERROR_INVALID, _("The file is empty"));
    if (check_tokens(&scanner, error))
        return TRUE;
    cs_error_locate(error, NULL, 0, cs_text_line_at(scanner.text, scanner.token.start));
    return FALSE;
}

gboolean cs_json_scan_is_json(GBytes *text)
{
    Scanner scanner = scanner_new(text);

    return is_opening(cut_token(scanner.text, scanner.end).kind);
}

/* Stops on the first token of the member's value. */
static gboolean find_member(Scanner *scanner, const char *member)
{
    if (!advance(scanner) || scanner->token.kind != '{')
        return FALSE;
    while (advance(scanner)) {
        if (scanner->depth == 1 && scanner->token.kind == ':' && is_string(scanner->member, member))
            return advance(scanner);
    }
    return FALSE;
}

gboolean cs_json_scan_member_is(GBytes *text, const char *member, const char *value)
{
    Scanner scanner = scanner_new(text);

    return find_member(&scanner, member) && is_string(scanner.token, value);
}

int cs_json_scan_element_line(GBytes *text, const char *member, guint index)
{
    Scanner scanner = scanner_new(text);
    const int array_depth = 2;

    if (!find_member(&scanner, member) || scanner.token.kind != '[')
        return 0;
    while (index > 0) {
        if (!advance(&scanner) || scanner.depth < array_depth)
            return 0;
        index -= scanner.depth == array_depth && scanner.token.kind == ',';
    }
    if (!advance(&scanner) || scanner.depth < array_depth)
        return 0;
    return cs_text_line_at(scanner.text, scanner.token.start);
}
