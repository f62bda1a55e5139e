/* Everything that a scenario may say, with the article's numbers as the defaults. */
#include "rules/agincourt/agincourt.h"

#include "rules/agincourt/outlook.h"
#include "wargame/battlefield.h"

const char *const agincourt_codes[] = {"A", "B", "C", "D", "E", NULL};

static const char *const terrain_names[] = {[OPEN] = "open", [SEA] = "sea", [HILLS] = "hills", NULL};

/* The towns, and then the other places. */
const Place *agincourt_place(const Settings *rules, int index)
{
    if (index < rules->towns.count)
        return &rules->towns.at[index];
    index -= rules->towns.count;
    return index < rules->places.count ? &rules->places.at[index] : NULL;
}

/* A draft may name no rules for its battles. */
static const Name *troop_type(const Settings *rules, int index)
{
    return rules->battle.rules ? rules->battle.rules->staging->troop_type(rules->battle.settings, index) : NULL;
}

static const Name *ground_kind(const Settings *rules, int index)
{
    return rules->battle.rules ? rules->battle.rules->staging->ground_kind(rules->battle.settings, index) : NULL;
}

#define TROOP_LIST(member) \
    LIST_OF(Settings, member, ITEM(int8_t), REFERENCE(troop_type, "a troop type")), .least = 1, .noun = "units"
#define FEATURES(member) LIST_OF(Settings, member, ITEM(BattleFeature), FEATURE_RECORD(ground_kind)), .noun = "features"
#define NEED(least) NUMBER(least, 100), .unit = UNIT_NEED
#define NUMBERS(member, ...) LIST_OF(Settings, member, ITEM(int16_t), __VA_ARGS__), .least = 1

