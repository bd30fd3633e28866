/* The tools that design for the user. Each works off the main thread and ends as one undo step. */
#pragma once

#include "engine/curling/generator.h"
#include "model/curling/document.h"
#include "model/progress.h"

typedef enum {
    CS_DESIGN_GENERATE, /* adds a puzzle; the others change the current one, which must be complete
                         */
    CS_DESIGN_HARDER,
    CS_DESIGN_UNIQUE,
    CS_DESIGN_TIDY,
} CsDesignKind;

typedef struct {
    CsDesignKind kind;
    CsOrder order; /* for generating; its seed also serves the others */
    CsRect area;   /* where Harder and Unique may change cells */
} CsDesign;

/* A cancelled job changes nothing, and neither does one whose puzzle has changed meanwhile. */
void cs_design_async(CsDocument *document, CsDesign design, CsProgress *progress,
                     GAsyncReadyCallback callback, gpointer data);

/* A sentence on what was done, or NULL with an error that says why nothing was. */
char *cs_design_finish(GAsyncResult *result, GError **error);
