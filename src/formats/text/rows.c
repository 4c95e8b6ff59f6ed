#include "formats/text/rows.h"

#include "formats/text/cells.h"

#define WALLS "|!:"
#define LONGEST_LINE 400

/* A shorter line of digits is a number: a heading, or the size of the grid. */
#define FEWEST_CELLS 4

static bool add_cell(NfRow *row, NfRowCell cell)
{
    if (row->count == NF_WIDEST_ROW)
        return false;
    row->cells[row->count++] = cell;
    row->has_digit |= cell.digits != 0;
    return true;
}

static bool add_character(NfRow *row, char character)
{
    const NfDigit digit = nf_digit_of_character(character);
    if (digit == NF_NO_DIGIT && row->blank == ' ')
        row->blank = character;
    return add_cell(row, (NfRowCell){nf_digits_of(digit)});
}

/* A spreadsheet may show the digit 5 as "5.0" or "5.00". */
static bool is_whole_decimal(const char *token)
{
    return g_ascii_isdigit(token[0]) && (token[1] == '.' || token[1] == ',') && token[2] == '0' &&
           token[2 + strspn(token + 2, "0")] == '\0';
}

/* A token that is one cell: a blank, a digit or candidates, with any of the programs' marks. */
static bool add_token(NfRow *row, const char *token)
{
    if (token[0] == '\0')
        return add_cell(row, (NfRowCell){0});
    if (nf_is_cell_character(token[0]) && (token[1] == '\0' || is_whole_decimal(token)))
        return add_character(row, token[0]);
    if (g_str_equal(token, "-1"))
        return add_character(row, '0');

    const bool starred = token[0] == '*' && g_str_has_suffix(token, "*");
    NfRowCell cell = {.mark = token[0] == '<' ? NF_MARK_GIVEN : NF_MARK_NONE};
    if (token[0] == 'u' || starred)
        cell.mark = NF_MARK_ENTRY;
    token += strchr("<u*#@", token[0]) != NULL || g_ascii_isupper(token[0]);
    for (; *token != '\0'; token++) {
        const NfDigit digit = nf_digit_of_character(*token);
        if (nf_digits_has(cell.digits, digit) || (digit == NF_NO_DIGIT && !strchr("->*", *token)))
            return false;
        cell.digits |= nf_digits_of(digit);
    }
    return cell.digits != 0 && add_cell(row, cell);
}

static char *unquote(char *field)
{
    return g_strstrip(g_strdelimit(field, "\"'", ' '));
}

/* Every field is a cell, the empty ones too. One may be unreadable: a label, or a slip. */
static bool parse_fields(const char *line, char separator, NfRow *row)
{
    g_auto(GStrv) fields = g_strsplit(line, (char[]){separator, '\0'}, -1);
    guint count = g_strv_length(fields);
    const bool framed = separator == '|' && count > 2 && *unquote(fields[0]) == '\0' &&
                        *unquote(fields[count - 1]) == '\0' && count != NF_SIZE;
    if (count - 2 * framed < NF_SIZE - 1)
        return false;
    int unreadable = 0;
    for (guint i = framed; i < count - framed; i++)
        if (!add_token(row, unquote(fields[i])) &&
            (++unreadable > 1 || !add_cell(row, (NfRowCell){0, NF_MARK_UNREADABLE})))
            return false;
    return unreadable == 0 || row->has_digit;
}

static GStrv split_words(const char *line)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(line), WALLS "\t,;\"", ' ');
    GStrv words = g_strsplit(spaced, " ", -1);
    guint count = 0;
    for (guint i = 0; words[i] != NULL; i++) {
        if (words[i][0] != '\0')
            words[count++] = words[i];
        else
            g_free(words[i]);
    }
    words[count] = NULL;
    return words;
}

/* Every character is a cell, and spaces and walls count for nothing. */
static bool parse_characters(GStrv words, NfRow *row)
{
    for (; *words != NULL; words++)
        for (const char *at = *words; *at != '\0'; at++)
            if (!nf_is_cell_character(*at) || !add_character(row, *at))
                return false;
    return true;
}

