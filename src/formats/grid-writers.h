/* Writers for the plain text formats. */
#pragma once

#include "formats/puzzle.h"

void nf_write_line(const NfPuzzle *puzzle, GString *text);
void nf_write_sdm(const NfPuzzle *puzzle, GString *text);
void nf_write_grid(const NfPuzzle *puzzle, GString *text);
void nf_write_csv(const NfPuzzle *puzzle, GString *text);
void nf_write_sdk(const NfPuzzle *puzzle, GString *text);
void nf_write_pencil_marks(const NfPuzzle *puzzle, GString *text);
