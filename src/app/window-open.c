/* Puzzles that come from outside: the command line and the clipboard. */
#include "app/window-private.h"

#include "formats/argument.h"
#include "formats/save.h"

#include <glib/gi18n.h>

typedef struct {
    char *text; /* A puzzle, or with `directory` perhaps the name of a file. */
    char *directory;
    NfPuzzle puzzle;
    GError *error;
} Opening;

static NfReader *new_reader(Opening *opening)
{
    if (opening->directory == NULL || nf_argument_is_text(opening->text, opening->directory))
        return nf_reader_new_for_text(opening->text);
    g_autoptr(GFile) file =
        g_file_new_for_commandline_arg_and_cwd(opening->text, opening->directory);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &opening->error);
    return stream != NULL ? nf_reader_new(G_INPUT_STREAM(stream), NULL) : NULL;
}

static void read_puzzle(gpointer data, G_GNUC_UNUSED const NfCancel *cancel)
{
    Opening *opening = data;
    g_autoptr(NfReader) reader = new_reader(opening);
    if (reader != NULL)
        nf_reader_next(reader, &opening->puzzle, &opening->error);
}

static void opened(gpointer window, gpointer data)
{
    NfWindow *self = window;
    const Opening *opening = data;
    if (NF_IS_EDITOR_PAGE(nf_window_page(self))) {
        nf_editor_page_load(nf_window_show_editor(self), &opening->puzzle.givens,
                            opening->error != NULL ? opening->error->message : NULL);
    } else if (opening->error != NULL) {
        nf_play_page_notify(self->play, _("Not Opened"), opening->error->message);
        nf_window_resume(self);
    } else {
        nf_play_page_play(self->play, nf_record_from_puzzle(&opening->puzzle));
    }
}

static void opening_free(gpointer data)
{
    Opening *opening = data;
    g_free(opening->text);
    g_free(opening->directory);
    g_clear_error(&opening->error);
    g_free(opening);
}

void nf_window_open_argument(NfWindow *self, const char *argument, const char *directory)
{
    static const NfJobKind kind = {read_puzzle, opened, .free = opening_free};
    Opening *opening = g_new0(Opening, 1);
    opening->text = g_strdup(argument);
    opening->directory = g_strdup(directory);
    nf_worker_start(self->opener, &kind, opening);
}

static void pasted(GObject *clipboard, GAsyncResult *result, gpointer window)
{
    g_autoptr(NfWindow) self = window;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (self->opener != NULL)
        nf_window_open_argument(self, text != NULL ? text : "", NULL);
}

static void paste(NF_WINDOW_ACTION_PARAMETERS)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(window), NULL, pasted,
                                  g_object_ref(window));
}

static void copy(NF_WINDOW_ACTION_PARAMETERS)
{
    const NfBoard *board = nf_game_board(nf_play_page_game(NF_WINDOW(window)->play));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(window), nf_grid_to_line(&board->givens).text);
}

void nf_window_add_open_actions(NfWindow *self)
{
    static const GActionEntry actions[] = {{"paste", .activate = paste},
                                           {"copy", .activate = copy}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
