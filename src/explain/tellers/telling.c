#include "explain/tellers/telling.h"

void nf_tell(const NfTelling *telling, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *sentence = g_strdup_vprintf(format, values);
    va_end(values);
    const bool starts_line = telling->text->len == 0 || g_str_has_suffix(telling->text->str, "\n");
    /* Translators: how a sentence is added to the one before. Mind the space. */
    const char *joint = starts_line ? "%s" : C_("next sentence", " %s");
    g_string_append_printf(telling->text, joint, sentence);
}

void nf_mark(const NfTelling *telling, NfCandidateSet *marks, NfCellSet cells, NfDigitSet digits)
{
    NF_FOR_EACH_DIGIT (digit, digits)
        nf_candidates_add(marks, cells & nf_position_places(telling->position, digit), digit);
}

void nf_add_arrow(const NfTelling *telling, const NfClaim *from, const NfClaim *to, bool faded)
{
    NfDrawing *drawing = telling->drawing;
    if (drawing->arrow_count == NF_MAX_ARROWS || nf_claim_is_contradiction(from) ||
        nf_claim_is_contradiction(to))
        return;
    drawing->arrows[drawing->arrow_count++] =
        (NfArrow){{from->cells, from->digit}, {to->cells, to->digit}, to->holds, faded};
}

void nf_draw_links(const NfTelling *telling, int first, int end, bool faded)
{
    const NfInference *inferences = telling->step->proof.inferences;
    for (const NfInference *each = inferences + first; each < inferences + end; each++) {
        const NfClaim *claim = &each->claim;
        nf_mark(telling, claim->holds ? &telling->drawing->ringed : &telling->drawing->boxed,
                claim->cells, nf_digits_of(claim->digit));
        for (int i = 0; i < each->premise_count; i++)
            nf_add_arrow(telling, &inferences[each->premises[i]].claim, claim, faded);
    }
}

void nf_draw_proof(const NfTelling *telling)
{
    nf_draw_links(telling, 0, telling->step->proof.count, false);
}
