/* Checks that the settings make sense together, and works out what can be known before play. */
#include "rules/gunpowder/gunpowder.h"

static bool check_types(const Settings *rules, Error *error)
{
    EACH (const UnitType, type, rules->types)
        if (type->charges == CHARGES_IN_COLUMN && !type->column)
            return fail_at(error, &type->charges, "%s could never charge, since it forms no column. Add column: yes.",
                           type->name.text);
    return true;
}

static bool survey_map(Settings *rules, Error *error)
{
    const TerrainKind *kinds[MOST_TERRAIN_KINDS];
    for (int i = 0; i < rules->terrain.count; i++)
        kinds[i] = &rules->terrain.at[i].kind;
    const Battlefield *field = &rules->field;
    return terrain_survey(&field->map, kinds, rules->terrain.count, &rules->ground, error) &&
           battlefield_check(field, &rules->ground, error) &&
           battlefield_check_plan(field, &rules->table, &rules->ground, error) &&
           objectives_check(&rules->objectives, &rules->ground, &field->map, error);
}

static bool check_muster(const Settings *rules, const Muster *unit, SquareSet *taken, Error *error)
{
    const UnitType *type = &rules->types.at[unit->type];
    const char *name = unit->name.text;
    if (!can_form(type, unit->formation))
        return fail_at(error, &unit->formation, "%s cannot start in %s, which %s do not form.", name,
                       gunpowder_forms[unit->formation], type->name.text);
    bool reserve = is_awaited(unit->arrival);
    if (!reserve && unit->arrival.edge != UNSAID)
        return fail_at(error, &unit->arrival.edge, "%s has an edge to come on by. Give it a turn or a need too.", name);
    if (unit->square == OFF_TABLE)
        return true;
    if (reserve)
        return terrain_check_on(&rules->field.map, &unit->square, name, error);
    if (!gunpowder_check_ground(rules, &rules->field.map, unit->type, &unit->square, name, error))
        return false;
    if (square_set_has(taken, unit->square))
        return fail_at(error, &unit->square, "There is already a unit at %04d. Give %s a square of its own.",
                       cell_number(unit->square), name);
    square_set_add(taken, unit->square);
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
           fail_at(error, army, "%s has no troops. Give it units, or a collection.", army->name.text);
}

static bool survey_armies(Settings *rules, Arena *arena, Error *error)
{
    const Army *armies = rules->armies.at;
    if (armies[0].holds && armies[1].holds)
        return fail_at(error, &armies[1].holds, "Only one army can hold the objectives at the start.");
    Roster *roster = roster_new(arena, &armies[0].name, &armies[1].name);
    rules->roster = roster;
    SquareSet taken = {{0}};
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; i < armies[side].units.count; i++) {
            roster_enlist(roster, roster_id(side, i), armies[side].units.at[i].name);
            if (!check_muster(rules, &armies[side].units.at[i], &taken, error))
                return false;
        }
        if (!check_collection(rules, &armies[side], error))
            return false;
    }
    return true;
}

bool gunpowder_prepare(Settings *rules, Arena *arena, Error *error)
{
    rules->mean_throw = clamp(throw_mean_hundredths(&rules->attack_die), 0, 100 * MOST_HITS);
    return check_types(rules, error) && survey_map(rules, error) && survey_armies(rules, arena, error);
}
