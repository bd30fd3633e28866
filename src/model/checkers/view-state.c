#include "config.h"

#include "model/checkers/view-state.h"

#include "model/checkers/coach/ending.h"
#include "model/checkers/words.h"
#include "model/connect.h"
#include "model/property.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    PROP_HEADLINE = 1,
    PROP_REMARK,
    PROP_PROGRESS,
    PROP_COUNTER, /* the progress, or in a line its move */
    PROP_BLACK_NAME,
    PROP_WHITE_NAME,
    PROP_BLACK_STEPS,
    PROP_WHITE_STEPS,
    PROP_URGENT,
    PROP_OVER,
    PROP_WON,
    PROP_BLACK_TO_MOVE,
    PROP_WHITE_TO_MOVE,
    PROP_IN_PLAY,
    PROP_HOPPING,
    PROP_WALKING,
    PROP_PAUSED,
    PROP_CAN_RETRY,
    PROP_CAN_GO_BACK,
    PROP_DONE,
    N_PROPS,
    FIRST_FLAG = PROP_URGENT,
};

struct _CsCheckersViewState {
    GObject parent_instance;

    CsCheckersSources sources;
    CsCheckersMarks marks;
    CsCheckersPath pointed_out;
    char *texts[FIRST_FLAG];
    gboolean flags[N_PROPS];
};

