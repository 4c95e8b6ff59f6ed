#include "explain/language.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

void nf_language_init(void)
{
    const char *uninstalled = g_getenv("NINEFOLD_LOCALE_DIR");
    setlocale(LC_ALL, "");
    /* In the plain C locale GLib would print quotation marks and × as question marks. */
    if (g_strcmp0(setlocale(LC_CTYPE, NULL), "C") == 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    bindtextdomain(GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : NF_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
