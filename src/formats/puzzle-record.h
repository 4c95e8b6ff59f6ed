/* Between a puzzle as the formats carry it and a game's record. */
#pragma once

#include "formats/puzzle.h"
#include "game/record.h"

/* A new game that starts with the puzzle's progress, as its first move. */
NfRecord *nf_record_from_puzzle(const NfPuzzle *puzzle);

/* The puzzle borrows from the record. */
NfPuzzle nf_puzzle_from_record(const NfRecord *record);
