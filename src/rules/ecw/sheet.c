/* The rules sheet, written from the settings in force. */
#include "rules/ecw/ecw.h"

static void add_table(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "The table");
    sheet_paragraph(sheet, "It is %s by %s. The base lines are: %s, %s; %s, %s. Every unit starts loaded.",
                    inches(rules->table.width).text, inches(rules->table.depth).text, army_name(rules, 0),
                    compass_names[army_of(rules, 0)->base], army_name(rules, 1),
                    compass_names[army_of(rules, 1)->base]);
    sheet_headings(sheet, NAMES("Terrain", "Size", "Counts as"));
    EACH (const Feature, feature, rules->table.terrain) {
        const Ground *ground = ground_of(rules, feature);
        const char *effects =
            arena_format(sheet->arena, "%s%s%s%s%s", ground->hill ? ", hill" : "", ground->rough ? ", rough" : "",
                         ground->building ? ", building" : "", ground->cover ? ", cover" : "",
                         ground->blocks_fire ? ", blocks fire across it" : "");
        sheet_row(sheet, feature->name.text);
        sheet_cell(sheet, "%s×%s", inches(feature->area.width).text, inches(feature->area.depth).text);
        sheet_add_cell(sheet, *effects ? effects + 2 : "open");
    }
}

void ecw_write_winning(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Winning");
    sheet_is_of_victory(sheet);
    sheet_paragraph(
        sheet,
        "Hold %s when deck %d ends, or bring the enemy down to %d unit%s. It is held by the last side to have had it "
        "to itself. A unit is in whatever its centre is in, and units are measured from edge to edge.",
        armies_are_in_play(rules, sheet) ? objective_of(rules)->name.text : "the objective", rules->decks,
        rules->break_at, plural(rules->break_at));
    if (sheet->staged)
        sheet_paragraph(sheet,
                        "It is a major victory if the loser has lost twice as many units as the winner, and two more.");
    for (int side = 0; side < SIDES && armies_are_in_play(rules, sheet); side++)
        reserves_sheet(rules, side, "when a card of their side is drawn, and act if it calls them", sheet);
}

static void add_cards(const Settings *rules, Sheet *sheet)
{
    Arena *arena = sheet->arena;
    sheet_heading(sheet, "Cards");
    if (rules->rally == RALLY_ON_CARDS)
        sheet_paragraph(sheet, "Shuffle together these cards for each side, and %d Rally card%s.", rules->rally_cards,
                        plural(rules->rally_cards));
    else
        sheet_paragraph(sheet, "Shuffle together these cards for each side. Rally when the deck runs out.");
    sheet_headings(sheet, NAMES("Card", "Calls"));
    for (int i = 0; i < rules->cards.count; i++) {
        sheet_row(sheet, arena_format(arena, "%d", i + 1));
        sheet_add_cell(sheet, ecw_calls_text(arena, &rules->cards.at[i]));
    }
    Text grades = text_new(arena);
    for (int i = 0; i < rules->grade_table.count; i++)
        text_format(&grades, "%s%d %s", i ? ", " : "", i + 1, ecw_grade_titles[rules->grade_table.at[i]]);
    sheet_paragraph(
        sheet,
        "A unit without a grade throws %s for one: %s. Throw %s against every percentage and value, and hope for low.",
        throw_text(arena, &rules->grade_die), grades.data, throw_text(arena, &rules->chance_dice));
    sheet_paragraph(sheet,
                    "Called units act one at a time. Each has one function: move, charge, load, fire, or change "
                    "formation and facing. Then %s has a %d%% chance of a second%s. A charge ends its turn. The "
                    "general moves once on any card of his side, and cannot be attacked.",
                    rules->second_for_all ? "it" : "one that can fire", rules->second_function,
                    rules->second_move ? "" : ", which may not be a second move");
}

