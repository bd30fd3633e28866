/* Puzzles with their keys, as one file of some format. It never changes once shared. */
#pragma once

#include "model/file-job.h"
#include "render/curling/booklet.h"

typedef enum {
    CS_EXPORT_WEB,
    CS_EXPORT_PDF,
    CS_EXPORT_PNG,
    CS_EXPORT_SVG,
    CS_EXPORT_JUDGE_TEXT,
} CsExportFormat;

#define CS_TYPE_EXPORT_FORMAT (cs_export_format_get_type())
GType cs_export_format_get_type(void);

/* In points. */
typedef struct {
    double width;
    double height;
} CsPaper;

typedef struct {
    CsCollection *collection; /* a picture shows its first puzzle */
    GArray *keys;             /* of CsAnswerKey, one for each puzzle */
    CsExportFormat format;
    gboolean with_solutions;
    CsPaper paper;
} CsExportOutput;

typedef struct {
    int pages;        /* of a booklet, or 0 */
    int solutions;    /* how many puzzles it shows solved */
    int first_solved; /* the index of the first of them */
} CsPreviewFacts;

/* With the collection's texts, and no puzzles yet. */
CsExportOutput *cs_export_output_new(const CsCollection *like, CsExportFormat format,
                                     gboolean with_solutions, CsPaper paper);
void cs_export_output_add(CsExportOutput *output, CsPuzzle *puzzle, const CsAnswerKey *key);
CsExportOutput *cs_export_output_ref(CsExportOutput *output);
void cs_export_output_unref(CsExportOutput *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsExportOutput, cs_export_output_unref)

/* As a booklet, on paper that a printer may have chosen. */
CsBooklet *cs_export_output_lay_out(const CsExportOutput *output, CsPaper paper);

/* For a save, whose cancellable must be a CsProgress. */
CsContent cs_export_output_content(CsExportOutput *output);

/* A PNG of the picture itself, of the booklet's page (from 0), or of the web page's list. */
void cs_export_output_preview_async(gpointer owner, CsExportOutput *output, int page,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer data);
GBytes *cs_export_output_preview_finish(GAsyncResult *result, CsPreviewFacts *facts,
                                        GError **error);
