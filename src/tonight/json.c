/* An evening in words and figures, and what there is to choose from. */
#include "scenario/json.h"
#include "scenario/fold.h"
#include "scenario/folder.h"
#include "tonight/evening.h"
#include "tonight/periods.h"

#include <inttypes.h>

static const char *forces_text(const Evening *evening, int side)
{
    Arena *arena = evening->arena;
    const Roll *roll = &evening->rolls[side];
    Strings items = {0};
    if (roll->leader.type)
        vector_add(arena, &items, arena_format(arena, "%s (any figure)", text_capitalised(arena, roll->leader.type)));
    EACH (const Troops, troops, roll->host.troops) {
        int count = 0;
        for (int i = 0; i < evening->terms.units[side]; i++)
            count += roll->recruits.at[i].troops == troops;
        const char *type = rules_type_for(evening, troops);
        bool plain = name_matches_but_for_plural(fold(arena, type), troops->type.key);
        if (count > 0)
            vector_add(
                arena, &items,
                arena_format(arena, "%s (%d%s%s)", troops->type.text, count, plain ? "" : ", as ", plain ? "" : type));
    }
    int spare =
        roll->host.sample ? 0 : armies_count(&roll->host, evening->wishes.unpainted) - evening->terms.units[side];
    const char *listed = text_listed(arena, items, " and ");
    return spare > 0 ? arena_format(arena, "%s. That leaves %d in the box", listed, spare) : listed;
}

static const char *arrivals_text(Arena *arena, const Postings *postings)
{
    Strings items = {0};
    EACH (const Posting, first, *postings) {
        int count = 0, earlier = 0;
        EACH (const Posting, other, *postings) {
            bool together = other->turn == first->turn && other->need == first->need && other->edge == first->edge;
            count += together;
            earlier += together && other < first;
        }
        if (first->turn != FIELD_WORD && earlier == 0)
            vector_add(arena, &items,
                       arena_format(
                           arena, "%d unit%s from the %s %s turn %d", count, plural(count), compass_names[first->edge],
                           first->need == FIELD_WORD ? "in" : arena_format(arena, "on a %d+ from", first->need),
                           first->turn));
    }
    return items.count ? text_listed(arena, items, ", and ") : "all on the table at the start";
}

static const char *evenness_text(const Evening *evening)
{
    const Evenness *even = &evening->evenness;
    int decided = even->wins[0] + even->wins[1], share = decided ? (100 * even->wins[0] + decided / 2) / decided : 0;
    if (evening->own_book)
        return "The armies are matched by a rough count of their worth. Sandtable cannot try your book.";
    if (even->games == 0)
        return "It has not been evened up.";
    if (decided == 0)
        return arena_format(evening->arena, "All %d trial games were drawn.", even->games);
    int gap = abs(share - 50), favoured = share < 50;
    const char *verdict =
        gap <= 8    ? "An even fight"
        : gap <= 15 ? arena_format(evening->arena, "Fair, with the edge to %s", evening->rolls[favoured].host.name.text)
                    : arena_format(evening->arena, "It could not be made even, and favours %s",
                                   evening->rolls[favoured].host.name.text);
    return arena_format(evening->arena, "%s. Of %d trial games, %s won %d and %s won %d.", verdict, even->games,
                        evening->rolls[0].host.name.text, even->wins[0], evening->rolls[1].host.name.text,
                        even->wins[1]);
}

json_t *tonight_json(const Evening *evening)
{
    Arena *arena = evening->arena;
    const Evenness *even = &evening->evenness;
    Postings postings[SIDES];
    posting_dice(evening, &evening->terms, postings);
    json_t *sides = json_array(), *objectives = json_array();
    for (int side = 0; side < SIDES; side++)
        json_array_append_new(sides,
                              json_pack("{s:s, s:b, s:s, s:i, s:s, s:s}", "name", evening->rolls[side].host.name.text,
                                        "attacks", side == evening->recipe.attacker, "orders",
                                        role_of(evening, side)->orders.text, "units", postings[side].count, "forces",
                                        forces_text(evening, side), "arrivals", arrivals_text(arena, &postings[side])));
    EACH (const NamedPlace, place, evening->objectives)
        json_array_append_new(objectives, json_string(place->name));
    const TableSize *table = &evening->table;
    json_t *trial = json_pack("{s:i, s:[i, i], s:i, s:s}", "games", even->games, "wins", even->wins[0], even->wins[1],
                              "trials", even->trials, "verdict", evenness_text(evening));
    return json_pack("{s:s, s:s, s:s, s:s, s:b, s:o, s:i, s:{s:i, s:i, s:b, s:f}, s:o, s:o, s:s?, s:s?, s:o, s:o, s:o}",
                     "mission", evening->mission->name.text, "title",
                     mission_title(arena, evening->mission, evening->place), "about", evening->mission->about.text,
                     "rules", evening->pattern.rules->name, "own_book", evening->own_book, "seed",
                     json_sprintf("%" PRIu64, evening->wishes.seed), "turns", evening->terms.turns, "table", "columns",
                     table->columns, "rows", table->rows, "hexes", evening->country.tiling == TILING_HEXES, "cell",
                     (double)table->square / INCH, "sides", sides, "objectives", objectives, "twist",
                     evening->twist ? evening->twist->name.text : NULL, "twist_about",
                     evening->twist ? evening->twist->about.text : NULL, "evenness", trial, "notes",
                     json_strings(evening->notes.at, evening->notes.count), "recipe", recipe_json(&evening->recipe));
}

/* The player's files that extend our own-book scenario. */
static json_t *books_json(Arena *arena, const char *folder)
{
    json_t *books = json_array();
    Sources own = source_folder(arena, folder);
    EACH (const Source, source, own) {
        Scenario book;
        if (!scenario_load(&(ScenarioRequest){source->path, folder}, &book, &(Error){0}))
            continue;
        if (book.based_on && strcmp(book.based_on, TONIGHT_USUAL_BOOK) == 0 && book.rules->clerk)
            json_array_append_new(
                books, json_pack("{s:s, s:s}", "name", source->name, "title", book.rules->clerk->book(book.settings)));
        scenario_free(&book);
    }
    return books;
}

json_t *tonight_choices_json(Arena *arena, const Collection *collection, const char *folder)
{
    const Node *periods = periods_load(arena);
    json_t *rules = json_array(), *missions = json_array(), *terrain = json_object();
    EACH (const Entry, period, periods->entries)
        if (node_get(period->value, "rules"))
            json_array_append_new(rules, json_pack("{s:s, s:s}", "name", periods_text(period->value, "rules", ""),
                                                   "period", period->key->text));
    Error error;
    const Missions *all = missions_load(arena, folder, &error);
    for (int i = 0; all && i < all->missions.count; i++)
        json_array_append_new(missions, json_string(all->missions.at[i].name.text));
    const Source *file = source_among(source_folder(arena, folder), SOURCE_MISSIONS, SOURCE_MISSIONS);
    TerrainStock stock = stock_of(collection, &(Strings){0});
    for (Land land = LAND_ROAD; land < LAND_FORD && stock.listed; land++)
        json_object_set_new(terrain, land_names[land], json_integer(stock.pieces[land]));
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:s*, s:s*}", "armies",
                     armies_json(armies_on_hand(arena, collection, periods)), "rules", rules, "books",
                     books_json(arena, folder), "missions", missions, "terrain", terrain, "missions_error",
                     all ? NULL : error.message, "missions_file", file ? file->name : NULL);
}
