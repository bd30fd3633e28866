#include "core/sentences.h"

void cs_append_sentence(GString *text, const char *sentence)
{
    if (text->len > 0) {
        gunichar last = g_utf8_get_char(g_utf8_prev_char(text->str + text->len));

        g_string_append(text, g_unichar_ispunct(last) ? " " : ". ");
    }
    g_string_append(text, sentence);
}
