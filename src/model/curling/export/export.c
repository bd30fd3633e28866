#include "config.h"

#include "model/curling/export/export.h"

#include "formats/curling/writer.h"
#include "model/connect.h"
#include "model/curling/solving/good-path.h"
#include "model/curling/types.h"
#include "model/job.h"
#include "model/property.h"

#include <glib/gi18n.h>

#define N_SCOPES (CS_EXPORT_SELECTED + 1)
#define PROGRESS_INTERVAL_MS 100
#define EXCERPT_LINES 10

/* The puzzles of one scope. */
typedef struct {
    CsCollection *collection;
    CsAnswerKey *keys; /* NULL until they are solved */
} Part;

struct _CsExport {
    GObject parent_instance;
    Part parts[N_SCOPES];
    CsPaper paper;
    int format;
    int scope;
    gboolean solutions;
    gboolean unfinished;
    int page;

    Part *being_solved;
    GCancellable *solving;
    guint progress_timer;
    CsExportOutput *output;
    guint drafts;
    guint unsolved;
    GCancellable *drawing;
    GBytes *preview;
    int pages;
};

typedef enum {
    PROP_FORMAT = 1,
    PROP_SCOPE,
    PROP_SOLUTIONS,
    PROP_UNFINISHED,
    PROP_PICTURE,
    PROP_BOARDS_ONLY,
    PROP_SOLVING,
    PROP_FRACTION,
    PROP_READY,
    PROP_SUMMARY,
    PROP_EXCERPT,
    PROP_WARNINGS,
    PROP_LEFT_OUT,
    PROP_PREVIEW,
    PROP_PAGES,
} Property;

static GParamSpec *properties[PROP_PAGES + 1];
static guint gave_away_signal;

G_DEFINE_FINAL_TYPE(CsExport, cs_export, G_TYPE_OBJECT)

static void notify(CsExport *self, Property property)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

static gboolean is_picture(CsExport *self)
{
    return self->format == CS_EXPORT_PNG || self->format == CS_EXPORT_SVG;
}

static gboolean is_boards_only(CsExport *self)
{
    return self->format == CS_EXPORT_JUDGE_TEXT;
}

static gboolean includes_unfinished(CsExport *self)
{
    return self->unfinished && !is_boards_only(self);
}

static Part *chosen_part(CsExport *self)
{
    return &self->parts[is_picture(self) ? CS_EXPORT_CURRENT : self->scope];
}

static CsCollection *pick(const CsCollection *collection, const guint *positions, guint count)
{
    CsCollection *picked = cs_collection_new_like(collection);

    for (guint i = 0; i < count; i++)
        g_ptr_array_add(picked->puzzles,
                        cs_puzzle_ref(collection->puzzles->pdata[positions ? positions[i] : i]));
    return picked;
}

static void show_preview(CsExport *self, GBytes *preview, int pages)
{
    if (preview != self->preview) {
        g_clear_pointer(&self->preview, g_bytes_unref);
        self->preview = preview;
        notify(self, PROP_PREVIEW);
    }
    if (cs_update(self, &self->pages, pages, properties[PROP_PAGES]))
        notify(self, PROP_SUMMARY);
}

static void give_away(CsExport *self, int first, int count)
{
    for (int i = first; i < first + count; i++)
        g_signal_emit(self, gave_away_signal, 0, self->output->collection->puzzles->pdata[i]);
}

static void on_drawn(GObject *source, GAsyncResult *result, gpointer data)
{
    CsPreviewFacts facts;
    GBytes *preview = cs_export_output_preview_finish(result, &facts, NULL);

    if (preview == NULL)
        return;
    give_away(CS_EXPORT(source), facts.first_solved, facts.solutions);
    show_preview(CS_EXPORT(source), preview, facts.pages);
}

static void draw_preview(CsExport *self)
{
    cs_cancel_and_clear(&self->drawing);
    if (self->output == NULL || is_boards_only(self)) {
        show_preview(self, NULL, 0);
        return;
    }
    self->drawing = g_cancellable_new();
    cs_export_output_preview_async(self, self->output, self->page, self->drawing, on_drawn, NULL);
}

/* A picture's one puzzle was asked for by name, so it is never left out. Judge text takes a board
 * with no solution like any other, and can't hold a draft. */
