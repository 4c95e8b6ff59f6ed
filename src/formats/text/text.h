/* The parser for everything that comes line by line: lists, grids, arrays, tables and links. */
#pragma once

#include "formats/findings.h"

typedef struct NfTextParser NfTextParser;

/* It reads grids of the findings' size. */
NfTextParser *nf_text_parser_new(NfFindings *findings);
void nf_text_parser_free(NfTextParser *parser);

/* The line must last for as long as the parser is busy with it. */
void nf_text_parser_feed(NfTextParser *parser, const char *original);

/* A line may hold any number of puzzles, so the parser stops within it at each finding. */
bool nf_text_parser_is_busy(const NfTextParser *parser);
void nf_text_parser_go_on(NfTextParser *parser);

/* Hands on whatever was waiting for more lines. */
void nf_text_parser_finish(NfTextParser *parser);
