#include "config.h"

#include "model/curling/storage.h"

#include "formats/curling/writer.h"
#include "formats/file.h"
#include "model/autosave.h"
#include "model/connect.h"
#include "model/curling/recovery.h"

#include <glib/gi18n.h>
#include <string.h>

struct _CsStorage {
    GObject parent_instance;
    CsDocument *document;
    GFile *source;
    char *etag;
    gboolean imported;
    CsAutosave *autosave;
    gboolean has_draft;
    gboolean closed;
    gboolean saving;
    guint generation; /* counts the contents that the document has had */
};

typedef struct {
    GFile *file;
    guint64 revision;
    guint generation;
} Save;

static guint changed_signal;
static guint draft_failed_signal;

G_DEFINE_FINAL_TYPE(CsStorage, cs_storage, G_TYPE_OBJECT)

static GBytes *serialize_draft(gpointer draft, GCancellable *cancellable, GError **error)
{
    return cs_draft_write(draft, error);
}

static CsContent snapshot_draft(gpointer data)
{
    CsStorage *self = data;
    gboolean modified = cs_document_is_modified(self->document);
    CsDraft *draft =
        cs_draft_new(modified ? cs_document_snapshot(self->document) : cs_collection_new());

    draft->modified = modified;
    draft->current = (int)cs_document_get_current(self->document);
    draft->uri = self->source ? g_file_get_uri(self->source) : NULL;
    draft->etag = g_strdup(self->etag);
    draft->imported = self->imported;
    return (CsContent){ serialize_draft, draft, (GDestroyNotify)cs_draft_free };
}

static void update_draft(CsStorage *self)
{
    gboolean wanted =
        !self->closed && (self->source != NULL || cs_document_is_modified(self->document));

    if (wanted)
        cs_autosave_touch(self->autosave);
    else if (self->has_draft)
        cs_autosave_discard(self->autosave);
    self->has_draft = wanted;
}

static void on_draft_failed(CsStorage *self, const char *message)
{
    g_signal_emit(self, draft_failed_signal, 0, message);
}

static void use_draft_file(CsStorage *self, GFile *file)
{
    if (self->has_draft)
        cs_autosave_discard(self->autosave);
    g_clear_object(&self->autosave);
    self->autosave = cs_autosave_new(file, snapshot_draft, self);
    cs_connect(self->autosave, "failed", on_draft_failed, self);
}

static void set_source(CsStorage *self, GFile *source, const char *etag, gboolean imported)
{
    g_set_object(&self->source, source);
    g_free(self->etag);
    self->etag = g_strdup(etag);
    self->imported = imported;
}

/* Drafts of work that has been saved or given up must not come back, so they are replaced now. */
static void announce(CsStorage *self)
{
    update_draft(self);
    cs_autosave_flush(self->autosave);
    g_signal_emit(self, changed_signal, 0);
}

static void replace_content(CsStorage *self, CsCollection *collection, CsDocumentState state,
                            guint current)
{
    self->generation++;
    cs_document_reset(self->document, collection, state);
    cs_document_set_current(self->document, current);
    announce(self);
}

static gboolean is_original(GFile *file)
{
    return g_file_has_uri_scheme(file, "resource");
}

CsStorage *cs_storage_new(CsDocument *document)
{
    g_return_val_if_fail(CS_IS_DOCUMENT(document), NULL);

    CsStorage *self = g_object_new(CS_TYPE_STORAGE, NULL);
    g_autoptr(GFile) draft_file = cs_recovery_new_draft_file();

    self->document = g_object_ref(document);
    use_draft_file(self, draft_file);
    cs_connect(document, "changed", update_draft, self);
    cs_connect(document, "current-changed", update_draft, self);
    return self;
}

CsDocument *cs_storage_get_document(CsStorage *self)
{
    return self->document;
}

GFile *cs_storage_get_source(CsStorage *self)
{
    return self->source;
}

GFile *cs_storage_get_target(CsStorage *self)
{
    return self->source == NULL || self->imported || is_original(self->source) ? NULL
                                                                               : self->source;
}

char *cs_storage_get_name(CsStorage *self)
{
    const char *title = cs_document_get_title(self->document);

    if (self->source != NULL && !is_original(self->source))
        return cs_file_display_name(self->source);
    return g_strdup(title != NULL && *title != '\0' ? title : _("Untitled"));
}

char *cs_storage_suggest_name(CsStorage *self, const char *ending)
{
    g_autofree char *name = cs_storage_get_name(self);
    char *dot = strrchr(name, '.');

    if (self->source != NULL && !is_original(self->source) && dot != NULL && dot != name)
        *dot = '\0';
    return g_strconcat(g_strdelimit(name, "/\n", '-'), ending, NULL);
}

GFile *cs_storage_suggest_folder(CsStorage *self)
{
    return self->source != NULL && !is_original(self->source) ? g_file_get_parent(self->source)
                                                              : NULL;
}

