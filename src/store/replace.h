/* Writes a file that the user has named. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* If it fails, a file that was there before stays as it was. */
bool nf_file_replace(GFile *file, GBytes *contents, GError **error);
