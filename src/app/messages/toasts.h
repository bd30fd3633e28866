/* Shows one passing message at a time, on a line of its own below its "content". The line is always
 * there, so a message neither covers nor moves anything. */
#pragma once

#include <adwaita.h>

#define CS_TYPE_TOASTS (cs_toasts_get_type())
G_DECLARE_FINAL_TYPE(CsToasts, cs_toasts, CS, TOASTS, AdwBin)

/* As for cs_prompter_offer(). */
void cs_toasts_show(CsToasts *self, const char *text, const char *button_label, const char *action);
