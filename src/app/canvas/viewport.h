/* The base of a widget whose content can be zoomed and panned. */
#pragma once

#include "app/canvas/stroke.h"

/* Properties "can-zoom-in" and "can-zoom-out". A zoom of 1 shows the whole content. Ctrl with the
 * wheel zooms, dragging with the middle button pans, and two fingers do both. */
#define CS_TYPE_VIEWPORT (cs_viewport_get_type())
G_DECLARE_DERIVABLE_TYPE(CsViewport, cs_viewport, CS, VIEWPORT, GtkWidget)

struct _CsViewportClass {
    GtkWidgetClass parent_class;

    /* The content's size at a zoom, in a widget of the present size. */
    GtkRequisition (*measure_content)(CsViewport *self, double zoom);

    double (*get_most_zoom)(CsViewport *self);
};

/* Returns the new widget that holds it, to be shown in its place. */
GtkWidget *cs_viewport_add_scrollbars(CsViewport *self);

/* As cs_stroke_follow(). */
void cs_viewport_follow_strokes(CsViewport *self, const CsStrokeFuncs *funcs, gpointer owner);

/* Where the content lies in the widget: centred, or else as far as it is scrolled. */
GdkRectangle cs_viewport_get_content_area(CsViewport *self);

/* Scrolls just far enough to show an area, given in the widget's coordinates. */
void cs_viewport_reveal(CsViewport *self, GdkRectangle area);

double cs_viewport_get_zoom(CsViewport *self);
void cs_viewport_zoom_in(CsViewport *self);
void cs_viewport_zoom_out(CsViewport *self);
void cs_viewport_zoom_to_fit(CsViewport *self);
