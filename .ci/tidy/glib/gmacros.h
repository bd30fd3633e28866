/* For clang-tidy alone. GLib defines five inline functions for each type that g_autoptr() can free,
 * and checking GTK's thousands of them anew for each file is a third of a run. This only declares
 * them, which loses nothing: the analyzer doesn't follow a variable's cleanup. */
#pragma once

#include_next <glib/gmacros.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
    typedef Type *Type##_autoptr;                                                                  \
    void glib_autoptr_cleanup_##Type(Type **pointer);
