/* The parts of the rules that a scenario may do without. */
#include "rules/campaign/words/words.h"

static const char *die_text(const Settings *rules, Sheet *sheet)
{
    return throw_in_prose(sheet->arena, throw_text(sheet->arena, &rules->war_die));
}

static void write_orders_of_battle(const Settings *rules, Sheet *sheet)
{
    for (int element = 0; element < rules->forces.count; element++) {
        Strings regiments = {0};
        EACH (const Enlistment, one, rules->regiments) {
            const char *grade =
                one->grade == GRADE_TRAINED ? "" : arena_format(sheet->arena, ", %s", campaign_grades[one->grade]);
            if (one->element == element)
                vector_add(sheet->arena, &regiments,
                           arena_format(sheet->arena, "%s (%s%s)", one->name.text,
                                        campaign_troop_type(rules, one->type)->text, grade));
        }
        if (regiments.count > 0)
            sheet_paragraph(sheet, "%s: %s.", rules->forces.at[element].name.text,
                            text_listed(sheet->arena, regiments, " and "));
    }
}

static void write_rosters(const Settings *rules, Sheet *sheet)
{
    const struct Service *service = &rules->service;
    sheet_heading(sheet, "Regiments");
    sheet_paragraph(
        sheet,
        "A side's elements in one place fight together, with their best %d regiments. A worn regiment starts "
        "%d%% below its strength and a raw one %d%%, and veterans make up %d%%. Rules that have grades use those too.",
        rules->most_units, service->worn, service->raw, service->veteran);
    sheet_paragraph(
        sheet,
        "A regiment that ends a battle at half strength or less is mauled, and becomes worn. For one that was "
        "destroyed throw %s: on %d+ it re-forms, worn, and otherwise it is lost. Add 1 for holding the field or for "
        "veterans, and take 1 in a major defeat or for raw troops. An element with no regiment left is stopped.",
        die_text(rules, sheet), service->straggler_need);
    sheet_paragraph(
        sheet,
        "Those that were not destroyed gain 1 experience, and 1 more in a victory. One of the victors, by the dice, "
        "wins a battle honour and 1 more; after a major victory two do. A regiment is trained at %d, and veteran at "
        "%d.",
        service->trained_at, service->veteran_at);
    sheet_paragraph(sheet,
                    "After a whole %s without marching or fighting, a worn regiment that is fed and not besieged is "
                    "fit again on %d+. "
                    "Its grade counts as for stragglers, and a depot adds 1.",
                    rules->turn_name.text, service->recovery_need);
    if (service->replacements_every != FIELD_WORD)
        sheet_paragraph(sheet,
                        "Every %s, each side raises again the first of its lost regiments whose element is fed. One "
                        "that was lost in battle is raw.",
                        service->replacements_every == 1
                            ? rules->turn_name.text
                            : campaign_turns_text(sheet->arena, rules, service->replacements_every));
    sheet_paragraph(sheet,
                    "An element that has passed its throw may give regiments to another in the same place, or to one "
                    "of its side's %d "
                    "spare counter%s, and then move. To join another altogether takes the move of both. A side that "
                    "must leave the map does neither.",
                    service->detachments, plural(service->detachments));
    write_orders_of_battle(rules, sheet);
}

static void write_characters(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Commanders");
    sheet_paragraph(sheet,
                    "Each has a character, which is diced when he first has a command unless it is given here. An "
                    "opponent fights his "
                    "battles in it. A victory is 1 renown and a major one 2, and defeats as many less. At %d he is "
                    "renowned, and adds 1 to "
                    "throws to move and for stragglers. At -%d he is discredited, and takes 1 off them.",
                    rules->renown_at, rules->renown_at);
    sheet_headings(sheet, NAMES("Character", "To move", "Stragglers", "Is that of"));
    const Character *character;
    for (int i = 0; (character = (const Character *)campaign_character(rules, i)); i++) {
        Strings names = {0};
        for (int commander = 0; commander < rules->commanders.count; commander++)
            if (rules->tempers[commander] == i)
                vector_add(sheet->arena, &names, rules->commanders.at[commander].text);
        sheet_row(sheet, character->name.text);
        sheet_add_cell(sheet,
                       campaign_haste(character) ? arena_format(sheet->arena, "%+d", campaign_haste(character)) : "-");
        sheet_cell(sheet, "%s%s%s",
                   campaign_is_careful(character) ? "+1 for his own"
                   : character->pursues           ? ""
                                                  : "-",
                   campaign_is_careful(character) && character->pursues ? "; " : "",
                   character->pursues ? "-1 for an enemy that he beats" : "");
        sheet_add_cell(sheet, text_listed(sheet->arena, names, ", "));
    }
}

