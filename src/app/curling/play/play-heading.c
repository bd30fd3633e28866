#include "config.h"

#include "app/curling/play/play-heading.h"

#include "core/curling/grade-words.h"
#include "model/connect.h"
#include "model/curling/solving/rater.h"

#include <glib/gi18n.h>
#include <string.h>

/* A label lays out all of its text, however little of it is seen. */
#define LONGEST_TEXT 2000
#define LINE_SEPARATOR "\u2028"

struct _CsPlayHeading {
    AdwBin parent_instance;
    CsPlayGame *game; /* which the view that holds this keeps alive */
    CsRater *rater;
    GtkLabel *author;
    GtkLabel *notes;
    GtkLabel *throws;
    GtkLabel *best;
    GtkLabel *limit;
    GtkLabel *record;
};

G_DEFINE_FINAL_TYPE(CsPlayHeading, cs_play_heading, ADW_TYPE_BIN)

/* The text may be NULL. */
static void show_text(GtkLabel *label, const char *text)
{
    gboolean has_text = text != NULL && *text != '\0';

    gtk_widget_set_visible(GTK_WIDGET(label), has_text);
    if (!has_text)
        return;

    g_autofree char *start = g_utf8_make_valid(text, (gssize)strnlen(text, LONGEST_TEXT));
    g_autoptr(GString) lines = g_string_new(start);

    /* A label's limit on lines holds for each paragraph, so the text is made one paragraph. */
    g_string_replace(lines, "\r\n", LINE_SEPARATOR, 0);
    g_string_replace(lines, "\n", LINE_SEPARATOR, 0);
    gtk_label_set_text(label, lines->str);
    gtk_widget_set_tooltip_text(GTK_WIDGET(label), start);
}

/* A screen reader gets the figure together with the caption that stands under it. */
static void show_figure(GtkLabel *label, const char *prefix, int number)
{
    GtkLabel *caption = GTK_LABEL(gtk_widget_get_next_sibling(GTK_WIDGET(label)));
    g_autofree char *figure =
        number >= 0 ? g_strdup_printf("%s%d", prefix, number) : g_strdup(prefix);
    /* Translators: a caption and its figure, such as "Throws: 3". */
    g_autofree char *spoken =
        g_strdup_printf(C_("counter", "%1$s: %2$s"), gtk_label_get_text(caption), figure);

    gtk_label_set_text(label, figure);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(GTK_WIDGET(label))),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void show_throws(CsPlayHeading *self)
{
    show_figure(self->throws, "", cs_play_game_get_throws(self->game)->length);
}

static void show_best(CsPlayHeading *self)
{
    if (cs_play_game_get_puzzle(self->game) == NULL)
        return;

    const CsAdvice *opening = cs_play_game_get_advice(self->game, 0);

    if (opening->outlook == CS_OUTLOOK_REACHABLE)
        show_figure(self->best, opening->shortest ? "" : "≤", opening->plan.length);
    else
        show_figure(self->best, opening->outlook == CS_OUTLOOK_UNKNOWN ? "…" : "–", -1);
}

static void show_record(CsPlayHeading *self)
{
    const CsPuzzle *puzzle = cs_play_game_get_puzzle(self->game);
    CsRecord record =
        puzzle ? cs_play_records_lookup(cs_play_game_get_records(self->game), &puzzle->board)
               : (CsRecord){ 0 };

    if (record.throws > 0)
        show_figure(self->record, record.perfect ? "★" : "", record.throws);
    else
        show_figure(self->record, "–", -1);
}

static void show_puzzle(CsPlayHeading *self)
{
    const CsPuzzle *puzzle = cs_play_game_get_puzzle(self->game);

    cs_rater_set_puzzle(self->rater, cs_play_game_get_puzzle(self->game));
    if (puzzle == NULL)
        return;
    show_text(self->notes, puzzle->notes);
    show_text(self->author, puzzle->author);
    show_figure(self->limit, "", puzzle->limit);
    show_best(self);
    show_record(self);
}

/* The line keeps its place while the rating is worked out, so that the board doesn't jump. */
static char *describe_difficulty(CsPlayHeading *self, int difficulty)
{
    return g_strdup(difficulty != CS_NOT_RATED ? cs_grade_title(cs_grade_of(difficulty)) : "");
}

void cs_play_heading_attach(CsPlayHeading *self, CsPlayGame *game)
{
    self->game = game;
    cs_connect(game, "notify::puzzle", show_puzzle, self);
    cs_connect(game, "notify::throws", show_throws, self);
    cs_connect(game, "notify::advice", show_best, self);
    cs_connect(cs_play_game_get_records(self->game), "improved", show_record, self);
    show_puzzle(self);
    show_throws(self);
}

static void cs_play_heading_class_init(CsPlayHeadingClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(CS_TYPE_RATER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/play/play-heading.ui");
    gtk_widget_class_bind_template_child(widget_class, CsPlayHeading, author);
    gtk_widget_class_bind_template_child(widget_class, CsPlayHeading, rater);
    gtk_widget_class_bind_template_callback(widget_class, describe_difficulty);
    gtk_widget_class_bind_template_child(widget_class, CsPlayHeading, notes);
    gtk_widget_class_bind_template_child(widget_class, CsPlayHeading, throws);
    gtk_widget_class_bind_template_child(widget_class, CsPlayHeading, best);
    gtk_widget_class_bind_template_child(widget_class, CsPlayHeading, limit);
    gtk_widget_class_bind_template_child(widget_class, CsPlayHeading, record);
}

static void cs_play_heading_init(CsPlayHeading *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
