/* The whole of the rules, written from the settings in force. */
#include "rules/agincourt/agincourt.h"
#include "wargame/battlefield.h"

/* The names that the sheet keeps using. */
typedef struct {
    const char *english, *french, *start, *goal;
} Names;

/* Heads a row or column; the last stands for all beyond it. */
static const char *heading(Sheet *sheet, int number, int last)
{
    return arena_format(sheet->arena, number == last ? "%d+" : "%d", number);
}

static const char *dice(Sheet *sheet, const Throw *what)
{
    return throw_text(sheet->arena, what);
}

static void write_aim(const Settings *rules, const Names *names, Sheet *sheet)
{
    sheet_heading(sheet, "The march");
    sheet_paragraph(sheet,
                    "You lead the %s from %s, and win on entering %s, even in retreat. You lose if the army is "
                    "destroyed, or is still on the road when day %d ends. Each day you move, and then the %s do.",
                    names->english, names->start, names->goal, rules->days, names->french);
    Text set_up = text_new(sheet->arena);
    for (int i = 0; i < rules->french.count; i++) {
        text_separate(&set_up, i, rules->french.count, " and ");
        text_add(&set_up, name_of(rules, rules->french.at[i]));
    }
    if (rules->french.count)
        sheet_paragraph(sheet, "Set up one %s division at %s%s. They never enter %s or %s.", names->french,
                        rules->french.count > 1 ? "each of " : "", set_up.data, names->start, names->goal);
    sheet_paragraph(sheet, "Nobody enters the sea, and distances are counted round it. A week is %d day%s.",
                    rules->week_length, plural(rules->week_length));
    int weeks = greater(rules->supply.count, rules->urgency.count);
    sheet_headings(sheet, NAMES("Week", "Supply throw", "Urgency"));
    for (int week = 1; week <= weeks; week++) {
        int need = entry(&rules->supply, week);
        sheet_row(sheet, heading(sheet, week, weeks));
        sheet_add_cell(sheet, need ? arena_format(sheet->arena, "%d+", need) : "none");
        sheet_cell(sheet, "%+d", entry(&rules->urgency, week));
    }
}

static void write_throw(Sheet *sheet, const char *when, const Throw *die, int need)
{
    sheet_row(sheet, when);
    sheet_add_cell(sheet, dice(sheet, die));
    sheet_add_cell(sheet, need ? arena_format(sheet->arena, "%d+", need) : "by the week");
}

static void write_english(const Settings *rules, const Names *names, Sheet *sheet)
{
    sheet_heading(sheet, "The %s move", names->english);
    sheet_paragraph(sheet, "Hold, or march one hex. Work down this table, throwing for each line that applies. One "
                           "failure, and the army stays where it is for the day.");
    sheet_headings(sheet, NAMES("For", "Throw", "Need"));
    write_throw(sheet, "Supply", &rules->supply_die, 0);
    write_throw(sheet, "Entering hills", &rules->hills_die, rules->hills_need);
    write_throw(sheet, "A river, with no enemy beyond", &rules->river_die, rules->river_need);
    write_throw(sheet, "A river, into an enemy hex or garrison", &rules->river_die, rules->defended_river_need);
    sheet_paragraph(sheet, "Marching into the %s brings on a battle, except in a town, which both sides can share.",
                    names->french);
}

static void write_action_table(const Settings *rules, const Names *names, Sheet *sheet)
{
    sheet_heading(sheet, "The %s move", names->french);
    sheet_paragraph(sheet,
                    "The divisions in a hex make one force. Forces take one turn each, largest first; one that has "
                    "already fought or been joined today misses it. Each attacks by itself. Unless a rule says "
                    "otherwise, settle a tie for the hex nearer the %s, then nearer %s, then with the lower number.",
                    names->english, names->goal);
    sheet_paragraph(sheet, "A force throws %s, adds the urgency, and reads its code under its number of divisions.",
                    dice(sheet, &rules->action_die));
    int rows = rules->action_table.count, columns = rules->action_table.at[0].codes.count;
    sheet_table(sheet, "Throw");
    for (int size = 1; size <= columns; size++)
        sheet_add_cell(sheet, heading(sheet, size, columns));
    for (int total = 1; total <= rows; total++) {
        sheet_row(sheet, heading(sheet, total, rows));
        for (int size = 1; size <= columns; size++)
            sheet_add_cell(sheet, agincourt_codes[action_code(rules, total, size)]);
    }
}

