#include "game/game-id.h"

#define ID_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_"
#define COPY_MARK "_"

bool nf_is_id(const char *text)
{
    return text[0] != '\0' && text[strspn(text, ID_CHARACTERS)] == '\0';
}

const char *nf_game_id_prefix(NfGameOrigin origin)
{
    static const char *const prefixes[NF_GAME_ORIGINS] = {
        [NF_GAME_OWN] = "",         [NF_GAME_SPARE] = "spare-",
        [NF_GAME_DAILY] = "daily-", [NF_GAME_COLLECTED] = "list-",
        [NF_GAME_DRAFT] = "draft-",
    };
    return prefixes[origin];
}

NfGameOrigin nf_game_id_origin(const char *id)
{
    for (NfGameOrigin origin = NF_GAME_OWN + 1; origin < NF_GAME_ORIGINS; origin++)
        if (g_str_has_prefix(id, nf_game_id_prefix(origin)))
            return origin;
    return NF_GAME_OWN;
}

char *nf_game_id_new(NfGameOrigin origin)
{
    g_autofree char *unique = g_uuid_string_random();
    return g_strconcat(nf_game_id_prefix(origin), unique, NULL);
}

char *nf_game_id_of_copy(const char *id)
{
    g_autofree char *original = nf_game_id_of_original(id);
    return g_strdup_printf("%s" COPY_MARK "%08x", original, g_random_int());
}

char *nf_game_id_of_original(const char *id)
{
    return g_strndup(id, strcspn(id, COPY_MARK));
}
