#include "explain/names.h"

#include <glib/gi18n.h>

typedef struct {
    NfName name;
    int left; /* How many items are still to come. */
    bool choice;
} List;

static void add_item(List *list, const char *item)
{
    const char *last_joint = list->choice ? C_("list", " or ") : C_("list", " and ");
    g_strlcat(list->name.text, item, sizeof list->name.text);
    if (--list->left > 0)
        g_strlcat(list->name.text, list->left > 1 ? C_("list", ", ") : last_joint,
                  sizeof list->name.text);
}

NfName nf_cell_name(NfCell cell)
{
    NfName name;
    /* Translators: a cell by its row and column. Players write it this way in most languages. */
    g_snprintf(name.text, sizeof name.text, _("r%dc%d"), nf_cell_row(cell) + 1,
               nf_cell_column(cell) + 1);
    return name;
}

static NfName list_cells(NfCellSet cells, bool choice)
{
    List list = {.left = nf_cells_count(cells), .choice = choice};
    NF_FOR_EACH_CELL (cell, cells)
        add_item(&list, nf_cell_name(cell).text);
    return list.name;
}

NfName nf_cells_name(NfCellSet cells)
{
    return list_cells(cells, false);
}

NfName nf_cells_choice_name(NfCellSet cells)
{
    return list_cells(cells, true);
}

static NfName list_digits(NfDigitSet digits, bool choice)
{
    List list = {.left = nf_digits_count(digits), .choice = choice};
    NF_FOR_EACH_DIGIT (digit, digits)
        add_item(&list, (char[]){(char)('0' + digit), '\0'});
    return list.name;
}

NfName nf_digits_name(NfDigitSet digits)
{
    return list_digits(digits, false);
}

NfName nf_digits_choice_name(NfDigitSet digits)
{
    return list_digits(digits, true);
}

NfName nf_house_name(NfHouse house)
{
    static const char *const boxes[NF_SIZE] = {
        N_("the top-left box"),    N_("the top-middle box"),    N_("the top-right box"),
        N_("the middle-left box"), N_("the centre box"),        N_("the middle-right box"),
        N_("the bottom-left box"), N_("the bottom-middle box"), N_("the bottom-right box")};
    NfName name;
    const int index = nf_house_index(house);
    if (nf_house_kind(house) == NF_BOX)
        g_strlcpy(name.text, _(boxes[index]), sizeof name.text);
    else
        g_snprintf(name.text, sizeof name.text,
                   nf_house_kind(house) == NF_ROW ? _("row %d") : _("column %d"), index + 1);
    return name;
}

NfName nf_houses_name(NfHouseSet houses)
{
    List list = {.left = nf_houses_count(houses)};
    const bool rows = (houses & ~NF_ALL_ROWS) == 0;
    if (list.left > 1 && (rows || (houses & ~NF_ALL_COLUMNS) == 0)) {
        const NfDigitSet numbers = (NfDigitSet)(rows ? houses : houses >> NF_SIZE);
        g_snprintf(list.name.text, sizeof list.name.text, rows ? _("rows %s") : _("columns %s"),
                   nf_digits_name(numbers).text);
        return list.name;
    }
    NF_FOR_EACH_HOUSE (house, houses)
        add_item(&list, nf_house_name(house).text);
    return list.name;
}
