/* What the tests of documents share. Boards are rows of `.#SG` with a slash between them. */
#pragma once

#include "model/curling/document/document.h"
#include "support/curling-boards.h"
#include "support/main-loop.h"

/* The boards are parted by spaces. */
CsCollection *collection_of(const char *boards);
CsDocument *document_of(const char *boards);

void assert_boards(CsDocument *document, const char *expected);

/* Everything in it, as it would be saved. */
GBytes *content_of(CsDocument *document);