G_DEFINE_FINAL_TYPE(CsCheckersViewState, cs_checkers_view_state, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint said_signal;
static guint won_signal;
static guint moved_signal;
static guint marked_signal;

static void take_text(CsCheckersViewState *self, int id, char *text)
{
    cs_update_text(self, &self->texts[id], text, properties[id]);
}

static void set_flag(CsCheckersViewState *self, int id, gboolean value)
{
    cs_update(self, &self->flags[id], value, properties[id]);
}

static void mark_reason(CsCheckersViewState *self, CsCheckersMarks *marks)
{
    CsCheckersExplanation *explanation = self->sources.explanation;
    const CsCheckersReason *reason = cs_checkers_explanation_get_reason(explanation);

    marks->evidence = cs_checkers_explanation_get_evidence(explanation);
    if (cs_checkers_explanation_get_line(explanation) != NULL) {
        marks->flagged = 0;
        marks->advice = (CsCheckersPath){ 0 };
    } else if (reason != NULL) {
        marks->advice =
            cs_checkers_path(&reason->position, reason->lines[CS_CHECKERS_BETTER].moves[0]);
        if (cs_checkers_explanation_blames(explanation))
            marks->fault =
                cs_checkers_path(&reason->position, reason->lines[CS_CHECKERS_WORSE].moves[0]);
    }
}

static bool paths_equal(const CsCheckersPath *a, const CsCheckersPath *b)
{
    return a->count == b->count &&
           memcmp(a->squares, b->squares, (size_t)a->count * sizeof a->squares[0]) == 0;
}

static bool marks_equal(const CsCheckersMarks *a, const CsCheckersMarks *b)
{
    return a->flagged == b->flagged && a->winners == b->winners &&
           a->evidence.pieces == b->evidence.pieces && a->evidence.region == b->evidence.region &&
           paths_equal(&a->evidence.way, &b->evidence.way) && paths_equal(&a->advice, &b->advice) &&
           paths_equal(&a->fault, &b->fault);
}

static void update_marks(CsCheckersViewState *self)
{
    CsCheckersMatch *match = self->sources.match;
    const CsCheckersGame *game = cs_checkers_match_get_game(match);
    const CsCheckersPosition *position = cs_checkers_match_get_position(match);
    CsCheckersOutcome outcome = cs_checkers_game_outcome(game);
    bool over = cs_checkers_match_is_over(match);
    CsCheckersMarks marks = {
        .flagged = cs_checkers_overdue_pieces(match),
        .advice = cs_checkers_path(position, cs_checkers_match_get_hint(match)),
    };

    mark_reason(self, &marks);
    if (self->pointed_out.count > 0)
        marks.advice = self->pointed_out;
    if (over && cs_checkers_review_is_open(self->sources.review))
        marks.evidence.pieces = cs_checkers_losing_pieces(game);
    if (over && outcome != CS_CHECKERS_DRAW &&
        !game->setup.seats[cs_checkers_winner(outcome)].computer)
        marks.winners = position->pieces[cs_checkers_winner(outcome)];
    if (!marks_equal(&marks, &self->marks)) {
        self->marks = marks;
        g_signal_emit(self, marked_signal, 0);
    }
}

static CsCheckersPosition position_on_board(CsCheckersViewState *self)
{
    const CsCheckersGame *game = cs_checkers_view_state_get_game(self);

    return cs_checkers_game_position(game, game->shown);
}

static char *counter_of(CsCheckersViewState *self)
{
    const CsCheckersGame *line = cs_checkers_explanation_get_line(self->sources.explanation);

    if (line == NULL)
        return g_strdup(self->texts[PROP_PROGRESS]);

    g_autofree char *move = cs_checkers_label_turn(line, line->shown - 1);
    return g_strdup_printf(_("Move %d: %s"), (position_on_board(self).ply + 1) / 2, move);
}

static void update_flags(CsCheckersViewState *self)
{
    CsCheckersMatch *match = self->sources.match;
    const CsCheckersGame *game = cs_checkers_match_get_game(match);
    const CsCheckersGame *former = cs_checkers_match_get_former(match);
    const CsCheckersGrip *grip = cs_checkers_hand_get_grip(self->sources.hand);
    CsCheckersPosition position = position_on_board(self);
    CsCheckersSide to_move = cs_checkers_side_to_move(&position);
    bool over = cs_checkers_match_is_over(match);
    bool finished = cs_checkers_game_is_finished(game);
    bool live = cs_checkers_match_can_move(match) || cs_checkers_match_is_at_end(match);
    bool hopping = grip->chain.count > 0;
    bool walking = grip->walk.count > 0;
    bool can_retry = finished && !over;

    set_flag(self, PROP_OVER, over);
    set_flag(self, PROP_WON, self->marks.winners != 0);
    set_flag(self, PROP_BLACK_TO_MOVE, !over && to_move == CS_CHECKERS_BLACK);
    set_flag(self, PROP_WHITE_TO_MOVE, !over && to_move == CS_CHECKERS_WHITE);
    set_flag(self, PROP_IN_PLAY, !finished && live && !hopping && !walking);
    set_flag(self, PROP_HOPPING, hopping);
    set_flag(self, PROP_WALKING, walking);
    set_flag(self, PROP_PAUSED, !finished && !live);
    set_flag(self, PROP_DONE, finished && !hopping && !walking);
    set_flag(self, PROP_CAN_RETRY, can_retry);
    set_flag(self, PROP_CAN_GO_BACK,
             game->setup.retry && former != NULL && cs_checkers_game_is_finished(former) &&
                 !can_retry &&
                 cs_checkers_finisher_get_outcome(self->sources.finisher) == CS_CHECKERS_UNDECIDED);
}

static void update(CsCheckersViewState *self)
{
    CsCheckersMatch *match = self->sources.match;
    const CsCheckersSetup *setup = &cs_checkers_match_get_game(match)->setup;
    CsCheckersPosition position = position_on_board(self);
    gboolean urgent;

    g_object_freeze_notify(G_OBJECT(self));
    take_text(self, PROP_HEADLINE, cs_checkers_headline(&self->sources));
    take_text(self, PROP_REMARK, cs_checkers_remark(&self->sources, &urgent));
    take_text(self, PROP_PROGRESS, cs_checkers_describe_progress(match));
    take_text(self, PROP_COUNTER, counter_of(self));
    for (CsCheckersSide side = CS_CHECKERS_BLACK; side <= CS_CHECKERS_WHITE; side++) {
        take_text(self, PROP_BLACK_NAME + side, cs_checkers_describe_player(setup, side));
        take_text(self, PROP_BLACK_STEPS + side, cs_checkers_describe_steps(&position, side));
    }
    set_flag(self, PROP_URGENT, urgent);
    update_marks(self);
    update_flags(self);
    g_object_thaw_notify(G_OBJECT(self));
}

static void say_turn(CsCheckersViewState *self)
{
    g_autofree char *text = cs_checkers_announcement(&self->sources);

    g_signal_emit(self, said_signal, 0, text);
}

static void say_remark(CsCheckersViewState *self)
{
    g_signal_emit(self, said_signal, 0, self->texts[PROP_REMARK]);
}

static void on_played(CsCheckersViewState *self)
{
    say_turn(self);
    if (self->flags[PROP_WON])
        g_signal_emit(self, won_signal, 0);
}

static void on_game(CsCheckersViewState *self)
{
    update(self);
    g_signal_emit(self, moved_signal, 0);
}

/* A hint is said once, with its reason if that is on its way. */
static void on_hint(CsCheckersViewState *self)
{
    update(self);
    if (!cs_checkers_move_is_pass(cs_checkers_match_get_hint(self->sources.match)) &&
        !cs_checkers_explanation_is_pending(self->sources.explanation))
        say_remark(self);
}

static void on_stepped(CsCheckersViewState *self)
{
    g_autofree char *step = cs_checkers_explanation_describe_step(self->sources.explanation);

    if (step != NULL)
        cs_checkers_hand_let_go(self->sources.hand);
    on_game(self);
    g_signal_emit(self, said_signal, 0, step != NULL ? step : self->texts[PROP_HEADLINE]);
}

static void on_grip(CsCheckersViewState *self)
{
    bool was_hopping = self->flags[PROP_HOPPING];

    update(self);
    if (self->flags[PROP_HOPPING] && !was_hopping)
        say_remark(self);
}

/* The remark begins with the last move, which has been said already. */
static void on_offer(CsCheckersViewState *self)
{
    g_autofree char *offer = cs_checkers_describe_offer(&self->sources);

    update(self);
    if (offer != NULL)
        g_signal_emit(self, said_signal, 0, offer);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case 1 ... FIRST_FLAG - 1:
        g_value_set_string(value, CS_CHECKERS_VIEW_STATE(object)->texts[id]);
        break;
    case FIRST_FLAG ... N_PROPS - 1:
        g_value_set_boolean(value, CS_CHECKERS_VIEW_STATE(object)->flags[id]);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsCheckersViewState *self = CS_CHECKERS_VIEW_STATE(object);

    for (int id = 1; id < FIRST_FLAG; id++)
        g_free(self->texts[id]);
    g_object_unref(self->sources.finisher);
    g_object_unref(self->sources.explanation);
    g_object_unref(self->sources.review);
    g_object_unref(self->sources.hand);
    g_object_unref(self->sources.history);
    g_object_unref(self->sources.match);
    G_OBJECT_CLASS(cs_checkers_view_state_parent_class)->finalize(object);
}

static void cs_checkers_view_state_class_init(CsCheckersViewStateClass *klass)
{
    static const char *const names[N_PROPS] = {
        [PROP_HEADLINE] = "headline",
        [PROP_REMARK] = "remark",
        [PROP_PROGRESS] = "progress",
        [PROP_COUNTER] = "counter",
        [PROP_BLACK_NAME] = "black-name",
        [PROP_WHITE_NAME] = "white-name",
        [PROP_BLACK_STEPS] = "black-steps",
        [PROP_WHITE_STEPS] = "white-steps",
        [PROP_URGENT] = "urgent",
        [PROP_OVER] = "over",
        [PROP_WON] = "won",
        [PROP_BLACK_TO_MOVE] = "black-to-move",
        [PROP_WHITE_TO_MOVE] = "white-to-move",
        [PROP_IN_PLAY] = "in-play",
        [PROP_HOPPING] = "hopping",
        [PROP_WALKING] = "walking",
        [PROP_PAUSED] = "paused",
        [PROP_CAN_RETRY] = "can-retry",
        [PROP_CAN_GO_BACK] = "can-go-back",
        [PROP_DONE] = "done",
    };

    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    for (int id = 1; id < N_PROPS; id++)
        properties[id] = id < FIRST_FLAG ? cs_property_text(names[id], CS_READ_ONLY)
                                         : cs_property_flag(names[id], CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    won_signal = cs_signal_new_plain(klass, "won");
    moved_signal = cs_signal_new_plain(klass, "moved");
    marked_signal = cs_signal_new_plain(klass, "marked");
    said_signal = cs_signal_new_with(klass, "said", G_TYPE_STRING);
}

static void cs_checkers_view_state_init(CsCheckersViewState *self)
{
}

CsCheckersViewState *cs_checkers_view_state_new(CsCheckersMatch *match, CsCheckersHistory *history)
{
    CsCheckersViewState *self = g_object_new(CS_TYPE_CHECKERS_VIEW_STATE, NULL);

    /* Ahead of the hand, so that a reply is said before the news that it stopped a walk. */
    cs_connect(match, "played", on_played, self);
    self->sources = (CsCheckersSources){
        .match = g_object_ref(match),
        .history = g_object_ref(history),
        .hand = cs_checkers_hand_new(match),
        .review = cs_checkers_review_new(match, history),
        .finisher = cs_checkers_finisher_new(match),
    };
    self->sources.explanation = cs_checkers_explanation_new(match, self->sources.review);
    cs_connect(self->sources.explanation, "explained", on_hint, self);
    cs_connect(self->sources.explanation, "stepped", on_stepped, self);
    cs_connect(match, "notify::game", on_game, self);
    cs_connect(match, "notify::hinting", update, self);
    cs_connect(match, "notify::hint", on_hint, self);
    cs_connect(match, "started", say_turn, self);
    cs_connect(match, "jumped", say_turn, self);
    cs_connect(history, "changed", update, self);
    cs_connect(self->sources.hand, "notify::grip", on_grip, self);
    cs_connect(self->sources.hand, "refused", say_remark, self);
    cs_connect(self->sources.review, "notify", update, self);
    cs_connect(self->sources.finisher, "notify::offered", on_offer, self);
    update(self);
    return self;
}

CsCheckersMatch *cs_checkers_view_state_get_match(CsCheckersViewState *self)
{
    return self->sources.match;
}

CsCheckersHand *cs_checkers_view_state_get_hand(CsCheckersViewState *self)
{
    return self->sources.hand;
}

CsCheckersReview *cs_checkers_view_state_get_review(CsCheckersViewState *self)
{
    return self->sources.review;
}

CsCheckersExplanation *cs_checkers_view_state_get_explanation(CsCheckersViewState *self)
{
    return self->sources.explanation;
}

CsCheckersFinisher *cs_checkers_view_state_get_finisher(CsCheckersViewState *self)
{
    return self->sources.finisher;
}

const CsCheckersGame *cs_checkers_view_state_get_game(CsCheckersViewState *self)
{
    const CsCheckersGame *line = cs_checkers_explanation_get_line(self->sources.explanation);

    return line != NULL ? line : cs_checkers_match_get_game(self->sources.match);
}

const CsCheckersMarks *cs_checkers_view_state_get_marks(CsCheckersViewState *self)
{
    return &self->marks;
}

void cs_checkers_view_state_point_out(CsCheckersViewState *self, const CsCheckersPath *way)
{
    self->pointed_out = *way;
    update_marks(self);
}
