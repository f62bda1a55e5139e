#include "view/pending_battle.h"

#include "umpire/casualties.h"
#include "view/briefing.h"
#include "wargame/staging/missions.h"

#include <string.h>

enum { SAMPLE_BATTLES = 100 };

static Odds sample_odds(const View *view)
{
    Arena *arena = view->arena;
    const Scenario *staged = moment_battle_scenario(&view->game->whole, &view->game->now, arena);
    const State *opening = rule_set_opening(staged->rules, staged->settings, arena);
    State *state = arena_alloc(arena, staged->rules->state_size);
    int wins[SIDES + 1] = {0};
    for (int i = 0; i < SAMPLE_BATTLES; i++) {
        memcpy(state, opening, staged->rules->state_size);
        int winner = battle_fight_unseen(play_new(staged, state, NULL), streams_of((uint64_t)i), NULL).winner;
        wins[winner == NO_SIDE ? SIDES : winner]++;
    }
    Odds odds = {.success = (double)wins[0] / SAMPLE_BATTLES, .samples = SAMPLE_BATTLES};
    for (int i = 0; i <= SIDES; i++) {
        const char *text =
            i == SIDES ? "a draw" : arena_format(arena, "the %s win", scenario_side(&view->game->whole, i).name);
        if (wins[i] > 0)
            vector_add(arena, &odds.prospects, (Prospect){text, (double)wins[i] / SAMPLE_BATTLES, i == 0});
    }
    return odds;
}

static bool has_verb(const Game *game, const SceneOrder *offer, const char *name)
{
    return strcmp(game->whole.rules->verbs[offer->order.verb].name, name) == 0;
}

static const char *quick_hint(const Game *game, const Scene *scene)
{
    EACH (const SceneOrder, offer, scene->orders)
        if (has_verb(game, offer, "quick"))
            return moment_armies_changed(&game->now)
                       ? arena_format(scene->arena, "%s, which takes no account of the changed armies", offer->hint)
                       : offer->hint;
    return scenario_battle_rules(&game->whole).rules ? "have it fought unseen" : "take any result, by the dice";
}

Offer pending_battle_quick(const View *view)
{
    const Game *game = view->game;
    const Scenario *whole = &game->whole;
    Offer offer = {"quick", quick_hint(game, view_scene(view))};
    Play play = moment_play(whole, &game->now);
    Order own;
    if (battle_own_quick(whole->rules, whole->settings, game->now.state, &own))
        offer.odds = odds_of_order(view->arena, &play, own);
    else if (scenario_battle_rules(&game->whole).rules)
        offer.odds = sample_odds(view);
    return offer;
}

static const Verb *result_verb(const Game *game)
{
    const Verb *verb = game->whole.rules->verbs;
    while (verb->name && strcmp(verb->name, "result") != 0)
        verb++;
    return verb;
}

/* Whether any listed result is legal with this value for one of its arguments. */
static bool is_allowed(const Game *game, const Scene *scene, int argument, int value)
{
    EACH (const SceneOrder, offer, scene->orders) {
        Order order = offer->order;
        order.arguments[argument] = value;
        if (has_verb(game, offer, "result") &&
            game->whole.rules->check_order(game->whole.settings, game->now.state, order, NULL))
            return true;
    }
    return false;
}

static bool is_in_range(const Field *field, const Settings *settings, int value)
{
    return field->type == FIELD_CHOICE      ? field->choices[value] != NULL
           : field->type == FIELD_REFERENCE ? field_name(field, settings, value) != NULL
                                            : field->type == FIELD_NUMBER && value <= field->most;
}

/* A campaign need not list every result, so each value of the argument is tried. */
static Strings choices_of(const Game *game, const Scene *scene, int argument)
{
    const Field *field = &result_verb(game)->arguments[argument].field;
    Strings choices = {0};
    for (int value = field->least; is_in_range(field, game->whole.settings, value); value++) {
        if (!is_allowed(game, scene, argument, value))
            continue;
        Text text = text_new(scene->arena);
        field_write(field, game->whole.settings, value, &text);
        vector_add(scene->arena, &choices, text.data);
    }
    return choices;
}

