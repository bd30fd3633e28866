/* The Checkers tab. The application has one game, and every window's tab is a view of it. */
#pragma once

#include "app/widgets/page.h"
#include "model/checkers/session.h"

#define CS_TYPE_CHECKERS_PAGE (cs_checkers_page_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersPage, cs_checkers_page, CS, CHECKERS_PAGE, CsPage)

CsPage *cs_checkers_page_new(CsCheckersSession *session);
