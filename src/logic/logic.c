#include "logic/logic.h"

#include "logic/search.h"

/* Larger almost locked sets are costly to list, and rated above most chains. So they wait until
 * the chains have had their turn, which mostly settles the matter. */
#define SMALL_SETS_RATING 74

static void run_finder(NfSearch *search, NfTechnique technique)
{
    const NfTechniqueInfo *info = nf_technique_info(technique);
    search->technique = technique;
    search->size = info->size;
    search->base_rating = info->rating;
    if (search->unique || !info->assumes_unique)
        info->find(search);
}

static void run_finder_up_to(NfSearch *search, NfTechnique technique, NfRating limit)
{
    const NfRating ceiling = search->ceiling;
    search->ceiling = ceiling < limit ? ceiling : limit;
    run_finder(search, technique);
    search->ceiling = search->found ? search->best.rating : ceiling;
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
        if (technique == NF_ALS_XZ)
            run_finder_up_to(&search, technique, SMALL_SETS_RATING);
        else
            run_finder(&search, technique);
        if (technique == NF_AIC && search.ceiling > SMALL_SETS_RATING)
            run_finder(&search, NF_ALS_XZ);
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
