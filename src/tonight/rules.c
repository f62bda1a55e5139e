/* The rules of the evening: what they have that can stand for each kind of unit and of ground. */
#include "rules/registry.h"
#include "scenario/fold.h"
#include "scenario/folder.h"
#include "tonight/evening.h"
#include "tonight/periods.h"

/* What may stand for each kind of ground, the best first. Each list ends with LOOK_OPEN. */
static const Look looks[LANDS][5] = {
    [LAND_ROAD] = {LOOK_ROAD},
    [LAND_WOODS] = {LOOK_WOODS},
    [LAND_HILL] = {LOOK_HILLS},
    [LAND_VILLAGE] = {LOOK_VILLAGE, LOOK_TOWN, LOOK_RUINS},
    [LAND_FIELDS] = {LOOK_FIELDS},
    [LAND_ROUGH] = {LOOK_ROUGH, LOOK_CRATERS},
    [LAND_MARSH] = {LOOK_MARSH},
    [LAND_RIVER] = {LOOK_RIVER},
    [LAND_BRIDGE] = {LOOK_STONE_BRIDGE, LOOK_WOODEN_BRIDGE},
    [LAND_FORD] = {LOOK_FORD},
};

static const TerrainKind *ground_for(const TerrainMap *terrain, Land land)
{
    for (const Look *look = looks[land]; *look != LOOK_OPEN || (land == LAND_OPEN && look == looks[land]); look++)
        for (int i = 0; i < terrain->count; i++)
            if (terrain_kind(terrain, i)->look == (int8_t)*look &&
                terrain_kind(terrain, i)->impassable == (land == LAND_RIVER))
                return terrain_kind(terrain, i);
    return NULL;
}

static bool load_book(Evening *evening, const char *name, const char *folder, Error *error)
{
    Guess guess = {.typed = fold(evening->arena, name)};
    bool usual = name_matches(guess.typed, registry_clerk()->name) || name_matches(guess.typed, "my own book");
    ScenarioRequest request = {usual ? TONIGHT_USUAL_BOOK : name, usual ? NULL : folder, .listed_only = true};
    if (scenario_load(&request, &evening->pattern, error)) {
        arena_adopt(evening->arena, &evening->pattern.arena);
        if (evening->pattern.rules->clerk)
            return true;
    } else if (source_among(source_folder(evening->arena, folder), name, guess.typed)) {
        return false;
    }
    EACH (const Entry, period, evening->periods->entries)
        if (node_get(period->value, "rules"))
            guess_offer(&guess, periods_text(period->value, "rules", ""));
    guess_offer(&guess, TONIGHT_USUAL_BOOK);
    return fail_guessing(
        error, &guess, "\"%.60s\" is neither rules that a game can be diced for, nor a book of your own.", guess.typed);
}

bool rules_choose(Evening *evening, const char *name, const char *folder, Error *error)
{
    const Entry *period = periods_with_rules(evening->periods, fold(evening->arena, name));
    evening->own_book = !period;
    if (period ? !text_load(text_of_pattern(evening->arena, period->value), &evening->pattern, error)
               : !load_book(evening, name, folder, error))
        return false;
    if (period)
        arena_adopt(evening->arena, &evening->pattern.arena);
    evening->period = period ? period->value : NULL;
    for (Land land = 0; land < LANDS; land++) {
        evening->grounds[land] = ground_for(&squares_game(evening->pattern.settings)->ground, land);
        evening->stock.pieces[land] = evening->grounds[land] ? evening->stock.pieces[land] : 0;
    }
    if (!evening->grounds[LAND_FORD])
        evening->stock.pieces[LAND_RIVER] = 0;
    return evening->grounds[LAND_OPEN] ||
           fail(error, "%s has no open ground among its terrain.", evening->pattern.title);
}

static int type_numbered(const Evening *evening, const char *key)
{
    const Name *name;
    for (int type = 0; (name = armies_type(evening->pattern.settings, type)); type++)
        if (name_matches_but_for_plural(name->key, key))
            return type;
    return -1;
}

const char *rules_type_for(const Evening *evening, const Troops *troops)
{
    if (evening->own_book)
        return troops->type.text;
    int same = type_numbered(evening, troops->type.key);
    KindGuess guess = kind_guess(troops->type.key);
    if (same >= 0 && (guess.kind == troops->rating.kind || !guess.recognised))
        return armies_type(evening->pattern.settings, same)->text;
    const Node *types = node_get(node_get(evening->period, "troops"), kind_names[troops->rating.kind]);
    const char *usual = types->kind == NODE_LIST ? types->entries.at[troops->rating.quality].value->text : types->text;
    bool alike = guess.recognised && guess.kind == troops->rating.kind;
    return alike ? periods_text(node_get(evening->period, "like"), guess.icon, usual) : usual;
}

Footing rules_footing(const Evening *evening, const char *type)
{
    int number = evening->own_book ? -1 : type_numbered(evening, fold(evening->arena, type));
    return number >= 0 && footing_of(evening->pattern.settings, number) == FOOTING_SKIRMISHES ? FOOTING_SKIRMISHES
                                                                                              : FOOTING_PLAIN;
}

bool rules_let_defender_hold(const Evening *evening)
{
    return evening->mission->holds && (evening->own_book || !node_get(evening->period, "holds"));
}
