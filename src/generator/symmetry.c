#include "generator/symmetry.h"

#include <string.h>

bool nf_symmetry_from_id(const char *id, NfSymmetry *symmetry)
{
    static const char *const ids[NF_SYMMETRIES] = {
        [NF_SYMMETRY_ROTATIONAL] = "rotational",
        [NF_SYMMETRY_MIRROR] = "mirror",
        [NF_SYMMETRY_DIAGONAL] = "diagonal",
        [NF_SYMMETRY_NONE] = "none",
    };
    for (NfSymmetry each = 0; each < NF_SYMMETRIES; each++) {
        if (strcmp(id, ids[each]) == 0) {
            *symmetry = each;
            return true;
        }
    }
    return false;
}

static NfCell image_of(NfSymmetry symmetry, NfCell cell)
{
    switch (symmetry) {
    case NF_SYMMETRY_ROTATIONAL:
        return (NfCell)(NF_CELLS - 1 - cell);
    case NF_SYMMETRY_MIRROR:
        return nf_cell_at(nf_cell_row(cell), NF_SIZE - 1 - nf_cell_column(cell));
    case NF_SYMMETRY_DIAGONAL:
        return nf_cell_at(nf_cell_column(cell), nf_cell_row(cell));
    default:
        return cell;
    }
}

NfCellSet nf_symmetry_orbit(NfSymmetry symmetry, NfCell cell)
{
    return nf_cells_of(cell) | nf_cells_of(image_of(symmetry, cell));
}
