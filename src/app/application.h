/* The process: its windows, and the actions that belong to none of them. */
#pragma once

#include <adwaita.h>

#define CS_TYPE_APPLICATION (cs_application_get_type())
G_DECLARE_FINAL_TYPE(CsApplication, cs_application, CS, APPLICATION, AdwApplication)

CsApplication *cs_application_new(void);