/* "pike, musket, pike", or "5 horse". */
static const char *stands_text(const Settings *rules, const Troop *troop, Arena *arena)
{
    Text text = text_new(arena);
    for (int i = 0, run = 1; i < troop->stands.count; i++, run++) {
        if (i + 1 < troop->stands.count && troop->stands.at[i + 1] == troop->stands.at[i])
            continue;
        text_format(&text, "%s%s%s", text.length ? ", " : "", run > 1 ? arena_format(arena, "%d ", run) : "",
                    rules->stands.at[troop->stands.at[i]].name.text);
        run = 0;
    }
    text_format(&text, "; %s deep", inches(troop->stand_depth).text);
    if (troop->ranks > 1)
        text_format(&text, ", in %d ranks", troop->ranks);
    return text.data;
}

static void add_troops(const Settings *rules, Sheet *sheet)
{
    static const char *const arms[] = {[FOOT] = "foot", [HORSE] = "horse", [GUN] = "gun", [GENERAL] = "general"};
    sheet_heading(sheet, "Troops");
    sheet_headings(sheet, NAMES("Type", "Arm", "Move", "Melee", "Stands"));
    EACH (const Troop, troop, rules->troops) {
        sheet_row(sheet, troop->name.text);
        sheet_add_cell(sheet, arms[troop->arm]);
        sheet_cell(sheet, "%s", inches(troop->move).text);
        sheet_cell(sheet, "%+d", troop->melee);
        sheet_add_cell(sheet, stands_text(rules, troop, sheet->arena));
    }
    Text text = text_new(sheet->arena);
    text_format(&text,
                "Each stand is %s wide, and the last listed is the first to be lost. A unit keeps the footprint of its "
                "full strength.",
                inches(rules->stand_width).text);
    EACH (const StandType, stand, rules->stands) {
        if (stand->weapon != NO_WEAPON)
            text_format(&text, " A %s stand fires a %s.", stand->name.text, rules->weapons.at[stand->weapon].name.text);
        if (stand->pike)
            text_format(&text, " A %s stand gives its unit the bonus against horse.", stand->name.text);
    }
    sheet_add(sheet, SHEET_PARAGRAPH, text.data);
}

static void add_movement(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Moving");
    sheet_paragraph(
        sheet,
        "Move in a straight line, in any direction, through friends but not enemies, and end on neither. A line that "
        "goes within %d° of its front ends facing that way; otherwise it keeps its facing. A column faces the way it "
        "goes and adds %s, but cannot fire. A unit may shuffle %s to find room for a new front. A gun moves only when "
        "limbered, which is its column. Horse and guns cannot enter buildings.",
        rules->wheel, inches(rules->column_bonus).text, inches(rules->shuffle).text);
    sheet_paragraph(sheet,
                    "A move into, within or across rough ground succeeds %d%% of the time, and otherwise is wasted. "
                    "Going downhill needs no throw.",
                    rules->rough_chance);
}

static void add_fire(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "The chart");
    sheet_paragraph(sheet,
                    "Throw against your value. Under %d%% of it sends %d enemy stand%s to the Rally Zone; up to the "
                    "value, %d; over it, none.",
                    rules->chart_split, rules->chart_low, plural(rules->chart_low), rules->chart_high);
    sheet_heading(sheet, "Fire");
    sheet_headings(sheet, NAMES("Weapon", "Each stand", "Value"));
    EACH (const Weapon, weapon, rules->weapons) {
        Text bands = text_new(sheet->arena);
        for (int j = 0; j < weapon->ranges.count; j++)
            text_format(&bands, "%s%d up to %s", j ? ", " : "", weapon->values.at[j],
                        inches(weapon->ranges.at[j]).text);
        sheet_row(sheet, weapon->name.text);
        sheet_cell(sheet, "%+d", weapon->per_stand);
        sheet_add_cell(sheet, bands.data);
    }
    sheet_paragraph(sheet,
                    "A target in cover is %+d, and one in column %+d. Some of it must be within %d° of your front, "
                    "with no other unit on the line between your centres. Firing leaves a unit unloaded.",
                    rules->cover_fire, rules->column_fire, rules->arc);
}

