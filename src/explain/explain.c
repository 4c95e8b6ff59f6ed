#include "explain/explain.h"

#include "explain/technique-text.h"
#include "explain/tellers/telling.h"

/* Which candidates a technique needs to be seen. */
typedef enum {
    NO_NOTES,
    ONE_DIGIT,
    ALL_DIGITS
} Notes;

#define LINK_BY_LINK 0

static const struct {
    void (*tell)(const NfTelling *telling);
    Notes notes;
    int parts;
} tellers[NF_TECHNIQUES] = {
    [NF_FULL_HOUSE] = {nf_tell_full_house, NO_NOTES, 1},
    [NF_HIDDEN_SINGLE] = {nf_tell_hidden_single, NO_NOTES, 1},
    [NF_DIRECT_POINTING] = {nf_tell_direct_intersection, NO_NOTES, 2},
    [NF_DIRECT_CLAIMING] = {nf_tell_direct_intersection, NO_NOTES, 2},
    [NF_DIRECT_HIDDEN_PAIR] = {nf_tell_direct_subset, NO_NOTES, 2},
    [NF_NAKED_SINGLE] = {nf_tell_naked_single, NO_NOTES, 1},
    [NF_DIRECT_HIDDEN_TRIPLE] = {nf_tell_direct_subset, NO_NOTES, 2},
    [NF_POINTING] = {nf_tell_intersection, ONE_DIGIT, 1},
    [NF_CLAIMING] = {nf_tell_intersection, ONE_DIGIT, 1},
    [NF_NAKED_PAIR] = {nf_tell_naked_subset, ALL_DIGITS, 1},
    [NF_X_WING] = {nf_tell_fish, ONE_DIGIT, 1},
    [NF_HIDDEN_PAIR] = {nf_tell_hidden_subset, ALL_DIGITS, 1},
    [NF_NAKED_TRIPLE] = {nf_tell_naked_subset, ALL_DIGITS, 1},
    [NF_SWORDFISH] = {nf_tell_fish, ONE_DIGIT, 1},
    [NF_HIDDEN_TRIPLE] = {nf_tell_hidden_subset, ALL_DIGITS, 1},
    [NF_SKYSCRAPER] = {nf_tell_turbot, ONE_DIGIT, 1},
    [NF_TWO_STRING_KITE] = {nf_tell_turbot, ONE_DIGIT, 1},
    [NF_TURBOT_FISH] = {nf_tell_turbot, ONE_DIGIT, 1},
    [NF_XY_WING] = {nf_tell_wing, ALL_DIGITS, 1},
    [NF_EMPTY_RECTANGLE] = {nf_tell_turbot, ONE_DIGIT, 1},
    [NF_FINNED_X_WING] = {nf_tell_fish, ONE_DIGIT, 1},
    [NF_XYZ_WING] = {nf_tell_wing, ALL_DIGITS, 1},
    [NF_UNIQUE_RECTANGLE] = {nf_tell_rectangle, ALL_DIGITS, 1},
    [NF_AVOIDABLE_RECTANGLE] = {nf_tell_rectangle, ALL_DIGITS, 1},
    [NF_HIDDEN_RECTANGLE] = {nf_tell_rectangle, ALL_DIGITS, 1},
    [NF_NAKED_QUAD] = {nf_tell_naked_subset, ALL_DIGITS, 1},
    [NF_REMOTE_PAIR] = {nf_tell_coloring, ALL_DIGITS, 1},
    [NF_JELLYFISH] = {nf_tell_fish, ONE_DIGIT, 1},
    [NF_HIDDEN_QUAD] = {nf_tell_hidden_subset, ALL_DIGITS, 1},
    [NF_SIMPLE_COLORING] = {nf_tell_coloring, ONE_DIGIT, 1},
    [NF_ALS_XZ] = {nf_tell_proof, ALL_DIGITS, LINK_BY_LINK},
    [NF_BUG] = {nf_tell_bug, ALL_DIGITS, 1},
    [NF_FINNED_SWORDFISH] = {nf_tell_fish, ONE_DIGIT, 1},
    [NF_FINNED_JELLYFISH] = {nf_tell_fish, ONE_DIGIT, 1},
    [NF_W_WING] = {nf_tell_w_wing, ALL_DIGITS, 1},
    [NF_SUE_DE_COQ] = {nf_tell_sue_de_coq, ALL_DIGITS, 1},
    [NF_X_CHAIN] = {nf_tell_proof, ONE_DIGIT, LINK_BY_LINK},
    [NF_XY_CHAIN] = {nf_tell_proof, ALL_DIGITS, LINK_BY_LINK},
    [NF_AIC] = {nf_tell_proof, ALL_DIGITS, LINK_BY_LINK},
    [NF_GROUPED_AIC] = {nf_tell_proof, ALL_DIGITS, LINK_BY_LINK},
    [NF_ALS_XY_WING] = {nf_tell_proof, ALL_DIGITS, LINK_BY_LINK},
    [NF_DEATH_BLOSSOM] = {nf_tell_proof, ALL_DIGITS, LINK_BY_LINK},
    [NF_FORCING_CHAIN] = {nf_tell_proof, ALL_DIGITS, LINK_BY_LINK},
    [NF_FORCING_NET] = {nf_tell_proof, ALL_DIGITS, LINK_BY_LINK},
};

void nf_stage_clear(NfStage *stage)
{
    g_clear_pointer(&stage->text, g_free);
}

int nf_count_stages(const NfStep *step)
{
    const int parts = tellers[step->technique].parts;
    return NF_STAGE_REASONING + (parts == LINK_BY_LINK ? nf_count_proof_parts(step) : parts);
}

static NfDigit only_digit(const NfStep *step)
{
    return step->proof.count > 0 ? step->proof.inferences[0].claim.digit
                                 : nf_digits_first(step->digits);
}

static void tell_where(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    const NfHouseSet houses = step->base | step->home;
    const bool chained = tellers[step->technique].parts == LINK_BY_LINK;
    const NfCellSet cells =
        chained ? step->proof.inferences[0].claim.cells : step->cells | step->extra_cells;
    const bool by_houses = houses != 0 && !chained && step->extra_digits == 0;
    telling->drawing->area = by_houses ? nf_houses_cells(houses) : cells;
    if (chained)
        nf_tell(telling, _("Start from %s, and see where its candidates lead."),
                nf_cells_name(cells).text);
    else if (by_houses && tellers[step->technique].notes == ONE_DIGIT)
        nf_tell(telling, _("Look at where %d can go in %s."), only_digit(step),
                nf_houses_name(houses).text);
    else
        nf_tell(telling, _("Look at %s."),
                (by_houses ? nf_houses_name(houses) : nf_cells_name(cells)).text);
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
    const Notes notes = tellers[step->technique].notes;
    const NfCellSet cells = drawing->area | drawing->framed | nf_step_targets(step) |
                            cells_relied_on(&step->proof) | nf_houses_cells(step->base) |
                            step->cells | step->extra_cells;
    if (notes == ONE_DIGIT)
        nf_mark(telling, &drawing->shown, NF_ALL_CELLS, nf_digits_of(only_digit(step)));
    else if (notes == ALL_DIGITS)
        nf_mark(telling, &drawing->shown, whole_step ? cells : NF_ALL_CELLS, NF_ALL_DIGITS);
}

static void tell_reasoning(const NfTelling *telling)
{
    tellers[telling->step->technique].tell(telling);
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
    if (tellers[telling->step->technique].parts == LINK_BY_LINK)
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
