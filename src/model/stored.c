#include "config.h"

#include "model/stored.h"

#include "formats/file.h"
#include "model/autosave.h"
#include "model/connect.h"
#include "model/property.h"
#include "model/recent.h"

#include <glib/gi18n.h>

typedef struct {
    CsPrompter *prompter; /* weak */
    CsOperations *operations;
    CsSource source;
    guint generation; /* counts the sources, so that a slow save can't claim a later content */
    CsAutosave *draft;
    gboolean has_draft;
    gboolean warned; /* the user knows already that the next draft will fail */
    gboolean closed;
    guint changes;
    char *name;
    gboolean modified;
    gboolean can_save;
    gboolean at_risk;
} CsStoredPrivate;

typedef struct {
    GFile *file;
    CsContent content;
    guint generation;
} Write;

enum {
    PROP_NAME = 1,
    PROP_MODIFIED,
    PROP_CAN_SAVE,
    PROP_AT_RISK,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(CsStored, cs_stored, G_TYPE_OBJECT)

static CsStoredPrivate *private_of(CsStored *self)
{
    return cs_stored_get_instance_private(self);
}

CsPrompter *cs_stored_get_prompter(CsStored *self)
{
    return private_of(self)->prompter;
}

void cs_stored_set_prompter(CsStored *self, CsPrompter *prompter)
{
    g_set_weak_pointer(&private_of(self)->prompter, prompter);
}

CsOperations *cs_stored_get_operations(CsStored *self)
{
    return private_of(self)->operations;
}

void cs_stored_set_operations(CsStored *self, CsOperations *operations)
{
    g_set_object(&private_of(self)->operations, operations);
}

const CsSource *cs_stored_get_source(CsStored *self)
{
    return &private_of(self)->source;
}

void cs_stored_set_source(CsStored *self, CsSource source)
{
    CsStoredPrivate *priv = private_of(self);
    g_autofree char *old_etag = priv->source.etag;

    g_set_object(&priv->source.file, source.file);
    priv->source.etag = g_strdup(source.etag);
    priv->source.imported = source.imported;
    priv->generation++;
}

gboolean cs_stored_has_file(CsStored *self, GFile *file)
{
    return private_of(self)->source.file && g_file_equal(private_of(self)->source.file, file);
}

GFile *cs_stored_get_users_file(CsStored *self)
{
    GFile *file = private_of(self)->source.file;

    return file != NULL && !g_file_has_uri_scheme(file, "resource") ? file : NULL;
}

const char *cs_stored_get_name(CsStored *self)
{
    return private_of(self)->name;
}

gboolean cs_stored_is_modified(CsStored *self)
{
    return private_of(self)->modified;
}

guint cs_stored_count_changes(CsStored *self)
{
    return private_of(self)->changes;
}

gboolean cs_stored_is_at_risk(CsStored *self)
{
    return private_of(self)->at_risk;
}

static void assess_risk(CsStored *self)
{
    CsStoredPrivate *priv = private_of(self);
    gboolean kept = priv->draft != NULL && !cs_autosave_is_failing(priv->draft);

    cs_update(self, &priv->at_risk, priv->modified && !kept, properties[PROP_AT_RISK]);
}

void cs_stored_warn_of_draft(CsStored *self, const char *cause)
{
    g_autoptr(GError) error =
        g_error_new(G_IO_ERROR, G_IO_ERROR_FAILED,
                    _("Your changes would not survive a crash, so save them soon.\n\n%s"), cause);

    cs_prompter_report(private_of(self)->prompter,
                       _(CS_STORED_GET_CLASS(self)->draft_failure_heading), error);
}

void cs_stored_expect_no_draft(CsStored *self)
{
    private_of(self)->warned = TRUE;
}

static void on_draft_failed(CsStored *self, const char *cause)
{
    if (!private_of(self)->warned)
        cs_stored_warn_of_draft(self, cause);
    private_of(self)->warned = FALSE;
}

static void update_draft(CsStored *self)
{
    CsStoredPrivate *priv = private_of(self);
    gboolean wanted =
        priv->draft != NULL && !priv->closed &&
        (CS_STORED_GET_CLASS(self)->always_kept || priv->source.file != NULL || priv->modified);

    if (wanted)
        cs_autosave_touch(priv->draft);
    else if (priv->has_draft)
        cs_autosave_discard(priv->draft);
    priv->has_draft = wanted;
}

void cs_stored_set_draft_file(CsStored *self, GFile *file)
{
    CsStoredPrivate *priv = private_of(self);

    if (priv->has_draft)
        cs_autosave_discard(priv->draft);
    g_clear_object(&priv->draft);
    priv->draft =
        cs_autosave_new(file, (CsSnapshotFunc)CS_STORED_GET_CLASS(self)->snapshot_draft, self);
    cs_connect(priv->draft, "failed", on_draft_failed, self);
    cs_connect(priv->draft, "notify::failing", assess_risk, self);
    assess_risk(self);
}

void cs_stored_update(CsStored *self, const char *title, gboolean modified)
{
    CsStoredPrivate *priv = private_of(self);
    GFile *file = cs_stored_get_users_file(self);
    g_autofree char *old_name = priv->name;

    priv->changes++;
    priv->name = file ? cs_file_display_name(file) : g_strdup(title);

    gboolean renamed = g_strcmp0(priv->name, old_name) != 0;
    gboolean flipped = cs_update(self, &priv->modified, modified, properties[PROP_MODIFIED]);

    if (renamed)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_NAME]);
    assess_risk(self);
    update_draft(self);
    /* Work that has been saved or given up must not come back, so its draft is replaced now. */
    if (priv->has_draft && !modified && (flipped || renamed))
        cs_autosave_flush(priv->draft);
}

