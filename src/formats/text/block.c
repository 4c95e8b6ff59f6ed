#include "formats/text/block.h"

#include <glib/gi18n.h>

/* Fewer rows than this, none of them sound, are dates or numbers rather than a broken grid. */
#define FEWEST_ROWS 3

static int size_of(const NfBlock *block)
{
    return block->sequence->findings->size;
}

static bool any_layout_has_digit(const NfRowReadings *phrase)
{
    for (int layout = 0; layout < NF_LAYOUTS; layout++)
        if (phrase->in[layout].has_digit)
            return true;
    return false;
}

/* A row with digits that this layout cannot read still takes a row's place, and spoils its grid. */
static void read_rows(const NfBlock *block, int count, int layout, NfRows *rows)
{
    bool has_row = false;
    for (int i = 0; i < count; i++)
        has_row |= block->phrases[i].in[layout].is_row;
    rows->count = 0;
    for (const NfRowReadings *phrase = block->phrases; has_row && phrase < block->phrases + count;
         phrase++) {
        rows->rows[rows->count] = phrase->in[layout];
        rows->rows[rows->count].has_digit |= !phrase->in[layout].is_row;
        rows->count += phrase->in[layout].is_row || any_layout_has_digit(phrase);
    }
    nf_rows_fit(rows, size_of(block));
}

/* The side of a grid of another size that the rows make, or 0. */
static int square_side(const NfRows *rows)
{
    for (int i = 0; i < rows->count; i++)
        if (rows->rows[i].count != rows->count)
            return 0;
    return rows->count > FEWEST_ROWS ? rows->count : 0;
}

static int merit(const NfRows *rows, int size)
{
    int sum = (rows->count % size == 0) + 2 * square_side(rows);
    for (const NfRow *row = rows->rows; row < rows->rows + rows->count; row++)
        sum += 2 * row->is_row + 8 * nf_row_is_sound(row, size) * (1 + row->has_digit);
    return sum;
}

static void read_best(const NfBlock *block, int count, NfRows *best)
{
    int best_layout = 0;
    int best_merit = -1;
    for (int layout = 0; layout < NF_LAYOUTS; layout++) {
        read_rows(block, count, layout, best);
        if (merit(best, size_of(block)) > best_merit) {
            best_merit = merit(best, size_of(block));
            best_layout = layout;
        }
    }
    read_rows(block, count, best_layout, best);
}

static NfPuzzle puzzle_of(const NfRow *rows, int count, int size)
{
    NfTextCell cells[NF_CELLS];
    for (int i = 0; i < MIN(count, size) * size; i++)
        cells[i] = rows[i / size].cells[i % size];
    return nf_puzzle_of_cells(cells, MIN(count, size) * size, size);
}

static void read_grid(NfSequence *sequence, const NfRow *rows, int count)
{
    NfFindings *findings = sequence->findings;
    const int size = findings->size;
    const NfPuzzle puzzle = puzzle_of(rows, count, size);
    const NfRow *odd = rows;
    while (odd < rows + count && nf_row_is_sound(odd, size))
        odd++;
    if (odd == rows + count && count == size) {
        nf_sequence_add_grid(sequence, &puzzle, rows->line);
        return;
    }
    nf_sequence_end(sequence);
    if (odd == rows + count)
        nf_found_near_miss(findings, rows->line, &puzzle.givens,
                           _("A grid has %d rows, but this one has %d"), size, count);
    else if (!odd->is_row)
        nf_found_near_miss(findings, odd->line, &puzzle.givens, "%s",
                           _("This row is not written like the others"));
    else if (nf_row_unreadable_cell(odd) > 0)
        nf_found_near_miss(findings, odd->line, &puzzle.givens,
                           _("Cell %d of this row is neither a digit nor a blank"),
                           nf_row_unreadable_cell(odd));
    else
        nf_found_near_miss(findings, odd->line, &puzzle.givens,
                           _("A row has %d cells, but this one has %d"), size, odd->count);
}

