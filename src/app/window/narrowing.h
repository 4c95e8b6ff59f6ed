/* Lets the window become as narrow as a phone. Where the desktop puts three buttons on a header
 * bar, there is room for just the one that closes the window. */
#pragma once

#include <adwaita.h>

#define NF_TYPE_NARROWING (nf_narrowing_get_type())
G_DECLARE_FINAL_TYPE(NfNarrowing, nf_narrowing, NF, NARROWING, AdwBin)
