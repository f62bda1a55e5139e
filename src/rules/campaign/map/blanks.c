#include "rules/campaign/map/blanks.h"

#define BATTLES_AND_TERRAIN \
    "  battle:\n" \
    "    extends: the-town\n" \
    "    settings:\n" \
    "      defender: Blues\n" \
    "      armies:\n" \
    "        Reds: {units: [{type: foot men-at-arms}]}\n" \
    "        Blues: {units: [{type: foot men-at-arms}]}\n" \
    "        everything else: remove\n" \
    "  terrain:\n" \
    "    plain: {symbol: ., look: open, features: {woods: {count: 1}, hill: {count: 1}}}\n" \
    "    forest: {symbol: w, look: woods, features: {woods: {count: 4, size: 3}}}\n" \
    "    hills: {symbol: h, look: hills, features: {hill: {count: 3, size: 3}}}\n" \
    "    town: {symbol: t, look: town, helps: yes, features: {town: {size: 3}}}\n" \
    "    sea: {symbol: s, look: sea, impassable: yes}\n"

#define TWICE(rows) rows rows
#define FIVE_TIMES(rows) rows rows rows rows rows
#define SMALL_MAP "  map:\n" TWICE(TWICE(TWICE("    - \"..........\"\n")))
#define FINE_ROW "    - \"........................................\"\n"
#define FINE_MAP "  map:\n" FIVE_TIMES(TWICE(FINE_ROW FINE_ROW FINE_ROW))

#define ONE_PRIZE \
    "  places:\n" \
    "    The Prize: 0504\n" \
    "  armies:\n" \
    "    Reds:\n" \
    "      troops: {foot men-at-arms: {pool: 4}, archers: {pool: 4}}\n" \
    "      elements:\n" \
    "        Red Army: {square: 0507}\n" \
    "      goals:\n" \
    "        held: {kind: hold, places: [The Prize]}\n" \
    "    Blues:\n" \
    "      troops: {foot men-at-arms: {pool: 4}, archers: {pool: 4}}\n" \
    "      elements:\n" \
    "        Blue Army: {square: 0501}\n" \
    "      goals:\n" \
    "        held: {kind: hold, places: [The Prize]}\n"

#define TWO_CAPITALS \
    "  places:\n" \
    "    Red Capital: 0615\n" \
    "    Blue Capital: 3515\n" \
    "  armies:\n" \
    "    Reds:\n" \
    "      troops: {foot men-at-arms: {pool: 4}, archers: {pool: 4}}\n" \
    "      elements:\n" \
    "        Red Army: {square: Red Capital}\n" \
    "      holds: [Red Capital]\n" \
    "      depots: [Red Capital]\n" \
    "      goals:\n" \
    "        held: {kind: hold, places: [Red Capital, Blue Capital]}\n" \
    "    Blues:\n" \
    "      troops: {foot men-at-arms: {pool: 4}, archers: {pool: 4}}\n" \
    "      elements:\n" \
    "        Blue Army: {square: Blue Capital}\n" \
    "      holds: [Blue Capital]\n" \
    "      depots: [Blue Capital]\n" \
    "      goals:\n" \
    "        held: {kind: hold, places: [Red Capital, Blue Capital]}\n"

const char campaign_blank[] = BATTLES_AND_TERRAIN SMALL_MAP ONE_PRIZE;

const BlankMap campaign_other_blanks[] = {
    {"Hexes", BATTLES_AND_TERRAIN "  board: hexes\n" SMALL_MAP ONE_PRIZE},
    {"Places and roads", BATTLES_AND_TERRAIN
     "  turns: 20\n  rosters: yes\n  characters: yes\n  missions: yes\n  board: places\n" FINE_MAP TWO_CAPITALS},
    {0},
};
