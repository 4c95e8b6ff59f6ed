/* The ways in which an ipuz file can change the rules. */
#include "formats/documents/json.h"

#include <glib/gi18n.h>

#define SUDOKU_KIND "ipuz.org/sudoku"

/* Marks between cells. Colours and shapes are only decoration. */
static const char *const rule_styles[] = {"lessthan", "greaterthan", "equal",
                                          "barred",   "dotted",      "dashed"};

/* A kind is an address such as `http://ipuz.org/sudoku/wordoku#1`. Beside Sudoku's own, a file may
 * list a program's extensions. */
static char *find_other_kind(JsonNode *kinds)
{
    bool sudoku = false;
    for (guint i = 0; i < nf_json_length(kinds); i++) {
        const char *kind = nf_json_string(nf_json_item(kinds, i));
        const char *rest = kind != NULL ? strstr(kind, SUDOKU_KIND) : NULL;
        if (rest == NULL)
            continue;
        rest += strlen(SUDOKU_KIND);
        rest += rest[0] == '/';
        g_autofree char *name = g_strndup(rest, strcspn(rest, "#"));
        if (name[0] != '\0' && !g_str_equal(name, "wordoku"))
            return g_steal_pointer(&name);
        sudoku = true;
    }
    return sudoku ? NULL : g_strdup(nf_json_string(nf_json_item(kinds, 0)));
}

/* A style is written out or is a name in `styles`, and one written out may build on a named one. */
static const char *find_rule_style(JsonNode *style, JsonNode *styles)
{
    const char *name = nf_json_string(style);
    if (name == NULL)
        name = nf_json_string(nf_json_member(style, "named"));
    JsonNode *named = name != NULL ? nf_json_member(styles, name) : NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(rule_styles); i++) {
        JsonNode *own = nf_json_member(style, rule_styles[i]);
        const char *sides =
            nf_json_string(own != NULL ? own : nf_json_member(named, rule_styles[i]));
        if (sides != NULL && sides[0] != '\0')
            return rule_styles[i];
    }
    return NULL;
}

static const char *find_styled_cell(JsonNode *root)
{
    JsonNode *rows = nf_json_member(root, "puzzle");
    JsonNode *styles = nf_json_member(root, "styles");
    const char *found = NULL;
    for (guint row = 0; row < nf_json_length(rows); row++) {
        JsonNode *cells = nf_json_item(rows, row);
        for (guint i = 0; found == NULL && i < nf_json_length(cells); i++)
            found = find_rule_style(nf_json_member(nf_json_item(cells, i), "style"), styles);
    }
    return found;
}

char *nf_ipuz_find_variant(JsonNode *root)
{
    char *kind = find_other_kind(nf_json_member(root, "kind"));
    if (kind != NULL)
        return kind;
    if (nf_json_length(nf_json_member(root, "cages")) > 0)
        return g_strdup(_("killer"));
    if (nf_json_length(nf_json_member(root, "zones")) > 0)
        return g_strdup(_("extra regions"));
    if (nf_json_number(nf_json_member(root, "boxes"), 1) == 0)
        return g_strdup(_("no boxes"));
    return g_strdup(find_styled_cell(root));
}
