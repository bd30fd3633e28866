/* Collects in memory the file that a Cairo surface writes. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* A cairo_write_func_t whose closure is a GString. */
cairo_status_t cs_output_write(void *closure, const unsigned char *data, unsigned int length);

/* Whether the status is success; if not, sets the error. */
gboolean cs_output_check(cairo_status_t status, GError **error);

/* Destroys the context and finishes its surface, and tells whether both did their work. */
gboolean cs_output_finish(cairo_t *cr, GError **error);
