/* The parser for everything that comes line by line: lists, grids, links and arrays. */
#pragma once

#include "formats/findings.h"

typedef struct NfTextParser NfTextParser;

NfTextParser *nf_text_parser_new(NfFindings *findings);
void nf_text_parser_free(NfTextParser *parser);

void nf_text_parser_feed(NfTextParser *parser, const char *line);

/* Hands on whatever was waiting for more lines. */
void nf_text_parser_finish(NfTextParser *parser);
