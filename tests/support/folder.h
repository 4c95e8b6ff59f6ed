/* A temporary folder that goes, with all that is in it, at the end of its scope. */
#pragma once

#include <glib.h>

typedef char Folder;

Folder *folder_new(void);
void folder_free(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_free)
