#include "model/curling/export-job.h"

#include "model/curling/good-path.h"
#include "model/job.h"
#include "render/curling/booklet.h"
#include "render/curling/picture.h"

/* Solving and drawing each get half of the progress bar. */
#define SOLVING_SHARE 0.5

typedef struct {
    CsProgress *progress;
    double start;
} PageProgress;

typedef struct {
    CsPuzzle *puzzle;
    CsPath path;
} Picture;

static void report_page(int pages_done, int page_count, gpointer data)
{
    const PageProgress *pages = data;

    cs_progress_report(pages->progress,
                       pages->start + (1 - pages->start) * pages_done / page_count);
}

static GBytes *serialize(gpointer state, GCancellable *cancellable, GError **error)
{
    const CsExport *export = state;
    PageProgress pages = { CS_PROGRESS(cancellable), export->with_solutions ? SOLVING_SHARE : 0 };
    g_autofree CsPath *paths =
        export->with_solutions ? cs_find_good_paths(export->collection, pages.progress, pages.start)
                               : NULL;

    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    if (export->format != CS_EXPORT_PDF)
        return cs_picture_render(g_ptr_array_index(export->collection->puzzles, 0), paths,
                                 export->format == CS_EXPORT_PNG ? CS_PICTURE_PNG : CS_PICTURE_SVG,
                                 error);

    g_autoptr(CsBooklet) booklet =
        cs_booklet_new(export->collection, paths, export->page_width, export->page_height);
    return cs_booklet_render_pdf(booklet, cancellable, report_page, &pages, error);
}

static void free_export(gpointer state)
{
    cs_collection_free(((CsExport *)state)->collection);
    g_free(state);
}

CsContent cs_export_content(CsExport export)
{
    return (CsContent){ serialize, g_memdup2(&export, sizeof export), free_export };
}

static void picture_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    const Picture *picture = data;
    GError *error = NULL;
    GBytes *png = cs_picture_render(picture->puzzle, &picture->path, CS_PICTURE_PNG, &error);

    if (png != NULL)
        g_task_return_pointer(task, png, (GDestroyNotify)g_bytes_unref);
    else
        g_task_return_error(task, error);
}

static void free_picture(gpointer data)
{
    cs_puzzle_unref(((Picture *)data)->puzzle);
    g_free(data);
}

void cs_picture_async(gpointer owner, CsPuzzle *puzzle, const CsPath *path,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(puzzle != NULL);

    Picture *picture = g_new0(Picture, 1);

    picture->puzzle = cs_puzzle_ref(puzzle);
    if (path != NULL)
        picture->path = *path;
    cs_job_run(owner, picture_in_thread, picture, free_picture, CS_JOB_DISCARDABLE, cancellable,
               callback, data);
}

GBytes *cs_picture_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

static void solve_in_thread(GTask *task, gpointer owner, gpointer collection,
                            GCancellable *cancellable)
{
    g_task_return_pointer(task, cs_find_good_paths(collection, CS_PROGRESS(cancellable), 1),
                          g_free);
}

void cs_solutions_async(gpointer owner, CsCollection *collection, CsProgress *progress,
                        GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(collection != NULL && CS_IS_PROGRESS(progress));

    cs_job_run(owner, solve_in_thread, collection, NULL, CS_JOB_DISCARDABLE,
               G_CANCELLABLE(progress), callback, data);
}

CsPath *cs_solutions_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
