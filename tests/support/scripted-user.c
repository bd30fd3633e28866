#include "support/scripted-user.h"

#include "support/main-loop.h"

static void present(CsPrompter *self, const char *tab)
{
    if (tab != NULL)
        CS_SCRIPTED_USER(self)->tab = tab;
}

static void tell(CsPrompter *self, const char *text, const char *label, const char *action)
{
    g_free(CS_SCRIPTED_USER(self)->told);
    CS_SCRIPTED_USER(self)->told = g_strdup(text);
}

static void ask(CsPrompter *prompter, const char *heading, const char *body,
                const char *const *answers, GAsyncReadyCallback callback, gpointer data)
{
    CsScriptedUser *self = CS_SCRIPTED_USER(prompter);
    g_autoptr(GTask) task = g_task_new(self, NULL, callback, data);
    const char *answer = self->script.length > 0 ? g_queue_pop_head(&self->script) : answers[0];

    g_assert_true(g_strv_contains(answers, answer));
    g_string_append_printf(self->asked, "%s|", heading);
    g_free(self->body);
    self->body = g_strdup(body);
    g_task_return_pointer(task, (gpointer)answer, NULL);
}

static void choose_file(CsPrompter *prompter, const CsFileType *type, const char *save_name,
                        GFile *folder, GAsyncReadyCallback callback, gpointer data)
{
    CsScriptedUser *self = CS_SCRIPTED_USER(prompter);
    g_autoptr(GTask) task = g_task_new(self, NULL, callback, data);
    const char *answer = g_queue_pop_head(&self->script);

    g_string_append_printf(self->asked, "%s|", save_name ? save_name : type->title);
    if (answer == NULL || g_str_equal(answer, "cancel"))
        g_task_return_pointer(task, NULL, NULL);
    else if (g_str_equal(answer, "refuse"))
        g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_FAILED, "Not allowed here");
    else
        g_task_return_pointer(task, g_file_new_for_path(answer), g_object_unref);
}

static void prompter_init(CsPrompterInterface *iface)
{
    iface->present = present;
    iface->tell = tell;
    iface->ask = ask;
    iface->choose_file = choose_file;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(CsScriptedUser, cs_scripted_user, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(CS_TYPE_PROMPTER, prompter_init))

CsScriptedUser *cs_scripted_user_new(void)
{
    return g_object_new(CS_TYPE_SCRIPTED_USER, NULL);
}

void cs_scripted_user_will(CsScriptedUser *self, ...)
{
    va_list answers;

    va_start(answers, self);
    for (const char *answer; (answer = va_arg(answers, const char *)) != NULL;)
        g_queue_push_tail(&self->script, (gpointer)g_intern_string(answer));
    va_end(answers);
}

static int count_bars(const char *text)
{
    int count = 0;

    for (; *text != '\0'; text++)
        count += *text == '|';
    return count;
}

void cs_scripted_user_expect(CsScriptedUser *self, const char *asked)
{
    RUN_UNTIL(count_bars(self->asked->str) >= count_bars(asked));
    g_assert_cmpstr(self->asked->str, ==, asked);
    g_string_truncate(self->asked, 0);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static void finalize(GObject *object)
{
    CsScriptedUser *self = CS_SCRIPTED_USER(object);

    g_queue_clear(&self->script);
    g_string_free(self->asked, TRUE);
    g_free(self->body);
    g_free(self->told);
    G_OBJECT_CLASS(cs_scripted_user_parent_class)->finalize(object);
}

static void cs_scripted_user_class_init(CsScriptedUserClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void cs_scripted_user_init(CsScriptedUser *self)
{
    self->asked = g_string_new(NULL);
}
