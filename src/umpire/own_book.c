#include "umpire/own_book.h"

#include "rules/registry.h"
#include "scenario/fold.h"
#include "scenario/record.h"
#include "store/photos.h"
#include "umpire/battle.h"
#include "umpire/handover.h"
#include "umpire/move.h"
#include "umpire/typed.h"
#include "wargame/general/general.h"
#include "wargame/kinds.h"
#include "wargame/squares.h"
#include "wargame/staging/layout.h"

enum { LONGEST_MARKER = 30, GUNS_REACH = 5 * LENGTH };

/* By its name or, if that says nothing, by what the campaign's own rules let it do. */
static UnitKind kind_of_type(BattleRules by, int type, Arena *arena)
{
    KindGuess guess = kind_guess(armies_type(by.settings, type)->key);
    if (guess.recognised)
        return guess.kind;
    const State *state = rule_set_opening(by.rules, by.settings, arena);
    Unit *unit = arena_alloc(arena, kit_of(by.settings)->units.stride);
    Body body = {0};
    kit_of(by.settings)
        ->equip(by.settings, 0, &(Muster){.type = (int8_t)type, .square = OFF_TABLE, .facing = UNSAID}, unit);
    kit_of(by.settings)->general->size_up(by.settings, state, unit, &body);
    return body.footing == FOOTING_SKIRMISHES ? KIND_SKIRMISHERS
           : body.reach >= GUNS_REACH         ? KIND_GUNS
           : body.pace > 2 * LENGTH           ? KIND_HORSE
           : body.reach > 2 * LENGTH          ? KIND_MISSILES
                                              : KIND_FOOT;
}

/* In the same order, since a Battle counts by that. */
static json_t *types_of(BattleRules by, Arena *arena)
{
    json_t *types = json_object();
    const Name *name;
    for (int type = 0; (name = armies_type(by.settings, type)); type++) {
        UnitKind kind = kind_of_type(by, type, arena);
        json_object_set_new(types, name->text,
                            json_pack("{s:s, s:s, s:s}", "kind", kind_names[kind], "quality",
                                      quality_names[kind_guess(name->key).quality], "icon",
                                      kind_icon(name->key, kind)));
    }
    return types;
}

static json_t *terrain_of(const TerrainMap *ground)
{
    json_t *terrain = json_object();
    for (int i = 0; i < ground->count; i++) {
        const TerrainKind *kind = terrain_kind(ground, i);
        Look look = kind->look;
        bool cover = look == LOOK_WOODS || (look >= LOOK_FIELDS && look <= LOOK_KEEP);
        json_object_set_new(terrain, kind->name.text,
                            json_pack("{s:s, s:s, s:b, s:b, s:b, s:b}", "symbol", kind->symbol.text, "look",
                                      look_names[look], "stops", kind->stops || kind->restricted, "blocks_sight",
                                      kind->blocks_sight, "impassable", kind->impassable, "cover", cover));
    }
    return terrain;
}

static json_t *table_of(const Scenery *scenery)
{
    const TablePlan *plan = &scenery->plan;
    json_t *crossings = json_array();
    EACH (const int8_t, kind, plan->crossings)
        json_array_append_new(crossings, json_string(terrain_kind(&scenery->terrain, *kind)->name.text));
    return json_pack("{s:i, s:i, s:f, s:s, s:s, s:o}", "columns", plan->columns, "rows", plan->rows, "square",
                     (double)plan->square / INCH, "open", terrain_kind(&scenery->terrain, plan->open)->name.text,
                     "river",
                     terrain_kind(&scenery->terrain, plan->river == NO_GROUND ? plan->open : plan->river)->name.text,
                     "crossings", crossings);
}

/* A scenario must have a map and armies, though a campaign's battle brings its own. */
static void add_stand_ins(const Run *run, BattleRules by, const Scenery *scenery, json_t *settings)
{
    Text row = text_new(run->arena);
    text_repeat(&row, terrain_kind(&scenery->terrain, scenery->plan.open)->symbol.text, scenery->plan.columns);
    json_t *map = json_array(), *armies = json_object();
    for (int i = 0; i < scenery->plan.rows; i++)
        json_array_append_new(map, json_string(row.data));
    for (int side = 0; side < SIDES; side++)
        json_object_set_new(armies, army_of(by.settings, side)->name.text,
                            json_pack("{s:{s:{s:s}}, s:b}", "units", armies_type(by.settings, 0)->text, "type",
                                      armies_type(by.settings, 0)->text, "in_view",
                                      run->now.seating.players[side] == PLAYER_YOU));
    json_object_update_new(settings, json_pack("{s:o, s:o, s:s}", "map", map, "armies", armies, "defender",
                                               army_of(by.settings, 0)->name.text));
}

static void copy_settings(json_t *to, const Scenario *from, const char *const *keys)
{
    json_t *all = scenario_settings(from);
    for (; *keys; keys++)
        json_object_set(to, *keys, json_object_get(all, *keys));
    json_decref(all);
}

static json_t *battle_scenario(const Run *run, const Scenario *book)
{
    BattleRules by = scenario_battle_rules(run->whole);
    const Scenery *scenery = scenery_of(by.settings, run->arena);
    json_t *settings =
        json_pack("{s:b, s:o, s:o, s:o}", "hexes", scenery->terrain.tiling == TILING_HEXES, "types",
                  types_of(by, run->arena), "terrain", terrain_of(&scenery->terrain), "table", table_of(scenery));
    copy_settings(settings, by.scenario, NAMES("fog", "characters"));
    if (book)
        copy_settings(settings, book,
                      NAMES("book", "measure", "activation", "kinds", "markers", "turns", "breaking_point"));
    add_stand_ins(run, by, scenery, settings);
    return json_pack("{s:i, s:s, s:s, s:s, s:o}", "format", SCENARIO_FORMAT, "name", by.scenario->name, "title",
                     "Your own book", "rules", registry_clerk()->name, "settings", settings);
}

