#include "formats/text/arrays.h"

#include "formats/text/cells.h"

#include <glib/gi18n.h>

#define OPENING "[{("
#define CLOSING "]})"
#define SEPARATORS " \t,;"

/* Shorter lists are indexes, sizes or arguments. */
#define FEWEST_CELLS 7

static void add_cell(NfArrayScanner *scanner, NfDigit digit)
{
    if (nf_arrays_idle(scanner))
        scanner->line = scanner->sequence->findings->line;
    if (scanner->group_count < NF_CELLS)
        scanner->group.digits[scanner->group_count] = digit;
    scanner->group_count += scanner->group_count < G_MAXINT;
}

static bool is_word(const char *token, size_t length, const char *word)
{
    return length == strlen(word) && g_ascii_strncasecmp(token, word, length) == 0;
}

static bool add_value(NfArrayScanner *scanner, const char *token, size_t length)
{
    static const char *const blanks[] = {"", " ", "-1", "null", "none", "nil", "undefined"};
    for (gsize i = 0; i < G_N_ELEMENTS(blanks); i++) {
        if (is_word(token, length, blanks[i])) {
            add_cell(scanner, NF_NO_DIGIT);
            return true;
        }
    }
    /* Numbers from 10 on belong to larger puzzles, whose rows are refused by their length. */
    const bool large = length == 2 && strspn(token, G_CSET_DIGITS) >= 2;
    if (large) {
        scanner->group_count = MIN(scanner->group_count + 1, G_MAXINT - 1);
        scanner->has_large_number = true;
        return true;
    }
    if ((length != 1 && length != NF_SIZE) || strspn(token, NF_CELL_CHARACTERS) < length)
        return false;
    for (size_t i = 0; i < length; i++)
        add_cell(scanner, nf_digit_of_character(token[i]));
    return true;
}

static void end_rows(NfArrayScanner *scanner)
{
    NfFindings *findings = scanner->sequence->findings;
    if (scanner->row_count == NF_SIZE && !scanner->spoilt) {
        nf_sequence_add_grid(scanner->sequence, &(NfPuzzle){scanner->rows}, scanner->line);
    } else if (scanner->row_count > 1 && !scanner->spoilt) {
        nf_sequence_end(scanner->sequence);
        nf_found_near_miss(findings, scanner->line, &scanner->rows,
                           _("A grid has 9 rows, but this one has %d"), scanner->row_count);
    }
    scanner->row_count = 0;
    scanner->rows = (NfGrid){0};
    scanner->spoilt = false;
}

static void refuse_group(NfArrayScanner *scanner)
{
    NfFindings *findings = scanner->sequence->findings;
    const int count = scanner->group_count;
    nf_sequence_end(scanner->sequence);
    if (count == 16 || count == 25)
        nf_found_other_size(findings, findings->line, count);
    else if (scanner->has_large_number && (count == NF_SIZE || count == NF_CELLS))
        nf_found_near_miss(findings, findings->line, &scanner->rows, "%s",
                           _("A cell of this grid has more than one digit"));
    else if (count > 3 * NF_SIZE)
        nf_found_wrong_count(findings, scanner->line, &scanner->group, count);
    else
        nf_found_near_miss(findings, findings->line, &scanner->rows,
                           _("A row has 9 cells, but this one has %d"), count);
}

/* Returns whether it had the look of a row or a grid. */
static bool end_group(NfArrayScanner *scanner)
{
    const int count = scanner->group_count;
    const bool sound = !scanner->has_large_number && (count == NF_SIZE || count == NF_CELLS);
    if (count == NF_CELLS && sound) {
        end_rows(scanner);
        nf_sequence_add_grid(scanner->sequence, &(NfPuzzle){scanner->group}, scanner->line);
    } else if (count >= FEWEST_CELLS) {
        if (!sound && !scanner->spoilt)
            refuse_group(scanner);
        if (scanner->row_count < NF_SIZE)
            memcpy(&scanner->rows.digits[nf_cell_at(scanner->row_count, 0)], &scanner->group,
                   NF_SIZE);
        scanner->spoilt |= !sound;
        scanner->row_count += scanner->row_count < G_MAXINT;
    }
    scanner->in_group = false;
    scanner->has_large_number = false;
    scanner->group_count = 0;
    scanner->group = (NfGrid){0};
    return count >= FEWEST_CELLS;
}

static bool close_bracket(NfArrayScanner *scanner)
{
    const bool was_cells = end_group(scanner);
    if (was_cells && scanner->row_count == 1)
        scanner->row_depth = scanner->depth;
    scanner->depth = MAX(scanner->depth - 1, 0);
    if (scanner->depth < scanner->row_depth - 1 ||
        (scanner->row_depth == 1 && scanner->row_count == NF_SIZE))
        end_rows(scanner);
    return was_cells;
}

/* Returns the text after the token. */
static const char *scan_value(NfArrayScanner *scanner, const char *at)
{
    const char *closing_quote = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : NULL;
    const char *start = closing_quote != NULL ? at + 1 : at;
    const char *end =
        closing_quote != NULL ? closing_quote : at + strcspn(at, OPENING CLOSING SEPARATORS);
    if (scanner->in_group && !add_value(scanner, start, (size_t)(end - start))) {
        scanner->group_count *= scanner->group_count > 3 * NF_SIZE;
        end_group(scanner);
    }
    return end + (closing_quote != NULL);
}

static const char *skip_filler(const char *at)
{
    at += strspn(at, SEPARATORS);
    for (const char *end; g_str_has_prefix(at, "/*") && (end = strstr(at, "*/")) != NULL;)
        at = end + 2 + strspn(end + 2, SEPARATORS);
    return *at == '#' || g_str_has_prefix(at, "//") ? "" : at;
}

bool nf_arrays_feed(NfArrayScanner *scanner, const char *text)
{
    bool in_array = false;
    if (!scanner->in_group && strpbrk(text, OPENING CLOSING) == NULL)
        return false;
    for (const char *at = skip_filler(text); *at != '\0'; at = skip_filler(at)) {
        if (strchr(OPENING, *at) != NULL) {
            end_group(scanner);
            scanner->in_group = true;
            at++;
            if (++scanner->depth <= NF_MAX_NESTING)
                continue;
            nf_found_deep_nesting(scanner->sequence->findings);
            *scanner = (NfArrayScanner){scanner->sequence};
            return true;
        }
        if (strchr(CLOSING, *at) != NULL) {
            in_array |= close_bracket(scanner);
            at++;
        } else {
            at = scan_value(scanner, at);
        }
    }
    /* A bracket that prose has left open must not count against later lines. */
    if (!scanner->in_group && nf_arrays_idle(scanner) && !in_array)
        scanner->depth = 0;
    return in_array || scanner->group_count > 0;
}

void nf_arrays_end(NfArrayScanner *scanner)
{
    end_group(scanner);
    end_rows(scanner);
    scanner->depth = 0;
}
