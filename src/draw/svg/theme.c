#include "draw/svg/theme.h"

#include <math.h>
#include <stdlib.h>

static const Theme antique = {
    .engraved = true,
    .wash = WASH_SOFT,
    .surface = SURFACE_AGED,
    .trim = TRIM_BARS,
    .face = FACE_ROMAN,
    .aside = FACE_ITALIC,
    .paper = "#f4ead0",
    .land = "#f3e6c3",
    .ink = "#3b2c1c",
    .faint = "#7d6848",
    .accent = "#962a1f",
    .gold = "#e2ad35",
    .turf = "#ece6bf",
    .sea = "#d9e0cd",
    .shore = "#a9c6bf",
    .water_ink = "#2f5661",
    .looks = {[LOOK_OPEN] = {"#f3e6c3", "#7d6848"},    [LOOK_SEA] = {"#bdd2c7", "#2f5661"},
              [LOOK_HILLS] = {"#e6d09c", "#80602f"},   [LOOK_WOODS] = {"#cfd09a", "#5c6634"},
              [LOOK_ROUGH] = {"#dfcfa8", "#7d6848"},   [LOOK_CRAGS] = {"#bfb7a3", "#605648"},
              [LOOK_MARSH] = {"#d2d8b8", "#55705c"},   [LOOK_FIELDS] = {"#e9dba0", "#5c6634"},
              [LOOK_VILLAGE] = {"#ebd3b0", "#8a5236"}, [LOOK_CHURCH] = {"#dcdab0", "#5e5140"},
              [LOOK_RUINS] = {"#ded0b4", "#5e5140"},   [LOOK_CRATERS] = {"#dcc8a2", "#7d6848"},
              [LOOK_BUNKER] = {"#d8cba6", "#5e5140"},  [LOOK_TRENCHES] = {"#d9c7a0", "#6b5636"},
              [LOOK_TOWN] = {"#e9cfaa", "#8a5236"},    [LOOK_KEEP] = {"#dcd2b0", "#5e5140"},
              [LOOK_ROAD] = {.edge = "#8a6a3c"},       [LOOK_REEF] = {"#c9cdb0", "#3b2c1c"},
              [LOOK_SHOAL] = {"#ece0b4", "#8a6a3c"},   [LOOK_ISLAND] = {"#d5d49c", "#4a3826"}},
    .sides = {{"#a02a20", "#3d100b", "#fdf3d9", "#a02a20", "M-24-26Q0-21 24-26V0Q24 20 0 30Q-24 20-24 0z"},
              {"#dde8f3", "#1c3a72", "#1c3a72", "#24488c", "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0z"}},
};

static const Theme future = {
    .wash = WASH_OUTLINED,
    .trim = TRIM_BRACKETS,
    .crosses = true,
    .face = FACE_SANS,
    .aside = FACE_SANS,
    .paper = "#f8fafa",
    .land = "#eef1ee",
    .ink = "#1d2b34",
    .faint = "#62747e",
    .accent = "#0b7482",
    .gold = "#ffc531",
    .sea = "#d8eaf2",
    .shore = "#b2d6e8",
    .water_ink = "#2a6a8c",
    .looks = {[LOOK_OPEN] = {"#eef1ee", "#62747e"},    [LOOK_SEA] = {"#c5e0ed", "#2a6a8c"},
              [LOOK_HILLS] = {"#eadfc6", "#a08345"},   [LOOK_WOODS] = {"#cde3cb", "#55895f"},
              [LOOK_ROUGH] = {"#e4dfd2", "#8c8268"},   [LOOK_CRAGS] = {"#cac7c1", "#716c60"},
              [LOOK_MARSH] = {"#d0e6e0", "#4c8a80"},   [LOOK_FIELDS] = {"#e6eac6", "#84914a"},
              [LOOK_VILLAGE] = {"#dde0e6", "#66727f"}, [LOOK_CHURCH] = {"#dfdce8", "#726b8a"},
              [LOOK_RUINS] = {"#d9dce0", "#66727f"},   [LOOK_CRATERS] = {"#e6dbd0", "#9a7d64"},
              [LOOK_BUNKER] = {"#ccd5db", "#465862"},  [LOOK_TRENCHES] = {"#e0d8c8", "#7b6a50"},
              [LOOK_TOWN] = {"#d8dce3", "#66727f"},    [LOOK_KEEP] = {"#ccd5db", "#465862"},
              [LOOK_ROAD] = {.edge = "#62747e"},       [LOOK_REEF] = {"#c3d8dc", "#465862"},
              [LOOK_SHOAL] = {"#ece6cf", "#8c8268"},   [LOOK_ISLAND] = {"#cde3cb", "#55895f"}},
    .sides = {{"#17497e", "#0a2340", "#ffffff", "#17497e", "M-21-26h42l5 5v42l-5 5h-42l-5-5v-42z"},
              {"#ffd9b0", "#9c3608", "#7c2604", "#b8430c", "M-27 0a27 27 0 1 0 54 0a27 27 0 1 0-54 0z"}},
};

