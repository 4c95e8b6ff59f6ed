#include "support/folder.h"

#include <glib/gstdio.h>

Folder *folder_new(void)
{
    return g_dir_make_tmp("ninefold-test-XXXXXX", NULL);
}

void folder_free(Folder *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;)
        folder_free(g_build_filename(folder, name, NULL));
    g_remove(folder);
    g_free(folder);
}
