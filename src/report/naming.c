#include "report/naming.h"

#include "draw/svg/layout.h"

#include <ctype.h>
#include <string.h>

/* How many cells away a place may be, and still be used as a landmark. */
static const double landmark_reach = 1.8;

static bool ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text), tail = strlen(ending);
    return length >= tail && strcmp(text + length - tail, ending) == 0;
}

static bool is_plural(const char *name)
{
    return (ends_with(name, "s") && !ends_with(name, "ss") && !ends_with(name, "us")) || ends_with(name, "men");
}

/* Such a name is a people and an adjective at once. */
static bool is_nation(const char *name)
{
    return ends_with(name, "sh") || ends_with(name, "ch") || ends_with(name, "ese") || ends_with(name, "iss");
}

static const char *without_article(const char *name)
{
    return strncmp(name, "The ", 4) == 0 || strncmp(name, "the ", 4) == 0 ? name + 4 : name;
}

const char *naming_side(Arena *arena, const Snapshot *snapshot, int side)
{
    const char *name = scenario_side(snapshot->scenario, side).name, *bare = without_article(name);
    return arena_format(arena, "%s%s", bare != name || is_plural(name) || is_nation(name) ? "the " : "", bare);
}

const char *naming_owner(Arena *arena, const Snapshot *snapshot, int side)
{
    const char *name = naming_side(arena, snapshot, side);
    return is_nation(name) ? name : arena_format(arena, "%s'%s", name, ends_with(name, "s") ? "" : "s");
}

const char *naming_was(const char *name)
{
    return is_plural(name) || is_nation(name) ? "were" : "was";
}

Who naming_piece(Arena *arena, const Snapshot *snapshot, const ScenePiece *piece)
{
    int comrades = 0, namesakes = 0;
    EACH (const ScenePiece, other, snapshot->scene.pieces) {
        comrades += other != piece && other->side == piece->side;
        namesakes += other != piece && other->side == piece->side && strcmp(other->name, piece->name) == 0;
    }
    const char *name = without_article(piece->name), *owner = naming_owner(arena, snapshot, piece->side);
    Who who = {piece->number, piece->side, .was = is_plural(name) ? "were" : "was"};
    const char *tagged = namesakes ? arena_format(arena, "%s (%s)", name, piece->label) : name;
    bool counted = isdigit((unsigned char)*name) && name[strspn(name, "0123456789")] == ' ';
    if (counted) {
        who.nameless = comrades > 0;
        who.full = who.brief = who.nameless ? arena_format(arena, "one of %s forces (%s)", owner, name)
                                            : arena_format(arena, "%s force of %s", owner, name);
        who.was = "was";
    } else if (piece->strength == 0 && comrades == 0 && !islower((unsigned char)*name)) {
        who.full = who.brief = arena_string(arena, piece->name); /* a side that is one person */
    } else {
        who.full = arena_format(arena, "%s %s", owner, tagged);
        who.brief =
            islower((unsigned char)*name) ? who.full : arena_format(arena, "%s%s", piece->ship ? "" : "the ", tagged);
    }
    return who;
}

bool spot_is_on_board(const Scene *scene, Spot spot)
{
    if (spot <= 0 || scene->board == BOARD_NONE || (scene->board != BOARD_TABLE && spot > GRID_CELLS))
        return false;
    return rect_within((Rect){svg_spot(scene, spot)}, rect_grown(svg_field(scene), 1));
}

static double pace_of(const Scene *scene)
{
    return scene->board == BOARD_HEXES     ? SVG_HEX_SIDE * 1.75
           : scene->board == BOARD_SQUARES ? SVG_SQUARE_SIDE
                                           : 5 * SVG_UNITS_PER_INCH;
}

double naming_distance(const Scene *scene, Spot from, Spot to)
{
    return vec_distance(svg_spot(scene, from), svg_spot(scene, to)) / pace_of(scene);
}

const char *naming_bearing(const Scene *scene, Spot from, Spot to)
{
    Vec way = vec_between(svg_spot(scene, from), svg_spot(scene, to));
    return bearing_name((int)lround(atan2(way.x, -way.y) / (M_PI / 4)) * 45);
}

