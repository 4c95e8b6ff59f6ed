#include "formats/documents/markup.h"

#include "formats/findings.h"

#include <glib/gi18n.h>

bool nf_xml_parse(const char *text, const GMarkupParser *callbacks, gpointer data, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, data, NULL);
    if (g_markup_parse_context_parse(context, text, -1, &fault) &&
        g_markup_parse_context_end_parse(context, &fault))
        return true;
    if (fault->domain == NF_FORMAT_ERROR)
        g_propagate_error(error, g_steal_pointer(&fault));
    else
        g_set_error(error, NF_FORMAT_ERROR, NF_FORMAT_ERROR_MALFORMED,
                    _("The XML is malformed: %s"), fault->message);
    return false;
}

bool nf_xml_check_depth(GMarkupParseContext *context, GError **error)
{
    if (g_slist_length((GSList *)g_markup_parse_context_get_element_stack(context)) <=
        NF_MAX_NESTING)
        return true;
    g_set_error(error, NF_FORMAT_ERROR, NF_FORMAT_ERROR_TOO_LARGE,
                _("The text is nested more than %d levels deep"), NF_MAX_NESTING);
    return false;
}
