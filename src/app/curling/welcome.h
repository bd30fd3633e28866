/* A bar that offers a newcomer both ways in, and never shows again once one is chosen. */
#pragma once

#include "app/widgets/pane.h"

/* It belongs in a CsPage. Its Play button activates "curling.library". */
/* Signal "answered": one of its buttons was pressed, and it is about to hide. */
#define CS_TYPE_WELCOME (cs_welcome_get_type())
G_DECLARE_FINAL_TYPE(CsWelcome, cs_welcome, CS, WELCOME, CsPane)

/* Hides it for good, in every window. */
void cs_welcome_dismiss(void);
