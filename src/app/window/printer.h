/* Hands a booklet to the system's print dialog. */
#pragma once

#include "app/window/window.h"
#include "print/booklet.h"

/* It keeps a reference to the sheets, and tells the window if printing fails. */
void nf_send_to_printer(NfWindow *window, const NfBooklet *booklet);
