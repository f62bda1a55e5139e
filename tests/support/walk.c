#include "support/walk.h"

#include "players/battle.h"
#include "scenario/record.h"
#include "support/vary.h"

#include <stdlib.h>

enum { BRIEF_SHARE = 5 };

typedef struct {
    const Scenario *base;
    void (*visit)(const Setup *setup);
    Arena arena;
    Random random;
    int accepted;
} Tour;

/* Changed settings go through the saved form, so that they are checked and prepared as a player's would be. */
static void visit_changed(Tour *tour, const Settings *changed, const char *changes)
{
    json_t *json = scenario_to_json(tour->base);
    json_object_set_new(json, "settings", record_to_json(tour->base->rules->settings_fields, changed, changed));
    const char *name = arena_format(&tour->arena, "%s with %s", tour->base->name, changes);
    Scenario scenario;
    Error error = {0};
    if (scenario_from_json(json, &scenario, &error)) {
        tour->accepted++;
        tour->visit(&(Setup){&scenario, name, false, random_next(&tour->random)});
        scenario_free(&scenario);
    } else {
        check(strlen(error.message) > 10, "%s is refused without a reason.", name);
    }
    json_decref(json);
    arena_free(&tour->arena);
}

static Settings *copy_settings(Tour *tour, Slots *slots)
{
    const RuleSet *rules = tour->base->rules;
    Settings *copy = arena_copy(&tour->arena, tour->base->settings, rules->settings_size);
    *slots = vary_slots(&tour->arena, rules->settings_fields, copy);
    return copy;
}

static void visit_ends_of_ranges(Tour *tour)
{
    Slots slots;
    copy_settings(tour, &slots);
    for (int i = 0, count = slots.count; i < count; i++) {
        for (Vary how = VARY_LEAST; how <= VARY_MOST; how++) {
            Settings *copy = copy_settings(tour, &slots);
            if (slots.at[i].depth == 0)
                visit_changed(tour, copy, vary_slot(&tour->arena, slots.at[i], how, copy, &tour->random));
            arena_free(&tour->arena);
        }
    }
}

static void visit_mix(Tour *tour)
{
    Slots slots;
    Settings *copy = copy_settings(tour, &slots);
    Text changes = text_new(&tour->arena);
    for (int left = 1 + random_below(&tour->random, 5); left > 0; left--) {
        Slot slot = slots.at[random_below(&tour->random, slots.count)];
        text_format(&changes, "%s ", vary_slot(&tour->arena, slot, VARY_ANY, copy, &tour->random));
    }
    visit_changed(tour, copy, changes.data);
}

static Scenario load(const char *name, const char *variant)
{
    Scenario scenario;
    Error error;
    check(scenario_load(&(ScenarioRequest){.name = name, .variant = variant}, &scenario, &error), "%s", error.message);
    return scenario;
}

int walk_share(int effort)
{
    return getenv("CONFORMANCE_BRIEF") ? (effort + BRIEF_SHARE - 1) / BRIEF_SHARE : effort;
}

static bool is_first_of_its_rules(const Listing *listing, int index)
{
    for (int i = 0; i < index; i++)
        if (strcmp(listing->at[i].rules, listing->at[index].rules) == 0)
            return false;
    return true;
}

void walk_setups(Breadth breadth, void (*visit)(const Setup *setup))
{
    /* scripts/soak sets this, to take the same tour by other roads. */
    const char *seed_text = getenv("CONFORMANCE_SEED");
    uint64_t seed = seed_text ? strtoull(seed_text, NULL, 10) : 1;
    Arena arena = {0};
    Listing listing = scenario_list(&arena, NULL);
    assert_true(listing.count > 0);
    for (int i = 0; i < listing.count; i++) {
        Scenario base = load(listing.at[i].name, NULL);
        visit(&(Setup){&base, base.name, true, seed});
        bool varied = !getenv("CONFORMANCE_BRIEF") || is_first_of_its_rules(&listing, i);
        for (int j = 0; varied && j < base.variants.count; j++) {
            const char *key = base.variants.at[j].name.key;
            Scenario variant = load(base.name, key);
            visit(&(Setup){&variant, arena_format(&arena, "%s --variant %s", base.name, key), true, seed + 1});
            scenario_free(&variant);
        }
        Tour tour = {&base, visit, .random = random_stream(seed, (uint64_t)i)};
        if (varied && breadth.ends_of_ranges)
            visit_ends_of_ranges(&tour);
        tour.accepted = 0;
        for (int tries = 0; varied && tour.accepted < walk_share(breadth.mixes); tries++) {
            check(tries < 50 * breadth.mixes, "%s refuses nearly every change of settings.", base.name);
            visit_mix(&tour);
        }
        scenario_free(&base);
    }
    arena_free(&arena);
}

/* In some games every order is drill's, in some none is, and in the rest they are mixed. */
static Order choose(const Pause *pause, uint64_t seed, Random *random)
{
    if (!decider_gives_orders(pause->decider))
        return NO_ORDER;
    /* Fighting a battle takes far longer than a step, so most results are picked. */
    if (pause->decider == DECIDER_BATTLE && random_below(random, 8) < (int)(seed % 4)) {
        Streams streams = streams_of(random_next(random));
        return battle_quick(&(Play){pause->rules, pause->settings, (State *)pause->state}, &streams, NULL, NULL);
    }
    bool drill = pause->decider >= 0 && random_below(random, 3) < (int)(seed % 4);
    return player_choose(BOTH_PLAYERS(drill ? PLAYER_DRILL : PLAYER_RANDOM), 0,
                         &(Play){pause->rules, pause->settings, (State *)pause->state}, random, NULL);
}

bool walk_game(const Setup *setup, uint64_t seed, int stride, int most_steps, void (*visit)(const Pause *pause))
{
    const RuleSet *rules = setup->scenario->rules;
    const Settings *settings = setup->scenario->settings;
    Arena lasting = {0}, arena = {0};
    State *state = rule_set_opening(rules, settings, &lasting);
    Streams streams = streams_of(seed);
    Dice dice = dice_seeded(streams.dice);
    Pause pause = {.rules = rules, .settings = settings, .state = state, .arena = &arena};
    for (pause.decider = rules->pending(settings, state); pause.step < most_steps; pause.step++) {
        players_conceal((Player[]){PLAYER_DRILL, PLAYER_DRILL}, rules, settings, state, streams.players);
        pause.order = choose(&pause, seed, &streams.players[0]);
        pause.random = dice.random;
        if ((seed + (uint64_t)pause.step) % (uint64_t)stride == 0 || pause.decider == DECIDER_OVER) {
            pause.where = arena_format(&arena, "%s, seed %llu, step %d (%s)", setup->name, (unsigned long long)seed,
                                       pause.step, order_text(&arena, rules->verbs, settings, pause.order));
            visit(&pause);
            arena_free(&arena);
        }
        if (pause.decider == DECIDER_OVER)
            break;
        pause.decider = rules->apply(settings, state, pause.order, &dice, NULL);
    }
    arena_free(&lasting);
    return pause.decider == DECIDER_OVER;
}

State *pause_copy(const Pause *pause)
{
    return arena_copy(pause->arena, pause->state, pause->rules->state_size);
}

const char *pause_text(const Pause *pause, const State *state)
{
    json_t *json = record_to_json(pause->rules->state_fields, pause->settings, state);
    char *dumped = json_dumps(json, JSON_COMPACT);
    const char *text = arena_string(pause->arena, dumped);
    free(dumped);
    json_decref(json);
    return text;
}
