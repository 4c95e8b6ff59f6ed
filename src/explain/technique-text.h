/* The techniques in the user's language, apart from any one position. */
#pragma once

#include "logic/technique.h"

const char *nf_technique_name(NfTechnique technique);

/* The idea, in a sentence or two. */
const char *nf_technique_idea(NfTechnique technique);