/* Terracotta, black glaze and marble. */
static const Theme classical = {
    .engraved = true,
    .wash = WASH_SOFT,
    .surface = SURFACE_MARBLE,
    .trim = TRIM_MEANDER,
    .face = FACE_ROMAN,
    .aside = FACE_ITALIC,
    .paper = "#f8f3ea",
    .land = "#f6f0e6",
    .ink = "#2b1c16",
    .faint = "#8a5a42",
    .accent = "#b4502a",
    .gold = "#e6b03c",
    .sea = "#b4dbe0",
    .shore = "#7cc0cf",
    .water_ink = "#1c5a78",
    .looks = {[LOOK_OPEN] = {"#f6f0e6", "#8a5a42"},    [LOOK_SEA] = {"#9ccfd9", "#1c5a78"},
              [LOOK_HILLS] = {"#ecc39c", "#a4552c"},   [LOOK_WOODS] = {"#c5cc9e", "#5c6634"},
              [LOOK_ROUGH] = {"#e2d4c2", "#7d6848"},   [LOOK_CRAGS] = {"#c5beb5", "#605648"},
              [LOOK_MARSH] = {"#c4dcd0", "#46776c"},   [LOOK_FIELDS] = {"#eedc9e", "#7a7434"},
              [LOOK_VILLAGE] = {"#efc4ae", "#a4482a"}, [LOOK_CHURCH] = {"#ddd8d6", "#5e5150"},
              [LOOK_RUINS] = {"#dcd4ce", "#5e5150"},   [LOOK_CRATERS] = {"#e2c8b0", "#8a5a42"},
              [LOOK_BUNKER] = {"#d8cabc", "#5e5140"},  [LOOK_TRENCHES] = {"#dcbfa0", "#7a4e30"},
              [LOOK_TOWN] = {"#e9b398", "#a4482a"},    [LOOK_KEEP] = {"#d9cfc9", "#5e5150"},
              [LOOK_ROAD] = {.edge = "#a4552c"},       [LOOK_REEF] = {"#bcd2cc", "#2b1c16"},
              [LOOK_SHOAL] = {"#efe2bc", "#8a6a3c"},   [LOOK_ISLAND] = {"#cfd3a4", "#4a3826"}},
    .sides = {{"#2a1c18", "#120a08", "#f3b27e", "#2a1c18", "M-20-27H20Q28 0 20 27H-20Q-28 0-20-27z"},
              {"#f6c9a2", "#9a3a16", "#3a1a0e", "#b0441a", "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0z"}},
};

