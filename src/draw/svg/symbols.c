#include "draw/svg/symbols.h"

#include <string.h>

#define SHAPE(fill, data) "<path fill=\"" fill "\" d=\"" data "\"/>"
#define WASH(fill, data) "<path fill=\"" fill "\" stroke=\"none\" d=\"" data "\"/>"
#define STROKES(width, data) "<path fill=\"none\" stroke-width=\"" width "\" d=\"" data "\"/>"
#define TINTED(colour, width, data) \
    "<path fill=\"none\" stroke=\"" colour "\" stroke-width=\"" width "\" d=\"" data "\"/>"
#define DISC(fill, colour, x, y, r) \
    "<circle cx=\"" #x "\" cy=\"" #y "\" r=\"" #r "\" fill=\"" fill "\" stroke=\"" colour "\"/>"

#define PLASTER "#faf1da"
#define TILES "#bd5f43"
#define STONE "#e4d8bc"
#define SLATE "#87909a"
#define DARK "#3b2c1c"

/* clang-format off */

/* Lit from the west, as engravers had it. */
static const char *const engraved[SYMBOLS] = {
    [SYMBOL_HILL] =
        WASH("#ecd9a8", "M-19 7C-12 5-9-9-1-9S10 4 20 7z")
        WASH("#bf9d62", "M-1-9C7-9 10 4 20 7H2Q6-2-1-9")
        STROKES(".9", "M-19 7C-12 5-9-9-1-9S10 4 20 7")
        STROKES(".5", "M1-7q3 5 2 11M4-6q2.5 5 2 11M7-3q2 4 2 9M10 1l2 5.5M13 3.5l1.5 3.5M-9 2l-2 3M-6 0l-1.5 4"),
    [SYMBOL_PEAK] =
        WASH("#ecd9a8", "M-21 7C-16 5-14-4-8-3C-5-11 5-12 9-4S15 5 22 7z")
        WASH("#bf9d62", "M1-9.5Q6-9.5 9-4C13 4 15 5 22 7H5Q8-3 1-9.5")
        STROKES(".9", "M-21 7C-16 5-14-4-8-3C-5-11 5-12 9-4S15 5 22 7")
        STROKES(".5", "M3-7q3 5 2 11M6-6q2.5 5 2 11M9-2l1.5 8M12 2l1.5 4.5M-8-3q4 2 5 8M-8 0q2 2 2 5"),
    [SYMBOL_TREE] =
        STROKES(".5", "M-2 10h11M3 11.5h8") STROKES("1.5", "M0 10V2")
        SHAPE("#a3b06b", "M-5 4a4 4 0 0 1-3-6a4.5 4.5 0 0 1 3-6a5.5 5.5 0 0 1 10 0a4.5 4.5 0 0 1 3 6"
              "a4 4 0 0 1-3 6a8 5 0 0 1-10 0z")
        WASH("#72854a", "M5-7.5a4.5 4.5 0 0 1 2.5 5.5a4 4 0 0 1-2.7 5.6a8 5 0 0 1-8 .8Q6 2 5-7.5")
        STROKES(".5", "M-4-3q1 2 3 1M0-7q2 0 2 2M2 1q2 0 2-2"),
    [SYMBOL_POPLAR] =
        STROKES(".5", "M-2 10h9M3 11.5h6") STROKES("1.3", "M0 10V3")
        SHAPE("#8b9f62", "M0 6C-8 5-6-6 0-14C6-6 8 5 0 6z")
        WASH("#5f7545", "M.5-12.5C6-5 7 4.5 0 5.6Q3-2 .5-12.5"),
    [SYMBOL_BUSH] =
        SHAPE("#94a562", "M-4 3a3 3 0 0 1-.5-5a4 4 0 0 1 7-1a3.2 3.2 0 0 1 1.5 6z")
        WASH("#6b7f47", "M3-2.5a3 3 0 0 1 1 5.2H-1Q3 1 3-2.5"),
    [SYMBOL_ROCKS] =
        SHAPE(STONE, "M-7 3l1.5-5 4-2 3.5 3 1 4zM3 3l1.5-3 3 .5 1 2.5z")
        STROKES(".5", "M-1.5-4l.5 7M.7-1v4M-9 3h20M2 5h6"),
    [SYMBOL_TUFT] = TINTED("#756a3c", ".7", "M0 2v-6M-2 2l-1.5-4.5M2 2l1.5-4.5M-4 2l-2-2.5M4 2l2-2.5"),
    [SYMBOL_REEDS] =
        TINTED("#4f6238", ".8", "M0 2v-9M-2 2l-2-7M2 2l2-7M-4 2l-3-4M4 2l3-4")
        TINTED("#3f6a74", ".7", "M-10 3h20M-5 5.5h12"),
    [SYMBOL_HOUSE] =
        STROKES(".5", "M-13 8h29M4 10h11")
        SHAPE(PLASTER, "M-11 8v-9l5-7 5 7v9z") SHAPE("#d9c49b", "M-1 8v-9h12v9z")
        SHAPE(TILES, "M-6-8H7l5 7H-1z") WASH(DARK, "M-7.5 8V3h3v5zM2 2h2v2.5H2zM6.5 2h2v2.5h-2zM2-8v-3h2.2v3z"),
    [SYMBOL_COTTAGE] =
        STROKES(".5", "M-12 7h26M3 9h10")
        SHAPE(PLASTER, "M-9 7v-7H9v7z") SHAPE("#cfa95c", "M-11 .5l4-7.5H7l4 7.5z")
        STROKES(".4", "M2-6l1 6M4.5-6l1.5 6M6.5-5l2 5")
        WASH(DARK, "M-1.5 7V2.5h3V7zM-6.5 2.5h2v2h-2zM4.5 2.5h2v2h-2zM-5-7v-2.5h2V-7z"),
    [SYMBOL_CHURCH] =
        STROKES(".5", "M-25 20h53M-4 22h30M8 24h15")
        SHAPE(STONE, "M13 20V10h9v10z") SHAPE(SLATE, "M13 3h6l4 7H13z")
        SHAPE(PLASTER, "M-9 20V6h23v14z") SHAPE(SLATE, "M-9-3h20l4 9H-9z")
        SHAPE(PLASTER, "M-21 20V-8h12v28z") WASH("#d2c19b", "M-12.5-7.6h3.1v27.2h-3.1z")
        SHAPE(SLATE, "M-22-8l7-17 7 17z") STROKES(".8", "M-15-25v-6M-17.2-28.5h4.4")
        STROKES(".4", "M-21 3h12M-14-20l1 12M-12.5-16l2 8M0-2l2 7M3-2l2.5 7M6-2l2.5 7M9-2l3 7")
        WASH(DARK, "M-18 20v-6q3-5 6 0v6zM-16.5 0v-4q1.5-3 3 0v4zM-5 16v-5q1.3-3 2.6 0v5zM1 16v-5q1.3-3 2.6 0v5z"
                   "M7 16v-5q1.3-3 2.6 0v5zM16.5 17v-3q1-2.5 2 0v3z"),
    [SYMBOL_WALL] =
        SHAPE(STONE, "M-11 8V-7l3-2 1 4h3l1 5 4-1 1 4 5-1 1 3h3v3z")
        STROKES(".4", "M-11 4H2M-11 0h8M-6 4v4M-1 0v4M4 5v3M-13 8h28") WASH(DARK, "M-9-1v-4h2v4z"),
    [SYMBOL_ARCH] =
        SHAPE(STONE, "M-10 8V-5l4-6 3 3 4-1 2 4 4 1 1 6 2 1v5H3V1Q-1-8-5 1v7z")
        STROKES(".4", "M-10 3h5M-10-2h5M3 3h5M4-1h3M-12 8h26"),
    [SYMBOL_CRATER] =
        SHAPE("#c4a875", "M-11 0a11 6.5 0 1 0 22 0a11 6.5 0 1 0-22 0z")
        WASH("#8e7449", "M-10.5 0a10.5 6 0 0 1 18-4.2Q-6-4-7 4.4Q-10.5 2.5-10.5 0")
        STROKES(".5", "M-13 3l-3 1.5M-8 7l-2 2.5M0 8v3M8 7l2 2.5M13 3l3 1.5M12-4l3-1.5M-12-4l-3-1.5"),
    [SYMBOL_PIT] =
        SHAPE("#b39866", "M-6 0a6 3.5 0 1 0 12 0a6 3.5 0 1 0-12 0z")
        STROKES(".5", "M-7 3l-2 1.5M0 5v2M7 3l2 1.5"),
    [SYMBOL_FORT] =
        SHAPE("#bda878", "M-25-25l15 4 1 4H9l1-4 15-4-4 15-4 1V9l4 1 4 15-15-4-1-4H-9l-1 4-15 4 4-15 4-1V-9l-4-1z")
        SHAPE(PLASTER, "M-12-12h24v24h-24z") SHAPE(TILES, "M-6-4H6v8H-6z")
        STROKES(".5", "M-25-25l13 13M25-25L12-12M25 25L12 12M-25 25l13-13"),
    [SYMBOL_TOWN] =
        STROKES(".5", "M-19 10h40M-8 12h25")
        SHAPE(PLASTER, "M-3.5 5V-7h6V5zM-12 5v-6h8.5v6zM2.5 5v-7h9v7z")
        SHAPE(TILES, "M-4.5-7l4-9 4 9zM-13-1l2.5-4h7v4zM2.5-6h7l3 4h-10z")
        STROKES(".7", "M-.5-16v-3.5M-2-18h3")
        SHAPE("#ecd5ae", "M-12 10V3h24v7z") SHAPE(PLASTER, "M-16 10V0h5v10zM11 10V0h5v10z")
        SHAPE(TILES, "M-17 0l3.5-5.5L-10 0zM10 0l3.5-5.5L17 0z")
        WASH(DARK, "M-2.2 10V7q2.2-3.5 4.4 0v3zM-1.3-5h1.6v3h-1.6zM-14.2 2h1.4v2.5h-1.4zM12.8 2h1.4v2.5h-1.4z"),
    [SYMBOL_LANDMARK] =
        STROKES(".5", "M-11 10h24M-3 12h13")
        SHAPE(STONE, "M-7 10V7H7v3zM-4 7V4h8v3z") SHAPE(PLASTER, "M-1.3 4V-6H-5.5v-2.6h4.2V-13h2.6v4.4h4.2V-6H1.3V4z"),
    [SYMBOL_TOWER] =
        STROKES(".5", "M-10 8h23M2 10h10")
        SHAPE(PLASTER, "M-8 8V-7H2V8z") SHAPE("#d9c49b", "M2 8V-7h7V8z")
        SHAPE(SLATE, "M-9-7l6-9 5 9z") SHAPE("#6f7883", "M-3-16h7l6 9H2z") STROKES(".5", "M-8-1H9M-8-7l10 6M2-7l-10 6")
        WASH(DARK, "M-4.5 8V3h3v5zM4.5 1.5h2V4h-2zM4.5-5h2v2.5h-2z"),
    [SYMBOL_KEEP] =
        WASH("#cdbf88", "M-32 25Q-22 14 0 14T32 25z") STROKES(".5", "M-32 25h66M-8 27h34M8 29h16")
        SHAPE(STONE, "M-10 8v-27h4v3h4v-3h4v3h4v-3h4V8z") WASH("#c4b48f", "M5-15.5h4.6V8H5z")
        STROKES(".8", "M0-19v-12") SHAPE(TILES, "M0-31l11 2.5-11 3z")
        SHAPE(PLASTER, "M-17 22V4h3.5v2.5h4V4h4v2.5h3.5V4h4v2.5h3.5V4h4v2.5h4V4H17v18z")
        SHAPE(STONE, "M-26 23V-3h10v26zM16 23V-3h10v26z")
        WASH("#c4b48f", "M-19-2.5h2.6v25H-19zM23-2.5h2.6v25H23z")
        SHAPE(SLATE, "M-28-3l7-12 7 12zM14-3l7-12 7 12z") STROKES(".4", "M-16 12h9M7 12h9M-13 17h6M7 17h6M-10-4h7M2 0h8")
        WASH(DARK, "M-4.5 22v-7q4.5-7 9 0v7zM-1-12h2v6h-2zM-22.5 3h1.6v5h-1.6zM19.5 3h1.6v5h-1.6z"),
    [SYMBOL_SHIP] =
        TINTED("#2f5661", ".7", "M-25 17q3 2 6 0t6 0t6 0t6 0t6 0t6 0t6 0t6 0M-14 21q3 2 6 0t6 0t6 0t6 0t6 0")
        STROKES("1.3", "M0 6v-34") STROKES(".4", "M0-24L-19 0M0-24L22 1") SHAPE(TILES, "M0-28l12 1.5-12 2.5z")
        SHAPE("#fbf3dc", "M-11-20h22Q17-10 12 1Q2-3-9 1Q-6-10-11-20z")
        WASH(TILES, "M.3-19.6h3q2.4 9 .8 18.6h-3q1.6-9.6-.8-18.6M-7.8-11.6h22v3h-21.9z")
        SHAPE("#a87945", "M-20 3Q0 9 21 3Q19 13 13 16H-14Q-19 11-20 3z")
        SHAPE("#cfa268", "M-22 4v-6h2v1.5h2V-2h2v1.5h2V-2h2v7.5zM15 5v-5h2v1.2h2V0h2v1.2h2v2.3z")
        STROKES(".4", "M-18.5 8Q0 13 19 8M-16.5 12Q0 15.5 16.5 12"),
};

