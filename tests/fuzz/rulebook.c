/* Any bytes are refused with a printable message, or load as rules that can be shown, played, saved and edited. */
#include "draw/scene_text.h"
#include "fuzz.h"
#include "kernel/narrator.h"
#include "scenario/document.h"
#include "scenario/fold.h"
#include "scenario/record.h"
#include "support/vary.h"
#include "wargame/staging/missions.h"

enum { STEPS = 40, STEPS_AFTER_EDIT = 3, LONGEST_IDLE = 1000 };

typedef struct {
    const RuleSet *rules;
    const Settings *settings;
    Random random;
    Arena arena;
} Trial;

static void require_whole(const char *text)
{
    require(text && !strstr(text, "(null)"), "Some words are missing.", text ? text : "");
}

static void write_sheet(Trial *trial)
{
    Sheet sheet = {&trial->arena};
    Page page = page_new(&trial->arena, 80, false);
    trial->rules->sheet(trial->settings, &sheet);
    trial->rules->kit(trial->settings, &(Kit){.arena = &trial->arena});
    page_sheet(&page, &sheet);
    require_whole(page.text.data);
}

static void show(Trial *trial, const State *state)
{
    Scene scene = rule_set_scene(trial->rules, trial->settings, state, &trial->arena);
    Page page = page_new(&trial->arena, 80, false);
    scene_as_text(&page, &scene, true);
    require_whole(page.text.data);
    rule_set_scene_in_words(trial->rules, trial->settings, state, &trial->arena);
    if (trial->rules->pending(trial->settings, state) == DECIDER_OVER)
        trial->rules->staging->report(trial->settings, state);
    else
        trial->rules->search.evaluate(trial->settings, state);
}

static void require_saved(Trial *trial, const State *state)
{
    const Field *fields = trial->rules->state_fields;
    State *again = arena_alloc(&trial->arena, trial->rules->state_size);
    json_t *first = record_to_json(fields, trial->settings, state);
    Error error;
    require(record_from_json(fields, trial->settings, first, again, &error), "A position does not load.",
            error.message);
    json_t *second = record_to_json(fields, trial->settings, again);
    require(json_equal(first, second), "A position loads as another.", "");
    json_decref(first);
    json_decref(second);
}

/* It may be refused, which has words of its own. */
static void try_another_target(Trial *trial, const State *state, Order order)
{
    Field field = trial->rules->verbs[order.verb].arguments[1].field;
    Error error = {0};
    field.size = sizeof order.arguments[1];
    if (field.name)
        vary_slot(&trial->arena, (Slot){&field, &order.arguments[1], ""}, VARY_ANY, trial->settings, &trial->random);
    order.arguments[0] = field.name && random_below(&trial->random, 2) ? 0 : order.arguments[0];
    if (!trial->rules->check_order(trial->settings, state, order, &error))
        require_refusal(&error);
}

static Order choose(Trial *trial, const State *state)
{
    const RuleSet *rules = trial->rules;
    Order orders[MOST_ORDERS], read;
    Text reason = text_new(&trial->arena);
    Error error = {0};
    int count = rules->list_orders(trial->settings, state, orders);
    require(count > 0, "No order is listed.", "");
    Order order = random_below(&trial->random, 2) ? rules->drill(trial->settings, state, &trial->random, &reason)
                                                  : orders[random_below(&trial->random, count)];
    const char *text = order_text(&trial->arena, rules->verbs, trial->settings, order);
    require(rules->check_order(trial->settings, state, order, &error), text, error.message);
    require(order_read(rules->verbs, trial->settings, fold(&trial->arena, text), &read, NULL) &&
                order_equal(read, order),
            "An order does not read back.", text);
    try_another_target(trial, state, order);
    return order;
}

/* False if the game is over. */
static bool make_step(Trial *trial, State *state)
{
    const RuleSet *rules = trial->rules;
    int decider = rules->pending(trial->settings, state);
    if (decider == DECIDER_OVER)
        return false;
    Order order = decider >= 0 ? choose(trial, state) : NO_ORDER;
    const State *before = arena_copy(&trial->arena, state, rules->state_size);
    Tape tape;
    Error error;
    tape_start(&tape, &trial->arena, random_stream(random_next(&trial->random), 0));
    Narrator narrator = narrator_new(rules, trial->settings, state, &tape);
    rules->apply(trial->settings, state, order, &tape.dice, &narrator.log);
    require(rules->invariants(trial->settings, state, &error), "A position is unsound.", error.message);
    EACH (const Told, told, narrator.told)
        require_whole(told->text);
    Text description = text_new(&trial->arena);
    rules->describe(trial->settings, before, order, state, &description);
    require_whole(description.data);
    return true;
}

