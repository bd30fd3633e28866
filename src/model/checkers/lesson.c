#include "config.h"

#include "model/checkers/lesson.h"

#include "engine/checkers/rules/notation.h"
#include "model/checkers/play/refusals.h"
#include "model/checkers/words.h"
#include "model/connect.h"
#include "model/property.h"

#include <glib/gi18n.h>

enum {
    PAUSE_MS = 1100, /* time to see the longest move land */
};

enum {
    PROP_HEADLINE = 1,
    PROP_REMARK,
    PROP_COUNTER,
    PROP_SOLVED,
    PROP_OVER,
    N_PROPS,
};

typedef struct {
    const char *title;
    const char *text; /* takes the two squares */
    bool jumps;
    const char *fen;
    const char *from;
    const char *to;
} Task;

static const Task tasks[] = {
    { NC_("lesson", "Step"),
      /* Translators: in the lesson's tasks, each %s is a square, such as c6. */
      N_("Race your black pieces to the opposite corner. A step goes up, down, left or right. "
         "Choose the piece on %s, and then %s."),
      false, "bbb5/bbb5/bbb5/8/8/5www/5www/5www b 1", "c6", "d6" },
    { NC_("lesson", "Walk"),
      N_("In a game without jumps, choose a far square and the piece walks there, a step each "
         "turn. Send %s to %s."),
      false, "bbb5/bbb5/bb1b4/8/5w2/6ww/5www/5www b 2", "d6", "g6" },
    { NC_("lesson", "Jump"),
      N_("In a game with jumps, a piece can also jump over a neighbor of either color. Nothing is "
         "captured. Jump from %s to %s."),
      true, "bbb5/bbb5/bb6/3bw3/8/6ww/5www/5www b 4", "d5", "f5" },
    { NC_("lesson", "Chain"),
      N_("One move can be a whole chain of jumps. Take the piece from %s to %s, jump by jump or "
         "all at once."),
      true, "bbb5/bbb5/bb6/2b5/3w4/6ww/5www/5www b 4", "a6", "e4" },
    { NC_("lesson", "Leave Home"),
      N_("With jumps, a piece that is still in its own corner after move 40 loses the game. This "
         "is your last chance: jump from %s to %s."),
      true, "www5/ww6/w1bw4/2w5/2w5/6bb/5bbb/5bbb b 40", "c6", "e6" },
};

struct _CsCheckersLesson {
    GObject parent_instance;

    CsCheckersViewState *view_state;
    CsCheckersMatch *match; /* these two are the view state's */
    CsCheckersHand *hand;

    guint task;
    CsCheckersMove wanted; /* from where the piece has come to */
    bool missed;
    bool hopping;
    guint reply_source;

    char *texts[PROP_SOLVED];
    gboolean solved;
    gboolean over;
};

