/* The numbered list of a walk-through's steps. It emits "chosen" with the index of a step. */
#pragma once

#include <adwaita.h>

#define NF_TYPE_STEP_LIST_VIEW (nf_step_list_view_get_type())
G_DECLARE_FINAL_TYPE(NfStepListView, nf_step_list_view, NF, STEP_LIST_VIEW, AdwBin)

void nf_step_list_view_append(NfStepListView *self, const char *summary);

/* Selects a step and scrolls to it. */
void nf_step_list_view_select(NfStepListView *self, int index);
