#include "model/curling/playback.h"

#include "model/connect.h"

#include <math.h>
#include <string.h>

struct _CsPlayback {
    GObject parent_instance;
    CsBoard board;
    CsPath path;
    double position;
    double target; /* it is moving while this lies ahead */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(CsPlayback, cs_playback, G_TYPE_OBJECT)

static void move(CsPlayback *self, double position, double target)
{
    self->position = CLAMP(position, 0, self->path.length);
    self->target = CLAMP(target, self->position, self->path.length);
    g_signal_emit(self, changed_signal, 0);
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

    if (cs_board_equal(board, &self->board) && given.length == self->path.length &&
        memcmp(given.directions, self->path.directions, given.length) == 0)
        return;
    self->board = *board;
    self->path = given;
    move(self, 0, 0);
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

void cs_playback_seek(CsPlayback *self, double position)
{
    move(self, position, position);
}

void cs_playback_play(CsPlayback *self)
{
    move(self, self->position < self->path.length ? self->position : 0, self->path.length);
}

void cs_playback_pause(CsPlayback *self)
{
    cs_playback_seek(self, self->position);
}

void cs_playback_step_forward(CsPlayback *self)
{
    /* A second step while the first is under way finishes that one at once. */
    double from = cs_playback_is_moving(self) ? floor(self->position) + 1 : self->position;

    move(self, from, floor(from) + 1);
}

void cs_playback_step_back(CsPlayback *self)
{
    cs_playback_seek(self, ceil(self->position) - 1);
}

gboolean cs_playback_is_moving(CsPlayback *self)
{
    return self->position < self->target;
}

void cs_playback_advance(CsPlayback *self, double seconds)
{
    g_return_if_fail(CS_IS_PLAYBACK(self));

    if (!cs_playback_is_moving(self))
        return;

    CsBoard board;
    int index = (int)self->position;
    double gained = seconds / cs_throw_seconds(find_throw(self, index, &board));

    /* However late the frame, no throw is skipped. */
    move(self, MIN(self->position + gained, index + 1), self->target);
}

CsScene cs_playback_get_scene(CsPlayback *self, gboolean smooth)
{
    double position = smooth ? self->position : floor(self->position);

    if (position <= 0)
        return cs_scene_at_rest(&self->board);

    CsBoard board;
    int index = (int)ceil(position) - 1;
    CsThrow throw = find_throw(self, index, &board);

    return cs_scene_during(&board, throw, position - index);
}

static void cs_playback_class_init(CsPlaybackClass *klass)
{
    changed_signal = cs_signal_new_plain(klass, "changed");
}

static void cs_playback_init(CsPlayback *self)
{
}
