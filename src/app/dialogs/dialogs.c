#include "app/dialogs/dialogs.h"

#include "app/compat/compat.h"
#include "app/dialogs/form.h"
#include "config.h"

#include <glib/gi18n.h>

void nf_show_about(GtkWidget *parent)
{
    nf_compat_present_about(parent, "application-name", _("Ninefold"), "application-icon",
                            NF_APPLICATION_ID, "version", NF_VERSION, "developer-name",
                            _("The Ninefold developers"), "license-type", GTK_LICENSE_MIT_X11,
                            "comments", _("Play, solve and learn Sudoku"), NULL);
}

void nf_show_preferences(GtkWidget *parent)
{
    static const char *const keys[] = {"theme",           "show-clock",     "highlight-peers",
                                       "highlight-digit", "mark-conflicts", "mark-mistakes",
                                       "remove-notes"};
    g_auto(NfForm) form = nf_form_load("preferences");
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        nf_form_bind(&form, keys[i], keys[i]);
    nf_compat_present_preferences(parent, nf_form_get(&form, "page"));
}

void nf_show_custom_game(GtkWidget *parent)
{
    g_auto(NfForm) form = nf_form_load("custom-game");
    nf_form_bind(&form, "givens", "custom-givens");
    nf_form_bind(&form, "symmetry", "custom-symmetry");
    nf_form_present(&form, parent, _("Custom Game"), 260, "win.new-game::custom");
}
