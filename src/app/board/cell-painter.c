#include "app/board/cell-painter.h"

#include "app/board/geometry.h"

#include <math.h>

#define TINT_ALPHA 0.2F

typedef struct {
    NfPainter *painter;
    GtkSnapshot *snapshot;
    float size;
    graphene_point_t centre;
} Canvas;

static const GdkRGBA *color(const Canvas *canvas, NfPaint paint)
{
    return &canvas->painter->palette.colors[paint];
}

static GskRoundedRect shape_at(graphene_point_t centre, float radius, float corner)
{
    GskRoundedRect shape;
    gsk_rounded_rect_init_from_rect(
        &shape, &GRAPHENE_RECT_INIT(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius),
        corner);
    return shape;
}

static void fill(const Canvas *canvas, GskRoundedRect shape, NfPaint paint)
{
    gtk_snapshot_push_rounded_clip(canvas->snapshot, &shape);
    gtk_snapshot_append_color(canvas->snapshot, color(canvas, paint), &shape.bounds);
    gtk_snapshot_pop(canvas->snapshot);
}

static void outline(const Canvas *canvas, GskRoundedRect shape, float width, NfPaint paint)
{
    const GdkRGBA ink = *color(canvas, paint);
    gtk_snapshot_append_border(canvas->snapshot, &shape, (float[]){width, width, width, width},
                               (GdkRGBA[]){ink, ink, ink, ink});
}

static cairo_t *begin_path(const Canvas *canvas, NfPaint paint)
{
    cairo_t *cr = gtk_snapshot_append_cairo(canvas->snapshot,
                                            &GRAPHENE_RECT_INIT(0, 0, canvas->size, canvas->size));
    gdk_cairo_set_source_rgba(cr, color(canvas, paint));
    return cr;
}

/* Rises to the right for a positive `rise`. */
static void slash(const Canvas *canvas, graphene_point_t centre, float run, float rise,
                  NfPaint paint)
{
    cairo_t *cr = begin_path(canvas, paint);
    cairo_set_line_width(cr, MAX(canvas->size / 40, 1.2));
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_move_to(cr, centre.x - run, centre.y + rise);
    cairo_line_to(cr, centre.x + run, centre.y - rise);
    cairo_stroke(cr);
    cairo_destroy(cr);
}

static void paint_conflict_corner(const Canvas *canvas)
{
    cairo_t *cr = begin_path(canvas, NF_PAINT_ERROR);
    cairo_move_to(cr, canvas->size * 0.72, 0);
    cairo_line_to(cr, canvas->size, 0);
    cairo_line_to(cr, canvas->size, canvas->size * 0.28);
    cairo_fill(cr);
    cairo_destroy(cr);
}

static void write_digit(const Canvas *canvas, NfTypeStyle style, NfDigit digit,
                        graphene_point_t centre, NfPaint paint)
{
    nf_glyphs_draw(&canvas->painter->glyphs, canvas->snapshot, style, digit, centre,
                   color(canvas, paint));
}

static void paint_digit(const Canvas *canvas, const NfCellLook *look)
{
    const bool given = look->flags & NF_LOOK_GIVEN;
    const bool solved = look->flags & NF_LOOK_SOLVED;
    const bool faulty = look->flags & (NF_LOOK_CONFLICT | NF_LOOK_MISTAKE);
    const NfTypeStyle entered = solved ? NF_TYPE_STYLE_SOLVED : NF_TYPE_STYLE_ENTRY;
    const NfPaint ink = given ? NF_PAINT_GIVEN : solved ? NF_PAINT_SOLVED : NF_PAINT_ENTRY;
    write_digit(canvas, given ? NF_TYPE_STYLE_GIVEN : entered, look->digit, canvas->centre,
                faulty ? NF_PAINT_ERROR : ink);

    const float size = canvas->size;
    if (look->flags & NF_LOOK_CONFLICT)
        paint_conflict_corner(canvas);
    if (look->flags & NF_LOOK_MISTAKE)
        slash(canvas, canvas->centre, size * 0.28F, size * 0.28F, NF_PAINT_ERROR);
    if (look->flags & NF_LOOK_CORRECTED)
        slash(canvas, GRAPHENE_POINT_INIT(size / 2, size * 0.84F), size * 0.2F, 0, NF_PAINT_ERROR);
    if (look->flags & NF_LOOK_WITNESS)
        outline(canvas, shape_at(canvas->centre, size * 0.42F, size * 0.42F), MAX(size / 26, 1.5F),
                NF_PAINT_BOX);
}

