/* A strip that shows the progress of long work, with a Cancel button. */
#pragma once

#include "model/operations.h"

#include <gtk/gtk.h>

GtkWidget *cs_operation_bar_new(CsOperations *operations);
