#include "app/editor/editor-page.h"

#include "app/study.h"
#include "app/table/table.h"
#include "app/widgets.h"
#include "explain/level-text.h"
#include "explain/verdict-text.h"

#include <glib/gi18n.h>

#define EXAMPLE "...728....9..516......6..823..8.27.4174.3..2.28.5...3..1.3..2....7.46..5..61...49"

struct _NfEditorPage {
    GtkBox parent_instance;
    NfTable *table;
    NfGame *game; /* It has no givens: its entries are the puzzle. */
    NfWorker *analyst;
    bool played; /* The grid has become a game, and so is no longer a draft. */
    char *said;  /* Most digits leave the verdict as it was, and then it is not read out again. */
};

G_DEFINE_FINAL_TYPE(NfEditorPage, nf_editor_page, GTK_TYPE_BOX)

static guint finished_signal;

static void say(NfEditorPage *self, const char *title, const char *body)
{
    g_autofree char *before = g_steal_pointer(&self->said);
    self->said = g_strdup(body);
    nf_panel_show(
        nf_table_panel(self->table),
        &(NfMessage){title, .body = body, .unannounced = g_strcmp0(before, body) == 0,
                     .buttons = {{_("Paste"), "win.paste"}, {_("Example"), "page.example"}}});
}

static void show_verdict(gpointer page, const NfStudy *study)
{
    NfEditorPage *self = page;
    const NfAnalysis *analysis = &study->analysis;
    const NfCellSet suspects =
        analysis->verdict == NF_VERDICT_UNSOLVABLE ? analysis->suspects.cells : NF_NO_CELLS;
    nf_table_draw(self->table, &(NfDrawing){.witnesses = suspects, .numbered = true});
    if (!nf_cells_any(nf_grid_filled(&study->givens))) {
        say(self, _("Type the Givens"), _("Go row by row. 0, space or a full stop skips a cell."));
    } else if (analysis->verdict == NF_VERDICT_UNIQUE) {
        say(self, _("Unique Solution"), _("Working out the level…"));
    } else if (analysis->verdict == NF_VERDICT_MULTIPLE) {
        say(self, _("Several Solutions"), _("A proper puzzle needs more givens."));
    } else {
        g_autofree char *body = nf_suspects_text(analysis->verdict, &analysis->suspects);
        say(self, analysis->verdict == NF_VERDICT_CONFLICT ? _("Givens Clash") : _("No Solution"),
            body);
    }
}

static void show_rating(gpointer page, const NfStudy *study)
{
    g_autofree char *body =
        nf_difficulty_text(study->analysis.rating, study->analysis.expected_seconds);
    say(page, _("Unique Solution"), body);
}

static void finish(gpointer page, const NfStudy *study, gboolean solve)
{
    show_verdict(page, study);
    NF_EDITOR_PAGE(page)->played = nf_verdict_is_solvable(study->analysis.verdict);
    if (NF_EDITOR_PAGE(page)->played)
        g_signal_emit(page, finished_signal, 0, &study->givens, solve);
}

static void finish_to_play(gpointer page, const NfStudy *study)
{
    finish(page, study, FALSE);
}

static void finish_to_solve(gpointer page, const NfStudy *study)
{
    finish(page, study, TRUE);
}

static void study_grid(NfEditorPage *self, NfStudyFunc judged)
{
    nf_study_start(self->analyst,
                   (NfStudy){nf_board_digits(nf_game_board(self->game)), judged, show_rating});
}

static void grid_changed(NfEditorPage *self)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "page.undo", nf_game_can_undo(self->game));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "page.redo", nf_game_can_redo(self->game));
    nf_panel_set_warning(nf_table_panel(self->table), NULL);
    self->played = false;
    study_grid(self, show_verdict);
}

void nf_editor_page_load(NfEditorPage *self, const NfGrid *givens, const char *warning)
{
    NfBoard board = {0};
    for (NfCell cell = 0; cell < NF_CELLS; cell++)
        board.cells[cell].digit = givens->digits[cell];
    nf_game_play(self->game, &board);
    nf_table_set_game(self->table, self->game);
    nf_editor_page_warn(self, warning);
}

void nf_editor_page_begin(NfEditorPage *self)
{
    if (self->played)
        nf_editor_page_load(self, &(NfGrid){0}, NULL);
}

void nf_editor_page_warn(NfEditorPage *self, const char *warning)
{
    nf_panel_set_warning(nf_table_panel(self->table), warning);
}

static void copy(NF_ACTION_PARAMETERS)
{
    const NfGrid givens = nf_board_digits(nf_game_board(NF_EDITOR_PAGE(widget)->game));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), nf_grid_to_line(&givens).text);
}

static void undo(NF_ACTION_PARAMETERS)
{
    nf_game_undo(NF_EDITOR_PAGE(widget)->game);
}

static void redo(NF_ACTION_PARAMETERS)
{
    nf_game_redo(NF_EDITOR_PAGE(widget)->game);
}

static void clear(NF_ACTION_PARAMETERS)
{
    nf_editor_page_load(NF_EDITOR_PAGE(widget), &(NfGrid){0}, NULL);
}

static void load_example(NF_ACTION_PARAMETERS)
{
    NfGrid example = {0};
    nf_grid_from_line(&example, EXAMPLE);
    nf_editor_page_load(NF_EDITOR_PAGE(widget), &example, NULL);
}

static void play(NF_ACTION_PARAMETERS)
{
    study_grid(NF_EDITOR_PAGE(widget), finish_to_play);
}

static void solve(NF_ACTION_PARAMETERS)
{
    study_grid(NF_EDITOR_PAGE(widget), finish_to_solve);
}

static void nf_editor_page_dispose(GObject *object)
{
    NfEditorPage *self = NF_EDITOR_PAGE(object);
    g_clear_pointer(&self->analyst, nf_worker_free);
    g_clear_object(&self->game);
    g_clear_pointer(&self->said, g_free);
    G_OBJECT_CLASS(nf_editor_page_parent_class)->dispose(object);
}

static void nf_editor_page_class_init(NfEditorPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = nf_editor_page_dispose;
    nf_table_prepare_page(widget_class, NF_RESOURCE_PATH "/editor/editor-page.ui");
    gtk_widget_class_bind_template_child(widget_class, NfEditorPage, table);
    gtk_widget_class_install_action(widget_class, "page.undo", NULL, undo);
    gtk_widget_class_install_action(widget_class, "page.redo", NULL, redo);
    gtk_widget_class_install_action(widget_class, "page.copy", NULL, copy);
    gtk_widget_class_install_action(widget_class, "page.clear", NULL, clear);
    gtk_widget_class_install_action(widget_class, "page.example", NULL, load_example);
    gtk_widget_class_install_action(widget_class, "page.play", NULL, play);
    gtk_widget_class_install_action(widget_class, "page.solve", NULL, solve);
    finished_signal = g_signal_new("finished", NF_TYPE_EDITOR_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void nf_editor_page_init(NfEditorPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->analyst = nf_worker_new(self, NULL);
    self->game = nf_game_new(nf_record_new(&(NfGrid){0}));
    g_signal_connect_object(self->game, "changed", G_CALLBACK(grid_changed), self,
                            G_CONNECT_SWAPPED);
    nf_table_use_as_editor(self->table);
    nf_table_set_game(self->table, self->game);
    grid_changed(self);
}
