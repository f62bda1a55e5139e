/* Keeping diced armies within the collection. The limits become ordinary settings, so that a saved game, its export
 * and the lab need no collection. */
#include "collection/fielding.h"
#include "scenario/fold.h"
#include "scenario/record.h"

/* Unasked, an army is not cut down to fewer units than this. */
enum { SMALLEST_USUAL_ARMY = 3 };

static const char *const figures_names[] = {"painted", "owned", "any", NULL};

/* How many of a diced army's units the player has. -1 if none of the army is diced. */
static int units_at_hand(const Fielding *fielding, int side, Figures figures)
{
    int units = 0;
    bool diced = false;
    EACH (const Allotment, given, fielding->allotments) {
        diced |= given->need.side == side && given->need.most > given->need.fixed;
        for (PaintState paint = 0; given->need.side == side && paint <= (figures == FIGURES_OWNED); paint++)
            units += given->fixed[paint] + given->extra[paint];
    }
    return diced ? units : -1;
}

static bool limits(const Fielding *fielding, int side, Figures figures)
{
    return units_at_hand(fielding, side, figures) >= (figures == FIGURES_USUAL ? SMALLEST_USUAL_ARMY : 1);
}

bool fielding_usually_limits(const Fielding *fielding)
{
    return limits(fielding, 0, FIGURES_USUAL) || limits(fielding, 1, FIGURES_USUAL);
}

static void tell_side(const Fielding *fielding, const Forces *within, int side, Figures figures, Text *note)
{
    const char *name = fielding->wants.sides[side].text;
    if (units_at_hand(fielding, side, figures) < 0)
        return;
    if (!limits(fielding, side, figures)) {
        text_format(note, " %s: no limit, since you have too few.", name);
        return;
    }
    Text units = text_new(note->arena);
    EACH (const Need, need, within->needs)
        if (need->side == side && need->most > 0)
            text_add_count_of(&units, need->most, "unit", need->type.text);
    text_format(note, " %s: up to %s.", name, units.data);
}

static bool keep_within(const Scenario *scenario, const Fielding *fielding, Figures figures, Scenario *limited,
                        Text *note, Error *error)
{
    Forces within = {fielding->wants.forces.arena};
    EACH (const Allotment, given, fielding->allotments) {
        Need need = given->need;
        if (limits(fielding, need.side, figures))
            need.most =
                need.fixed + given->extra[PAINT_DONE] + (figures == FIGURES_OWNED ? given->extra[PAINT_TO_DO] : 0);
        vector_add(within.arena, &within.needs, need);
    }
    text_format(note, "The armies keep within %s.",
                figures == FIGURES_OWNED ? "the figures that you own" : "your painted figures");
    for (int side = 0; side < SIDES; side++)
        tell_side(fielding, &within, side, figures, note);
    Settings *copy = arena_copy(within.arena, scenario->settings, scenario->rules->settings_size);
    scenario->rules->guide->keep_within(copy, &within);
    json_t *settings = record_to_json(scenario->rules->settings_fields, copy, copy);
    bool sound = scenario_with_settings(scenario, settings, limited, error);
    json_decref(settings);
    if (!sound)
        error_prefix(error, "The armies cannot be kept within your collection. ");
    return sound;
}

bool fielding_limit(Arena *arena, Store *store, const char *typed, bool seeded, Scenario *scenario, const char **note,
                    Error *error)
{
    int figures = seeded ? FIGURES_ANY : FIGURES_USUAL;
    *note = NULL;
    if (typed && !name_choose(figures_names, fold(arena, typed), "a choice of figures", &figures, error))
        return false;
    if (figures == FIGURES_ANY || !rule_set_guide(scenario->rules)->keep_within)
        return true;
    Collection collection = {arena};
    if (!collection_load(&collection, store, error))
        return false;
    Fielding fielding = fielding_of(&collection, catalogue_wants(arena, scenario, NULL));
    if (!limits(&fielding, 0, figures) && !limits(&fielding, 1, figures))
        return figures == FIGURES_USUAL ||
               greater(units_at_hand(&fielding, 0, figures), units_at_hand(&fielding, 1, figures)) < 0 ||
               fail(error, "Your collection has no %sunits for %s.", figures == FIGURES_OWNED ? "" : "painted ",
                    scenario->title);
    Scenario limited;
    Text text = text_new(arena);
    if (!keep_within(scenario, &fielding, figures, &limited, &text, error)) {
        *note = arena_string(arena, error->message);
        return figures == FIGURES_USUAL;
    }
    scenario_free(scenario);
    *scenario = limited;
    *note = text.data;
    return true;
}
