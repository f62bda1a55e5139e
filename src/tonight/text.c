/* The evening as an ordinary scenario file, fit to be read and changed by hand. */
#include "scenario/document.h"
#include "scenario/fold.h"
#include "scenario/json.h"
#include "scenario/yaml/emit.h"
#include "tonight/evening.h"
#include "tonight/periods.h"

enum { INDENT = 2 };

/* A copy in which nothing is in needless quotes, and each entry has a line to itself. */
static Node *plain(Arena *arena, const Node *node, int depth)
{
    Node *copy = arena_copy(arena, node, sizeof *node);
    copy->quoted = false;
    copy->style = node->kind == NODE_TEXT ? STYLE_ANY : depth ? STYLE_BRIEF : STYLE_TALL;
    EACH (Entry, entry, copy->entries)
        entry->value = plain(arena, entry->value, depth + 1);
    return copy;
}

/* Takes the reference. */
static void emit_setting(Text *out, const char *key, json_t *json)
{
    emit_entry(out, INDENT, key, plain(out->arena, json_to_node(out->arena, json, &(Error){0}), 0));
    json_decref(json);
}

static void add_own_settings(Text *out, const Node *period)
{
    const Node *settings = node_get(period, "settings");
    for (int i = 0; settings && i < settings->entries.count; i++)
        emit_entry(out, INDENT, settings->entries.at[i].key->text, settings->entries.at[i].value);
}

const char *text_of_pattern(Arena *arena, const Node *period)
{
    const Node *scenarios = node_get(period, "scenarios");
    Text out = text_new(arena);
    text_format(&out, "extends: %s\nsettings:\n", scenarios->entries.at[0].value->text);
    add_own_settings(&out, period);
    return out.data;
}

bool text_load(const char *text, Scenario *scenario, Error *error)
{
    Source source = {"tonight", "tonight's scenario", NULL, text, strlen(text), "tonight"};
    return scenario_load_source(&(ScenarioRequest){source.name, .listed_only = true}, source, scenario, error);
}

static const char *about_text(Arena *arena, const Evening *evening)
{
    const MissionPlan *mission = evening->mission;
    const Evenness *even = &evening->evenness;
    Text text = text_new(arena);
    text_add(&text, mission->about.text);
    if (strcmp(mission->attacker.orders.text, mission->defender.orders.text) == 0)
        text_format(&text, " %s", mission->attacker.orders.text);
    else
        for (int side = 0; side < SIDES; side++)
            text_format(&text, " %s: %s", evening->rolls[side].host.name.text, role_of(evening, side)->orders.text);
    if (evening->twist)
        text_format(&text, " A twist: %s", evening->twist->about.text);
    int decided = even->wins[0] + even->wins[1], share = decided ? (100 * even->wins[0] + decided / 2) / decided : 0;
    if (decided)
        text_format(&text, " Wins in %d trial games: %s %d%%, %s %d%%.", even->games, evening->rolls[0].host.name.text,
                    share, evening->rolls[1].host.name.text, 100 - share);
    return text.data;
}

static const Field *setting(const Evening *evening, const char *name)
{
    return field_find(evening->pattern.rules->settings_fields, name);
}

static const Field *army_setting(const Evening *evening, const char *name)
{
    return field_find(setting(evening, "armies")->item->fields, name);
}

/* Where the rules' units have no names, it is the types that take the player's. */
static bool has_own_types(const Evening *evening)
{
    return evening->own_book || army_setting(evening, "units")->type != FIELD_NAMED;
}

/* Two armies may each have "Cavalry", and not mean the same by it. */
static const char *type_name_for(Arena *arena, const Evening *evening, int side, const Recruit *recruit)
{
    const Troops *own = recruit->troops;
    if (!has_own_types(evening) || !own ||
        (!evening->own_book && name_matches_but_for_plural(fold(arena, recruit->type), own->type.key)))
        return recruit->type;
    bool clashes = false;
    for (int i = 0; !evening->own_book && armies_type(evening->pattern.settings, i); i++)
        clashes |= name_matches(armies_type(evening->pattern.settings, i)->key, own->type.key);
    for (int army = 0; army <= side; army++)
        EACH (const Troops, other, evening->rolls[army].host.troops)
            clashes |= (army < side || other < own) && name_matches(other->type.key, own->type.key) &&
                       (memcmp(&other->rating, &own->rating, sizeof own->rating) != 0 ||
                        strcmp(other->type.text, own->type.text) != 0);
    return clashes ? arena_format(arena, "%s (%s, %s)", own->type.text, evening->rolls[side].host.name.text,
                                  rating_text(arena, own->rating))
                   : own->type.text;
}

