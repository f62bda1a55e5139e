#include "umpire/seating.h"

#include "scenario/fold.h"

#include <string.h>

Seating seating_for(const Scenario *scenario, Seating seating)
{
    for (int side = 0; side < SIDES; side++) {
        if (!scenario_side(scenario, side).automatic || seating.players[side] != PLAYER_YOU)
            continue;
        Player other = seating.players[other_side(side)];
        seating.players[side] = other == PLAYER_YOU ? PLAYER_DRILL : other;
        seating.players[other_side(side)] = PLAYER_YOU;
    }
    return seating;
}

/* Reads "[SIDE=]CHOICE". Without a side, it is NO_SIDE. */
static bool read_for_side(const Scenario *scenario, const char *text, const char *const *choices, const char *what,
                          int *side, int *choice, Arena *arena, Error *error)
{
    const char *equals = strchr(text, '=');
    *side = NO_SIDE;
    if (equals && !scenario_find_side(scenario, arena_copy(arena, text, (size_t)(equals - text)), side, error))
        return false;
    return name_choose(choices, fold(arena, equals ? equals + 1 : text), what, choice, error);
}

bool seating_read_players(const Scenario *scenario, const char *const *typed, int count, Arena *arena, Seating *seating,
                          Error *error)
{
    bool named[SIDES] = {false};
    const Seating before = *seating;
    for (int i = 0; i < count; i++) {
        int side, player;
        if (!read_for_side(scenario, typed[i], player_names, "a player", &side, &player, arena, error))
            return false;
        for (int each = 0; each < SIDES; each++) {
            Side known = scenario_side(scenario, each);
            if (known.automatic && side == each && player != PLAYER_DRILL)
                return fail(error, "In this game the rules' own tables run the %s, so nobody can play them.",
                            known.name);
            if (!known.automatic && (side == each || side == NO_SIDE)) {
                seating->players[each] = player;
                named[each] = true;
            }
        }
    }
    for (int side = 0; side < SIDES; side++)
        if (named[side] && seating->players[side] == PLAYER_YOU && !named[other_side(side)] &&
            seating->players[other_side(side)] == PLAYER_YOU)
            seating->players[other_side(side)] =
                before.players[side] == PLAYER_YOU ? PLAYER_DRILL : before.players[side];
    return true;
}

bool seating_read_opponent(const Scenario *scenario, const char *typed, Arena *arena, Seating *seating, Error *error)
{
    static const char *const strengths[] = {"easy", "sensible", "strong", NULL};
    static const Player players[] = {PLAYER_NOVICE, PLAYER_DRILL, PLAYER_SEARCH};
    const char *folded = fold(arena, typed);
    int strength = -1;
    for (int i = 0; i < COUNT_OF(players); i++)
        if (name_matches(player_names[players[i]], folded))
            strength = i;
    if (strength < 0 && !name_choose(strengths, folded, "an opponent", &strength, error))
        return false;
    bool seated = false;
    for (int side = 0; side < SIDES; side++) {
        if (seating->players[side] != PLAYER_YOU &&
            (!scenario_side(scenario, side).automatic || scenario->rules->campaign)) {
            seating->players[side] = players[strength];
            seated = true;
        }
    }
    return seated ||
           fail(error, "There is no side for an opponent to take: each is yours, or is run by the rules' own tables.");
}

bool seating_read_dice(const Scenario *scenario, const char *const *typed, int count, Arena *arena, Seating *seating,
                       Error *error)
{
    for (int i = 0; i < count; i++) {
        int side, own;
        if (!read_for_side(scenario, typed[i], dice_names, "a kind of dice", &side, &own, arena, error))
            return false;
        for (int each = 0; each < SIDES; each++)
            if (side == each || side == NO_SIDE)
                seating->own_dice[each] = own;
    }
    return true;
}

bool seating_read_battles(const char *typed, Arena *arena, Seating *seating, Error *error)
{
    int how;
    if (!name_choose(battles_names, fold(arena, typed), "a way to fight battles", &how, error))
        return false;
    seating->battles = how;
    return true;
}

bool seating_read_table(const char *typed, Arena *arena, Seating *seating, Error *error)
{
    static const char *const tables[] = {"screen", "real", NULL};
    int real;
    if (!name_choose(tables, fold(arena, typed), "a kind of table", &real, error))
        return false;
    seating->real_table = real;
    return true;
}
