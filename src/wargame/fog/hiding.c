/* What is where, as far as a position and its secrets say. */
#include "wargame/fog/parts.h"

Spot fog_spot(const Settings *settings, const Unit *unit)
{
    return board_of(settings)->spot_of_unit(unit);
}

void fog_survey(const Settings *settings, const State *state, int side, Sightings *sightings)
{
    Items units = units_of(settings, state);
    sightings->count = 0;
    for (int i = 0; i < *units.count && sightings->count < MOST_UNITS; i++) {
        const Unit *unit = items_at(units, i);
        Spot spot = side_of(unit) == side ? fog_spot(settings, unit) : 0;
        if (spot)
            sightings->at[sightings->count++] = (Sighting){id_of(unit), spot};
    }
}

const Sighting *fog_nearest(const Settings *settings, const Sightings *sightings, Spot spot, int *distance)
{
    const Sighting *nearest = NULL;
    *distance = OUT_OF_REACH;
    EACH (const Sighting, one, *sightings) {
        int gap = board_of(settings)->distance(settings, one->spot, spot);
        nearest = gap < *distance ? one : nearest;
        *distance = lesser(*distance, gap);
    }
    return nearest;
}

int fog_gap(const Settings *settings, const Sightings *sightings, Spot spot)
{
    int distance;
    fog_nearest(settings, sightings, spot, &distance);
    return distance;
}

/* One that has been given a turn by hand is an ordinary reserve again. */
Reserve *fog_reserve(const Settings *settings, const State *state, const Hiding *hiding)
{
    Reserve *reserve = units_find(ITEMS(*reserves_of(settings, state)), hiding->unit);
    return reserve && !is_awaited(reserve->arrival) && !id_is_blind(settings, reserve->id) ? reserve : NULL;
}

Hiding *fog_hiding(const Settings *settings, const State *state, int id)
{
    EACH (Hiding, hiding, fog_of(settings, state)->hidden)
        if (hiding->unit == id)
            return fog_reserve(settings, state, hiding) ? hiding : NULL;
    return NULL;
}

bool fog_hides(const Settings *settings, const State *state, const Hiding *hiding, int side, Concealment how)
{
    return hiding->how == (int)how && roster_side(hiding->unit) == side &&
           fog_hiding(settings, state, hiding->unit) == hiding;
}

int fog_under(const Settings *settings, const State *state, int blind)
{
    int under = DUMMY;
    EACH (const Hiding, hiding, fog_of(settings, state)->hidden) {
        if ((!hiding->forgotten && hiding->blind != blind) ||
            !fog_hides(settings, state, hiding, roster_side(blind), UNDER_BLIND))
            continue;
        if (!hiding->forgotten)
            return hiding->unit;
        under = UNKNOWN;
    }
    return under;
}

const Muster *fog_listed(const Settings *settings, int id)
{
    const Army *army = army_of(settings, roster_side(id));
    return id % MOST_UNITS < army->units.count ? &army->units.at[id % MOST_UNITS] : NULL;
}

/* With no cover near, it has only its own place. */
void fog_hiding_places(const Settings *settings, const State *state, const Hiding *hiding, Nearby *places)
{
    const FogBoard *board = board_of(settings);
    const Muster *listed = fog_listed(settings, hiding->unit);
    Spot origin = listed ? board->spot_of(listed) : 0;
    Nearby nearby;
    places->count = 0;
    if (!board->has(settings, state, origin))
        return;
    board->around(settings, state, origin, HIDING_PACES, &nearby);
    EACH (const Spot, spot, nearby)
        if (places->count < MOST_HIDING_PLACES && fog_kit(settings)->in_cover(settings, state, *spot) &&
            board->can_stand(settings, state, listed->type, *spot) && !board->is_objective(settings, state, *spot))
            places->at[places->count++] = *spot;
    if (places->count == 0)
        places->at[places->count++] = origin;
}

Spot fog_post(const Settings *settings, const State *state, const Hiding *hiding)
{
    return !hiding->forgotten && board_of(settings)->has(settings, state, hiding->post) ? hiding->post : 0;
}

static bool has_lost_its_place(const Settings *settings, const State *state, const Hiding *hiding)
{
    if (hiding->how == IN_AMBUSH)
        return !fog_post(settings, state, hiding);
    return !id_is_blind(settings, hiding->blind) || !unit_numbered(settings, state, hiding->blind);
}

/* A unit whose blind has been taken off by hand, or left behind for want of room, marches on from its own edge. */
bool fog_releases(const Settings *settings, const State *state, Reserve *reserve)
{
    const Hiding *hiding = fog_hiding(settings, state, reserve->id);
    if (!hiding || hiding->forgotten)
        return !hiding;
    if (hiding->how != ON_THE_MARCH)
        return has_lost_its_place(settings, state, hiding);
    const Muster *listed = fog_listed(settings, reserve->id);
    reserve->arrival = hiding->arrival;
    if (listed && board_of(settings)->has(settings, state, board_of(settings)->spot_of(listed))) {
        reserve->square = listed->square;
        reserve->at = listed->at;
    }
    return true;
}

bool fog_is_on_the_march(const Settings *settings, const State *state, int id)
{
    const Hiding *hiding = fog_hiding(settings, state, id);
    return hiding && hiding->how == ON_THE_MARCH;
}

void fog_census(const Settings *settings, const State *state, Census *census)
{
    const BattleKit *kit = kit_of(settings);
    EACH (const Hiding, hiding, fog_of(settings, state)->hidden) {
        if (hiding->how == ON_THE_MARCH || fog_hiding(settings, state, hiding->unit) != hiding ||
            fog_kit(settings)->moment(settings, state) <= FOG_DEPLOYING)
            continue;
        Spare spare;
        Unit *unit = (Unit *)spare.bytes;
        Muster muster = reserves_muster(fog_reserve(settings, state, hiding));
        muster.square = 0;
        kit->equip(settings, hiding->unit, &muster, unit);
        if (kit->strength(settings, unit) != NOT_IN_PLAY)
            census_add(census, (Head){piece_of(unit), side_of(unit), type_index(unit), type_name(settings, unit),
                                      kit->strength(settings, unit)});
    }
}
