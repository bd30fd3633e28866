/* Shorthand for declaring properties, and for telling of them only when they really change. */
#pragma once

#include <glib-object.h>

#define CS_READ_ONLY (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define CS_READ_WRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

#define cs_property_flag(name, access) g_param_spec_boolean(name, NULL, NULL, FALSE, access)
#define cs_property_text(name, access) g_param_spec_string(name, NULL, NULL, NULL, access)
#define cs_property_enum(name, type, access) g_param_spec_enum(name, NULL, NULL, type, 0, access)
#define cs_property_object(name, type, access) g_param_spec_object(name, NULL, NULL, type, access)
#define cs_property_number(name, access)                                                           \
    g_param_spec_int(name, NULL, NULL, G_MININT, G_MAXINT, 0, access)
#define cs_property_boxed(name, type) g_param_spec_boxed(name, NULL, NULL, type, CS_READ_ONLY)

/* Defines prefix_get_type() for a structure that holds no pointers. */
#define CS_DEFINE_VALUE_TYPE(Type, prefix)                                                         \
    static gpointer prefix##_duplicate(gpointer value)                                             \
    {                                                                                              \
        return g_memdup2(value, sizeof(Type));                                                     \
    }                                                                                              \
    G_DEFINE_BOXED_TYPE(Type, prefix, prefix##_duplicate, g_free)

/* Sets the field behind a flag or a number. Returns whether that changed it. */
static inline gboolean cs_update(gpointer object, int *field, int value, GParamSpec *property)
{
    if (*field == value)
        return FALSE;
    *field = value;
    g_object_notify_by_pspec(object, property);
    return TRUE;
}

static inline void cs_update_real(gpointer object, double *field, double value,
                                  GParamSpec *property)
{
    if (*field == value)
        return;
    *field = value;
    g_object_notify_by_pspec(object, property);
}

/* The same for a text, which it takes. */
static inline void cs_update_text(gpointer object, char **field, char *text, GParamSpec *property)
{
    g_autofree char *old = *field;

    *field = text;
    if (g_strcmp0(old, text) != 0)
        g_object_notify_by_pspec(object, property);
}
