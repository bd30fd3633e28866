#include "config.h"

#include "app/curling/gallery/gallery-dialog.h"

#include "app/curling/gallery/order-form.h"
#include "app/curling/gallery/tile.h"
#include "app/messages/prompts.h"
#include "app/messages/speech.h"
#include "core/curling/grade-words.h"
#include "model/connect.h"
#include "model/property.h"

#include <glib/gi18n.h>

enum {
    /* In a narrower window the order's fields would push the puzzles out of sight. */
    UNFOLDED_WIDTH = 600,
};

struct _CsGalleryDialog {
    CsDialog parent_instance;
    CsGallery *gallery;
    CsSuggestKind kind;
    CsGrade grades[CS_GRADE_COUNT]; /* as in `aim`, where a small step comes after them */
    guint n_grades;

    AdwWindowTitle *heading;
    GtkExpander *options;
    GtkWidget *aim_row;
    GtkDropDown *aim;
    GtkFlowBox *tiles;
    GtkLabel *status;
    GtkToggleButton *paths;
    GtkWidget *search;
};

enum {
    PROP_GALLERY = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(CsGalleryDialog, cs_gallery_dialog, CS_TYPE_DIALOG)

static void use_picked(CsGalleryDialog *dialog)
{
    g_autoptr(CsGalleryDialog) self = g_object_ref(dialog);
    g_autoptr(GError) error = NULL;
    g_autofree char *outcome = cs_gallery_accept(self->gallery, &error);

    if (outcome == NULL) {
        cs_prompter_report(cs_prompter_of(self), _("Nothing Was Changed"), error);
        return;
    }
    cs_prompter_tell(cs_prompter_of(self), outcome);
    gtk_window_close(GTK_WINDOW(self));
}

static void on_tile_activated(CsGalleryDialog *self, GtkFlowBoxChild *tile)
{
    g_autoptr(CsProposal) proposal = g_list_model_get_item(cs_gallery_get_proposals(self->gallery),
                                                           gtk_flow_box_child_get_index(tile));
    gboolean picked = cs_proposal_is_picked(proposal);

    /* Were a first click enough, the second of a double click would paint the board beneath. */
    if (picked && cs_gallery_get_original(self->gallery) != NULL)
        use_picked(self);
    else
        cs_proposal_set_picked(proposal, !picked);
}

static GtkWidget *create_tile(gpointer proposal, gpointer data)
{
    CsGalleryDialog *self = data;
    const CsPuzzle *original = cs_gallery_get_original(self->gallery);
    GtkWidget *tile = cs_tile_new(proposal, original ? &original->board : NULL);

    g_object_bind_property(self->paths, "active", tile, "shows-path", G_BINDING_SYNC_CREATE);
    return tile;
}

/* The keys wait on Stop until there is something to choose, and then keep to the best tile until
 * the user moves or picks. A tile that merely grabs the focus is not where the arrows start. */
static void focus_first_tile(CsGalleryDialog *self, guint position, guint removed, guint added)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *former_best = GTK_WIDGET(gtk_flow_box_get_child_at_index(self->tiles, 1));
    int picked;

    g_object_get(self->gallery, "n-picked", &picked, NULL);
    if (position == 0 && added > 0 &&
        (focus == NULL || focus == self->search || (focus == former_best && picked == 0)))
        gtk_widget_child_focus(GTK_WIDGET(gtk_flow_box_get_child_at_index(self->tiles, 0)),
                               GTK_DIR_TAB_FORWARD);
}

static char *describe_status(CsGalleryDialog *self, gboolean busy, const char *trouble)
{
    if (busy)
        return g_strdup(_("Searching…"));
    if (trouble != NULL || g_list_model_get_n_items(cs_gallery_get_proposals(self->gallery)) == 0)
        return g_strdup(trouble ? trouble : _("Stopped before anything was found"));
    return g_strdup(cs_gallery_get_original(self->gallery)
                        ? _("Pick one to apply.")
                        : _("Pick any number. They stay when you change the options."));
}

static void announce(CsGalleryDialog *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        cs_announce_latest(GTK_WIDGET(self), gtk_label_get_text(self->status));
}

static char *label_add(CsGalleryDialog *self, int count, gboolean busy)
{
    if (cs_gallery_get_original(self->gallery) != NULL)
        return g_strdup(_("_Apply"));
    /* Translators: a button; %d is a number of puzzles. Keep it short. */
    return count > 0 ? g_strdup_printf(_("_Add %d"), count) : g_strdup(_("_Add"));
}

static gboolean is_positive(CsGalleryDialog *self, int count)
{
    return count > 0;
}

static CsGalleryDialog *create(CsEditor *editor, const char *title)
{
    g_autoptr(CsGallery) gallery = cs_gallery_new(editor);
    CsGalleryDialog *self =
        g_object_new(CS_TYPE_GALLERY_DIALOG, "gallery", gallery, "title", title, NULL);
    GListModel *proposals = cs_gallery_get_proposals(gallery);

    gtk_flow_box_bind_model(self->tiles, proposals, create_tile, self, NULL);
    cs_connect(proposals, "items-changed", focus_first_tile, self);
    gtk_window_set_focus(GTK_WINDOW(self), self->search);
    return self;
}

static void generate(CsGalleryDialog *self, CsOrderForm *form)
{
    CsOrder order = cs_order_form_get_order(form);

    cs_gallery_generate(self->gallery, &order);
}

static void on_ordered(CsGalleryDialog *self, CsOrderForm *form)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        generate(self, form);
}

static void unfold_options(CsGalleryDialog *self)
{
    int width;
    int height;

    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    gtk_expander_set_expanded(self->options, width >= UNFOLDED_WIDTH);
}

