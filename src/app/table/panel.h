/* The place beside the board where the app speaks, so that nothing has to cover the board.
 * Its close button activates `page.dismiss`, and its Cancel button `page.cancel`. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#define NF_PANEL_BUTTONS 3

typedef struct {
    const char *label;  /* With an icon, it is the tooltip. */
    const char *action; /* With its target, if it takes one. */
    bool suggested;
    const char *icon;
} NfPanelButton;

/* All of it is plain text. */
typedef struct {
    const char *title;
    const char *counter; /* As in "2 of 5", beside the title. */
    const char *body;
    NfPanelButton buttons[NF_PANEL_BUTTONS];
    bool closable;
    const char *lesson; /* The id of a technique to link to. */
    bool unannounced;   /* For what changes too fast to be read out. */
    bool quiet;         /* In the background: no card, and not announced. */
} NfMessage;

#define NF_TYPE_PANEL (nf_panel_get_type())
G_DECLARE_FINAL_TYPE(NfPanel, nf_panel, NF, PANEL, AdwBin)

void nf_panel_show(NfPanel *self, const NfMessage *message);

/* The height that shows the whole message. Only one that can be dismissed asks for any. */
int nf_panel_wanted_height(NfPanel *self, int width);

/* Does what the message's main button does, and returns whether it has one. */
bool nf_panel_press_suggested(NfPanel *self);

/* A tip stays below every message, until it is set to NULL. */
void nf_panel_set_tip(NfPanel *self, const char *text);

/* Shows a spinner with this text above the message, until it is called with NULL. */
void nf_panel_set_busy(NfPanel *self, const char *text);

/* A warning stays above every message, until it is set to NULL. */
void nf_panel_set_warning(NfPanel *self, const char *text);

/* Adds a widget below the message's text, or takes it away again for NULL. */
void nf_panel_set_extra(NfPanel *self, GtkWidget *extra);
