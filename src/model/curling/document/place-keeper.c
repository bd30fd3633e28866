#include "model/curling/document/place-keeper.h"

#include "model/curling/document/place.h"

void cs_place_keeper_follow(CsPlaceKeeper *self, const char *etag)
{
    g_autoptr(GFile) file = etag ? cs_place_file(etag) : NULL;

    if (self->place != NULL)
        cs_autosave_flush(self->place);
    g_clear_object(&self->place);
    g_clear_object(&self->interim);
    g_free(self->etag);
    self->place = file ? cs_autosave_new(file, self->snapshot, self->model) : NULL;
    self->etag = g_strdup(etag);
}

void cs_place_keeper_follow_save(CsPlaceKeeper *self, const CsSource *source)
{
    gboolean is_new = g_strcmp0(source->etag, self->etag) != 0;
    gboolean overwrote = self->interim != NULL && g_file_equal(self->interim, source->file);

    if (is_new && overwrote)
        cs_autosave_discard(self->place);
    if (is_new)
        cs_place_keeper_follow(self, source->etag);
    g_set_object(&self->interim, (is_new || overwrote ? source->file : NULL));
}

void cs_place_keeper_touch(CsPlaceKeeper *self)
{
    if (self->place != NULL)
        cs_autosave_touch(self->place);
}
