#include "app/table/panel.h"

#include "app/compat/compat.h"
#include "app/widgets.h"

#define SIDE_MARGIN 12 /* As in the style sheet. */

struct _NfPanel {
    AdwBin parent_instance;
    GtkWidget *busy_row;
    GtkLabel *busy_label;
    GtkWidget *title_row;
    GtkLabel *title;
    GtkLabel *counter;
    GtkWidget *close_button;
    GtkWidget *lesson_button;
    GtkScrolledWindow *scroller;
    GtkLabel *warning;
    GtkLabel *body;
    GtkLabel *tip;
    GtkWidget *content;
    AdwBin *extra;
    GtkBox *button_row;
    GtkWidget *buttons[NF_PANEL_BUTTONS]; /* Reused, so that one keeps the focus between stages. */
};

G_DEFINE_FINAL_TYPE(NfPanel, nf_panel, ADW_TYPE_BIN)

static void set_text(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

/* GTK warns if an action meets another's target, even for a moment. */
static void set_action(GtkActionable *button, const char *detailed_action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(detailed_action, &name, &target, NULL);
    if (target != NULL || gtk_actionable_get_action_target_value(button) != NULL) {
        gtk_actionable_set_action_name(button, NULL);
        gtk_actionable_set_action_target_value(button, target);
    }
    gtk_actionable_set_action_name(button, name);
}

static void show_button(GtkWidget *widget, const NfPanelButton *button)
{
    gtk_widget_set_visible(widget, button->label != NULL);
    if (button->label == NULL)
        return;
    nf_widget_set_class(widget, "suggested-action", button->suggested);
    set_action(GTK_ACTIONABLE(widget), button->action);

    if (button->icon != NULL &&
        g_strcmp0(button->icon, gtk_button_get_icon_name(GTK_BUTTON(widget))) == 0)
        return;
    if (button->icon != NULL) {
        gtk_button_set_icon_name(GTK_BUTTON(widget), button->icon);
    } else {
        gtk_button_set_label(GTK_BUTTON(widget), button->label);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(widget))),
                                PANGO_ELLIPSIZE_END);
    }
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    nf_widget_set_label(widget, button->label);
    gtk_widget_set_tooltip_text(widget, button->icon != NULL ? button->label : NULL);
    gtk_widget_set_hexpand(widget, button->icon == NULL);
}

static void announce(NfPanel *self, const NfMessage *message)
{
    g_autofree char *text =
        g_strjoin("\n", message->title != NULL ? message->title : "", message->body, NULL);
    nf_compat_announce(GTK_WIDGET(self), text);
}

void nf_panel_show(NfPanel *self, const NfMessage *message)
{
    set_text(self->title, message->title);
    set_text(self->counter, message->counter);
    set_text(self->body, message->body);
    gtk_widget_set_visible(self->title_row, message->title != NULL);
    gtk_widget_set_visible(self->close_button, message->closable);
    gtk_widget_set_visible(self->lesson_button, message->lesson != NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->lesson_button), "s",
                                     message->lesson != NULL ? message->lesson : "");
    bool any_button = false;
    for (int i = 0; i < NF_PANEL_BUTTONS; i++) {
        show_button(self->buttons[i], &message->buttons[i]);
        any_button |= message->buttons[i].label != NULL;
    }
    gtk_widget_set_visible(GTK_WIDGET(self->button_row), any_button);
    nf_widget_set_class(GTK_WIDGET(self), "card", !message->quiet);
    gtk_widget_set_focusable(GTK_WIDGET(self->scroller), !message->quiet);
    nf_widget_set_label(self->scroller, message->body);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    if (!message->quiet && !message->unannounced)
        announce(self, message);
}

int nf_panel_wanted_height(NfPanel *self, int width)
{
    if (!gtk_widget_get_visible(self->close_button))
        return 0;
    const int around_text = nf_widget_least_height(GTK_WIDGET(self), width) -
                            nf_widget_least_height(GTK_WIDGET(self->scroller), -1);
    return around_text + nf_widget_least_height(self->content, width - 2 * SIDE_MARGIN);
}

bool nf_panel_press_suggested(NfPanel *self)
{
    for (int i = 0; i < NF_PANEL_BUTTONS; i++) {
        GtkActionable *button = GTK_ACTIONABLE(self->buttons[i]);
        if (gtk_widget_get_visible(self->buttons[i]) &&
            gtk_widget_has_css_class(self->buttons[i], "suggested-action"))
            return gtk_widget_activate_action_variant(
                GTK_WIDGET(self), gtk_actionable_get_action_name(button),
                gtk_actionable_get_action_target_value(button));
    }
    return false;
}

void nf_panel_set_tip(NfPanel *self, const char *text)
{
    set_text(self->tip, text);
}

void nf_panel_set_busy(NfPanel *self, const char *text)
{
    set_text(self->busy_label, text);
    gtk_widget_set_visible(self->busy_row, text != NULL);
}

void nf_panel_set_warning(NfPanel *self, const char *text)
{
    set_text(self->warning, text);
    if (text != NULL)
        nf_compat_announce(GTK_WIDGET(self), text);
}

void nf_panel_set_extra(NfPanel *self, GtkWidget *extra)
{
    adw_bin_set_child(self->extra, extra);
    gtk_widget_set_visible(GTK_WIDGET(self->extra), extra != NULL);
}

static void nf_panel_class_init(NfPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget_class, "panel");
    gtk_widget_class_set_template_from_resource(widget_class, NF_RESOURCE_PATH "/table/panel.ui");
    gtk_widget_class_bind_template_child(widget_class, NfPanel, busy_row);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, busy_label);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, title_row);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, title);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, counter);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, close_button);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, lesson_button);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, scroller);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, warning);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, body);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, tip);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, content);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, extra);
    gtk_widget_class_bind_template_child(widget_class, NfPanel, button_row);
}

static void nf_panel_init(NfPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < NF_PANEL_BUTTONS; i++) {
        self->buttons[i] = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
        gtk_box_append(self->button_row, self->buttons[i]);
    }
    nf_panel_show(self, &(NfMessage){.quiet = true});
}
