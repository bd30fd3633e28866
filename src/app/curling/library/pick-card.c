#include "config.h"

#include "app/curling/library/pick-card.h"

#include "app/curling/library/shelf-view.h"

struct _CsPickCard {
    GtkButton parent_instance;
    GtkDrawingArea *thumbnail;
    GtkLabel *heading;
    GtkLabel *title;
    GtkLabel *detail;
    const CsShelfItem *item;
};

G_DEFINE_FINAL_TYPE(CsPickCard, cs_pick_card, GTK_TYPE_BUTTON)

static void show_puzzle(CsPickCard *self, CsPick pick, CsPlayRecords *records)
{
    g_autofree char *uri = g_file_get_uri(pick.shelf->file);
    g_autofree char *title = cs_shelf_name_item(pick.item);
    const char *state = cs_shelf_describe_item(pick.item, records);
    g_autofree char *detail =
        pick.shelf->kind == CS_SHELF_DAILY
            ? g_strdup(state)
            : g_strjoin(" · ", pick.shelf->title, *state != '\0' ? state : NULL, NULL);
    g_autofree char *spoken = g_strjoin(", ", title, detail, NULL);

    cs_shelf_view_draw_puzzle(self->thumbnail, pick.item->puzzle);
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->detail, detail);
    cs_shelf_view_name(GTK_WIDGET(self), gtk_label_get_text(self->heading), spoken);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self), "(su)", uri, pick.item->position);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self), "library.play");
}

void cs_pick_card_show(CsPickCard *self, const char *heading, CsPick pick, CsPlayRecords *records)
{
    gtk_label_set_text(self->heading, heading);
    if (pick.item == NULL)
        cs_shelf_view_name(GTK_WIDGET(self), heading, "");
    else if (pick.item != self->item)
        show_puzzle(self, pick, records);
    self->item = pick.item;
}

static void cs_pick_card_class_init(CsPickCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/library/pick-card.ui");
    gtk_widget_class_bind_template_child(widget_class, CsPickCard, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, CsPickCard, heading);
    gtk_widget_class_bind_template_child(widget_class, CsPickCard, title);
    gtk_widget_class_bind_template_child(widget_class, CsPickCard, detail);
}

static void cs_pick_card_init(CsPickCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
