#include "explain/explain.h"

#include "explain/technique-text.h"
#include "explain/tellers/tellers.h"

void nf_stage_clear(NfStage *stage)
{
    g_clear_pointer(&stage->text, g_free);
}

int nf_count_stages(const NfStep *step)
{
    const int parts = nf_teller_of(step)->parts;
    return NF_STAGE_REASONING + (parts == NF_LINK_BY_LINK ? nf_count_proof_parts(step) : parts);
}

static NfDigit only_digit(const NfStep *step)
{
    return step->proof.count > 0 ? nf_proof_first_claim(&step->proof)->digit
                                 : nf_digits_first(nf_pattern_outline(&step->pattern).digits);
}

static void point_at_houses(const NfTelling *telling, NfHouseSet houses)
{
    telling->drawing->area = nf_houses_cells(houses);
    if (nf_technique_info(telling->step->technique)->notes == NF_NOTES_OF_ONE_DIGIT)
        nf_tell(telling, _("Look at where %d can go in %s."), only_digit(telling->step),
                nf_houses_name(houses).text);
    else
        nf_tell(telling, _("Look at %s."), nf_houses_name(houses).text);
}

static void tell_where(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    NfDrawing *drawing = telling->drawing;
    switch (nf_teller_of(step)->look) {
    case NF_LOOK_AT_HOUSES:
        point_at_houses(telling, nf_pattern_outline(&step->pattern).base);
        break;
    case NF_LOOK_AT_CELLS:
        drawing->area = nf_pattern_outline(&step->pattern).cells;
        nf_tell(telling, _("Look at %s."), nf_cells_name(drawing->area).text);
        break;
    case NF_LOOK_AT_START:
        drawing->area = nf_proof_first_claim(&step->proof)->cells;
        nf_tell(telling, _("Start from %s, and see where its candidates lead."),
                nf_cells_name(drawing->area).text);
        break;
    }
}

/* As in "5 in r1c1 and r1c2; 3 and 7 in r2c2". Digits that leave the same cells go together. */
static char *list_eliminations(const NfCandidateSet *eliminations)
{
    GString *text = g_string_new(NULL);
    NfDigitSet left = nf_candidates_digits_in(eliminations, NF_ALL_CELLS);
    while (left != 0) {
        const NfCellSet cells = nf_candidates_cells_of(eliminations, nf_digits_first(left));
        NfDigitSet digits = 0;
        NF_FOR_EACH_DIGIT (digit, left)
            if (nf_cells_equal(nf_candidates_cells_of(eliminations, digit), cells))
                digits |= nf_digits_of(digit);
        left &= (NfDigitSet)~digits;
        /* Translators: digits, and the cells that they are in. */
        g_string_append_printf(text, _("%s in %s"), nf_digits_name(digits).text,
                               nf_cells_name(cells).text);
        if (left != 0)
            g_string_append(text, C_("list", "; "));
    }
    return g_string_free(text, FALSE);
}

static void conclude(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    g_string_append_c(telling->text, '\n');
    if (nf_step_places(step)) {
        telling->drawing->placement = step->placement;
        nf_tell(telling, _("So %d goes in %s."), step->placement.digit,
                nf_cell_name(step->placement.cell).text);
        return;
    }
    g_autofree char *eliminations = list_eliminations(&step->eliminations);
    telling->drawing->struck = step->eliminations;
    nf_tell(telling, _("So you can rule out %s."), eliminations);
}

/* That a digit has no other place in a house can be checked only if the whole house shows. */
static NfCellSet cells_relied_on(const NfProof *proof)
{
    NfCellSet cells = nf_proof_cells(proof);
    for (const NfInference *each = proof->inferences; each < proof->inferences + proof->count;
         each++)
        cells |= each->reason == NF_LAST_PLACE ? nf_house_cells(each->house) : each->set;
    return cells;
}

/* The player's notes may be missing or partial, so a drawing brings the ones that it needs. */
static void show_candidates(const NfTelling *telling, bool whole_step)
{
    const NfStep *step = telling->step;
    NfDrawing *drawing = telling->drawing;
    const NfNotesNeeded notes = nf_technique_info(step->technique)->notes;
    const NfOutline outline = nf_pattern_outline(&step->pattern);
    const NfCellSet cells = drawing->area | drawing->framed | nf_step_targets(step) |
                            cells_relied_on(&step->proof) | nf_houses_cells(outline.base) |
                            outline.cells;
    if (notes == NF_NOTES_OF_ONE_DIGIT)
        nf_mark(telling, &drawing->shown, NF_ALL_CELLS, nf_digits_of(only_digit(step)));
    else if (notes == NF_ALL_NOTES)
        nf_mark(telling, &drawing->shown, whole_step ? cells : NF_ALL_CELLS, NF_ALL_DIGITS);
}

static void tell_reasoning(const NfTelling *telling)
{
    nf_teller_of(telling->step)->tell(telling);
    if (NF_STAGE_REASONING + telling->part + 1 == nf_count_stages(telling->step))
        conclude(telling);
}

static void tell_key(const NfTelling *telling)
{
    g_string_append(telling->text, "\n\n");
    bool any_dashed = false;
    for (int i = 0; i < telling->drawing->arrow_count; i++)
        any_dashed |= !telling->drawing->arrows[i].strong;
    nf_tell(telling, _("Solid arrow: if not this, then that."));
    if (any_dashed)
        nf_tell(telling, _("Dashed arrow: if this, then not that."));
    if (nf_teller_of(telling->step)->parts == NF_LINK_BY_LINK)
        nf_tell(telling, _("A round mark is taken as true, and a square one as false."));
}

NfStage nf_explain_stage(const NfPosition *position, const NfStep *step, int stage)
{
    NfStage result = {nf_technique_name(step->technique), .drawing.numbered = true};
    const NfTelling telling = {position, step, stage - NF_STAGE_REASONING, g_string_new(NULL),
                               &result.drawing};
    if (stage >= NF_STAGE_REASONING)
        tell_reasoning(&telling);
    else
        tell_where(&telling);
    show_candidates(&telling, stage >= NF_STAGE_REASONING);

    if (stage == NF_STAGE_WHERE)
        result.title = _("Where to Look");
    else if (stage == NF_STAGE_IDEA)
        g_string_assign(telling.text, nf_technique_idea(step->technique));
    else if (stage == NF_STAGE_REASONING && result.drawing.arrow_count > 0)
        tell_key(&telling);
    result.text = g_string_free(telling.text, FALSE);
    return result;
}

char *nf_explain_step(const NfPosition *position, const NfStep *step)
{
    NfDrawing unused = {0};
    NfTelling telling = {position, step, 0, g_string_new(NULL), &unused};
    for (const int parts = nf_count_stages(step) - NF_STAGE_REASONING; telling.part < parts;
         telling.part++) {
        unused = (NfDrawing){0};
        tell_reasoning(&telling);
    }
    return g_strdelimit(g_string_free(telling.text, FALSE), "\n", ' ');
}

char *nf_summarise_step(const NfStep *step)
{
    const char *name = nf_technique_name(step->technique);
    if (nf_step_places(step))
        return g_strdup_printf(_("%s: %d in %s"), name, step->placement.digit,
                               nf_cell_name(step->placement.cell).text);
    g_autofree char *eliminations = list_eliminations(&step->eliminations);
    return g_strdup_printf(_("%s: no %s"), name, eliminations);
}
