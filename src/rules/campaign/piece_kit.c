/* What house-rule cards may know of the elements, and do to them. None can be added to a campaign. */
#include "kernel/piece_kit.h"

#include "rules/campaign/campaign.h"
#include "wargame/retreat.h"

static bool is_fought_over(const Settings *rules, int place)
{
    return campaign_goal_at(rules, 0, GOAL_HOLD, place) || campaign_goal_at(rules, 1, GOAL_HOLD, place);
}

static PieceTerms terms(const Settings *rules)
{
    static const Field *const fields[] = {campaign_element_fields, NULL};
    PieceTerms terms = {
        .piece = "force",
        .pace = "square",
        .paces = "squares",
        .strength = "units",
        .fields = fields,
        .intents = 1U << INTENT_MOVE | 1U << INTENT_CHARGE,
        .has_leaders = rules->commanders.count > 0,
        .rests = true,
        .retreats = true,
    };
    for (int place = 0; place < rules->places.count; place++)
        terms.has_objectives |= is_fought_over(rules, place);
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
    return greater(campaign_levy(rules, state, group_of(element), NO_CELL).units, 1);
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
            piece_list_add(pieces, (PieceFacts){(int16_t)piece_of(i), (int8_t)side, 0, (int16_t)strength,
                                                (int16_t)greater(strength, army_of(rules, side)->units),
                                                element->status == STATUS_MARCHING ? spot_of(element->square) : 0,
                                                i == leader, .fields = campaign_element_fields, element});
        }
    }
}

static int element_of(int piece)
{
    return piece - piece_of(0);
}

static bool is_spared(const Settings *rules, const State *state, Order order, int piece)
{
    (void)rules;
    (void)order;
    return state->elements.at[element_of(piece)].status == STATUS_LEFT;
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
    (void)rules;
    (void)state;
    return a->spot && b->spot ? square_distance((Square)spot_position(a->spot), (Square)spot_position(b->spot))
                              : PIECES_FAR_APART;
}

static void objectives(const Settings *rules, const State *state, HeldPlaces *places)
{
    for (int place = 0; place < rules->places.count && places->count < MOST_HELD_PLACES; place++)
        if (is_fought_over(rules, place))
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
    Group enemies = group_at(rules, state, other_side(state->side), to);
    return (Intent){enemies ? INTENT_CHARGE : INTENT_MOVE, piece_of(mover), piece_of(group_first(enemies))};
}

/* The edge that is nearest to where its first element starts. */
static Compass home(const Settings *rules, const State *state, int side)
{
    (void)state;
    Square start = detachment_of(rules, first_element(rules, side))->square;
    return retreat_nearest_edge(cell_column(start), cell_row(start), rules->map.columns - 1, rules->map.rows - 1);
}

/* Changes */

/* Null if it cannot be changed just now. */
static Element *element_to_change(State *state, int piece)
{
    Element *element = &state->elements.at[element_of(piece)];
    return element->status == STATUS_MARCHING && state->ending == ENDING_NONE ? element : NULL;
}

/* If an element was the last of its side in a square, any battle there is off, and the enemy has the place. */
static void after_leaving(const Settings *rules, State *state, int side, Square square)
{
    if (!group_at(rules, state, side, square)) {
        EACH_ELEMENT (i, group_at(rules, state, other_side(side), square)) {
            state->elements.at[i].attacking = state->elements.at[i].dug_in = false;
            state->elements.at[i].crossed = CROSSING_NONE;
        }
        campaign_occupy(rules, state, other_side(side), square, NULL);
    }
    if (state->field == square && !is_contested(rules, state, square)) {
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
    Element *element = element_to_change(state, piece);
    if (!element)
        return 0;
    int index = element_of(piece), before = strength_of(rules, state, index);
    if (amount >= before) {
        element->status = STATUS_STOPPED;
        element->ready = false;
        after_leaving(rules, state, side_of(rules, index), element->square);
        return before;
    }
    /* As after a battle, they are lost for good even if it still fields the least that an army may have. */
    int lost = clamp(element->units_lost + amount, lesser(element->units_lost, 0), MOST_UNITS);
    int change = abs(lost - element->units_lost);
    element->units_lost = (int8_t)lost;
    return change;
}

static bool rest(const Settings *rules, State *state, int piece)
{
    (void)rules;
    Element *element = element_to_change(state, piece);
    if (!element || !element->ready)
        return element && SET_ADD(state->resting, element_of(piece));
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
    return is_land(one->rules, to) && !river_bars(one->rules, from, to) &&
           !group_at(one->rules, one->state, other_side(one->side), to);
}

/* Friends may share a square. To fall back is its move, if it had one to make. */
static int retreat(const Settings *rules, State *state, int piece, Spot from, int paces)
{
    Element *element = element_to_change(state, piece);
    if (!element)
        return 0;
    int side = side_of(rules, element_of(piece));
    Square start = element->square;
    RetreatWay way = retreat_way(&(Retreat){TILING_SQUARES, &rules->map, start, (Cell)spot_position(from),
                                            home(rules, state, side), may_step, &(Fugitive){rules, state, side}},
                                 paces);
    if (way.count == 0)
        return 0;
    EACH (const Square, square, way)
        campaign_shift(element, *square);
    campaign_occupy(rules, state, side, element->square, NULL);
    after_leaving(rules, state, side, start);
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
