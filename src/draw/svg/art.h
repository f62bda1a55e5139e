/* The icons and fonts, which web/tools/art.ts takes from their npm packages at build time. */
#pragma once

#include "base/basics.h"
#include "base/embedded.h"

enum { ART_ICON_SIZE = 512, ART_LETTERS = 0x180, ART_EM = 1000 };

/* Each is the attributes of one path, in currentColor and a square of ART_ICON_SIZE. web/tools/icons.ts names them. */
extern const Embedded art_icons[];

typedef enum { FACE_ROMAN, FACE_ITALIC, FACE_SANS, FACES } Face;

typedef struct {
    Embedded woff2, true_type;
    /* By code point: in this font, and in the broad one that a viewer may put in its place. */
    uint16_t advances[ART_LETTERS], fallback_advances[ART_LETTERS];
} Font;

extern const Font art_fonts[FACES];
