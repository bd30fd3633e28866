/* A path's throws written out as a row of numbered arrows. Clicking one plays it. */
#pragma once

#include "model/curling/board/playback.h"

#include <adwaita.h>

#define CS_TYPE_THROW_STRIP (cs_throw_strip_get_type())
G_DECLARE_FINAL_TYPE(CsThrowStrip, cs_throw_strip, CS, THROW_STRIP, AdwBin)

/* Call once. */
void cs_throw_strip_attach(CsThrowStrip *self, CsPlayback *playback);
