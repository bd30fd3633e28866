#include "model/curling/export/export-output.h"

#include "formats/curling/web/web-page.h"
#include "formats/curling/writer.h"
#include "model/job.h"
#include "model/progress.h"
#include "render/curling/picture.h"
#include "render/curling/preview.h"

typedef struct {
    CsExportOutput *output;
    int page;
    CsPreviewFacts facts;
} Preview;

G_DEFINE_ENUM_TYPE(CsExportFormat, cs_export_format, G_DEFINE_ENUM_VALUE(CS_EXPORT_WEB, "html"),
                   G_DEFINE_ENUM_VALUE(CS_EXPORT_PDF, "pdf"),
                   G_DEFINE_ENUM_VALUE(CS_EXPORT_PNG, "png"),
                   G_DEFINE_ENUM_VALUE(CS_EXPORT_SVG, "svg"),
                   G_DEFINE_ENUM_VALUE(CS_EXPORT_JUDGE_TEXT, "txt"))

CsExportOutput *cs_export_output_new(const CsCollection *like, CsExportFormat format,
                                     gboolean with_solutions, CsPaper paper)
{
    CsExportOutput *output = g_atomic_rc_box_new(CsExportOutput);

    *output = (CsExportOutput){ cs_collection_new_like(like),
                                g_array_new(FALSE, FALSE, sizeof(CsAnswerKey)), format,
                                with_solutions, paper };
    return output;
}

void cs_export_output_add(CsExportOutput *output, CsPuzzle *puzzle, const CsAnswerKey *key)
{
    g_ptr_array_add(output->collection->puzzles, cs_puzzle_ref(puzzle));
    g_array_append_vals(output->keys, key, 1);
}

CsExportOutput *cs_export_output_ref(CsExportOutput *output)
{
    return g_atomic_rc_box_acquire(output);
}

static void clear_output(gpointer data)
{
    cs_collection_free(((CsExportOutput *)data)->collection);
    g_array_unref(((CsExportOutput *)data)->keys);
}

void cs_export_output_unref(CsExportOutput *output)
{
    g_atomic_rc_box_release_full(output, clear_output);
}

static const CsAnswerKey *keys_of(const CsExportOutput *output)
{
    return &g_array_index(output->keys, CsAnswerKey, 0);
}

CsBooklet *cs_export_output_lay_out(const CsExportOutput *output, CsPaper paper)
{
    return cs_booklet_new(output->collection, keys_of(output), output->with_solutions, paper.width,
                          paper.height);
}

static GBytes *draw_picture(const CsExportOutput *output, CsPictureFormat format, GError **error)
{
    return cs_picture_render(output->collection->puzzles->pdata[0],
                             output->with_solutions ? &keys_of(output)->path : NULL, format, error);
}

static void report_page(int pages_done, int page_count, gpointer progress)
{
    cs_progress_report(progress, (double)pages_done / page_count);
}

static GBytes *serialize(gpointer state, GCancellable *cancellable, GError **error)
{
    const CsExportOutput *output = state;

    if (output->format == CS_EXPORT_JUDGE_TEXT)
        return cs_write_judge_text(output->collection, NULL, cancellable, error);
    if (output->format == CS_EXPORT_WEB)
        return cs_write_web_page(output->collection, keys_of(output), output->with_solutions,
                                 cancellable, error);
    if (output->format != CS_EXPORT_PDF)
        return draw_picture(
            output, output->format == CS_EXPORT_PNG ? CS_PICTURE_PNG : CS_PICTURE_SVG, error);

    g_autoptr(CsBooklet) booklet = cs_export_output_lay_out(output, output->paper);

    return cs_booklet_render_pdf(booklet, cancellable, report_page, cancellable, error);
}

CsContent cs_export_output_content(CsExportOutput *output)
{
    return (CsContent){ serialize, cs_export_output_ref(output),
                        (GDestroyNotify)cs_export_output_unref };
}

static GBytes *draw_preview(Preview *preview, GError **error)
{
    const CsExportOutput *output = preview->output;

    if (output->format == CS_EXPORT_WEB)
        return cs_preview_web_page(output->collection, error);
    if (output->format != CS_EXPORT_PDF) {
        preview->facts.solutions = output->with_solutions ? 1 : 0;
        return draw_picture(output, CS_PICTURE_PNG, error);
    }

    g_autoptr(CsBooklet) booklet = cs_export_output_lay_out(output, output->paper);
    CsPreviewFacts *facts = &preview->facts;
    int page = MIN(preview->page, cs_booklet_get_page_count(booklet) - 1);

    facts->pages = cs_booklet_get_page_count(booklet);
    facts->solutions = cs_booklet_count_solutions(booklet, page, &facts->first_solved);
    return cs_preview_booklet_page(booklet, page, output->paper.width, output->paper.height, error);
}

static void preview_in_thread(GTask *task, gpointer owner, gpointer preview,
                              GCancellable *cancellable)
{
    GError *error = NULL;

    if (g_task_return_error_if_cancelled(task))
        return;

    GBytes *png = draw_preview(preview, &error);

    if (png != NULL)
        g_task_return_pointer(task, png, (GDestroyNotify)g_bytes_unref);
    else
        g_task_return_error(task, error);
}

static void free_preview(gpointer preview)
{
    cs_export_output_unref(((Preview *)preview)->output);
    g_free(preview);
}

void cs_export_output_preview_async(gpointer owner, CsExportOutput *output, int page,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer data)
{
    Preview preview = { cs_export_output_ref(output), .page = page };

    cs_job_run(owner, preview_in_thread, g_memdup2(&preview, sizeof preview), free_preview,
               CS_JOB_DISCARDABLE, cancellable, callback, data);
}

GBytes *cs_export_output_preview_finish(GAsyncResult *result, CsPreviewFacts *facts, GError **error)
{
    if (facts != NULL)
        *facts = ((const Preview *)g_task_get_task_data(G_TASK(result)))->facts;
    return g_task_propagate_pointer(G_TASK(result), error);
}
