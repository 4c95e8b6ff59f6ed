/* Lines that speak of a puzzle: a section's heading, a title, an author, or one of Simple Sudoku's
 * moves. */
#pragma once

#include "formats/text/sequence.h"

bool nf_is_directive(const char *text);
void nf_directive_read(const char *text, NfSequence *sequence);
