/* Shooting and assaults, which share one throw, and the defender's cover. */
#include "rules/scifi/scifi.h"

void scifi_sight_blockers(const Settings *rules, const State *state, SquareSet *blockers)
{
    *blockers = rules->obstacles.blocks_sight;
    troops_occupy(ITEMS(state->units), blockers);
}

/* Of equals, one that shoots, since an assault may drag the unit out of its square; then the first that it carries. */
int scifi_best_weapon(const Settings *rules, const Unit *unit, Square from, const Unit *target, Arms arms)
{
    const UnitType *type = type_of(rules, unit);
    int distance = square_distance(from, target->square), best = NO_WEAPON, best_merit = 1;
    for (int i = 0; i < type->weapons.count; i++) {
        const Weapon *weapon = &rules->weapons.at[type->weapons.at[i]];
        int merit = 2 * weapon_dice(weapon, type_of(rules, target)->class) + !weapon->close;
        if (distance <= weapon->range && arms & (weapon->close ? ARMS_CLOSE : ARMS_RANGED) && merit > best_merit) {
            best = type->weapons.at[i];
            best_merit = merit;
        }
    }
    return best;
}

static bool check_weapon(const Settings *rules, const Unit *unit, const Unit *target, int which, Error *error)
{
    const Weapon *weapon = &rules->weapons.at[which];
    const char *tag = tag_of(rules, target->id);
    int distance = square_distance(unit->square, target->square);
    if (!TIMES_IN(type_of(rules, unit)->weapons, which))
        return fail(error, "%s has no %s.", tag_of(rules, unit->id), weapon->name.text);
    if (distance > weapon->range)
        return fail(error, "%s is %d squares away, and the range of the %s is %d.", tag, distance, weapon->name.text,
                    weapon->range);
    return weapon_dice(weapon, type_of(rules, target)->class) > 0 ||
           fail(error, "%s cannot be harmed by the %s.", tag, weapon->name.text);
}

bool scifi_check_attack(const Settings *rules, const State *state, Attack attack, Error *error)
{
    const Unit *unit = unit_of(state, attack.attacker), *target = unit_of(state, attack.target);
    const char *tag = tag_of(rules, attack.attacker), *target_tag = tag_of(rules, attack.target);
    if (!unit || !on_table(unit))
        return fail(error, "%s is not on the table.", tag);
    if (!target || !fights_for(target, other_side(side_of(unit))))
        return fail(error, "%s is not an enemy on the table.", target_tag);
    if (attack.weapon == NO_WEAPON) {
        int distance = square_distance(unit->square, target->square);
        return fail(error, "%s has no weapon for that attack on %s, which is %d square%s away.", tag, target_tag,
                    distance, plural(distance));
    }
    if (!check_weapon(rules, unit, target, attack.weapon, error))
        return false;
    SquareSet blockers;
    scifi_sight_blockers(rules, state, &blockers);
    Square screen = square_blocking(&blockers, unit->square, target->square);
    return screen == NO_CELL ||
           fail(error, "%s cannot see %s past the %s at %04d.", tag, target_tag,
                ground_at(rules, screen)->kind.blocks_sight ? ground_at(rules, screen)->kind.name.text : "unit",
                cell_number(screen));
}

int scifi_attack_dice(const Settings *rules, const State *state, Attack attack)
{
    const Unit *target = unit_of(state, attack.target);
    return weapon_dice(&rules->weapons.at[attack.weapon], type_of(rules, target)->class) + attack.advantage;
}

int scifi_cover_gain(const Settings *rules, const Unit *unit, Square square, bool pinned)
{
    Cover cover = ground_at(rules, square)->cover;
    if (rules->cover == COVER_PLUS_ONE)
        return cover == COVER_NONE ? 0 : rules->cover_bonus;
    return pinned ? greater(cover_armour(rules, cover) - class_armour(rules, type_of(rules, unit)->class), 0) : 0;
}

int scifi_armour(const Settings *rules, const Unit *unit, Square square, bool pinned)
{
    return class_armour(rules, type_of(rules, unit)->class) + scifi_cover_gain(rules, unit, square, pinned);
}

bool scifi_cover_would_help(const Settings *rules, const Unit *unit)
{
    return rules->cover == COVER_CHOICE && !unit->pinned && scifi_cover_gain(rules, unit, unit->square, true) > 0;
}

