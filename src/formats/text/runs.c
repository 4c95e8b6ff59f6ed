/* The rule for lists: take the first run of exactly 81 cells on a line, and ignore the rest.
 * Digits are never gathered from across the line. */
#include "formats/text/cells.h"
#include "formats/text/one-line.h"

#include <glib/gi18n.h>

#define SUKAKU_LENGTH (NF_CELLS * NF_SIZE)
#define FIELD_SEPARATORS " \t,;:|/\"'"

/* From this length on, a word that is nearly all cells was meant as a puzzle. */
#define SHORTEST_ATTEMPT 27
/* An attempt this long is reported even if a whole grid follows: that will be its solution. */
#define SHORTEST_SERIOUS_ATTEMPT 60

typedef struct {
    const char *start;
    size_t length;
} Span;

/* A long line of dashes or stars is a rule, and one of dots a leader or a rule. */
static bool has_content(Span span)
{
    const bool dotted = span.length == NF_CELLS && strspn(span.start, ".") == NF_CELLS;
    return dotted || strcspn(span.start, G_CSET_DIGITS) < span.length;
}

static Span find_run(const char *text)
{
    while (*(text += strcspn(text, NF_CELL_CHARACTERS)) != '\0') {
        const Span run = {text, strspn(text, NF_CELL_CHARACTERS)};
        if ((run.length == NF_CELLS || run.length == SUKAKU_LENGTH) && has_content(run))
            return run;
        text += run.length;
    }
    return (Span){NULL, 0};
}

static bool is_attempt(Span word, size_t shortest)
{
    size_t cells = 0;
    size_t blanks = 0;
    for (size_t i = 0; word.length >= shortest && i < word.length; i++) {
        cells += nf_is_cell_character(word.start[i]);
        blanks += nf_is_cell_character(word.start[i]) &&
                  nf_digit_of_character(word.start[i]) == NF_NO_DIGIT;
    }
    const bool large =
        (word.length == 16 * 16 || word.length == 25 * 25) && blanks > word.length / 4;
    return word.length >= shortest && (large || cells * 10 >= word.length * 9) && has_content(word);
}

static Span find_attempt(const char *text, const char *end, size_t shortest)
{
    while (*(text += strspn(text, FIELD_SEPARATORS)) != '\0') {
        const Span word = {text, strcspn(text, FIELD_SEPARATORS)};
        if (end != NULL && word.start + word.length > end)
            break;
        if (is_attempt(word, shortest))
            return word;
        text += word.length;
    }
    return (Span){NULL, 0};
}

/* Nine words of nine cells in a row, or 27 of three, or 81 of one. Returns how many cells. */
static int gather_words(const char *text, size_t width, NfGrid *grid)
{
    int count = 0;
    while (*(text += strspn(text, FIELD_SEPARATORS)) != '\0') {
        const size_t length = strcspn(text, FIELD_SEPARATORS);
        const bool fits = length == width && strspn(text, NF_CELL_CHARACTERS) == width;
        if (!fits && count >= SHORTEST_SERIOUS_ATTEMPT)
            break;
        count *= fits;
        for (size_t i = 0; fits && i < width; i++, count++)
            if (count < NF_CELLS)
                grid->digits[count] = nf_digit_of_character(text[i]);
        text += length;
    }
    return count;
}

/* A spreadsheet's row of 81 fields, of which the empty ones are cells too. */
static int gather_fields(const char *text, NfGrid *grid)
{
    const char separator[] = {text[strcspn(text, ",;\t")], '\0'};
    int count = 0;
    for (bool more = separator[0] != '\0'; more; count++) {
        const size_t length = strcspn(text, separator);
        if (length > 1 || (length == 1 && !nf_is_cell_character(*text)))
            return 0;
        if (count < NF_CELLS)
            grid->digits[count] = nf_digit_of_character(*text);
        more = text[length] != '\0';
        text += length + more;
    }
    return nf_cells_any(nf_grid_filled(grid)) ? count : 0;
}

