#include "formats/text/cells.h"

#define LONGEST_CELL 31 /* Room for a number as NumPy writes it. */

NfTextCell nf_cell_of_character(char character, int size)
{
    const NfDigit digit = nf_digit_of_character(character);
    if (digit > size || strchr(NF_ANY_CELL_CHARACTERS " ", character) == NULL)
        return (NfTextCell){.mark = g_ascii_isalnum(character) ? NF_MARK_LARGE : NF_MARK_UNREADABLE,
                            .width = 1};
    return (NfTextCell){nf_digits_of(digit), .blank = digit == NF_NO_DIGIT ? character : 0,
                        .width = 1};
}

/* As in "-1", "8.0", "8,00", "8E+00" or "8.0e+00". Returns 0 for any other word. */
static char character_of_number(char *word)
{
    char *end = NULL;
    const double number = g_ascii_strtod(g_strdelimit(word, ",", '.'), &end);
    const bool is_decimal = g_ascii_isdigit(word[0]) && strchr(".eE", word[1]) != NULL;
    if (*end != '\0' || (number != -1 && !is_decimal) || number < -1 || number > NF_SIZE ||
        number != (int)number)
        return 0;
    return (char)('0' + MAX((int)number, 0));
}

static NfTextCell read_candidates(const char *word, int size)
{
    const NfTextCell unreadable = {
        .mark = strlen(word) == 2 && g_ascii_isdigit(word[1]) ? NF_MARK_LARGE : NF_MARK_UNREADABLE,
        .width = 1};
    /* With a letter it may be a cell's name. Its width then keeps it out of a line of cells. */
    NfTextCell cell = {.width = 1 + g_ascii_isupper(word[0])};
    if (word[0] == '<' || (g_str_has_prefix(word, "**") && g_str_has_suffix(word, "**")))
        cell.mark = NF_MARK_GIVEN;
    else if (word[0] == 'u' || (word[0] == '*' && g_str_has_suffix(word, "*")))
        cell.mark = NF_MARK_ENTRY;
    for (word += strchr("<u*#@", word[0]) != NULL || g_ascii_isupper(word[0]); *word != '\0';
         word++) {
        const NfDigit digit = nf_digit_of_character(*word);
        if (digit > size || nf_digits_has(cell.digits, digit) ||
            (digit == NF_NO_DIGIT && !strchr("-*", *word)))
            return unreadable;
        cell.digits |= nf_digits_of(digit);
    }
    return cell.digits != 0 ? cell : unreadable;
}

NfTextCell nf_cell_of_word(const char *text, size_t length, int size)
{
    static const char *const nulls[] = {"null", "none", "nil", "undefined", "nan", "na"};
    if (length <= 1)
        return nf_cell_of_character(length == 1 ? text[0] : ' ', size);
    if (length > LONGEST_CELL)
        return (NfTextCell){.mark = NF_MARK_UNREADABLE, .width = 1};

    char word[LONGEST_CELL + 1] = {0};
    memcpy(word, text, length);
    for (gsize i = 0; i < G_N_ELEMENTS(nulls); i++)
        if (g_ascii_strcasecmp(word, nulls[i]) == 0)
            return nf_cell_of_character('0', size);
    const char number = character_of_number(word);
    return number != 0 ? nf_cell_of_character(number, size) : read_candidates(word, size);
}

/* Where givens are marked, a bare digit is a cell's one candidate. */
NfPuzzle nf_puzzle_of_cells(const NfTextCell *cells, int count, int size)
{
    NfPuzzle puzzle = {0};
    bool givens_marked = false;
    count = MIN(count, size * size);
    for (int i = 0; i < count; i++)
        givens_marked |= cells[i].mark == NF_MARK_GIVEN;
    for (int i = 0; i < count; i++) {
        const NfCell cell = nf_cell_at(i / size, i % size);
        const NfDigitSet digits = cells[i].digits;
        if (nf_digits_count(digits) != 1 || (givens_marked && cells[i].mark == NF_MARK_NONE))
            puzzle.notes[cell] = digits;
        else
            (cells[i].mark == NF_MARK_ENTRY ? &puzzle.entries : &puzzle.givens)->digits[cell] =
                nf_digits_first(digits);
        puzzle.notes_are_candidates |= puzzle.notes[cell] != 0;
    }
    return puzzle;
}
