#include "config.h"

#include "app/application.h"
#include "formats/i18n.h"

#include <glib/gi18n.h>

int main(int argc, char **argv)
{
    cs_i18n_init();
    /* Translators: the application's name. Leave it as it is. */
    g_set_application_name(_("Cornerstone"));

    g_autoptr(CsApplication) application = cs_application_new();

    return g_application_run(G_APPLICATION(application), argc, argv);
}
