/* KSudoku. It numbers its cells column by column, and keeps progress only as a history. */
#include "formats/documents/xml.h"

static NfCell cell_at_index(guint64 index)
{
    return nf_cell_at((int)(index % NF_SIZE), (int)(index / NF_SIZE));
}

static void read_graph(NfXmlReading *reading, const NfElement *graph)
{
    const guint64 order = nf_element_number(graph, "order");
    const char *type = nf_element_attribute(graph, "type");
    const char *specific = nf_element_attribute(graph, "specific-type");
    const bool plain = specific[0] == '\0' || g_str_equal(specific, "Plain");
    reading->refused = !plain || !g_str_equal(type, "sudoku") || order != NF_SIZE;
    if (!plain || !g_str_equal(type, "sudoku"))
        nf_found_variant(reading->findings, plain ? type : specific);
    else if (order != NF_SIZE)
        nf_found_other_size(reading->findings, reading->findings->line, (int)MIN(order, 999));
}

/* `b` is 1 and `j` is 9. */
static bool read_values(NfXmlReading *reading, const char *values)
{
    if (strlen(values) != NF_CELLS || strspn(values, "_bcdefghij") != NF_CELLS)
        return false;
    for (guint64 index = 0; index < NF_CELLS; index++)
        if (values[index] != '_')
            reading->puzzle.givens.digits[cell_at_index(index)] = (NfDigit)(values[index] - 'a');
    reading->has_puzzle = true;
    return true;
}

static void read_game(NfPuzzle *puzzle, const NfElement *game)
{
    nf_puzzle_set_time(puzzle, g_ascii_strtod(nf_element_attribute(game, "msecs-elapsed"), NULL));
    puzzle->had_hints = nf_element_number(game, "had-help") != 0;
}

static bool is_in_complex_event(const NfElement *element)
{
    return g_strcmp0(element->parent, "complex-event") == 0;
}

static bool read_event(NfPuzzle *puzzle, const NfElement *event)
{
    const char *markers = nf_element_attribute(event, "markers");
    guint64 index = 0;
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(nf_element_attribute(event, "index"), 10, 0, NF_CELLS - 1,
                                    &index, NULL) ||
        (markers[0] == '\0' && !g_ascii_string_to_unsigned(nf_element_attribute(event, "value"), 10,
                                                           0, NF_SIZE, &value, NULL)))
        return false;

    const NfCell cell = cell_at_index(index);
    /* KSudoku calls given what its Hint or its Solve writes, and Solve is one complex event. */
    if (g_str_equal(nf_element_attribute(event, "given"), "true"))
        *(is_in_complex_event(event) ? &puzzle->solver_used : &puzzle->had_hints) = true;
    nf_puzzle_enter(puzzle, cell, (NfDigit)value);
    for (NfDigit digit = 1; digit <= NF_SIZE && markers[digit - 1] != '\0'; digit++)
        if (markers[digit - 1] == '1' && puzzle->givens.digits[cell] == NF_NO_DIGIT)
            puzzle->notes[cell] |= nf_digits_of(digit);
    return true;
}

/* KSudoku writes the notes of a complex event wrongly, so only its digits are taken. */
static bool is_trusted_event(const NfElement *element)
{
    return g_str_equal(element->name, "simple-event") && element->text == NULL &&
           (!is_in_complex_event(element) || nf_element_attribute(element, "markers")[0] == '\0');
}

void nf_read_ksudoku_element(NfXmlReading *reading, const NfElement *element)
{
    bool sound = true;
    if (g_str_equal(element->name, "game") && element->text == NULL)
        read_game(&reading->puzzle, element);
    else if (g_str_equal(element->name, "graph") && element->text == NULL)
        read_graph(reading, element);
    else if (g_str_equal(element->name, "values") && element->text != NULL)
        sound = read_values(reading, element->text);
    else if (is_trusted_event(element))
        sound = read_event(&reading->puzzle, element);

    if (!sound)
        nf_found_damage(reading->findings, "KSudoku");
    reading->refused |= !sound;
}
