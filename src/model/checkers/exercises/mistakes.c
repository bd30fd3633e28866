#include "model/checkers/exercises/mistakes.h"

#include "model/checkers/coach/review.h"
#include "model/connect.h"
#include "model/property.h"

enum {
    PROP_PROGRESS = 1,
};

struct _CsCheckersMistakes {
    GObject parent_instance;

    CsCheckersHistory *history;
    CsCheckersSolved *solved;
    int age;                  /* of the record that the next one is looked for in */
    int index;                /* among that record's mistakes */
    CsCheckersReview *review; /* while one is under way */
    CsCheckersPosition position;
    CsCheckersMove move; /* a pass if none was dealt */
};

G_DEFINE_FINAL_TYPE(CsCheckersMistakes, cs_checkers_mistakes, G_TYPE_OBJECT)

static GParamSpec *progress_property;
static guint dealt_signal;

static void on_progress(CsCheckersMistakes *self)
{
    g_object_notify_by_pspec(G_OBJECT(self), progress_property);
}

static void start_review(CsCheckersMistakes *self, const CsCheckersGame *game)
{
    g_autoptr(CsCheckersMatch) match = cs_checkers_match_new();

    cs_checkers_match_set_game(match, game);
    self->review = cs_checkers_review_new(match, self->history);
    cs_connect(self->review, "notify::count", on_progress, self);
    cs_connect(self->review, "notify::done", cs_checkers_mistakes_deal, self);
    cs_checkers_review_start(self->review);
}

/* Returns whether it has dealt one, or will. */
static bool deal_from_here(CsCheckersMistakes *self)
{
    const CsCheckersRecord *record;

    for (; (record = cs_checkers_history_get(self->history, self->age)) != NULL;
         self->age++, self->index = 0) {
        if (!cs_checkers_setup_has_computer(&record->game->setup) || record->game->move_count == 0)
            continue;
        if (!record->reviewed) {
            start_review(self, record->game);
            return true;
        }
        while (self->index < record->mistake_count) {
            int ply = record->mistakes[self->index++];

            self->position = cs_checkers_game_position(record->game, ply);
            if (cs_checkers_solved_is_new(self->solved, CS_CHECKERS_DRILL_MISTAKE,
                                          &self->position)) {
                self->move = record->game->moves[ply];
                g_signal_emit(self, dealt_signal, 0);
                return true;
            }
        }
    }
    return false;
}

void cs_checkers_mistakes_deal(CsCheckersMistakes *self)
{
    cs_checkers_mistakes_cancel(self);
    self->move = CS_CHECKERS_PASS;
    if (deal_from_here(self))
        return;

    /* Games may have been added meanwhile. */
    self->age = self->index = 0;
    if (!deal_from_here(self))
        g_signal_emit(self, dealt_signal, 0);
}

void cs_checkers_mistakes_cancel(CsCheckersMistakes *self)
{
    if (self->review == NULL)
        return;
    g_clear_object(&self->review);
    on_progress(self);
}

gboolean cs_checkers_mistakes_get_dealt(CsCheckersMistakes *self, CsCheckersPosition *position,
                                        CsCheckersMove *move)
{
    *position = self->position;
    *move = self->move;
    return !cs_checkers_move_is_pass(self->move);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsCheckersReview *review = CS_CHECKERS_MISTAKES(object)->review;

    switch (id) {
    case PROP_PROGRESS:
        g_value_set_double(value, review != NULL ? cs_checkers_review_get_progress(review) : 0);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void dispose(GObject *object)
{
    g_clear_object(&CS_CHECKERS_MISTAKES(object)->review);
    g_clear_object(&CS_CHECKERS_MISTAKES(object)->history);
    g_clear_object(&CS_CHECKERS_MISTAKES(object)->solved);
    G_OBJECT_CLASS(cs_checkers_mistakes_parent_class)->dispose(object);
}

static void cs_checkers_mistakes_class_init(CsCheckersMistakesClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->dispose = dispose;
    progress_property = g_param_spec_double("progress", NULL, NULL, 0, 1, 0, CS_READ_ONLY);
    g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_PROGRESS, progress_property);
    dealt_signal = cs_signal_new_plain(klass, "dealt");
}

static void cs_checkers_mistakes_init(CsCheckersMistakes *self)
{
}

CsCheckersMistakes *cs_checkers_mistakes_new(CsCheckersHistory *history, CsCheckersSolved *solved)
{
    CsCheckersMistakes *self = g_object_new(CS_TYPE_CHECKERS_MISTAKES, NULL);

    self->history = g_object_ref(history);
    self->solved = g_object_ref(solved);
    return self;
}