/* Every word is a cell. Those of larger puzzles are counted, to name the size in the refusal. */
static bool parse_words(GStrv words, NfRow *row)
{
    const bool large = g_strv_length(words) > NF_SIZE + 2;
    for (; *words != NULL; words++) {
        const bool large_digit = large && strlen(*words) <= 2 && g_ascii_isalnum(**words) &&
                                 ((*words)[1] == '\0' || g_ascii_isdigit((*words)[1]));
        if (!(large_digit ? add_cell(row, (NfRowCell){1}) : add_token(row, *words)))
            return false;
    }
    return true;
}

static bool parse_box(const char *box, size_t width, NfRow *row)
{
    static const char *const layouts[] = {
        [3] = "ddd", [5] = "d d d", [7] = " d d d ", [9] = " d  d  d "};
    if (width >= G_N_ELEMENTS(layouts) || layouts[width] == NULL || strlen(box) != width)
        return false;
    for (size_t i = 0; i < width; i++)
        if (layouts[width][i] == 'd' ? !add_character(row, box[i]) : box[i] != ' ')
            return false;
    return true;
}

/* Spaces are the empty cells, and only their position tells which. */
static bool parse_columns(const char *line, NfRow *row)
{
    if (line[strspn(line, "123456789 |")] != '\0')
        return false;
    g_auto(GStrv) boxes = g_strsplit(line, "|", -1);
    const guint count = g_strv_length(boxes);
    if (count == 1 && strlen(line) == NF_SIZE) {
        for (; *line != '\0'; line++)
            add_character(row, *line);
        return true;
    }
    const guint first = count == 5;
    for (guint i = first; i < first + 3; i++)
        if (count != 3 + 2 * first || !parse_box(boxes[i], strlen(boxes[first + 1]), row))
            return false;
    return true;
}

static NfRow *cleared(NfRow *row)
{
    *row = (NfRow){.blank = ' '};
    return row;
}

/* A row's letter, as in "A | 5 3 …". Numbers for rows are known only from the whole grid. */
static const char *skip_label(const char *line)
{
    const char *text = line + strspn(line, " |");
    const bool lettered =
        text[0] >= 'A' && text[0] <= 'J' && text[1] != '\0' && strchr(" \t,;|:", text[1]);
    return lettered && strpbrk(text + 1, "ABCDEFG") == NULL ? text + 2 : line;
}

static bool parse_unseparated(const char *line, NfRow *row)
{
    g_auto(GStrv) words = split_words(line);
    NfRow by_characters;
    const bool has_characters = parse_characters(words, cleared(&by_characters));
    const bool exact = has_characters && by_characters.count == NF_SIZE;
    if (!exact && parse_columns(line, cleared(row)))
        return true;
    if (!exact && g_strv_length(words) >= NF_SIZE - 1 && parse_words(words, cleared(row)))
        return true;
    *row = by_characters;
    return has_characters && row->count >= FEWEST_CELLS;
}

bool nf_row_parse(const char *line, NfRow *row)
{
    if (strlen(line) > LONGEST_LINE)
        return false;
    line = skip_label(line);
    for (const char *separator = "\t,;|"; *separator != '\0'; separator++)
        if (strchr(line, *separator) != NULL && parse_fields(line, *separator, cleared(row)))
            return true;

    /* Without a digit, only one kind of blank and the right number of them make a row. */
    if (!parse_unseparated(line, row))
        return false;
    const bool uniform =
        line[strspn(line, (char[]){row->blank, ' ', '\t', '|', '!', ',', '\0'})] == '\0';
    return row->has_digit || (uniform && (row->count == NF_SIZE || strchr(".0", row->blank)) &&
                              row->count <= NF_SIZE + 2);
}

bool nf_row_has_marked_start(const char *text)
{
    g_auto(GStrv) words = split_words(text);
    return text[0] == '#' && g_ascii_isdigit(text[1]) && g_strv_length(words) == NF_SIZE;
}

bool nf_line_is_rule(const char *text)
{
    return text[strspn(text, WALLS " \t-+*.'=_~`,;\"")] == '\0';
}
