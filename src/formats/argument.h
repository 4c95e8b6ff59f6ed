/* Tells a puzzle or a link on a command line from the name of a file. */
#pragma once

#include "formats/reader.h"

/* A file that exists always wins. Relative names start from `directory`, or the current one. */
bool nf_argument_is_text(const char *argument, const char *directory);
