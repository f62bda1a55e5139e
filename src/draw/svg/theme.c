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
    .looks = {[LOOK_OPEN] = {"#f3e6c3", "#7d6848"},
              [LOOK_SEA] = {"#bdd2c7", "#2f5661"},
              [LOOK_HILLS] = {"#e6d09c", "#80602f"},
              [LOOK_WOODS] = {"#cfd09a", "#5c6634"},
              [LOOK_ROUGH] = {"#dfcfa8", "#7d6848"},
              [LOOK_MARSH] = {"#d2d8b8", "#55705c"},
              [LOOK_FIELDS] = {"#e9dba0", "#5c6634"},
              [LOOK_VILLAGE] = {"#ebd3b0", "#8a5236"},
              [LOOK_CHURCH] = {"#dcdab0", "#5e5140"},
              [LOOK_RUINS] = {"#ded0b4", "#5e5140"},
              [LOOK_CRATERS] = {"#dcc8a2", "#7d6848"},
              [LOOK_BUNKER] = {"#d8cba6", "#5e5140"},
              [LOOK_TRENCHES] = {"#d9c7a0", "#6b5636"},
              [LOOK_TOWN] = {"#e9cfaa", "#8a5236"},
              [LOOK_KEEP] = {"#dcd2b0", "#5e5140"},
              [LOOK_ROAD] = {.edge = "#8a6a3c"},
              [LOOK_REEF] = {"#c9cdb0", "#3b2c1c"},
              [LOOK_SHOAL] = {"#ece0b4", "#8a6a3c"},
              [LOOK_ISLAND] = {"#d5d49c", "#4a3826"}},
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
    .looks = {[LOOK_OPEN] = {"#eef1ee", "#62747e"},
              [LOOK_SEA] = {"#c5e0ed", "#2a6a8c"},
              [LOOK_HILLS] = {"#eadfc6", "#a08345"},
              [LOOK_WOODS] = {"#cde3cb", "#55895f"},
              [LOOK_ROUGH] = {"#e4dfd2", "#8c8268"},
              [LOOK_MARSH] = {"#d0e6e0", "#4c8a80"},
              [LOOK_FIELDS] = {"#e6eac6", "#84914a"},
              [LOOK_VILLAGE] = {"#dde0e6", "#66727f"},
              [LOOK_CHURCH] = {"#dfdce8", "#726b8a"},
              [LOOK_RUINS] = {"#d9dce0", "#66727f"},
              [LOOK_CRATERS] = {"#e6dbd0", "#9a7d64"},
              [LOOK_BUNKER] = {"#ccd5db", "#465862"},
              [LOOK_TRENCHES] = {"#e0d8c8", "#7b6a50"},
              [LOOK_TOWN] = {"#d8dce3", "#66727f"},
              [LOOK_KEEP] = {"#ccd5db", "#465862"},
              [LOOK_ROAD] = {.edge = "#62747e"},
              [LOOK_REEF] = {"#c3d8dc", "#465862"},
              [LOOK_SHOAL] = {"#ece6cf", "#8c8268"},
              [LOOK_ISLAND] = {"#cde3cb", "#55895f"}},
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
    theme.saves_ink = true;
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
