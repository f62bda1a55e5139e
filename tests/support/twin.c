#include "support/twin.h"

#include "scenario/record.h"
#include "store/rows.h"
#include "support/test.h"
#include "support/vary.h"
#include "wargame/secrets.h"
#include "wargame/units.h"

#define must(call) check(call, "%s", error.message)

static void change_fog(const Scenario *scenario, State *state, int side)
{
    const Settings *settings = scenario->settings;
    Items units = units_of(settings, state);
    LIST(int8_t, MOST_BLINDS) blinds = {0};
    for (int i = 0; i < *units.count; i++)
        if (is_blind(settings, items_at(units, i)) && side_of(items_at(units, i)) == side)
            blinds.at[blinds.count++] = (int8_t)id_of(items_at(units, i));
    EACH (Hiding, hiding, secrets_of(settings, state)->fog.hidden) {
        if (roster_side(hiding->unit) != side)
            continue;
        const int8_t *blind = memchr(blinds.at, hiding->blind, (size_t)blinds.count);
        if (blind && blinds.count > 0)
            hiding->blind = blinds.at[(blind - blinds.at + 1) % blinds.count];
        hiding->post += hiding->how == IN_AMBUSH;
        hiding->arrival = (Arrival){(int8_t)(greater(hiding->arrival.turn, 1) % 9 + 1), UNSAID,
                                    (int8_t)((hiding->arrival.edge + 2) % COMPASS_POINTS)};
    }
}

static void change_mind(const Scenario *scenario, State *state, int side, Arena *arena)
{
    Secrets *secrets = secrets_of(scenario->settings, state);
    Random random = {1};
    Slots slots = side < secrets->minds.count ? vary_slots(arena, mind_fields, &secrets->minds.at[side]) : (Slots){0};
    EACH (const Slot, slot, slots)
        if (field_is_integer(slot->field))
            vary_slot(arena, *slot, VARY_ANY, scenario->settings, &random);
}

/* Each card changes places with one from the deck, and the log tells of other cards. */
static void change_hand(json_t *step, int side, const char *id)
{
    json_t *position = json_object_get(step, "position"), *deck = json_object_get(position, "deck");
    json_t *hand = json_object_get(json_array_get(json_object_get(position, "sides"), (size_t)side), "hand");
    for (size_t i = 0; i < json_array_size(hand) && 5 * i < json_array_size(deck); i++) {
        json_t *held = json_incref(json_array_get(hand, i));
        json_array_set(hand, i, json_array_get(deck, 5 * i));
        json_array_set_new(deck, 5 * i, held);
    }
    EACH_ROW (event, json_object_get(step, "events"))
        if (hand && text_in_is(event, "rule", "draw") && text_in_is(event, "side", id))
            json_object_set_new((json_t *)event, "text", json_string("They draw the ace of spades."));
}

static void change_battle(const Scenario *scenario, State *state, int side, json_t *step, Arena *arena)
{
    const Field *secrets = scenario->rules->secrets;
    change_fog(scenario, state, side);
    change_mind(scenario, state, side, arena);
    json_object_set_new(step, "secrets",
                        record_to_json(secrets->fields, scenario->settings, (char *)state + secrets->offset));
}

static void change_campaign(const Scenario *scenario, State *state, int side, json_t *step)
{
    twin_change_map(scenario->settings, state, side);
    json_object_set_new(step, "position", record_to_json(scenario->rules->state_fields, scenario->settings, state));
    EACH_ROW (event, json_object_get(step, "events")) {
        if (whole_in(event, "secret") != side + 1)
            continue;
        json_object_set_new((json_t *)event, "text", json_string("They dine on swans."));
        EACH_ROW (line, json_object_get(event, "story"))
            json_array_set_new((json_t *)line, 1, json_string("Dined on swans."));
        EACH_ROW (thrown, json_object_get(event, "throws"))
            json_array_set_new(json_object_get(thrown, "faces"), 0, json_integer(1));
    }
}

Game twin_of(const Game *game, int enemy)
{
    Error error;
    const Scenario *scenario = &game->whole;
    Store *store = store_open_in_memory(&error);
    json_t *header = store_header(game->store, game->id, &error);
    GameId id;
    must(store && header && store_begin(store, &error) && store_add_game(store, header, &id, &error));
    for (int revision = 1; revision <= game->now.revision; revision++) {
        Arena arena = {0};
        Moment moment = {0};
        json_t *step = store_step(game->store, game->id, revision, &error);
        must(step && format_read_step(scenario, step, &arena, &moment, &error));
        if (scenario->rules->campaign)
            change_campaign(scenario, moment.state, enemy, step);
        else
            change_battle(scenario, moment.state, enemy, step, &arena);
        change_hand(step, enemy, scenario_side(scenario, enemy).id);
        must(store_add_step(store, id, step, &error));
        json_decref(step);
        arena_free(&arena);
    }
    json_decref(header);
    Game twin;
    must(store_end(store, true, &error) && game_open(&twin, store, id, &error));
    return twin;
}
