/* What a key press means at the board, on any keyboard layout. */
#pragma once

#include "game/input/input.h"

#include <gtk/gtk.h>

NfKey nf_key_from_event(GdkEvent *event);
