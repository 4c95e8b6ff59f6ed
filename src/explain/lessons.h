/* What a lesson says beyond a hint: the rules, and how to spot each technique. */
#pragma once

#include "explain/explain.h"

#define NF_RULES_STAGES 5

/* The position should have some empty cells. */
NfStage nf_explain_rules(const NfPosition *position, int stage);

const char *nf_technique_spotting(NfTechnique technique);
