/* The menu of the New Game button: each level with what it asks, and the other ways to start. */
#pragma once

#include <adwaita.h>

void nf_level_menu_attach(AdwSplitButton *button);
