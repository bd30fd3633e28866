#include "model/checkers/review.h"

#include "model/checkers/thinking.h"
#include "model/connect.h"
#include "model/progress.h"

#include <math.h>

enum {
    /* With this, the longest game is reviewed in about ten seconds. */
    NODES_PER_MOVE = 200000,
};

/* By how much a move must cut the chance of winning. Less is within the search's own error. */
#define MISTAKE_CHANCE 0.06
#define BLUNDER_CHANCE 0.2

/* At CS_CHECKERS_DECISIVE_SCORE. */
#define DECISIVE_ODDS 100.0

struct _CsCheckersReview {
    GObject parent_instance;

    CsCheckersMatch *match;
    CsCheckersGame *game; /* the one under review, or NULL */
    GCancellable *cancellable;
    int count;
    CsCheckersNote notes[CS_CHECKERS_MAX_PLIES];
};

G_DEFINE_FINAL_TYPE(CsCheckersReview, cs_checkers_review, G_TYPE_OBJECT)

static guint changed_signal;

static void judge_next(CsCheckersReview *self);

static double winning_chance(int score)
{
    return 1 / (1 + pow(DECISIVE_ODDS, -(double)score / CS_CHECKERS_DECISIVE_SCORE));
}

static CsCheckersGrade grade_of(CsCheckersVerdict verdict)
{
    double lost = winning_chance(verdict.best_score) - winning_chance(verdict.played_score);

    if (lost >= BLUNDER_CHANCE)
        return CS_CHECKERS_BLUNDER;
    /* Once the game is decided its chances hardly move, but a wasted move is still a mistake. */
    if (lost >= MISTAKE_CHANCE ||
        verdict.best_score - verdict.played_score >= CS_CHECKERS_SCORE_PER_MOVE)
        return CS_CHECKERS_MISTAKE;
    return CS_CHECKERS_SOUND;
}

static void on_judged(GObject *source, GAsyncResult *result, gpointer user_data)
{
    CsCheckersVerdict verdict;

    /* Once cancelled, the review may be gone. */
    if (!cs_checkers_judge_finish(result, &verdict))
        return;

    CsCheckersReview *self = user_data;
    bool by_black = self->count % 2 == 0;

    self->notes[self->count++] = (CsCheckersNote){
        .lead = by_black ? verdict.played_score : -verdict.played_score,
        .grade = grade_of(verdict),
        .better = verdict.best,
    };
    judge_next(self);
    g_signal_emit(self, changed_signal, 0);
}

static void judge_next(CsCheckersReview *self)
{
    if (self->count == self->game->move_count)
        return;

    CsCheckersPosition position = cs_checkers_game_position(self->game, self->count);
    cs_checkers_judge_async(&position, self->game->moves[self->count], NODES_PER_MOVE,
                            self->cancellable, on_judged, self);
}

static void clear(CsCheckersReview *self)
{
    cs_cancel_and_clear(&self->cancellable);
    g_clear_pointer(&self->game, cs_checkers_game_free);
    self->count = 0;
}

static void on_match_changed(CsCheckersReview *self)
{
    if (self->game != NULL &&
        !cs_checkers_game_equal(self->game, cs_checkers_match_get_game(self->match)))
        cs_checkers_review_stop(self);
}

static void cs_checkers_review_dispose(GObject *object)
{
    CsCheckersReview *self = CS_CHECKERS_REVIEW(object);

    clear(self);
    g_clear_object(&self->match);
    G_OBJECT_CLASS(cs_checkers_review_parent_class)->dispose(object);
}

static void cs_checkers_review_class_init(CsCheckersReviewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = cs_checkers_review_dispose;

    changed_signal = cs_signal_new_plain(klass, "changed");
}

static void cs_checkers_review_init(CsCheckersReview *self)
{
}

CsCheckersReview *cs_checkers_review_new(CsCheckersMatch *match)
{
    g_return_val_if_fail(CS_IS_CHECKERS_MATCH(match), NULL);

    CsCheckersReview *self = g_object_new(CS_TYPE_CHECKERS_REVIEW, NULL);
    self->match = g_object_ref(match);

    /* These come before "changed", so no view pairs the old notes with the new game. */
    cs_connect(match, "started", on_match_changed, self);
    cs_connect(match, "branched", on_match_changed, self);
    return self;
}

gboolean cs_checkers_review_can_start(CsCheckersReview *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);

    return game->move_count > 0 && cs_checkers_game_is_finished(game);
}

void cs_checkers_review_start(CsCheckersReview *self)
{
    g_return_if_fail(CS_IS_CHECKERS_REVIEW(self));

    if (self->game != NULL || !cs_checkers_review_can_start(self))
        return;

    self->game = cs_checkers_game_copy(cs_checkers_match_get_game(self->match));
    self->cancellable = g_cancellable_new();
    judge_next(self);
    g_signal_emit(self, changed_signal, 0);
}

void cs_checkers_review_stop(CsCheckersReview *self)
{
    g_return_if_fail(CS_IS_CHECKERS_REVIEW(self));

    clear(self);
    g_signal_emit(self, changed_signal, 0);
}

gboolean cs_checkers_review_is_open(CsCheckersReview *self)
{
    return self->game != NULL;
}

int cs_checkers_review_get_count(CsCheckersReview *self)
{
    return self->count;
}

const CsCheckersNote *cs_checkers_review_get_note(CsCheckersReview *self, int move)
{
    return move >= 0 && move < self->count ? &self->notes[move] : NULL;
}

static const CsCheckersNote *mistake_at(CsCheckersReview *self, int turns)
{
    const CsCheckersNote *note = cs_checkers_review_get_note(self, turns - 1);

    return note != NULL && note->grade != CS_CHECKERS_SOUND ? note : NULL;
}

const CsCheckersNote *cs_checkers_review_get_shown_mistake(CsCheckersReview *self)
{
    return mistake_at(self, cs_checkers_match_get_game(self->match)->shown);
}

int cs_checkers_review_find_mistake(CsCheckersReview *self, gboolean forward)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    int step = forward ? 1 : -1;

    for (int turns = game->shown + step; turns > 0 && turns <= game->move_count; turns += step) {
        if (mistake_at(self, turns) != NULL)
            return turns;
    }
    return -1;
}
