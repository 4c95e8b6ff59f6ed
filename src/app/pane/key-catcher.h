/* Brings a widget the keys while it is on the screen, wherever in its page the focus is. Menus,
 * sliders, text fields and dialogs keep their own. */
#pragma once

#include "game/input/input.h"

#include <gtk/gtk.h>

/* Returns whether the key had a use. */
typedef bool (*NfKeyFunc)(GtkWidget *widget, const NfKey *key);

/* The page is the widget's parent. */
void nf_catch_keys(GtkWidget *widget, NfKeyFunc press);