static const char *const either_way[SYMBOLS] = {
    [SYMBOL_STONE_BRIDGE] =
        "<path fill=\"#2f5661\" fill-opacity=\".3\" stroke=\"none\" d=\"M14-22h9v44h-9z\"/>"
        SHAPE("#c4b48f", "M-16-15l-10 5 10 5zM-16 5l-10 5 10 5zM16-15l10 5-10 5zM16 5l10 5-10 5z")
        WASH(STONE, "M-20-46l7 16v60l-7 16h40l-7-16v-60l7-16z")
        STROKES(".35", "M-12-32h24M-12-24h24M-12-16h24M-12-8h24M-12 0h24M-12 8h24M-12 16h24M-12 24h24M-12 32h24"
                       "M-4-32v8M5-24v8M-5-16v8M4-8v8M-4 0v8M5 8v8M-5 16v8M4 24v8")
        SHAPE(PLASTER, "M-23-44l6 14v60l-6 14 4 2 7-15v-62l-7-15zM23-44l-6 14v60l6 14-4 2-7-15v-62l7-15z"),
    [SYMBOL_WOODEN_BRIDGE] =
        "<path fill=\"#2f5661\" fill-opacity=\".3\" stroke=\"none\" d=\"M12-22h8v44h-8z\"/>"
        SHAPE("#8a6238", "M-19-15h38v4h-38zM-19 11h38v4h-38z") SHAPE("#cfa268", "M-14-42h28v84h-28z")
        STROKES(".5", "M-14-36h28M-14-30h28M-14-24h28M-14-18h28M-14-12h28M-14-6h28M-14 0h28M-14 6h28M-14 12h28"
                      "M-14 18h28M-14 24h28M-14 30h28M-14 36h28")
        SHAPE("#8a6238", "M-14-45h3v90h-3zM11-45h3v90h-3z"),
    [SYMBOL_FORD] =
        "<path fill=\"#e6dcb4\" fill-opacity=\".8\" stroke=\"none\" d=\"M-24-34Q-10 0-24 34H24Q10 0 24-34z\"/>"
        "<path fill=\"none\" stroke-dasharray=\"4 4\" d=\"M-22-44Q-8 0-22 44M22-44Q8 0 22 44\"/>"
        TINTED("#3f6a74", ".7", "M-12-12q3-2 6 0t6 0t6 0t6 0M-12 1q3-2 6 0t6 0t6 0t6 0M-12 13q3-2 6 0t6 0t6 0t6 0")
        DISC(STONE, "#4a3826", -2, -19, 3) DISC(STONE, "#4a3826", 3, -6, 3) DISC(STONE, "#4a3826", -3, 7, 3)
        DISC(STONE, "#4a3826", 2, 19, 3),
    [SYMBOL_STAKE] =
        SHAPE("#8a6238", "M-7 7L3-7l4-3-1 5L-4 9z") SHAPE("#cfa268", "M7 7L-3-7l-4-3 1 5L4 9z"),
    [SYMBOL_EARTHWORK] =
        SHAPE("#b8975f", "M-10 7Q-10-6 0-6T10 7z") STROKES(".5", "M-5-2l-1.5 7M0-4v9M5-2l1.5 7"),
    [SYMBOL_TRENCH] =
        TINTED("#b79c6a", "10", "M-24 4h6v-8h12v8H6v-8h12v8h6") TINTED(DARK, "3.6", "M-24 4h6v-8h12v8H6v-8h12v8h6"),
    [SYMBOL_WIRE] =
        STROKES(".5", "M-24 0h48") STROKES(".9", "M-21-3l6 6m0-6l-6 6M-9-3l6 6m0-6l-6 6M3-3l6 6m0-6l-6 6M15-3l6 6m0-6l-6 6"),
    [SYMBOL_PAVISE] =
        SHAPE(PLASTER, "M-6.5 9V-6Q0-12 6.5-6V9z") WASH(TILES, "M-1.8 8.6V-8.4h3.6v17z"),
    [SYMBOL_CRAG] =
        TINTED("#fffdf2", "2.4", "M-13 6q3 2.5 6.5 0q3 2.5 6.5 0q3 2.5 6.5 0q3 2.5 6.5 0")
        SHAPE("#a3957a", "M-10 5l3-8 2.5 2.5L-1-10l4 8 2.5-3L10 5z") WASH("#62553f", "M-1-9l3.6 7.6L2 4.6H0zM5.5-4l3.9 8.6H6z"),
};