static json_t *result_form(const Game *game, const Scene *scene)
{
    const Verb *verb = result_verb(game);
    json_t *arguments = json_array();
    for (int i = 0; i < MOST_ARGUMENTS && verb->arguments[i].field.name; i++) {
        const Argument *argument = &verb->arguments[i];
        Strings choices = choices_of(game, scene, i);
        json_array_append_new(arguments, json_pack("{s:s, s:s*, s:s*, s:o}", "name", argument->field.name, "help",
                                                   argument->field.help, "lead", argument->lead, "choices",
                                                   json_strings(choices.at, choices.count)));
    }
    return json_pack("{s:s?, s:s?, s:o}", "verb", verb->name, "help", verb->help, "arguments", arguments);
}

static const char *screen_hint(const Game *game)
{
    return game->now.seating.real_table ? "by Sandtable's rules, with every move told for your figures"
                                        : "fight it here, and the result comes back by itself";
}

static const char table_hint[] = "get a briefing, and fight it with your own figures and any rules";

static const char book_hint[] = "on your table, by your own rules, with Sandtable as the enemy general";

static json_t *ways(const Game *game, const Scene *scene)
{
    json_t *list = json_pack("[{s:s, s:s}]", "way", "quick", "hint", quick_hint(game, scene));
    if (scenario_battle_rules(&game->whole).rules)
        json_array_append_new(list, json_pack("{s:s, s:s}", "way", "screen", "hint", screen_hint(game)));
    json_array_append_new(list, json_pack("{s:s, s:s}", "way", "table", "hint", table_hint));
    return list;
}

json_t *pending_battle_json(const View *view)
{
    const Game *game = view->game;
    const Scene *scene = view_scene(view);
    const Scenario *whole = &game->whole;
    Battle battle = view_battle_in_hand(view);
    json_t *forces = json_object();
    for (int side = 0; side < SIDES; side++) {
        const BattleForce *force = &battle.forces[side];
        json_object_set_new(forces, scenario_side(whole, side).id,
                            json_pack("{s:i, s:i, s:s, s:s, s:s?, s:i}", "men", force->men, "units", force->units,
                                      "troops", briefing_army_text(scenario_battle_rules(whole), force, view->arena),
                                      "notes", force->notes ? force->notes : "", "commander", force->commander,
                                      "defences", force->defences));
    }
    return json_pack(
        "{s:i, s:s, s:o, s:s, s:o, s:o, s:o, s:s, s:o, s:o, s:i, s:o*, s:s*, s:s*}", "number",
        game->now.house.battles + 1, "place", battle.place, "hex", json_sprintf("%04d", cell_number(battle.cell)),
        "terrain", battle.terrain, "defender", format_side(whole, battle.defender), "forces", forces, "armies",
        game_armies(game), "way", battles_names[game_battle_way(game) == BATTLES_TABLE ? BATTLES_TABLE : BATTLES_ASK],
        "ways", ways(game, scene), "result", result_form(game, scene), "first", game->now.battle.first, "casualties",
        casualties_in_hand(game), "own_book", scenario_battle_rules(whole).rules ? book_hint : NULL, "mission",
        battle.mission ? battle.mission->name.text : NULL);
}

static void add_forces(Page *page, const View *view)
{
    Arena *arena = page->text.arena;
    Battle battle = view_battle_in_hand(view);
    if (battle.mission)
        page_wrap(page, INK_PLAIN, "  Mission: ", battle.mission->name.text);
    page_wrap(page, INK_PLAIN, "  Ground: ", battle.terrain);
    for (int side = 0; side < SIDES; side++) {
        const BattleForce *force = &battle.forces[side];
        const char *troops = briefing_army_text(scenario_battle_rules(&view->game->whole), force, arena);
        Text text = text_new(arena);
        if (force->men > 0)
            text_format(&text, "%s men; ", text_counted(arena, force->men));
        if (force->notes && *force->notes)
            text_format(&text, "%s; ", force->notes);
        text_add(&text, *troops ? troops : arena_format(arena, "%d unit%s", force->units, plural(force->units)));
        page_wrap(page, INK_PLAIN,
                  arena_format(arena, "  %s, %s: ", scenario_side(&view->game->whole, side).name,
                               side == battle.defender ? "defending" : "attacking"),
                  text.data);
    }
    page_blank(page);
}