const Field agincourt_settings_fields[] = {
    /* The war */
    {FIELD(Settings, english_name), .type = FIELD_NAME, .fallback = "English", .label = "name of the marching side",
     .help = "What the marching side is called, as in \"the English march\"."},
    {FIELD(Settings, french_name), .type = FIELD_NAME, .fallback = "French", .label = "name of the pursuers",
     .help = "What the pursuing side is called, as in \"the French attack\"."},
    {FIELD(Settings, leader), .type = FIELD_NAME, .fallback = "The general", .help = "Who leads the marching army."},
    {FIELD(Settings, map), .type = FIELD_GRID, .symbols = ".~^", .choices = terrain_names, .fixed = true,
     .help = "The hexes, a row a line: . is open, ~ is sea and ^ is hills."},
    {NAMED_LIST_OF(Settings, towns, FIELD(Place, cell), CELL(NULL)), .noun = "towns", .fallback = "{}", .fixed = true,
     .help = "Each town and its hex. Both sides can share a town without fighting."},
    {NAMED_LIST_OF(Settings, places, FIELD(Place, cell), CELL(NULL)), .noun = "places", .fallback = "{}", .fixed = true,
     .help = "Other names on the map. They change no rule."},
    {NAMED_LIST_OF(Settings, rivers, LIST_OF(River, edges, ITEM(Edge), .type = FIELD_EDGE), .least = 1,
                   .noun = "hexsides"),
     .noun = "rivers", .fallback = "{}", .fixed = true,
     .help = "Each river and the hexsides that it runs along, such as 0906-0907."},
    {FIELD(Settings, english), CELL(agincourt_place), .fixed = true, .label = "English starting place",
     .help = "Where the English start. The French never enter it."},
    {FIELD(Settings, goal), CELL(agincourt_place), .fixed = true,
     .help = "Where the English must get to. The French never enter it."},
    {LIST_OF(Settings, french, ITEM(Hex), CELL(agincourt_place)), .noun = "divisions", .fixed = true,
     .label = "French starting places",
     .help = "Where each French division starts. Name a hex twice to put two there."},

    /* Time */
    {FIELD(Settings, days), NUMBER(1, MOST_DAYS), .fallback = "42",
     .help = "The English surrender at the end of this day."},
    {FIELD(Settings, week_length), NUMBER(1, MOST_DAYS), .fallback = "7", .label = "days in a week",
     .help = "Days in a week. Hunger and French urgency grow by the week."},

    /* The English */
    {NUMBERS(supply, NEED(0)), .noun = "weeks", .fallback = "[0, 2, 3, 4, 5, 6]", .label = "throw for supply",
     .help = "The throw needed to march, week by week. 0 is no throw; the last repeats."},
    {THROW(supply_die, "d6"), .help = "What is thrown for supply."},
    {FIELD(Settings, hills_need), NEED(1), .fallback = "2", .label = "throw to enter hills",
     .help = "The throw needed to march into hills."},
    {THROW(hills_die, "d6"), .help = "What is thrown for hills."},
    {FIELD(Settings, river_need), NEED(1), .fallback = "3", .label = "throw to cross a river",
     .help = "The throw needed to march across a river."},
    {FIELD(Settings, defended_river_need), NEED(1), .fallback = "6", .label = "throw to cross a defended river",
     .help = "The throw needed to cross a river into a hex with French in it."},
    {THROW(river_die, "d6"), .help = "What is thrown to march across a river."},

    /* The French */
    {NUMBERS(urgency, NUMBER(-MOST_URGENCY, MOST_URGENCY)), .noun = "weeks", .fallback = "[0, 1, 1, 2]",
     .label = "French urgency", .help = "Added to French action and sally throws, week by week. The last repeats."},
    {LIST_OF(Settings, action_table, LIST_OF(ActionRow, codes, ITEM(int8_t), CHOICE(agincourt_codes)), .least = 1,
             .noun = "codes"),
     .least = 1, .noun = "rows",
     .fallback = "[[E, E, D, D, C, C], [E, D, D, C, C, B], [D, D, C, C, B, B], [D, C, C, B, B, A],"
                 " [C, C, B, B, A, A], [C, B, B, A, A, A], [B, B, A, A, A, A]]",
     .help = "A row a throw, a column a size of force: A attack, B close in, C block, D hold, E retire."},
    {THROW(action_die, "d6"), .help = "What a French force throws on the action table."},
    {NUMBERS(allowance, NUMBER(0, 20)), .noun = "throws", .fallback = "[1, 2, 2, 2, 2, 3]",
     .label = "French march in hexes",
     .help = "Hexes that a French force may march on a throw of 1, 2 and so on. The last repeats."},
    {THROW(distance_die, "d6"), .label = "French march die",
     .help = "What a French force throws for how far it may march."},
    {LIST_OF(Settings, blocked_rivers, ITEM(int8_t), REFERENCE_TO(rivers, "a river")), .noun = "rivers",
     .fallback = "[]", .label = "rivers that the French block",
     .help = "The rivers that the French block on code C, first choice first."},
    {FIELD(Settings, blocking_reach), NUMBER(0, 99), .fallback = "0", .label = "spread of the blockers",
     .help = "How widely blockers spread: 0 is the bank nearest the English, 99 anywhere along it."},
    {NUMBERS(sally_need, NEED(1)), .noun = "sizes of force", .fallback = "[6, 6, 5, 4, 3, 2]",
     .label = "throw to sally",
     .help = "The throw for 1, 2 and more divisions to attack out of a shared town. The last repeats."},
    {THROW(sally_die, "d6"), .help = "What the French throw to attack out of a shared town."},

    /* Battle */
    {THROW(english_dice, "2d6"), .label = "English battle dice", .help = "What the English throw in a quick battle."},
    {THROW(french_dice, "d6"), .label = "French battle dice", .help = "What the French throw in a quick battle."},
    {FIELD(Settings, division_bonus), NUMBER(0, 20), .fallback = "1", .label = "bonus for each division",
     .help = "What each division adds to the French battle throw."},
    {FIELD(Settings, week_penalty), NUMBER(-20, 20), .fallback = "1", .label = "penalty for each week of hunger",
     .help = "What hunger takes from the English battle throw for each week after the first."},
    {NUMBERS(french_losses, NUMBER(0, MOST_DIVISIONS)), .noun = "results", .fallback = "[0, 0, 0, 0, 1, 2, 3]",
     .label = "French losses",
     .help = "French divisions lost, from the worst English result to the best. The middle is 0."},
    {NUMBERS(french_retreat, NUMBER(0, 20)), .noun = "results", .fallback = "[0, 0, 0, 1, 1, 2, 3]",
     .label = "French retreat", .help = "Hexes that the French retreat, for the same results."},
    {NUMBERS(english_retreat, NUMBER(0, 20), .word = "destroyed"), .noun = "results",
     .fallback = "[destroyed, 2, 1, 1, 0, 0, 0]", .label = "English retreat",
     .help = "Hexes that the English retreat, or the word destroyed, for the same results."},
    {FIELD(Settings, retreat_need), NEED(1), .fallback = "3", .label = "throw to retreat across a river",
     .help = "The throw that the English need to survive a retreat across a river."},
    {THROW(retreat_die, "d6"), .help = "What is thrown to retreat across a river."},
    {FIELD(Settings, trail_length), NUMBER(0, MOST_TRAIL), .fallback = "3", .label = "hexes remembered for a retreat",
     .help = "How many hexes of its march a counter remembers, to retreat along."},
    {FIELD(Settings, men_per_counter), NUMBER(1, 1000000), .fallback = "5000", .label = "men to a counter",
     .help = "Men in the English army, and in each French division."},
    {FIELD(Settings, units_per_counter), NUMBER(1, 100), .fallback = "4", .label = "units to a counter",
     .help = "Units of figures suggested for each counter, if you fight under rules of your own."},

    /* Fighting it with figures */
    {FIELD(Settings, battle), .type = FIELD_SCENARIO, .fallback = "the-town", .label = "battles",
     .help =
         "The scenario whose rules, troops and kinds of ground are used for battles on the screen, and for briefings."},
    {NUMBERS(english_units, NUMBER(1, MOST_UNITS)), .noun = "weeks", .fallback = "[9, 8, 7, 6, 5, 4]",
     .label = "English units in battle", .help = "The units that the English field, week by week. The last repeats."},
    {NUMBERS(french_units, NUMBER(1, MOST_UNITS)), .noun = "sizes of force", .fallback = "[8, 9, 10, 12, 13, 15]",
     .label = "French units in battle", .help = "The units that 1, 2 and more divisions field. The last repeats."},
    {TROOP_LIST(english_troops),
     .fallback = "[foot men-at-arms, archers, archers, foot sergeants, archers, foot sergeants, mounted sergeants,"
                 " archers, foot men-at-arms]",
     .label = "English troops",
     .help = "The English units, taken from the start of this list, and round again if need be."},
    {TROOP_LIST(french_troops),
     .fallback = "[foot men-at-arms, mounted men-at-arms, crossbows, foot sergeants, foot men-at-arms,"
                 " mounted sergeants, mounted men-at-arms, crossbows, foot men-at-arms, mounted men-at-arms,"
                 " foot men-at-arms, crossbows]",
     .label = "French troops", .help = "The French units, in the same way."},
    {FEATURES(open_ground), .fallback = "[{ground: woods, count: 2}, {ground: rough, count: 2}]",
     .label = "terrain in the open", .help = "What is diced onto the table in an open hex."},
    {FEATURES(hill_ground), .fallback = "[{ground: hill, count: 3, size: 3}, {ground: woods}, {ground: rough}]",
     .label = "terrain in the hills", .help = "The same in the hills."},
    {FEATURES(town_ground), .fallback = "[{ground: town, size: 3}]", .label = "terrain at a town",
     .help = "What a town adds to that."},
    {FIELD(Settings, crossings), NUMBER(0, MOST_CROSSINGS), .fallback = "3", .label = "river crossings",
     .help = "The bridges and fords on a river that the attacker has crossed. 0 leaves the river off the table."},
    {FIELD(Settings, light_losses), NUMBER(0, MOST_UNITS), .fallback = "1", .label = "losses that count as light",
     .help = "A minor victory on the screen is a result of 2, not 1, if the winner lost no more units than this."},
    {0},
};