void cs_stored_close(CsStored *self)
{
    private_of(self)->closed = TRUE;
    cs_stored_set_prompter(self, NULL);
    cs_operations_abandon(private_of(self)->operations);
    update_draft(self);
}

static void free_write(gpointer data)
{
    Write *write = data;

    g_object_unref(write->file);
    write->content.free_state(write->content.state);
    g_free(write);
}

static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    CsStored *self = CS_STORED(source);
    g_autoptr(GTask) task = data;
    const Write *write = g_task_get_task_data(task);
    g_autofree char *etag = NULL;
    GError *error = NULL;

    cs_update(self, &private_of(self)->can_save, TRUE, properties[PROP_CAN_SAVE]);
    if (!cs_save_finish(result, &etag, &error)) {
        g_task_return_error(task, error);
        return;
    }
    cs_recent_add(cs_recent_get_default(), write->file);
    if (write->generation == private_of(self)->generation) {
        cs_stored_set_source(self, (CsSource){ write->file, etag, FALSE });
        CS_STORED_GET_CLASS(self)->saved(self, write->content.state);
    }
    g_task_return_boolean(task, TRUE);
}

void cs_stored_write_async(CsStored *self, GFile *file, gboolean force, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data)
{
    CsStoredPrivate *priv = private_of(self);

    if (!cs_update(self, &priv->can_save, FALSE, properties[PROP_CAN_SAVE])) {
        g_task_report_new_error(self, callback, data, NULL, G_IO_ERROR, G_IO_ERROR_PENDING,
                                _("Another save is still under way."));
        return;
    }

    GTask *task = g_task_new(self, NULL, callback, data);
    Write write = { g_object_ref(file), CS_STORED_GET_CLASS(self)->snapshot(self),
                    priv->generation };

    g_task_set_task_data(task, g_memdup2(&write, sizeof write), free_write);
    cs_save_async(self, file, cs_stored_has_file(self, file) && !force ? priv->source.etag : NULL,
                  (CsContent){ write.content.serialize, write.content.state, NULL }, cancellable,
                  on_written, task);
}

gboolean cs_stored_write_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsStoredPrivate *priv = private_of(CS_STORED(object));

    switch (id) {
    case PROP_NAME:
        g_value_set_string(value, priv->name);
        break;
    case PROP_MODIFIED:
        g_value_set_boolean(value, priv->modified);
        break;
    case PROP_CAN_SAVE:
        g_value_set_boolean(value, priv->can_save);
        break;
    case PROP_AT_RISK:
        g_value_set_boolean(value, priv->at_risk);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsStored *self = CS_STORED(object);

    cs_stored_set_prompter(self, NULL);
    cs_stored_set_source(self, (CsSource){ 0 });
    g_clear_object(&private_of(self)->operations);
    g_clear_object(&private_of(self)->draft);
    g_free(private_of(self)->name);
    G_OBJECT_CLASS(cs_stored_parent_class)->finalize(object);
}

static void cs_stored_class_init(CsStoredClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    properties[PROP_NAME] = cs_property_text("name", CS_READ_ONLY);
    properties[PROP_MODIFIED] = cs_property_flag("modified", CS_READ_ONLY);
    properties[PROP_CAN_SAVE] = cs_property_flag("can-save", CS_READ_ONLY);
    properties[PROP_AT_RISK] = cs_property_flag("at-risk", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
}

static void cs_stored_init(CsStored *self)
{
    private_of(self)->can_save = TRUE;
}
