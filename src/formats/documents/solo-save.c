/* Solo's saves: lines of `KEY:length:value`. */
#include "formats/codes/solo.h"
#include "formats/documents/documents.h"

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

static void fill_notes(NfPuzzle *puzzle)
{
    const NfGrid digits = nf_puzzle_digits(puzzle);
    for (NfCell cell = 0; cell < NF_CELLS; cell++)
        if (digits.digits[cell] == NF_NO_DIGIT)
            puzzle->notes[cell] = NF_ALL_DIGITS;
}

/* The solution is `S` and every digit, with commas between them. */
static bool play_solution(NfPuzzle *puzzle, const char *solution)
{
    if (solution[0] != 'S' || strlen(solution) != (size_t)2 * NF_CELLS)
        return false;
    for (NfCell cell = 0; cell < NF_CELLS; cell++) {
        const int digit = g_ascii_digit_value(solution[2 * cell + 1]);
        if (digit < 1)
            return false;
        nf_puzzle_enter(puzzle, cell, (NfDigit)digit);
    }
    puzzle->solver_used = true;
    return true;
}

/* `Rx,y,n` sets a digit, `Px,y,n` toggles a note, and `M` writes all notes, possible or not. */
static void play_move(NfPuzzle *puzzle, const char *move)
{
    if (g_str_equal(move, "M"))
        fill_notes(puzzle);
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
static bool replay(NfPuzzle *puzzle, GStrv lines)
{
    const char *position = find_value(lines, "STATEPOS");
    guint64 states = position != NULL ? g_ascii_strtoull(position, NULL, 10) : 0;
    for (; *lines != NULL && states > 1; lines++) {
        const char *move = value_of(*lines, "MOVE");
        const char *solution = value_of(*lines, "SOLVE");
        const bool restarts = value_of(*lines, "RESTART") != NULL;
        if (move != NULL)
            play_move(puzzle, move);
        else if (restarts)
            *puzzle = (NfPuzzle){puzzle->givens};
        else if (solution != NULL && !play_solution(puzzle, solution))
            return false;
        states -= move != NULL || restarts || solution != NULL;
    }
    return true;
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
        if (replay(&puzzle, lines))
            nf_found_puzzle(findings, &puzzle);
        else
            nf_found_damage(findings, "Solo");
    }
    return true;
}