static bool check_action_table(const Settings *rules, Error *error)
{
    int columns = rules->action_table.at[0].codes.count;
    for (int i = 1; i < rules->action_table.count; i++) {
        const ActionRow *row = &rules->action_table.at[i];
        if (row->codes.count != columns)
            return fail_at(error, row, "Row %d of the action table has %d code%s, and row 1 has %d. Make them match.",
                           i + 1, row->codes.count, plural(row->codes.count), columns);
    }
    return true;
}

static bool check_same_results(const Settings *rules, const Numbers *list, Error *error)
{
    return list->count == rules->french_losses.count ||
           fail_at(error, list, "This has %d result%s, and the French losses have %d. Make them match.", list->count,
                   plural(list->count), rules->french_losses.count);
}

static bool check_battle_table(const Settings *rules, Error *error)
{
    if (rules->french_losses.count % 2 == 0)
        return fail_at(error, &rules->french_losses,
                       "There are %d results. There must be an odd number, so that 0 is in the middle.",
                       rules->french_losses.count);
    if (!check_same_results(rules, &rules->french_retreat, error) ||
        !check_same_results(rules, &rules->english_retreat, error))
        return false;
    for (int i = 0; i < rules->english_retreat.count; i++)
        if (rules->english_retreat.at[i] == 0 && rules->french_retreat.at[i] == 0)
            return fail_at(
                error, &rules->english_retreat.at[i],
                "On a result of %d neither side leaves the field. Give one side a retreat of at least 1 there.",
                i - best_result(rules));
    return true;
}

static bool check_room(const Settings *rules, const int16_t *units, int count, Error *error)
{
    int room = rules->battle.rules ? rules->battle.rules->staging->most_units(rules->battle.settings) : MOST_UNITS;
    for (int i = 0; i < count; i++)
        if (units[i] > room)
            return fail_at(error, &units[i], "In fog of war an army can have at most %d units.", room);
    return true;
}

bool agincourt_prepare(Settings *rules, Arena *arena, Error *error)
{
    if (!check_action_table(rules, error) || !check_battle_table(rules, error) ||
        !check_room(rules, rules->english_units.at, rules->english_units.count, error) ||
        !check_room(rules, rules->french_units.at, rules->french_units.count, error) ||
        !agincourt_survey(rules, arena, error))
        return false;
    rules->outlook = agincourt_outlook(rules, arena);
    return true;
}