static void add_ways(Page *page, const View *view)
{
    const Game *game = view->game;
    Sheet sheet = {page->text.arena};
    Offer quick = pending_battle_quick(view);
    sheet_table(&sheet, "");
    sheet_row(&sheet, "quick");
    sheet_cell(&sheet, "%s; the %s win %s%s of the time", quick.hint, scenario_side(&game->whole, 0).name,
               quick.odds.exact ? "" : "about ", page_percent(sheet.arena, quick.odds.success));
    if (scenario_battle_rules(&game->whole).rules) {
        sheet_row(&sheet, "screen");
        sheet_add_cell(&sheet, screen_hint(game));
    }
    sheet_row(&sheet, "table");
    sheet_add_cell(&sheet, table_hint);
    if (scenario_battle_rules(&game->whole).rules) {
        sheet_row(&sheet, "book");
        sheet_add_cell(&sheet, book_hint);
    }
    sheet_row(&sheet, "result ...");
    sheet_add_cell(&sheet, "if you have fought it already");
    page_table(page, &sheet.parts.at[0]);
}

/* What may be noted before the result. */
static void add_harms(Page *page, const Game *game, const Scene *scene)
{
    Arena *arena = page->text.arena;
    Strings verbs = {0}, noted = {0};
    const Verb *usual = NULL;
    EACH (const SceneOrder, extra, scene->extras) {
        const Verb *verb = &game->whole.rules->verbs[extra->order.verb];
        if (!verb->preliminary)
            continue;
        usual = usual ? usual : verb;
        strings_add_once(arena, &verbs, arena_format(arena, "\"%s NAME\"", verb->name));
        if (extra->chosen)
            vector_add(arena, &noted,
                       verb != usual ? arena_format(arena, "%s (%s)", extra->group, verb->name) : extra->group);
    }
    if (verbs.count > 0)
        page_say(page, INK_PLAIN, "Before the result, type %s for any of these: %s.", text_listed(arena, verbs, " or "),
                 text_listed(arena, noted, ", "));
}

static void add_results(Page *page, const Game *game, const Scene *scene)
{
    const Verb *verb = result_verb(game);
    Sheet sheet = {page->text.arena};
    sheet_table(&sheet, "");
    EACH (const SceneOrder, offer, scene->orders) {
        if (!has_verb(game, offer, "result"))
            continue;
        sheet_row(&sheet, order_text(sheet.arena, game->whole.rules->verbs, game->whole.settings, offer->order));
        sheet_add_cell(&sheet,
                       offer->title ? arena_format(sheet.arena, "%s: %s", offer->title, offer->hint) : offer->hint);
    }
    add_harms(page, game, scene);
    page_say(page, INK_PLAIN, "Fight it on your table, and type the result:");
    page_table(page, &sheet.parts.at[0]);
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
        Strings choices = verb->arguments[i].optional ? choices_of(game, scene, i) : (Strings){0};
        if (choices.count > 0)
            page_say(page, INK_PLAIN, "Then, if you like: %s.", text_listed(sheet.arena, choices, " or "));
    }
    page_say(page, INK_FAINT,
             "\"briefing\" shows the table again, and \"army\" changes the troops. To print it: sandtable draw %lld "
             "--briefing -o battle.pdf",
             (long long)game->id);
}

void pending_battle_words(Page *page, const View *view)
{
    if (game_battle_way(view->game) == BATTLES_TABLE) {
        add_results(page, view->game, view_scene(view));
    } else {
        add_forces(page, view);
        add_ways(page, view);
    }
}
