/* The named patterns made of a few links, short enough to take in at once. */
#include "explain/tellers/telling.h"

static void tell_one_of(const NfTelling *telling, NfCellSet cells, NfDigit digit)
{
    nf_tell(telling,
            _("One way or another, %1$d goes in %2$s, and a cell that sees each of them cannot "
              "have one."),
            digit, nf_cells_choice_name(cells).text);
}

/* The strong links of the step's proof that lie between a digit's places in a house. */
static void tell_links_in_houses(const NfTelling *telling)
{
    const NfProof *proof = &telling->step->proof;
    for (const NfInference *link = proof->inferences; link < proof->inferences + proof->count;
         link++) {
        if (link->reason != NF_LAST_PLACE)
            continue;
        const NfCellSet ends = nf_proof_cause(proof, link)->cells | link->claim.cells;
        telling->drawing->area |= nf_house_cells(link->house);
        nf_tell(telling, _("In %s, the %d must go in %s."), nf_house_name(link->house).text,
                link->claim.digit, nf_cells_choice_name(ends).text);
    }
}

void nf_tell_turbot(const NfTelling *telling)
{
    const NfTurbot *turbot = &telling->step->pattern.turbot;
    nf_draw_proof(telling);
    telling->drawing->framed = turbot->far_ends;
    tell_links_in_houses(telling);
    nf_tell(telling, _("At most one of %s can be %d, since they lie in %s."),
            nf_cells_name(turbot->near_ends).text, turbot->digit,
            nf_house_name(turbot->joint).text);
    tell_one_of(telling, turbot->far_ends, turbot->digit);
}

void nf_tell_wing(const NfTelling *telling)
{
    const NfWing *wing = &telling->step->pattern.wing;
    const NfCellSet pivot = nf_cells_of(wing->pivot);
    const NfCellSet pincers = nf_wing_pincer_cells(wing);
    nf_draw_proof(telling);
    telling->drawing->area = pivot;
    telling->drawing->other_area = pincers;
    nf_tell(telling, _("The cell %s is %s."), nf_cell_name(wing->pivot).text,
            nf_digits_choice_name(telling->position->candidates[wing->pivot]).text);
    for (const NfPincer *pincer = wing->pincers; pincer < wing->pincers + NF_PINCERS; pincer++)
        nf_tell(telling, _("If it is %d, that leaves only %d for %s."), pincer->trigger,
                wing->digit, nf_cell_name(pincer->cell).text);
    tell_one_of(telling, (pivot | pincers) & nf_position_places(telling->position, wing->digit),
                wing->digit);
}

void nf_tell_w_wing(const NfTelling *telling)
{
    const NfWWing *wing = &telling->step->pattern.w_wing;
    const NfDigit digit = wing->digit;
    nf_draw_proof(telling);
    telling->drawing->framed = wing->pincers;
    nf_tell(telling, _("The cells %s are each %s."), nf_cells_name(wing->pincers).text,
            nf_digits_choice_name(nf_digits_of(digit) | nf_digits_of(wing->link_digit)).text);
    tell_links_in_houses(telling);
    nf_tell(telling, _("Wherever it goes, it sees one of the two cells, and leaves that only %d."),
            digit);
    tell_one_of(telling, wing->pincers, digit);
}

static bool are_paired(const NfTelling *telling, NfCell a, NfCell b, NfDigit digit)
{
    NF_FOR_EACH_HOUSE (house, nf_cell_houses(a) & nf_cell_houses(b))
        if (telling->step->pattern.kind == NF_PATTERN_REMOTE_PAIR ||
            nf_cells_count(nf_position_places_in(telling->position, digit, house)) == 2)
            return true;
    return false;
}

static void draw_teams(const NfTelling *telling, NfDigit digit)
{
    const NfColoring *coloring = &telling->step->pattern.coloring;
    telling->drawing->area = coloring->first_team;
    telling->drawing->other_area = coloring->second_team;
    nf_mark(telling, &telling->drawing->ringed, coloring->first_team, coloring->digits);
    nf_mark(telling, &telling->drawing->boxed, coloring->second_team, coloring->digits);
    NF_FOR_EACH_CELL (from, coloring->second_team)
        NF_FOR_EACH_CELL (to, coloring->first_team)
            if (are_paired(telling, from, to, digit))
                nf_add_arrow(telling, &(NfClaim){nf_cells_of(from), digit, false},
                             &(NfClaim){nf_cells_of(to), digit, true}, false);
}

void nf_tell_coloring(const NfTelling *telling)
{
    const NfColoring *coloring = &telling->step->pattern.coloring;
    const NfDigit digit = nf_digits_first(coloring->digits);
    const NfName first = nf_cells_name(coloring->first_team);
    const NfName second = nf_cells_name(coloring->second_team);
    draw_teams(telling, digit);
    if (telling->step->pattern.kind == NF_PATTERN_REMOTE_PAIR)
        nf_tell(telling,
                _("Each cell of this chain is %1$s, and differs from the next. So one digit goes "
                  "in %2$s, and the other in %3$s."),
                nf_digits_choice_name(coloring->digits).text, first.text, second.text);
    else
        nf_tell(telling,
                _("Each link joins the only two places for %1$d in a row, column or box. So the "
                  "%1$ds go either in all of %2$s, or in all of %3$s."),
                digit, first.text, second.text);
    if (nf_cells_any(nf_step_targets(telling->step) & coloring->first_team))
        nf_tell(telling, _("Two cells of the first team see each other, so it is the wrong one."));
    else
        nf_tell(telling, _("A cell that sees one of each team is ruled out either way."));
}
