/* Solo's saves: lines of `KEY:length:value`. */
#include "formats/documents/documents.h"
#include "formats/solo.h"

/* Returns NULL for a line with another key. */
static const char *value_of(const char *line, const char *key)
{
    if (!g_str_has_prefix(line, key))
        return NULL;
    line += strlen(key);
    line += strspn(line, " ");
    const char *colon = *line == ':' ? strchr(line + 1, ':') : NULL;
    return colon != NULL ? colon + 1 : NULL;
}

static const char *find_value(GStrv lines, const char *key)
{
    for (; *lines != NULL; lines++)
        if (value_of(*lines, key) != NULL)
            return value_of(*lines, key);
    return NULL;
}

/* `Rx,y,n` sets a digit and `Px,y,n` toggles a note. Moves of the whole board are passed over. */
static void play_move(NfPuzzle *puzzle, const char *move)
{
    if (!g_pattern_match_simple("??,?,?", move) || move[1] < '0' || move[1] > '8' ||
        move[3] < '0' || move[3] > '8' || !g_ascii_isdigit(move[5]))
        return;
    const NfCell cell = nf_cell_at(move[3] - '0', move[1] - '0');
    const NfDigit digit = (NfDigit)(move[5] - '0');
    if (move[0] == 'P' && digit != NF_NO_DIGIT)
        puzzle->notes[cell] ^= nf_digits_of(digit);
    else
        nf_puzzle_enter(puzzle, cell, digit);
}

/* STATEPOS counts the states that stand, the opening one included; later ones were undone. */
static void replay(NfPuzzle *puzzle, GStrv lines)
{
    const char *position = find_value(lines, "STATEPOS");
    guint64 states = position != NULL ? g_ascii_strtoull(position, NULL, 10) : 0;
    for (; *lines != NULL && states > 1; lines++) {
        const char *move = value_of(*lines, "MOVE");
        const bool restarts = value_of(*lines, "RESTART") != NULL;
        if (move != NULL)
            play_move(puzzle, move);
        else if (restarts)
            *puzzle = (NfPuzzle){puzzle->givens};
        states -= move != NULL || restarts || value_of(*lines, "SOLVE") != NULL;
    }
}

bool nf_read_solo_save(const char *text, NfFindings *findings)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (GStrv line = lines; *line != NULL; line++)
        g_strstrip(*line);
    const char *game = find_value(lines, "GAME");
    const char *parameters =
        find_value(lines, find_value(lines, "CPARAMS") != NULL ? "CPARAMS" : "PARAMS");
    const char *description = find_value(lines, "DESC");
    g_autofree char *id = g_strjoin(":", parameters, description, NULL);
    NfPuzzle puzzle = {0};
    if (game == NULL || parameters == NULL || description == NULL) {
        nf_found_damage(findings, "Solo");
    } else if (!g_str_equal(game, "Solo")) {
        nf_found_variant(findings, game);
    } else if (nf_solo_read_id(id, &puzzle.givens, findings)) {
        replay(&puzzle, lines);
        nf_found_puzzle(findings, &puzzle);
    }
    return true;
}
