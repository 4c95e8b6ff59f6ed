#include "formats/text/block.h"

#include <glib/gi18n.h>

/* Fewer rows than this, none of nine cells, are dates or numbers rather than a broken grid. */
#define FEWEST_ROWS 3

typedef struct {
    NfRow rows[NF_BLOCK_ROWS];
    int count;
} Rows;

/* An empty row of a spreadsheet, or dashes that could as well be a rule. */
static bool is_hollow(const NfRow *row)
{
    return !row->has_digit && row->blank != '.' && row->blank != '0';
}

static void drop_rows(Rows *rows, int first, int count)
{
    rows->count -= count;
    memmove(&rows->rows[first], &rows->rows[first + count],
            (size_t)(rows->count - first) * sizeof(NfRow));
}

static bool is_whole(int count)
{
    return count > 0 && count % NF_SIZE == 0;
}

/* Dashes or stars are a rule, unless other rows have them for their empty cells. */
static void drop_rules(Rows *rows)
{
    for (int i = rows->count; i-- > 0;) {
        bool in_use = !is_hollow(&rows->rows[i]) || rows->rows[i].blank == ' ';
        for (int j = 0; j < rows->count; j++)
            in_use |= rows->rows[j].has_digit && rows->rows[j].blank == rows->rows[i].blank;
        if (!in_use)
            drop_rows(rows, i, 1);
    }
}

static bool counts_up(const NfRow *row)
{
    const int first = row->count - NF_SIZE;
    for (int i = 0; i < NF_SIZE; i++)
        if (first < 0 || row->cells[first + i].digits != nf_digits_of((NfDigit)(i + 1)))
            return false;
    return true;
}

/* Counted from 1, or 0 if every cell can be read. */
static int unreadable_cell(const NfRow *row)
{
    for (int i = 0; i < row->count; i++)
        if (row->cells[i].mark == NF_MARK_UNREADABLE)
            return i + 1;
    return 0;
}

static bool is_sound(const NfRow *row)
{
    return row->count == NF_SIZE && unreadable_cell(row) == 0;
}

static void drop_headings(Rows *rows)
{
    if (rows->count % NF_SIZE != 1 || rows->count < NF_SIZE)
        return;
    const int width = rows->rows[1].count;
    if (rows->rows[0].count != width || counts_up(&rows->rows[0]) ||
        unreadable_cell(&rows->rows[0]) > 0)
        drop_rows(rows, 0, 1);
    else if (rows->rows[rows->count - 1].count != width ||
             unreadable_cell(&rows->rows[rows->count - 1]) > 0)
        rows->count--;
}

/* Hollow rows are dropped only where that leaves no doubt about which were the grid's own. */
static void drop_gaps(Rows *rows)
{
    int solid = 0;
    for (int i = 0; i < rows->count; i++)
        solid += !is_hollow(&rows->rows[i]);
    const bool all_are_gaps = solid >= NF_SIZE && solid % NF_SIZE <= 1 && !is_whole(rows->count);
    for (int i = rows->count; all_are_gaps && i-- > 0;)
        if (is_hollow(&rows->rows[i]))
            drop_rows(rows, i, 1);
    if (solid == 0 || is_whole(rows->count) || rows->count < NF_SIZE)
        return;

    int lead = 0;
    int trail = 0;
    while (is_hollow(&rows->rows[lead]))
        lead++;
    while (is_hollow(&rows->rows[rows->count - 1 - trail]))
        trail++;
    const int span = rows->count - lead - trail;
    if (span > NF_SIZE || (span < NF_SIZE && lead > 0 && trail > 0))
        return;
    drop_rows(rows, 0, trail == 0 ? rows->count - NF_SIZE : lead);
    rows->count = NF_SIZE;
}

static bool column_is_margin(const Rows *rows, int column)
{
    bool empty = true;
    bool numbered = true;
    for (int i = 0; i < rows->count; i++) {
        const NfRow *row = &rows->rows[i];
        const NfDigitSet digits = column < row->count ? row->cells[column].digits : 0;
        empty &= digits == 0 && row->blank == ' ' && unreadable_cell(row) != column + 1;
        numbered &= column == 0 && (digits == nf_digits_of((NfDigit)(i % NF_SIZE + 1)) ||
                                    unreadable_cell(row) == 1);
    }
    return empty || numbered;
}

/* Takes away row labels, and the empty columns beside a grid in a spreadsheet. */
static void drop_margins(Rows *rows)
{
    if (!is_whole(rows->count))
        return;
    const int width = rows->rows[0].count;
    for (int i = 0; i < rows->count; i++)
        if (rows->rows[i].count != width || width <= NF_SIZE)
            return;
    int left = 0;
    int right = width;
    while (left < width && column_is_margin(rows, left))
        left++;
    while (right > left && column_is_margin(rows, right - 1))
        right--;
    if (right - left > NF_SIZE || (right - left < NF_SIZE && left > 0 && right < width))
        return;
    left = MIN(left, width - NF_SIZE);
    for (NfRow *row = rows->rows; row < rows->rows + rows->count; row++) {
        memmove(row->cells, row->cells + left, NF_SIZE * sizeof *row->cells);
        row->count = NF_SIZE;
    }
}

