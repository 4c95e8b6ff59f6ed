/* Which message is up: help, a notice, or else the status. */
#include "app/play/play-private.h"

void nf_walk_free(NfWalk *walk)
{
    nf_step_list_clear(&walk->steps);
    g_free(walk);
}

void nf_play_say(NfPlayPage *self, const NfMessage *message)
{
    self->resting = false;
    nf_panel_show(self->panel, message);
}

void nf_play_rest(NfPlayPage *self)
{
    nf_worker_cancel(self->helper);
    nf_panel_set_extra(self->panel, NULL);
    g_clear_pointer(&self->walk, nf_walk_free);
    nf_table_exhibit(self->table, NULL);
    nf_table_draw(self->table, NULL);
    self->hint_stage = NF_NO_HINT;
    self->resting = true;
    nf_play_show_status(self);
}

void nf_play_drop_notice(NfPlayPage *self)
{
    g_clear_pointer(&self->notice_title, g_free);
    g_clear_pointer(&self->notice_body, g_free);
    self->notice_button = (NfPanelButton){0};
}

void nf_play_page_notify(NfPlayPage *self, const char *title, const char *body)
{
    nf_play_drop_notice(self);
    self->notice_title = g_strdup(title);
    self->notice_body = g_strdup(body);
    nf_play_rest(self);
}
