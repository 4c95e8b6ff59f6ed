#include "cli/console.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define FIRST_PROGRESS_MICROSECONDS G_USEC_PER_SEC
#define PROGRESS_MICROSECONDS (G_USEC_PER_SEC / 5)
#define ERASE_LINE "\r\033[K"

NfConsole nf_console_open(const NfFormat *format)
{
    return (NfConsole){.format = format,
                       .shows_progress = isatty(STDERR_FILENO),
                       .next_progress = g_get_monotonic_time() + FIRST_PROGRESS_MICROSECONDS};
}

static void hide_progress(NfConsole *console)
{
    if (console->progress_visible)
        g_printerr(ERASE_LINE);
    console->progress_visible = false;
}

static void write_results(NfConsole *console, const char *text)
{
    if (text == NULL || console->broken || (fputs(text, stdout) != EOF && fflush(stdout) == 0))
        return;
    g_autofree char *message =
        g_strdup_printf(_("The results could not be written: %s"), g_strerror(errno));
    g_printerr("ninefold-cli: %s\n", message);
    console->broken = true;
}

bool nf_console_print(NfConsole *console, const GString *results, const GString *messages)
{
    if (console->progress_visible && (messages->len > 0 || isatty(STDOUT_FILENO)))
        hide_progress(console);
    if (results->len > 0) {
        if (!console->begun && console->format != NULL)
            write_results(console, console->format->header);
        console->begun = true;
        write_results(console, results->str);
    }
    if (messages->len > 0)
        g_printerr("%s", messages->str);
    return !console->broken;
}

void nf_console_progress(NfConsole *console, guint64 puzzles_done)
{
    if (!console->shows_progress || g_get_monotonic_time() < console->next_progress)
        return;
    g_autofree char *text =
        g_strdup_printf(_("Puzzles done: %llu"), (unsigned long long)puzzles_done);
    g_printerr(ERASE_LINE "%s", text);
    console->progress_visible = true;
    console->next_progress = g_get_monotonic_time() + PROGRESS_MICROSECONDS;
}

bool nf_console_close(NfConsole *console)
{
    hide_progress(console);
    if (console->begun && console->format != NULL)
        write_results(console, console->format->footer);
    return !console->broken;
}
