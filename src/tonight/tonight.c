#include "scenario/cards/ready.h"
#include "scenario/fold.h"
#include "tonight/evening.h"
#include "tonight/periods.h"

enum { GROUND_TRIES = 50, ONE_TWIST_IN = 3 };

const char *const tonight_lengths[] = {
    [LENGTH_SHORT] = "short", [LENGTH_EVENING] = "evening", [LENGTH_LONG] = "long", NULL};

/* Unless they are named: the first two of the collection, or else the samples of the rules' period. */
static const Host *usual_army(Hosts hosts, const char *rules, const Host *rival)
{
    EACH (const Host, host, hosts) {
        bool suits = host->sample ? !rules || name_matches(host->rules, rules) : !rival || !rival->sample;
        if (suits && !(rival && name_matches(rival->name.key, host->name.key)))
            return host;
    }
    return usual_army(hosts, NULL, rival);
}

static bool choose_armies(Evening *evening, const Collection *collection, Error *error)
{
    Arena *arena = evening->arena;
    Wishes *wishes = &evening->wishes;
    Hosts hosts = armies_on_hand(arena, collection, evening->periods);
    const Host *chosen[SIDES] = {NULL};
    for (int side = 0; side < SIDES; side++) {
        const char *rules = wishes->rules ? fold(arena, wishes->rules) : side ? chosen[0]->rules : NULL;
        chosen[side] = wishes->armies[side] ? armies_find(arena, hosts, wishes->armies[side], error)
                                            : usual_army(hosts, rules, chosen[0]);
        if (!chosen[side])
            return false;
        evening->rolls[side].host = *chosen[side];
    }
    if (name_matches(chosen[0]->name.key, chosen[1]->name.key))
        return fail(
            error,
            "%s cannot be on both sides. Choose another army for one, or list some of its units under a second name.",
            chosen[0]->name.text);
    armies_share_out(arena, &evening->rolls[0].host, &evening->rolls[1].host);
    if (!wishes->rules)
        wishes->rules = chosen[0]->rules ? chosen[0]->rules : chosen[1]->rules ? chosen[1]->rules : TONIGHT_USUAL_BOOK;
    return forces_check(evening, error);
}

/* Whether there is a river for it, if it needs one; and the right sort of ground, if that is to stay. */
static bool can_be_fought(const Evening *evening, const MissionPlan *mission, const MissionPlan *ground_for)
{
    if (ground_for)
        return (mission->river == RIVER_ACROSS) == (ground_for->river == RIVER_ACROSS) &&
               mission->road == ground_for->road &&
               (mission->river != RIVER_ACROSS || mission->river_down == ground_for->river_down);
    return mission->river != RIVER_ACROSS || evening->stock.pieces[LAND_RIVER] > 0;
}

static bool choose_mission(Evening *evening, const MissionPlan *ground_for, Error *error)
{
    Recipe *recipe = &evening->recipe;
    Random random = random_stream((uint64_t)recipe->seeds[PART_MISSION], 0);
    const char *named = is_kept(evening, PART_MISSION) ? recipe->mission : evening->wishes.mission;
    if (!is_kept(evening, PART_MISSION))
        recipe->attacker = random_below(&random, SIDES);
    if (named && !(evening->mission = missions_find(evening->missions, named, error)))
        return false;
    if (named && !can_be_fought(evening, evening->mission, ground_for))
        return ground_for
                   ? fail(error,
                          "The mission \"%s\" does not suit the ground that you have kept. Dice one of them again.",
                          evening->mission->name.text)
                   : fail(error, "The mission \"%s\" needs a river, and your terrain has none.",
                          evening->mission->name.text);
    for (int i = 0, suited = 0; !named && i < evening->missions->missions.count; i++)
        if (can_be_fought(evening, &evening->missions->missions.at[i], ground_for) &&
            random_below(&random, ++suited) == 0)
            evening->mission = &evening->missions->missions.at[i];
    if (!evening->mission)
        return fail(error, "Every mission needs a river, and your terrain has none.");
    recipe->mission = evening->mission->name.text;
    return true;
}

static bool awaits_anybody(const MissionPlan *mission)
{
    bool any = false;
    for (int side = 0; side < SIDES; side++)
        EACH (const MissionGroup, group, (side ? &mission->defender : &mission->attacker)->groups)
            any |= group->turn != FIELD_WORD;
    return any;
}

/* Null `cards` are no failure: it may have none. */
static bool twist_fits(const Evening *evening, const Twist *twist, const Node **cards)
{
    ReadyRule rule = {0};
    bool fits = name_matches(twist->rule.key, "none") ||
                ready_rule_find(evening->arena, &evening->pattern, twist->rule.text, &rule, &(Error){0});
    *cards = rule.cards;
    return fits && (twist->late == FIELD_WORD || awaits_anybody(evening->mission));
}

