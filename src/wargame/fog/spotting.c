/* What comes to light with no order given, a step at a time. A throw is called for only by what both sides can see, so
 * that being asked for one tells a player nothing. */
#include "wargame/fog/parts.h"

typedef enum { NOTHING, DEAL, EXPOSE, SPRING, SPOT, SEARCH } HappeningKind;

typedef struct {
    HappeningKind kind;
    int id;          /* of the blind or the ambush; for a search, the side that makes it */
    const char *why; /* it is exposed */
    int spotter;
} Happening;

typedef struct {
    const Settings *settings;
    const State *state;
    const Fog *fog;
    Sightings sides[SIDES];
} Lookout;

static void look_out(const Settings *settings, const State *state, Lookout *lookout)
{
    lookout->settings = settings;
    lookout->state = state;
    lookout->fog = fog_of(settings, state);
    for (int side = 0; side < SIDES; side++)
        fog_survey(settings, state, side, &lookout->sides[side]);
}

static int round_of(const Settings *settings, const State *state)
{
    const FogKit *kit = fog_kit(settings);
    return clamp(kit->round ? kit->round(settings, state) : fog_turn(settings, state), 0, MOST_TOTAL);
}

/* The nearest of a side's that has a spot in range and in sight, or NO_UNIT. */
static int spotter_of(const Lookout *lookout, int side, Spot spot)
{
    const FogBoard *board = board_of(lookout->settings);
    int spotter = NO_UNIT, within = spotting_of(lookout->settings)->range;
    EACH (const Sighting, one, lookout->sides[side]) {
        int distance = board->distance(lookout->settings, one->spot, spot);
        if (distance <= within && board->sees(lookout->settings, lookout->state, one->spot, spot)) {
            spotter = one->id;
            within = distance - 1;
        }
    }
    return spotter;
}

static Happening blind_to_expose(const Lookout *lookout, int side)
{
    const Settings *settings = lookout->settings;
    EACH (const Sighting, one, lookout->sides[side]) {
        if (!id_is_blind(settings, one->id))
            continue;
        if (fog_gap(settings, &lookout->sides[other_side(side)], one->spot) <= spotting_of(settings)->close)
            return (Happening){EXPOSE, one->id, "is too close to the enemy to hide"};
        if (board_of(settings)->is_objective(settings, lookout->state, one->spot))
            return (Happening){EXPOSE, one->id, "has reached an objective"};
    }
    return (Happening){NOTHING};
}

/* A side with nothing else on the table would never be asked for an order, and so comes out by itself. */
static Happening ambush_to_spring(const Lookout *lookout, int side)
{
    const Settings *settings = lookout->settings;
    EACH (const Hiding, hiding, lookout->fog->hidden) {
        Spot post = fog_hides(settings, lookout->state, hiding, side, IN_AMBUSH)
                        ? fog_post(settings, lookout->state, hiding)
                        : 0;
        if (post && (lookout->sides[side].count == 0 ||
                     fog_gap(settings, &lookout->sides[other_side(side)], post) <= spotting_of(settings)->close))
            return (Happening){SPRING, hiding->unit};
    }
    return (Happening){NOTHING};
}

static bool could_find_ambush(const Lookout *lookout, int side)
{
    EACH (const Hiding, hiding, lookout->fog->hidden) {
        if (!fog_hides(lookout->settings, lookout->state, hiding, other_side(side), IN_AMBUSH))
            continue;
        Nearby places;
        fog_hiding_places(lookout->settings, lookout->state, hiding, &places);
        EACH (const Spot, place, places)
            if (spotter_of(lookout, side, *place) != NO_UNIT)
                return true;
    }
    return false;
}

static Happening throw_to_make(const Lookout *lookout, int side)
{
    const Fog *fog = lookout->fog;
    bool fresh = fog->round != round_of(lookout->settings, lookout->state);
    EACH (const Sighting, one, lookout->sides[other_side(side)]) {
        int spotter = id_is_blind(lookout->settings, one->id) && (fresh || !TIMES_IN(fog->sought, one->id))
                          ? spotter_of(lookout, side, one->spot)
                          : NO_UNIT;
        if (spotter != NO_UNIT)
            return (Happening){SPOT, one->id, .spotter = spotter};
    }
    return (Happening){
        (fresh || !TIMES_IN(fog->searchers, side)) && could_find_ambush(lookout, side) ? SEARCH : NOTHING, side};
}

static Happening next_happening(const Settings *settings, const State *state)
{
    const FogKit *kit = fog_kit(settings);
    FogMoment moment = kit->moment(settings, state);
    int decider = kit->plain->pending(settings, state);
    if (moment < FOG_BETWEEN || decider == DECIDER_OVER)
        return (Happening){NOTHING};
    EACH (const Hiding, hiding, fog_of(settings, state)->hidden)
        if (hiding->forgotten)
            return (Happening){DEAL};
    if (fog_turn(settings, state) == 0 || !fog_hides_anything(settings, state))
        return (Happening){NOTHING};
    Lookout lookout;
    look_out(settings, state, &lookout);
    Happening next = {NOTHING};
    for (int side = 0; side < SIDES && next.kind == NOTHING; side++)
        next = ambush_to_spring(&lookout, side);
    for (int side = 0; side < SIDES && next.kind == NOTHING; side++)
        next = blind_to_expose(&lookout, side);
    return next.kind == NOTHING && moment == FOG_ORDERS && decider >= 0 ? throw_to_make(&lookout, decider) : next;
}

