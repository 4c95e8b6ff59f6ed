/* A list model that knows only how many items it has, for views that look them up by position.
 * It costs the same for a million as for ten. */
#pragma once

#include <gio/gio.h>

#define NF_TYPE_COUNTING_MODEL (nf_counting_model_get_type())
G_DECLARE_FINAL_TYPE(NfCountingModel, nf_counting_model, NF, COUNTING_MODEL, GObject)

void nf_counting_model_set_count(NfCountingModel *self, guint count);
