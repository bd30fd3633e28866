#include "config.h"

#include "model/curling/entry.h"

#include "model/connect.h"

#include <glib/gi18n.h>

struct _CsEntry {
    GObject parent_instance;
    CsPuzzle *puzzle;
    CsVerdict verdict;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(CsEntry, cs_entry, G_TYPE_OBJECT)

CsEntry *cs_entry_new(CsPuzzle *puzzle)
{
    CsEntry *self = g_object_new(CS_TYPE_ENTRY, NULL);

    self->puzzle = cs_puzzle_ref(puzzle);
    self->verdict = cs_verdict_at_a_glance(puzzle);
    return self;
}

CsPuzzle *cs_entry_get_puzzle(CsEntry *self)
{
    return self->puzzle;
}

void cs_entry_set_puzzle(CsEntry *self, CsPuzzle *puzzle)
{
    g_return_if_fail(CS_IS_ENTRY(self));

    g_autoptr(CsPuzzle) old = self->puzzle;

    self->puzzle = cs_puzzle_ref(puzzle);
    cs_entry_set_verdict(self, cs_board_equal(&old->board, &puzzle->board)
                                   ? self->verdict
                                   : cs_verdict_at_a_glance(puzzle));
}

CsVerdict cs_entry_get_verdict(CsEntry *self)
{
    return self->verdict;
}

void cs_entry_set_verdict(CsEntry *self, CsVerdict verdict)
{
    g_return_if_fail(CS_IS_ENTRY(self));

    self->verdict = verdict;
    self->verdict.limit = self->puzzle->limit;
    g_signal_emit(self, changed_signal, 0);
}

char *cs_puzzle_display_title(const CsPuzzle *puzzle, guint index)
{
    if (puzzle->title != NULL && *puzzle->title != '\0')
        return g_strdup(puzzle->title);
    return g_strdup_printf(_("Puzzle %d"), (int)index + 1);
}

static void finalize(GObject *object)
{
    cs_puzzle_unref(CS_ENTRY(object)->puzzle);
    G_OBJECT_CLASS(cs_entry_parent_class)->finalize(object);
}

static void cs_entry_class_init(CsEntryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = cs_signal_new_plain(klass, "changed");
}

static void cs_entry_init(CsEntry *self)
{
}