static void write_blocking(const Settings *rules, const Names *names, Sheet *sheet)
{
    if (rules->blocked_rivers.count == 0) {
        sheet_paragraph(sheet, "C, block. There is no river to block, so treat this as B.");
        return;
    }
    Text rivers = text_new(sheet->arena), reach = text_new(sheet->arena);
    for (int i = 0; i < rules->blocked_rivers.count; i++)
        text_format(&rivers, "%sthe %s", i ? ", or else " : "", river_name(rules, rules->blocked_rivers.at[i]));
    if (rules->blocking_reach)
        text_format(&reach, ", or up to %d farther off", rules->blocking_reach);
    sheet_paragraph(sheet,
                    "C, block. Guard %s, if every shortest road from the %s to %s crosses it; failing that, treat this "
                    "as B. The posts are the hexes on its far bank that are nearest the %s%s. A force at a post stays. "
                    "Any other dices for an empty post, or among them all if none is empty, and makes for it.",
                    rivers.data, names->english, names->goal, names->english, reach.data);
}

static void write_codes(const Settings *rules, const Names *names, Sheet *sheet)
{
    sheet_paragraph(sheet, "A, attack. Make for the %s. On reaching them, attack, even in a town.", names->english);
    sheet_paragraph(sheet,
                    "B, close in. Make for a hex beside the %s: one within today's march if there is any, then the "
                    "nearest to %s, then the nearest to the force, then the lowest in number.",
                    names->english, names->goal);
    write_blocking(rules, names, sheet);
    sheet_paragraph(sheet, "D, hold. Stay put.");
    sheet_paragraph(sheet,
                    "E, retire. Stay if in a town. If not, make for the nearest, leaving out %s, %s and any with "
                    "the %s in it.",
                    names->start, names->goal, names->english);
}

static void write_list(Sheet *sheet, const char *left, const char *right, const Numbers *list, const char *ending)
{
    sheet_headings(sheet, NAMES(left, right));
    for (int first = 1, last = 1; last <= list->count; last++) {
        if (last < list->count && entry(list, last + 1) == entry(list, last))
            continue;
        if (last == list->count)
            sheet_row(sheet, heading(sheet, first, first));
        else
            sheet_row(sheet, arena_format(sheet->arena, first == last ? "%d" : "%d-%d", first, last));
        sheet_cell(sheet, "%d%s", entry(list, last), ending);
        first = last + 1;
    }
}

static void write_marching(const Settings *rules, const Names *names, Sheet *sheet)
{
    sheet_paragraph(sheet,
                    "A force on the march throws %s for distance, and ignores hills and rivers. Each step is the one "
                    "that leaves it nearest its destination: sideways if need be, never away, and into the %s only on "
                    "code A. If it stops on another force the two become one, with the route of the larger (or of the "
                    "newcomer, if equal).",
                    dice(sheet, &rules->distance_die), names->english);
    write_list(sheet, "Throw", "Hexes", &rules->allowance, "");
    sheet_paragraph(sheet,
                    "A force that shares a town with the %s takes no code. It throws %s, adds the urgency, and attacks "
                    "if that is enough to sally.",
                    names->english, dice(sheet, &rules->sally_die));
    write_list(sheet, "Divisions", "Sally", &rules->sally_need, "+");
}

static void write_effect(Sheet *sheet, int amount)
{
    if (amount == RETREAT_DESTROYED)
        sheet_cell(sheet, "destroyed");
    else
        sheet_add_cell(sheet, amount ? arena_format(sheet->arena, "%d", amount) : "-");
}

static void write_battle(const Settings *rules, const Names *names, Sheet *sheet)
{
    int best = best_result(rules);
    sheet_heading(sheet, "Battle");
    sheet_paragraph(sheet,
                    "Throw %s for the %s, with %+d for each week after the first. Throw %s for the %s, with %+d for "
                    "each division. Take the second score from the first, and find the nearest result below. Apply its "
                    "columns from left to right.",
                    dice(sheet, &rules->english_dice), names->english, -rules->week_penalty,
                    dice(sheet, &rules->french_dice), names->french, rules->division_bonus);
    sheet_headings(sheet, NAMES("Result", "Enemy divisions lost", "You retreat", "Enemy retreats"));
    for (int result = -best; result <= best; result++) {
        sheet_row(sheet, result ? arena_format(sheet->arena, "%+d", result) : "0");
        write_effect(sheet, rules->french_losses.at[result + best]);
        write_effect(sheet, rules->english_retreat.at[result + best]);
        write_effect(sheet, rules->french_retreat.at[result + best]);
    }
}

