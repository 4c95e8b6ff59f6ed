/* The choice of a day and a level. A row activates `win.play-daily` with the game's id. */
#pragma once

#include "app/page.h"

#define NF_TYPE_DAILY_PAGE (nf_daily_page_get_type())
G_DECLARE_FINAL_TYPE(NfDailyPage, nf_daily_page, NF, DAILY_PAGE, NfPage)

/* Starts at today. */
void nf_daily_page_load(NfDailyPage *self);
