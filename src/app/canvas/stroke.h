/* What a pointer or one finger does on a board. A finger acts only once it moves or lifts, and a
 * second finger cancels its stroke, so two fingers change nothing. Until it acts, a finger points,
 * as a mouse does by hovering; and one that has rested long enough to look does not act at all. */
#pragma once

#include <gtk/gtk.h>

/* Each takes the owner, and a place in the widget. A press is followed by a release or a cancel. */
typedef struct {
    void (*point)(gpointer owner, double x, double y);
    void (*leave)(gpointer owner);
    void (*press)(gpointer owner, double x, double y, gboolean secondary);
    void (*drag)(gpointer owner, double x, double y);
    void (*release)(gpointer owner, double x, double y);
    void (*cancel)(gpointer owner);
} CsStrokeFuncs;

/* The functions are static, and the owner holds the widget. Returns the widget's new gesture. */
GtkGesture *cs_stroke_follow(GtkWidget *widget, const CsStrokeFuncs *funcs, gpointer owner);
