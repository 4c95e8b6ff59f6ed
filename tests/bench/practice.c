/* How long a practice position takes to appear, for each technique. */
#include "game/practice.h"

#include <stdio.h>

#define POSITIONS 20

int main(void)
{
    NfRandom random = nf_random_from_seed(1);
    for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++) {
        double total_ms = 0;
        double slowest_ms = 0;
        for (int i = 0; i < POSITIONS; i++) {
            const gint64 start = g_get_monotonic_time();
            NfExercise exercise = nf_exercise_new(technique, &random, NULL);
            const double ms = (double)(g_get_monotonic_time() - start) / 1000;
            nf_exercise_clear(&exercise);
            total_ms += ms;
            slowest_ms = MAX(slowest_ms, ms);
        }
        printf("%-22s mean %6.1f ms, slowest %6.1f ms\n", nf_technique_info(technique)->id,
               total_ms / POSITIONS, slowest_ms);
    }
    return 0;
}
