#include "model/curling/document/undo.h"

void cs_step_side_clear(CsStepSide *side)
{
    g_ptr_array_unref(side->puzzles);
    for (int which = 0; which < CS_COLLECTION_TEXT_COUNT; which++)
        g_free(side->texts[which]);
}

static void clear_step(gpointer data)
{
    CsStep *step = data;

    cs_step_side_clear(&step->before);
    cs_step_side_clear(&step->after);
}

void cs_undo_stack_init(CsUndoStack *undo_stack)
{
    undo_stack->steps = g_array_new(FALSE, FALSE, sizeof(CsStep));
    undo_stack->done = 0;
    g_array_set_clear_func(undo_stack->steps, clear_step);
}

void cs_undo_stack_clear(CsUndoStack *undo_stack)
{
    g_clear_pointer(&undo_stack->steps, g_array_unref);
}

static gboolean same_text(const char *a, const char *b)
{
    return g_str_equal(a ? a : "", b ? b : "");
}

/* Only for a step that edits a puzzle or one of the collection's texts. */
static gboolean changes_nothing(const CsStep *step)
{
    for (int which = 0; which < CS_COLLECTION_TEXT_COUNT; which++) {
        if (!same_text(step->before.texts[which], step->after.texts[which]))
            return FALSE;
    }
    if (step->before.puzzles->len == 0)
        return TRUE;

    const CsPuzzle *old = step->before.puzzles->pdata[0];
    const CsPuzzle *new = step->after.puzzles->pdata[0];

    return cs_puzzle_same_picture(old, new) &&
           old->limit == new->limit &&same_text(old->title, new->title) &&
           same_text(old->author, new->author) && same_text(old->notes, new->notes);
}

static gboolean continues(const CsStep *step, const CsStep *last)
{
    return step->gesture != 0 && step->gesture == last->gesture &&
           step->position == last->position &&
           step->before.puzzles->len == last->after.puzzles->len;
}

guint64 cs_undo_stack_record(CsUndoStack *undo_stack, CsStep step)
{
    GArray *steps = undo_stack->steps;
    CsStep *last =
        undo_stack->done > 0 ? &g_array_index(steps, CsStep, undo_stack->done - 1) : NULL;

    if (last != NULL && undo_stack->done == steps->len && continues(&step, last)) {
        CsStepSide between = step.before;

        step.before = last->before;
        last->before = between;
        g_array_set_size(steps, --undo_stack->done);
    }

    if (step.before.puzzles->len == step.after.puzzles->len && step.after.puzzles->len <= 1 &&
        changes_nothing(&step)) {
        guint64 revision = step.before.revision;

        clear_step(&step);
        return revision;
    }

    g_array_set_size(steps, undo_stack->done++);
    g_array_append_val(steps, step);
    return step.after.revision;
}

const CsStep *cs_undo_stack_undo(CsUndoStack *undo_stack)
{
    return undo_stack->done > 0 ? &g_array_index(undo_stack->steps, CsStep, --undo_stack->done)
                                : NULL;
}

const CsStep *cs_undo_stack_redo(CsUndoStack *undo_stack)
{
    return undo_stack->done < undo_stack->steps->len
               ? &g_array_index(undo_stack->steps, CsStep, undo_stack->done++)
               : NULL;
}
