#include "app/compat/compat.h"

#include <glib/gi18n.h>

#if ADW_CHECK_VERSION(1, 8, 0)

void nf_compat_present_shortcuts(GtkWidget *parent, const NfShortcut *shortcuts, gsize count)
{
    AdwDialog *dialog = adw_shortcuts_dialog_new();
    AdwShortcutsSection *section = NULL;
    for (const NfShortcut *each = shortcuts; each < shortcuts + count; each++) {
        if (each->keys != NULL) {
            adw_shortcuts_section_add(section, adw_shortcuts_item_new(_(each->title), each->keys));
        } else {
            section = adw_shortcuts_section_new(_(each->title));
            adw_shortcuts_dialog_add(ADW_SHORTCUTS_DIALOG(dialog), section);
        }
    }
    adw_dialog_present(dialog, parent);
}

#else

static GtkWidget *new_row(const NfShortcut *shortcut)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(shortcut->title), NULL);
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    GtkWidget *keys = gtk_shortcut_label_new(shortcut->keys);
    G_GNUC_END_IGNORE_DEPRECATIONS
    gtk_widget_set_valign(keys, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), keys);
    return row;
}

/* GtkShortcutsWindow is too wide for a narrow screen, so this is a list of rows. */
void nf_compat_present_shortcuts(GtkWidget *parent, const NfShortcut *shortcuts, gsize count)
{
    AdwPreferencesPage *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, NULL);
    AdwPreferencesGroup *group = NULL;
    for (const NfShortcut *each = shortcuts; each < shortcuts + count; each++) {
        if (each->keys != NULL) {
            adw_preferences_group_add(group, new_row(each));
        } else {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(each->title), NULL);
            adw_preferences_page_add(page, group);
        }
    }
    nf_compat_present_page(parent, _("Keyboard Shortcuts"), page);
}

#endif