static const char *const surveyed[SYMBOLS] = {
    [SYMBOL_TREE] =
        "<path fill=\"#a3cba6\" stroke=\"#4a8056\" d=\"M0-9a5 5 0 0 1 7 3.4a5 5 0 0 1 1.8 7.6a5 5 0 0 1-4.9 6.1"
        "a5 5 0 0 1-7.8 0a5 5 0 0 1-4.9-6.1a5 5 0 0 1 1.8-7.6a5 5 0 0 1 7-3.4z\"/>"
        TINTED("#4a8056", ".7", "M-2.5 0h5M0-2.5v5"),
    [SYMBOL_POPLAR] = DISC("#88b992", "#4a8056", 0, 0, 6.5) DISC("#4a8056", "none", 0, 0, 1.2),
    [SYMBOL_BUSH] = DISC("#a3cba6", "#4a8056", 0, 0, 3.2),
    [SYMBOL_ROCKS] =
        "<path fill=\"#c9c1ab\" stroke=\"#7b7157\" d=\"M-7 1l2-6 6-1 3 5-3 5-5 .5zM5 4l3-2 2 3-3 2z\"/>"
        TINTED("#7b7157", ".5", "M-5-5l3 4 6 0M-2-1l-2 5.5"),
    [SYMBOL_TUFT] = "<path fill=\"#a69c82\" stroke=\"none\" d=\"M-5 2l2-4 2.5 3.5zM2-3l3-1v3zM2 3h3l-1 2.5z\"/>",
    [SYMBOL_REEDS] = TINTED("#3f8278", "1", "M-9 3H9M-5 6H5M0 3v-7M-3 3l-2-5M3 3l2-5"),
    [SYMBOL_HOUSE] = SHAPE("#a9b4bf", "M-11-7h22V7h-22z") STROKES(".5", "M-11-7l6 7-6 7M11-7L5 0l6 7M-5 0H5"),
    [SYMBOL_COTTAGE] = SHAPE("#bcc5ce", "M-9-8H3v6h6V8H-9z") STROKES(".5", "M-3-8V3H9"),
    [SYMBOL_CHURCH] =
        SHAPE("#b6b2c8", "M-23-8H1v-12h14v12h3a8 8 0 0 1 0 16h-3v12H1V8h-24z") STROKES(".5", "M-23 0h49M8-20v40")
        DISC("#f1f0f6", "#465862", 8, 0, 6),
    [SYMBOL_WALL] =
        WASH("#c2c8ce", "M-11-10H9V9h-20z")
        "<path fill=\"none\" stroke-width=\"2.6\" stroke-linecap=\"butt\" stroke-linejoin=\"miter\" d=\""
              "M-11 4v-14H3M9-6V1M-5 9H2\"/>"
        WASH("#77848f", "M3 3l3-1 1 3-3 1zM-5-3l2-2 2 2-2 2zM8 8l3-1v3z"),
    [SYMBOL_ARCH] =
        WASH("#c2c8ce", "M-10-8h21v18h-21z")
        "<path fill=\"none\" stroke-width=\"2.6\" stroke-linecap=\"butt\" stroke-linejoin=\"miter\" d=\""
              "M11-4v14H-4M2 10V2M-10-1v-7h7\"/>"
        WASH("#77848f", "M3-7l3-1 1 3-3 1zM-7 4l2-2 2 2-2 2z"),
    [SYMBOL_CRATER] =
        DISC("#d8c7b6", "#8a6c53", 0, 0, 11) DISC("#bda58f", "none", -1, -1, 6.5)
        TINTED("#8a6c53", ".6", "M0-11v3M0 11V8M-11 0h3M11 0H8M-7.8-7.8l2 2M7.8 7.8l-2-2M7.8-7.8l-2 2M-7.8 7.8l2-2"),
    [SYMBOL_PIT] = DISC("#d8c7b6", "#8a6c53", 0, 0, 6) DISC("#bda58f", "none", -.5, -.5, 3),
    [SYMBOL_FORT] =
        SHAPE("#8e9da7", "M-13-24h26l11 11v26L13 24h-26l-11-11v-26z") SHAPE("#bcc8cf", ""
              "M-9-16H9l7 7V9l-7 7H-9l-7-7V-9z")
        STROKES("2.4", "M-6-20H6M-6 20H6M-20-6V6M20-6V6") DISC("#8e9da7", "#465862", 0, 0, 5),
    [SYMBOL_TOWN] = SHAPE("#465862", "M-11-9h9v8h-9zM2-12h7v11H2zM-8 3h6v7h-6zM2 3h11v6H2z"),
    [SYMBOL_TOWER] = SHAPE("#98a5b1", "M-8-8H8V8H-8z") STROKES(".5", "M-8-8L8 8M8-8L-8 8"),
    [SYMBOL_KEEP] =
        SHAPE("#bcc8cf", "M-19-19h38v38h-38z") SHAPE("#8e9da7", "M-8-8H8V8H-8z") DISC("#8e9da7", "#465862", -19, -19, 6)
        DISC("#8e9da7", "#465862", 19, -19, 6) DISC("#8e9da7", "#465862", -19, 19, 6)
        DISC("#8e9da7", "#465862", 19, 19, 6),
    [SYMBOL_SHIP] =
        SHAPE("#bcc8cf", "M-20-6H8q10 1 15 6Q18 5 8 6h-28z") SHAPE("#8e9da7", "M-13-3H1v6h-14z")
        DISC("#8e9da7", "#465862", 9, 0, 2.5),
    [SYMBOL_LANDMARK] =
        DISC("#ffffff", "#465862", 0, 0, 9) STROKES("1.2", "M0-13v8M0 13V5M-13 0h8"
              "M13 0H5") DISC("#465862", "none", 0, 0, 2),
};

