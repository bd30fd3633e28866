/* The Curling tab. */
#pragma once

#include "app/page.h"

#define CS_TYPE_CURLING_PAGE (cs_curling_page_get_type())
G_DECLARE_FINAL_TYPE(CsCurlingPage, cs_curling_page, CS, CURLING_PAGE, CsPage)
