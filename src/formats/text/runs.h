/* Long words: those that hold a run of exactly one grid's cells, and those that were meant to. */
#pragma once

#include "formats/text/sequence.h"

typedef enum {
    NF_WORD_PLAIN,
    NF_WORD_DOUBTFUL, /* Too short to report, unless nothing else on its line is a puzzle. */
    NF_WORD_ATTEMPT,
    NF_WORD_PUZZLE
} NfWordKind;

NfWordKind nf_word_kind(const char *word, size_t length, int size);

/* Adds the word's puzzles, or what is wrong with it. */
void nf_word_read(const char *word, size_t length, NfSequence *sequence);
