/* A large button at the head of the library, which shows the puzzle that it leads to. */
#pragma once

#include "model/curling/library/home.h"

#include <gtk/gtk.h>

#define CS_TYPE_PICK_CARD (cs_pick_card_get_type())
G_DECLARE_FINAL_TYPE(CsPickCard, cs_pick_card, CS, PICK_CARD, GtkButton)

/* While the pick is empty, it has only its heading and leads nowhere. */
void cs_pick_card_show(CsPickCard *self, const char *heading, CsPick pick, CsPlayRecords *records);
