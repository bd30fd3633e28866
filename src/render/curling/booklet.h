/* A collection laid out on paper: the puzzles, then their solutions at the back. */
#pragma once

#include "core/curling/answer-key.h"
#include "core/curling/collection.h"

#include <cairo.h>
#include <gio/gio.h>

/* In points. */
#define CS_A4_WIDTH 595.276
#define CS_A4_HEIGHT 841.890

typedef struct CsBooklet CsBooklet;

/* Called on the working thread after each page. */
typedef void (*CsBookletProgress)(int pages_done, int page_count, gpointer user_data);

/* Keeps its own copy of the list and of the keys, one for each puzzle, and may be used on any one
 * thread at a time. The page's size is in points, and includes the margins. */
CsBooklet *cs_booklet_new(const CsCollection *collection, const CsAnswerKey *keys,
                          bool with_solutions, double page_width, double page_height);
void cs_booklet_free(CsBooklet *booklet);

/* At least one. */
int cs_booklet_get_page_count(const CsBooklet *booklet);

/* How many puzzles have their solutions on the page, and the index of the first. */
int cs_booklet_count_solutions(const CsBooklet *booklet, int page, int *first);

/* Pages count from 0, and the context's unit is the point. */
void cs_booklet_draw_page(const CsBooklet *booklet, cairo_t *cr, int page);

/* The progress function may be NULL. */
GBytes *cs_booklet_render_pdf(const CsBooklet *booklet, GCancellable *cancellable,
                              CsBookletProgress progress, gpointer user_data, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsBooklet, cs_booklet_free)
