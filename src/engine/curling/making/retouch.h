/* Brings a designer's board to a rating by as few changes as will do, which spare the drawing. */
#pragma once

#include "engine/curling/making/climb.h"
#include "engine/curling/making/generator.h"

enum {
    CS_MAX_CHANGES = 16,
};

/* What a tool settles for, the longer it goes without a first candidate. */
typedef enum {
    CS_CONCEDES_NOTHING,
    CS_CONCEDES_GRADE, /* a rating that falls short */
    CS_CONCEDES_ALL,   /* a filled gap, or a change in length alone, as in a corridor */
} CsConcession;

typedef struct {
    CsClimb *climb;
    const CsBoard *original;
    CsCells drawing; /* the blocks that new ones should stand clear of */
    CsRange aim;     /* the ratings that will do */
    int max_changes;
    /* Where the start and the goal may move to; NULL if they stay. */
    const CsCells *starts;
    const CsCells *goals;
} CsRetouch;

/* The drawing is the blocks that the climb may not change. */
CsRetouch cs_retouch_of(CsClimb *climb, const CsBoard *original);

/* The cells whose block differs from the original's. */
CsCells cs_retouch_changes(const CsRetouch *retouch, const CsBoard *board);

/* Whether no new block welds two parts of the drawing together, nor fills a gap or a corner of it
 * unless all is conceded. */
bool cs_retouch_spares_drawing(const CsRetouch *retouch, const CsBoard *board,
                               CsConcession concession);

CsConcession cs_retouch_concession(const CsRetouch *retouch, int misses);

/* Walks from a judged trial for so much work, and leaves it the best that was on the climb's
 * target, if any was. */
void cs_retouch_anneal(const CsRetouch *retouch, uint64_t work, CsTrial *best);