/* A frontier survey of the 1890s: brown contours on khaki, mounted on cloth. */
static const Theme survey = {
    .wash = WASH_SOFT,
    .surface = SURFACE_FOLDED,
    .trim = TRIM_BARS,
    .face = FACE_ROMAN,
    .aside = FACE_ITALIC,
    .paper = "#e9dcb8",
    .land = "#dfcd9e",
    .ink = "#2e2416",
    .faint = "#6a5632",
    .accent = "#9a2c1c",
    .gold = "#f0bc3c",
    .tone = "#7c5c1c",
    .sea = "#c4d2c4",
    .shore = "#9dbdba",
    .water_ink = "#2b5666",
    .looks = {[LOOK_OPEN] = {"#dfcd9e", "#6a5632"},    [LOOK_SEA] = {"#b0c8c0", "#2b5666"},
              [LOOK_HILLS] = {"#cfae76", "#80461c"},   [LOOK_WOODS] = {"#b4bb84", "#4f6034"},
              [LOOK_ROUGH] = {"#cdbb96", "#6a5632"},   [LOOK_CRAGS] = {"#aea593", "#504736"},
              [LOOK_MARSH] = {"#bcc4a2", "#4a6a58"},   [LOOK_FIELDS] = {"#cfcb88", "#66702e"},
              [LOOK_VILLAGE] = {"#dcb692", "#9a2c1c"}, [LOOK_CHURCH] = {"#d2c2a0", "#5e4c34"},
              [LOOK_RUINS] = {"#cbbda2", "#5e4c34"},   [LOOK_CRATERS] = {"#ccb48a", "#755632"},
              [LOOK_BUNKER] = {"#c0b08c", "#4c4030"},  [LOOK_TRENCHES] = {"#c6ac7e", "#5e4628"},
              [LOOK_TOWN] = {"#d8a888", "#9a2c1c"},    [LOOK_KEEP] = {"#c4b294", "#4c4030"},
              [LOOK_ROAD] = {.edge = "#9a2c1c"},       [LOOK_REEF] = {"#b8bea2", "#2e2416"},
              [LOOK_SHOAL] = {"#e4d6a6", "#80602f"},   [LOOK_ISLAND] = {"#bcbf88", "#4a3826"}},
    .sides = {{"#8c1f1a", "#34100a", "#fbf0d2", "#8c1f1a", "M-25-24h50v48h-50z"},
              {"#fbf7ea", "#1f4a34", "#1a3f2c", "#1f5a3c", "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0z"}},
};

/* A parlour game of the 1860s, in flat, bright inks. */
static const Theme boardgame = {
    .engraved = true,
    .wash = WASH_SOLID,
    .trim = TRIM_CHEQUERS,
    .face = FACE_SANS,
    .aside = FACE_SANS,
    .paper = "#fffaea",
    .land = "#fdf0b8",
    .ink = "#1e1a24",
    .faint = "#4e4658",
    .accent = "#d22c28",
    .gold = "#ffc814",
    .sea = "#a4dcf4",
    .shore = "#6cc2ee",
    .water_ink = "#14549a",
    .looks = {[LOOK_OPEN] = {"#fdf0b8", "#4e4658"},    [LOOK_SEA] = {"#8cd0f2", "#14549a"},
              [LOOK_HILLS] = {"#f8b862", "#a45a14"},   [LOOK_WOODS] = {"#8ed07c", "#246a2c"},
              [LOOK_ROUGH] = {"#dcc8a8", "#75603c"},   [LOOK_CRAGS] = {"#bcb2a2", "#594f3e"},
              [LOOK_MARSH] = {"#9cdcc8", "#1e7864"},   [LOOK_FIELDS] = {"#dce868", "#66801c"},
              [LOOK_VILLAGE] = {"#f9b4a8", "#b4302a"}, [LOOK_CHURCH] = {"#d4bcec", "#64449a"},
              [LOOK_RUINS] = {"#d0ccd4", "#55505e"},   [LOOK_CRATERS] = {"#e4b890", "#8a5428"},
              [LOOK_BUNKER] = {"#b4c0cc", "#404c5a"},  [LOOK_TRENCHES] = {"#d4a878", "#6b4620"},
              [LOOK_TOWN] = {"#f79c94", "#b4302a"},    [LOOK_KEEP] = {"#bcb4dc", "#4c4482"},
              [LOOK_ROAD] = {.edge = "#b4602a"},       [LOOK_REEF] = {"#9cc8cc", "#1e1a24"},
              [LOOK_SHOAL] = {"#fbe49c", "#a4782c"},   [LOOK_ISLAND] = {"#a4d884", "#246a2c"}},
    .sides = {{"#1c44a8", "#0c1c50", "#ffffff", "#1c44a8", "M-17-26h34q9 0 9 9v34q0 9-9 9h-34q-9 0-9-9v-34q0-9 9-9z"},
              {"#ffffff", "#d0201c", "#b81814", "#d0201c", "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0z"}},
};

