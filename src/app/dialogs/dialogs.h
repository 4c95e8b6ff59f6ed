/* The app's dialogs. Each opens over the parent's window. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

void nf_show_about(GtkWidget *parent);
void nf_show_preferences(GtkWidget *parent);
void nf_show_shortcuts(GtkWidget *parent);

/* Keeps the choices in the settings, and activates the parent's `win.new-game` with "custom". */
void nf_show_custom_game(GtkWidget *parent);

/* The same, with `win.print-now` or `win.save-pdf`. A collection is printed whole, so then there
 * are no contents to choose. */
void nf_show_print(GtkWidget *parent, bool of_collection);

/* Binds the keys that the shortcuts dialog lists, on any layout. Call it before a window opens. */
void nf_install_shortcuts(GtkApplication *application);
