/* Text that is put together for a screen reader. */
#pragma once

#include <glib.h>

/* Puts a full stop before it, unless the text ends in punctuation, so that a voice pauses there. */
void cs_append_sentence(GString *text, const char *sentence);
