/* New Game and How to Play. */
#pragma once

#include "model/checkers/session.h"

#include <gtk/gtk.h>

/* Offers the setup of the game on the board. Start begins the new game at once. */
void cs_checkers_show_new_game(GtkWidget *parent, CsCheckersSession *session);

void cs_checkers_show_rules(GtkWidget *parent);
