/* Days of the calendar, numbered as GDate's Julian days are. 0 is no day. */
#pragma once

#include <glib.h>

/* Where the user is. */
guint32 cs_day_today(void);

/* As in "2027-01-31". */
char *cs_day_write(guint32 day);
guint32 cs_day_read(const char *text);
