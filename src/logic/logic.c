#include "logic/logic.h"

#include "logic/search.h"

static void run_finder(NfSearch *search, NfTechnique technique)
{
    const NfTechniqueInfo *info = nf_technique_info(technique);
    search->technique = technique;
    search->size = info->size;
    if (search->unique || !info->assumes_unique)
        info->find(search);
}

bool nf_logic_next_step(const NfPosition *position, const NfLogicOptions *options, NfStep *step)
{
    NfSearch search = {.position = position,
                       .cancel = options->cancel,
                       .unique = options->unique,
                       .ceiling = options->ceiling};
    if (!nf_cells_any(position->empty))
        return false;
    for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++) {
        if (nf_technique_info(technique)->rating > search.ceiling || nf_cancelled(options->cancel))
            break;
        run_finder(&search, technique);
    }
    if (search.found)
        *step = search.best;
    return search.found;
}

NfStepList nf_logic_all_steps(const NfPosition *position, NfTechnique technique,
                              const NfLogicOptions *options)
{
    NfStepList all = {0};
    NfSearch search = {.position = position,
                       .cancel = options->cancel,
                       .unique = options->unique,
                       .ceiling = options->ceiling,
                       .all = &all};
    run_finder(&search, technique);
    return all;
}
