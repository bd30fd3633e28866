/* A document's undo steps. Each says that a run of puzzles gave way to another, which covers
 * editing, adding, deleting and reordering alike. */
#pragma once

#include "core/curling/collection.h"

/* The document as far as a step concerns it, on one side of that step. */
typedef struct {
    GPtrArray *puzzles; /* the run, from the step's position on */
    char *texts[CS_COLLECTION_TEXT_COUNT];
    guint current;
    guint64 revision; /* no two states of a document share one */
} CsStepSide;

typedef struct {
    guint position;
    CsStepSide before;
    CsStepSide after;
    guint gesture; /* steps in a row that share one, other than 0, become a single step */
} CsStep;

typedef struct {
    GArray *steps;
    guint done; /* the steps from here on can be redone */
} CsUndoStack;

void cs_step_side_clear(CsStepSide *side);

void cs_undo_stack_init(CsUndoStack *undo_stack);
void cs_undo_stack_clear(CsUndoStack *undo_stack);

/* Takes over what the step holds, and drops the steps that could be redone. A gesture that has come
 * back to where it began leaves no step. Returns the revision that the document now has. */
guint64 cs_undo_stack_record(CsUndoStack *undo_stack, CsStep step);

/* The step to take back or to make again, or NULL if there is none. */
const CsStep *cs_undo_stack_undo(CsUndoStack *undo_stack);
const CsStep *cs_undo_stack_redo(CsUndoStack *undo_stack);
