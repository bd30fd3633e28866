#pragma once

/* Selects the user's locale and the program's translations. They are looked for in
 * $CORNERSTONE_LOCALE_DIR if that is set, which lets an uninstalled build find them. */
void cs_i18n_init(void);
