/* The user, as the models reach them: a window, or a script in a test. All text is plain. */
#pragma once

#include <gio/gio.h>

/* What a file dialog is for. It lasts as long as the program, and its words are untranslated. */
typedef struct {
    const char *title;
    const char *name;
    const char *suffixes[9];   /* without the dot; the first is given to a name that has none */
    const char *mime_types[3]; /* by which a file with another ending is known */
} CsFileType;

#define CS_TYPE_PROMPTER (cs_prompter_get_type())
G_DECLARE_INTERFACE(CsPrompter, cs_prompter, CS, PROMPTER, GObject)

/* The result of each callback is a GTask: of the answer, and of the GFile or why there is none. */
struct _CsPrompterInterface {
    GTypeInterface parent_interface;
    void (*present)(CsPrompter *self, const char *tab);
    void (*tell)(CsPrompter *self, const char *text, const char *label, const char *action);
    void (*ask)(CsPrompter *self, const char *heading, const char *body, const char *const *answers,
                GAsyncReadyCallback callback, gpointer data);
    void (*choose_file)(CsPrompter *self, const CsFileType *type, const char *save_name,
                        GFile *folder, GAsyncReadyCallback callback, gpointer data);
};

/* Each takes NULL for a window that has closed, which cancels whatever it is asked. */

/* Comes to the front, showing "curling", "checkers", or with NULL the tab that it has. */
void cs_prompter_present(CsPrompter *self, const char *tab);

/* A passing message. */
void cs_prompter_tell(CsPrompter *self, const char *text);

/* The same with a button, for an action such as "curling.undo-delete" or "win.open-uri::URI". The
 * message ends once that action is disabled. */
void cs_prompter_offer(CsPrompter *self, const char *text, const char *label, const char *action);

/* Alerts. A report keeps quiet about a cancellation, and a warning if it has no sentences. */
void cs_prompter_alert(CsPrompter *self, const char *heading, const char *body);
void cs_prompter_report(CsPrompter *self, const char *heading, const GError *error);
void cs_prompter_warn(CsPrompter *self, const char *heading, const GPtrArray *sentences);

/* The answers, of which Escape gives the first, are among "close", "cancel", "clear", "discard",
 * "overwrite", "replace", "resign", "save" and "save-as". */
void cs_prompter_ask_async(CsPrompter *self, const char *heading, const char *body,
                           const char *const *answers, GAsyncReadyCallback callback, gpointer data);
const char *cs_prompter_ask_finish(GAsyncResult *result);

/* With a name to suggest, a place to save: its name has one of the type's endings, and the user has
 * agreed to replace any file there. With none, a file to open. The folder may be NULL. Gives NULL
 * if nothing was chosen, and has then reported any failure. */
void cs_prompter_choose_async(CsPrompter *self, const CsFileType *type, const char *save_name,
                              GFile *folder, GAsyncReadyCallback callback, gpointer data);
GFile *cs_prompter_choose_finish(GAsyncResult *result);
