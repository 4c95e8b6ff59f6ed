#include "app/window/window-private.h"

#include "app/compat/compat.h"
#include "app/table/table.h"
#include "app/widgets.h"
#include "app/window/narrowing.h"
#include "config.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(NfWindow, nf_window, ADW_TYPE_APPLICATION_WINDOW)

gpointer nf_window_show_page(NfWindow *self, GType type)
{
    GtkWidget *page = gtk_stack_get_child_by_name(self->stack, g_type_name(type));
    if (page == NULL) {
        page = g_object_new(type, NULL);
        gtk_stack_add_named(self->stack, page, g_type_name(type));
    }
    guint place = 0;
    if (g_ptr_array_find(self->trail, page, &place))
        g_ptr_array_set_size(self->trail, (int)place);
    g_ptr_array_add(self->trail, page);

    /* Screen readers would otherwise find the pages that are not showing too. */
    GtkWidget *previous = nf_window_page(self);
    gtk_widget_set_visible(page, TRUE);
    gtk_stack_set_visible_child(self->stack, page);
    gtk_widget_set_visible(previous, previous == page);
    /* The focus belongs in what the page shows, which comes after its header bar. */
    GtkWidget *content = gtk_widget_get_next_sibling(gtk_widget_get_first_child(page));
    if (NF_IS_TABLE(content) ? !gtk_widget_grab_focus(content)
                             : !gtk_widget_child_focus(content, GTK_DIR_TAB_FORWARD))
        gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
    return page;
}

GtkWidget *nf_window_page(NfWindow *self)
{
    return gtk_stack_get_visible_child(self->stack);
}

void nf_window_resume(NfWindow *self)
{
    nf_play_page_resume(self->play);
}

const NfRecord *nf_window_record(NfWindow *self)
{
    return nf_game_record(nf_play_page_game(self->play));
}

void nf_window_play(NfWindow *self, NfRecord *record)
{
    nf_play_page_play(nf_window_show_page(self, NF_TYPE_PLAY_PAGE), record);
}

void nf_window_complain(NfWindow *self, const char *title, const char *body)
{
    if (NF_IS_EDITOR_PAGE(nf_window_page(self))) {
        nf_editor_page_warn(NF_EDITOR_PAGE(nf_window_page(self)), body);
        return;
    }
    nf_play_page_notify(nf_window_show_page(self, NF_TYPE_PLAY_PAGE), title, body);
    nf_window_resume(self);
}

static void show_busy(gpointer window, const char *text)
{
    nf_play_page_set_busy(NF_WINDOW(window)->play, text);
}

static void follow_style(NfWindow *self)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    nf_widget_set_class(GTK_WIDGET(self), "dark", adw_style_manager_get_dark(style));
    nf_widget_set_class(GTK_WIDGET(self), "contrast", adw_style_manager_get_high_contrast(style));
}

static void close_anyway(NF_ACTION_PARAMETERS)
{
    gtk_window_destroy(GTK_WINDOW(widget));
}

static gboolean nf_window_close_request(GtkWindow *window)
{
    const char *failure = nf_store_failure(NF_WINDOW(window)->store);
    if (failure == NULL)
        return GTK_WINDOW_CLASS(nf_window_parent_class)->close_request(window);
    nf_compat_confirm(GTK_WIDGET(window), _("Close Without Saving?"), failure, _("Close Anyway"),
                      "window.close-anyway");
    return GDK_EVENT_STOP;
}

static void nf_window_unmap(GtkWidget *widget)
{
    GSettings *settings = NF_WINDOW(widget)->settings;
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(GTK_WINDOW(widget), &width, &height);
    g_settings_set_int(settings, "window-width", width);
    g_settings_set_int(settings, "window-height", height);
    g_settings_set_boolean(settings, "window-maximized",
                           gtk_window_is_maximized(GTK_WINDOW(widget)));
    GTK_WIDGET_CLASS(nf_window_parent_class)->unmap(widget);
}

static void nf_window_dispose(GObject *object)
{
    NfWindow *self = NF_WINDOW(object);
    g_clear_pointer(&self->opener, nf_worker_free);
    g_clear_pointer(&self->exporter, nf_worker_free);
    g_clear_pointer(&self->printer, nf_worker_free);
    G_OBJECT_CLASS(nf_window_parent_class)->dispose(object);
    g_clear_object(&self->settings);
    g_clear_object(&self->store);
    g_clear_pointer(&self->trail, g_ptr_array_unref);
}

static void nf_window_class_init(NfWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = nf_window_dispose;
    GTK_WIDGET_CLASS(class)->unmap = nf_window_unmap;
    GTK_WINDOW_CLASS(class)->close_request = nf_window_close_request;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "window.close-anyway", NULL,
                                    close_anyway);
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "win.back",
                                        NULL);
}

static void nf_window_init(NfWindow *self)
{
    self->settings = g_settings_new(NF_APPLICATION_ID);
    self->trail = g_ptr_array_new();
    self->opener = nf_worker_new(self, show_busy);
    self->exporter = nf_worker_new(self, show_busy);
    self->printer = nf_worker_new(self, show_busy);
    self->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    GtkWidget *content = g_object_new(NF_TYPE_NARROWING, "child", self->stack, NULL);
    g_object_set(self, "content", content, "title", _("Ninefold"), "icon-name", NF_APPLICATION_ID,
                 "width-request", 360, NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(follow_style),
                            self, G_CONNECT_SWAPPED);
    follow_style(self);
}
