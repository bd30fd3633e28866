#include "config.h"

#include "render/output.h"

#include <glib/gi18n.h>

cairo_status_t cs_output_write(void *closure, const unsigned char *data, unsigned int length)
{
    g_string_append_len(closure, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

gboolean cs_output_check(cairo_status_t status, GError **error)
{
    if (status == CAIRO_STATUS_SUCCESS)
        return TRUE;
    /* Translators: %s is the drawing library's own message, in English. */
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("Drawing failed: %s"),
                cairo_status_to_string(status));
    return FALSE;
}

gboolean cs_output_finish(cairo_t *cr, GError **error)
{
    cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr));
    cairo_status_t status = cairo_status(cr);

    cairo_destroy(cr);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return cs_output_check(status, error);
}
