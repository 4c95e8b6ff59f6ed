/* A drawing as one line of text, short enough to read in a diff. */
#pragma once

#include "core/position.h"
#include "explain/drawing.h"

/* Cells of one row share its number: `r1c25` is r1c2 and r1c5. `7@r1c25` are candidates, `*@`
 * every candidate of the cells, `=>` is a strong link and `->` a weak one. A faded arrow is in
 * brackets. */
char *describe_drawing(const NfDrawing *drawing, const NfPosition *position);
