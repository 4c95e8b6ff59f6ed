#include "app/library/item-listing.h"

#include "explain/level-text.h"
#include "formats/credit.h"
#include "store/collection.h"

#include <glib/gi18n.h>

static char *describe_progress(const NfItem *game)
{
    const int givens = nf_cells_count(nf_grid_filled(&game->givens));
    const int entries = nf_cells_count(nf_grid_filled(&game->digits)) - givens;
    g_autofree char *time = nf_clock_text(game->elapsed_ms);
    if (game->solved)
        return g_strdup_printf(_("Solved in %s"), time);
    /* Translators: cells filled, cells to fill in all, and the time so far. */
    return g_strdup_printf(_("%d of %d in %s"), entries, NF_CELLS - givens, time);
}

static char *name_game(const NfItem *game)
{
    const char *level = nf_level_name(nf_level_of(game->rating));
    guint index = 0;
    g_autofree char *collection = nf_collection_of_game(game->id, &index);
    g_autofree char *number =
        collection != NULL ? g_strdup_printf(_("Puzzle %u"), index + 1) : NULL;
    const bool is_daily = nf_game_id_origin(game->id) == NF_GAME_DAILY;
    g_autofree char *author = nf_author_text(game->author);
    return nf_listing_join(
        4, (const char *[]){level, is_daily ? _("Daily Puzzle") : number, game->text, author});
}

static void describe_game(const NfItem *game, bool in_play, NfListing *listing)
{
    g_autoptr(GDateTime) played = g_date_time_new_from_unix_local(game->played);
    g_autofree char *date = g_date_time_format(played, "%x");
    g_autofree char *progress = describe_progress(game);
    listing->title = name_game(game);
    listing->subtitle = g_strjoin(" · ", progress, in_play ? _("in play") : date,
                                  game->unsaved ? _("not saved") : NULL, NULL);
    listing->done = game->solved;
    listing->can_replay = true;
}

NfListing nf_item_listing(const NfItem *item, bool in_play)
{
    NfListing listing = {.givens = nf_grid_filled(&item->givens),
                         .filled = nf_grid_filled(&item->digits),
                         .can_delete =
                             !in_play && !item->unsaved && item->kind != NF_ITEM_GNOME_GAME};
    switch (item->kind) {
    case NF_ITEM_GAME:
        describe_game(item, in_play, &listing);
        break;
    case NF_ITEM_COLLECTION:
        listing.title = g_strdup(item->text);
        listing.subtitle = g_strdup_printf(
            ngettext("Collection of %u puzzle", "Collection of %u puzzles", item->count),
            item->count);
        break;
    case NF_ITEM_GNOME_GAME:
        listing.title = g_strdup(_("Import from GNOME Sudoku"));
        listing.subtitle = describe_progress(item);
        break;
    case NF_ITEM_UNREADABLE:
        listing.title = g_strdup(_("Unreadable Game"));
        listing.subtitle = g_strdup(item->text);
        break;
    }
    return listing;
}
