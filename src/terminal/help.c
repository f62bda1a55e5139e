/* The help that can be asked for during a game. */
#include "cards/words.h"
#include "terminal/commands.h"
#include "umpire/battle.h"

LineResult take_help(const TypedLine *line)
{
    static const char *const commands[][2] = {
        {"advise", "Suggest the best few orders, with their chances of winning."},
        {"odds [ORDER]", "Show all that an order may come to, without giving it. Dice will do too: odds 3d6kh2."},
        {"peek", "Look at the enemy general's secret plan. The log and the report will say that you did."},
        {"undo", "Take back your last order. The same order will meet the same dice."},
        {"undo throw", "Take back the last throw that you typed."},
        {"map", "Show the position again, with its full key."},
        {"layout [N]", "Say where everything stands, now or at step N, to set out a real table by."},
        {"recap", "Give the score, where the armies are, and what happened last."},
        {"rules", "Show the rules, with any changes that you have made."},
        {"log", "Show all that has happened."},
        {"edit", "Change the position by hand, to match your table."},
        {"set NAME=VALUE", "Change a rule from here on. \"set\" alone shows what you have changed."},
        {"swap PART ANSWER", "Swap a part of a rulebook, such as how units activate. \"swap\" alone lists them."},
        {"note TEXT", "Write in the log."},
        {"photo FILE CAPTION", "Put a picture in the log. \"photos\" lists them, and says how to change one."},
        {"rename NAME", "Give this game a name of its own."},
        {"history", "List the steps so far, with their numbers."},
        {"branch [N]", "Start a new game from here, or from step N."},
        {"dice", "Show a tally of each side's dice."},
        {"dice [SIDE=]own|main|auto", "Change who throws. With main, Sandtable makes the small throws."},
        {"opponent HOW", "Change how well Sandtable plays: easy, sensible or strong."},
        {"player SIDE=WHO", "Change who gives a side's orders: you, novice, drill, search or random."},
        {"table real|screen", "Say whether you are moving real figures."},
        {"battles", "List a campaign's past battles."},
        {"battles HOW", "Change how they are settled: ask, quick, screen or table."},
        {"roster [NAME]", "List a campaign's regiments and commanders, or tell the story of one."},
        {"briefing", "Show how to lay out the next battle on your table."},
        {"army [SIDE TYPE=N]", "Show the armies for that battle, or change one."},
        {"casualties SIDE: TEXT", "Note a side's losses in that battle. For an earlier one, put \"battle N\" first."},
        {"book [NAME]", "Fight that battle by a book of your own, with Sandtable as the enemy general."},
        {"marker WORD[: halts]", "Under your own book, add a marker in your own words."},
        {"quick", "Settle a campaign's battle at once, even one that is on the screen."},
        {"cards", "Show your house-rule cards, and how to write one."},
        {"shelf [NAME]", "List the ready rules, or add one."},
        {"tally NAME=N", "Change a card's tally."},
        {"quit", "Stop for now. Every step is already saved."},
    };
    Sheet sheet = {line->arena};
    sheet_heading(&sheet, "Orders");
    sheet_table(&sheet, "");
    const Scenario *played = &line->game->scenario;
    for (const Verb *verb = played->rules->verbs; verb->name; verb++) {
        if (!rule_set_has_verb(played->rules, played->settings, verb))
            continue;
        sheet_row(&sheet, verb_usage(sheet.arena, verb));
        sheet_add_cell(&sheet, verb->help);
    }
    if (view_scene(line->view)->board == BOARD_TABLE)
        sheet_paragraph(&sheet,
                        "The orders that are listed are only suggestions: any that the rules allow can be "
                        "typed. Playing beside a real table, type \"table real\", or put \"roughly\" before one order: "
                        "no move is then too long, and you are asked about any range that is close.");
    sheet_heading(&sheet, "Your own dice");
    sheet_paragraph(&sheet, "When asked for a throw, type what each die shows, as in \"3 5\". Where only one figure "
                            "matters, \"total 8\", \"hits 3\" or \"highest 5\" will do, and so will the span in which "
                            "a d100 fell, as in \"1-70\". For a card, type its name. "
                            "An empty line has Sandtable throw that one for you.");
    sheet_heading(&sheet, "At any time");
    sheet_table(&sheet, "");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        sheet_row(&sheet, commands[i][0]);
        sheet_add_cell(&sheet, commands[i][1]);
    }
    page_sheet(line->page, &sheet);
    return LINE_SHOWN;
}

LineResult take_rules(const TypedLine *line)
{
    const Scenario *scenario = &line->game->scenario;
    Sheet sheet = {line->arena, .staged = game_is_in_battle(line->game)};
    sheet_add(&sheet, SHEET_HEADING, line->game->whole.title);
    if (*scenario->about && !sheet.staged)
        sheet_add(&sheet, SHEET_PARAGRAPH, scenario->about);
    scenario_sheet(scenario, &sheet);
    if (*scenario->credit)
        sheet_add(&sheet, SHEET_PARAGRAPH, scenario->credit);
    page_sheet(line->page, &sheet);
    return LINE_SHOWN;
}

static void list_fields(Arena *arena, const char *path, const json_t *json, Strings *list)
{
    const char *key;
    size_t index;
    json_t *value;
    json_object_foreach ((json_t *)json, key, value)
        list_fields(arena, arena_format(arena, "%s%s%s", path, *path ? "." : "", key), value, list);
    json_array_foreach (json, index, value)
        list_fields(arena, arena_format(arena, "%s.%zu", path, index + 1), value, list);
    if (json_is_string(json))
        vector_add(arena, list, arena_format(arena, "%s=%s", path, json_string_value(json)));
    else if (json_is_number(json))
        vector_add(arena, list, arena_format(arena, "%s=%.10g", path, json_number_value(json)));
    else if (json_is_boolean(json))
        vector_add(arena, list, arena_format(arena, "%s=%s", path, json_is_true(json) ? "yes" : "no"));
}

static void add_assignments(Page *page, const char *path, const json_t *json)
{
    Strings list = {0};
    list_fields(page->text.arena, path, json, &list);
    page_flow(page, INK_PLAIN, list.at, list.count);
}

LineResult show_fields(const TypedLine *line)
{
    Page *page = line->page;
    json_t *position = view_position(line->view);
    page_say(page, INK_PLAIN,
             "Type \"edit NAME=VALUE\", with a name from below and its new value. Put ; between changes that go "
             "together. The value \"remove\" takes a numbered item out of its list.");
    page_blank(page);
    for (const Field *field = line->game->scenario.rules->state_fields; field->name; field++) {
        const json_t *value = json_object_get(position, field->name);
        page_wrap(page, INK_FAINT, "", field->help);
        if (!json_is_object(json_array_get(value, 0)))
            add_assignments(page, field->name, value);
        for (size_t i = 0; json_is_object(json_array_get(value, i)); i++)
            add_assignments(page, arena_format(line->arena, "%s.%zu", field->name, i + 1), json_array_get(value, i));
    }
    json_decref(position);
    return LINE_SHOWN;
}
