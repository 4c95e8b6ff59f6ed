/* To add a tool, name it in the enum, write its functions here, and give it rows in the tables at
 * the end. A function edits a copy of the board and plays that, so undo and saving follow. */
#include "game/input/tools.h"

#include <glib/gi18n.h>

/* Digits */

static void place(const NfHand *hand, NfCell cell, NfDigit digit)
{
    NfBoard board = *nf_game_board(hand->game);
    if (board.givens.digits[cell] != NF_NO_DIGIT)
        return;
    nf_board_place(&board, cell, digit, NF_ENTERED);
    if (nf_game_sweeps_notes(hand->game))
        nf_board_sweep_notes(&board, cell);
    nf_game_play(hand->game, &board);
}

static void erase(const NfHand *hand, NfCellSet cells)
{
    NfBoard board = *nf_game_board(hand->game);
    nf_board_erase(&board, cells);
    nf_game_play(hand->game, &board);
}

static void toggle_digit(const NfHand *hand, NfCell cell, NfDigit digit)
{
    if (nf_game_board(hand->game)->cells[cell].digit == digit)
        erase(hand, nf_cells_of(cell));
    else
        place(hand, cell, digit);
}

void nf_hand_erase(NfHand *hand)
{
    hand->selection.armed = NF_NO_DIGIT;
    erase(hand, hand->selection.cells);
}

static void place_lone_note(NfHand *hand)
{
    const NfCell cell = hand->selection.cursor;
    const NfDigitSet notes = nf_game_board(hand->game)->cells[cell].notes;
    if (nf_digits_count(notes) == 1)
        place(hand, cell, nf_digits_first(notes));
}

/* Strokes */

/* All the cells of a stroke go into one move, unless that has been undone meanwhile. */
static void play_stroke(NfHand *hand, const NfBoard *board)
{
    if (hand->stroke_has_move && !nf_game_can_redo(hand->game))
        nf_game_amend(hand->game, board);
    else
        hand->stroke_has_move = nf_game_play(hand->game, board);
}

static void select_stroke(NfHand *hand, NfCell cell)
{
    nf_selection_drag(&hand->selection, cell);
}

static void note_stroke(NfHand *hand, NfCell cell, bool present)
{
    NfBoard board = *nf_game_board(hand->game);
    hand->selection.cursor = cell;
    if (hand->selection.armed == NF_NO_DIGIT)
        return;
    nf_board_set_note(&board, nf_cells_of(cell), hand->selection.armed, present);
    play_stroke(hand, &board);
}

static void add_note_stroke(NfHand *hand, NfCell cell)
{
    note_stroke(hand, cell, true);
}

static void remove_note_stroke(NfHand *hand, NfCell cell)
{
    note_stroke(hand, cell, false);
}

static void color_stroke(NfHand *hand, NfCell cell)
{
    NfBoard board = *nf_game_board(hand->game);
    hand->selection.cursor = cell;
    if (!nf_cells_any(hand->selection.cells))
        return;
    board.cells[cell].color = board.cells[nf_cells_first(hand->selection.cells)].color;
    play_stroke(hand, &board);
}

/* Writing digits and notes */

static void select_cell(NfHand *hand, const NfPress *press)
{
    nf_selection_press(&hand->selection, press);
    hand->stroke = select_stroke;
    if (press->kind == NF_PRESS_DOUBLE)
        place_lone_note(hand);
}

static bool uses_armed_digit(const NfHand *hand, const NfPress *press)
{
    return hand->selection.armed != NF_NO_DIGIT && press->kind != NF_PRESS_EXTEND;
}

static void press_note(NfHand *hand, const NfPress *press)
{
    const NfDigitSet notes = nf_game_board(hand->game)->cells[press->cell].notes;
    if (!uses_armed_digit(hand, press)) {
        select_cell(hand, press);
        return;
    }
    hand->stroke =
        nf_digits_has(notes, hand->selection.armed) ? remove_note_stroke : add_note_stroke;
    hand->stroke(hand, press->cell);
}

static void press_digit(NfHand *hand, const NfPress *press)
{
    if (!uses_armed_digit(hand, press) || press->kind == NF_PRESS_SECONDARY) {
        press_note(hand, press);
        return;
    }
    hand->selection.cursor = press->cell;
    toggle_digit(hand, press->cell, hand->selection.armed);
}

