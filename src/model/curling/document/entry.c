#include "config.h"

#include "model/curling/document/entry.h"

#include "model/curling/types.h"
#include "model/property.h"

#include <glib/gi18n.h>

struct _CsEntry {
    GObject parent_instance;
    CsPuzzle *puzzle;
    CsVerdict verdict;
};

enum {
    PROP_PUZZLE = 1,
    PROP_VERDICT,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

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
    if (puzzle != old)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PUZZLE]);
}

CsVerdict cs_entry_get_verdict(CsEntry *self)
{
    return self->verdict;
}

void cs_entry_set_verdict(CsEntry *self, CsVerdict verdict)
{
    g_return_if_fail(CS_IS_ENTRY(self));

    verdict.limit = self->puzzle->limit;
    if (memcmp(&verdict, &self->verdict, sizeof verdict) == 0)
        return;
    self->verdict = verdict;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_VERDICT]);
}

char *cs_puzzle_display_title(const CsPuzzle *puzzle, guint index)
{
    if (puzzle->title != NULL && *puzzle->title != '\0')
        return g_strdup(puzzle->title);
    return g_strdup_printf(_("Puzzle %d"), (int)index + 1);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_PUZZLE:
        g_value_set_boxed(value, CS_ENTRY(object)->puzzle);
        break;
    case PROP_VERDICT:
        g_value_set_boxed(value, &CS_ENTRY(object)->verdict);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    cs_puzzle_unref(CS_ENTRY(object)->puzzle);
    G_OBJECT_CLASS(cs_entry_parent_class)->finalize(object);
}

static void cs_entry_class_init(CsEntryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_PUZZLE] = cs_property_boxed("puzzle", CS_TYPE_PUZZLE);
    properties[PROP_VERDICT] = cs_property_boxed("verdict", CS_TYPE_VERDICT);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
}

static void cs_entry_init(CsEntry *self)
{
}
