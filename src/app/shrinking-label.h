/* A label for a header bar's button, which gives way to an icon when the window is narrow.
 * In a template its first child is the icon, and its second the label. */
#pragma once

#include <gtk/gtk.h>

#define NF_TYPE_SHRINKING_LABEL (nf_shrinking_label_get_type())
G_DECLARE_FINAL_TYPE(NfShrinkingLabel, nf_shrinking_label, NF, SHRINKING_LABEL, GtkWidget)