static CsExportOutput *compose(CsExport *self, const Part *part)
{
    const GPtrArray *puzzles = part->collection->puzzles;
    g_autoptr(CsExportOutput) output =
        cs_export_output_new(part->collection, self->format, self->solutions, self->paper);

    for (guint i = 0; i < puzzles->len; i++) {
        CsPuzzle *puzzle = puzzles->pdata[i];
        CsAnswerKey key = part->keys != NULL ? part->keys[i] : (CsAnswerKey){ 0 };
        gboolean is_sound = is_boards_only(self) ? cs_board_is_complete(&puzzle->board)
                                                 : key.path.length > 0 || is_picture(self);

        if (!is_sound && cs_board_is_complete(&puzzle->board))
            self->unsolved++;
        else if (!is_sound)
            self->drafts++;
        if (is_sound || includes_unfinished(self))
            cs_export_output_add(output, puzzle, &key);
    }
    return output->keys->len > 0 ? g_steal_pointer(&output) : NULL;
}

static void solve_in_thread(GTask *task, gpointer owner, gpointer collection,
                            GCancellable *cancellable)
{
    g_task_return_pointer(task, cs_find_answer_keys(collection, CS_PROGRESS(cancellable)), g_free);
}

static gboolean tell_progress(gpointer self)
{
    notify(self, PROP_FRACTION);
    return G_SOURCE_CONTINUE;
}

static void follow_choices(CsExport *self);

static void on_solved(GObject *source, GAsyncResult *result, gpointer part)
{
    CsAnswerKey *keys = g_task_propagate_pointer(G_TASK(result), NULL);

    if (keys == NULL)
        return;
    ((Part *)part)->keys = keys;
    follow_choices(CS_EXPORT(source));
}

/* NULL only stops what was being solved. */
static void solve(CsExport *self, Part *part)
{
    if (part == self->being_solved)
        return;
    self->being_solved = part;
    cs_cancel_and_clear(&self->solving);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    if (part != NULL) {
        self->solving = G_CANCELLABLE(cs_progress_new());
        self->progress_timer = g_timeout_add(PROGRESS_INTERVAL_MS, tell_progress, self);
        cs_job_run(
            self, solve_in_thread, pick(part->collection, NULL, part->collection->puzzles->len),
            (GDestroyNotify)cs_collection_free, CS_JOB_DISCARDABLE, self->solving, on_solved, part);
    }
    notify(self, PROP_SOLVING);
}

static void follow_choices(CsExport *self)
{
    Part *part = chosen_part(self);
    gboolean lacks_keys =
        part->keys == NULL && !is_boards_only(self) && (!is_picture(self) || self->solutions);

    g_clear_pointer(&self->output, cs_export_output_unref);
    self->drafts = self->unsolved = 0;
    if (!lacks_keys)
        self->output = compose(self, part);
    solve(self, lacks_keys ? part : NULL);
    self->page = 0;
    draw_preview(self);
    for (Property made = PROP_READY; made <= PROP_LEFT_OUT; made++)
        notify(self, made);
}

static char *summarize(CsExport *self)
{
    guint count = self->output != NULL ? self->output->keys->len : 0;

    if (self->being_solved != NULL)
        return g_strdup(_("Solving the puzzles…"));
    if (count == 0)
        return g_strdup(_("There is no finished puzzle here"));

    g_autofree char *puzzles = g_strdup_printf(ngettext("%'u puzzle", "%'u puzzles", count), count);

    if (self->pages <= 1)
        return g_steal_pointer(&puzzles);
    /* Translators: %s is such as "12 puzzles". */
    return g_strdup_printf(_("%s, page %'d of %'d"), puzzles, self->page + 1, self->pages);
}

static char *describe_left_out(CsExport *self)
{
    g_autofree char *drafts =
        g_strdup_printf(ngettext("%'u draft", "%'u drafts", self->drafts), self->drafts);
    g_autofree char *unsolved = g_strdup_printf(
        ngettext("%'u puzzle with no solution", "%'u puzzles with no solution", self->unsolved),
        self->unsolved);
    /* Translators: such as "2 drafts, 1 puzzle with no solution". */
    g_autofree char *both = g_strdup_printf(C_("left out", "%s, %s"), drafts, unsolved);

    if (self->drafts + self->unsolved == 0)
        return NULL;
    return g_strdup_printf(includes_unfinished(self) ? _("Included: %s") : _("Left out: %s"),
                           self->drafts == 0     ? unsolved
                           : self->unsolved == 0 ? drafts
                                                 : both);
}

