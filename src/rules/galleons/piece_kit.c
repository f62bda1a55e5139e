/* What house-rule cards may know of the ships, and do to them. */
#include "rules/galleons/galleons.h"
#include "wargame/retreat.h"
#include "wargame/table_pieces.h"

enum { ENTRY_SHUFFLE = 12 * INCH }; /* how far a ship that comes on may shift to find room */

static PieceTerms terms(const Settings *rules)
{
    return table_pieces_terms(rules, "ship", "types");
}

static void of_type(const Settings *rules, PieceFacts *piece)
{
    piece->full_strength = (int16_t)(rules->crippled_at + 1);
}

static bool of_ship(const Settings *rules, const State *state, const Ship *ship, PieceFacts *piece)
{
    (void)state;
    piece->strength = (int16_t)strength_of(rules, ship);
    piece->spot = spot_of(ship->at);
    return is_afloat(ship);
}

static void list(const Settings *rules, const State *state, PieceList *pieces)
{
    pieces_list(rules, state, NULL, of_type, of_ship, pieces);
}

static bool is_spared(const Settings *rules, const State *state, Order order, int piece)
{
    (void)order;
    const Ship *ship = pieces_unit(rules, state, piece);
    return ship && ship->fate == SHIP_OFF_TABLE;
}

static int units_lost(const Settings *rules, const State *state, int side)
{
    (void)rules;
    return galleons_count(state, side, SHIP_SUNK) + galleons_count(state, side, SHIP_STRUCK) +
           galleons_count(state, side, SHIP_TAKEN);
}

/* A ship that only sails on has been given nothing to do. */
static Intent intent(const Settings *rules, const State *state, Order order)
{
    (void)rules;
    (void)state;
    if (order.verb == NO_VERB || order.verb >= PASS)
        return (Intent){INTENT_NONE};
    Intent intent = pieces_intent(order.verb >= SAIL                        ? INTENT_MOVE
                                  : order.verb == FIRE || order.verb == AIM ? INTENT_SHOT
                                  : order.verb == BOARD                     ? INTENT_CHARGE
                                                                            : INTENT_OTHER,
                                  order);
    if (order.verb == GRAPPLE)
        intent.target = roster_piece(order.arguments[1]);
    intent.continues = order.verb != ACTIVATE;
    return intent;
}

/* The edge that is nearest to where the squadron starts. */
static Compass home(const Settings *rules, const State *state, int side)
{
    (void)state;
    const Army *squadron = army_of(rules, side);
    Offset sum = {0};
    EACH (const Muster, station, squadron->ships) {
        sum.x += point_offset(station->at).x;
        sum.y += point_offset(station->at).y;
    }
    int ships = squadron->ships.count;
    return retreat_nearest_edge(sum.x, sum.y, ships * rules->table.width, ships * rules->table.depth);
}

/* Changes */

/* Null if it cannot be changed just now. */
static Ship *ship_to_change(const Settings *rules, const State *state, int piece)
{
    Ship *ship = pieces_unit(rules, state, piece);
    return ship && is_afloat(ship) && state->ending == ENDING_NONE ? ship : NULL;
}

/* With no throw for whether it strikes instead, a ship that is put out sinks. */
static int harm(const Settings *rules, State *state, int piece, int amount)
{
    Ship *ship = ship_to_change(rules, state, piece);
    if (!ship)
        return 0;
    int strength = strength_of(rules, ship), damage = rules->crippled_at + 1 - strength;
    int lost = clamp(amount, -damage, strength);
    if (lost == 0)
        return 0;
    ship->damage = (int8_t)lesser(damage + lost, rules->crippled_at);
    if (lost == strength)
        galleons_remove(state, ship, SHIP_SUNK);
    galleons_tidy(rules, state, NULL);
    return abs(lost);
}

/* It lies where it is, and does not even sail on. */
static bool rest(const Settings *rules, State *state, int piece)
{
    Ship *ship = ship_to_change(rules, state, piece);
    if (!ship)
        return false;
    bool is_active = ship->id == state->active;
    bool has_acted = ship->sailed || (is_active && (state->fired_port || state->fired_starboard || state->boarded));
    ship->sailed = true;
    if (is_active)
        state->actions = 0;
    galleons_tidy(rules, state, NULL);
    return !has_acted;
}

/* It keeps its heading, and any grapples part. */
static int retreat(const Settings *rules, State *state, int piece, Spot from, int paces)
{
    Ship *ship = ship_to_change(rules, state, piece);
    if (!ship)
        return 0;
    Box hull = hull_of(rules, ship);
    int gone = table_pieces_retreat(rules, state, ship, galleons_has_room, &hull, from,
                                    home(rules, state, side_of(ship)), paces);
    if (gone > 0) {
        ship->at = point_near(hull.centre);
        galleons_free(state, ship);
        galleons_tidy(rules, state, NULL);
    }
    return gone;
}

static int arrive(const Settings *rules, State *state, int side, int type, Compass edge)
{
    int id = pieces_new_id(rules, state, NULL, side, 0);
    if (state->ending != ENDING_NONE || id == NO_UNIT)
        return 0;
    Muster station = {.type = (int8_t)type,
                      .at = table_pieces_middle(rules, edge),
                      .heading = (int16_t)point_nearest(90 * (int)compass_opposite(edge))};
    Ship ship;
    galleons_battle_kit.equip(rules, id, &station, &ship);
    Box hull = hull_of(rules, &ship);
    if (!tabletop_find_room(rules, state, &ship, galleons_has_room, &hull, ENTRY_SHUFFLE))
        return 0;
    station.at = point_near(hull.centre);
    units_add(rules, state, id, &station);
    galleons_tidy(rules, state, NULL);
    return roster_piece(id);
}

const PieceKit galleons_piece_kit = {
    .terms = terms,
    .type = armies_type,
    .ground = pieces_ground,
    .list = list,
    .is_spared = is_spared,
    .units_lost = units_lost,
    .ground_at = table_pieces_ground_at,
    .distance = table_pieces_distance,
    .intent = intent,
    .harm = harm,
    .rest = rest,
    .retreat = retreat,
    .arrive = arrive,
    .home = home,
};
