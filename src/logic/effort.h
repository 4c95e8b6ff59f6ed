/* How long a person needs for a puzzle. docs/levels.md describes the model and how well it does. */
#pragma once

#include "core/cancel.h"
#include "core/grid.h"

/* For a puzzle with one solution. The same on every machine; meaningless if cancelled. */
int nf_estimate_seconds(const NfGrid *puzzle, const NfCancel *cancel);
