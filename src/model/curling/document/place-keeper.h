/* Keeps the place of the collection that is open, from one content of its file to the next. */
#pragma once

#include "model/autosave.h"
#include "model/stored.h"

/* Zeroed but for the model and its function, which gives cs_place_content(), it keeps none. */
typedef struct {
    gpointer model;
    CsSnapshotFunc snapshot;
    CsAutosave *place;
    char *etag;
    GFile *interim; /* the only file known to hold that content, since we have just saved it */
} CsPlaceKeeper;

/* Leaves the last place as it stands now, and from here on keeps that of this content, if any. */
void cs_place_keeper_follow(CsPlaceKeeper *self, const char *etag);

/* The same after a save, which would otherwise leave a place behind each time. */
void cs_place_keeper_follow_save(CsPlaceKeeper *self, const CsSource *source);

/* The place has changed. */
void cs_place_keeper_touch(CsPlaceKeeper *self);