/* Wool on linen, in the dyes of madder, woad and weld. */
static const Theme tapestry = {
    .engraved = true,
    .wash = WASH_STITCHED,
    .surface = SURFACE_LINEN,
    .trim = TRIM_STITCHES,
    .face = FACE_ROMAN,
    .aside = FACE_ITALIC,
    .paper = "#e6dabe",
    .land = "#ebe0c6",
    .ink = "#26303a",
    .faint = "#66604c",
    .accent = "#a4482c",
    .gold = "#dca832",
    .sea = "#aec2c0",
    .shore = "#86a6ae",
    .water_ink = "#27465c",
    .looks = {[LOOK_OPEN] = {"#ebe0c6", "#66604c"},    [LOOK_SEA] = {"#9cb6b8", "#27465c"},
              [LOOK_HILLS] = {"#dfbc6c", "#a4482c"},   [LOOK_WOODS] = {"#9fb088", "#2f4c3c"},
              [LOOK_ROUGH] = {"#d2c2a0", "#6e5c3e"},   [LOOK_CRAGS] = {"#b4ac9b", "#554c3e"},
              [LOOK_MARSH] = {"#b0c2b0", "#27465c"},   [LOOK_FIELDS] = {"#d6cc88", "#5a6a3a"},
              [LOOK_VILLAGE] = {"#dcaa8c", "#8e3a22"}, [LOOK_CHURCH] = {"#bcc4c4", "#27465c"},
              [LOOK_RUINS] = {"#c8c0ae", "#4c4a42"},   [LOOK_CRATERS] = {"#d0b48e", "#7a5630"},
              [LOOK_BUNKER] = {"#b8b4a0", "#3c4440"},  [LOOK_TRENCHES] = {"#c8aa7c", "#6b4a28"},
              [LOOK_TOWN] = {"#d69c7e", "#8e3a22"},    [LOOK_KEEP] = {"#b4b8b4", "#26303a"},
              [LOOK_ROAD] = {.edge = "#a4482c"},       [LOOK_REEF] = {"#a8b8ac", "#26303a"},
              [LOOK_SHOAL] = {"#e2d09c", "#8a6a3c"},   [LOOK_ISLAND] = {"#b0ba8a", "#2f4c3c"}},
    .sides = {{"#27465c", "#121f2a", "#f4e8c8", "#27465c", "M-25-10Q-25-28 0-28T25-10Q25 21 0 31Q-25 21-25-10z"},
              {"#f6e2b0", "#9c3c20", "#7c2c14", "#a03c1e", "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0z"}},
};

