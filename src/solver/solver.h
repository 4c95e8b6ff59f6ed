/* The backtracking solver. A grid whose digits clash simply has no solution. */
#pragma once

#include "core/cancel.h"
#include "core/position.h"
#include "core/random.h"

/* Receives a solution and returns whether the search should go on. */
typedef bool (*NfSolutionFunc)(const NfGrid *solution, void *data);

/* Reports every solution, each once, until told to stop or cancelled. */
void nf_solve_each(const NfGrid *puzzle, NfSolutionFunc func, void *data, const NfCancel *cancel);

/* Counts solutions, stopping at `limit`, and stores the first unless `first` is NULL.
 * After a cancellation the count is only a lower bound. */
uint64_t nf_solve_count(const NfGrid *puzzle, uint64_t limit, NfGrid *first,
                        const NfCancel *cancel);

/* The same for a position, whose solutions use only its candidates. */
uint64_t nf_solve_position(const NfPosition *position, uint64_t limit, NfGrid *first,
                           const NfCancel *cancel);

/* Finds the first solution. `solution` may be NULL, to ask only whether there is one. */
bool nf_solve_first(const NfGrid *puzzle, NfGrid *solution, const NfCancel *cancel);

/* Finds a solution by trying the choices in random order. Any solution can come out. */
bool nf_solve_random(const NfGrid *puzzle, NfRandom *random, NfGrid *solution,
                     const NfCancel *cancel);
