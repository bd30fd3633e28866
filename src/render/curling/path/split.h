#pragma once

#include "render/curling/path/route.h"

/* The most diagrams that one path is printed as. */
#define CS_MOST_DIAGRAMS 3

/* Cuts a path that is too tangled for one diagram where that untangles it most. Returns the number
 * of legs, which is at least one. */
int cs_route_split(const CsRoute *route, CsLeg legs[CS_MOST_DIAGRAMS]);
