#include "formats/text/one-line.h"

#include "formats/solo.h"
#include "formats/text/hodoku.h"

static void read_solo_id(const char *text, NfSequence *sequence)
{
    NfPuzzle puzzle = {0};
    if (nf_solo_read_id(text, &puzzle.givens, sequence->findings))
        nf_sequence_add_puzzle(sequence, &puzzle);
}

static void read_hodoku_line(const char *text, NfSequence *sequence)
{
    NfPuzzle puzzle = {0};
    if (nf_hodoku_read(text, &puzzle))
        nf_sequence_add_puzzle(sequence, &puzzle);
    else
        nf_found_damage(sequence->findings, "HoDoKu");
}

static const struct {
    bool (*recognise)(const char *text);
    NfLineFunc read;
    bool starts_like_comment;
} formats[] = {
    {nf_share_string_recognise, nf_share_string_read, true},
    {nf_hodoku_recognise, read_hodoku_line},
    {nf_solo_recognise_id, read_solo_id},
    {nf_link_recognise, nf_link_read},
    {nf_runs_recognise, nf_runs_read},
};

NfLineFunc nf_line_recognise(const char *text, bool looks_like_comment)
{
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
        if (formats[i].starts_like_comment == looks_like_comment && formats[i].recognise(text))
            return formats[i].read;
    return NULL;
}

bool nf_read_bare_line(const char *line, NfSequence *sequence)
{
    NfPuzzle puzzle = {0};
    if (!nf_grid_from_line(&puzzle.givens, line))
        return false;
    nf_sequence_add_puzzle(sequence, &puzzle);
    return true;
}
