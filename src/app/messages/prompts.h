/* How a window or a dialog puts the models' questions to the user. */
#pragma once

#include "model/prompter.h"

#include <gtk/gtk.h>

/* Fills in the methods that ask and that choose a file. */
void cs_prompts_implement(CsPrompterInterface *iface);

/* Where a widget's messages go. NULL once its window has closed, as it may have by the time that a
 * job is over. */
CsPrompter *cs_prompter_of(gpointer widget);
