#include "config.h"

#include "model/curling/board/playback.h"

#include "model/connect.h"
#include "model/curling/types.h"
#include "model/property.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

struct _CsPlayback {
    GObject parent_instance;
    CsBoard board;
    CsPath path;
    double position;
    double target; /* it is moving while this lies ahead */
    int throws_begun;
    gboolean moving;
    gboolean has_path;
    gboolean has_begun;
    gboolean has_more;
};

enum {
    PROP_BOARD = 1,
    PROP_PATH,
    PROP_POSITION,
    PROP_THROWS_BEGUN,
    PROP_MOVING,
    PROP_HAS_PATH,
    PROP_HAS_BEGUN,
    PROP_HAS_MORE,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint set_off_signal;
static guint answered_signal;

G_DEFINE_FINAL_TYPE(CsPlayback, cs_playback, G_TYPE_OBJECT)

static void move(CsPlayback *self, double position, double target)
{
    position = CLAMP(position, 0, self->path.length);
    self->target = CLAMP(target, position, self->path.length);
    cs_update_real(self, &self->position, position, properties[PROP_POSITION]);
    cs_update(self, &self->throws_begun, (int)ceil(position), properties[PROP_THROWS_BEGUN]);
    cs_update(self, &self->moving, position < self->target, properties[PROP_MOVING]);
    cs_update(self, &self->has_begun, position > 0, properties[PROP_HAS_BEGUN]);
    cs_update(self, &self->has_more, position < self->path.length, properties[PROP_HAS_MORE]);
}

/* The throw with this index, and the board that it is made on. */
static CsThrow find_throw(CsPlayback *self, int index, CsBoard *board)
{
    *board = self->board;
    for (int i = 0; i < index; i++)
        cs_board_throw(board, self->path.directions[i]);
    return cs_board_aim(board, self->path.directions[index]);
}

CsPlayback *cs_playback_new(void)
{
    return g_object_new(CS_TYPE_PLAYBACK, NULL);
}

void cs_playback_load(CsPlayback *self, const CsBoard *board, const CsPath *path)
{
    g_return_if_fail(CS_IS_PLAYBACK(self));

    CsPath given = path ? *path : (CsPath){ 0 };
    gboolean same_board = cs_board_equal(board, &self->board);
    gboolean same_path = given.length == self->path.length &&
                         memcmp(given.directions, self->path.directions, given.length) == 0;

    if (same_board && same_path)
        return;
    self->board = *board;
    self->path = given;
    move(self, 0, 0);
    cs_update(self, &self->has_path, given.length > 0, properties[PROP_HAS_PATH]);
    if (!same_board)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BOARD]);
    if (!same_path)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PATH]);
}

const CsBoard *cs_playback_get_board(CsPlayback *self)
{
    return &self->board;
}

const CsPath *cs_playback_get_path(CsPlayback *self)
{
    return &self->path;
}

double cs_playback_get_position(CsPlayback *self)
{
    return self->position;
}

int cs_playback_get_throws_begun(CsPlayback *self)
{
    return self->throws_begun;
}

void cs_playback_seek(CsPlayback *self, double position)
{
    move(self, position, position);
}

static const char *name_direction(CsDirection direction)
{
    static const char *const names[CS_DIRECTION_COUNT] = {
        /* Translators: this and the next three are the ways that a stone is thrown. */
        [CS_UP] = NC_("throw", "up"),
        [CS_DOWN] = NC_("throw", "down"),
        [CS_LEFT] = NC_("throw", "left"),
        [CS_RIGHT] = NC_("throw", "right"),
    };

    return g_dpgettext2(NULL, "throw", names[direction]);
}

char *cs_playback_describe_throw(CsPlayback *self, int number)
{
    g_return_val_if_fail(number > 0 && number <= self->path.length, NULL);

    CsBoard board;
    CsThrow throw = find_throw(self, number - 1, &board);
    const char *way = name_direction(throw.direction);

    if (throw.outcome == CS_THROW_GOAL)
        /* Translators: read out by screen readers; %s is a direction, such as “up”. */
        return g_strdup_printf(_("Throw %d: %s, into the goal"), number, way);
    /* Translators: read out by screen readers; %s is a direction, such as “up”. */
    return g_strdup_printf(_("Throw %d: %s, to row %d, column %d"), number, way, throw.to.y + 1,
                           throw.to.x + 1);
}

