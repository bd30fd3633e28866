#include "config.h"

#include "app/checkers/announcer.h"

#include "app/compat.h"
#include "app/notify.h"
#include "model/checkers/words.h"

#include <glib/gi18n.h>

#define REVIEW_KEY "cs-announced-review"

static gboolean is_in_front(GtkWidget *widget)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());

    return gtk_widget_get_mapped(widget) &&
           (gpointer)gtk_widget_get_root(widget) == gtk_application_get_active_window(application);
}

static void announce_turn(CsCheckersMatch *match, GtkWidget *widget)
{
    if (!is_in_front(widget))
        return;

    g_autofree char *text =
        cs_checkers_announcement(match, g_object_get_data(G_OBJECT(widget), REVIEW_KEY));
    cs_compat_announce(widget, text);
}

static void on_jumped(CsCheckersMatch *match, int before, GtkWidget *widget)
{
    announce_turn(match, widget);
}

static void on_played(CsCheckersMatch *match, GtkWidget *widget)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(match);

    /* A pass moves nothing, so it would go unseen. */
    if (is_in_front(widget) && !game->resigned &&
        cs_checkers_move_is_pass(game->moves[game->move_count - 1])) {
        g_autofree char *text = cs_checkers_describe_turn(game, game->move_count - 1);
        cs_notify(widget, text);
    }
    announce_turn(match, widget);
}

static void on_branched(CsCheckersMatch *match, gboolean costly, GtkWidget *widget)
{
    if (costly && is_in_front(widget))
        cs_notify_with_action(widget, _("Later moves were dropped"), _("_Undo"),
                              "checkers.bring-back");
}

static void on_changed(CsCheckersMatch *match, GtkWidget *widget)
{
    g_autofree char *hint = cs_checkers_describe_hint(match);

    if (hint != NULL && is_in_front(widget))
        cs_compat_announce(widget, hint);
}

static void on_refused(CsCheckersHand *hand, GtkWidget *widget)
{
    if (!is_in_front(widget))
        return;
    gtk_widget_error_bell(widget);
    cs_compat_announce(widget, _("The piece cannot move there."));
}

void cs_checkers_announce_for(GtkWidget *widget, CsCheckersMatch *match, CsCheckersHand *hand,
                              CsCheckersReview *review)
{
    g_object_set_data_full(G_OBJECT(widget), REVIEW_KEY, g_object_ref(review), g_object_unref);
    g_signal_connect_object(match, "started", G_CALLBACK(announce_turn), widget, 0);
    g_signal_connect_object(match, "jumped", G_CALLBACK(on_jumped), widget, 0);
    g_signal_connect_object(match, "played", G_CALLBACK(on_played), widget, 0);
    g_signal_connect_object(match, "branched", G_CALLBACK(on_branched), widget, 0);
    g_signal_connect_object(match, "changed", G_CALLBACK(on_changed), widget, 0);
    g_signal_connect_object(hand, "refused", G_CALLBACK(on_refused), widget, 0);
}
