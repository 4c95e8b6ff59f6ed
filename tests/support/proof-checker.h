/* Checks steps without any of the logic's own code. */
#pragma once

#include "logic/step.h"

/* Follows a proof link by link to the step's conclusions. Returns what is wrong, or NULL. */
const char *check_proof(const NfPosition *position, const NfStep *step);

/* The same, and that the step makes progress and agrees with the solution. */
const char *check_step(const NfPosition *position, const NfStep *step, const NfGrid *solution);
