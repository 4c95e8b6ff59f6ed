/* GTK drops the focus when the control that has it greys out. This gives it to the visible page. */
#pragma once

#include <gtk/gtk.h>

void nf_keep_focus(GtkWindow *window, GtkStack *pages);