static void add_melee(const Settings *rules, Sheet *sheet)
{
    const struct {
        const char *reason;
        int amount;
    } bonuses[] = {
        {"Each stand", rules->stand_bonus},
        {"Each grade above the enemy", rules->grade_bonus},
        {"Pikes against horse to their front", rules->pike_bonus},
        {arena_format(sheet->arena, "Any friendly foot or horse within %s", inches(rules->support_distance).text),
         rules->friend_bonus},
        {"Nearer the top of a hill", rules->uphill_bonus},
        {"Defending a building, which has no flanks", rules->building_bonus},
        {"Charging from outside the enemy's arc", rules->flank_bonus},
        {"Enemy in column", rules->column_melee},
    };
    sheet_heading(sheet, "Melee");
    sheet_paragraph(sheet,
                    "Charge an enemy that is within your arc and, between the nearest edges, your move. Wheel into "
                    "contact, however far that takes the unit's centre. Both sides throw on the chart before "
                    "either takes its losses, with a combat value of %d, their troops' own bonus, and these:",
                    rules->combat_value);
    sheet_table(sheet, "");
    for (int i = 0; i < COUNT_OF(bonuses); i++) {
        sheet_row(sheet, bonuses[i].reason);
        sheet_cell(sheet, "%+d", bonuses[i].amount);
    }
    sheet_paragraph(
        sheet,
        "Then each throws %s × (its own stands left + the enemy's casualties), again if they tie. The lower, or a side "
        "with no stands, goes whole to the Rally Zone. The winner's losses are made up to %d.",
        throw_text(sheet->arena, &rules->product_die), rules->winner_loses);
    sheet_paragraph(sheet,
                    "Gunners do not fight. One friend within %s may test morale to move over and fight for them. If "
                    "none does, or it loses, the gun is lost.",
                    inches(rules->support_distance).text);
}

static void add_rallies(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Rallies and morale");
    sheet_paragraph(sheet,
                    "At a rally each stand in the Zone has a %d%% chance to rejoin its unit, and otherwise is gone. A "
                    "unit that was wholly in the Zone re-forms in line and unloaded by its general, or on its base "
                    "line if an enemy is within %s of him.",
                    rules->rally_chance, inches(rules->reform_distance).text);
    sheet_paragraph(
        sheet, "Morale is %d%%, less %d for each whole inch to the general.%s", rules->morale, rules->morale_per_inch,
        rules->challenges ? arena_format(sheet->arena,
                                         " After a rally each side, %s first, may challenge one enemy unit to test it. "
                                         "One that fails is gone for good, with its stands in the Zone.",
                                         army_name(rules, 0))
                          : "");
}

void ecw_sheet(const Settings *rules, Sheet *sheet)
{
    ecw_write_winning(rules, sheet);
    add_cards(rules, sheet);
    add_movement(rules, sheet);
    add_fire(rules, sheet);
    add_melee(rules, sheet);
    add_rallies(rules, sheet);
    add_troops(rules, sheet);
    if (armies_are_in_play(rules, sheet))
        add_table(rules, sheet);
}

static void add_deck(const Settings *rules, Kit *kit)
{
    for (int i = 0; i < rally_card(rules); i++) {
        KitCard card = {rules->card_names.at[i].text, i / rules->cards.count, "flag", .note = "The general may move."};
        for (int grade = EXCELLENT; grade >= POOR; grade--)
            if (ecw_card_calls(rules, i, grade))
                vector_add(kit->arena, &card.lines, (KitLine){ecw_grade_titles[grade], grade + 1});
        vector_add(kit->arena, &kit->deck, card);
    }
    KitCard rally = {rules->card_names.at[rally_card(rules)].text, NO_SIDE, "drum"};
    vector_add(kit->arena, &rally.lines, (KitLine){"Both sides"});
    rally.note = arena_format(kit->arena, "Each stand in the Zone rejoins on %d%%, or is gone.%s", rules->rally_chance,
                              rules->challenges ? " Then each side may challenge a unit." : "");
    for (int i = 0; rules->rally == RALLY_ON_CARDS && i < rules->rally_cards; i++)
        vector_add(kit->arena, &kit->deck, rally);
}

void ecw_kit(const Settings *rules, Kit *kit)
{
    kit->markers[MARKER_UNLOADED] = army_of(rules, 0)->units.count + army_of(rules, 1)->units.count;
    add_deck(rules, kit);
    kit_track(kit, "deck", rules->decks);
}