/* Code and prose have lists of numbers too, so there a grid needs rows of about its width. */
static bool is_noise(const NfRows *rows, int size)
{
    int plain = 0;
    int wide = 0;
    for (const NfRow *row = rows->rows; row < rows->rows + rows->count; row++) {
        const bool is_plain = row->is_row && row->has_digit && !row->in_code && !row->has_remark;
        plain += is_plain * (nf_row_is_sound(row, size) ? FEWEST_ROWS : 1);
        wide += row->count >= size - 2 &&
                (row->has_digit || (rows->count == size && (row->blank != ' ' || !row->in_code)));
    }
    return plain < FEWEST_ROWS && (wide < FEWEST_ROWS || 2 * wide < rows->count);
}

/* Reads the first rows of the block, and removes them. */
static void resolve(NfBlock *block, int count)
{
    const int size = size_of(block);
    NfRows rows;
    read_best(block, count, &rows);
    const int step = rows.count % size == 0 ? size : rows.count;
    if (square_side(&rows) != 0 && rows.count != size) {
        nf_sequence_end(block->sequence);
        nf_found_other_size(block->sequence->findings, rows.rows->line, rows.count);
    } else if (!is_noise(&rows, size)) {
        for (int first = 0; first < rows.count; first += step)
            read_grid(block->sequence, rows.rows + first, step);
    }
    block->count -= count;
    block->last_gap = 0;
    memmove(block->phrases, block->phrases + count, (size_t)block->count * sizeof *block->phrases);
}

/* With no end to the rows in sight, the first grid must go. If empty rows part the grids, as they
 * do in a spreadsheet, the one after it goes with it. */
static int rows_of_first_grid(const NfBlock *block)
{
    const int size = size_of(block);
    for (int i = size; i < block->count; i += size + 1)
        for (int layout = 0; layout < NF_LAYOUTS; layout++)
            if (!nf_row_is_hollow(&block->phrases[i].in[layout]))
                return size;
    return size + 1;
}

static bool needs_remark(const NfRowReadings *phrase)
{
    for (int layout = 0; layout < NF_LAYOUTS; layout++)
        if (phrase->in[layout].is_row && !phrase->in[layout].has_remark)
            return false;
    return true;
}

bool nf_block_add(NfBlock *block, const NfRowReadings *phrase)
{
    bool is_row = false;
    for (int layout = 0; layout < NF_LAYOUTS; layout++)
        is_row |= phrase->in[layout].is_row;
    if (!is_row)
        return false;
    /* It may be the title of the next grid, with a number in it. */
    if (block->count > 0 && needs_remark(phrase) &&
        !needs_remark(&block->phrases[block->count - 1]))
        nf_block_pause(block);
    if (block->count == NF_MOST_ROWS)
        resolve(block, rows_of_first_grid(block));
    block->phrases[block->count++] = *phrase;
    return true;
}

static bool wants_more(const NfBlock *block, NfRows *rows)
{
    const int size = size_of(block);
    read_best(block, block->count, rows);
    const int width = rows->count > 0 ? rows->rows[rows->count - 1].count : 0;
    return rows->count < (width > size + 2 ? width : size);
}

void nf_block_pause(NfBlock *block)
{
    NfRows rows;
    if (block->count >= size_of(block) && block->count > block->last_gap &&
        !wants_more(block, &rows)) {
        /* A grid that came short must not borrow rows from the next. */
        if (rows.count % size_of(block) != 0 && square_side(&rows) == 0 && block->last_gap > 0)
            resolve(block, block->last_gap);
        if (!wants_more(block, &rows))
            resolve(block, block->count);
    }
    block->last_gap = block->count;
}

void nf_block_interrupt(NfBlock *block)
{
    if (block->count > 0 && block->phrases[block->count - 1].in[0].in_code)
        nf_block_pause(block);
    else
        nf_block_end(block);
}

void nf_block_end(NfBlock *block)
{
    nf_block_pause(block);
    if (block->count > 0)
        resolve(block, block->count);
}
