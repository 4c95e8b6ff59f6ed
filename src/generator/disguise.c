#include "generator/disguise.h"

static void shuffle_lines(uint8_t *lines, NfRandom *random)
{
    uint8_t bands[] = {0, 1, 2};
    nf_random_shuffle(random, bands, 3);
    for (int line = 0; line < NF_SIZE; line++)
        lines[line] = (uint8_t)(bands[line / 3] * 3 + line % 3);
    for (int band = 0; band < NF_SIZE; band += 3)
        nf_random_shuffle(random, lines + band, 3);
}

static bool is_symmetric(const uint8_t *lines)
{
    for (int line = 0; line < NF_SIZE; line++)
        if (lines[line] + lines[NF_SIZE - 1 - line] != NF_SIZE - 1)
            return false;
    return true;
}

static void choose_lines(uint8_t *lines, bool keep_symmetry, NfRandom *random)
{
    do
        shuffle_lines(lines, random);
    while (keep_symmetry && !is_symmetric(lines));
}

NfGrid nf_disguise(const NfGrid *puzzle, bool keep_symmetry, NfRandom *random)
{
    NfDigit names[] = {NF_NO_DIGIT, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    uint8_t rows[NF_SIZE];
    uint8_t columns[NF_SIZE];
    nf_random_shuffle(random, names + 1, NF_SIZE);
    choose_lines(rows, keep_symmetry, random);
    choose_lines(columns, keep_symmetry, random);
    const bool transposed = nf_random_below(random, 2);

    NfGrid disguised;
    for (NfCell cell = 0; cell < NF_CELLS; cell++) {
        const int row = rows[nf_cell_row(cell)];
        const int column = columns[nf_cell_column(cell)];
        disguised.digits[cell] =
            names[puzzle->digits[transposed ? nf_cell_at(column, row) : nf_cell_at(row, column)]];
    }
    return disguised;
}