CsDialog *cs_gallery_dialog_new_generator(CsEditor *editor)
{
    CsGalleryDialog *self = create(editor, _("Generate Puzzles"));
    CsOrderForm *form = g_object_new(CS_TYPE_ORDER_FORM, NULL);

    gtk_expander_set_child(self->options, GTK_WIDGET(form));
    /* GTK offers the focus to a folded child, which is in no window. */
    g_object_bind_property(self->options, "expanded", form, "can-focus", G_BINDING_SYNC_CREATE);
    gtk_widget_set_visible(GTK_WIDGET(self->options), TRUE);
    g_signal_connect(self, "notify::transient-for", G_CALLBACK(unfold_options), NULL);
    cs_connect(form, "ordered", on_ordered, self);
    generate(self, form);
    return CS_DIALOG(self);
}

static void suggest(CsGalleryDialog *self)
{
    guint chosen = gtk_drop_down_get_selected(self->aim);

    cs_gallery_suggest(self->gallery, self->kind,
                       chosen < self->n_grades ? &self->grades[chosen] : NULL, g_random_int());
}

static void show_rating(CsGalleryDialog *self, CsVerdict verdict)
{
    g_autofree char *now =
        g_strdup_printf(ngettext("Now %1$d throw, difficulty %2$d",
                                 "Now %1$d throws, difficulty %2$d", verdict.throws),
                        verdict.throws, verdict.difficulty);
    g_autoptr(GtkStringList) aims = gtk_string_list_new(NULL);

    adw_window_title_set_subtitle(self->heading, now);
    self->n_grades = cs_gallery_list_grades(self->kind, verdict.difficulty, self->grades);
    for (guint i = 0; i < self->n_grades; i++)
        gtk_string_list_append(aims, cs_grade_title(self->grades[i]));
    gtk_string_list_append(aims, self->kind == CS_SUGGEST_HARDER ? _("A Little Harder")
                                                                 : _("A Little Easier"));
    gtk_drop_down_set_model(self->aim, G_LIST_MODEL(aims));
    gtk_widget_set_visible(self->aim_row, self->n_grades > 0);
}

CsDialog *cs_gallery_dialog_new(CsEditor *editor, CsSuggestKind kind, CsVerdict verdict)
{
    static const char *const titles[] = {
        [CS_SUGGEST_HARDER] = N_("Make Harder"),
        [CS_SUGGEST_EASIER] = N_("Make Easier"),
        [CS_SUGGEST_UNIQUE] = N_("Make Unique"),
        [CS_SUGGEST_ENDS] = N_("Place the Start and Goal"),
    };
    CsGalleryDialog *self = create(editor, _(titles[kind]));

    self->kind = kind;
    if (verdict.is_rated)
        show_rating(self, verdict);
    cs_connect(self->aim, "notify::selected", suggest, self);
    suggest(self);
    return CS_DIALOG(self);
}

static char *label_search(CsGalleryDialog *self, gboolean busy)
{
    return g_strdup(busy ? _("_Stop") : _("_More"));
}

static void on_search_clicked(CsGalleryDialog *self)
{
    gboolean busy;

    g_object_get(self->gallery, "busy", &busy, NULL);
    if (busy)
        cs_gallery_stop(self->gallery);
    else
        cs_gallery_continue(self->gallery);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsGalleryDialog *self = CS_GALLERY_DIALOG(object);

    switch (id) {
    case PROP_GALLERY:
        g_value_set_object(value, self->gallery);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CsGalleryDialog *self = CS_GALLERY_DIALOG(object);

    switch (id) {
    case PROP_GALLERY:
        self->gallery = g_value_dup_object(value);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

/* Others may hold the window for a while after it has closed. */
static void unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(cs_gallery_dialog_parent_class)->unmap(widget);
    cs_gallery_stop(CS_GALLERY_DIALOG(widget)->gallery);
}

static void finalize(GObject *object)
{
    g_clear_object(&CS_GALLERY_DIALOG(object)->gallery);
    G_OBJECT_CLASS(cs_gallery_dialog_parent_class)->finalize(object);
}

static void cs_gallery_dialog_class_init(CsGalleryDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->unmap = unmap;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->set_property = set_property;
    properties[PROP_GALLERY] =
        cs_property_object("gallery", CS_TYPE_GALLERY, G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/gallery/gallery.ui");
    gtk_widget_class_bind_template_child(widget_class, CsGalleryDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, CsGalleryDialog, options);
    gtk_widget_class_bind_template_child(widget_class, CsGalleryDialog, aim_row);
    gtk_widget_class_bind_template_child(widget_class, CsGalleryDialog, aim);
    gtk_widget_class_bind_template_child(widget_class, CsGalleryDialog, tiles);
    gtk_widget_class_bind_template_child(widget_class, CsGalleryDialog, status);
    gtk_widget_class_bind_template_child(widget_class, CsGalleryDialog, paths);
    gtk_widget_class_bind_template_child(widget_class, CsGalleryDialog, search);
    gtk_widget_class_bind_template_callback(widget_class, use_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_tile_activated);
    gtk_widget_class_bind_template_callback(widget_class, describe_status);
    gtk_widget_class_bind_template_callback(widget_class, announce);
    gtk_widget_class_bind_template_callback(widget_class, label_add);
    gtk_widget_class_bind_template_callback(widget_class, is_positive);
    gtk_widget_class_bind_template_callback(widget_class, label_search);
    gtk_widget_class_bind_template_callback(widget_class, on_search_clicked);
}

static void cs_gallery_dialog_init(CsGalleryDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
