/* Puzzles as arrays in source code or JSON, flat or nested, over any number of lines.
 * Only brackets that hold nothing but cells count, so names and sizes around them do no harm. */
#pragma once

#include "formats/text/sequence.h"

typedef struct {
    NfSequence *sequence;
    int depth;
    bool in_group; /* Since the last opening bracket, there have been only cells. */
    int group_count;
    NfGrid group;
    bool has_large_number;
    int row_count;
    int row_depth;
    NfGrid rows;
    bool spoilt; /* A problem with this array has been reported. */
    gint64 line; /* On which the array started. */
} NfArrayScanner;

/* Returns whether the line is part of an array. */
bool nf_arrays_feed(NfArrayScanner *scanner, const char *text);

void nf_arrays_end(NfArrayScanner *scanner);

static inline bool nf_arrays_idle(const NfArrayScanner *scanner)
{
    return scanner->group_count == 0 && scanner->row_count == 0;
}
