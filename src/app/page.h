/* A page of the window: a header bar, and then its content. Its actions are named `page.…`. It is
 * made with the property "store".
 *
 * It emits "notice" with an NfNotice for the window to show, and "played" when the player has
 * changed its board. */
#pragma once

#include "app/notices/notices.h"
#include "app/pane/board-pane.h"
#include "store/store.h"

#define NF_TYPE_PAGE (nf_page_get_type())
G_DECLARE_DERIVABLE_TYPE(NfPage, nf_page, NF, PAGE, GtkBox)

struct _NfPageClass {
    GtkBoxClass parent_class;
    /* Unless it is overridden, it makes a game of the board in the page's pane. */
    NfRecord *(*copy_board)(NfPage *self);
};

/* The board in view, for printing, exporting and copying; NULL if there is none. */
NfRecord *nf_page_copy_board(NfPage *self);

/* Gives the window's notices a place where they move no board. Their parent is then a GtkBox. */
void nf_page_host(NfPage *self, NfNotices *notices);

/* For subclasses. */
NfStore *nf_page_store(NfPage *self);
void nf_page_notify(NfPage *self, const NfNotice *notice);
void nf_page_played(NfPage *self);
