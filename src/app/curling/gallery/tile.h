/* A proposal's picture and figures, as a child of a GtkFlowBox. */
#pragma once

#include "model/curling/gallery/proposal.h"

#include <gtk/gtk.h>

/* Property "shows-path", which can be set. */
#define CS_TYPE_TILE (cs_tile_get_type())
G_DECLARE_FINAL_TYPE(CsTile, cs_tile, CS, TILE, GtkFlowBoxChild)

/* With an original, it marks what differs from that. */
GtkWidget *cs_tile_new(CsProposal *proposal, const CsBoard *original);
