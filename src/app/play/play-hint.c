/* Hints. One button leads through the stages, and in the end applies the step. */
#include "app/play/play-private.h"

#include "explain/explain.h"
#include "explain/names.h"

#include <glib/gi18n.h>

typedef struct {
    NfRecord *record;
    NfAdvice advice;
    void (*on_step)(NfPlayPage *self);
} Consulting;

static void say_mistake(NfPlayPage *self, const char *title, const char *body, const char *remedy,
                        const NfDrawing *drawing)
{
    self->hint_stage = 0;
    nf_game_count_hint(self->game, NULL);
    nf_table_draw(self->table, drawing);
    nf_play_say(self, &(NfMessage){title, .body = body, .closable = true,
                                   .buttons = {{remedy, "page.apply-hint", true}}});
}

static void say_wrong_entries(NfPlayPage *self)
{
    const NfCellSet wrong = self->advice.wrong_entries;
    g_autofree char *body = g_strdup_printf(
        ngettext("The digit in %s is wrong, so nothing that follows from it can be trusted.",
                 "The digits in %s are wrong, so nothing that follows from them can be trusted.",
                 (gulong)nf_cells_count(wrong)),
        nf_cells_name(wrong).text);
    say_mistake(self, _("A Mistake Comes First"), body, _("Remove"),
                &(NfDrawing){.wrong = wrong, .numbered = true});
}

static void say_wrong_notes(NfPlayPage *self)
{
    const NfCellSet cells = nf_candidates_cells(&self->advice.wrong_notes);
    g_autofree char *body =
        g_strdup_printf(_("A digit that is needed has been taken out of the notes in %s."),
                        nf_cells_name(cells).text);
    say_mistake(self, _("A Note Is Missing"), body, _("Put It Back"),
                &(NfDrawing){.area = cells, .framed = cells, .numbered = true});
}

const char *nf_play_stuck_text(void)
{
    return _("Logic can go no further. The puzzle has several solutions, and they differ in the "
             "cells that are left, so the next digit is yours to choose.");
}

static void consult(gpointer data, const NfCancel *cancel)
{
    Consulting *consulting = data;
    consulting->advice = nf_advise(consulting->record, cancel);
}

static void consulted(gpointer page, gpointer data)
{
    NfPlayPage *self = page;
    Consulting *consulting = data;
    nf_advice_clear(&self->advice);
    self->advice = consulting->advice;
    consulting->advice = (NfAdvice){0};
    switch (self->advice.kind) {
    case NF_ADVICE_STEP:
        nf_game_count_hint(self->game, &self->advice.step);
        consulting->on_step(self);
        break;
    case NF_ADVICE_WRONG_ENTRIES:
        say_wrong_entries(self);
        break;
    case NF_ADVICE_WRONG_NOTES:
        say_wrong_notes(self);
        break;
    case NF_ADVICE_STUCK:
        nf_play_page_notify(self, _("Several Solutions"), nf_play_stuck_text());
        break;
    case NF_ADVICE_UNSOLVABLE:
        nf_play_say_unsolvable(self);
        break;
    case NF_ADVICE_SOLVED:
        break;
    }
}

static void consulting_free(gpointer data)
{
    Consulting *consulting = data;
    nf_record_free(consulting->record);
    nf_advice_clear(&consulting->advice);
    g_free(consulting);
}

void nf_play_consult(NfPlayPage *self, void (*on_step)(NfPlayPage *self))
{
    static const NfJobKind kind = {consult, consulted, consulting_free, N_("Thinking…")};
    nf_play_set_paused(self, false);
    nf_play_rest(self);
    const Consulting consulting = {nf_record_copy(nf_game_record(self->game)), .on_step = on_step};
    nf_worker_start(self->helper, &kind, g_memdup2(&consulting, sizeof consulting));
}

static bool is_last_stage(const NfPlayPage *self)
{
    return self->advice.kind != NF_ADVICE_STEP ||
           self->hint_stage + 1 == nf_count_stages(&self->advice.step);
}

static void show_stage(NfPlayPage *self, int stage)
{
    self->hint_stage = stage;
    NfMessage message = {.closable = true,
                         .lesson = nf_technique_info(self->advice.step.technique)->id};
    if (stage > NF_STAGE_WHERE)
        message.buttons[0] = (NfPanelButton){_("Previous"), "page.hint-back", .icon = NF_BACK_ICON};
    if (stage > NF_STAGE_IDEA && !is_last_stage(self))
        message.buttons[1] = (NfPanelButton){_("Apply"), .action = "page.apply-hint"};
    message.buttons[2] = (NfPanelButton){is_last_stage(self) ? _("Apply") : _("Next"), "page.hint",
                                         .suggested = true};
    self->resting = false;
    nf_table_show_stage(self->table, &self->advice.position, &self->advice.step, stage, &message);
}

static void show_first_stage(NfPlayPage *self)
{
    show_stage(self, NF_STAGE_WHERE);
}

static void apply_hint(NF_ACTION_PARAMETERS)
{
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    NfBoard board = *nf_game_board(self->game);
    nf_advice_apply(&self->advice, &board, g_settings_get_boolean(self->settings, "remove-notes"));
    nf_game_play(self->game, &board);
}

static void hint(NF_ACTION_PARAMETERS)
{
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    if (self->walk != NULL)
        gtk_widget_activate_action(widget, "page.forward", NULL);
    else if (self->hint_stage == NF_NO_HINT && !nf_worker_is_running(self->helper))
        nf_play_consult(self, show_first_stage);
    else if (self->hint_stage != NF_NO_HINT && is_last_stage(self))
        gtk_widget_activate_action(widget, "page.apply-hint", NULL);
    else if (self->hint_stage != NF_NO_HINT)
        show_stage(self, self->hint_stage + 1);
}

static void hint_back(NF_ACTION_PARAMETERS)
{
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    if (self->hint_stage > NF_STAGE_WHERE)
        show_stage(self, self->hint_stage - 1);
}

void nf_play_install_hints(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "page.hint", NULL, hint);
    gtk_widget_class_install_action(class, "page.hint-back", NULL, hint_back);
    gtk_widget_class_install_action(class, "page.apply-hint", NULL, apply_hint);
}
