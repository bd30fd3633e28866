#include "config.h"

#include "app/curling/library/library-dialog.h"

#include "app/curling/library/pick-card.h"
#include "app/curling/library/shelf-view.h"
#include "app/widgets/commands.h"
#include "app/widgets/fold-bin.h"
#include "app/widgets/predicates.h"
#include "core/curling/grade-words.h"
#include "model/connect.h"
#include "model/curling/library/library.h"
#include "model/property.h"
#include "model/recent.h"

#include <glib/gi18n.h>

struct _CsLibraryDialog {
    CsDialog parent_instance;
    CsFoldBin *fold_bin;
    GtkBox *shelves;
    CsPickCard *onward;
    CsPickCard *today;
    GtkBox *grades;
    GtkWidget *own_heading;
    GtkWidget *spinner;
    CsHome *home;
    GPtrArray *tiles; /* all that can be chosen, in order */
};

static GParamSpec *home_property;
static guint chosen_signal;

G_DEFINE_FINAL_TYPE(CsLibraryDialog, cs_library_dialog, CS_TYPE_DIALOG)

static void choose(CsLibraryDialog *self, GFile *file, guint position)
{
    g_autoptr(CsLibraryDialog) held = g_object_ref(self);

    gtk_window_close(GTK_WINDOW(self));
    g_signal_emit(held, chosen_signal, 0, file, position);
}

static void play(CsLibraryDialog *self, GVariant *parameter)
{
    const char *uri;
    guint position;

    g_variant_get(parameter, "(&su)", &uri, &position);

    g_autoptr(GFile) file = g_file_new_for_uri(uri);

    choose(self, file, position);
}

static void play_new(CsLibraryDialog *self, GVariant *grade)
{
    g_autoptr(GFile) file = cs_library_get_new_file(g_variant_get_uint32(grade));

    choose(self, file, 0);
}

/* Unlike gtk_widget_grab_focus(), this also moves the flow box's cursor. */
static void focus_tile(GtkWidget *tile)
{
    if (!gtk_widget_is_focus(tile))
        gtk_widget_child_focus(tile, GTK_DIR_TAB_FORWARD);
}

static graphene_point_t locate_tile(CsLibraryDialog *self, int index)
{
    graphene_rect_t bounds;

    if (!gtk_widget_compute_bounds(self->tiles->pdata[index], GTK_WIDGET(self->shelves), &bounds))
        return GRAPHENE_POINT_INIT(0, 0);
    return bounds.origin;
}

/* The nearest tile in the next row up, for a step of -1, or down, for 1; or the same one. */
static int find_neighbour(CsLibraryDialog *self, int from, int step)
{
    graphene_point_t here = locate_tile(self, from);
    graphene_point_t best = here;
    int found = from;

    for (int i = from + step; i >= 0 && i < (int)self->tiles->len; i += step) {
        graphene_point_t there = locate_tile(self, i);
        if (found != from && there.y != best.y)
            break;
        if (there.y != here.y && (found == from || ABS(there.x - here.x) < ABS(best.x - here.x))) {
            found = i;
            best = there;
        }
    }
    return found;
}

/* A flow box keeps the Up and Down keys to itself, but they should lead through the collections. */
static gboolean on_key_pressed(CsLibraryDialog *self, guint keyval)
{
    guint index;

    if ((keyval != GDK_KEY_Up && keyval != GDK_KEY_Down) ||
        !g_ptr_array_find(self->tiles, gtk_window_get_focus(GTK_WINDOW(self)), &index))
        return GDK_EVENT_PROPAGATE;
    focus_tile(self->tiles->pdata[find_neighbour(self, (int)index, keyval == GDK_KEY_Up ? -1 : 1)]);
    return GDK_EVENT_STOP;
}

static void show_picks(CsLibraryDialog *self)
{
    CsPlayRecords *records = cs_home_get_records(self->home);
    CsPick onward = cs_home_get_continue(self->home);
    CsPick today = cs_home_get_today(self->home);

    cs_pick_card_show(self->onward, cs_home_is_new(self->home) ? _("Start Here") : _("Continue"),
                      onward, records);
    cs_pick_card_show(self->today, _("Today’s Puzzle"), today, records);
    /* Every shelf is finished. */
    if (today.shelf != NULL && onward.shelf == NULL &&
        g_ptr_array_remove(self->tiles, self->onward)) {
        if (gtk_widget_is_focus(GTK_WIDGET(self->onward)))
            gtk_widget_grab_focus(GTK_WIDGET(self->today));
        gtk_widget_set_visible(GTK_WIDGET(self->onward), FALSE);
    }
}

