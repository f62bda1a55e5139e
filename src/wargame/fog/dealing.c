/* Making up secrets: an automatic side's own at the start, from its own random numbers; and, in a copy from which they
 * have been forgotten, a guess at the enemy's, from the dice. */
#include "wargame/fog/parts.h"

#include <stdlib.h>

enum { FITTING_WEIGHT = 4, STRAYS_ONE_IN = 3 };

typedef struct {
    const Settings *settings;
    State *state;
    int side;
    Dice *dice;
    bool at_start; /* nothing has moved, so the scenario's places still mean something */
} Dealer;

static int pick(const Dealer *dealer, int count)
{
    return dice_pick(dealer->dice, dealer->side, "fog", count);
}

/* Blinds */

static void find_free_blinds(const Dealer *dealer, Sightings *blinds)
{
    Items units = units_of(dealer->settings, dealer->state);
    blinds->count = 0;
    for (int i = 0; i < *units.count; i++) {
        const Unit *unit = items_at(units, i);
        if (side_of(unit) == dealer->side && is_blind(dealer->settings, unit) &&
            fog_under(dealer->settings, dealer->state, id_of(unit)) == UNKNOWN)
            blinds->at[blinds->count++] = (Sighting){id_of(unit), fog_spot(dealer->settings, unit)};
    }
}

/* It may be anywhere along the line, but is likelier as far from the enemy as the scenario put it. So guns and second
 * lines tend to stay behind, and garrisons in front. */
static int weight_of(const Dealer *dealer, const Hiding *hiding, const Sightings *enemies, Spot spot)
{
    const Settings *settings = dealer->settings;
    const FogBoard *board = board_of(settings);
    const Muster *listed = fog_listed(settings, hiding->unit);
    if (!spot || !board->can_stand(settings, dealer->state, fog_reserve(settings, dealer->state, hiding)->type, spot))
        return 0;
    if (!dealer->at_start || !listed || !board->has(settings, dealer->state, board->spot_of(listed)))
        return 1;
    int astray = abs(fog_gap(settings, enemies, spot) - fog_gap(settings, enemies, board->spot_of(listed)));
    return astray <= board->pace ? FITTING_WEIGHT : 1;
}

static void deal_to_blind(const Dealer *dealer, Hiding *hiding)
{
    Sightings blinds, enemies;
    int weights[MOST_UNITS] = {0}, total = 0, chosen = 0;
    find_free_blinds(dealer, &blinds);
    fog_survey(dealer->settings, dealer->state, other_side(dealer->side), &enemies);
    for (int i = 0; i < blinds.count; i++)
        total += weights[i] = weight_of(dealer, hiding, &enemies, blinds.at[i].spot);
    for (int left = pick(dealer, total); total > 0 && left >= weights[chosen]; chosen++)
        left -= weights[chosen];
    hiding->blind = (int8_t)(blinds.count > 0 ? blinds.at[chosen].id : NO_UNIT);
}

int fog_deal_blind(const Settings *settings, State *state, int blind, Dice *dice)
{
    int under = fog_under(settings, state, blind);
    if (under != UNKNOWN)
        return under;
    Dealer dealer = {settings, state, roster_side(blind), dice};
    Sightings blinds;
    find_free_blinds(&dealer, &blinds);
    int left = pick(&dealer, blinds.count);
    EACH (Hiding, hiding, fog_of(settings, state)->hidden) {
        if (hiding->forgotten && fog_hides(settings, state, hiding, dealer.side, UNDER_BLIND) && left-- == 0) {
            hiding->forgotten = false;
            hiding->blind = (int8_t)blind;
            return hiding->unit;
        }
    }
    return DUMMY;
}

/* Ambushes */

static int32_t places_near_enemy(const Settings *settings, const State *state, const Hiding *hiding)
{
    Nearby places;
    Sightings enemies;
    int32_t near = 0;
    fog_hiding_places(settings, state, hiding, &places);
    fog_survey(settings, state, other_side(roster_side(hiding->unit)), &enemies);
    for (int i = 0; i < places.count; i++)
        near |= (fog_gap(settings, &enemies, places.at[i]) <= spotting_of(settings)->close) << i;
    return near;
}

static bool is_taken(const Dealer *dealer, Spot spot)
{
    const Settings *settings = dealer->settings;
    Sightings friends;
    fog_survey(settings, dealer->state, dealer->side, &friends);
    EACH (const Hiding, other, fog_of(settings, dealer->state)->hidden)
        if (friends.count < MOST_UNITS && fog_hides(settings, dealer->state, other, dealer->side, IN_AMBUSH) &&
            fog_post(settings, dealer->state, other))
            friends.at[friends.count++] = (Sighting){other->unit, other->post};
    return fog_gap(settings, &friends, spot) < board_of(settings)->pace;
}

static void deal_ambush(const Dealer *dealer, Hiding *hiding)
{
    Nearby places, open;
    open.count = 0;
    fog_hiding_places(dealer->settings, dealer->state, hiding, &places);
    for (int i = 0; i < places.count; i++)
        if (!(hiding->ruled_out >> i & 1) && !is_taken(dealer, places.at[i]))
            open.at[open.count++] = places.at[i];
    hiding->post = open.count > 0 ? open.at[pick(dealer, open.count)] : places.count > 0 ? places.at[0] : 0;
}