static void choose_cover(const Settings *rules, State *state, Unit *target, bool take_cover, Log *log)
{
    if (!scifi_cover_would_help(rules, target))
        return;
    log_event(log, take_cover ? RULE_COVER : RULE_STAND, side_of(target), piece_of(target),
              .place = spot_of(target->square));
    if (!take_cover)
        return;
    target->pinned = true;
    target->overwatch = false;
    add_to_total(&state->tallies.pins, 1);
}

static void count_attack(const Settings *rules, State *state, const Unit *target, bool close, int hits)
{
    Statistics *tallies = &state->tallies;
    bool sheltered = ground_at(rules, target->square)->cover != COVER_NONE;
    add_to_total(&state->sides.at[side_of(target)].losses, hits);
    add_to_total(&tallies->attacks, 1);
    add_to_total(&tallies->hits, hits);
    add_to_total(&tallies->assaults, close);
    add_to_total(&tallies->attacks_on_terrain, sheltered);
    add_to_total(&tallies->hits_on_terrain, sheltered ? hits : 0);
}

void scifi_destroy(const Settings *rules, State *state, Unit *unit, Log *log)
{
    Unit fresh = {.troop = {unit->id, unit->type, IN_RESERVE}, .strength = type_of(rules, unit)->strength};
    log_event(log, RULE_DESTROYED, side_of(unit), piece_of(unit), .place = spot_of(unit->square));
    add_to_total(&state->units_lost.at[side_of(unit)], 1);
    if (unit->id == state->activation.unit) {
        state->activation = NO_ACTIVATION;
        state->stage = STAGE_CHOOSING;
    }
    items_remove(ITEMS(state->units), unit);
    if (!rules->game.armies.at[side_of(&fresh)].endless)
        return;
    state->units.at[state->units.count++] = fresh;
    if (scifi_next_wave(rules, state, side_of(&fresh)))
        log_event(log, RULE_RETURN, side_of(&fresh), piece_of(&fresh));
}

/* The winner of an assault takes the loser's square, unless it is pinned or there is no room. */
static void move_in(const Settings *rules, State *state, Unit *unit, Square square, Log *log)
{
    SquareSet barred;
    scifi_barred(rules, state, unit, &barred);
    if (unit->pinned || square_set_has(&barred, square))
        return;
    Square from = unit->square;
    unit->square = square;
    state->activation.halted |= unit->id == state->activation.unit && scifi_stops(rules, unit, square);
    log_event(log, RULE_MOVE_IN, side_of(unit), piece_of(unit), .from = spot_of(from), .place = spot_of(square));
    squares_claim(rules, state, unit, log);
}

/* The highest die, less the target's armour, is the number of hits. */
void scifi_resolve(const Settings *rules, State *state, bool take_cover, Dice *dice, Log *log)
{
    Attack attack = state->attack;
    Unit *unit = unit_of(state, attack.attacker), *target = unit_of(state, attack.target);
    Square square = target->square;
    bool close = rules->weapons.at[attack.weapon].close;
    choose_cover(rules, state, target, take_cover, log);

    Modifiers modifiers = {0};
    modifier(&modifiers, "advantage", attack.advantage);
    int gain = modifier(&modifiers, "cover", scifi_cover_gain(rules, target, square, target->pinned));
    int armour = class_armour(rules, type_of(rules, target)->class) + gain;
    Throw handful = throw_of(&rules->attack_die, scifi_attack_dice(rules, state, attack));
    log_cue(log, RULE_CUE, side_of(unit), piece_of(unit), piece_of(target), .need = armour + 1);
    int highest = dice_highest(dice, side_of(unit), "attack", &handful);
    int hits = greater(highest - armour, 0), lost = lesser(hits, target->strength);
    target->strength -= lost;
    log_event(log, close ? RULE_ASSAULT : RULE_SHOOT, side_of(unit), piece_of(unit), piece_of(target),
              spot_of(unit->square), spot_of(square), hits, armour + 1, hits > 0, &modifiers, &highest);
    count_attack(rules, state, target, close, lost);
    state->attack = NO_ATTACK;
    if (target->strength > 0)
        return;
    scifi_destroy(rules, state, target, log);
    if (close)
        move_in(rules, state, unit_of(state, attack.attacker), square, log);
    scifi_end_if_wiped_out(rules, state, log);
}
