/* cmocka, and what the tests share. */
#pragma once

#include "core/grid.h"
#include "core/random.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

#define TEST(name) static void name(G_GNUC_UNUSED void **state)

#define EXAMPLE "...728....9..516......6..823..8.27.4174.3..2.28.5...3..1.3..2....7.46..5..61...49"
#define EXAMPLE_SOLUTION \
    "643728951892451673751963482365812794174639528289574136418395267937246815526187349"
#define NEARLY_SOLVED \
    ".43728951892451673751963482365812794174639528289574136418395267937246815526187349"
#define UNSOLVABLE \
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
#define AMBIGUOUS \
    "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2...."

NfGrid grid_of(const char *text);

/* As players count: rc(1, 1) is the top left cell. */
NfCell rc(int row, int column);

/* Part of a random full grid; with `spoilt`, one digit is then changed at random. */
NfGrid random_puzzle(NfRandom *random, int givens, bool spoilt);

/* A backtracker too plain to be wrong, which shares no code with the solver. */
uint64_t naive_count(NfGrid grid, uint64_t limit);

#define assert_grid(grid, expected) assert_string_equal(nf_grid_to_line(grid).text, expected)
#define assert_cells(cells, expected) assert_true(nf_cells_equal(cells, expected))