static void choose_twist(Evening *evening)
{
    const Missions *all = evening->missions;
    Random random = random_stream((uint64_t)evening->recipe.seeds[PART_TWIST], 0);
    bool wanted = all->twists.count > 0 && random_below(&random, ONE_TWIST_IN) == 0;
    if (is_kept(evening, PART_TWIST)) {
        evening->twist = missions_twist(all, evening->recipe.twist);
        if (evening->twist)
            twist_fits(evening, evening->twist, &evening->cards);
    }
    for (int tries = 0; !is_kept(evening, PART_TWIST) && wanted && !evening->twist && tries < all->twists.count;
         tries++) {
        const Twist *twist = &all->twists.at[random_below(&random, all->twists.count)];
        evening->twist = twist_fits(evening, twist, &evening->cards) ? twist : NULL;
    }
    evening->cards = evening->twist ? evening->cards : NULL;
    evening->recipe.twist = evening->twist ? evening->twist->name.text : "";
}

static bool dice_ground(Evening *evening, const MissionPlan *ground_for, Error *error)
{
    int *seed = &evening->recipe.seeds[PART_GROUND];
    evening->recipe.ground_for = ground_for->name.text;
    for (int tries = 0; tries < GROUND_TRIES; tries++) {
        evening->country = (Country){{evening->table.columns, evening->table.rows},
                                     kit_of(evening->pattern.settings)->tiling,
                                     .stock = evening->stock};
        if (ground_dice(&evening->country, ground_for, (uint64_t)*seed) && places_dice(evening))
            return true;
        *seed = seed_from((uint64_t)*seed, 1);
    }
    return fail(error, "No ground could be found for the mission \"%s\" on this table. %s", evening->mission->name.text,
                evening->table.columns < 12 ? "One of 6 by 4 feet has more room."
                                            : "Move its objectives further apart, and away from the edges.");
}

static bool dice_parts(Evening *evening, Error *error)
{
    Recipe *recipe = &evening->recipe;
    for (int part = 0; part < TONIGHT_PARTS; part++)
        if (!is_kept(evening, part))
            recipe->seeds[part] = seed_from(evening->wishes.seed, part);
    const MissionPlan *ground_for =
        is_kept(evening, PART_GROUND) ? missions_find(evening->missions, recipe->ground_for, error) : NULL;
    if ((is_kept(evening, PART_GROUND) && !ground_for) || !choose_mission(evening, ground_for, error) ||
        !dice_ground(evening, ground_for ? ground_for : evening->mission, error))
        return false;
    choose_twist(evening);
    forces_dice(evening);
    return true;
}

static void note_terms(Evening *evening)
{
    for (int side = 0; side < SIDES; side++) {
        evening->recipe.units[side] = evening->terms.units[side];
        evening->recipe.late[side] = evening->terms.late[side];
    }
}

Evening *tonight_dice(Arena *arena, Wishes wishes, const Recipe *keep, const Collection *collection, const char *folder,
                      Error *error)
{
    Evening *evening = arena_alloc(arena, sizeof *evening);
    Strings unknown = {0};
    *evening = (Evening){arena, wishes, keep ? *keep : (Recipe){0}, .periods = periods_load(arena),
                         .stock = stock_of(collection, &unknown)};
    if (unknown.count > 0)
        vector_add(arena, &evening->notes,
                   arena_format(arena, "This terrain was not understood, and is not used: %s.",
                                text_listed(arena, unknown, " and ")));
    int length = LENGTH_EVENING;
    if (wishes.length && !name_choose(tonight_lengths, fold(arena, wishes.length), "a length of game", &length, error))
        return NULL;
    evening->wishes.length = tonight_lengths[length];
    if (!(evening->missions = missions_load(arena, folder, error)) || !choose_armies(evening, collection, error) ||
        !rules_choose(evening, evening->wishes.rules, folder, error) ||
        !table_size_read(arena, wishes.table ? wishes.table : "6x4",
                         kit_of(evening->pattern.settings)->tiling == TILING_HEXES, &evening->table, error) ||
        !dice_parts(evening, error))
        return NULL;
    note_terms(evening);
    return evening;
}

bool tonight_even_up(Evening *evening, const SimPlan *plan, Error *error)
{
    bool evened = evening->own_book || levelling_run(evening, plan, error);
    note_terms(evening);
    return evened;
}

const char *tonight_text(const Evening *evening)
{
    return text_of_evening(evening->arena, evening, &evening->terms);
}

bool tonight_scenario(const Evening *evening, Scenario *scenario, Error *error)
{
    return text_load(tonight_text(evening), scenario, error);
}

const Recipe *tonight_recipe(const Evening *evening)
{
    return &evening->recipe;
}
