/* Shows a gallery as it fills. Closing it ends the search, and changes nothing. */
#pragma once

#include "app/widgets/dialog.h"
#include "model/curling/gallery/gallery.h"
#include "model/curling/solving/verdict.h"

/* It closes once a board is accepted, and says what that changed. */
#define CS_TYPE_GALLERY_DIALOG (cs_gallery_dialog_get_type())
G_DECLARE_FINAL_TYPE(CsGalleryDialog, cs_gallery_dialog, CS, GALLERY_DIALOG, CsDialog)

/* New puzzles to order, of which any number are picked. */
CsDialog *cs_gallery_dialog_new_generator(CsEditor *editor);

/* Changes to the current puzzle, of which one is picked. The verdict is how it stands now. */
CsDialog *cs_gallery_dialog_new(CsEditor *editor, CsSuggestKind kind, CsVerdict verdict);