static int gather_cells(const char *text, NfGrid *grid)
{
    if (strpbrk(text, "[{(") != NULL || strpbrk(text, G_CSET_DIGITS) == NULL)
        return 0;
    int count = gather_fields(text, grid);
    for (size_t width = NF_SIZE; width > 0 && count < SHORTEST_SERIOUS_ATTEMPT; width /= 3)
        count = gather_words(text, width, grid);
    /* Nine cells that have all nine candidates each are a row of pencil marks. */
    const bool marks =
        nf_cells_equal(nf_grid_cells_with(grid, 1), nf_house_cells(nf_house(NF_COLUMN, 0)));
    return count >= SHORTEST_SERIOUS_ATTEMPT && !marks ? count : 0;
}

/* As a spreadsheet shows 81 digits that it has taken for a number: 4.30021E+78. */
static bool has_rounded_number(const char *text)
{
    const char *exponent = strstr(text, "E+");
    exponent = exponent != NULL ? exponent : strstr(text, "e+");
    return exponent != NULL && exponent > text && g_ascii_isdigit(exponent[-1]) &&
           strspn(exponent + 2, G_CSET_DIGITS) == 2 && exponent[2] >= '6' && exponent[2] <= '8';
}

bool nf_runs_recognise(const char *text)
{
    return find_run(text).start != NULL ||
           find_attempt(text, NULL, SHORTEST_ATTEMPT).start != NULL ||
           gather_cells(text, &(NfGrid){0}) > 0 || has_rounded_number(text);
}

static NfPuzzle read_sukaku(const char *text)
{
    NfPuzzle puzzle = {.notes_are_candidates = true};
    for (NfCell cell = 0; cell < NF_CELLS; cell++) {
        NfDigitSet digits = 0;
        for (int slot = 0; slot < NF_SIZE; slot++)
            digits |= nf_digits_of(nf_digit_of_character(*text++));
        if (nf_digits_count(digits) == 1)
            puzzle.givens.digits[cell] = nf_digits_first(digits);
        else
            puzzle.notes[cell] = digits;
    }
    return puzzle;
}

/* Some lists put the solution first. */
static NfPuzzle read_run(Span run)
{
    if (run.length == SUKAKU_LENGTH)
        return read_sukaku(run.start);
    const NfGrid first = nf_grid_of_characters(run.start, NF_CELLS);
    const Span next = nf_grid_is_solved(&first) ? find_run(run.start + run.length) : (Span){0};
    const NfGrid second = nf_grid_of_characters(next.start, next.length);
    const bool swapped =
        next.length == NF_CELLS && !nf_cells_any(nf_grid_differences(&second, &first));
    return (NfPuzzle){swapped ? second : first};
}

static void report_attempt(Span attempt, NfFindings *findings)
{
    const NfGrid givens = nf_grid_of_characters(attempt.start, attempt.length);
    const char *odd = attempt.start + strspn(attempt.start, NF_CELL_CHARACTERS);
    if (odd >= attempt.start + attempt.length || attempt.length >= 16 * 16)
        nf_found_wrong_count(findings, findings->line, &givens, (int)attempt.length);
    else
        nf_found_near_miss(findings, findings->line, &givens,
                           _("“%.*s” in cell %d is neither a digit nor a blank"),
                           (int)(g_utf8_next_char(odd) - odd), odd, (int)(odd - attempt.start) + 1);
}

void nf_runs_read(const char *text, NfSequence *sequence)
{
    NfFindings *findings = sequence->findings;
    const Span run = find_run(text);
    const Span attempt = find_attempt(
        text, run.start, run.start != NULL ? SHORTEST_SERIOUS_ATTEMPT : SHORTEST_ATTEMPT);
    NfPuzzle puzzle = run.start != NULL ? read_run(run) : (NfPuzzle){0};
    const int cells = run.start != NULL ? NF_CELLS : gather_cells(text, &puzzle.givens);
    if (has_rounded_number(text) && (run.start == NULL || nf_grid_is_solved(&puzzle.givens)))
        nf_found_problem(findings, NF_FORMAT_ERROR_MALFORMED, "%s",
                         _("A spreadsheet has rounded this puzzle as if it were a number; format "
                           "the column as text"));
    else if (attempt.start != NULL)
        report_attempt(attempt, findings);
    else if (cells == NF_CELLS)
        nf_sequence_add_puzzle(sequence, &puzzle);
    else
        nf_found_wrong_count(findings, findings->line, &puzzle.givens, cells);
}