static void write_fog(const Settings *rules, Sheet *sheet)
{
    const struct Scouting *scouting = &rules->scouting;
    sheet_heading(sheet, "Fog on the map");
    sheet_paragraph(sheet,
                    "Both sides see every counter, but not what it stands for. As its turn opens, a side throws %s for "
                    "each unknown counter "
                    "within %d %s of its own, and learns what it is on %d+. A counter is also seen when it meets the "
                    "enemy, takes a place or "
                    "regroups. It is unknown again after %s out of that range.",
                    die_text(rules, sheet), scouting->range, campaign_pace_noun(rules, scouting->range), scouting->need,
                    campaign_turns_text(sheet->arena, rules, scouting->fades));
    if (scouting->patrols > 0)
        sheet_paragraph(sheet,
                        "Each side has %d patrol%s: counters with no troops, which move, scout and bar a road to "
                        "supply or retreat like any other. "
                        "One rides out from the largest unknown force, and the two secretly change counters half the "
                        "time. A patrol that is seen "
                        "leaves the map for as long as a sighting lasts.",
                        scouting->patrols, plural(scouting->patrols));
}

static void write_supply(const Settings *rules, Sheet *sheet)
{
    const struct Foraging *foraging = &rules->foraging;
    Arena *arena = sheet->arena;
    sheet_heading(sheet, "Supply");
    sheet_paragraph(sheet,
                    "As its turn opens, each element traces a line of at most %d %s to a depot of its side, through no "
                    "enemy counter and no "
                    "place that the enemy holds.%s Cut off, it has rations for %s, or %d with the %s. After that it "
                    "throws %s in each %s, and "
                    "needs %d+, or %s.",
                    foraging->range, campaign_pace_noun(rules, foraging->range),
                    rules->board == MAP_PLACES ? " Moves along a river are free, and a pass carries nothing." : "",
                    campaign_turns_text(arena, rules, foraging->carried),
                    greater(foraging->with_baggage, foraging->carried), rules->baggage_name.text,
                    die_text(rules, sheet), rules->turn_name.text, foraging->need,
                    rules->rosters ? "a regiment becomes worn; where all are, one is lost, though never the last"
                                   : "it loses a unit for good");
    for (int side = 0; side < SIDES; side++)
        sheet_paragraph(sheet, "The %s draw on %s.", side_name(rules, side),
                        campaign_places_text(arena, rules, &army_of(rules, side)->depots, " and "));
}

static void write_sieges(const Settings *rules, Sheet *sheet)
{
    const struct Siege *siege = &rules->siege;
    sheet_heading(sheet, "Sieges");
    sheet_paragraph(sheet,
                    "The fortresses are %s. When the enemy comes to one, those who hold it are besieged if they have "
                    "no more than %d units. A "
                    "larger army fights; if it is beaten, its smallest element takes refuge there, if it has room. A "
                    "garrison surrenders after "
                    "%s more of blockade.",
                    campaign_places_text(sheet->arena, rules, &rules->fortresses, " and "), siege->room,
                    campaign_turns_text(sheet->arena, rules, siege->provisions));
    sheet_paragraph(sheet,
                    "In place of a move, the besiegers may storm it. They start %d%% below their strength, less %d%% "
                    "for each %s after the first. "
                    "If they win, the garrison surrenders, and only a major defeat drives them off. The garrison may "
                    "sally, and goes back in if "
                    "it fails. Friends who march in attack the besiegers, and it fights beside them.",
                    siege->walls, siege->breach, rules->turn_name.text);
}

static void write_missions(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Missions");
    sheet_paragraph(sheet, "A battle takes the first of these that fits. Its mission gives the objectives, and says "
                           "where the armies stand and what comes on later.");
    sheet_headings(sheet, NAMES("When", "Mission"));
    for (Case one = 0; one < CASES; one++) {
        bool possible = one <= CASE_RELIEF ? rules->fortresses.count > 0
                        : one == CASE_AMBUSH || one == CASE_SURPRISE
                            ? rules->map_fog
                            : one != CASE_CROSSROADS || rules->board == MAP_PLACES;
        if (rules->situations[one] == NONE || !possible)
            continue;
        sheet_row(sheet, campaign_situation_fields[one].help);
        sheet_add_cell(sheet, rules->mission_plans.at[rules->situations[one]].name.text);
    }
}

void campaign_war_sheet(const Settings *rules, Sheet *sheet)
{
    if (rules->missions)
        write_missions(rules, sheet);
    if (rules->fortresses.count > 0)
        write_sieges(rules, sheet);
    if (rules->supply)
        write_supply(rules, sheet);
    if (rules->map_fog)
        write_fog(rules, sheet);
    if (rules->characters)
        write_characters(rules, sheet);
    if (rules->rosters)
        write_rosters(rules, sheet);
}