gboolean cs_storage_check_export(CsStorage *self, GFile *file, GError **error)
{
    GFile *own = cs_storage_get_target(self);

    if (own == NULL || !g_file_equal(own, file))
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                        _("That would replace the collection that is open. Choose another name."));
    return FALSE;
}

void cs_storage_start(CsStorage *self, CsCollection *collection)
{
    g_return_if_fail(CS_IS_STORAGE(self));

    set_source(self, NULL, NULL, FALSE);
    replace_content(self, collection, CS_DOCUMENT_SAVED, 0);
}

void cs_storage_adopt(CsStorage *self, const CsLoadedFile *loaded, CsReading *reading)
{
    g_return_if_fail(CS_IS_STORAGE(self));

    set_source(self, loaded->file, loaded->etag, reading->kind != CS_SOURCE_COLLECTION);
    replace_content(self, g_steal_pointer(&reading->collection),
                    is_original(loaded->file) ? CS_DOCUMENT_READ_ONLY : CS_DOCUMENT_SAVED, 0);
}

void cs_storage_restore(CsStorage *self, GFile *draft_file, CsDraft *draft)
{
    g_return_if_fail(CS_IS_STORAGE(self));

    g_autoptr(GFile) source = draft->uri ? g_file_new_for_uri(draft->uri) : NULL;
    CsCollection *collection = draft->collection;

    draft->collection = cs_collection_new();
    use_draft_file(self, draft_file);
    self->has_draft = TRUE;
    set_source(self, source, draft->etag, draft->imported);
    replace_content(self, collection, CS_DOCUMENT_UNSAVED, (guint)draft->current);
}

void cs_storage_detach(CsStorage *self)
{
    g_return_if_fail(CS_IS_STORAGE(self));

    set_source(self, NULL, NULL, FALSE);
    replace_content(self, cs_document_snapshot(self->document), CS_DOCUMENT_SAVED,
                    cs_document_get_current(self->document));
}

static GBytes *serialize_collection(gpointer collection, GCancellable *cancellable, GError **error)
{
    return cs_write_collection(collection, NULL, cancellable, error);
}

static void free_save(gpointer data)
{
    Save *save = data;

    g_object_unref(save->file);
    g_free(save);
}

static void on_saved(GObject *source, GAsyncResult *result, gpointer data)
{
    CsStorage *self = CS_STORAGE(source);
    g_autoptr(GTask) task = data;
    const Save *save = g_task_get_task_data(task);
    g_autofree char *etag = NULL;
    GError *error = NULL;

    self->saving = FALSE;
    if (cs_save_finish(result, &etag, &error) && save->generation == self->generation) {
        set_source(self, save->file, etag, FALSE);
        cs_document_mark_saved(self->document, save->revision);
    }
    announce(self);

    if (error != NULL)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

void cs_storage_save_async(CsStorage *self, GFile *file, gboolean force, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(CS_IS_STORAGE(self) && G_IS_FILE(file));

    g_autoptr(GTask) task = g_task_new(self, NULL, callback, data);
    gboolean to_source = self->source != NULL && g_file_equal(file, self->source);

    if (self->saving) {
        g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_PENDING,
                                _("Another save is still under way."));
        return;
    }
    if (to_source && self->imported) {
        g_autofree char *name = cs_file_display_name(file);

        g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_EXISTS,
                                _("“%s” is the text that these puzzles came from, and a collection "
                                  "would replace it. Choose another name."),
                                name);
        return;
    }

    Save *save = g_new(Save, 1);
    CsContent content = { serialize_collection, cs_document_snapshot(self->document),
                          (GDestroyNotify)cs_collection_free };

    *save =
        (Save){ g_object_ref(file), cs_document_get_revision(self->document), self->generation };
    g_task_set_task_data(task, save, free_save);
    self->saving = TRUE;
    cs_save_async(self, file, to_source && !force ? self->etag : NULL, content, cancellable,
                  on_saved, g_steal_pointer(&task));
    g_signal_emit(self, changed_signal, 0);
}

gboolean cs_storage_save_finish(CsStorage *self, GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

gboolean cs_storage_is_saving(CsStorage *self)
{
    return self->saving;
}

void cs_storage_close(CsStorage *self)
{
    g_return_if_fail(CS_IS_STORAGE(self));

    self->closed = TRUE;
    update_draft(self);
}

gboolean cs_storage_is_settled(CsStorage *self)
{
    return cs_autosave_is_idle(self->autosave);
}

static void finalize(GObject *object)
{
    CsStorage *self = CS_STORAGE(object);

    set_source(self, NULL, NULL, FALSE);
    g_object_unref(self->autosave);
    g_object_unref(self->document);
    G_OBJECT_CLASS(cs_storage_parent_class)->finalize(object);
}

static void cs_storage_class_init(CsStorageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = cs_signal_new_plain(klass, "changed");
    draft_failed_signal = g_signal_new("draft-failed", CS_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void cs_storage_init(CsStorage *self)
{
}