/* Where givens are marked, a bare digit is a cell's one candidate. */
static NfPuzzle puzzle_of(const NfRow *rows, int count)
{
    NfPuzzle puzzle = {0};
    bool givens_marked = false;
    for (int i = 0; i < MIN(count, NF_SIZE) * NF_SIZE; i++)
        givens_marked |= rows[i / NF_SIZE].cells[i % NF_SIZE].mark == NF_MARK_GIVEN;
    for (int i = 0; i < MIN(count, NF_SIZE) * NF_SIZE; i++) {
        const NfRowCell *cell = &rows[i / NF_SIZE].cells[i % NF_SIZE];
        if (nf_digits_count(cell->digits) != 1 || (givens_marked && cell->mark == NF_MARK_NONE))
            puzzle.notes[i] = cell->digits;
        else if (cell->mark == NF_MARK_ENTRY)
            puzzle.entries.digits[i] = nf_digits_first(cell->digits);
        else
            puzzle.givens.digits[i] = nf_digits_first(cell->digits);
        puzzle.notes_are_candidates |= puzzle.notes[i] != 0;
    }
    return puzzle;
}

static void report(NfSequence *sequence, const NfRow *rows, int count)
{
    const NfGrid givens = puzzle_of(rows, count).givens;
    const NfRow *odd = rows;
    while (odd < rows + count && is_sound(odd))
        odd++;
    nf_sequence_end(sequence);
    if (odd < rows + count && unreadable_cell(odd) > 0)
        nf_found_near_miss(sequence->findings, odd->line, &givens,
                           _("Cell %d of this row is neither a digit nor a blank"),
                           unreadable_cell(odd));
    else if (odd < rows + count)
        nf_found_near_miss(sequence->findings, odd->line, &givens,
                           _("A row has 9 cells, but this one has %d"), odd->count);
    else
        nf_found_near_miss(sequence->findings, rows->line, &givens,
                           _("A grid has 9 rows, but this one has %d"), count);
}

/* In a grid that is nearly all empty or single cells, "35" is a slip and not two candidates. */
static bool has_stray_number(const NfRow *rows)
{
    int several = 0;
    int empty = 0;
    for (int i = 0; i < NF_CELLS; i++) {
        const int count = nf_digits_count(rows[i / NF_SIZE].cells[i % NF_SIZE].digits);
        several += count > 1;
        empty += count == 0;
    }
    return several > 0 && several < 3 && empty > NF_SIZE;
}

static void read_grid(NfSequence *sequence, const NfRow *rows)
{
    const NfPuzzle puzzle = puzzle_of(rows, NF_SIZE);
    for (int i = 0; i < NF_SIZE; i++) {
        if (!is_sound(&rows[i])) {
            report(sequence, rows, NF_SIZE);
            return;
        }
    }
    if (sequence->section == NF_SECTION_PENCIL_MARKS || !has_stray_number(rows)) {
        nf_sequence_add_grid(sequence, &puzzle, rows->line);
        return;
    }
    nf_sequence_end(sequence);
    nf_found_near_miss(sequence->findings, rows->line, &puzzle.givens, "%s",
                       _("A cell of this grid has more than one digit"));
}

static bool is_noise(const Rows *rows)
{
    bool any_row = false;
    int solid = 0;
    for (int i = 0; i < rows->count; i++) {
        any_row |= is_sound(&rows->rows[i]) && rows->rows[i].has_digit;
        solid += !is_hollow(&rows->rows[i]);
    }
    return solid < FEWEST_ROWS && !any_row;
}

static int square_side(const Rows *rows)
{
    for (int i = 0; i < rows->count; i++)
        if (rows->rows[i].count != rows->count)
            return 0;
    return rows->count;
}

static Rows tidy(const NfRow *first, int count)
{
    Rows rows = {.count = count};
    memcpy(rows.rows, first, (size_t)count * sizeof *first);
    drop_rules(&rows);
    drop_gaps(&rows);
    drop_headings(&rows);
    drop_margins(&rows);
    return rows;
}

/* Reads the first rows of the block, and removes them. */
static void resolve(NfBlock *block, int count)
{
    const Rows rows = tidy(block->rows, count);
    if (is_whole(rows.count)) {
        for (int first = 0; first < rows.count; first += NF_SIZE)
            read_grid(block->sequence, rows.rows + first);
    } else if (square_side(&rows) > FEWEST_ROWS) {
        nf_sequence_end(block->sequence);
        nf_found_other_size(block->sequence->findings, rows.rows->line, rows.count);
    } else if (!is_noise(&rows)) {
        report(block->sequence, rows.rows, rows.count);
    }
    block->count -= count;
    block->last_gap = 0;
    memmove(block->rows, block->rows + count, (size_t)block->count * sizeof(NfRow));
}

/* With no end to the rows in sight, the first grid must go. If hollow rows part the grids, as they
 * do in a spreadsheet, the one after it goes with it. */
static int rows_of_first_grid(const NfBlock *block)
{
    const int step = NF_SIZE + 1;
    for (int i = NF_SIZE; i < block->count; i += step)
        if (!is_hollow(&block->rows[i]))
            return NF_SIZE;
    return step;
}

void nf_block_add(NfBlock *block, const NfRow *row)
{
    if (block->count == NF_BLOCK_ROWS)
        resolve(block, rows_of_first_grid(block));
    block->rows[block->count] = *row;
    block->rows[block->count++].line = block->sequence->findings->line;
}

static bool wants_more(const NfBlock *block)
{
    const Rows rows = tidy(block->rows, block->count);
    const int width = rows.count > 0 ? rows.rows[rows.count - 1].count : 0;
    return rows.count < (width > NF_SIZE + 2 ? width : NF_SIZE);
}

void nf_block_pause(NfBlock *block)
{
    if (block->count == 0)
        return;
    /* A grid that came short must not borrow rows from the next. */
    const Rows rows = tidy(block->rows, block->count);
    if (!wants_more(block) && !is_whole(rows.count) && square_side(&rows) == 0 &&
        block->last_gap > 0)
        resolve(block, block->last_gap);
    if (!wants_more(block))
        resolve(block, block->count);
    block->last_gap = block->count;
}

void nf_block_end(NfBlock *block)
{
    nf_block_pause(block);
    if (block->count > 0)
        resolve(block, block->count);
}
