/* A battle on a measured table: the named features that lie on it, room to stand, lines of fire, and the orders on
 * offer. The rule set's settings begin with a Tabletop. What a kind of ground does is its own affair. */
#pragma once

#include "board/shape.h"
#include "wargame/concession.h"
#include "wargame/units.h"

enum { MOST_FEATURES = 40 };

/* A rule set's own record for a kind of ground begins with this. */
typedef struct {
    Name name;
    int8_t look, shape;
} FeatureKind;

typedef struct {
    Name name;
    int8_t ground; /* its place in the rule set's own list */
    Point at;
    int16_t width, depth;
    Area area; /* the same, with its ground's shape */
} Feature;

typedef struct {
    union {
        Armies armies, squadrons;
    };
    int width, depth;
    LIST(Feature, MOST_FEATURES) terrain;
} Tabletop;

#define CENTRE_HELP "Its centre, in inches from the west and north edges."

/* Entries for field tables. `grounds` is the settings' list of kinds of ground. */
/* clang-format off */
#define TABLE_SIZE_FIELDS(usual_width, usual_depth) \
    {"table_width", offsetof(Tabletop, width), sizeof(int), INCHES(12, 200), .fallback = (usual_width), .fixed = true, \
     .help = "From west to east."}, \
    {"table_depth", offsetof(Tabletop, depth), sizeof(int), INCHES(12, 200), .fallback = (usual_depth), .fixed = true, \
     .help = "From north to south."}
#define FEATURE_KIND_FIELDS(usual_look) \
    {FIELD(FeatureKind, look), CHOICE(look_names), .fallback = (usual_look), .help = "How it is drawn."}, \
    {FIELD(FeatureKind, shape), CHOICE(area_shape_names), .fallback = "oval", .help = "Its outline."}
#define FEATURE_FIELDS(grounds) \
    {FIELD(Feature, ground), REFERENCE_TO(grounds, "a kind of ground"), .help = "What it is."}, \
    {FIELD(Feature, at), .type = FIELD_POINT, .label = "centre", .help = CENTRE_HELP}, \
    {FIELD(Feature, width), INCHES(1, 200), .help = "From west to east."}, \
    {FIELD(Feature, depth), INCHES(1, 200), .help = "From north to south."}
/* clang-format on */

/* How far a point lies beyond the nearest edge. It is 0 or less on the table. */
static inline int tabletop_beyond(const Tabletop *table, Offset point)
{
    return greater(greater(-point.x, point.x - table->width), greater(-point.y, point.y - table->depth));
}

/* The point of the table that is nearest to any other. */
static inline Point tabletop_nearest(const Tabletop *table, Offset point)
{
    return point_at(clamp(point.x, 0, table->width), clamp(point.y, 0, table->depth));
}

/* Enlists the armies, checks that each feature is on the table, and fills in its area. */
bool tabletop_prepare(Settings *settings, const BattleKit *kit, Arena *arena, Error *error);

/* Whether a unit could stand in a box. */
typedef bool HasRoom(const Settings *settings, const State *state, const Unit *unit, Box box, Error *error);

/* Shifts a box to the nearest place that is wholly on the table and has room, if there is one within `limit`. */
bool tabletop_find_room(const Settings *settings, const State *state, const Unit *unit, HasRoom *has_room, Box *box,
                        int limit);

/* Whether a unit stands across a line of fire. */
typedef bool Screens(const Settings *settings, const Unit *unit, Offset from, Offset to);

/* Whether neither `screen`, which may be null, nor any of the `units` but these two lies between their centres. It is
 * inline so that `screens` can be. */
static inline bool tabletop_line_is_clear(const Settings *settings, Items units, const Unit *unit, Offset from,
                                          const Unit *target, Offset to, const Feature *screen, Screens *screens,
                                          Error *error)
{
    if (screen)
        return fail(error, "%s is in the line of fire.", screen->name.text);
    for (int i = 0; i < *units.count; i++) {
        const Unit *other = items_at(units, i);
        if (id_of(other) != id_of(unit) && id_of(other) != id_of(target) && screens(settings, other, from, to))
            return fail(error, "%s (%s) is in the line of fire.", name_of(settings, other),
                        tag_of(settings, id_of(other)));
    }
    return true;
}

/* The table and its features. */
void tabletop_show(const Settings *settings, Scene *scene);

/* What tabletop_explain needs to know of a rule set's orders. */
typedef struct {
    bool (*check)(const Settings *settings, const State *state, Order order, Error *error);
    /* Fills in an offer, and returns its hint. */
    const char *(*hint)(const Settings *settings, const State *state, SceneOrder *offer, Arena *arena);
    int first_attack, last_attack; /* verbs that take a unit and its target, and may need measuring */
    int concede;
} TableOrders;

/* Once the pieces are in the scene: gives each order its hint and its number. Adds as extras the attacks that the
 * screen refuses, but that may just be possible on the player's own table; and conceding. */
void tabletop_explain(const Settings *settings, const State *state, const TableOrders *orders, Scene *scene);
