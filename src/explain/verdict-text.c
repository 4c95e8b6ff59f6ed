#include "explain/verdict-text.h"

#include "explain/names.h"

#include <glib/gi18n.h>

const char *nf_verdict_text(NfVerdict verdict)
{
    static const char *const texts[] = {
        [NF_VERDICT_UNIQUE] = N_("The puzzle has one solution"),
        [NF_VERDICT_MULTIPLE] = N_("The puzzle has several solutions"),
        [NF_VERDICT_UNSOLVABLE] = N_("The puzzle has no solution"),
        [NF_VERDICT_CONFLICT] = N_("The puzzle has givens that clash"),
    };
    return _(texts[verdict]);
}

char *nf_suspects_text(NfVerdict verdict, const NfSuspects *suspects)
{
    const NfCellSet cells = suspects->cells;
    if (verdict == NF_VERDICT_CONFLICT)
        return g_strdup_printf(_("The givens in %s clash: a digit stands twice in a row, column or "
                                 "box."),
                               nf_cells_name(cells).text);
    if (!nf_cells_any(cells))
        return g_strdup(_("No givens clash, but the puzzle’s candidates leave no solution."));
    if (suspects->each_suffices)
        return g_strdup_printf(_("No givens clash, but they cannot all be right. Without the one "
                                 "in %s there would be a solution."),
                               nf_cells_choice_name(cells).text);
    return g_strdup_printf(_("No givens clash, but more than one is wrong. Without those in %s "
                             "there would be a solution."),
                           nf_cells_name(cells).text);
}
