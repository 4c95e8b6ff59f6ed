/* The formats that hold a whole puzzle on one line. */
#pragma once

#include "formats/text/sequence.h"

/* Adds the line's puzzle, or what is wrong with it. */
typedef void (*NfLineFunc)(const char *text, NfSequence *sequence);

/* Returns NULL if the line is of none of these formats. */
NfLineFunc nf_line_recognise(const char *text, bool looks_like_comment);

/* The quick way for the usual line of a long list: 81 digits and dots, and nothing else. */
bool nf_read_bare_line(const char *line, NfSequence *sequence);

/* runs.c: cells side by side, or in nine groups of nine. */
bool nf_runs_recognise(const char *text);
void nf_runs_read(const char *text, NfSequence *sequence);

/* links.c */
bool nf_link_recognise(const char *text);
void nf_link_read(const char *text, NfSequence *sequence);
void nf_found_link_without_puzzle(NfFindings *findings);

/* share-string.c: GNOME Sudoku's. */
bool nf_share_string_recognise(const char *text);
void nf_share_string_read(const char *text, NfSequence *sequence);
