/* Parsing a command's options. A function that returns false has told the user why. */
#pragma once

#include "cli/commands.h"
#include "formats/writer.h"
#include "logic/technique.h"

typedef struct {
    GStrv inputs;
    int threads;
} NfArguments;

void nf_arguments_clear(NfArguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NfArguments, nf_arguments_clear)

#define NF_TEXT_OPTION(name, variable, placeholder, description)            \
    {                                                                       \
        name, 0, 0, G_OPTION_ARG_STRING, variable, description, placeholder \
    }
#define NF_FLAG_OPTION(name, variable, description)                \
    {                                                              \
        name, 0, 0, G_OPTION_ARG_NONE, variable, description, NULL \
    }

/* Adds `--threads` to the command's own entries, which may be NULL. */
bool nf_arguments_parse(NfArguments *parsed, char **arguments, const GOptionEntry *entries);

/* These leave the value at its default when `text` is NULL. */
bool nf_option_number(const char *option, const char *text, guint64 lowest, guint64 highest,
                      guint64 *value);
bool nf_option_format(const char *text, const NfFormat **format);
bool nf_option_technique(const char *text, NfTechnique *technique);

/* Without `text`, it draws a seed that differs from run to run. */
bool nf_option_seed(const char *text, guint64 *seed);

/* Says that an option takes one of `choices`, and returns false. */
bool nf_option_refuse(const char *option, const char *text, const char *choices);

NfExitStatus nf_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);