/* Those that are left out are no landmark. */
static const Whereabouts by_look[LOOKS] = {
    [LOOK_HILLS] = {"on the high ground", "onto the high ground"},
    [LOOK_WOODS] = {"in the woods", "into the woods"},
    [LOOK_ROUGH] = {"in the rough ground", "into the rough ground"},
    [LOOK_MARSH] = {"in the marsh", "into the marsh"},
    [LOOK_FIELDS] = {"among the hedges", "into the fields"},
    [LOOK_VILLAGE] = {"in the village", "into the village"},
    [LOOK_CHURCH] = {"at the church", "to the church"},
    [LOOK_RUINS] = {"in the ruins", "into the ruins"},
    [LOOK_CRATERS] = {"among the craters", "into the craters"},
    [LOOK_BUNKER] = {"at the bunker", "to the bunker"},
    [LOOK_TRENCHES] = {"in the trenches", "into the trenches"},
    [LOOK_TOWN] = {"in the town", "into the town"},
    [LOOK_KEEP] = {"at the keep", "to the keep"},
    [LOOK_STONE_BRIDGE] = {"at the stone bridge", "to the stone bridge"},
    [LOOK_WOODEN_BRIDGE] = {"at the wooden bridge", "to the wooden bridge"},
    [LOOK_FORD] = {"at the ford", "to the ford"},
    [LOOK_REEF] = {"on the reef", "onto the reef"},
    [LOOK_SHOAL] = {"in the shoals", "into the shoals"},
};

static const char *region_of(const Scene *scene, Spot spot)
{
    static const char *const regions[3][3] = {{"in the north-west", "in the north", "in the north-east"},
                                              {"in the west", "in the centre", "in the east"},
                                              {"in the south-west", "in the south", "in the south-east"}};
    Rect field = svg_field(scene);
    Vec at = vec_between(rect_top_left(field), svg_spot(scene, spot));
    return regions[clamp((int)(3 * at.y / field.height), 0, 2)][clamp((int)(3 * at.x / field.width), 0, 2)];
}

typedef struct {
    const char *name;
    Spot spot;
    double distance;
} Landmark;

static void offer_landmark(Landmark *nearest, const char *name, Spot spot, double distance)
{
    if (*name && distance < nearest->distance)
        *nearest = (Landmark){name, spot, distance};
}

Whereabouts naming_place(Arena *arena, const Scene *scene, Spot spot)
{
    if (!spot_is_on_board(scene, spot))
        return (Whereabouts){"", ""};
    Landmark nearest = {.distance = landmark_reach};
    Look look = scene->board == BOARD_TABLE ? LOOK_OPEN : scene->grid->at[spot_position(spot)];
    EACH (const SceneSite, site, scene->sites)
        if (site->kind != SITE_BATTLEFIELD && site->spot)
            offer_landmark(&nearest, site->name, site->spot, naming_distance(scene, site->spot, spot));
    for (int i = scene->areas.count - 1; i >= 0; i--) {
        const SceneArea *area = &scene->areas.at[i];
        bool inside = area_contains(&area->area, point_offset(spot_position(spot)));
        Spot centre = spot_of(area->area.at);
        look = inside && look == LOOK_OPEN ? area->look : look;
        offer_landmark(&nearest, area->name, centre, inside ? 0 : naming_distance(scene, centre, spot));
    }
    const char *name = nearest.name;
    if (name)
        name = arena_format(arena, "%s%s", without_article(name) == name ? "" : "the ", without_article(name));
    if (name && nearest.distance == 0)
        return (Whereabouts){arena_format(arena, "at %s", name), arena_format(arena, "to %s", name), name};
    if (name && (!by_look[look].where || scene->routes.count > 0 || scene->board == BOARD_HEXES)) {
        const char *where = arena_format(arena, "%s of %s", naming_bearing(scene, nearest.spot, spot), name);
        return (Whereabouts){where, arena_format(arena, "to the neighbourhood of %s", name)};
    }
    return by_look[look].where ? by_look[look] : (Whereabouts){region_of(scene, spot), ""};
}

const char *naming_count(Arena *arena, int count, const char *noun)
{
    static const char *const words[] = {"no",  "a",     "two",   "three", "four", "five",
                                        "six", "seven", "eight", "nine",  "ten"};
    if (count == 1 && *noun && strchr("aeiou", *noun) && strncmp(noun, "uni", 3) != 0)
        return arena_format(arena, "an %s", noun);
    return count >= 0 && count < COUNT_OF(words) ? arena_format(arena, "%s %s%s", words[count], noun, plural(count))
                                                 : arena_format(arena, "%d %ss", count, noun);
}

const char *naming_harm(Arena *arena, int amount, const char *harm)
{
    int word = (int)strcspn(harm, " ");
    return arena_format(arena, "%d %.*s%s", amount, word - (amount == 1 && word > 0 && harm[word - 1] == 's'), harm,
                        harm + word);
}
