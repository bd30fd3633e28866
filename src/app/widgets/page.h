/* What the window needs of each tab. */
#pragma once

#include "app/widgets/pane.h"

#define CS_TYPE_PAGE (cs_page_get_type())
G_DECLARE_DERIVABLE_TYPE(CsPage, cs_page, CS, PAGE, CsPane)

/* Properties that the page sets: "title", and "hides-tools" while the window's Undo, Redo and Save
 * buttons would only be in the way.
 *
 * The window's actions new, save, save-as, undo, redo and how-to-play follow the visible page's
 * actions of the same names. All of a page's actions are also reachable under its prefix, from the
 * main menu and from the keys in ui/shortcuts.ui, while the page is visible. The window calls
 * gtk_widget_grab_focus() on a page that it shows. */
struct _CsPageClass {
    CsPaneClass parent_class;
};

/* Call once, before the page is added to the window. */
void cs_page_set_action_prefix(CsPage *self, const char *prefix);
const char *cs_page_get_action_prefix(CsPage *self);
GActionMap *cs_page_get_actions(CsPage *self);

/* The page's own sections of the main menu. */
void cs_page_set_menu(CsPage *self, GMenuModel *menu);
GMenuModel *cs_page_get_menu(CsPage *self);

void cs_page_set_title(CsPage *self, const char *name, gboolean modified);