static void write_note(NfHand *hand, NfDigit digit, G_GNUC_UNUSED bool modified)
{
    const NfCellSet cells = hand->selection.cells;
    NfBoard board = *nf_game_board(hand->game);
    if (!nf_cells_any(cells))
        nf_selection_arm(&hand->selection, digit);
    nf_board_set_note(&board, cells, digit, !nf_board_has_note(&board, cells, digit));
    nf_game_play(hand->game, &board);
}

static void write_digit(NfHand *hand, NfDigit digit, bool modified)
{
    const NfCell cell = nf_selection_single(&hand->selection);
    if (modified || cell == NF_NO_CELL)
        write_note(hand, digit, modified);
    else
        toggle_digit(hand, cell, digit);
}

static void digit_at_cursor(NfHand *hand)
{
    press_digit(hand, &(NfPress){hand->selection.cursor, NF_PRESS_DOUBLE});
}

static void note_at_cursor(NfHand *hand)
{
    press_note(hand, &(NfPress){hand->selection.cursor, NF_PRESS_DOUBLE});
}

/* Colouring */

static void color_note(NfHand *hand, NfDigit digit, G_GNUC_UNUSED bool modified)
{
    NfBoard board = *nf_game_board(hand->game);
    nf_board_toggle_color(&board, hand->selection.cells, digit, hand->color);
    hand->stroke_has_move = nf_game_play(hand->game, &board);
}

static void color_cells(NfHand *hand)
{
    color_note(hand, NF_NO_DIGIT, false);
}

static void press_note_color(NfHand *hand, const NfPress *press)
{
    hand->selection = nf_selection_of(press->cell);
    color_note(hand, press->note, false);
}

static void press_cell_color(NfHand *hand, const NfPress *press)
{
    if (press->kind == NF_PRESS_SECONDARY) {
        press_note_color(hand, press);
    } else if (press->kind == NF_PRESS_EXTEND) {
        select_cell(hand, press);
    } else {
        hand->selection = nf_selection_of(press->cell);
        hand->stroke = color_stroke;
        color_cells(hand);
    }
}

#define COLOR_TIP N_("Click cells to colour them. Choose the colour again to stop.")

static const NfToolInfo tools[NF_TOOLS] = {
    [NF_TOOL_DIGITS] = {N_("Notes off"), press_digit, write_digit, digit_at_cursor,
                        .with_color = NF_TOOL_CELL_COLOR, .put_down = NF_TOOL_DIGITS},
    [NF_TOOL_NOTES] = {N_("Notes on"), press_note, write_note, note_at_cursor, .writes_notes = true,
                       .with_color = NF_TOOL_NOTE_COLOR, .put_down = NF_TOOL_NOTES},
    [NF_TOOL_CELL_COLOR] = {N_("Notes off"), press_cell_color, color_note, color_cells, COLOR_TIP,
                            .with_color = NF_TOOL_CELL_COLOR, .put_down = NF_TOOL_DIGITS},
    [NF_TOOL_NOTE_COLOR] = {N_("Notes on"), press_note_color, color_note, color_cells, COLOR_TIP,
                            .writes_notes = true, .with_color = NF_TOOL_NOTE_COLOR,
                            .put_down = NF_TOOL_NOTES},
};

const NfToolInfo *nf_tool_info(NfTool tool)
{
    return &tools[tool];
}

/* The keys that change one tool for another. The pane has H, P, R, C and B, and W, A, S and D move.
 */
static const struct {
    const char *letters;
    NfTool from;
    NfTool to;
} changes[] = {
    {"ne", NF_TOOL_DIGITS, NF_TOOL_NOTES},
    {"ne", NF_TOOL_NOTES, NF_TOOL_DIGITS},
    {"ne", NF_TOOL_CELL_COLOR, NF_TOOL_NOTE_COLOR},
    {"ne", NF_TOOL_NOTE_COLOR, NF_TOOL_CELL_COLOR},
};

bool nf_tool_change_by_letter(NfTool *tool, char letter)
{
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        if (changes[i].from == *tool && strchr(changes[i].letters, letter) != NULL) {
            *tool = changes[i].to;
            return true;
        }
    }
    return false;
}
