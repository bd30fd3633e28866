#include "config.h"

#include "app/checkers/panel/panel.h"

#include "app/checkers/board/line-bar.h"
#include "app/checkers/panel/review-panel.h"
#include "app/checkers/panel/turn-list.h"
#include "app/checkers/picture.h"
#include "app/checkers/style.h"
#include "app/desktop/desktop.h"

static gpointer part(GtkBuilder *builder, const char *id)
{
    return gtk_builder_get_object(builder, id);
}

static gboolean across_if_narrow(GBinding *binding, const GValue *narrow, GValue *orientation,
                                 gpointer data)
{
    g_value_set_enum(orientation, g_value_get_boolean(narrow) ? GTK_ORIENTATION_HORIZONTAL
                                                              : GTK_ORIENTATION_VERTICAL);
    return TRUE;
}

GtkWidget *cs_checkers_panel_new(CsCheckersViewState *view_state, CsPane *page)
{
    CsCheckersMatch *match = cs_checkers_view_state_get_match(view_state);
    CsCheckersReview *review = cs_checkers_view_state_get_review(view_state);
    g_autoptr(GtkBuilder) builder = gtk_builder_new();
    GtkWidget *panel = adw_bin_new();

    gtk_builder_expose_object(builder, "view-state", G_OBJECT(view_state));
    gtk_builder_expose_object(builder, "finisher",
                              G_OBJECT(cs_checkers_view_state_get_finisher(view_state)));
    gtk_builder_add_from_resource(builder, CS_RESOURCE_PATH "/checkers/panel.ui", NULL);
    adw_bin_set_child(ADW_BIN(panel), part(builder, "panel"));

    g_settings_bind(cs_settings(), "checkers-offers-lesson", part(builder, "lesson"), "visible",
                    G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
    g_object_bind_property_full(page, "narrow", part(builder, "moves"), "orientation",
                                G_BINDING_SYNC_CREATE, across_if_narrow, NULL, NULL, NULL);
    cs_checkers_bind_class(page, "narrow", panel);
    /* The review's graph shows who is ahead, and needs the room. */
    g_object_bind_property(review, "open", part(builder, "players"), "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    cs_checkers_show_piece(part(builder, "black_piece"), CS_CHECKERS_BLACK);
    cs_checkers_show_piece(part(builder, "white_piece"), CS_CHECKERS_WHITE);
    cs_checkers_bind_class(view_state, "won", part(builder, "status"));
    cs_checkers_bind_class(review, "done", part(builder, "status"));
    cs_checkers_bind_class(view_state, "urgent", part(builder, "remark"));
    cs_checkers_bind_class(view_state, "black-to-move", part(builder, "black_card"));
    cs_checkers_bind_class(view_state, "white-to-move", part(builder, "white_card"));
    adw_bin_set_child(part(builder, "turns_bin"), cs_checkers_turn_list_new(match, review));
    gtk_box_insert_child_after(part(builder, "content"),
                               cs_checkers_review_panel_new(match, review),
                               part(builder, "buttons"));
    gtk_box_insert_child_after(
        part(builder, "content"),
        cs_checkers_line_bar_new(cs_checkers_view_state_get_explanation(view_state)),
        part(builder, "buttons"));
    return panel;
}
