/* The menu of the New Game button: each level with what it asks, and the other ways to start. */
#pragma once

#include <gtk/gtk.h>

GtkPopover *nf_level_menu_new(void);