static void add_types(Text *out, const Evening *evening, const Postings *postings, const json_t *pattern)
{
    json_t *types = json_object();
    for (int side = 0; side < SIDES; side++) {
        EACH (const Posting, posting, postings[side]) {
            const Recruit *recruit = posting->recruit;
            const char *name = type_name_for(out->arena, evening, side, recruit);
            if (evening->own_book)
                json_object_set_new(types, name,
                                    json_pack("{s:s, s:s, s:s}", "kind", kind_names[recruit->kind], "quality",
                                              quality_names[recruit->troops->rating.quality], "icon",
                                              kind_icon(recruit->troops->type.key, recruit->kind)));
            else if (name != recruit->type)
                json_object_set(types, name, json_object_get(json_object_get(pattern, "types"), recruit->type));
        }
    }
    if (evening->own_book)
        json_object_set_new(types, "everything else", json_string("remove"));
    if (json_object_size(types) > 0)
        emit_setting(out, "types", types);
    else
        json_decref(types);
}

static void add_book(Text *out, const json_t *pattern)
{
    static const char *const keys[] = {"book", "measure", "hexes", "activation", "breaking_point", "kinds", "markers"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        json_t *value = json_deep_copy(json_object_get(pattern, keys[i]));
        if (strcmp(keys[i], "markers") == 0)
            json_object_set_new(value, "everything else", json_string("remove"));
        emit_setting(out, keys[i], value);
    }
}

static void add_map(Text *out, const Evening *evening)
{
    const Grid *map = &evening->country.map;
    Strings key = {0};
    Text rows = text_new(out->arena);
    for (int row = 0; row < map->rows; row++) {
        text_add(&rows, "    - \"");
        for (int column = 0; column < map->columns; column++) {
            const TerrainKind *ground = evening->grounds[land_at(&evening->country, cell_at(column, row))];
            text_format(&rows, "%s%s", column ? " " : "", ground->symbol.text);
            strings_add_once(out->arena, &key,
                             arena_format(out->arena, "%s is %s", ground->symbol.text, ground->name.text));
        }
        text_add(&rows, "\"\n");
    }
    text_add(out, "\n");
    emit_comment(out, INDENT, 0, arena_format(out->arena, "On the map, %s.", text_listed(out->arena, key, " and ")));
    text_format(out, "  map:\n%s", rows.data);
    if (setting(evening, "table"))
        text_format(out, "  table: {square: %d.%d}\n", evening->table.square / INCH, evening->table.square % INCH);
}

static void add_places(Text *out, const char *key, const NamedPlace *places, int count)
{
    if (count > 0)
        text_format(out, "  %s:\n", key);
    for (int i = 0; i < count; i++)
        emit_entry(out, 2 * INDENT, places[i].name,
                   node_text(out->arena, arena_format(out->arena, "%04d", cell_number(places[i].cell)), (Origin){0}));
}

static void put(Arena *arena, Node *map, const char *key, const Node *value)
{
    node_put(arena, map, node_text(arena, key, (Origin){0}), value, NULL);
}

static void put_text(Arena *arena, Node *map, const char *key, const char *text)
{
    put(arena, map, key, node_text(arena, text, (Origin){0}));
}

static Node *brief_map(Arena *arena)
{
    Node *map = node_new(arena, NODE_MAP, (Origin){0});
    map->style = STYLE_BRIEF;
    return map;
}

static const Node *unit_node(Arena *arena, const Evening *evening, int side, const Posting *posting)
{
    Node *unit = brief_map(arena);
    put_text(arena, unit, "type", type_name_for(arena, evening, side, posting->recruit));
    if (!posting->deploys)
        put_text(arena, unit, field_find(army_setting(evening, "units")->item->fields, "hex") ? "hex" : "square",
                 arena_format(arena, "%04d", cell_number(posting->cell)));
    if (posting->turn == FIELD_WORD)
        return unit;
    Node *arrival = brief_map(arena);
    put_text(arena, arrival, "turn", arena_format(arena, "%d", posting->turn));
    if (posting->need != FIELD_WORD)
        put_text(arena, arrival, "need", arena_format(arena, "%d+", posting->need));
    put_text(arena, arrival, "edge", compass_names[posting->edge]);
    put(arena, unit, "arrival", arrival);
    return unit;
}

static const char *called(const Recruit *recruit)
{
    return recruit->troops ? recruit->troops->type.text : recruit->type;
}

