/* The commands. Each takes the arguments from its own name on. */
#pragma once

typedef enum {
    NF_EXIT_SUCCESS,
    NF_EXIT_FAILURE,
    NF_EXIT_USAGE
} NfExitStatus;

NfExitStatus nf_command_solve(char **arguments);
NfExitStatus nf_command_count(char **arguments);
NfExitStatus nf_command_check(char **arguments);
NfExitStatus nf_command_generate(char **arguments);
NfExitStatus nf_command_rate(char **arguments);
NfExitStatus nf_command_explain(char **arguments);
NfExitStatus nf_command_convert(char **arguments);
NfExitStatus nf_command_print(char **arguments);
