/* Printing: first the puzzles are made or rated, then they go to a printer or a PDF file. */
#include "app/window/window-private.h"

#include "app/compat/compat.h"
#include "app/dialogs/dialogs.h"
#include "app/library/collection-page.h"
#include "formats/puzzle-record.h"
#include "game/chance.h"
#include "print/booklet.h"

#include <glib/gi18n.h>

#define BATCH_MICROSECONDS 200000

typedef enum {
    THIS_PUZZLE,
    THIS_GAME,
    NEW_PUZZLES,
    COLLECTION /* Not a setting: it goes by the page that is showing. */
} Contents;

typedef struct {
    NfBooklet booklet;
    GFile *file; /* NULL for a printer. */
    Contents contents;
    NfPuzzle puzzle;
    guint count;
    NfLevel lowest;
    NfLevel highest;
    NfGrid *collected;
} Order;

static void order_collection(Order *order, const NfCollection *collection)
{
    order->contents = COLLECTION;
    order->count = collection->count;
    order->collected = g_new(NfGrid, order->count);
    for (guint i = 0; i < order->count; i++)
        order->collected[i] = g_array_index(collection->puzzles, NfCollected, i).givens;
}

static Order *order_new(NfWindow *self, GFile *file)
{
    GSettings *settings = self->settings;
    const NfLevel from = (NfLevel)g_settings_get_enum(settings, "print-from");
    const NfLevel to = (NfLevel)g_settings_get_enum(settings, "print-to");
    Order *order = g_atomic_rc_box_new0(Order);
    *order = (Order){{g_array_new(FALSE, FALSE, sizeof(NfSheet)),
                      g_settings_get_enum(settings, "print-per-page"),
                      g_settings_get_boolean(settings, "print-solutions"),
                      (NfPaper)g_settings_get_enum(settings, "print-paper")},
                     file != NULL ? g_object_ref(file) : NULL,
                     (Contents)g_settings_get_enum(settings, "print-contents"),
                     nf_puzzle_from_record(nf_window_record(self)),
                     1,
                     MIN(from, to),
                     MAX(from, to)};
    if (NF_IS_COLLECTION_PAGE(nf_window_page(self)))
        order_collection(order,
                         nf_collection_page_collection(NF_COLLECTION_PAGE(nf_window_page(self))));
    if (order->contents == NEW_PUZZLES)
        order->count = (guint)g_settings_get_int(settings, "print-count");
    if (order->contents == THIS_PUZZLE)
        order->puzzle = (NfPuzzle){order->puzzle.givens};
    return order;
}

static void order_clear(gpointer data)
{
    Order *order = data;
    g_array_unref(order->booklet.sheets);
    g_clear_object(&order->file);
    g_free(order->collected);
}

static void order_unref(gpointer order)
{
    g_atomic_rc_box_release_full(order, order_clear);
}

/* The levels share the booklet evenly, from the easiest up. */
static void add_sheet(Order *order, NfRandom *random, const NfCancel *cancel)
{
    const guint levels = order->highest - order->lowest + 1;
    const NfRecipe recipe = {order->lowest + order->booklet.sheets->len * levels / order->count};
    NfGenerated generated;
    if (order->contents == COLLECTION)
        order->puzzle = (NfPuzzle){order->collected[order->booklet.sheets->len]};
    else if (order->contents == NEW_PUZZLES && nf_generate(&recipe, random, &generated, cancel))
        order->puzzle = (NfPuzzle){generated.givens};
    else if (order->contents == NEW_PUZZLES)
        return;
    const NfSheet sheet = nf_sheet_for(&order->puzzle, cancel);
    g_array_append_val(order->booklet.sheets, sheet);
}

static void make_batch(gpointer data, const NfCancel *cancel)
{
    Order *order = data;
    NfRandom random = nf_random_by_chance();
    const gint64 deadline = g_get_monotonic_time() + BATCH_MICROSECONDS;
    while (order->booklet.sheets->len < order->count && g_get_monotonic_time() < deadline &&
           !nf_cancelled(cancel))
        add_sheet(order, &random, cancel);
}

static GBytes *make_pdf(gpointer order, const NfCancel *cancel)
{
    return nf_booklet_to_pdf(&((const Order *)order)->booklet, cancel);
}

static void draw_page(G_GNUC_UNUSED GtkPrintOperation *operation, GtkPrintContext *context,
                      int page, const Order *order)
{
    nf_booklet_draw_page(&order->booklet, gtk_print_context_get_cairo_context(context), page,
                         gtk_print_context_get_width(context),
                         gtk_print_context_get_height(context));
}

static void printed(GtkPrintOperation *operation, GtkPrintOperationResult result, NfWindow *self)
{
    g_autoptr(GError) error = NULL;
    if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
        gtk_print_operation_get_error(operation, &error);
    if (error != NULL)
        nf_window_complain(self, _("Not Printed"), error->message);
}

static void send_to_printer(NfWindow *self, Order *order)
{
    GtkPaperSize *paper = gtk_paper_size_new(
        order->booklet.paper == NF_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
    g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
    gtk_page_setup_set_paper_size(setup, paper);
    gtk_paper_size_free(paper);
    g_autoptr(GtkPrintOperation) operation =
        g_object_new(GTK_TYPE_PRINT_OPERATION, "n-pages", nf_booklet_count_pages(&order->booklet),
                     "default-page-setup", setup, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                     "allow-async", TRUE, "job-name", _("Sudoku"), NULL);
    g_object_set_data_full(G_OBJECT(operation), "order", order, order_unref);
    g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), order);
    g_signal_connect_object(operation, "done", G_CALLBACK(printed), self, 0);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW(self),
                            NULL);
}

static void make_more(NfWindow *self, Order *order);

static void batch_made(gpointer window, gpointer data)
{
    NfWindow *self = window;
    Order *order = g_atomic_rc_box_acquire(data);
    const guint made = order->booklet.sheets->len;
    g_autofree char *progress = g_strdup_printf(_("Puzzle %u of %u…"), made + 1, order->count);
    nf_play_page_set_busy(self->play, made < order->count ? progress : NULL);
    if (made < order->count)
        make_more(self, order);
    else if (order->file != NULL)
        nf_window_write_file(self->printer, order->file, make_pdf, order, order_unref);
    else
        send_to_printer(self, order);
}

static void make_more(NfWindow *self, Order *order)
{
    static const NfJobKind kind = {make_batch, batch_made, order_unref};
    nf_worker_start(self->printer, &kind, order);
}

/* Progress and the outcome are shown beside the game. */
static void start_order(GtkWidget *window, GFile *file)
{
    NfWindow *self = NF_WINDOW(window);
    make_more(self, order_new(self, file));
    nf_window_show_page(self, NF_TYPE_PLAY_PAGE);
    nf_window_resume(self);
}

static void save_pdf(NF_WINDOW_ACTION_PARAMETERS)
{
    nf_compat_choose_file(window, "sudoku.pdf", start_order);
}

static void print_now(NF_WINDOW_ACTION_PARAMETERS)
{
    start_order(window, NULL);
}

static void show_print(NF_WINDOW_ACTION_PARAMETERS)
{
    const bool of_collection = NF_IS_COLLECTION_PAGE(nf_window_page(window));
    if (!of_collection)
        g_action_group_activate_action(window, "game", NULL);
    nf_show_print(window, of_collection);
}

void nf_window_add_print_actions(NfWindow *self)
{
    static const GActionEntry actions[] = {
        {"print", show_print}, {"print-now", print_now}, {"save-pdf", save_pdf}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
