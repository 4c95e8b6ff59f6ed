/* Brings the window back at the size that it last had. */
#pragma once

#include <gtk/gtk.h>

/* Construction resets "maximized", so this has to come after it. */
void nf_remember_size(GtkWindow *window, GSettings *settings);