/* "2nd Legionaries", or without the number if it is the only one. */
static const char *unit_name(Arena *arena, const Postings *postings, const Posting *posting)
{
    int number = 0, all = 0;
    EACH (const Posting, other, *postings) {
        bool alike = name_matches(fold(arena, called(other->recruit)), fold(arena, called(posting->recruit)));
        all += alike;
        number += alike && other <= posting;
    }
    const char *name = text_capitalised(arena, called(posting->recruit));
    const char *ending = number == 1 ? "st" : number == 2 ? "nd" : number == 3 ? "rd" : "th";
    return all == 1 ? name : arena_format(arena, "%d%s %s", number, ending, name);
}

/* Units of a type are listed together, after any general. */
static void sort_by_type(Postings *postings)
{
    for (int i = 1; i < postings->count; i++) {
        Posting one = postings->at[i];
        int place = i;
        for (; place > 0 && (uintptr_t)postings->at[place - 1].recruit->troops > (uintptr_t)one.recruit->troops;
             place--)
            postings->at[place] = postings->at[place - 1];
        postings->at[place] = one;
    }
}

static const Node *army_node(Arena *arena, const Evening *evening, int side, const Postings *postings)
{
    bool named = army_setting(evening, "units")->type == FIELD_NAMED;
    Node *army = node_new(arena, NODE_MAP, (Origin){0}),
         *units = node_new(arena, named ? NODE_MAP : NODE_LIST, (Origin){0});
    army->style = units->style = STYLE_TALL;
    if (side != evening->recipe.attacker && rules_let_defender_hold(evening))
        put_text(arena, army, army_setting(evening, "holds") ? "holds" : "defends", "yes");
    if (evening->own_book && side == 0)
        put_text(arena, army, "in_view", "yes");
    EACH (const Posting, posting, *postings) {
        if (named)
            put(arena, units, unit_name(arena, postings, posting), unit_node(arena, evening, side, posting));
        else
            node_append(arena, units, unit_node(arena, evening, side, posting));
    }
    put(arena, army, "units", units);
    return army;
}

static void add_settings(Text *out, const Evening *evening, const Terms *terms)
{
    Arena *arena = out->arena;
    Postings postings[SIDES];
    posting_dice(evening, terms, postings);
    sort_by_type(&postings[0]);
    sort_by_type(&postings[1]);
    text_format(out, "\nsettings:\n  turns: %d\n%s", terms->turns,
                evening->twist && evening->twist->fog ? "  fog: yes\n" : "");
    json_t *pattern = has_own_types(evening) ? scenario_settings(&evening->pattern) : NULL;
    if (evening->own_book)
        add_book(out, pattern);
    else
        add_own_settings(out, evening->period);
    if (pattern)
        add_types(out, evening, postings, pattern);
    json_decref(pattern);
    if (places_open_the_fords(evening))
        text_format(out, "  terrain: {%s: {restricted: no}}\n", evening->grounds[LAND_FORD]->name.text);
    add_map(out, evening);
    add_places(out, "objectives", evening->objectives.at, evening->objectives.count);
    add_places(out, "landmarks", evening->landmarks.at, evening->landmarks.count);
    text_add(out, "\n");
    if (setting(evening, "defender")) {
        emit_entry(out, INDENT, "defender",
                   node_text(arena, evening->rolls[other_side(evening->recipe.attacker)].host.name.text, (Origin){0}));
        text_add(out, "  edge: north\n\n");
    }
    text_add(out, "  armies:\n");
    for (int side = 0; side < SIDES; side++)
        emit_entry(out, 2 * INDENT, evening->rolls[side].host.name.text,
                   army_node(arena, evening, side, &postings[side]));
}

const char *text_of_evening(Arena *arena, const Evening *evening, const Terms *terms)
{
    Text out = text_new(arena);
    text_format(&out, "format: %d\nrules: %s\n", SCENARIO_FORMAT, evening->pattern.rules->name);
    emit_entry(&out, 0, "title", node_text(arena, mission_title(arena, evening->mission, evening->place), (Origin){0}));
    emit_prose(&out, 0, "about", about_text(arena, evening));
    emit_prose(&out, 0, "credit",
               arena_format(arena, "Diced by Sandtable, from the mission \"%s\".", evening->mission->name.text));
    add_settings(&out, evening, terms);
    if (evening->cards) {
        text_add(&out, "\n");
        emit_entry(&out, 0, "cards", evening->cards);
    }
    return out.data;
}
