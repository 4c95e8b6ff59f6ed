/* Writes a file that the user has named. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Links, the mode and the owner are kept. If it fails, a new file is removed and an old one stays
 * as it was, though for a remote file that is up to its GIO backend. */
bool nf_file_replace(GFile *file, GBytes *contents, GCancellable *cancellable, GError **error);
