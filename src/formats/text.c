#include "config.h"

#include "formats/text.h"

#include "formats/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define UTF8_MARK "\xEF\xBB\xBF"

enum {
    EXCERPT_CHARACTERS = 24,
    /* U+FF01 to U+FF5E are the printable ASCII characters at full width, in the same order. */
    FULL_WIDTH_FIRST = 0xFF01,
    FULL_WIDTH_LAST = 0xFF5E,
    NEXT_LINE = 0x85,
};

const char *cs_text_bounds(GBytes *text, const char **end)
{
    gsize size;
    const char *start = g_bytes_get_data(text, &size);

    if (start == NULL)
        start = "";
    *end = start + size;
    return start;
}

gboolean cs_text_is_plain(GBytes *bytes)
{
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    guint8 seen = 0;

    /* Subtracting 1 sets the top bit of a NUL. With no early exit, the loop is vectorised. */
    for (gsize i = 0; i < size; i++)
        seen |= data[i] | (guint8)(data[i] - 1);
    return seen < 0x80;
}

/* G_LITTLE_ENDIAN or G_BIG_ENDIAN for UTF-16, else 0. With no mark, a zero byte in the first
 * character gives it away, since UTF-8 text has none. */
static int utf16_byte_order(const guint8 *data, gsize size)
{
    if (size < 2)
        return 0;
    if ((data[0] == 0xFF && data[1] == 0xFE) || (data[0] != 0 && data[1] == 0))
        return G_LITTLE_ENDIAN;
    if ((data[0] == 0xFE && data[1] == 0xFF) || (data[0] == 0 && data[1] != 0))
        return G_BIG_ENDIAN;
    return 0;
}

static GBytes *convert_utf16(GBytes *bytes, int byte_order)
{
    gsize size;
    gsize length;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *encoding = byte_order == G_BIG_ENDIAN ? "UTF-16BE" : "UTF-16LE";
    char *text = g_convert(data, (gssize)size, "UTF-8", encoding, NULL, &length, NULL);

    return text != NULL ? g_bytes_new_take(text, length) : NULL;
}

GBytes *cs_text_decode(GBytes *bytes, GError **error)
{
    g_return_val_if_fail(bytes != NULL, NULL);

    if (cs_text_is_plain(bytes))
        return g_bytes_ref(bytes);

    int byte_order = utf16_byte_order(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autoptr(GBytes) text = byte_order ? convert_utf16(bytes, byte_order) : g_bytes_ref(bytes);
    if (text == NULL) {
        cs_fail(error, CS_FORMAT_ERROR_INVALID, _("This is not UTF-8 or UTF-16 text"));
        return NULL;
    }

    const char *end;
    const char *fault;
    const char *start = cs_text_bounds(text, &end);
    gsize size = (gsize)(end - start);
    if (!g_utf8_validate_len(start, size, &fault)) {
        cs_fail(error, CS_FORMAT_ERROR_INVALID, _("This is not UTF-8 or UTF-16 text"));
        cs_error_locate(error, NULL, 0, cs_text_line_at(start, fault));
        return NULL;
    }

    const gsize mark = strlen(UTF8_MARK);
    gsize skip = 0;
    while (size - skip >= mark && memcmp(start + skip, UTF8_MARK, mark) == 0)
        skip += mark;
    return g_bytes_new_from_bytes(text, skip, size - skip);
}

/* The character's ASCII twin, or itself if it has none. */
static gunichar fold_character(gunichar character)
{
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        return character - FULL_WIDTH_FIRST + '!';

    switch (g_unichar_type(character)) {
    case G_UNICODE_SPACE_SEPARATOR:
        return ' ';
    case G_UNICODE_LINE_SEPARATOR:
    case G_UNICODE_PARAGRAPH_SEPARATOR:
        return '\n';
    default:
        return character == NEXT_LINE ? '\n' : character;
    }
}

GBytes *cs_text_fold(GBytes *text)
{
    const char *end;
    const char *at = cs_text_bounds(text, &end);
    GString *folded = g_string_sized_new((gsize)(end - at));

    for (; at < end; at = g_utf8_next_char(at)) {
        if ((guint8)*at < 0x80) {
            g_string_append_c(folded, *at);
            continue;
        }

        gunichar character = g_utf8_get_char(at);
        /* Chat programs and word processors turn three dots of ice into an ellipsis. */
        if (character == U'…')
            g_string_append(folded, "...");
        else if (g_unichar_type(character) != G_UNICODE_FORMAT)
            g_string_append_unichar(folded, fold_character(character));
    }
    return g_string_free_to_bytes(folded);
}

int cs_text_line_at(const char *text, const char *position)
{
    int line = 1;

    for (const char *at = text; at < position; at++) {
        if (*at == '\r' || (*at == '\n' && (at == text || at[-1] != '\r')))
            line++;
    }
    return line;
}

char *cs_text_excerpt(const char *text, gsize length)
{
    GString *excerpt = g_string_new(NULL);
    const char *end = text + length;

    for (int count = 0; text < end && count < EXCERPT_CHARACTERS; count++) {
        gunichar character = g_utf8_get_char(text);

        if (g_unichar_isprint(character))
            g_string_append_unichar(excerpt, character);
        else
            g_string_append_printf(excerpt, "<U+%04X>", character);
        text = g_utf8_next_char(text);
    }
    if (text < end)
        g_string_append(excerpt, "…");
    return g_string_free(excerpt, FALSE);
}
