/* Bringing hidden units onto the table. */
#include "wargame/fog/parts.h"

enum { SHIFTING_PACES = 6 };

static void drop_hiding(const Settings *settings, State *state, int id)
{
    items_remove(ITEMS(fog_of(settings, state)->hidden), fog_hiding(settings, state, id));
}

/* It stands as `stance` does. With no room for it anywhere near, it is left as a reserve that is due at once. */
static Unit *bring_on(const Settings *settings, State *state, int id, const Muster *stance, Spot spot, int blind)
{
    const FogKit *kit = fog_kit(settings);
    Reserves *reserves = reserves_of(settings, state);
    Reserve *reserve = units_find(ITEMS(*reserves), id);
    Muster muster = reserves_muster(reserve);
    drop_hiding(settings, state, id);
    if (stance) {
        muster.facing = stance->facing;
        muster.formation = stance->formation;
    }
    if (kit->suit)
        kit->suit(settings, &muster, false);
    if (!spot || !kit->board->find_room(settings, state, blind, &muster, spot, SHIFTING_PACES))
        return NULL;
    items_remove(ITEMS(*reserves), reserve);
    return units_add(settings, state, id, &muster);
}

int fog_reveal(const Settings *settings, State *state, int blind, const char *why, Dice *dice, Log *log)
{
    const FogKit *kit = fog_kit(settings);
    int under = fog_deal_blind(settings, state, blind, dice), side = roster_side(blind);
    Unit *marker = unit_numbered(settings, state, blind);
    Spot spot = fog_spot(settings, marker);
    Muster stance = kit->muster_of(settings, marker);
    Unit *unit = under == DUMMY ? NULL : bring_on(settings, state, under, &stance, spot, blind);
    if (unit) {
        log_event(log, RULE_UNMASKED, side, piece_of(unit), .place = fog_spot(settings, unit),
                  .amount = roster_piece(blind), .detail = why);
        kit->succeed(settings, state, marker, unit, dice, log);
        secrets_hand_over(settings, state, blind, under);
    } else {
        log_event(log, RULE_DUMMY, side, roster_piece(blind), .place = spot, .success = under == DUMMY, .detail = why);
    }
    items_remove(units_of(settings, state), marker);
    return unit ? under : DUMMY;
}

int fog_suppose_revealed(const Settings *settings, State *state, int blind)
{
    Dice dice = dice_seeded((Random){0});
    return fog_reveal(settings, state, blind, NULL, &dice, NULL);
}

static Unit *leave_ambush(const Settings *settings, State *state, int id)
{
    Spot post = fog_post(settings, state, fog_hiding(settings, state, id));
    return bring_on(settings, state, id, fog_listed(settings, id), post, NO_UNIT);
}

bool fog_uncover(const Settings *settings, State *state, int id, const char *why, Dice *dice, Log *log)
{
    Unit *unit = leave_ambush(settings, state, id);
    if (!unit)
        return false;
    log_event(log, RULE_UNMASKED, side_of(unit), piece_of(unit), .place = fog_spot(settings, unit), .detail = why);
    fog_kit(settings)->succeed(settings, state, NULL, unit, dice, log);
    return true;
}

/* Generals who do not fight are passed over. */
int fog_victim(const Settings *settings, const State *state, int side, Spot post)
{
    Sightings enemies;
    int distance;
    fog_survey(settings, state, other_side(side), &enemies);
    for (int i = enemies.count - 1; i >= 0; i--)
        if (kit_of(settings)->strength(settings, unit_numbered(settings, state, enemies.at[i].id)) == NOT_IN_PLAY)
            items_remove(ITEMS(enemies), &enemies.at[i]);
    const Sighting *nearest = fog_nearest(settings, &enemies, post, &distance);
    return distance <= spotting_of(settings)->surprise_range ? nearest->id : NO_UNIT;
}

/* Returns what it has lost. One that has nothing to spare loses its next action. */
static int surprise(const Settings *settings, State *state, int id)
{
    const PieceKit *kit = fog_kit(settings)->rules(settings)->piece_kit;
    PieceList pieces;
    pieces.count = 0;
    kit->list(settings, state, &pieces);
    EACH (const PieceFacts, piece, pieces) {
        if (piece->number != roster_piece(id))
            continue;
        int loss = lesser((piece->full_strength * spotting_of(settings)->surprise + 50) / 100, piece->strength - 1);
        if (loss > 0)
            return kit->harm(settings, state, piece->number, loss);
        kit->rest(settings, state, piece->number);
    }
    return 0;
}

void fog_spring(const Settings *settings, State *state, int id, Dice *dice, Log *log)
{
    int side = roster_side(id);
    if (fog_hiding(settings, state, id)->forgotten)
        fog_deal(settings, state, dice);
    Spot post = fog_post(settings, state, fog_hiding(settings, state, id));
    int victim = post ? fog_victim(settings, state, side, post) : NO_UNIT;
    if (id_is_blind(settings, victim))
        victim = fog_reveal(settings, state, victim, "walks into an ambush", dice, log);
    Unit *unit = leave_ambush(settings, state, id);
    if (!unit)
        return;
    Spot spot = fog_spot(settings, unit);
    fog_kit(settings)->succeed(settings, state, NULL, unit, dice, log);
    fog_kit(settings)->take_stock(settings, state, log);
    int lost = victim == NO_UNIT ? 0 : surprise(settings, state, victim);
    log_event(log, RULE_AMBUSH, side, roster_piece(id), roster_piece(victim), .place = spot, .amount = lost);
}