/* clang-format on */

/* The drawing with each of its colours moved toward the theme's tone. */
static const char *toned(Picture *picture, const char *drawing)
{
    enum { COLOUR = sizeof "#rrggbb" - 1 };
    char *copy = arena_string(picture->arena, drawing);
    for (char *at = copy; picture->theme->tone && (at = strchr(at, '#')); at++)
        if (strcspn(at, "\"") == COLOUR)
            memcpy(at, theme_blend(picture->arena, at, picture->theme->tone, 0.42), COLOUR);
    return copy;
}

void symbol_draw(Picture *picture, Symbol symbol, Vec centre, double scale)
{
    /* A peak has no plan view. */
    bool side_view = picture->theme->engraved || !(surveyed[symbol] || either_way[symbol]);
    const char *const *drawings = side_view ? engraved : surveyed;
    const char *id = arena_format(picture->arena, "s%c%d", 'a' + picture->scene->style, symbol);
    if (pen_defines(picture, id))
        text_format(&picture->definitions,
                    "<g id=\"%s\" stroke=\"%s\" stroke-width=\".8\" stroke-linejoin=\"round\" "
                    "stroke-linecap=\"round\">%s</g>\n",
                    id,
                    picture->theme->tone ? picture->theme->ink
                    : side_view          ? "#4a3826"
                                         : "#465862",
                    either_way[symbol] ? either_way[symbol] : toned(picture, drawings[symbol]));
    if (scale == 1)
        pen(picture, "<use href=\"#%s\" x=\"%ld\" y=\"%ld\"/>", id, lround(centre.x), lround(centre.y));
    else
        pen(picture, "<use href=\"#%s\" transform=\"translate(%ld %ld) scale(%.3g)\"/>", id, lround(centre.x),
            lround(centre.y), scale);
}
