/* The table: a board with its pad, buttons and panel, wired to a game. Every page with a board
 * has one. In a template, children of type "tools" and "helpers" become its two rows of buttons.
 *
 * It has the actions `table.notes`, `table.erase` and `table.brush`. */
#pragma once

#include "app/table/panel.h"
#include "explain/drawing.h"
#include "game/controls.h"
#include "logic/step.h"

#define NF_TYPE_TABLE (nf_table_get_type())
G_DECLARE_FINAL_TYPE(NfTable, nf_table, NF, TABLE, GtkWidget)

/* Sets the template of a page whose last child is a table, which then takes its focus. */
void nf_table_prepare_page(GtkWidgetClass *page_class, const char *template_resource);

NfPanel *nf_table_panel(NfTable *self);

void nf_table_set_game(NfTable *self, NfGame *game);

/* Makes what is typed the givens of a puzzle being copied in. Call it before setting the game. */
void nf_table_use_as_editor(NfTable *self);

/* Lets the table mark mistakes as they are made, if the player wants that. */
void nf_table_set_solution(NfTable *self, const NfGrid *solution);

/* Draws over the board, or stops doing so for NULL. */
void nf_table_draw(NfTable *self, const NfDrawing *drawing);

/* Draws a stage of a step, and says it in a message that brings the buttons. */
void nf_table_show_stage(NfTable *self, const NfPosition *position, const NfStep *step, int stage,
                         const NfMessage *frame);

/* Shows this board in place of the game's, and puts the pad and buttons away. NULL goes back. */
void nf_table_exhibit(NfTable *self, const NfBoard *board);

/* While hidden, the board takes no moves, and a click on it activates `page.pause`. */
void nf_table_set_hidden(NfTable *self, bool hidden);

/* Marks the finish, and disarms, so that a stray click cannot undo it. */
void nf_table_celebrate(NfTable *self);

/* The cell if exactly one is selected, or else NF_NO_CELL. */
NfCell nf_table_selected_cell(NfTable *self);
