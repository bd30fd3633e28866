/* What the files of this folder share, and nothing else sees. */
#pragma once

#include "model/curling/document/recovery.h"
#include "model/workspace/workspace.h"

struct _CsWorkspace {
    GObject parent_instance;
    GList *sessions; /* the one last used comes first */
    GList *closing;
    CsStored *game;
    CsPlayRecords *records;
    CsOperations *operations;
    GList *requests;      /* the oldest first */
    CsRecovery *recovery; /* NULL until the drafts are back, and until then no request starts */
    gboolean at_risk;
    GFile *last_file; /* to resume once the drafts are back, or NULL */
    CsPlace last_place;
};

void cs_workspace_assess_risk(CsWorkspace *self);

/* That of the window last used, or NULL. */
CsPrompter *cs_workspace_front_prompter(CsWorkspace *self);

/* Brings forward the window last used, or a new one. */
CsCurlingSession *cs_workspace_present_front(CsWorkspace *self);

/* The session of a new window. */
CsCurlingSession *cs_workspace_add_window(CsWorkspace *self);
