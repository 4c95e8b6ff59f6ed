#include "explain/verdict-text.h"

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
