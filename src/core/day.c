#include "core/day.h"

static guint32 day_of(GDateTime *time)
{
    GDate date = { 0 };

    g_date_set_dmy(&date, g_date_time_get_day_of_month(time), g_date_time_get_month(time),
                   g_date_time_get_year(time));
    return g_date_get_julian(&date);
}

guint32 cs_day_today(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();

    return day_of(now);
}

char *cs_day_write(guint32 day)
{
    GDate date = { 0 };

    g_date_set_julian(&date, day);
    return g_strdup_printf("%04d-%02d-%02d", g_date_get_year(&date), g_date_get_month(&date),
                           g_date_get_day(&date));
}

guint32 cs_day_read(const char *text)
{
    g_autofree char *midnight = g_strconcat(text, "T00:00:00Z", NULL);
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(midnight, NULL);

    return time != NULL ? day_of(time) : 0;
}
