/* Practice: positions in which one technique is the easiest step, for the player to take. */
#pragma once

#include "app/page.h"
#include "logic/technique.h"

#define NF_TYPE_PRACTICE_PAGE (nf_practice_page_get_type())
G_DECLARE_FINAL_TYPE(NfPracticePage, nf_practice_page, NF, PRACTICE_PAGE, NfPage)

void nf_practice_page_start(NfPracticePage *self, NfTechnique technique);
