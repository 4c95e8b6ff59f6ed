#include "app/pane/highlights.h"

void nf_add_highlights(NfScene *scene, const NfControllerView *view, const NfGrid *solution,
                       GSettings *settings)
{
    const NfGrid digits = nf_board_digits(&scene->board);
    const NfCell cell = nf_selection_single(&view->selection);
    scene->selected = view->selection.cells;
    if (view->needs_conflicts || g_settings_get_boolean(settings, "mark-conflicts"))
        scene->conflicts = nf_board_conflicts(&scene->board);
    if (g_settings_get_boolean(settings, "mark-mistakes"))
        scene->mistakes = nf_grid_differences(&digits, solution) & nf_grid_filled(solution);

    /* A drawing has the board to itself: the usual highlights would compete with it. */
    if (nf_drawing_makes_a_point(&scene->drawing) || nf_board_is_solved(&scene->board))
        return;
    if (cell != NF_NO_CELL && g_settings_get_boolean(settings, "highlight-peers"))
        scene->near = nf_cell_peers(cell);
    if (g_settings_get_boolean(settings, "highlight-digit"))
        scene->lit_digit = nf_selection_lit_digit(&view->selection, &scene->board);
}
