/* Lets a layout shrink to a phone's width, and tells it when to fold. */
#pragma once

#include <adwaita.h>

/* Its "narrow" property is true while it has less room than the unfolded layout needs. */
#define CS_TYPE_FOLD_BIN (cs_fold_bin_get_type())
G_DECLARE_FINAL_TYPE(CsFoldBin, cs_fold_bin, CS, FOLD_BIN, AdwBin)

/* Folds ahead of the first layout, so that a small window doesn't start unfolded. */
void cs_fold_bin_expect_width(CsFoldBin *self, int width);
