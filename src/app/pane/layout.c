#include "app/pane/layout.h"

#include "app/board/geometry.h"
#include "app/widgets.h"

#define SMALLEST_BOARD 280
#define EDGE 12
#define GAP 6

/* The controls grow with the text, so they are sized in lines of it. */
#define NARROWEST_COLUMN_LINES 13
#define WIDEST_COLUMN_LINES 19
#define TALLEST_COLUMN_LINES 42
#define PANEL_LINES 7.5
#define LEAST_LINES_BELOW_BOARD 9.5
#define PAD_ROW_LINES 2.6
#define BUTTON_ROW_LINES 2

static int height_below_board(int line)
{
    return (int)((PAD_ROW_LINES + BUTTON_ROW_LINES + PANEL_LINES) * line) + 3 * GAP;
}

void nf_layout_measure(GtkWidget *pane, GtkOrientation orientation, G_GNUC_UNUSED int for_size,
                       int *minimum, int *natural, G_GNUC_UNUSED int *minimum_baseline,
                       G_GNUC_UNUSED int *natural_baseline)
{
    const int controls = (int)(LEAST_LINES_BELOW_BOARD * nf_widget_line_height(pane));
    *minimum = SMALLEST_BOARD + (orientation == GTK_ORIENTATION_VERTICAL ? controls : 0);
    *natural = *minimum;
}

/* Gives a child the top of what is left of the column. */
static void stack(GtkAllocation *column, GtkWidget *child, int height, int gap)
{
    if (child == NULL || !gtk_widget_get_visible(child))
        return;
    height = MAX(height, nf_widget_least_height(child, column->width));
    nf_widget_place(child, (GtkAllocation){column->x, column->y, column->width, height});
    column->y += height + gap;
    column->height -= height + gap;
}

static void stack_side_by_side(GtkAllocation *column, GtkWidget *first, GtkWidget *second,
                               int height)
{
    GtkAllocation left = *column;
    left.width = (column->width - EDGE) / 2;
    GtkAllocation right = left;
    right.x += column->width - right.width;
    const bool mirrored = gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL;
    stack(&left, mirrored ? second : first, height, GAP);
    stack(&right, mirrored ? first : second, height, GAP);
    column->height = MIN(left.height, right.height);
    column->y = MAX(left.y, right.y);
}

static void show_controls(const NfPaneParts *parts, bool pad, bool buttons)
{
    gtk_widget_set_child_visible(parts->pad, pad);
    GtkWidget *const rows[] = {parts->colors, parts->tools, parts->helpers};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        if (rows[i] != NULL)
            gtk_widget_set_child_visible(rows[i], buttons);
}

static void allocate_wide(const NfPaneParts *parts, int width, int height, int column_width,
                          int line)
{
    const int side = MIN(height - EDGE, width - column_width - 2 * EDGE);
    const int inset = nf_geometry_for(side, side).top;
    const int column_height = MAX(side - 2 * inset, MIN(height - 2 * EDGE, 28 * line));
    GtkAllocation board = {(width - side - column_width - inset) / 2, (height - side) / 2, side,
                           side};
    GtkAllocation column = {board.x + side, (height - column_height) / 2, column_width,
                            column_height};
    column.height = MIN(column.height, TALLEST_COLUMN_LINES * line);
    if (gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL) {
        board.x = width - board.x - board.width;
        column.x = width - column.x - column.width;
    }
    nf_widget_place(parts->board, board);
    show_controls(parts, true, true);
    if (gtk_widget_get_visible(parts->pad)) {
        const bool roomy = column_height >= 26 * line;
        const int rows_height = MIN(column_width * 2 / 3, column_height * 3 / 10);
        const int least = 3 * nf_widget_least_height(parts->pad, -1) + 2 * GAP;
        stack(&column, parts->pad, roomy ? MAX(rows_height, least) : (int)(PAD_ROW_LINES * line),
              GAP);
        stack(&column, parts->colors, 0, GAP);
        stack(&column, parts->tools, BUTTON_ROW_LINES * line, roomy ? 3 * GAP : GAP);
        stack(&column, parts->helpers, BUTTON_ROW_LINES * line, roomy ? EDGE : GAP);
    }
    nf_widget_place(GTK_WIDGET(parts->panel), column);
}

/* A message that needs the room has that of the buttons, and then that of the pad. Notices
 * take only that of the buttons. */
static void stack_below_board(const NfPaneParts *parts, GtkAllocation column, int line)
{
    const int wanted = nf_panel_wanted_height(parts->panel, column.width);
    GtkAllocation below_pad = column;
    stack(&below_pad, parts->pad, (int)(PAD_ROW_LINES * line), GAP);
    GtkAllocation below_buttons = below_pad;
    stack(&below_buttons, parts->colors, 0, GAP);
    stack_side_by_side(&below_buttons, parts->tools, parts->helpers, BUTTON_ROW_LINES * line);

    const bool pad_stays = wanted <= below_pad.height;
    const bool buttons_stay =
        MAX(wanted, nf_panel_height_for_notices(parts->panel, column.width)) <=
        below_buttons.height;
    show_controls(parts, pad_stays, buttons_stay);
    nf_widget_place(GTK_WIDGET(parts->panel), buttons_stay ? below_buttons
                                              : pad_stays  ? below_pad
                                                           : column);
}

static void allocate_tall(const NfPaneParts *parts, int width, int height, int side, int line)
{
    const int inset = nf_geometry_for(side, side).top;
    const int column_width = MAX(side - 2 * inset, MIN(width - 2 * EDGE, 22 * line));
    GtkAllocation column = {(width - column_width) / 2, side - inset + GAP + 2, column_width, 0};
    column.height = MIN(height - column.y - GAP, 2 * height_below_board(line));
    nf_widget_place(parts->board, (GtkAllocation){(width - side) / 2, 0, side, side});
    stack_below_board(parts, column, line);
}

void nf_layout_allocate(const NfPaneParts *parts, int width, int height)
{
    const int line = nf_widget_line_height(GTK_WIDGET(parts->panel));
    const int column_width =
        CLAMP(width * 32 / 100, NARROWEST_COLUMN_LINES * line, WIDEST_COLUMN_LINES * line);
    const int wide_side = MIN(height - EDGE, width - column_width - 2 * EDGE);
    const int colors = nf_widget_least_height(parts->colors, -1);
    const int tall_side =
        MIN(width, MAX(height - height_below_board(line) - colors, height * 2 / 5));
    if (wide_side > tall_side)
        allocate_wide(parts, width, height, column_width, line);
    else
        allocate_tall(parts, width, height, tall_side, line);
}

/* Tab takes the children in their own order, board first, wherever the layout has put them. */
gboolean nf_layout_move_focus(GtkWidget *pane, GtkDirectionType direction)
{
    const bool forward =
        direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;
    GtkWidget *child = gtk_widget_get_focus_child(pane);
    if (child == NULL)
        child = forward ? gtk_widget_get_first_child(pane) : gtk_widget_get_last_child(pane);
    while (child != NULL &&
           !(gtk_widget_get_mapped(child) && gtk_widget_child_focus(child, direction)))
        child = forward ? gtk_widget_get_next_sibling(child) : gtk_widget_get_prev_sibling(child);
    return child != NULL;
}
