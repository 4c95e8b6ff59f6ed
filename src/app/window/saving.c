#include "app/window/saving.h"

#include "store/replace.h"

#include <glib/gi18n.h>

void nf_saving_write(NfSaving *saving, GBytes *contents, const NfStop *stop)
{
    if (!nf_cancelled(stop->cancel))
        nf_file_replace(saving->file, contents, stop->cancellable, &saving->error);
    g_bytes_unref(contents);
}

char *nf_saving_describe(const NfSaving *saving)
{
    g_autofree char *base = g_file_get_basename(saving->file);
    g_autofree char *name = g_filename_display_name(base);
    return g_strdup_printf(_("Saving “%s”"), name);
}

void nf_saving_report(const NfSaving *saving, NfWindow *window)
{
    g_autofree char *name = g_file_get_parse_name(saving->file);
    if (saving->error == NULL) {
        nf_window_notify(window, &(NfNotice){_("Saved"), name});
        return;
    }
    g_autofree char *body = g_strjoin("\n", name, saving->error->message, NULL);
    nf_window_notify(window, &(NfNotice){_("Not Saved"), body, .is_failure = true, .lasts = true});
}

void nf_saving_clear(NfSaving *saving)
{
    g_clear_object(&saving->file);
    g_clear_error(&saving->error);
}
