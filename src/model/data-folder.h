/* The application's own part of the user's data folder, which several logins may share. */
#pragma once

#include <gio/gio.h>

GFile *cs_user_data_file(const char *relative_path);

/* Opens a lock file, which is made if need be, and tries to have it alone. FALSE if another
 * instance holds it. Closing the descriptor lets go; it is negative where no lock can be kept. */
gboolean cs_data_folder_lock(GFile *file, int *descriptor);

/* Blocks. Deletes the files that a killed process was in the middle of writing. Only for an
 * instance that is starting, and alone. */
void cs_data_folder_sweep(void);
