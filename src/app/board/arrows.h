/* Draws the links of a chain over the cells: strong ones solid, weak ones dashed. */
#pragma once

#include "app/board/geometry.h"
#include "explain/drawing.h"

#include <gtk/gtk.h>

void nf_draw_arrows(cairo_t *cr, const NfGeometry *geometry, const NfDrawing *drawing,
                    const GdkRGBA *color);
