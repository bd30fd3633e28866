#include "config.h"

#include "app/curling/edit/details.h"

#include "app/desktop/keys.h"
#include "model/connect.h"

struct _CsDetails {
    GtkPopover parent_instance;
    CsDocument *document;
    gboolean syncing;
    gpointer last_field; /* typing on in one field is one undo step */
    guint gesture;

    /* Each text is an entry or a text buffer, both of which have the property "text". */
    GObject *title;
    GObject *author;
    GObject *notes;
    GtkSpinButton *limit;
    GObject *collection_texts[CS_COLLECTION_TEXT_COUNT];
};

G_DEFINE_FINAL_TYPE(CsDetails, cs_details, GTK_TYPE_POPOVER)

/* NULL if it is empty. */
static char *read_text(GObject *field)
{
    g_autofree char *text = NULL;

    g_object_get(field, "text", &text, NULL);
    return *text != '\0' ? g_steal_pointer(&text) : NULL;
}

static void replace_text(char **text, GObject *field)
{
    g_free(*text);
    *text = read_text(field);
}

/* Returns whether the change is the user's. */
static gboolean begin_edit(CsDetails *self, gpointer field)
{
    if (self->syncing || self->document == NULL || cs_document_count(self->document) == 0)
        return FALSE;
    if (field != self->last_field)
        self->gesture = cs_document_new_gesture(self->document);
    self->last_field = field;
    self->syncing = TRUE;
    return TRUE;
}

static void on_puzzle_changed(CsDetails *self, gpointer field)
{
    if (!begin_edit(self, field))
        return;

    g_autoptr(CsPuzzle) puzzle = cs_puzzle_copy(cs_document_get_current_puzzle(self->document));

    if (field == self->limit)
        puzzle->limit = gtk_spin_button_get_value_as_int(self->limit);
    else if (field == self->notes)
        replace_text(&puzzle->notes, field);
    else
        replace_text(field == self->title ? &puzzle->title : &puzzle->author, field);
    cs_document_replace_current(self->document, puzzle, self->gesture);
    self->syncing = FALSE;
}

static void on_collection_changed(CsDetails *self, GObject *field)
{
    if (!begin_edit(self, field))
        return;

    g_autofree char *text = read_text(field);

    for (int which = 0; which < CS_COLLECTION_TEXT_COUNT; which++) {
        if (field == self->collection_texts[which])
            cs_document_set_text(self->document, which, text, self->gesture);
    }
    self->syncing = FALSE;
}

static void show_text(GObject *field, const char *text)
{
    g_object_set(field, "text", text ? text : "", NULL);
}

static void fill(CsDetails *self)
{
    CsPuzzle *puzzle = cs_document_get_current_puzzle(self->document);

    if (self->syncing || puzzle == NULL)
        return;
    self->syncing = TRUE;
    self->last_field = NULL;
    show_text(self->title, puzzle->title);
    show_text(self->author, puzzle->author);
    show_text(self->notes, puzzle->notes);
    gtk_spin_button_set_value(self->limit, puzzle->limit);
    for (int which = 0; which < CS_COLLECTION_TEXT_COUNT; which++)
        show_text(self->collection_texts[which], cs_document_get_text(self->document, which));
    self->syncing = FALSE;
}

/* Typing goes to a title at once, rather than to the switch between the pages. */
static void focus_first_field(CsDetails *self)
{
    GtkWidget *title = GTK_WIDGET(self->title);

    gtk_widget_grab_focus(
        gtk_widget_get_mapped(title) ? title : GTK_WIDGET(self->collection_texts[CS_TEXT_TITLE]));
}

GtkWidget *cs_details_new(CsDocument *document)
{
    CsDetails *self = g_object_new(CS_TYPE_DETAILS, NULL);

    self->document = g_object_ref(document);
    /* The template binds every other field to this one. */
    g_object_bind_property(document, "editable", self->title, "editable", G_BINDING_SYNC_CREATE);
    cs_connect(document, "notify::puzzle", fill, self);
    cs_connect(document, "notify::revision", fill, self);
    fill(self);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    g_clear_object(&CS_DETAILS(object)->document);
    G_OBJECT_CLASS(cs_details_parent_class)->dispose(object);
}

static void cs_details_class_init(CsDetailsClass *klass)
{
    static const char *const text_fields[] = {
        [CS_TEXT_TITLE] = "collection_title",
        [CS_TEXT_AUTHOR] = "collection_author",
        [CS_TEXT_DEDICATION] = "dedication",
        [CS_TEXT_CLOSING] = "closing",
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/edit/details.ui");
    gtk_widget_class_bind_template_child(widget_class, CsDetails, title);
    gtk_widget_class_bind_template_child(widget_class, CsDetails, author);
    gtk_widget_class_bind_template_child(widget_class, CsDetails, notes);
    gtk_widget_class_bind_template_child(widget_class, CsDetails, limit);
    for (gsize which = 0; which < G_N_ELEMENTS(text_fields); which++)
        gtk_widget_class_bind_template_child_full(
            widget_class, text_fields[which], FALSE,
            (gssize)(G_STRUCT_OFFSET(CsDetails, collection_texts) + which * sizeof(GObject *)));
    gtk_widget_class_bind_template_callback(widget_class, focus_first_field);
    gtk_widget_class_bind_template_callback(widget_class, on_puzzle_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_collection_changed);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void cs_details_init(CsDetails *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cs_keys_attach(GTK_WIDGET(self));
}
