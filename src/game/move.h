/* A move: the difference between two boards. It never changes, so threads can share it. */
#pragma once

#include "game/board.h"

typedef struct {
    NfCell cell;
    NfCellState before;
    NfCellState after;
} NfChange;

typedef struct {
    int count;
    NfChange changes[];
} NfMove;

/* Returns NULL if the boards are the same. */
NfMove *nf_move_new(const NfBoard *before, const NfBoard *after);
NfMove *nf_move_ref(NfMove *move);
void nf_move_unref(NfMove *move);

void nf_move_apply(const NfMove *move, NfBoard *board);
void nf_move_revert(const NfMove *move, NfBoard *board);