static char *excerpt(CsExport *self)
{
    if (self->output == NULL || !is_boards_only(self))
        return NULL;

    g_autoptr(CsCollection) first =
        pick(self->output->collection, NULL, MIN(self->output->keys->len, EXCERPT_LINES));
    g_autoptr(GBytes) bytes = cs_write_judge_text(first, NULL, NULL, NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", EXCERPT_LINES);

    if (g_strv_length(lines) == EXCERPT_LINES) {
        g_free(lines[EXCERPT_LINES - 1]);
        lines[EXCERPT_LINES - 1] = g_strdup("…");
    }
    return g_strjoinv("\n", lines);
}

static char *list_warnings(CsExport *self)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);

    if (!is_boards_only(self))
        return NULL;
    if (self->drafts > 0)
        g_ptr_array_add(warnings, describe_left_out(self));
    if (self->output != NULL)
        cs_warn_of_judge_text(self->output->collection, warnings);
    if (warnings->len == 0)
        return NULL;
    g_ptr_array_add(warnings, NULL);
    return g_strjoinv("\n", (char **)warnings->pdata);
}

CsExport *cs_export_new(CsCollection *collection, guint current, const GArray *selected,
                        CsPaper paper)
{
    g_return_val_if_fail(collection != NULL && current < collection->puzzles->len, NULL);

    CsExport *self = g_object_new(CS_TYPE_EXPORT, NULL);

    self->parts[CS_EXPORT_ALL].collection = collection;
    self->parts[CS_EXPORT_CURRENT].collection = pick(collection, &current, 1);
    self->parts[CS_EXPORT_SELECTED].collection =
        selected != NULL ? pick(collection, (const guint *)(gpointer)selected->data, selected->len)
                         : pick(collection, &current, 1);
    self->scope =
        cs_export_count(self, CS_EXPORT_SELECTED) > 1 ? CS_EXPORT_SELECTED : CS_EXPORT_ALL;
    self->paper = paper;
    follow_choices(self);
    return self;
}

guint cs_export_count(CsExport *self, CsExportScope scope)
{
    g_return_val_if_fail(CS_IS_EXPORT(self) && scope < N_SCOPES, 0);

    return self->parts[scope].collection->puzzles->len;
}

CsExportOutput *cs_export_get_output(CsExport *self)
{
    g_return_val_if_fail(CS_IS_EXPORT(self), NULL);

    return self->output;
}

CsExportOutput *cs_export_confirm(CsExport *self)
{
    g_return_val_if_fail(CS_IS_EXPORT(self) && self->output != NULL, NULL);

    /* A web page keeps its solutions until they are asked for, and counts that as help itself. */
    if (self->solutions && (is_picture(self) || self->format == CS_EXPORT_PDF))
        give_away(self, 0, (int)self->output->keys->len);
    return cs_export_output_ref(self->output);
}

void cs_export_turn_page(CsExport *self, int step)
{
    g_return_if_fail(CS_IS_EXPORT(self));

    if (self->pages <= 1)
        return;
    self->page = (self->page + step + self->pages) % self->pages;
    draw_preview(self);
    notify(self, PROP_SUMMARY);
}

void cs_export_stop(CsExport *self)
{
    g_return_if_fail(CS_IS_EXPORT(self));

    solve(self, NULL);
    cs_cancel_and_clear(&self->drawing);
}

static void set_format(CsExport *self, int format)
{
    gboolean was_picture = is_picture(self);

    if (!cs_update(self, &self->format, format, properties[PROP_FORMAT]))
        return;
    if (is_picture(self) != was_picture) {
        cs_update(self, &self->solutions, was_picture, properties[PROP_SOLUTIONS]);
        notify(self, PROP_PICTURE);
    }
    notify(self, PROP_BOARDS_ONLY);
    follow_choices(self);
}

