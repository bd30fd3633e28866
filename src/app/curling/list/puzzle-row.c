#include "config.h"

#include "app/curling/list/puzzle-row.h"

#include "app/curling/list/transfer.h"
#include "app/desktop/desktop.h"
#include "model/connect.h"
#include "model/curling/play/play-records.h"
#include "render/curling/pieces.h"

#include <glib/gi18n.h>

enum {
    /* While a board is being painted, its row needn't follow every cell. */
    SETTLE_MS = 120,
};

struct _CsPuzzleRow {
    GtkBox parent_instance;
    CsDocument *document;
    CsPlayRecords *records; /* in Play, in place of the answers */
    CsVerdictQueue *answers;
    CsEntry *entry;
    guint position;
    guint pending_refresh;

    GtkDrawingArea *thumbnail;
    GtkLabel *title;
    GtkLabel *answer;
    GtkLabel *difficulty;
};

G_DEFINE_FINAL_TYPE(CsPuzzleRow, cs_puzzle_row, GTK_TYPE_BOX)

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    CsPuzzleRow *self = data;

    if (self->entry != NULL)
        cs_draw_thumbnail(cr, cs_desktop_theme(), &cs_entry_get_puzzle(self->entry)->board, width,
                          height);
}

/* The list's own widget round the row is what takes the focus, and so what is read out. */
static void show_answer(CsPuzzleRow *self, const char *answer)
{
    GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));
    g_autofree char *name = g_strjoin(", ", gtk_label_get_text(self->title), answer, NULL);
    CsVerdict verdict = cs_entry_get_verdict(self->entry);
    gboolean is_rated = self->answers != NULL && verdict.is_rated;
    g_autofree char *number = g_strdup_printf("%d", verdict.difficulty);
    g_autofree char *rating = cs_describe_difficulty(verdict.difficulty);

    gtk_label_set_text(self->answer, answer);
    gtk_label_set_text(self->difficulty, number);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->difficulty), rating);
    gtk_widget_set_visible(GTK_WIDGET(self->difficulty), is_rated);
    if (item != NULL)
        gtk_accessible_update_property(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, is_rated ? rating : "",
                                       -1);
}

static void refresh(CsPuzzleRow *self)
{
    g_clear_handle_id(&self->pending_refresh, g_source_remove);
    if (self->entry == NULL)
        return;

    g_autofree char *title =
        cs_puzzle_display_title(cs_entry_get_puzzle(self->entry), self->position);

    gtk_label_set_text(self->title, title);
    gtk_widget_queue_draw(GTK_WIDGET(self->thumbnail));

    const CsBoard *board = &cs_entry_get_puzzle(self->entry)->board;

    if (self->answers == NULL && cs_board_is_complete(board)) {
        const char *result = cs_play_records_describe(self->records, board);

        show_answer(self, result != NULL ? result : _("Not solved yet"));
        return;
    }

    g_autofree char *answer = cs_verdict_summarize(cs_entry_get_verdict(self->entry));

    show_answer(self, answer);
    if (self->answers != NULL)
        cs_verdict_queue_request(self->answers, self->entry);
}

static void on_settled(gpointer data)
{
    CS_PUZZLE_ROW(data)->pending_refresh = 0;
    refresh(data);
}

static void on_entry_changed(CsPuzzleRow *self)
{
    if (self->answers != NULL && cs_entry_get_verdict(self->entry).kind == CS_VERDICT_UNKNOWN)
        show_answer(self, "");
    g_clear_handle_id(&self->pending_refresh, g_source_remove);
    self->pending_refresh = g_timeout_add_once(SETTLE_MS, on_settled, self);
}

static void set_entry(CsPuzzleRow *self, CsEntry *entry)
{
    if (entry == self->entry)
        return;
    if (self->entry != NULL && self->answers != NULL)
        cs_verdict_queue_withdraw(self->answers, self->entry);
    if (self->entry != NULL)
        g_signal_handlers_disconnect_by_data(self->entry, self);
    g_set_object(&self->entry, entry);
    if (entry != NULL)
        cs_connect(entry, "notify", on_entry_changed, self);
}

static void follow_item(CsPuzzleRow *self, GParamSpec *pspec, GtkListItem *item)
{
    self->position = gtk_list_item_get_position(item);
    set_entry(self, gtk_list_item_get_item(item));
    refresh(self);
}

void cs_puzzle_row_choose(CsPuzzleRow *self)
{
    if (!cs_document_is_chosen(self->document, self->position))
        cs_document_set_current(self->document, self->position);
}

guint cs_puzzle_row_get_position(CsPuzzleRow *self)
{
    return self->position;
}

static GdkContentProvider *on_drag_prepare(CsPuzzleRow *self, double x, double y,
                                           GtkDragSource *source)
{
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(GTK_WIDGET(self));
    g_autoptr(GdkPaintable) picture = gdk_paintable_get_current_image(live);

    if (self->entry == NULL || self->answers == NULL)
        return NULL;
    cs_puzzle_row_choose(self);
    gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
    return cs_transfer_drag_content(self->document);
}

GtkWidget *cs_puzzle_row_new(GtkListItem *item, CsCurlingSession *session, CsVerdictQueue *answers)
{
    CsPuzzleRow *self = g_object_new(CS_TYPE_PUZZLE_ROW, NULL);

    self->document = g_object_ref(cs_curling_session_get_document(session));
    gtk_widget_add_controller(GTK_WIDGET(self), cs_transfer_target_new(session, &self->position));
    if (answers != NULL) {
        self->answers = g_object_ref(answers);
    } else {
        CsPlayGame *game = cs_curling_session_get_game(session);

        self->records = g_object_ref(cs_play_game_get_records(game));
        cs_connect(self->records, "improved", refresh, self);
        cs_connect(game, "notify::can-undo", refresh, self);
    }
    cs_connect(item, "notify::item", follow_item, self);
    cs_connect(item, "notify::position", follow_item, self);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    CsPuzzleRow *self = CS_PUZZLE_ROW(object);

    set_entry(self, NULL);
    g_clear_handle_id(&self->pending_refresh, g_source_remove);
    g_clear_object(&self->answers);
    g_clear_object(&self->records);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(cs_puzzle_row_parent_class)->dispose(object);
}

static void cs_puzzle_row_class_init(CsPuzzleRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/list/row.ui");
    gtk_widget_class_bind_template_child(widget_class, CsPuzzleRow, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, CsPuzzleRow, title);
    gtk_widget_class_bind_template_child(widget_class, CsPuzzleRow, answer);
    gtk_widget_class_bind_template_child(widget_class, CsPuzzleRow, difficulty);
}

static void cs_puzzle_row_init(CsPuzzleRow *self)
{
    GtkDragSource *source = gtk_drag_source_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    cs_desktop_draw(self->thumbnail, draw_thumbnail, self);

    gtk_drag_source_set_actions(source, GDK_ACTION_COPY | GDK_ACTION_MOVE);
    cs_connect(source, "prepare", on_drag_prepare, self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(source));
}
