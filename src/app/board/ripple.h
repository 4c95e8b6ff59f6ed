/* The wave that crosses the board when a puzzle is finished. */
#pragma once

#include "app/board/geometry.h"

#include <gtk/gtk.h>

#define NF_RIPPLE_MS 1100

typedef struct {
    NfCell origin;
    double progress; /* From 0 to 1. Nothing shows at either end. */
} NfRipple;

void nf_ripple_draw(const NfRipple *ripple, GtkSnapshot *snapshot, const NfGeometry *geometry,
                    GdkRGBA color);
