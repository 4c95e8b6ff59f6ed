/* Links. One that shows its 81 cells needs no knowledge of its site; two sites pack theirs. */
#include "formats/text/cells.h"
#include "formats/text/one-line.h"

#include <glib/gi18n.h>

#define WIKI_PREFIX "S9B"
#define OLD_WIKI_LENGTH 162

static const char *const server_links[] = {"sudoku.coach/", "f-puzzles.com/", "sudokupad.app/",
                                           "crackingthecryptic.com/", "cracking-the-cryptic"};
static const char *const variants[] = {"killer", "jigsaw", "sudokux", "diagonal", "windoku"};

static const char *find_any(const char *text, const char *const *words, gsize count)
{
    for (gsize i = 0; i < count; i++)
        if (strstr(text, words[i]) != NULL)
            return words[i];
    return NULL;
}

/* In lower case, and without whatever else is on the line. */
static char *link_in(const char *text)
{
    const char *start = strstr(text, "://");
    return g_ascii_strdown(start, (gssize)strcspn(start, " \t,\""));
}

static char *parameter(const char *text, const char *site, const char *name)
{
    const char *query = strstr(text, site) != NULL ? strchr(strstr(text, site), '?') : NULL;
    if (query == NULL)
        return NULL;
    g_autoptr(GHashTable) parameters = g_uri_parse_params(
        query + 1, (gssize)strcspn(query + 1, " \t,\"#)>"), "&", G_URI_PARAMS_PARSE_RELAXED, NULL);
    return parameters != NULL ? g_strdup(g_hash_table_lookup(parameters, name)) : NULL;
}

bool nf_link_recognise(const char *text)
{
    if (strstr(text, "://") == NULL)
        return false;
    g_autofree char *link = link_in(text);
    g_autofree char *words = g_strdelimit(g_strdup(link), "?&=", ' ');
    const bool has_cells = nf_runs_recognise(words);
    if (!has_cells && nf_runs_recognise(text))
        return false;
    return has_cells || strstr(link, "?bd=") != NULL ||
           (strstr(link, "sudokuexchange") != NULL && strstr(link, "s=") != NULL) ||
           find_any(link, server_links, G_N_ELEMENTS(server_links)) != NULL;
}

/* Each character, in base 62, is a digit and then up to five empty cells. */
static bool unpack_exchange(const char *packed, NfGrid *givens)
{
    static const char alphabet[] = G_CSET_DIGITS G_CSET_A_2_Z "abcdefghijklmnopqrstuvwx";
    int cell = 0;
    for (; *packed != '\0'; packed++) {
        const char *found = strchr(alphabet, *packed);
        if (found == NULL || cell >= NF_CELLS)
            return false;
        givens->digits[cell] = (NfDigit)((found - alphabet) % 10);
        cell += 1 + (int)(found - alphabet) / 10;
    }
    return cell == NF_CELLS;
}

/* Each pair, in base 36, is a given, an entry plus 9, or a set of candidates plus 18. */
static bool unpack_wiki(const char *packed, NfPuzzle *puzzle)
{
    if (strlen(packed) != 2 * NF_CELLS)
        return false;
    for (NfCell cell = 0; cell < NF_CELLS; cell++, packed += 2) {
        guint64 value = 0;
        if (!g_ascii_string_to_unsigned((char[]){packed[0], packed[1], '\0'}, 36, 0,
                                        2 * NF_SIZE + NF_ALL_DIGITS, &value, NULL))
            return false;
        if (value <= NF_SIZE)
            puzzle->givens.digits[cell] = (NfDigit)value;
        else if (value <= 2 * NF_SIZE)
            puzzle->entries.digits[cell] = (NfDigit)(value - NF_SIZE);
        else
            puzzle->notes[cell] = (NfDigitSet)(value - 2 * NF_SIZE);
    }
    puzzle->notes_are_candidates = true;
    return true;
}

static void add_unpacked(bool sound, const NfPuzzle *puzzle, const char *site, NfSequence *sequence)
{
    if (sound)
        nf_sequence_add_puzzle(sequence, puzzle);
    else
        nf_found_damage(sequence->findings, site);
}

void nf_link_read(const char *text, NfSequence *sequence)
{
    g_autofree char *link = link_in(text);
    g_autofree char *exchange = parameter(text, "sudokuexchange", "s");
    g_autofree char *wiki = parameter(text, "sudokuwiki", "bd");
    const char *variant = find_any(link, variants, G_N_ELEMENTS(variants));
    NfPuzzle puzzle = {0};
    if (variant != NULL)
        nf_found_variant(sequence->findings, variant);
    else if (exchange != NULL && strlen(exchange) < NF_CELLS && strpbrk(exchange, "._-") == NULL)
        add_unpacked(unpack_exchange(exchange, &puzzle.givens), &puzzle, "Sudoku Exchange",
                     sequence);
    else if (wiki != NULL && g_str_has_prefix(wiki, WIKI_PREFIX))
        add_unpacked(unpack_wiki(wiki + strlen(WIKI_PREFIX), &puzzle), &puzzle, "SudokuWiki",
                     sequence);
    else if (wiki != NULL && strlen(wiki) == OLD_WIKI_LENGTH)
        nf_found_problem(sequence->findings, NF_FORMAT_ERROR_UNSUPPORTED, "%s",
                         _("Ninefold cannot read this older form of SudokuWiki link"));
    else if (nf_runs_recognise(g_strdelimit(link, "?&=", ' ')))
        nf_runs_read(link, sequence);
    else
        nf_found_link_without_puzzle(sequence->findings);
}

void nf_found_link_without_puzzle(NfFindings *findings)
{
    nf_found_problem(findings, NF_FORMAT_ERROR_UNSUPPORTED, "%s",
                     _("This link needs its site’s server or has no readable grid, and Ninefold "
                       "does not go online"));
}