static void write_retreat(const Settings *rules, const Names *names, Sheet *sheet)
{
    sheet_heading(sheet, "Retreat");
    sheet_paragraph(sheet,
                    "Every step must lead farther from the battlefield and avoid the enemy; a counter that cannot make "
                    "one is destroyed. Keep as close as you can to the last %d hex%s of the route by which it marched, "
                    "using up one a step.",
                    rules->trail_length, hex_plural(rules->trail_length));
    sheet_paragraph(sheet,
                    "Between equal hexes the %s avoid rivers and then head for %s, and the %s head for %s; after that "
                    "take the lower number. To get over a river the %s need %d+ on %s, or are destroyed. Supply and "
                    "hills do not hinder a retreat.",
                    names->english, names->start, names->french, names->goal, names->english, rules->retreat_need,
                    dice(sheet, &rules->retreat_die));
}

static void write_army(const Settings *rules, Sheet *sheet, const char *whose, const char *by, const Numbers *units,
                       const TroopList *troops)
{
    Text text = text_new(sheet->arena);
    text_format(&text, "By %s, the %s field ", by, whose);
    for (int i = 0; i < units->count; i++) {
        text_separate(&text, i, units->count, " or ");
        text_format(&text, "%d", units->at[i]);
    }
    text_add(&text, " units, taken in turn from: ");
    for (int i = 0; i < troops->count; i++)
        text_format(&text, "%s%s", i ? ", " : "",
                    rules->battle.rules->staging->troop_type(rules->battle.settings, troops->at[i])->text);
    sheet_paragraph(sheet, "%s.", text.data);
}

static const char *ground_text(const Settings *rules, const Features *features, Arena *arena)
{
    return features->count ? battlefield_features_text(arena, features->at, features->count, rules->battle.settings,
                                                       rules->battle.rules->staging->ground_kind)
                           : "nothing";
}

static void write_figures(const Settings *rules, const Names *names, Sheet *sheet)
{
    Arena *arena = sheet->arena;
    sheet_heading(sheet, "Or fight it with figures");
    sheet_paragraph(sheet,
                    "A major victory is a result of %d and a draw is 0. A minor victory is 1, or 2 if the winner lost "
                    "at most %d unit%s. Under rules of your own, a counter is %s %s, or %d unit%s.",
                    best_result(rules), rules->light_losses, plural(rules->light_losses),
                    text_counted(arena, rules->men_per_counter), rules->men_per_counter == 1 ? "man" : "men",
                    rules->units_per_counter, plural(rules->units_per_counter));
    write_army(rules, sheet, names->english, "the week", &rules->english_units, &rules->english_troops);
    write_army(rules, sheet, names->french, "their divisions", &rules->french_units, &rules->french_troops);
    sheet_paragraph(sheet,
                    "The table has these patches, of so many squares. Open country: %s. Hills: %s. A town adds %s.%s",
                    ground_text(rules, &rules->open_ground, arena), ground_text(rules, &rules->hill_ground, arena),
                    ground_text(rules, &rules->town_ground, arena),
                    rules->crossings ? arena_format(arena, " A river that the attacker came over has %d crossing%s.",
                                                    rules->crossings, plural(rules->crossings))
                                     : "");
}

void agincourt_sheet(const Settings *rules, Sheet *sheet)
{
    Names names = {rules->english_name.text, rules->french_name.text, name_of(rules, rules->english),
                   name_of(rules, rules->goal)};
    write_aim(rules, &names, sheet);
    write_english(rules, &names, sheet);
    write_action_table(rules, &names, sheet);
    write_codes(rules, &names, sheet);
    write_marching(rules, &names, sheet);
    write_battle(rules, &names, sheet);
    write_retreat(rules, &names, sheet);
    write_figures(rules, &names, sheet);
}
