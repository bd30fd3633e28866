/* A player's hand over the board: the cursor, the piece held, and what clicks and keys do to them.
 * Each view of a match has its own.
 *
 * A piece stays held after it moves. Moves asked for while the computer thinks are planned, as are
 * the steps of a walk, and made in turn for as long as the plan holds. After a single jump that
 * could lead on, the turn stays open for the next one.
 *
 * Property: "grip". Signals: "refused", when the grip has a new refusal; and "chose", when the
 * player has taken hold of a piece or let it go.
 */
#pragma once

#include "model/checkers/play/match.h"
#include "model/checkers/play/plan.h"

typedef enum {
    CS_CHECKERS_REFUSAL_NONE,
    CS_CHECKERS_REFUSAL_OBSTACLE,
    CS_CHECKERS_REFUSAL_EDGE,
    CS_CHECKERS_REFUSAL_NO_WAY,      /* for a walk */
    CS_CHECKERS_REFUSAL_ONLY_JUMPS,  /* a step, in the middle of a chain */
    CS_CHECKERS_REFUSAL_WAY_CHANGED, /* the plan was dropped */
    CS_CHECKERS_REFUSAL_PLAN_FULL,
} CsCheckersRefusal;

typedef struct {
    CsCheckersSquares destinations; /* where the piece held could go, were it its turn */
    CsCheckersSquares planned;      /* empty squares on which the plan will leave pieces */
    CsCheckersPath chain;           /* the jumps of the open turn, which end on `held` */
    CsCheckersPath walk;            /* what is left of the walk under way */
    int cursor;
    int held; /* the square of the piece held, or CS_CHECKERS_NO_SQUARE */
    CsCheckersRefusal refusal;
    CsCheckersObstacle obstacle; /* if that is the refusal */
} CsCheckersGrip;

GType cs_checkers_grip_get_type(void);

#define CS_TYPE_CHECKERS_HAND (cs_checkers_hand_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersHand, cs_checkers_hand, CS, CHECKERS_HAND, GObject)

CsCheckersHand *cs_checkers_hand_new(CsCheckersMatch *match);

const CsCheckersGrip *cs_checkers_hand_get_grip(CsCheckersHand *self);

/* Whether touching the square would take hold of a piece there. */
gboolean cs_checkers_hand_can_hold(CsCheckersHand *self, int square);

/* The way that the held piece would take to the square. Empty if it can't go there. */
CsCheckersPath cs_checkers_hand_route_to(CsCheckersHand *self, int square);

/* A click: takes hold of an own piece, or sends the held one to the square. */
void cs_checkers_hand_touch(CsCheckersHand *self, int square);

/* The end of a drag, which never leaves the turn open. */
void cs_checkers_hand_drop(CsCheckersHand *self, int square);

/* An arrow key: moves the held piece by a step or a single jump, or the cursor if none is held. */
void cs_checkers_hand_push(CsCheckersHand *self, CsCheckersDirection direction);

/* Both move the cursor alone, which is how the keyboard reaches a far square. */
void cs_checkers_hand_reach(CsCheckersHand *self, CsCheckersDirection direction);
void cs_checkers_hand_point_at(CsCheckersHand *self, int square);

/* Ends an open turn where the piece has come to. */
void cs_checkers_hand_end_turn(CsCheckersHand *self);

/* Also takes back the jumps of an open turn, and drops the plans. */
void cs_checkers_hand_let_go(CsCheckersHand *self);