void fog_look_ahead(const Settings *settings, State *state)
{
    fog_of(settings, state)->due = next_happening(settings, state).kind != NOTHING;
}

static Fog *begin_throw(const Settings *settings, State *state)
{
    Fog *fog = fog_of(settings, state);
    if (fog->round != round_of(settings, state))
        fog->sought.count = fog->searchers.count = 0;
    fog->round = (int16_t)round_of(settings, state);
    return fog;
}

static void spot(const Settings *settings, State *state, Happening happening, Dice *dice, Log *log)
{
    const Spotting *spotting = spotting_of(settings);
    int side = roster_side(happening.spotter), spotter = roster_piece(happening.spotter);
    Spot place = fog_spot(settings, unit_numbered(settings, state, happening.id));
    Sought sought = fog_kit(settings)->in_cover(settings, state, place) ? SOUGHT_IN_COVER : SOUGHT_IN_OPEN;
    int need = sought == SOUGHT_IN_COVER ? spotting->in_cover : spotting->need;
    Fog *fog = begin_throw(settings, state);
    SET_ADD(fog->sought, happening.id);
    log_cue(log, RULE_SPOTTING, side, spotter, roster_piece(happening.id), .detail = &sought);
    bool seen = dice_at_least(dice, side, "spotting", &spotting->die, need);
    log_event(log, RULE_SPOTTING, side, spotter, roster_piece(happening.id), .need = need, .success = seen,
              .detail = &sought);
    if (seen)
        fog_reveal(settings, state, happening.id, "is spotted", dice, log);
}

/* The first of the enemy's ambushes that a side could see, or NO_UNIT. */
static int ambush_in_view(const Lookout *lookout, int side)
{
    EACH (const Hiding, hiding, lookout->fog->hidden)
        if (fog_hides(lookout->settings, lookout->state, hiding, other_side(side), IN_AMBUSH) &&
            fog_post(lookout->settings, lookout->state, hiding) && spotter_of(lookout, side, hiding->post) != NO_UNIT)
            return hiding->unit;
    return NO_UNIT;
}

static void search(const Settings *settings, State *state, int side, Dice *dice, Log *log)
{
    const Spotting *spotting = spotting_of(settings);
    Lookout lookout;
    look_out(settings, state, &lookout);
    Fog *fog = begin_throw(settings, state);
    SET_ADD(fog->searchers, side);
    log_cue(log, RULE_SPOTTING, side, .detail = &(Sought){SOUGHT_AMBUSH});
    bool keen = dice_at_least(dice, side, "spotting", &spotting->die, spotting->ambush);
    int found = keen ? ambush_in_view(&lookout, side) : NO_UNIT;
    log_event(log, RULE_SPOTTING, side, .amount = found != NO_UNIT, .need = spotting->ambush, .success = keen,
              .detail = &(Sought){SOUGHT_AMBUSH});
    for (; found != NO_UNIT; found = ambush_in_view(&lookout, side))
        fog_uncover(settings, state, found, "is found", dice, log);
}

/* The first blind that is on the table, or else the first unit in ambush; or NO_UNIT. */
static int first_hidden(const Settings *settings, const State *state)
{
    Items units = units_of(settings, state);
    for (int i = 0; i < *units.count; i++)
        if (is_blind(settings, items_at(units, i)) && fog_spot(settings, items_at(units, i)))
            return id_of(items_at(units, i));
    EACH (const Hiding, hiding, fog_of(settings, state)->hidden)
        if (fog_hides(settings, state, hiding, roster_side(hiding->unit), IN_AMBUSH))
            return hiding->unit;
    return NO_UNIT;
}

bool fog_hides_anything(const Settings *settings, const State *state)
{
    return first_hidden(settings, state) != NO_UNIT;
}

static void lift(const Settings *settings, State *state, Dice *dice, Log *log)
{
    fog_deal(settings, state, dice);
    for (int id; (id = first_hidden(settings, state)) != NO_UNIT;) {
        if (id_is_blind(settings, id))
            fog_reveal(settings, state, id, "is turned over", dice, log);
        else
            fog_uncover(settings, state, id, "was still", dice, log);
    }
    fog_kit(settings)->take_stock(settings, state, log);
}

void fog_step(const Settings *settings, State *state, Dice *dice, Log *log)
{
    if (fog_kit(settings)->plain->pending(settings, state) == DECIDER_OVER) {
        lift(settings, state, dice, log);
        return;
    }
    Happening next = next_happening(settings, state);
    switch (next.kind) {
    case NOTHING:
        return;
    case DEAL:
        fog_deal(settings, state, dice);
        return;
    case EXPOSE:
        fog_reveal(settings, state, next.id, next.why, dice, log);
        break;
    case SPRING:
        fog_spring(settings, state, next.id, dice, log);
        break;
    case SPOT:
        spot(settings, state, next, dice, log);
        break;
    case SEARCH:
        search(settings, state, next.id, dice, log);
    }
    fog_kit(settings)->take_stock(settings, state, log);
}
