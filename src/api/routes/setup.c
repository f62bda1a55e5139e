/* What a request says about how a game is set up: its scenario, its seed and its seating. */
#include "api/routes/exchange.h"
#include "base/number.h"

bool route_read_scenario(Exchange *exchange, Scenario *scenario, Error *error)
{
    const char *name, *variant = NULL;
    const json_t *settings = json_object_get(exchange->body, "settings");
    if (!exchange_text(exchange, "scenario", &name, error) ||
        !exchange_optional_text(exchange, "variant", &variant, error) ||
        !route_load_scenario(exchange, name, variant, scenario, error))
        return false;
    if (!settings)
        return true;
    Scenario shipped = *scenario;
    bool changed = scenario_with_settings(&shipped, settings, scenario, error);
    scenario_free(&shipped);
    return changed;
}

bool route_read_seed(const Exchange *exchange, uint64_t *seed, Error *error)
{
    const char *text;
    return !json_object_get(exchange->body, "seed") ||
           (exchange_text(exchange, "seed", &text, error) &&
            (number_read_unsigned(text, seed) || fail(error, "A seed is a whole number, and \"%.60s\" is not.", text)));
}

/* Leaves the choice as it is if there is no value. */
static bool read_choice(const json_t *value, const char *const *names, const char *what, int *choice, Error *error)
{
    return !value || name_choose(names, json_is_string(value) ? json_string_value(value) : "", what, choice, error);
}

static bool check_sides(const Scenario *scenario, const json_t *by_side, Error *error)
{
    size_t known = 0;
    for (int i = 0; i < SIDES; i++)
        known += json_object_get(by_side, scenario_side(scenario, i).id) != NULL;
    return !by_side || (json_is_object(by_side) && json_object_size(by_side) == known) ||
           fail(error, "\"players\" and \"dice\" are objects whose keys are \"%s\" and \"%s\".",
                scenario_side(scenario, 0).id, scenario_side(scenario, 1).id);
}

bool route_read_seating(const Exchange *exchange, const Scenario *scenario, Seating *seating, Error *error)
{
    const json_t *players = json_object_get(exchange->body, "players"), *dice = json_object_get(exchange->body, "dice");
    const json_t *real_table = json_object_get(exchange->body, "real_table");
    int battles = seating->battles;
    if (!check_sides(scenario, players, error) || !check_sides(scenario, dice, error) ||
        !read_choice(json_object_get(exchange->body, "battles"), battles_names, "a way to fight battles", &battles,
                     error))
        return false;
    if (real_table && !json_is_boolean(real_table))
        return fail(error, "\"real_table\" is true or false.");
    const json_t *playouts = json_object_get(exchange->body, "playouts");
    if (playouts && (!json_is_integer(playouts) || json_integer_value(playouts) < 0 ||
                     json_integer_value(playouts) > MOST_PLAYOUTS))
        return fail(error, "\"playouts\" is a whole number up to %d, or 0 to go by the clock.", MOST_PLAYOUTS);
    seating->playouts = playouts ? (int)json_integer_value(playouts) : seating->playouts;
    seating->battles = battles;
    seating->real_table = real_table ? json_is_true(real_table) : seating->real_table;
    for (int i = 0; i < SIDES; i++) {
        Side side = scenario_side(scenario, i);
        int player = seating->players[i], own = (int)seating->own_dice[i];
        if (!read_choice(json_object_get(players, side.id), player_names, "a player", &player, error) ||
            !read_choice(json_object_get(dice, side.id), dice_names, "a kind of dice", &own, error))
            return false;
        if (side.automatic && (scenario->rules->campaign ? player == PLAYER_YOU : player != PLAYER_DRILL))
            return fail(error, "In this game the rules' own tables run the %s, so nobody can play them.", side.name);
        seating->players[i] = player;
        seating->own_dice[i] = own;
    }
    return true;
}
