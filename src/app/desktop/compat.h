/* What differs between GTK 4.8 with libadwaita 1.2 and the newest releases, but file dialogs. */
#pragma once

#include <adwaita.h>

/* Calls AdwApplication's `startup`. Left alone, that reads the icon themes, and drops what it read
 * when libadwaita adds its own icons. */
void cs_compat_start_up(GApplication *application, void (*startup)(GApplication *application));

/* Alerts. Headings and bodies are plain text. */

typedef struct {
    const char *id;
    const char *label; /* with a mnemonic */
    AdwResponseAppearance appearance;
} CsResponse;

/* Escape gives the first response, and Enter the suggested one. The result is a GTask of the
 * response's id, whose source is the parent. */
void cs_compat_ask_async(GtkWidget *parent, const char *heading, const char *body,
                         const CsResponse *responses, int n_responses, GAsyncReadyCallback callback,
                         gpointer data);

/* An About dialog, from the properties that all its versions share. */
void cs_compat_show_about(GtkWidget *parent, const char *first_property,
                          ...) G_GNUC_NULL_TERMINATED;

/* Key caps for accelerators such as "<Control>s". */
GtkWidget *cs_compat_shortcut_label_new(const char *accelerator);

/* The node that is cheapest to repaint for a finished ARGB32 image, which it takes. */
GskRenderNode *cs_compat_image_node_new(cairo_surface_t *image, const graphene_rect_t *bounds);

/* Works round faults in how any window takes its input. Call before adding its own shortcuts. */
void cs_compat_mend_input(GtkWindow *window);

/* Makes Tab enter the list at the row that last had the focus, rather than at an end. */
void cs_compat_keep_list_focus(GtkListView *list);

/* GNOME's switch, which leaves animations as such enabled. */
gboolean cs_compat_reduces_motion(GtkWidget *widget);

/* Works round what GTK before 4.14 tells screen readers wrongly. Part of starting up. */
void cs_compat_mend_speech(void);

/* Has a screen reader say the text at once. Widgets use cs_announce(). */
void cs_compat_say(GtkWidget *window, const char *text);

/* Sets the accessible description, which before GTK 4.14 an announcement borrows. */
void cs_compat_describe(GtkWidget *widget, const char *description);
