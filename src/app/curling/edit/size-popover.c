#include "config.h"

#include "app/curling/edit/size-popover.h"

#include "app/desktop/keys.h"
#include "model/connect.h"
#include "model/curling/edit/drawing.h"

struct _CsSizePopover {
    GtkPopover parent_instance;
    CsEditor *editor;
    gboolean syncing;
    guint gesture;

    GtkSpinButton *width;
    GtkSpinButton *height;
};

G_DEFINE_FINAL_TYPE(CsSizePopover, cs_size_popover, GTK_TYPE_POPOVER)

static void on_size_changed(CsSizePopover *self, GtkSpinButton *changed)
{
    int width = gtk_spin_button_get_value_as_int(self->width);
    int height = gtk_spin_button_get_value_as_int(self->height);

    if (self->syncing || self->editor == NULL)
        return;
    if (!cs_board_size_is_valid(width, height)) {
        gtk_spin_button_set_value(changed, CS_BOARD_MIN_CELLS);
        return;
    }
    self->syncing = TRUE;
    cs_editor_resize(self->editor, width, height, self->gesture);
    self->syncing = FALSE;
}

static void fill(CsSizePopover *self)
{
    CsDocument *document = cs_editor_get_document(self->editor);
    CsPuzzle *puzzle = cs_document_get_current_puzzle(document);

    if (self->syncing || puzzle == NULL)
        return;

    CsDrawing drawing = cs_drawing_of(puzzle);
    CsPoint step = cs_drawing_get_size_step(&drawing);

    gtk_adjustment_set_step_increment(gtk_spin_button_get_adjustment(self->width), step.x);
    gtk_adjustment_set_step_increment(gtk_spin_button_get_adjustment(self->height), step.y);
    self->syncing = TRUE;
    self->gesture = cs_document_new_gesture(document);
    gtk_spin_button_set_value(self->width, puzzle->board.width);
    gtk_spin_button_set_value(self->height, puzzle->board.height);
    self->syncing = FALSE;
}

GtkWidget *cs_size_popover_new(CsEditor *editor)
{
    CsSizePopover *self = g_object_new(CS_TYPE_SIZE_POPOVER, NULL);

    self->editor = g_object_ref(editor);
    cs_connect(cs_editor_get_document(editor), "notify::puzzle", fill, self);
    fill(self);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    g_clear_object(&CS_SIZE_POPOVER(object)->editor);
    G_OBJECT_CLASS(cs_size_popover_parent_class)->dispose(object);
}

static void cs_size_popover_class_init(CsSizePopoverClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/edit/size.ui");
    gtk_widget_class_bind_template_child(widget_class, CsSizePopover, width);
    gtk_widget_class_bind_template_child(widget_class, CsSizePopover, height);
    gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
}

static void cs_size_popover_init(CsSizePopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cs_keys_attach(GTK_WIDGET(self));
}
