/* Makes the program's own calls of write(), fsync() and rename() fail, and a pathless file's moves.
 */
#pragma once

#include <glib.h>

/* The step with this number from now, counted from 1, fails, and so do `more` after it. */
void cs_faults_plan(int step, int more);

/* Takes a step. Returns whether it is to fail, and then sets errno. */
gboolean cs_faults_strike(void);

/* Ends the plan, and tells whether any step failed. */
gboolean cs_faults_end(void);

/* Makes link() fail, as it does through the document portal. */
void cs_faults_refuse_links(gboolean refuse);
