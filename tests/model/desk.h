/* A workspace with scripted users for windows, in a test's private folders. */
#pragma once

#include "model/autosave.h"
#include "model/curling/documents.h"
#include "model/workspace/workspace.h"
#include "support/scripted-user.h"

#define COLLECTION                                                                                 \
    "{\"format\":\"cornerstone-curling\",\"version\":1,\"x\":[1],\"puzzles\":[{\"rows\":[\"S.."    \
    "G\"]}]}"
#define GAME                                                                                       \
    "{\"format\":\"cornerstone-checkers\",\"version\":1,\"variant\":\"classic\","                  \
    "\"black\":\"person\",\"white\":\"person\",\"moves\":[\"c6c5\"]}"

typedef struct {
    CsScriptedUser *user;
    CsCurlingSession *session;
    CsStored *stored;
    CsDocument *document;
} Window;

typedef struct {
    CsWorkspace *workspace;
    Window windows[4];
    int count;
} Desk;

/* With one window. The drafts come back once the main loop runs. */
Desk *desk_start(void);
Desk *desk_start_after(const char *const *earlier_uris);

/* Ends as a signal does: the drafts are written, and stay. */
void desk_end(Desk *desk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_end)

/* Opens a collection in the first window, and waits for it. */
Window *desk_open(Desk *desk, GFile *file);

gboolean desk_close(Desk *desk, Window *window);
void edit(Window *window, const char *rows);

/* In the data folder. With no text, it isn't made. */
GFile *put_file(const char *name, const char *text);
void assert_file(GFile *file, const char *expected);
int count_drafts(void);
