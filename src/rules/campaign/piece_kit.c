/* What house-rule cards may know of the elements, and do to them. None can be added to a campaign. */
#include "kernel/piece_kit.h"

#include "rules/campaign/words/words.h"
#include "wargame/retreat.h"

static PieceTerms terms(const Settings *rules)
{
    static const Field *const fields[] = {campaign_element_fields, NULL};
    PieceTerms terms = {
        .piece = "force",
        .pace = campaign_pace_noun(rules, 1),
        .paces = campaign_pace_noun(rules, 2),
        .strength = "units",
        .fields = fields,
        .intents = 1U << INTENT_MOVE | 1U << INTENT_CHARGE,
        .has_leaders = rules->commanders.count > 0,
        .rests = true,
        .retreats = true,
    };
    for (int place = 0; place < rules->places.count; place++)
        terms.has_objectives |= rules->place_facts[place].stake > 0;
    return terms;
}

static const Name *type(const Settings *rules, int index)
{
    static const Name force = {"force", "force"};
    (void)rules;
    return index == 0 ? &force : NULL;
}

static const Name *ground(const Settings *rules, int index)
{
    return index < rules->terrain.count ? &rules->terrain.at[index].kind.name : NULL;
}

/* The units that it would field alone. Those from a town are left out, since to march away from one is no harm. */
static int strength_of(const Settings *rules, const State *state, int element)
{
    Levy levy = campaign_levy(rules, state, group_of(element), NO_CELL);
    return greater(rules->rosters ? levy.base : levy.units, 1);
}

static int full_strength_of(const Settings *rules, const State *state, int element)
{
    int units = rules->rosters ? 0 : army_of(rules, side_of(rules, element))->units;
    EACH (const Regiment, regiment, state->regiments)
        units += regiment->element == element;
    return units;
}

/* A side is led by its most senior commander who is fit. */
static void list(const Settings *rules, const State *state, PieceList *pieces)
{
    for (int side = 0; side < SIDES; side++) {
        Group in_play = group_in_play(rules, state, side);
        int leader = campaign_leader(state, in_play);
        EACH_ELEMENT (i, in_play) {
            const Element *element = &state->elements.at[i];
            int strength = strength_of(rules, state, i);
            piece_list_add(pieces, (PieceFacts){(int16_t)piece_of(state, i), (int8_t)side, 0, (int16_t)strength,
                                                (int16_t)greater(strength, full_strength_of(rules, state, i)),
                                                element->status == STATUS_MARCHING ? spot_of(element->square) : 0,
                                                i == leader, .fields = campaign_element_fields, element});
        }
    }
}

static int element_of(const State *state, int piece)
{
    int element = 0;
    while (piece_of(state, element) != piece)
        element++;
    return element;
}

static bool is_spared(const Settings *rules, const State *state, Order order, int piece)
{
    (void)rules;
    (void)order;
    Status status = state->elements.at[element_of(state, piece)].status;
    return status == STATUS_LEFT || status == STATUS_UNFORMED;
}

static int units_lost(const Settings *rules, const State *state, int side)
{
    return group_size(group_with_status(rules, state, side, STATUS_STOPPED));
}

static int ground_at(const Settings *rules, const State *state, Spot spot)
{
    (void)state;
    return spot ? rules->survey.kinds.at[spot_position(spot)] : -1;
}

static int distance(const Settings *rules, const State *state, const PieceFacts *a, const PieceFacts *b)
{
    (void)state;
    if (!a->spot || !b->spot)
        return PIECES_FAR_APART;
    Square from = (Square)spot_position(a->spot), to = (Square)spot_position(b->spot);
    if (rules->board != MAP_PLACES)
        return tiling_distance(tiling_of(rules), from, to);
    return rules->squares[to].moves ? lesser(moves_between(rules, from, to), PIECES_FAR_APART) : PIECES_FAR_APART;
}

static void objectives(const Settings *rules, const State *state, HeldPlaces *places)
{
    for (int place = 0; place < rules->places.count && places->count < MOST_HELD_PLACES; place++)
        if (rules->place_facts[place].stake > 0)
            places->at[places->count++] = (HeldPlace){spot_of(square_of(rules, place)), campaign_holder(state, place)};
}

/* Where several march together, it is the first one's. */
static Intent intent(const Settings *rules, const State *state, Order order)
{
    if (order.verb != MOVE && order.verb != MARCH)
        return (Intent){INTENT_NONE};
    Square to = (Square)order.arguments[1];
    int mover = order.verb == MOVE ? order.arguments[0]
                                   : group_first(campaign_column(rules, state, (Square)order.arguments[0], to));
    if (is_patrol(rules, state, mover))
        return (Intent){INTENT_NONE};
    to = link_toward(rules, state->elements.at[mover].square, to)->to;
    Group enemies = group_real(rules, state, group_at(rules, state, other_side(state->side), to));
    return (Intent){enemies ? INTENT_CHARGE : INTENT_MOVE, piece_of(state, mover),
                    piece_of(state, group_first(enemies))};
}

