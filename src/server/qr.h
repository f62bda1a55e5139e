/* An address as a QR code, with the light border that a camera needs. */
#pragma once

#include "base/text.h"

/* An svg element with no size of its own, black on white in any theme. */
void qr_add_svg(Text *text, const char *url);
/* Lines of half blocks, in which the ink is the light part. Without `colour` that suits only a dark terminal. */
void qr_add_blocks(Text *text, const char *url, bool colour);