static void paint_note(const Canvas *canvas, const NfCellLook *look, NfDigit digit)
{
    const graphene_point_t centre = nf_geometry_note((int)canvas->size, digit);
    const float radius = nf_geometry_note_radius((int)canvas->size);
    const NfDigitSet filled = look->ringed | look->boxed | look->lit;
    if (nf_digits_has(look->struck, digit)) {
        write_digit(canvas, NF_TYPE_STYLE_BOLD_NOTE, digit, centre, NF_PAINT_ERROR);
        slash(canvas, centre, radius * 0.8F, radius * 0.7F, NF_PAINT_ERROR);
    } else if (nf_digits_has(look->colored, digit)) {
        fill(canvas, shape_at(centre, radius, radius),
             NF_PAINT_FIRST_COLOR + look->note_colors[digit - 1] - 1);
        write_digit(canvas, NF_TYPE_STYLE_BOLD_NOTE, digit, centre, NF_PAINT_ON_COLOR);
    } else if (nf_digits_has(filled, digit)) {
        const bool boxed = nf_digits_has(look->boxed & ~look->ringed, digit);
        const NfPaint round = nf_digits_has(look->ringed, digit) ? NF_PAINT_RING : NF_PAINT_ACCENT;
        fill(canvas, boxed ? shape_at(centre, radius * 0.9F, 1) : shape_at(centre, radius, radius),
             boxed ? NF_PAINT_BOX : round);
        write_digit(canvas, NF_TYPE_STYLE_BOLD_NOTE, digit, centre, NF_PAINT_PAPER);
    } else {
        write_digit(canvas, NF_TYPE_STYLE_NOTE, digit, centre, NF_PAINT_NOTE);
    }
}

static void paint_empty_cell(const Canvas *canvas, const NfCellLook *look)
{
    const float size = canvas->size;
    if (look->placement != NF_NO_DIGIT) {
        fill(canvas, shape_at(canvas->centre, size * 0.38F, size * 0.38F), NF_PAINT_RING);
        write_digit(canvas, NF_TYPE_STYLE_ENTRY, look->placement, canvas->centre, NF_PAINT_PAPER);
    } else if (look->flags & NF_LOOK_BLOCKED) {
        slash(canvas, canvas->centre, size * 0.14F, size * 0.14F, NF_PAINT_BOX);
        slash(canvas, canvas->centre, size * 0.14F, size * -0.14F, NF_PAINT_BOX);
    } else {
        NF_FOR_EACH_DIGIT (digit, look->notes)
            paint_note(canvas, look, digit);
    }
}

/* The tint is pale enough for the digits; the frame has the full colour, which tells it apart. */
static void paint_color(const Canvas *canvas, GskRoundedRect whole, NfColor player_color)
{
    const NfPaint paint = NF_PAINT_FIRST_COLOR + player_color - 1;
    GdkRGBA tint = *color(canvas, paint);
    tint.alpha = TINT_ALPHA;
    gtk_snapshot_append_color(canvas->snapshot, &tint, &whole.bounds);
    outline(canvas, whole, MAX(roundf(canvas->size / 14), 3), paint);
}

void nf_paint_cell(NfPainter *painter, GtkSnapshot *snapshot, const NfCellLook *look)
{
    const float size = (float)painter->glyphs.cell_size;
    const Canvas canvas = {painter, snapshot, size, GRAPHENE_POINT_INIT(size / 2, size / 2)};
    const GskRoundedRect whole = shape_at(canvas.centre, size / 2, 0);
    gtk_snapshot_append_color(snapshot, color(&canvas, look->paper), &whole.bounds);
    if (look->color != 0)
        paint_color(&canvas, whole, look->color);
    if (look->flags & (NF_LOOK_SELECTED | NF_LOOK_FRAMED))
        outline(&canvas, whole, MAX(roundf(size / 32), 2),
                look->flags & NF_LOOK_SELECTED ? NF_PAINT_ACCENT : NF_PAINT_RING);
    if (look->digit != NF_NO_DIGIT)
        paint_digit(&canvas, look);
    else
        paint_empty_cell(&canvas, look);
}
