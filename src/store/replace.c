#include "store/replace.h"

/* g_file_replace_contents() would put a half-written file in the old one's place. */
bool nf_file_replace(GFile *file, GBytes *contents, GError **error)
{
    g_autoptr(GOutputStream) stream =
        G_OUTPUT_STREAM(g_file_replace(file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));
    if (stream == NULL)
        return false;
    if (g_output_stream_write_all(stream, g_bytes_get_data(contents, NULL),
                                  g_bytes_get_size(contents), NULL, NULL, error))
        return g_output_stream_close(stream, NULL, error);

    g_autoptr(GCancellable) abandon = g_cancellable_new();
    g_cancellable_cancel(abandon);
    g_output_stream_close(stream, abandon, NULL);
    return false;
}
