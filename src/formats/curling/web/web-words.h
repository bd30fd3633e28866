/* The words of an exported web page. */
#pragma once

/* The translated text for a {{name}} of data/web/page.html, or NULL if the name is no word's. */
const char *cs_web_word(const char *name);
