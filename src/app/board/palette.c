#include "app/board/palette.h"

#include "app/compat/compat.h"

static const char *const class_names[NF_PAINTS] = {
    [NF_PAINT_PAPER] = "paper",
    [NF_PAINT_NEAR] = "near",
    [NF_PAINT_LIT] = "lit",
    [NF_PAINT_SELECTED] = "selected",
    [NF_PAINT_ALARM] = "alarm",
    [NF_PAINT_AREA] = "area",
    [NF_PAINT_OTHER_AREA] = "other-area",
    "third-area",
    [NF_PAINT_GIVEN] = "given",
    [NF_PAINT_ENTRY] = "entry",
    [NF_PAINT_SOLVED] = "solved",
    [NF_PAINT_NOTE] = "note",
    [NF_PAINT_ERROR] = "wrong",
    [NF_PAINT_LINE] = "line",
    [NF_PAINT_RULE] = "rule",
    [NF_PAINT_ACCENT] = "cursor",
    [NF_PAINT_RING] = "ring",
    [NF_PAINT_BOX] = "box",
    [NF_PAINT_ARROW] = "arrow",
    [NF_PAINT_FIRST_COLOR] = "color-1",
    "color-2",
    "color-3",
    "color-4",
    "color-5",
    "color-6",
    [NF_PAINT_ON_COLOR] = "on-color",
};

void nf_palette_init(NfPalette *palette, GtkWidget *board)
{
    for (NfPaint paint = 0; paint < NF_PAINTS; paint++) {
        GtkWidget *swatch = g_object_new(GTK_TYPE_BOX, "css-name", "swatch", "visible", FALSE,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_widget_add_css_class(swatch, class_names[paint]);
        gtk_widget_set_parent(swatch, board);
        palette->swatches[paint] = swatch;
    }
}

void nf_palette_refresh(NfPalette *palette)
{
    for (NfPaint paint = 0; paint < NF_PAINTS; paint++)
        palette->colors[paint] = nf_compat_widget_color(palette->swatches[paint]);
}
