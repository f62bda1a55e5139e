/* What house-rule cards may know of the counters, and do to them. The English army has no strength to lose. */
#include "kernel/piece_kit.h"

#include "rules/agincourt/agincourt.h"
#include "wargame/retreat.h"

enum { TOWN = HILLS + 1 };

static PieceTerms terms(const Settings *rules)
{
    static const Field *const fields[] = {agincourt_army_fields, agincourt_force_fields, NULL};
    (void)rules;
    return (PieceTerms){
        .piece = "force",
        .pace = "hex",
        .paces = "hexes",
        .strength = "divisions",
        .fields = fields,
        .intents = 1U << INTENT_OTHER | 1U << INTENT_MOVE | 1U << INTENT_CHARGE,
        .has_leaders = true,
        .rests = true,
        .retreats = true,
        .arrivals = true,
    };
}

static const Name *type(const Settings *rules, int index)
{
    static const Name force = {"force", "force"};
    (void)rules;
    return index == 0 ? &force : NULL;
}

static const Name *ground(const Settings *rules, int index)
{
    static const Name grounds[] = {
        [OPEN] = {"open", "open"}, [SEA] = {"sea", "sea"}, [HILLS] = {"hills", "hills"}, [TOWN] = {"town", "town"}};
    (void)rules;
    return index < COUNT_OF(grounds) ? &grounds[index] : NULL;
}

static void list(const Settings *rules, const State *state, PieceList *pieces)
{
    (void)rules;
    if (state->ending != ENDING_DESTROYED)
        piece_list_add(pieces, (PieceFacts){ENGLISH_PIECE, ENGLISH, 0, 1, 1, spot_of(state->english.hex), true, true,
                                            agincourt_army_fields, &state->english});
    EACH (const Force, force, state->french)
        piece_list_add(pieces, (PieceFacts){(int16_t)piece_of(force), FRENCH, 0, force->divisions, force->divisions,
                                            spot_of(force->hex), .fields = agincourt_force_fields, force});
}

static bool is_spared(const Settings *rules, const State *state, Order order, int piece)
{
    (void)rules;
    (void)order;
    return piece == state->joined;
}

/* Forces join, so it is their divisions that are counted. */
static int units_lost(const Settings *rules, const State *state, int side)
{
    (void)rules;
    return side == FRENCH ? state->french_lost : state->ending == ENDING_DESTROYED;
}

static int ground_at(const Settings *rules, const State *state, Spot spot)
{
    (void)state;
    return !spot ? -1 : rules->hexes[spot_position(spot)].town ? TOWN : rules->map.at[spot_position(spot)];
}

static int hexes_apart(const Settings *rules, const State *state, const PieceFacts *a, const PieceFacts *b)
{
    (void)state;
    return distance(rules, (Hex)spot_position(a->spot), (Hex)spot_position(b->spot));
}

/* What a French force does is not known until it has thrown. */
static Intent intent(const Settings *rules, const State *state, Order order)
{
    if (order.verb == HOLD)
        return (Intent){INTENT_OTHER, ENGLISH_PIECE};
    if (order.verb == MARCH) {
        Hex to = (Hex)order.arguments[0];
        const Force *enemy = rules->hexes[to].town ? NULL : force_at(state, to);
        return (Intent){enemy ? INTENT_CHARGE : INTENT_MOVE, ENGLISH_PIECE, enemy ? piece_of(enemy) : 0};
    }
    const Force *next = order.verb == NO_VERB && state->turn == FRENCH ? agincourt_next_force(rules, state) : NULL;
    return next ? (Intent){INTENT_OTHER, piece_of(next)} : (Intent){INTENT_NONE};
}

/* The edge that is nearest to where the side starts. */
static Compass home(const Settings *rules, const State *state, int side)
{
    (void)state;
    const Hex *starts = side == ENGLISH ? &rules->english : rules->french.at;
    int count = side == ENGLISH ? 1 : rules->french.count, east = 0, south = 0;
    for (int i = 0; i < count; i++) {
        east += cell_column(starts[i]);
        south += cell_row(starts[i]);
    }
    return retreat_nearest_edge(east, south, count * (rules->map.columns - 1), count * (rules->map.rows - 1));
}

/* Changes */

