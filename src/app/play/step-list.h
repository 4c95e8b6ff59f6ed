/* The numbered list that a mode of help shows below its message. It follows the session. */
#pragma once

#include "help/session.h"

#include <adwaita.h>

#define NF_TYPE_STEP_LIST_VIEW (nf_step_list_view_get_type())
G_DECLARE_FINAL_TYPE(NfStepListView, nf_step_list_view, NF, STEP_LIST_VIEW, AdwBin)

GtkWidget *nf_step_list_view_new(NfHelp *help);