static void add_shelf(CsLibraryDialog *self, guint index)
{
    const CsShelf *shelf = cs_home_get_shelf(self->home, index);
    CsShelfView *view = cs_shelf_view_new(shelf, cs_home_get_records(self->home));

    if (shelf->kind == CS_SHELF_OWN && !gtk_widget_get_visible(self->own_heading)) {
        gtk_box_reorder_child_after(self->shelves, self->own_heading,
                                    gtk_widget_get_prev_sibling(self->spinner));
        gtk_widget_set_visible(self->own_heading, TRUE);
    }
    gtk_box_insert_child_after(self->shelves, GTK_WIDGET(view),
                               gtk_widget_get_prev_sibling(self->spinner));
    for (guint i = 0; i < shelf->count; i++)
        g_ptr_array_add(self->tiles, cs_shelf_view_get_tile(view, i));
    show_picks(self);
}

/* The buttons go in pairs, which a narrow window puts one above the other. */
static void add_grade(CsLibraryDialog *self, CsGrade grade)
{
    GtkWidget *button = gtk_button_new_with_label(cs_grade_title(grade));

    if (grade % 2 == 0)
        gtk_box_append(self->grades,
                       g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL));
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                            PANGO_ELLIPSIZE_END);
    cs_shelf_view_name(button, _("New Puzzle"), cs_grade_title(grade));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", grade);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "library.play-new");
    gtk_box_append(GTK_BOX(gtk_widget_get_last_child(GTK_WIDGET(self->grades))), button);
    g_ptr_array_add(self->tiles, button);
}

CsDialog *cs_library_dialog_new(CsPlayRecords *records)
{
    CsLibraryDialog *self = g_object_new(CS_TYPE_LIBRARY_DIALOG, NULL);
    g_auto(GStrv) recent = cs_recent_list(cs_recent_get_default());
    const CsCommand commands[] = {
        { "play", G_CALLBACK(play), self, .takes = "(su)" },
        { "play-new", G_CALLBACK(play_new), self, .takes = "u" },
    };

    cs_commands_add(cs_commands_insert_group(self, "library"), commands, G_N_ELEMENTS(commands));
    g_ptr_array_add(self->tiles, self->onward);
    g_ptr_array_add(self->tiles, self->today);
    for (int grade = 0; grade < CS_GRADE_COUNT; grade++)
        add_grade(self, grade);
    self->home = cs_home_new(records, (const char *const *)recent);
    g_object_notify_by_pspec(G_OBJECT(self), home_property);
    cs_connect(self->home, "shelved", add_shelf, self);
    show_picks(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->onward));
    return CS_DIALOG(self);
}

static gboolean has_either(CsLibraryDialog *self, const char *one, const char *other)
{
    return one != NULL || other != NULL;
}

static void realize(GtkWidget *widget)
{
    int width;
    int height;

    gtk_window_get_default_size(GTK_WINDOW(widget), &width, &height);
    cs_fold_bin_expect_width(CS_LIBRARY_DIALOG(widget)->fold_bin, width);
    GTK_WIDGET_CLASS(cs_library_dialog_parent_class)->realize(widget);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_set_object(value, CS_LIBRARY_DIALOG(object)->home);
}

static void dispose(GObject *object)
{
    G_OBJECT_CLASS(cs_library_dialog_parent_class)->dispose(object);
    g_clear_object(&CS_LIBRARY_DIALOG(object)->home);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(CS_LIBRARY_DIALOG(object)->tiles);
    G_OBJECT_CLASS(cs_library_dialog_parent_class)->finalize(object);
}

static void cs_library_dialog_class_init(CsLibraryDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    widget_class->realize = realize;
    home_property = cs_property_object("home", CS_TYPE_HOME, CS_READ_ONLY);
    g_object_class_install_property(G_OBJECT_CLASS(klass), 1, home_property);
    chosen_signal = g_signal_new("chosen", CS_TYPE_LIBRARY_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_FILE, G_TYPE_UINT);

    g_type_ensure(CS_TYPE_FOLD_BIN);
    g_type_ensure(CS_TYPE_PICK_CARD);
    gtk_widget_class_set_template_from_resource(widget_class, CS_RESOURCE_PATH
                                                "/curling/library/library-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, CsLibraryDialog, shelves);
    gtk_widget_class_bind_template_child(widget_class, CsLibraryDialog, fold_bin);
    gtk_widget_class_bind_template_child(widget_class, CsLibraryDialog, onward);
    gtk_widget_class_bind_template_child(widget_class, CsLibraryDialog, today);
    gtk_widget_class_bind_template_child(widget_class, CsLibraryDialog, grades);
    gtk_widget_class_bind_template_child(widget_class, CsLibraryDialog, own_heading);
    gtk_widget_class_bind_template_child(widget_class, CsLibraryDialog, spinner);
    cs_bind_template_predicates(widget_class);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, has_either);
}

static void cs_library_dialog_init(CsLibraryDialog *self)
{
    self->tiles = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