G_DEFINE_FINAL_TYPE(CsCheckersLesson, cs_checkers_lesson, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint said_signal;

static int square_named(const char *name)
{
    return cs_checkers_square(name[0] - 'a', '8' - name[1]);
}

static CsCheckersMove move_of(const Task *task)
{
    return cs_checkers_move(square_named(task->from), square_named(task->to));
}

static char *headline_of(CsCheckersLesson *self)
{
    if (self->over)
        return g_strdup(_("Choose Your Game"));
    return g_strdup(self->solved ? _("Well Done!")
                                 : g_dpgettext2(NULL, "lesson", tasks[self->task].title));
}

static char *remark_of(CsCheckersLesson *self)
{
    if (self->over)
        return g_strdup(_("Be the first to fill the opposite corner. The computer starts gently, "
                          "and gets stronger as you win."));

    char *text = cs_checkers_explain_grip(cs_checkers_hand_get_grip(self->hand),
                                          cs_checkers_match_get_position(self->match));
    if (text != NULL)
        return text;
    if (self->missed)
        return cs_checkers_with_squares(_("Not quite. Follow the arrow from %s to %s."),
                                        self->wanted);
    return cs_checkers_with_squares(_(tasks[self->task].text), move_of(&tasks[self->task]));
}

static void take_text(CsCheckersLesson *self, int id, char *text)
{
    cs_update_text(self, &self->texts[id], text, properties[id]);
}

static void show_texts(CsCheckersLesson *self)
{
    int count = G_N_ELEMENTS(tasks);

    take_text(self, PROP_HEADLINE, headline_of(self));
    take_text(self, PROP_REMARK, remark_of(self));
    take_text(self, PROP_COUNTER,
              self->over ? g_strdup("")
                         /* Translators: how far a lesson has come. */
                         : g_strdup_printf(_("Part %d of %d"), (int)self->task + 1, count));
}

static void say(CsCheckersLesson *self, int id)
{
    show_texts(self);
    g_signal_emit(self, said_signal, 0, self->texts[id]);
}

static void say_remark(CsCheckersLesson *self)
{
    say(self, PROP_REMARK);
}

static void on_grip(CsCheckersLesson *self)
{
    bool was_hopping = self->hopping;

    self->hopping = cs_checkers_hand_get_grip(self->hand)->chain.count > 0;
    if (self->hopping && !was_hopping)
        say_remark(self);
    else
        show_texts(self);
}

static CsCheckersPath way_on(CsCheckersLesson *self)
{
    const CsCheckersPosition *position = cs_checkers_match_get_position(self->match);

    return tasks[self->task].jumps ? cs_checkers_path(position, self->wanted)
                                   : cs_checkers_walk(position, self->wanted.from, self->wanted.to);
}

static void point_the_way(CsCheckersLesson *self)
{
    CsCheckersPath way = self->solved ? (CsCheckersPath){ 0 } : way_on(self);

    cs_checkers_view_state_point_out(self->view_state, &way);
}

static void pose(CsCheckersLesson *self)
{
    const Task *task = &tasks[self->task];
    CsCheckersSetup setup = { .variant = cs_checkers_usual_variant(task->jumps),
                              .seats[CS_CHECKERS_WHITE].computer = true,
                              .exercise = true };
    g_autoptr(CsCheckersGame) game = cs_checkers_game_new(&setup);

    cs_checkers_read_fen(setup.variant, task->fen, &game->start);
    self->wanted = move_of(task);
    cs_checkers_match_set_game(self->match, game);
    cs_checkers_hand_point_at(self->hand, self->wanted.from);
    point_the_way(self);
}

void cs_checkers_lesson_next(CsCheckersLesson *self)
{
    g_return_if_fail(CS_IS_CHECKERS_LESSON(self));

    g_clear_handle_id(&self->reply_source, g_source_remove);
    self->missed = false;
    cs_update(self, &self->solved, FALSE, properties[PROP_SOLVED]);
    if (self->task + 1 < G_N_ELEMENTS(tasks)) {
        self->task++;
        pose(self);
    } else {
        cs_checkers_hand_let_go(self->hand);
        cs_update(self, &self->over, TRUE, properties[PROP_OVER]);
    }
    say(self, PROP_HEADLINE);
    say(self, PROP_REMARK);
}

static void go_on(gpointer data)
{
    CsCheckersLesson *self = data;

    self->reply_source = 0;
    cs_checkers_lesson_next(self);
}

static void take_back(gpointer data)
{
    CsCheckersLesson *self = data;

    self->reply_source = 0;
    cs_checkers_match_undo(self->match);
}

static void stand_still(gpointer data)
{
    CsCheckersLesson *self = data;

    self->reply_source = 0;
    cs_checkers_match_append(self->match, &CS_CHECKERS_PASS, 1);
}

/* A walk may also be made step by step, and by any way that is as short. */
static bool is_on_the_way(CsCheckersLesson *self, CsCheckersMove move)
{
    return !tasks[self->task].jumps && move.from == self->wanted.from &&
           cs_checkers_distance(move.to, self->wanted.to) <
               cs_checkers_distance(move.from, self->wanted.to);
}

static void on_played(CsCheckersLesson *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    CsCheckersMove move = game->moves[game->move_count - 1];

    if (cs_checkers_move_is_pass(move))
        return;
    self->missed = false;
    if (cs_checkers_move_equal(move, self->wanted)) {
        self->reply_source = g_timeout_add_once(PAUSE_MS, go_on, self);
        cs_update(self, &self->solved, TRUE, properties[PROP_SOLVED]);
        say(self, PROP_HEADLINE);
        point_the_way(self);
    } else if (is_on_the_way(self, move)) {
        /* Not at once: the match's other listeners have yet to hear of this turn. */
        self->reply_source = g_idle_add_once(stand_still, self);
        self->wanted.from = move.to;
        point_the_way(self);
    } else {
        self->reply_source = g_timeout_add_once(PAUSE_MS, take_back, self);
        self->missed = true;
        say_remark(self);
    }
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsCheckersLesson *self = CS_CHECKERS_LESSON(object);

    switch (id) {
    case PROP_HEADLINE ... PROP_COUNTER:
        g_value_set_string(value, self->texts[id]);
        break;
    case PROP_SOLVED:
        g_value_set_boolean(value, self->solved);
        break;
    case PROP_OVER:
        g_value_set_boolean(value, self->over);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsCheckersLesson *self = CS_CHECKERS_LESSON(object);

    g_clear_handle_id(&self->reply_source, g_source_remove);
    g_object_unref(self->view_state);
    for (int id = PROP_HEADLINE; id <= PROP_COUNTER; id++)
        g_free(self->texts[id]);
    G_OBJECT_CLASS(cs_checkers_lesson_parent_class)->finalize(object);
}

static void cs_checkers_lesson_class_init(CsCheckersLessonClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;

    properties[PROP_HEADLINE] = cs_property_text("headline", CS_READ_ONLY);
    properties[PROP_REMARK] = cs_property_text("remark", CS_READ_ONLY);
    properties[PROP_COUNTER] = cs_property_text("counter", CS_READ_ONLY);
    properties[PROP_SOLVED] = cs_property_flag("solved", CS_READ_ONLY);
    properties[PROP_OVER] = cs_property_flag("over", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    said_signal = cs_signal_new_with(klass, "said", G_TYPE_STRING);
}

static void cs_checkers_lesson_init(CsCheckersLesson *self)
{
}

CsCheckersLesson *cs_checkers_lesson_new(CsCheckersHistory *history)
{
    CsCheckersLesson *self = g_object_new(CS_TYPE_CHECKERS_LESSON, NULL);
    g_autoptr(CsCheckersMatch) match = cs_checkers_match_new();

    self->match = match;
    self->view_state = cs_checkers_view_state_new(match, history);
    self->hand = cs_checkers_view_state_get_hand(self->view_state);
    pose(self);
    show_texts(self);
    cs_connect(match, "played", on_played, self);
    cs_connect(self->hand, "notify::grip", on_grip, self);
    cs_connect(self->hand, "refused", say_remark, self);
    return self;
}

CsCheckersViewState *cs_checkers_lesson_get_view_state(CsCheckersLesson *self)
{
    return self->view_state;
}