/* Reserves */

static Compass home_of(const Dealer *dealer, int side)
{
    return fog_kit(dealer->settings)->rules(dealer->settings)->piece_kit->home(dealer->settings, dealer->state, side);
}

/* Within what the scenario leaves open. */
static Arrival choose_arrival(const Dealer *dealer, ListedArrival listed)
{
    Arrival arrival = listed.usual;
    int first = greater(arrival.turn, 1);
    arrival.turn = (int8_t)(first + pick(dealer, listed.until - first + 1));
    if (listed.or_edge != UNSAID && pick(dealer, 2))
        arrival.edge = listed.or_edge;
    return arrival;
}

/* By the next edge round, if that is not the enemy's and has a way in. */
static void stray(const Dealer *dealer, const Muster *listed, int id, Arrival *arrival)
{
    int edge = arrival->edge == UNSAID ? (int)home_of(dealer, dealer->side) : arrival->edge;
    Muster muster = *listed;
    muster.arrival.edge = (int8_t)((edge + 1 + 2 * pick(dealer, 2)) % COMPASS_POINTS);
    if (muster.arrival.edge == (int)home_of(dealer, other_side(dealer->side)))
        muster.arrival.edge = (int8_t)compass_opposite(muster.arrival.edge);
    if (fog_kit(dealer->settings)->enter(dealer->settings, dealer->state, id, &muster, &(Spot){0}))
        arrival->edge = muster.arrival.edge;
}

/* What the scenario has fixed is varied a little, and any throws to arrive are made beforehand. */
static void deal_arrival(const Dealer *dealer, Hiding *hiding)
{
    const Settings *settings = dealer->settings;
    const FogKit *kit = fog_kit(settings);
    const Muster *listed = fog_listed(settings, hiding->unit);
    hiding->arrival = (Arrival){1, UNSAID, UNSAID};
    if (!listed)
        return;
    Arrival arrival = choose_arrival(dealer, listed->listed_arrival);
    int turn = arrival.turn;
    if (listed->listed_arrival.until == UNSAID)
        turn = clamp(turn + pick(dealer, 3) - 1, lesser(turn, 2), greater(turn, kit->turns(settings)));
    if (listed->listed_arrival.or_edge == UNSAID && pick(dealer, STRAYS_ONE_IN) == 0)
        stray(dealer, listed, hiding->unit, &arrival);
    turn = greater(turn, fog_turn(settings, dealer->state));
    for (int throws = 1; arrival.need > 0 && turn <= kit->turns(settings); throws++) {
        if (dice_at_least(dealer->dice, dealer->side, "fog", &armies_of(settings)->reserve_die, arrival.need))
            break;
        turn += throws % greater(kit->reserve_throws, 1) == 0;
    }
    hiding->arrival = (Arrival){(int8_t)lesser(turn, LATEST_ARRIVAL), UNSAID, arrival.edge};
}

/* A whole side */

static void deal_side(const Dealer *dealer)
{
    EACH (Hiding, hiding, fog_of(dealer->settings, dealer->state)->hidden) {
        if (!hiding->forgotten || roster_side(hiding->unit) != dealer->side)
            continue;
        if (fog_hiding(dealer->settings, dealer->state, hiding->unit) == hiding)
            (hiding->how == UNDER_BLIND ? deal_to_blind
             : hiding->how == IN_AMBUSH ? deal_ambush
                                        : deal_arrival)(dealer, hiding);
        hiding->forgotten = false;
    }
}

void fog_deal(const Settings *settings, State *state, Dice *dice)
{
    for (int side = 0; side < SIDES; side++)
        deal_side(&(Dealer){settings, state, side, dice});
}

void fog_forget(const Settings *settings, State *state, int side)
{
    EACH (Hiding, hiding, fog_of(settings, state)->hidden) {
        if (roster_side(hiding->unit) != side || !fog_is_on(settings))
            continue;
        *hiding = (Hiding){hiding->unit, hiding->how, true, NO_UNIT, {UNSAID, UNSAID, UNSAID}};
        if (hiding->how == IN_AMBUSH)
            hiding->ruled_out = places_near_enemy(settings, state, hiding);
    }
}

/* A person's units stay where they are, and only what the scenario leaves open about their reserves is settled. */
bool fog_conceal(const Settings *settings, State *state, int side, bool automatic, Random *random)
{
    if (!fog_is_on(settings))
        return true;
    Fog *fog = fog_of(settings, state);
    if (fog->gathering || fog_kit(settings)->moment(settings, state) <= FOG_DEPLOYING)
        return false;
    if (!SET_ADD(fog->settled, side))
        return true;
    Dice dice = dice_seeded(*random);
    Dealer dealer = {settings, state, side, &dice, true};
    if (automatic) {
        fog_forget(settings, state, side);
        deal_side(&dealer);
    }
    EACH (Hiding, hiding, fog->hidden)
        if (!automatic && fog_hides(settings, state, hiding, side, ON_THE_MARCH) && fog_listed(settings, hiding->unit))
            hiding->arrival = choose_arrival(&dealer, fog_listed(settings, hiding->unit)->listed_arrival);
    *random = dice.random;
    return true;
}