/* The edge that is nearest to where its first element starts. */
static Compass home(const Settings *rules, const State *state, int side)
{
    (void)state;
    Square start = army_of(rules, side)->elements.at[0].square;
    return retreat_nearest_edge(cell_column(start), cell_row(start), rules->map.columns - 1, rules->map.rows - 1);
}

/* Changes */

/* Null if it cannot be changed just now. A card names it, so the enemy learns where it is. */
static Element *element_to_change(const Settings *rules, State *state, int piece)
{
    int index = element_of(state, piece);
    if (state->elements.at[index].status != STATUS_MARCHING || state->ending != ENDING_NONE)
        return NULL;
    campaign_sight(rules, state, group_of(index), NULL, NULL);
    return &state->elements.at[index];
}

/* If an element was the last of its side in a square, any battle there is off, and the enemy has the place. */
static void after_leaving(const Settings *rules, State *state, Square square)
{
    campaign_vacate(rules, state, square, NULL);
    bool nobody_retreats = state->phase == PHASE_RETREAT && !campaign_fugitives(rules, state);
    if (state->field == square && (!is_contested(rules, state, square) || nobody_retreats)) {
        campaign_stand_down(state);
        campaign_close_battle(state);
    }
    Ending ending = campaign_early_ending(rules, state);
    if (ending != ENDING_NONE)
        campaign_end(rules, state, ending, NULL);
}

/* An element that loses all its units at once is stopped. Short of that, it keeps the least that an army fields. */
static int harm(const Settings *rules, State *state, int piece, int amount)
{
    Element *element = element_to_change(rules, state, piece);
    if (!element)
        return 0;
    int index = element_of(state, piece), before = strength_of(rules, state, index);
    if (amount >= before) {
        campaign_stop(state, index);
        after_leaving(rules, state, element->square);
        return before;
    }
    if (rules->rosters)
        return campaign_strike_off(state, index, amount);
    /* As after a battle, they are lost for good even if it still fields the least that an army may have. */
    int lost = clamp(element->units_lost + amount, lesser(element->units_lost, 0), MOST_UNITS);
    int change = abs(lost - element->units_lost);
    element->units_lost = (int8_t)lost;
    return change;
}

static bool rest(const Settings *rules, State *state, int piece)
{
    Element *element = element_to_change(rules, state, piece);
    if (!element || !element->ready)
        return element && SET_ADD(state->resting, element_of(state, piece));
    element->ready = false;
    return true;
}

typedef struct {
    const Settings *rules;
    const State *state;
    int side;
} Fugitive;

static bool may_step(const void *context, Cell from, Cell to)
{
    const Fugitive *one = context;
    return is_land(one->rules, to) && link_toward(one->rules, from, to) &&
           !group_at(one->rules, one->state, other_side(one->side), to);
}

/* Each move is farther from a square or, with none, nearer to where its side began. */
static RetreatWay way_by_road(const Fugitive *one, Square at, Square from, int paces)
{
    const Settings *rules = one->rules;
    bool away = from != NO_CELL && rules->squares[from].moves;
    Square mark = away ? from : army_of(rules, one->side)->elements.at[0].square;
    RetreatWay way = {0};
    for (Square next = at; way.count < lesser(paces, COUNT_OF(way.at)); way.at[way.count++] = at = next) {
        EACH_LINK(link, rules, at)
        {
            int gain = moves_between(rules, link->to, mark) - moves_between(rules, next, mark);
            if ((away ? gain : -gain) > 0 && may_step(one, at, link->to))
                next = link->to;
        }
        if (next == at)
            break;
    }
    return way;
}

/* Friends may share a square. To fall back is its move, if it had one to make. */
static int retreat(const Settings *rules, State *state, int piece, Spot from, int paces)
{
    Element *element = element_to_change(rules, state, piece);
    if (!element || element->besieged)
        return 0;
    int side = side_of(rules, element_of(state, piece));
    Square start = element->square;
    Fugitive fugitive = {rules, state, side};
    RetreatWay way = rules->board == MAP_PLACES
                         ? way_by_road(&fugitive, start, (Square)spot_position(from), paces)
                         : retreat_way(&(Retreat){tiling_of(rules), &rules->map, start, (Cell)spot_position(from),
                                                  home(rules, state, side), may_step, &fugitive},
                                       paces);
    if (way.count == 0)
        return 0;
    EACH (const Square, square, way)
        campaign_shift(element, *square);
    campaign_occupy(rules, state, side, element->square, NULL, NULL);
    after_leaving(rules, state, start);
    return way.count;
}

const PieceKit campaign_piece_kit = {
    .terms = terms,
    .type = type,
    .ground = ground,
    .list = list,
    .is_spared = is_spared,
    .units_lost = units_lost,
    .ground_at = ground_at,
    .distance = distance,
    .objectives = objectives,
    .intent = intent,
    .harm = harm,
    .rest = rest,
    .retreat = retreat,
    .home = home,
};
