#include "umpire/save/saved.h"

#include "umpire/save/format.h"

int saved_settings_from(const json_t *step)
{
    return (int)json_integer_value(json_object_get(step, "settings_from"));
}

static bool read_kept(const json_t *keeper, int revision, Scenario *scenario, Error *error)
{
    const json_t *kept = json_object_get(keeper, "scenario");
    if (!kept || saved_settings_from(keeper) != revision)
        return fail(error, "Step %d should hold the settings, and does not.", revision);
    return scenario_from_json(kept, scenario, error);
}

bool saved_scenario(Store *store, GameId game, const json_t *step, Scenario *scenario, Error *error)
{
    int from = saved_settings_from(step);
    json_int_t revision = json_integer_value(json_object_get(step, "revision"));
    if (from != 0 && (from < 0 || from > revision))
        return fail(error, "The step that holds the settings is not an earlier one.");
    if (from != 0 && from == revision)
        return read_kept(step, from, scenario, error);
    json_t *keeper = from ? store_step(store, game, from, error) : store_header(store, game, error);
    bool read =
        keeper && (from ? read_kept(keeper, from, scenario, error) : format_read_header(keeper, scenario, error));
    json_decref(keeper);
    return read;
}
