/* Turns the table's state into what the board shows, and what a screen reader hears. */
#include "app/compat/compat.h"
#include "app/table/brushes.h"
#include "app/table/narration.h"
#include "app/table/table-private.h"

bool nf_table_wants(const NfTable *self, const char *setting)
{
    return g_settings_get_boolean(self->settings, setting);
}

/* A drawing has the board to itself: the usual highlights would compete with it. */
static void add_highlights(const NfTable *self, NfScene *scene)
{
    const NfControls *controls = &self->controls;
    scene->selected = controls->selected;
    if (nf_drawing_makes_a_point(&self->drawing) || nf_game_is_finished(self->game))
        return;
    if (nf_table_wants(self, "highlight-peers") && nf_cells_single(controls->selected))
        scene->near = nf_cell_peers(nf_cells_first(controls->selected));
    if (nf_table_wants(self, "highlight-digit"))
        scene->lit_digit = nf_controls_lit_digit(controls);
}

static NfBoard shown_board(const NfTable *self)
{
    const NfBoard *board = nf_game_board(self->game);
    return self->controls.typewriter ? (NfBoard){.givens = nf_board_digits(board)} : *board;
}

static void show_game(const NfTable *self, NfScene *scene)
{
    scene->board = shown_board(self);
    const NfGrid digits = nf_board_digits(&scene->board);
    add_highlights(self, scene);
    if (nf_table_wants(self, "mark-conflicts") || self->controls.typewriter)
        scene->conflicts = nf_grid_conflicts(&digits);
    if (nf_table_wants(self, "mark-mistakes"))
        scene->mistakes =
            nf_grid_differences(&digits, &self->solution) & nf_grid_filled(&self->solution);
    nf_pad_show(self->pad, &digits, self->controls.armed, self->controls.notes_mode);
    nf_brushes_show(self->brushes, self->controls.brush);
}

static void narrate(NfTable *self, const NfScene *scene)
{
    g_autofree char *move = nf_narrate_move(&self->told_board, scene);
    g_autofree char *controls = nf_narrate_controls(&self->told_controls, &self->controls);
    self->told_board = scene->board;
    self->told_controls = self->controls;
    if (move != NULL || controls != NULL)
        nf_compat_announce(GTK_WIDGET(self), move != NULL ? move : controls);
}

void nf_table_refresh(NfTable *self)
{
    NfScene scene = {.cursor = self->controls.cursor, .hidden = self->hidden};
    if (self->exhibiting)
        scene.board = self->exhibit;
    else if (self->game != NULL)
        show_game(self, &scene);
    NfScene drawn = scene;
    if (!self->hidden)
        drawn.drawing = self->drawing;
    nf_board_view_show(self->board, &drawn);
    g_autofree char *tip = nf_table_takes_moves(self) ? nf_narrate_mode(&self->controls) : NULL;
    nf_panel_set_tip(self->panel, tip);
    if (nf_table_takes_moves(self))
        narrate(self, &scene);
}

void nf_table_refresh_quietly(NfTable *self)
{
    self->told_board = shown_board(self);
    self->told_controls = self->controls;
    nf_table_refresh(self);
}
