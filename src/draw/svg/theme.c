#include "draw/svg/theme.h"

#include <math.h>
#include <stdlib.h>

static const Theme antique = {
    .engraved = true,
    .face = FACE_ROMAN,
    .aside = FACE_ITALIC,
    .paper = "#f4ead0",
    .land = "#f3e6c3",
    .ink = "#3b2c1c",
    .faint = "#7d6848",
    .accent = "#962a1f",
    .gold = "#e2ad35",
    .sea = "#d9e0cd",
    .shore = "#a9c6bf",
    .water_ink = "#2f5661",
    .tints = {[LOOK_OPEN] = "#f3e6c3",
              [LOOK_SEA] = "#bdd2c7",
              [LOOK_HILLS] = "#e6d09c",
              [LOOK_WOODS] = "#cfd09a",
              [LOOK_ROUGH] = "#dfcfa8",
              [LOOK_MARSH] = "#d2d8b8",
              [LOOK_FIELDS] = "#e9dba0",
              [LOOK_VILLAGE] = "#ebd3b0",
              [LOOK_CHURCH] = "#dcdab0",
              [LOOK_RUINS] = "#ded0b4",
              [LOOK_CRATERS] = "#dcc8a2",
              [LOOK_BUNKER] = "#d8cba6",
              [LOOK_TRENCHES] = "#d9c7a0",
              [LOOK_TOWN] = "#e9cfaa",
              [LOOK_KEEP] = "#dcd2b0",
              [LOOK_REEF] = "#c9cdb0",
              [LOOK_SHOAL] = "#ece0b4",
              [LOOK_ISLAND] = "#d5d49c"},
    .edges = {[LOOK_OPEN] = "#7d6848",
              [LOOK_SEA] = "#2f5661",
              [LOOK_HILLS] = "#80602f",
              [LOOK_WOODS] = "#5c6634",
              [LOOK_ROUGH] = "#7d6848",
              [LOOK_MARSH] = "#55705c",
              [LOOK_FIELDS] = "#5c6634",
              [LOOK_VILLAGE] = "#8a5236",
              [LOOK_CHURCH] = "#5e5140",
              [LOOK_RUINS] = "#5e5140",
              [LOOK_CRATERS] = "#7d6848",
              [LOOK_BUNKER] = "#5e5140",
              [LOOK_TRENCHES] = "#6b5636",
              [LOOK_TOWN] = "#8a5236",
              [LOOK_KEEP] = "#5e5140",
              [LOOK_ROAD] = "#8a6a3c",
              [LOOK_REEF] = "#3b2c1c",
              [LOOK_SHOAL] = "#8a6a3c",
              [LOOK_ISLAND] = "#4a3826"},
    .sides = {{"#a02a20", "#3d100b", "#fdf3d9", "#a02a20", "M-24-26Q0-21 24-26V0Q24 20 0 30Q-24 20-24 0z"},
              {"#dde8f3", "#1c3a72", "#1c3a72", "#24488c", "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0z"}},
};

static const Theme future = {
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
    .tints = {[LOOK_OPEN] = "#eef1ee",
              [LOOK_SEA] = "#c5e0ed",
              [LOOK_HILLS] = "#eadfc6",
              [LOOK_WOODS] = "#cde3cb",
              [LOOK_ROUGH] = "#e4dfd2",
              [LOOK_MARSH] = "#d0e6e0",
              [LOOK_FIELDS] = "#e6eac6",
              [LOOK_VILLAGE] = "#dde0e6",
              [LOOK_CHURCH] = "#dfdce8",
              [LOOK_RUINS] = "#d9dce0",
              [LOOK_CRATERS] = "#e6dbd0",
              [LOOK_BUNKER] = "#ccd5db",
              [LOOK_TRENCHES] = "#e0d8c8",
              [LOOK_TOWN] = "#d8dce3",
              [LOOK_KEEP] = "#ccd5db",
              [LOOK_REEF] = "#c3d8dc",
              [LOOK_SHOAL] = "#ece6cf",
              [LOOK_ISLAND] = "#cde3cb"},
    .edges = {[LOOK_OPEN] = "#62747e",
              [LOOK_SEA] = "#2a6a8c",
              [LOOK_HILLS] = "#a08345",
              [LOOK_WOODS] = "#55895f",
              [LOOK_ROUGH] = "#8c8268",
              [LOOK_MARSH] = "#4c8a80",
              [LOOK_FIELDS] = "#84914a",
              [LOOK_VILLAGE] = "#66727f",
              [LOOK_CHURCH] = "#726b8a",
              [LOOK_RUINS] = "#66727f",
              [LOOK_CRATERS] = "#9a7d64",
              [LOOK_BUNKER] = "#465862",
              [LOOK_TRENCHES] = "#7b6a50",
              [LOOK_TOWN] = "#66727f",
              [LOOK_KEEP] = "#465862",
              [LOOK_ROAD] = "#62747e",
              [LOOK_REEF] = "#465862",
              [LOOK_SHOAL] = "#8c8268",
              [LOOK_ISLAND] = "#55895f"},
    .sides = {{"#17497e", "#0a2340", "#ffffff", "#17497e", "M-21-26h42l5 5v42l-5 5h-42l-5-5v-42z"},
              {"#ffd9b0", "#9c3608", "#7c2604", "#b8430c", "M-27 0a27 27 0 1 0 54 0a27 27 0 1 0-54 0z"}},
};

const Theme *theme_of(Style style)
{
    return style == STYLE_FUTURE ? &future : &antique;
}

Theme theme_for_paper(Arena *arena, Style style)
{
    static const char white[] = "#ffffff";
    Theme theme = *theme_of(style);
    theme.thrifty = true;
    theme.paper = theme.land = theme.tints[LOOK_OPEN] = white;
    theme.sea = theme_blend(arena, theme.tints[LOOK_SEA], white, 0.75);
    for (Look look = LOOK_SEA; look < LOOKS; look++)
        if (theme.tints[look])
            theme.tints[look] = theme_blend(arena, theme.tints[look], white, 0.45);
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