/* Null for the English, and once the march has ended. */
static Force *force_to_change(State *state, int piece)
{
    EACH (Force, force, state->french)
        if (piece_of(force) == piece && state->ending == ENDING_NONE)
            return force;
    return NULL;
}

static int room_for_divisions(const State *state)
{
    int room = MOST_DIVISIONS;
    EACH (const Force, force, state->french)
        room -= force->divisions;
    return room;
}

/* A force regains only divisions that the French have lost. */
static int harm(const Settings *rules, State *state, int piece, int amount)
{
    Force *force = force_to_change(state, piece);
    if (!force)
        return 0;
    int lost = clamp(amount, -lesser(state->french_lost, room_for_divisions(state)), force->divisions);
    agincourt_lose_divisions(state, force, lost);
    agincourt_edit(rules, state);
    return abs(lost);
}

static bool rest(const Settings *rules, State *state, int piece)
{
    (void)rules;
    Force *force = force_to_change(state, piece);
    bool is_army = piece == ENGLISH_PIECE && state->ending == ENDING_NONE;
    bool *mark = force ? &force->acted : is_army ? &state->resting : NULL;
    if (!mark || *mark)
        return false;
    *mark = true;
    return true;
}

static bool is_vacant(const Settings *rules, const State *state, Hex hex)
{
    return rules->hexes[hex].distances && hex != rules->goal && hex != state->english.hex && !force_at(state, hex);
}

typedef struct {
    const Settings *rules;
    const State *state;
    int side;
} Fugitive;

/* The English cross a river only on a throw, and so not at all. */
static bool may_step(const void *context, Cell from, Cell to)
{
    const Fugitive *one = context;
    return is_vacant(one->rules, one->state, to) &&
           (one->side == FRENCH ? french_may_enter(one->rules, to) : river_between(one->rules, from, to) == NO_RIVER);
}

static int retreat(const Settings *rules, State *state, int piece, Spot from, int paces)
{
    Force *force = force_to_change(state, piece);
    if (!force && (piece != ENGLISH_PIECE || state->ending != ENDING_NONE))
        return 0;
    int side = force ? FRENCH : ENGLISH;
    Hex *hex = force ? &force->hex : &state->english.hex;
    RetreatWay way = retreat_way(&(Retreat){TILING_HEXES, &rules->map, *hex, (Cell)spot_position(from),
                                            home(rules, state, side), may_step, &(Fugitive){rules, state, side}},
                                 paces);
    EACH (const Hex, step, way) {
        agincourt_take_aim(force ? &force->trail : &state->english.trail);
        *hex = *step;
    }
    agincourt_edit(rules, state);
    return way.count;
}

/* An edge may be all sea, so it is the land that is nearest the edge, and then nearest its middle. */
static Hex entry_hex(const Settings *rules, const State *state, Compass edge)
{
    const Grid *map = &rules->map;
    bool across = edge == NORTH || edge == SOUTH;
    Best best = NO_BEST;
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(map, hex)) {
        int aside = across ? 2 * cell_column(hex) + 1 - map->columns : 2 * cell_row(hex) + 1 - map->rows;
        if (is_vacant(rules, state, hex) && french_may_enter(rules, hex))
            best_offer(&best, hex, square_from_edge(map, hex, edge), abs(aside), 0);
    }
    return best_hex(best);
}

/* One French division. The position does not say what numbers have been used by forces that came on and are gone. */
static int arrive(const Settings *rules, State *state, int side, int type, Compass edge)
{
    (void)type;
    int id = rules->french.count + 1;
    EACH (const Force, force, state->french)
        id = greater(id, force->id + 1);
    if (side != FRENCH || state->ending != ENDING_NONE || id > MOST_UNITS || room_for_divisions(state) == 0)
        return 0;
    Hex hex = entry_hex(rules, state, edge);
    if (hex == NO_CELL)
        return 0;
    Force *force = &state->french.at[state->french.count++];
    *force = (Force){hex, 1, .id = (int8_t)id};
    return piece_of(force);
}

const PieceKit agincourt_piece_kit = {
    .terms = terms,
    .type = type,
    .ground = ground,
    .list = list,
    .is_spared = is_spared,
    .units_lost = units_lost,
    .ground_at = ground_at,
    .distance = hexes_apart,
    .intent = intent,
    .harm = harm,
    .rest = rest,
    .retreat = retreat,
    .arrive = arrive,
    .home = home,
};