/* A staff map of 1944, with its purple grid, for olive drab and field grey. */
static const Theme staff = {
    .wash = WASH_OUTLINED,
    .surface = SURFACE_FOLDED,
    .trim = TRIM_RULE,
    .crosses = true,
    .face = FACE_SANS,
    .aside = FACE_SANS,
    .paper = "#e4e3d2",
    .land = "#dadcc0",
    .ink = "#20241c",
    .faint = "#555c48",
    .accent = "#643a7c",
    .gold = "#f2c230",
    .tone = "#4c5428",
    .sea = "#bcd2d6",
    .shore = "#94bccc",
    .water_ink = "#28587a",
    .looks = {[LOOK_OPEN] = {"#dadcc0", "#555c48"},    [LOOK_SEA] = {"#aac8d2", "#28587a"},
              [LOOK_HILLS] = {"#d2bf92", "#8e5a28"},   [LOOK_WOODS] = {"#9cb67c", "#456434"},
              [LOOK_ROUGH] = {"#c8c6aa", "#70684c"},   [LOOK_CRAGS] = {"#afaea0", "#595548"},
              [LOOK_MARSH] = {"#b2c8b6", "#3c6c68"},   [LOOK_FIELDS] = {"#c8ce92", "#66742e"},
              [LOOK_VILLAGE] = {"#bebcb2", "#3c3e38"}, [LOOK_CHURCH] = {"#c4c0bc", "#4c4654"},
              [LOOK_RUINS] = {"#b8b8b0", "#4c4e48"},   [LOOK_CRATERS] = {"#c4b49a", "#7a5c3c"},
              [LOOK_BUNKER] = {"#a8aea4", "#343c34"},  [LOOK_TRENCHES] = {"#bcb08e", "#5e5032"},
              [LOOK_TOWN] = {"#aeaca6", "#30322e"},    [LOOK_KEEP] = {"#a8aea4", "#343c34"},
              [LOOK_ROAD] = {.edge = "#a83424"},       [LOOK_REEF] = {"#acc0bc", "#343c34"},
              [LOOK_SHOAL] = {"#dcd6ae", "#80764e"},   [LOOK_ISLAND] = {"#a8bc88", "#456434"}},
    .sides = {{"#474f22", "#1c200c", "#f8f6e2", "#465018", "M-27-24h54v48h-54z"},
              {"#d9dedd", "#2c363a", "#1c2428", "#3e4c54", "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0z"}},
};

const Theme *theme_of(Style style)
{
    static const Theme *const themes[STYLES] = {
        [STYLE_ANTIQUE] = &antique, [STYLE_FUTURE] = &future,       [STYLE_CLASSICAL] = &classical,
        [STYLE_SURVEY] = &survey,   [STYLE_BOARDGAME] = &boardgame, [STYLE_TAPESTRY] = &tapestry,
        [STYLE_STAFF] = &staff,
    };
    return themes[style];
}

Theme theme_for_paper(Arena *arena, Style style)
{
    static const char white[] = "#ffffff";
    Theme theme = *theme_of(style);
    theme.saves_ink = true;
    theme.surface = SURFACE_CLEAN;
    theme.turf = NULL;
    theme.paper = theme.land = theme.looks[LOOK_OPEN].tint = white;
    theme.sea = theme_blend(arena, theme.looks[LOOK_SEA].tint, white, 0.75);
    for (Look look = LOOK_SEA; look < LOOKS; look++)
        if (theme.looks[look].tint)
            theme.looks[look].tint = theme_blend(arena, theme.looks[look].tint, white, 0.45);
    return theme;
}

const char *theme_blend(Arena *arena, const char *from, const char *to, double share)
{
    long first = strtol(from + 1, NULL, 16), second = strtol(to + 1, NULL, 16), blend = 0;
    for (int shift = 0; shift < 24; shift += 8)
        blend |= lround((double)(first >> shift & 255) * (1 - share) + (double)(second >> shift & 255) * share)
                 << shift;
    return arena_format(arena, "#%06lx", blend);
}

double theme_difference(const char *a, const char *b)
{
    long first = strtol(a + 1, NULL, 16), second = strtol(b + 1, NULL, 16);
    double sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double gap = (double)((first >> shift & 0xff) - (second >> shift & 0xff));
        sum += gap * gap;
    }
    return sqrt(sum);
}