static void tell_position(CsPlayback *self)
{
    g_autofree char *text = self->has_begun ? cs_playback_describe_throw(self, self->throws_begun)
                                            : g_strdup(_("Back at the start"));

    g_signal_emit(self, answered_signal, 0, text);
}

/* All at once, because throws follow each other faster than they can be told. */
static void tell_throws_to_come(CsPlayback *self)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = (int)self->position; i < self->path.length; i++)
        g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "",
                               name_direction(self->path.directions[i]));
    g_signal_emit(self, answered_signal, 0, text->str);
}

void cs_playback_toggle(CsPlayback *self)
{
    move(self, self->has_more ? self->position : 0, self->moving ? 0 : self->path.length);
    g_signal_emit(self, set_off_signal, 0);
    if (self->moving)
        tell_throws_to_come(self);
    else if (self->has_path)
        tell_position(self);
}

/* From a hair into the throw at least, so that the one before it is never the one on show. */
static void play_throw(CsPlayback *self, int number, double from)
{
    move(self, MAX(from, number - 1 + 1e-6), number);
    g_signal_emit(self, set_off_signal, 0);
    tell_position(self);
}

void cs_playback_show_throw(CsPlayback *self, int number)
{
    play_throw(self, number, number - 1);
}

void cs_playback_step_forward(CsPlayback *self)
{
    /* A second step while the first is under way finishes that one at once. */
    play_throw(self, (int)self->position + (self->moving ? 2 : 1), self->position);
}

void cs_playback_step_back(CsPlayback *self)
{
    cs_playback_seek(self, self->throws_begun - 1);
    tell_position(self);
}

double cs_playback_get_seconds_left(CsPlayback *self)
{
    CsBoard board;

    if (!self->moving)
        return 0;

    int index = (int)self->position;
    return (index + 1 - self->position) * cs_throw_seconds(find_throw(self, index, &board));
}

void cs_playback_advance(CsPlayback *self, double position)
{
    move(self, MIN(position, self->target), self->target);
}

CsScene cs_playback_get_scene(CsPlayback *self)
{
    if (self->position <= 0)
        return cs_scene_at_rest(&self->board);

    CsBoard board;
    int index = (int)ceil(self->position) - 1;
    CsThrow throw = find_throw(self, index, &board);

    return cs_scene_during(&board, throw, self->position - index);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsPlayback *self = CS_PLAYBACK(object);

    switch (id) {
    case PROP_BOARD:
        g_value_set_boxed(value, &self->board);
        break;
    case PROP_PATH:
        g_value_set_boxed(value, &self->path);
        break;
    case PROP_POSITION:
        g_value_set_double(value, self->position);
        break;
    case PROP_THROWS_BEGUN:
        g_value_set_int(value, self->throws_begun);
        break;
    case PROP_MOVING:
        g_value_set_boolean(value, self->moving);
        break;
    case PROP_HAS_PATH:
        g_value_set_boolean(value, self->has_path);
        break;
    case PROP_HAS_BEGUN:
        g_value_set_boolean(value, self->has_begun);
        break;
    case PROP_HAS_MORE:
        g_value_set_boolean(value, self->has_more);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void cs_playback_class_init(CsPlaybackClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_BOARD] = cs_property_boxed("board", CS_TYPE_BOARD);
    properties[PROP_PATH] = cs_property_boxed("path", CS_TYPE_PATH);
    properties[PROP_POSITION] =
        g_param_spec_double("position", NULL, NULL, 0, CS_MAX_THROWS, 0, CS_READ_ONLY);
    properties[PROP_THROWS_BEGUN] = cs_property_number("throws-begun", CS_READ_ONLY);
    properties[PROP_MOVING] = cs_property_flag("moving", CS_READ_ONLY);
    properties[PROP_HAS_PATH] = cs_property_flag("has-path", CS_READ_ONLY);
    properties[PROP_HAS_BEGUN] = cs_property_flag("has-begun", CS_READ_ONLY);
    properties[PROP_HAS_MORE] = cs_property_flag("has-more", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    set_off_signal = cs_signal_new_plain(klass, "set-off");
    answered_signal = cs_signal_new_with(klass, "answered", G_TYPE_STRING);
}

static void cs_playback_init(CsPlayback *self)
{
}
