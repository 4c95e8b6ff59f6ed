#include "formats/text/sequence.h"

/* With fewer, a full grid that happens to agree is more likely a puzzle of its own. */
#define FEWEST_GIVENS 17

static bool extends(const NfGrid *fuller, const NfGrid *grid)
{
    return !nf_cells_any(nf_grid_differences(grid, fuller));
}

static bool is_solution_of(const NfGrid *full, const NfGrid *givens)
{
    if (memchr(full->digits, NF_NO_DIGIT, NF_CELLS) != NULL)
        return false;
    const int count = nf_cells_count(nf_grid_filled(givens));
    return count >= FEWEST_GIVENS && count < NF_CELLS && extends(full, givens) &&
           nf_grid_is_solved(full);
}

static void hand_on(NfSequence *sequence, const NfFinding *finding)
{
    if (!is_solution_of(&finding->puzzle.givens, &sequence->last_givens))
        nf_findings_add(sequence->findings, finding);
    sequence->last_givens = finding->puzzle.givens;
}

void nf_sequence_end(NfSequence *sequence)
{
    for (int i = 0; i < sequence->held_count; i++)
        hand_on(sequence, &sequence->held[i]);
    sequence->held_count = 0;
}

void nf_sequence_add_puzzle(NfSequence *sequence, const NfPuzzle *puzzle)
{
    nf_sequence_end(sequence);
    hand_on(sequence, &(NfFinding){*puzzle, .line = sequence->findings->line});
}

static void take_entries(NfPuzzle *puzzle, const NfGrid *digits)
{
    puzzle->entries = nf_grid_keep(digits, NF_ALL_CELLS & ~nf_grid_filled(&puzzle->givens));
}

/* Here a lone digit in an empty cell is its one note. */
static void take_notes(NfPuzzle *puzzle, const NfPuzzle *marks)
{
    const NfGrid digits = nf_puzzle_digits(puzzle);
    NF_FOR_EACH_CELL (cell, NF_ALL_CELLS & ~nf_grid_filled(&digits))
        puzzle->notes[cell] = marks->notes[cell] | nf_digits_of(marks->givens.digits[cell]);
}

static void add_section(NfSequence *sequence, const NfPuzzle *grid)
{
    if (sequence->section == NF_SECTION_STATE)
        take_entries(&sequence->held[0].puzzle, &grid->givens);
    else if (sequence->section == NF_SECTION_PENCIL_MARKS)
        take_notes(&sequence->held[0].puzzle, grid);
    sequence->section = NF_SECTION_PUZZLE;
}

static void add_candidates(NfSequence *sequence, const NfPuzzle *marks)
{
    NfPuzzle *puzzle = &sequence->held[0].puzzle;
    take_entries(puzzle, &sequence->held[sequence->held_count - 1].puzzle.givens);
    take_notes(puzzle, marks);
    puzzle->notes_are_candidates = true;
    sequence->held_count = 1;
    nf_sequence_end(sequence);
}

void nf_sequence_add_grid(NfSequence *sequence, const NfPuzzle *grid, gint64 line)
{
    const int held = sequence->held_count;
    const bool continues =
        held > 0 && extends(&grid->givens, &sequence->held[held - 1].puzzle.givens);
    if (held > 0 && sequence->section != NF_SECTION_PUZZLE) {
        add_section(sequence, grid);
    } else if (continues && grid->notes_are_candidates) {
        add_candidates(sequence, grid);
    } else {
        if (!continues || held == 2)
            nf_sequence_end(sequence);
        sequence->held[sequence->held_count++] = (NfFinding){*grid, .line = line};
        sequence->section = NF_SECTION_PUZZLE;
        if (grid->notes_are_candidates)
            nf_sequence_end(sequence);
    }
}

static bool add_heading(NfSequence *sequence, const char *text)
{
    static const struct {
        const char *heading;
        NfSection section;
    } headings[] = {{"[Puzzle]", NF_SECTION_PUZZLE},
                    {"[State]", NF_SECTION_STATE},
                    {"[PencilMarks]", NF_SECTION_PENCIL_MARKS},
                    {"[Colours]", NF_SECTION_OTHER},
                    {"[Colors]", NF_SECTION_OTHER},
                    {"[Solution]", NF_SECTION_OTHER}};
    for (gsize i = 0; i < G_N_ELEMENTS(headings); i++) {
        if (g_ascii_strncasecmp(text, headings[i].heading, strlen(headings[i].heading)) != 0)
            continue;
        sequence->section = headings[i].section;
        if (sequence->section == NF_SECTION_PUZZLE)
            nf_sequence_end(sequence);
        return true;
    }
    return false;
}

static void strike(NfPuzzle *puzzle, NfCell cell, NfDigit digit)
{
    NfPosition position = nf_puzzle_position(puzzle);
    nf_position_eliminate(&position, nf_cells_of(cell), digit);
    nf_puzzle_take_candidates(puzzle, &position);
}

/* `I`, a cell's index in two digits and a digit is an entry. `E` has its digit in three. */
static bool add_move(NfSequence *sequence, const char *text)
{
    const size_t length = text[0] == 'I' ? 3 : 5;
    if (sequence->held_count != 1 || (text[0] != 'I' && text[0] != 'E') ||
        strspn(text + 1, G_CSET_DIGITS) != length)
        return false;
    NfPuzzle *puzzle = &sequence->held[0].puzzle;
    const int cell = (text[1] - '0') * 10 + text[2] - '0';
    const NfDigit digit = (NfDigit)(text[length] - '0');
    if (cell >= NF_CELLS || (text[0] == 'E' && digit == NF_NO_DIGIT))
        nf_found_damage(sequence->findings, "Simple Sudoku");
    else if (text[0] == 'E')
        strike(puzzle, (NfCell)cell, digit);
    else if (puzzle->givens.digits[cell] == NF_NO_DIGIT)
        puzzle->entries.digits[cell] = digit;
    return true;
}

bool nf_sequence_add_line(NfSequence *sequence, const char *text)
{
    return add_heading(sequence, text) || add_move(sequence, text);
}
