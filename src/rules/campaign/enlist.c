/* Before play: every force that could have a counter, its regiments, and what each type of troops is worth. */
#include "rules/campaign/campaign.h"

static const char *ordinal_ending(int number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return endings[number % 10 < 4 && number / 10 != 1 ? number % 10 : 0];
}

/* "2nd English Archers". */
static Name numbered(Arena *arena, int number, const Army *army, Name noun)
{
    const char *ending = ordinal_ending(number);
    return (Name){
        arena_format(arena, "%d%s %s %s", number, ending, army->name.text, text_capitalised(arena, noun.text)),
        arena_format(arena, "%d%s-%s-%s", number, ending, army->name.key, noun.key)};
}

static void list_forces(Settings *rules, Arena *arena)
{
    rules->forces.count = 0;
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(rules, side);
        rules->first_elements[side] = rules->forces.count;
        EACH (const Detachment, listed, army->elements)
            rules->forces.at[rules->forces.count++] = (Force){listed->name, listed};
        for (int i = 1; rules->rosters && i <= rules->service.detachments; i++)
            rules->forces.at[rules->forces.count++] =
                (Force){numbered(arena, i, army, (Name){"detachment", "detachment"})};
        for (int i = 1; rules->map_fog && i <= rules->scouting.patrols; i++)
            rules->forces.at[rules->forces.count++] =
                (Force){numbered(arena, i, army, (Name){"patrol", "patrol"}), .patrol = true};
    }
    rules->first_elements[SIDES] = rules->forces.count;
}

static bool add_regiment(Settings *rules, Enlistment one, int element, const void *blamed, Error *error)
{
    EACH (const Enlistment, other, rules->regiments)
        if (name_matches(other->name.key, one.name.key))
            return fail_at(error, blamed, "There are two regiments called %s. Rename one.", one.name.text);
    if (rules->regiments.count == ALL_REGIMENTS)
        return fail_at(error, blamed, "The two sides can have no more than %d regiments in all.", ALL_REGIMENTS);
    one.element = (int8_t)element;
    rules->regiments.at[rules->regiments.count++] = one;
    return true;
}

/* Each is of the type that the whole army is farthest short of its share of. */
static bool raise_from_pool(Settings *rules, int element, int *raised, Arena *arena, Error *error)
{
    const Army *army = army_of(rules, side_of(rules, element));
    for (int unit = 0; unit < army->units; unit++) {
        int best = 0;
        for (int i = 0; i < army->troops.count; i++)
            if (troop_claim(&army->troops.at[i], raised[i]) > troop_claim(&army->troops.at[best], raised[best]))
                best = i;
        const Troop *troop = &army->troops.at[best];
        Enlistment one = {numbered(arena, ++raised[best], army, troop->name), (int8_t)troop->type, GRADE_TRAINED};
        if (!add_regiment(rules, one, element, &army->units, error))
            return false;
    }
    return true;
}

static bool list_regiments(Settings *rules, int side, Arena *arena, Error *error)
{
    int raised[MOST_TROOPS] = {0};
    for (int i = first_element(rules, side); i < first_element(rules, side + 1); i++) {
        const Detachment *listed = rules->forces.at[i].listed;
        if (!listed)
            continue;
        if (listed->regiments.count == 0 && army_of(rules, side)->troops.count == 0)
            return fail_at(error, &listed->regiments,
                           "%s has no regiments. Give it some, or give the %s troops to raise them from.",
                           listed->name.text, side_name(rules, side));
        if (listed->regiments.count == 0 && !raise_from_pool(rules, i, raised, arena, error))
            return false;
        EACH (const Enlistment, one, listed->regiments)
            if (!add_regiment(rules, *one, i, one, error))
                return false;
    }
    return true;
}

/* Against the mean of all that the two sides have. */
static void rate_troops(Settings *rules)
{
    int raw[MOST_TROOP_TYPES], totals[SIDES] = {0}, counts[SIDES] = {0}, types = 0;
    for (; types < MOST_TROOP_TYPES && campaign_troop_type(rules, types); types++)
        raw[types] = rules->battle.rules->staging->worth(rules->battle.settings, types);
    for (int side = 0; side < SIDES; side++) {
        EACH (const Troop, troop, army_of(rules, side)->troops) {
            totals[side] += raw[troop->type] * troop_share(troop);
            counts[side] += troop_share(troop);
        }
    }
    for (int i = 0; i < rules->regiments.count; i++) {
        totals[regiment_side(rules, i)] += raw[rules->regiments.at[i].type];
        counts[regiment_side(rules, i)]++;
    }
    int mean = greater((totals[0] + totals[1]) / greater(counts[0] + counts[1], 1), 1);
    for (int type = 0; type < types; type++)
        rules->worths[type] = (int16_t)clamp((int)(100 * (int64_t)raw[type] / mean), 30, 250);
    for (int side = 0; side < SIDES; side++)
        rules->usual_worths[side] = counts[side] ? clamp(100 * (totals[side] / counts[side]) / mean, 30, 250) : 100;
}

bool campaign_enlist(Settings *rules, Arena *arena, Error *error)
{
    list_forces(rules, arena);
    rules->regiments.count = 0;
    for (int side = 0; rules->rosters && side < SIDES; side++)
        if (!list_regiments(rules, side, arena, error))
            return false;
    rate_troops(rules);
    return true;
}
