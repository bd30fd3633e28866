/* Opening and saving games, with the questions and messages that go with them. */
#pragma once

#include "model/checkers/session.h"

#include <gtk/gtk.h>

/* Asks first if the game on the board has unsaved moves. */
void cs_checkers_open(GtkWidget *page, CsCheckersSession *session, CsLoadedFile *loaded);

void cs_checkers_save(GtkWidget *page, CsCheckersSession *session);
void cs_checkers_save_as(GtkWidget *page, CsCheckersSession *session);

/* Offers to save the game, and unless that is cancelled or fails, calls the function. */
void cs_checkers_save_or_discard(GtkWidget *page, CsCheckersSession *session,
                                 void (*then)(GtkWidget *page));
