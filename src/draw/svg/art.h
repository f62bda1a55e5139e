/* The icons and fonts, which web/tools/art.ts takes from their npm packages at build time. */
#pragma once

#include "base/basics.h"
#include "base/embedded.h"

enum { ART_ICON_SIZE = 512, ART_LETTERS = 0x180, ART_EM = 1000 };

/* Each is the attributes of one path, in currentColor and a square of ART_ICON_SIZE. web/tools/icons.ts names them. */
extern const Embedded art_icons[];

typedef enum { FACE_ROMAN, FACE_ITALIC, FACE_SANS, FACE_TEXT, FACES } Face;

typedef struct {
    Embedded woff2, true_type;
    /* By code point: in this font, and in the broad one that a viewer may put in its place. */
    uint16_t advances[ART_LETTERS], fallback_advances[ART_LETTERS];
} Font;

extern const Font art_fonts[FACES];

/* What their licences ask to have said. */
static const char art_credit[] =
    "Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0 "
    "(https://creativecommons.org/licenses/by/3.0/), recoloured. Fonts: IM Fell English by Igino Marini and Barlow by "
    "the Barlow Project Authors, under the SIL Open Font License 1.1.";
