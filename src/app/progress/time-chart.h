/* A small bar chart of recent times. */
#pragma once

#include "store/statistics.h"

#include <gtk/gtk.h>

GtkWidget *nf_time_chart_new(const NfLevelStatistics *level);
