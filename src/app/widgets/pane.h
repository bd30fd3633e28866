/* The base of a page, or a part of one, that folds with the window. */
#pragma once

#include <adwaita.h>

/* Property "narrow", for its parent to bind to its own. Folded, it must fit 360 pixels. */
#define CS_TYPE_PANE (cs_pane_get_type())
G_DECLARE_DERIVABLE_TYPE(CsPane, cs_pane, CS, PANE, AdwBin)

struct _CsPaneClass {
    AdwBinClass parent_class;
};

gboolean cs_pane_is_narrow(CsPane *self);
