/* Shortcuts are named in Latin letters, which not every keyboard layout has. */
#pragma once

#include <gtk/gtk.h>

/* The pressed key, in lower case. On a layout of another script, it is the letter that the key has
 * on the user's Latin layout, or on QWERTY if there is none. */
guint nf_latin_keyval(GdkEvent *event);
