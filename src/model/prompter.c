#include "config.h"

#include "model/prompter.h"

#include "formats/file.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_INTERFACE(CsPrompter, cs_prompter, G_TYPE_OBJECT)

static void cs_prompter_default_init(CsPrompterInterface *iface)
{
}

void cs_prompter_present(CsPrompter *self, const char *tab)
{
    if (self != NULL)
        CS_PROMPTER_GET_IFACE(self)->present(self, tab);
}

void cs_prompter_tell(CsPrompter *self, const char *text)
{
    cs_prompter_offer(self, text, NULL, NULL);
}

void cs_prompter_offer(CsPrompter *self, const char *text, const char *label, const char *action)
{
    if (self != NULL)
        CS_PROMPTER_GET_IFACE(self)->tell(self, text, label, action);
}

void cs_prompter_alert(CsPrompter *self, const char *heading, const char *body)
{
    if (self == NULL)
        g_printerr("%s: %s\n", heading, body);
    cs_prompter_ask_async(self, heading, body, (const char *[]){ "close", NULL }, NULL, NULL);
}

void cs_prompter_report(CsPrompter *self, const char *heading, const GError *error)
{
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        cs_prompter_alert(self, heading, error->message);
}

void cs_prompter_warn(CsPrompter *self, const char *heading, const GPtrArray *sentences)
{
    g_autoptr(GString) body = g_string_new(NULL);

    for (guint i = 0; i < sentences->len; i++)
        g_string_append_printf(body, "%s%s", i > 0 ? "\n\n" : "", (char *)sentences->pdata[i]);
    if (sentences->len > 0)
        cs_prompter_alert(self, heading, body->str);
}

static void return_nothing(GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, callback, data);

    g_task_return_pointer(task, NULL, NULL);
}

void cs_prompter_ask_async(CsPrompter *self, const char *heading, const char *body,
                           const char *const *answers, GAsyncReadyCallback callback, gpointer data)
{
    if (self != NULL)
        CS_PROMPTER_GET_IFACE(self)->ask(self, heading, body, answers, callback, data);
    else
        return_nothing(callback, data);
}

const char *cs_prompter_ask_finish(GAsyncResult *result)
{
    const char *answer = g_task_propagate_pointer(G_TASK(result), NULL);

    return answer ? answer : "cancel";
}

/* The steps of choosing hand on a task, whose data this is. */
typedef struct {
    const CsFileType *type;
    gboolean saving;
    GFile *file;
} Choice;

static void free_choice(gpointer choice)
{
    g_clear_object(&((Choice *)choice)->file);
    g_free(choice);
}

static void conclude(GTask *task, gboolean chosen)
{
    Choice *choice = g_task_get_task_data(task);

    g_task_return_pointer(task, chosen ? g_steal_pointer(&choice->file) : NULL,
                          chosen ? g_object_unref : NULL);
    g_object_unref(task);
}

static void on_replacing_answered(GObject *source, GAsyncResult *result, gpointer task)
{
    conclude(task, g_str_equal(cs_prompter_ask_finish(result), "replace"));
}

static void on_looked_for(GObject *file, GAsyncResult *result, gpointer task)
{
    g_autoptr(GFileInfo) found = g_file_query_info_finish(G_FILE(file), result, NULL);
    g_autofree char *name = cs_file_display_name(G_FILE(file));
    g_autofree char *body =
        g_strdup_printf(_("“%s” already exists. Replacing it loses what it holds."), name);

    if (found == NULL)
        conclude(task, TRUE);
    else
        cs_prompter_ask_async(g_task_get_source_object(task), _("Replace the File?"), body,
                              (const char *[]){ "cancel", "replace", NULL }, on_replacing_answered,
                              task);
}

static gboolean has_ending(const char *name, const CsFileType *type)
{
    const char *dot = strrchr(name, '.');

    for (const char *const *suffix = type->suffixes; dot != NULL && *suffix != NULL; suffix++) {
        if (g_ascii_strcasecmp(dot + 1, *suffix) == 0)
            return TRUE;
    }
    return FALSE;
}

static void on_chosen(GObject *source, GAsyncResult *result, gpointer task)
{
    CsPrompter *self = g_task_get_source_object(task);
    Choice *choice = g_task_get_task_data(task);
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_task_propagate_pointer(G_TASK(result), &error);
    g_autofree char *typed = file ? g_file_get_basename(file) : NULL;
    g_autoptr(GFile) folder = file ? g_file_get_parent(file) : NULL;

    if (error != NULL)
        cs_prompter_report(self, _("Could Not Show the File Dialog"), error);
    if (folder == NULL || !choice->saving || has_ending(typed, choice->type)) {
        choice->file = g_steal_pointer(&file);
        conclude(task, choice->file != NULL);
        return;
    }

    g_autofree char *name = g_strconcat(typed, ".", choice->type->suffixes[0], NULL);

    /* A sandbox may write only to the very name that the user has confirmed in the dialog. */
    if (g_getenv("FLATPAK_ID") != NULL) {
        g_autofree char *shown = g_filename_display_name(name);

        cs_prompter_tell(self, _("The name needs its ending. Confirm it to save."));
        CS_PROMPTER_GET_IFACE(self)->choose_file(self, choice->type, shown, folder, on_chosen,
                                                 task);
        return;
    }
    choice->file = g_file_get_child(folder, name);
    g_file_query_info_async(choice->file, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                            G_PRIORITY_DEFAULT, NULL, on_looked_for, task);
}

void cs_prompter_choose_async(CsPrompter *self, const CsFileType *type, const char *save_name,
                              GFile *folder, GAsyncReadyCallback callback, gpointer data)
{
    if (self == NULL) {
        return_nothing(callback, data);
        return;
    }

    GTask *task = g_task_new(self, NULL, callback, data);
    Choice choice = { .type = type, .saving = save_name != NULL };

    g_task_set_task_data(task, g_memdup2(&choice, sizeof choice), free_choice);
    CS_PROMPTER_GET_IFACE(self)->choose_file(self, type, save_name, folder, on_chosen, task);
}

GFile *cs_prompter_choose_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
