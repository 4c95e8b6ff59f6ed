/* The solver's verdict in the user's language. */
#pragma once

#include "solver/verdict.h"

const char *nf_verdict_text(NfVerdict verdict);
