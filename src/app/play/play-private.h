/* What the play page's own files share. Each file adds its actions to the page's class. */
#pragma once

#include "app/play/play-page.h"
#include "app/play/step-list.h"
#include "app/table/table.h"
#include "app/widgets.h"
#include "app/worker.h"
#include "game/coach.h"

#define NF_NO_HINT (-1)

typedef struct {
    NfStepList steps;
    bool complete;
    int step; /* One past the last shows where the path ends. */
    int stage;
    NfStepListView *list;
} NfWalk;

struct _NfPlayPage {
    GtkBox parent_instance;
    AdwSplitButton *new_game_button;
    GtkMenuButton *menu_button;
    AdwWindowTitle *title;
    GtkButton *pause_button;
    NfTable *table;
    NfPanel *panel;

    GSettings *settings;
    NfStore *store;
    NfGame *game; /* Blank, and not saved, until the first game arrives. */
    bool has_game;
    NfVerdict verdict;
    gint64 best_ms[NF_LEVELS]; /* To beat, as they stood when the game was opened; 0 for none. */
    bool newcomer;             /* No game has been finished yet. */
    bool paused;
    guint tick_source;

    bool resting; /* No message is up but the one about the game as a whole. */
    char *notice_title;
    char *notice_body;
    NfPanelButton notice_button;

    NfWorker *helper; /* Works on the present position, and stops when that changes. */
    NfWorker *analyst;
    NfWorker *tallier;
    NfWorker *dealer;
    NfWorker *stocker;
    NfGenerated stock[NF_LEVELS]; /* A puzzle of each level, made ahead. */
    NfReview review;              /* Behind the message of Check or Solve. */
    NfAdvice advice;
    int hint_stage; /* Of the advice, or NF_NO_HINT. */
    NfWalk *walk;   /* NULL unless a walk-through is up. */
};

/* play-messages.c */
void nf_walk_free(NfWalk *walk);
void nf_play_drop_notice(NfPlayPage *self);
void nf_play_say(NfPlayPage *self, const NfMessage *message);

/* Ends whatever help is up, and shows the message about the game as a whole. */
void nf_play_rest(NfPlayPage *self);

/* play-clock.c */
void nf_play_install_clock(GtkWidgetClass *class);
void nf_play_update_clock(NfPlayPage *self);
void nf_play_set_paused(NfPlayPage *self, bool paused);

/* play-status.c */
void nf_play_show_status(NfPlayPage *self);
void nf_play_show_saving(NfPlayPage *self);

/* Tells a screen reader what game is on, since the panel's resting line is not read out. */
void nf_play_introduce(NfPlayPage *self);

/* Looks up what the status needs: the solution, the rating, and the times to beat. */
void nf_play_analyse(NfPlayPage *self);

/* play-review.c */
void nf_play_install_review(GtkWidgetClass *class);

/* Says that the givens have no solution, and shows which to suspect. */
void nf_play_say_unsolvable(NfPlayPage *self);

/* play-hint.c */
void nf_play_install_hints(GtkWidgetClass *class);

/* Asks the coach. If the advice is a step it calls back, and otherwise says what is amiss. */
void nf_play_consult(NfPlayPage *self, void (*on_step)(NfPlayPage *self));
const char *nf_play_stuck_text(void);

/* play-walk.c */
void nf_play_install_walk(GtkWidgetClass *class);
