/* Whether the settings make sense together. */
#include "rules/ecw/ecw.h"

/* A unit keeps room for its lost stands, so that they always have a place to come back to. */
Box ecw_footprint(const Settings *rules, const Troop *troop, Formation formation)
{
    int files = files_of(troop, formation), ranks = (troop->stands.count + files - 1) / files;
    return (Box){.width = files * rules->stand_width, .depth = ranks * troop->stand_depth};
}

static void measure_troops(Settings *rules)
{
    rules->largest_radius = 0;
    EACH (Troop, troop, rules->troops) {
        for (int formation = 0; formation < COUNT_OF(troop->footprints); formation++) {
            Box box = ecw_footprint(rules, troop, formation);
            troop->footprints[formation].width = box.width;
            troop->footprints[formation].depth = box.depth;
            rules->largest_radius = greater(rules->largest_radius, box_radius(box));
        }
    }
}

static void name_cards(Settings *rules, Arena *arena)
{
    rules->card_names.count = 0;
    for (int side = 0; side < SIDES; side++) {
        const Name *army = &army_of(rules, side)->name;
        for (int number = 1; number <= rules->cards.count; number++)
            rules->card_names.at[rules->card_names.count++] = (Name){arena_format(arena, "%s %d", army->text, number),
                                                                     arena_format(arena, "%s-%d", army->key, number)};
    }
    rules->card_names.at[rules->card_names.count++] = (Name){"Rally", "rally"};
}

static bool check_army(const Settings *rules, const State *opening, int side, Error *error)
{
    const Army *army = army_of(rules, side);
    int units = ecw_units_left(rules, opening, side);
    if (!ecw_general(rules, opening, side, (Offset){0}))
        return fail_at(error, &army->units,
                       "This army has no general. Add a unit whose type is a general, and do not make it a reserve.");
    if (units <= rules->break_at)
        return fail_at(
            error, &army->units,
            "With %d unit%s this army has lost already. Add more, or let an army fight on with fewer before it breaks.",
            units, plural(units));
    for (int i = 0; i < army->units.count; i++) {
        const Unit *unit = unit_with(opening, roster_id(side, i));
        if (unit && !ecw_has_room(rules, opening, unit, box_of(rules, unit), error))
            return fail_at(error, &army->units.at[i].at, "%s", error ? error->message : "");
    }
    return true;
}

bool ecw_prepare(Settings *rules, Arena *arena, Error *error)
{
    EACH (const Weapon, weapon, rules->weapons)
        if (!measure_check_bands(weapon->ranges.at, weapon->ranges.count, &weapon->values, weapon->values.count, error))
            return false;
    if (!throw_check_single(&rules->chance_dice, error))
        return false;
    if (throw_least(&rules->product_die) < 1 || throw_least(&rules->product_die) == throw_most(&rules->product_die))
        return fail_at(error, &rules->product_die, "This must score at least 1, and not always the same.");
    if (!tabletop_prepare(rules, &ecw_battle_kit, arena, error) || !reserves_check_armies(rules, error))
        return false;
    measure_troops(rules);
    name_cards(rules, arena);
    State opening = {0};
    ecw_set_up(rules, &opening);
    return check_army(rules, &opening, 0, error) && check_army(rules, &opening, 1, error);
}
