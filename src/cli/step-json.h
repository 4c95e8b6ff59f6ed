/* A step as `explain --json` prints it. docs/command-line.md lists the keys. */
#pragma once

#include "logic/step.h"

#include <glib.h>

void nf_step_write_json(GString *output, const NfStep *step, const char *text);