static void set_choice(CsExport *self, int *choice, int value, GParamSpec *pspec)
{
    if (cs_update(self, choice, value, pspec))
        follow_choices(self);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CsExport *self = CS_EXPORT(object);

    switch (id) {
    case PROP_FORMAT:
        set_format(self, g_value_get_enum(value));
        break;
    case PROP_SCOPE:
        set_choice(self, &self->scope, (int)g_value_get_uint(value), pspec);
        break;
    case PROP_SOLUTIONS:
        set_choice(self, &self->solutions, g_value_get_boolean(value), pspec);
        break;
    case PROP_UNFINISHED:
        set_choice(self, &self->unfinished, g_value_get_boolean(value), pspec);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsExport *self = CS_EXPORT(object);

    switch ((Property)id) {
    case PROP_FORMAT:
        g_value_set_enum(value, self->format);
        break;
    case PROP_SCOPE:
        g_value_set_uint(value, (guint)self->scope);
        break;
    case PROP_SOLUTIONS:
        g_value_set_boolean(value, self->solutions);
        break;
    case PROP_UNFINISHED:
        g_value_set_boolean(value, self->unfinished);
        break;
    case PROP_PICTURE:
        g_value_set_boolean(value, is_picture(self));
        break;
    case PROP_BOARDS_ONLY:
        g_value_set_boolean(value, is_boards_only(self));
        break;
    case PROP_SOLVING:
        g_value_set_boolean(value, self->being_solved != NULL);
        break;
    case PROP_FRACTION:
        g_value_set_double(value, self->solving
                                      ? MAX(cs_progress_get_fraction(CS_PROGRESS(self->solving)), 0)
                                      : 0);
        break;
    case PROP_READY:
        g_value_set_boolean(value, self->output != NULL);
        break;
    case PROP_SUMMARY:
        g_value_take_string(value, summarize(self));
        break;
    case PROP_EXCERPT:
        g_value_take_string(value, excerpt(self));
        break;
    case PROP_WARNINGS:
        g_value_take_string(value, list_warnings(self));
        break;
    case PROP_LEFT_OUT:
        g_value_take_string(value, is_boards_only(self) ? NULL : describe_left_out(self));
        break;
    case PROP_PREVIEW:
        g_value_set_boxed(value, self->preview);
        break;
    case PROP_PAGES:
        g_value_set_int(value, self->pages);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsExport *self = CS_EXPORT(object);

    for (int i = 0; i < N_SCOPES; i++) {
        cs_collection_free(self->parts[i].collection);
        g_free(self->parts[i].keys);
    }
    g_clear_pointer(&self->output, cs_export_output_unref);
    g_clear_pointer(&self->preview, g_bytes_unref);
    G_OBJECT_CLASS(cs_export_parent_class)->finalize(object);
}

static void cs_export_class_init(CsExportClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->set_property = set_property;
    object_class->get_property = get_property;
    object_class->finalize = finalize;

    properties[PROP_FORMAT] = cs_property_enum("format", CS_TYPE_EXPORT_FORMAT, CS_READ_WRITE);
    properties[PROP_SCOPE] =
        g_param_spec_uint("scope", NULL, NULL, 0, N_SCOPES - 1, 0, CS_READ_WRITE);
    properties[PROP_SOLUTIONS] = cs_property_flag("solutions", CS_READ_WRITE);
    properties[PROP_UNFINISHED] = cs_property_flag("unfinished", CS_READ_WRITE);
    properties[PROP_PICTURE] = cs_property_flag("picture", CS_READ_ONLY);
    properties[PROP_BOARDS_ONLY] = cs_property_flag("boards-only", CS_READ_ONLY);
    properties[PROP_SOLVING] = cs_property_flag("solving", CS_READ_ONLY);
    properties[PROP_FRACTION] = g_param_spec_double("fraction", NULL, NULL, 0, 1, 0, CS_READ_ONLY);
    properties[PROP_READY] = cs_property_flag("ready", CS_READ_ONLY);
    properties[PROP_SUMMARY] = cs_property_text("summary", CS_READ_ONLY);
    properties[PROP_EXCERPT] = cs_property_text("excerpt", CS_READ_ONLY);
    properties[PROP_WARNINGS] = cs_property_text("warnings", CS_READ_ONLY);
    properties[PROP_LEFT_OUT] = cs_property_text("left-out", CS_READ_ONLY);
    properties[PROP_PREVIEW] =
        g_param_spec_boxed("preview", NULL, NULL, G_TYPE_BYTES, CS_READ_ONLY);
    properties[PROP_PAGES] = cs_property_number("pages", CS_READ_ONLY);
    g_object_class_install_properties(object_class, G_N_ELEMENTS(properties), properties);
    gave_away_signal = cs_signal_new_with(klass, "gave-away", CS_TYPE_PUZZLE);
}

static void cs_export_init(CsExport *self)
{
    self->solutions = TRUE;
}
