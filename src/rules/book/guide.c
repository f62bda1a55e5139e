/* What a playtest, a report and a collection are told. */
#include "rules/book/engine.h"

static void forces(const Settings *rules, Forces *forces)
{
    armies_forces(rules, forces);
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(rules, side);
        EACH (const Stock, stock, army->collection) {
            Need *need = forces_need(forces, side, rules->types.at[stock->type].name);
            need->most = greater(need->fixed, stock->count);
        }
        forces->fewest[side] = greater(throw_least(&army->size), 1);
    }
}

static void later_pieces(const Settings *rules, Arena *arena, Strings *names)
{
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(rules, side);
        int most = army->units.count;
        EACH (const Stock, stock, army->collection) {
            vector_add(arena, names, rules->types.at[stock->type].name.text);
            most += stock->count;
        }
        for (int i = army->units.count; i < lesser(most, clamp(throw_most(&army->size), 1, MOST_UNITS)); i++)
            vector_add(arena, names, tag_of(rules, roster_id(side, i)));
    }
}

static void keep_within(Settings *rules, Forces *forces)
{
    for (int side = 0; side < SIDES; side++) {
        EACH (Stock, stock, rules->game.armies.at[side].collection)
            stock->count =
                (int8_t)lesser(stock->count, forces_need(forces, side, rules->types.at[stock->type].name)->most);
    }
}

static void points(const Settings *rules, const State *state, int side, Points *tally)
{
    (void)rules;
    points_add(tally, state->sides.at[side].points, NULL);
}

const Guide *book_guide(Arena *arena, Rulebook *book)
{
    const char **endings = arena_alloc(arena, (MOST_REASONS + 1) * sizeof *endings);
    const char **verdicts = arena_alloc(arena, MOST_REASONS * sizeof *verdicts);
    for (int i = 0; i < book->results.count; i++) {
        endings[i] = book->results.at[i].title;
        verdicts[i] = book->results.at[i].report;
    }
    vector_add(arena, &book->deeds,
               (Deed){book->event_at[EVENT_DESTROYED], "{was} destroyed|{was} cut down", 10, DEED_END,
                      "destroyed {who}|finished {who} off|swept {who} away"});
    vector_add(arena, &book->deeds, (Deed){RESERVE_DEED});
    static const Deed foggy[] = {FOG_DEEDS};
    for (int i = 0; i < COUNT_OF(foggy); i++)
        vector_add(arena, &book->deeds, foggy[i]);
    vector_add(arena, &book->deeds, (Deed){0});
    vector_add(arena, &book->fortunes, (Fortune){RESERVE_FORTUNE});
    vector_add(arena, &book->fortunes, (Fortune){0});
    vector_add(arena, &book->modifier_titles, (ModifierTitle){0});
    Guide guide = {
        .census = units_census,
        .harm = book->harm,
        .endings = endings,
        .modifiers = book->modifier_titles.at,
        .later_pieces = later_pieces,
        .title = book->title,
        .forces = forces,
        .keep_within = keep_within,
        .harm_is_taken = book->counts_up,
        .deeds = book->deeds.at,
        .verdicts = verdicts,
        .points = book->keeps_points ? points : NULL,
        .fortunes = book->fortunes.at,
    };
    return arena_copy(arena, &guide, sizeof guide);
}
