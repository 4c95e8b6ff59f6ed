#include "formats/codes/solo.h"

#include <glib/gi18n.h>

#define DESCRIPTION_CHARACTERS G_CSET_a_2_z G_CSET_DIGITS "_,"
#define LONGEST_PARAMETERS 12

/* Shorter, it is more likely a time of day or a numbered heading. */
#define SHORTEST_DESCRIPTION 8

bool nf_solo_recognise_id(const char *text)
{
    const char *rest = text;
    while (rest < text + LONGEST_PARAMETERS && (g_ascii_islower(*rest) || g_ascii_isdigit(*rest)))
        rest++;
    if (!g_ascii_isdigit(text[0]) || (*rest != ':' && *rest != '#'))
        return false;
    const size_t length = strspn(rest + 1, DESCRIPTION_CHARACTERS);
    if (rest[1 + length + strspn(rest + 1 + length, " \t")] != '\0')
        return false;
    if (*rest == '#')
        return text[1] == 'x' && length > 0;
    return (text[1] == 'x' || length >= SHORTEST_DESCRIPTION) &&
           strpbrk(rest, "abcdefghijklmnopqrstuvwyz_") != NULL;
}

/* After the size come letters for the symmetry, the difficulty and the variants. */
static bool is_classic(const char *text, NfFindings *findings)
{
    char *rest = NULL;
    const guint64 width = MIN(g_ascii_strtoull(text, &rest, 10), 99);
    guint64 height = width;
    if (rest[0] == 'x' && g_ascii_isdigit(rest[1]))
        height = MIN(g_ascii_strtoull(rest + 1, NULL, 10), 99);
    rest += rest[0] == 'x' && g_ascii_isdigit(rest[1]);

    const char letter = rest[strcspn(rest, "xjk:#")];
    if (letter == 'x' || letter == 'j' || letter == 'k')
        nf_found_variant(findings, letter == 'x'   ? _("diagonal")
                                   : letter == 'j' ? _("jigsaw")
                                                   : _("killer"));
    else if (width != 3 || height != 3)
        nf_found_other_size(findings, findings->line, (int)(width * height));
    else if (letter == '#')
        nf_found_problem(findings, NF_FORMAT_ERROR_UNSUPPORTED, "%s",
                         _("This is one of Solo’s random seeds, which has no grid in it; copy the "
                           "game ID instead"));
    else
        return true;
    return false;
}

/* A letter stands for 1 to 26 empty cells, and `_` parts two givens. */
bool nf_solo_read_id(const char *text, NfGrid *givens, NfFindings *findings)
{
    if (!is_classic(text, findings))
        return false;
    int cell = 0;
    const char *at = text + strcspn(text, ":");
    for (at += *at == ':'; g_ascii_isalnum(*at) || *at == '_'; at++) {
        if (g_ascii_islower(*at) && cell < NF_CELLS)
            cell += *at - 'a' + 1;
        else if (g_ascii_isdigit(*at) && !g_ascii_isdigit(at[1]) && cell < NF_CELLS)
            givens->digits[cell++] = (NfDigit)(*at - '0');
        else if (*at != '_')
            break;
    }
    if (cell == NF_CELLS && !g_ascii_isgraph(*at))
        return true;
    nf_found_damage(findings, "Solo");
    return false;
}
