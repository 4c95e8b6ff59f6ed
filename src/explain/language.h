/* Sets up the user's language for both programs. */
#pragma once

/* NINEFOLD_LOCALE_DIR names the translations of a build that is not installed. */
void nf_language_init(void);