bool own_book_open(Run *run, const Scenario *book, Error *error)
{
    Moment *now = &run->now;
    if (!scenario_battle_rules(run->whole).rules)
        return fail(error, "This campaign names no rules for its battles, and so no troops.");
    if (book && !book->rules->clerk)
        return fail(error, "%s is played by Sandtable's rules. Name a book of your own.", book->title);
    run_mark_for_undo(run, "the choice to have the battle fought by your own book");
    now->undo.order = "book";
    json_t *scenario = battle_scenario(run, book);
    bool sound = moment_take_book(run->whole, now, scenario, run->arena, error);
    json_decref(scenario);
    if (sound)
        handover_to_screen(run);
    return sound;
}

void own_book_take_terrain(const Run *run, State *state)
{
    const Scenario *ours = moment_battle_scenario(run->whole, &run->now, run->arena);
    *field_of(run->now.battle.scenario->settings, state) =
        *field_of(ours->settings, battlefield_as_diced(ours, &run->now, run->arena));
}

static const char *losses_text(const Run *run, const BattleForce *force, int side)
{
    const Scenario *book = run->scenario;
    Census left = {0};
    rule_set_guide(book->rules)->census(book->settings, run->now.state, &left);
    Text text = text_new(run->arena);
    const Name *name;
    for (int type = 0; (name = armies_type(book->settings, type)); type++) {
        int lost = battle_units_of(force, type);
        EACH (const Head, head, left)
            lost -= head->side == side && head->kind == type;
        if (lost > 0)
            text_add_count_of(&text, lost, "unit", name->text);
    }
    return text.length ? text_shortened(run->arena, text.data, LONGEST_CAPTION) : NULL;
}

void own_book_close(Run *run)
{
    Handover *handover = &run->now.battle;
    const Scenario *book = run->scenario;
    Battle battle = moment_battle(run->whole, &run->now, run->arena);
    BattleReport report = book->rules->staging->report(book->settings, run->now.state);
    for (int side = 0; side < SIDES; side++)
        if (!handover->casualties[side] && report.units_lost[side] > 0)
            handover->casualties[side] = losses_text(run, &battle.forces[side], side);
    handover->fought_by = arena_string(run->arena, book->rules->clerk->book(book->settings));
    handover->how = BATTLES_TABLE;
    handover->book = NULL;
}

bool game_fight_by_book(Game *game, const Scenario *book, Error *error)
{
    Run run;
    bool sound = move_begin(game, &run, error) &&
                 (game_waiting(game) == WAITING_BATTLE || fail(error, "There is no battle waiting to be fought.")) &&
                 own_book_open(&run, book, error);
    return move_finish(game, &run, sound, error);
}

static bool is_new_marker(Strings markers, const char *word, Arena *arena, Error *error)
{
    for (int i = 0; i < markers.count; i++)
        if (name_matches(fold(arena, markers.at[i]), fold(arena, word)))
            return fail(error, "You have the marker \"%s\" already.", markers.at[i]);
    if (markers.count == MARKERS - MARKER_OF_BOOK)
        return fail(error, "A battle can have no more than %d markers of your own.", markers.count);
    return *word || fail(error, "Give the marker a name, such as disordered.");
}

/* The book's markers as they are, and one more. Null on failure. */
static json_t *markers_with(const Game *game, const char *typed, bool halts, Arena *arena, Error *error)
{
    const Scenario *book = &game->scenario;
    if (!book->rules->clerk) {
        (void)fail(error,
                   "Only a battle under your own book has markers of your own. A house-rule card can make others.");
        return NULL;
    }
    const char *word = typed_words(arena, typed, "A marker", LONGEST_MARKER, error);
    Ledger ledger = book->rules->clerk->ledger(book->settings, game->now.state, arena);
    if (!word || !is_new_marker(ledger.markers, word, arena, error))
        return NULL;
    json_t *settings = scenario_settings(book), *markers = json_incref(json_object_get(settings, "markers"));
    json_object_set_new(markers, word, json_pack("{s:b}", "halts", halts));
    json_decref(settings);
    return markers;
}

static bool set_battle_markers(Run *run, json_t *markers, Error *error)
{
    json_t *book = json_loads(run->now.battle.book, 0, NULL);
    json_object_set(json_object_get(book, "settings"), "markers", markers);
    bool sound = (!run->now.unfinished || fail(error, "Answer what the game is asking first.")) &&
                 moment_take_book(run->whole, &run->now, book, run->arena, error);
    json_decref(book);
    if (!sound)
        return false;
    run_focus(run);
    run_mark_for_undo(run, "the new marker");
    run_note(run, "edit", "The battle has a new marker.");
    run_record(run, "edit", NULL);
    return true;
}

bool game_add_marker(Game *game, const char *typed, bool halts, Error *error)
{
    Arena arena = {0};
    json_t *markers = markers_with(game, typed, halts, &arena, error);
    bool added = markers != NULL;
    if (added && game->now.battle.book) {
        Run run;
        added =
            move_finish(game, &run, move_begin(game, &run, error) && set_battle_markers(&run, markers, error), error);
    } else if (added) {
        json_t *settings = scenario_settings(&game->whole);
        json_object_set(settings, "markers", markers);
        added = game_set_all(game, settings, error);
        json_decref(settings);
    }
    json_decref(markers);
    arena_free(&arena);
    return added;
}
