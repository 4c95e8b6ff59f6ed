#include "app/board/ripple.h"

#include <math.h>

/* In cells. */
#define HALF_WIDTH 2.5
#define DIAGONAL (G_SQRT2 * (NF_SIZE - 1))

#define CREST_ALPHA 0.35

void nf_ripple_draw(const NfRipple *ripple, GtkSnapshot *snapshot, const NfGeometry *geometry,
                    GdkRGBA color)
{
    const double crest = ripple->progress * (DIAGONAL + 2 * HALF_WIDTH) - HALF_WIDTH;
    for (NfCell cell = 0; cell < NF_CELLS; cell++) {
        const double distance = hypot(nf_cell_row(cell) - nf_cell_row(ripple->origin),
                                      nf_cell_column(cell) - nf_cell_column(ripple->origin));
        const graphene_rect_t bounds = nf_geometry_cell(geometry, cell);
        color.alpha = (float)(CREST_ALPHA * (1 - fabs(distance - crest) / HALF_WIDTH));
        if (color.alpha > 0)
            gtk_snapshot_append_color(snapshot, &color, &bounds);
    }
}
