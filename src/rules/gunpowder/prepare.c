/* Checks that the settings make sense together, and works out what can be known before play. */
#include "rules/gunpowder/gunpowder.h"

static bool check_types(const Settings *rules, Error *error)
{
    EACH (const UnitType, type, rules->types)
        if (type->charges == CHARGES_IN_COLUMN && !type->column)
            return fail_at(error, &type->charges,
                           "%s could never charge, since it forms no column. Let it form column.", type->name.text);
    return true;
}

static bool check_collection(const Settings *rules, const Army *army, Error *error)
{
    int owned = 0;
    EACH (const Stock, stock, army->collection) {
        owned += stock->count;
        for (const Stock *earlier = army->collection.at; earlier < stock; earlier++)
            if (earlier->type == stock->type)
                return fail_at(error, &stock->type, "The collection already has %s. List each type once.",
                               rules->types.at[stock->type].name.text);
    }
    return owned + army->units.count > 0 ||
           fail_at(error, &army->units, "%s has no troops. Give it units, or a collection.", army->name.text);
}

static bool check_army(const Settings *rules, const Army *army, Error *error)
{
    EACH (const Muster, unit, army->units)
        if (!can_form(&rules->types.at[unit->type], unit->formation))
            return fail_at(error, &unit->formation, "%s cannot start in %s, which %s do not form.", unit->name.text,
                           gunpowder_forms[unit->formation], rules->types.at[unit->type].name.text);
    return check_collection(rules, army, error);
}

bool gunpowder_prepare(Settings *rules, Arena *arena, Error *error)
{
    rules->mean_throw = clamp(throw_mean_hundredths(&rules->attack_die), 0, 100 * MOST_HITS);
    for (int i = 0; i < rules->types.count; i++)
        rules->game.footings[i] = rules->types.at[i].arm == ARM_SKIRMISHERS ? FOOTING_SKIRMISHES : FOOTING_PLAIN;
    return check_types(rules, error) && squares_prepare(rules, &gunpowder_battle_kit, arena, error) &&
           check_army(rules, army_of(rules, 0), error) && check_army(rules, army_of(rules, 1), error);
}
