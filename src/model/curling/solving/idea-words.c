#include "config.h"

#include "model/curling/solving/idea-words.h"

#include <glib/gi18n.h>

enum {
    MOST_LISTED = 6,
};

/* Takes the item. */
static void append(GString *list, char *item)
{
    if (list->len > 0)
        /* Translators: stands between the items of a list. */
        g_string_append(list, C_("list", ", "));
    g_string_append(list, item);
    g_free(item);
}

static char *finish(GString *list)
{
    return g_string_free(list, list->len == 0);
}

static char *name_first(const CsIdea *idea)
{
    int throw = idea->throw +1;

    switch (idea->kind) {
    case CS_IDEA_CLEARING:
        /* Translators: this and the next three say what a solver has to see. Each stands alone,
         * with no full stop, or begins “…, and …”. */
        return g_strdup_printf(_("Throw %1$d clears the way for throw %2$d"), throw,
                               idea->other_throw + 1);
    case CS_IDEA_RETURN:
        return g_strdup_printf(_("Throw %1$d starts where throw %2$d did"), throw,
                               idea->other_throw + 1);
    case CS_IDEA_RETREAT:
        return g_strdup_printf(_("Throw %d leads away from the goal"), throw);
    case CS_IDEA_DECOY:
        break;
    }
    return g_strdup_printf(_("A decoy tempts at throw %d"), throw);
}

/* A clearing outweighs the others, and a retreat is named only alone, so neither comes second. */
static char *add_second(const char *first, const CsIdea *idea)
{
    int throw = idea->throw +1;

    if (idea->kind == CS_IDEA_RETURN)
        /* Translators: here and in the next, %1$s is such as “Throw 2 clears the way for throw 6”.
         */
        return g_strdup_printf(_("%1$s, and throw %2$d starts where throw %3$d did"), first, throw,
                               idea->other_throw + 1);
    return g_strdup_printf(_("%1$s, and a decoy tempts at throw %2$d"), first, throw);
}

char *cs_ideas_summarize(CsKeyIdeas key)
{
    if (key.count == 0)
        return NULL;
    g_autofree char *first = name_first(&key.items[0]);

    return key.count == 1 ? g_steal_pointer(&first) : add_second(first, &key.items[1]);
}

char *cs_ideas_list_throws(const CsIdeas *ideas, CsIdeaKind kind)
{
    g_autoptr(GString) list = g_string_new(NULL);
    int count = 0;

    for (const CsIdea *idea = ideas->items; idea < ideas->items + ideas->count; idea++) {
        if (idea->kind == kind && count++ < MOST_LISTED)
            append(list, g_strdup_printf("%d", idea->throw +1));
    }
    if (count > MOST_LISTED)
        g_string_append(list, "…");
    if (count == 0)
        return NULL;
    /* Translators: %s is the number of one throw, or a list of such numbers. */
    return g_strdup_printf(count == 1 ? _("throw %s") : _("throws %s"), list->str);
}

static char *describe(const CsIdea *idea)
{
    int throw = idea->throw +1;

    switch (idea->kind) {
    case CS_IDEA_CLEARING:
        /* Translators: this and the next three are read out after the name of a cell. */
        return g_strdup_printf(_("cleared by throw %1$d for throw %2$d"), throw,
                               idea->other_throw + 1);
    case CS_IDEA_RETURN:
        return g_strdup_printf(_("returned to for throw %d"), throw);
    case CS_IDEA_RETREAT:
        return g_strdup_printf(_("retreated to by throw %d"), throw);
    case CS_IDEA_DECOY:
        break;
    }
    return g_strdup_printf(_("a decoy in place of throw %d"), throw);
}

char *cs_ideas_describe_cell(const CsIdeas *ideas, CsPoint point)
{
    GString *list = g_string_new(NULL);

    for (const CsIdea *idea = ideas->items; idea < ideas->items + ideas->count; idea++) {
        if (cs_point_equal(idea->cell, point))
            append(list, describe(idea));
    }
    return finish(list);
}
