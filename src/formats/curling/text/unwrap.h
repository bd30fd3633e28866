/* Takes off what web pages, mail, chats, source code and spreadsheets put around puzzles. Every
 * line keeps its number. All return NULL if there is nothing to take off. */
#pragma once

#include "formats/text.h"

/* Of the element that holds an exported page's collection. */
#define CS_WEB_PAGE_ID "cornerstone-collection"
#define CS_WEB_PAGE_MARK "id=\"" CS_WEB_PAGE_ID "\">"

/* Whether it is HTML with a script or a style, whose code must not be taken for a faulty board. */
gboolean cs_is_scripted_page(CsSpan text);

/* All of an exported web page but its collection. */
GBytes *cs_unwrap_web_page(CsSpan text);

/* Code fences and comment brackets with the prose outside them, and a mark such as > or // at the
 * start of every line. */
GBytes *cs_unwrap_quoted(CsSpan text);

/* The separators and padding of judge text that has been through a spreadsheet. The body is where
 * the text begins after its headings. */
GBytes *cs_unwrap_sheet(CsSpan text, const char *body);
