#include "model/checkers/exercises/solved.h"

#include "model/property.h"

enum {
    PROP_NAMES = 1,
};

struct _CsCheckersSolved {
    GObject parent_instance;

    GStrv names;
    GHashTable *known; /* the names of those that are solved or seen */
};

G_DEFINE_FINAL_TYPE(CsCheckersSolved, cs_checkers_solved, G_TYPE_OBJECT)

static GParamSpec *names_property;

static const char *const drill_names[] = {
    [CS_CHECKERS_DRILL_CHAIN] = "chain",
    [CS_CHECKERS_DRILL_FINISH] = "finish",
    [CS_CHECKERS_DRILL_MISTAKE] = "mistake",
};

static char *name_of(CsCheckersDrill drill, const CsCheckersPosition *position)
{
    CsCheckersSide side = cs_checkers_side_to_move(position);
    /* A finish is the same puzzle wherever the rivals are, since they have been passed. */
    CsCheckersSquares rivals =
        drill == CS_CHECKERS_DRILL_FINISH ? 0 : position->pieces[cs_checkers_opponent(side)];

    return g_strdup_printf("%s %s %" G_GINT64_MODIFIER "x %" G_GINT64_MODIFIER "x",
                           drill_names[drill], cs_checkers_variant_name(position->variant),
                           (guint64)position->pieces[side], (guint64)rivals);
}

int cs_checkers_solved_count(CsCheckersSolved *self, CsCheckersDrill drill)
{
    int count = 0;

    for (char **name = self->names; *name != NULL; name++)
        count += g_str_has_prefix(*name, drill_names[drill]);
    return count;
}

gboolean cs_checkers_solved_is_new(CsCheckersSolved *self, CsCheckersDrill drill,
                                   const CsCheckersPosition *position)
{
    g_autofree char *name = name_of(drill, position);

    return !g_hash_table_contains(self->known, name);
}

void cs_checkers_solved_note_seen(CsCheckersSolved *self, CsCheckersDrill drill,
                                  const CsCheckersPosition *position)
{
    g_hash_table_add(self->known, name_of(drill, position));
}

void cs_checkers_solved_add(CsCheckersSolved *self, CsCheckersDrill drill,
                            const CsCheckersPosition *position)
{
    g_autofree char *name = name_of(drill, position);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    if (g_strv_contains((const char *const *)self->names, name))
        return;
    g_strv_builder_addv(builder, (const char **)self->names);
    g_strv_builder_add(builder, name);

    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_object_set(self, "names", names, NULL);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_set_boxed(value, CS_CHECKERS_SOLVED(object)->names);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CsCheckersSolved *self = CS_CHECKERS_SOLVED(object);

    g_strfreev(self->names);
    self->names = g_value_get_boxed(value) != NULL ? g_value_dup_boxed(value) : g_new0(char *, 1);
    for (char **name = self->names; *name != NULL; name++)
        g_hash_table_add(self->known, g_strdup(*name));
    g_object_notify_by_pspec(object, names_property);
}

static void finalize(GObject *object)
{
    g_strfreev(CS_CHECKERS_SOLVED(object)->names);
    g_hash_table_unref(CS_CHECKERS_SOLVED(object)->known);
    G_OBJECT_CLASS(cs_checkers_solved_parent_class)->finalize(object);
}

static void cs_checkers_solved_class_init(CsCheckersSolvedClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->set_property = set_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    names_property = g_param_spec_boxed("names", NULL, NULL, G_TYPE_STRV, CS_READ_WRITE);
    g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_NAMES, names_property);
}

static void cs_checkers_solved_init(CsCheckersSolved *self)
{
    self->names = g_new0(char *, 1);
    self->known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

CsCheckersSolved *cs_checkers_solved_new(void)
{
    return g_object_new(CS_TYPE_CHECKERS_SOLVED, NULL);
}