static void play_edited(Trial *trial, const State *state)
{
    State *edited = arena_copy(&trial->arena, state, trial->rules->state_size);
    Slots slots = vary_slots(&trial->arena, trial->rules->state_fields, edited);
    for (int changes = 1 + random_below(&trial->random, 3); changes > 0; changes--)
        vary_slot(&trial->arena, slots.at[random_below(&trial->random, slots.count)], VARY_ANY, trial->settings,
                  &trial->random);
    if (random_below(&trial->random, 2))
        trial->rules->edit(trial->settings, edited);
    if (!trial->rules->invariants(trial->settings, edited, NULL))
        return;
    show(trial, edited);
    for (int step = 0; step < STEPS_AFTER_EDIT && make_step(trial, edited);)
        step++;
}

/* Three units a side, on diced ground that may have patches of the last kind of terrain and a river. */
static State *stage(Trial *trial, Arena *arena)
{
    const BattlePart *staging = trial->rules->staging;
    Battle battle = {.features = {1, {{0, 4, 3}}}, .crossings = random_below(&trial->random, 2)};
    battle.mission = random_below(&trial->random, 2) ? &mission_plain : NULL;
    int types = 0;
    while (staging->troop_type(trial->settings, types))
        types++;
    while (staging->ground_kind(trial->settings, battle.features.at[0].ground + 1))
        battle.features.at[0].ground++;
    for (int i = 0; i < 3 * SIDES; i++) {
        BattleForce *force = &battle.forces[i % SIDES];
        force->troops.at[force->troops.count++].type = (int8_t)random_below(&trial->random, types);
        force->defences = 1;
    }
    Settings *settings = arena_copy(arena, trial->settings, trial->rules->settings_size);
    staging->fit(settings, &battle, arena);
    trial->settings = settings;
    staging->brief(trial->settings, &(Sheet){arena});
    return rule_set_opening(trial->rules, settings, arena);
}

static void play(const Scenario *scenario, uint64_t seed)
{
    Arena lasting = {0};
    Trial trial = {scenario->rules, scenario->settings, random_stream(seed, 0)};
    State *state = seed % 3 ? rule_set_opening(trial.rules, trial.settings, &lasting) : stage(&trial, &lasting);
    write_sheet(&trial);
    for (int step = 0, idle = 0; step < STEPS && make_step(&trial, state); arena_free(&trial.arena)) {
        idle = trial.rules->pending(trial.settings, state) == DECIDER_NOBODY ? idle + 1 : 0;
        step += idle == 0 || idle > LONGEST_IDLE;
        if (random_below(&trial.random, 12) > 0)
            continue;
        show(&trial, state);
        require_saved(&trial, state);
        play_edited(&trial, state);
    }
    show(&trial, state);
    arena_free(&trial.arena);
    arena_free(&lasting);
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

typedef struct {
    size_t start, length;
} Stretch;

static Stretch stretch_between(const uint8_t *data, size_t size, const char *breaks, Random *random)
{
    size_t start = (size_t)random_below(random, (int)size), end = start;
    while (start > 0 && !strchr(breaks, data[start - 1]))
        start--;
    while (end < size && !strchr(breaks, data[end]))
        end++;
    return (Stretch){start, end - start};
}

/* Few changes of bytes leave a rulebook that loads, so half the time a word, a value or a line replaces another. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    static const char *const kinds[] = {" .:,(){}[]<>\n", ":,{}[]\n", "\n"};
    Random random = random_stream(seed, 0);
    if (size == 0 || random_below(&random, 2))
        return LLVMFuzzerMutate(data, size, most);
    const char *breaks = kinds[random_below(&random, COUNT_OF(kinds))];
    Stretch old = stretch_between(data, size, breaks, &random), other = stretch_between(data, size, breaks, &random);
    if (size - old.length + other.length > most)
        return size;
    Arena arena = {0};
    const void *copy = arena_copy(&arena, data + other.start, other.length);
    memmove(data + old.start + other.length, data + old.start + old.length, size - old.start - old.length);
    memcpy(data + old.start, copy, other.length);
    arena_free(&arena);
    return size - old.length + other.length;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Source source = {"fuzz", "fuzz", NULL, arena_copy(&arena, data, size), size};
    Scenario scenario;
    Error error = {0};
    if (scenario_load_source(&(ScenarioRequest){.name = "fuzz"}, source, &scenario, &error)) {
        if (scenario.rules->blank)
            play(&scenario, size);
        scenario_free(&scenario);
    } else {
        require_refusal(&error);
    }
    arena_free(&arena);
    return 0;
}
