#include "config.h"

#include "formats/i18n.h"

#include <glib/gi18n.h>
#include <locale.h>

void cs_i18n_init(void)
{
    const char *folder = g_getenv("CORNERSTONE_LOCALE_DIR");

    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder != NULL && *folder != '\0' ? folder : CS_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
