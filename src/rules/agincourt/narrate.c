/* Events in words, each with its throw, its modifiers and its row of the table. */
#include "rules/agincourt/agincourt.h"
#include "wargame/sentence.h"

#include <stdlib.h>

/* Phrases that the scene shares */

const char *agincourt_divisions_text(Arena *arena, int divisions)
{
    return arena_format(arena, "%d division%s", divisions, plural(divisions));
}

const char *agincourt_direction_text(const Settings *rules, Hex from, Hex to)
{
    static const char *const points[] = {"north", "north-east", "south-east", "south", "south-west", "north-west"};
    return points[hex_side_toward(&rules->map, from, to)];
}

const char *agincourt_result_text(Arena *arena, const Settings *rules, int result)
{
    int column = result + best_result(rules);
    int english = rules->english_retreat.at[column];
    int lost = rules->french_losses.at[column], french = rules->french_retreat.at[column];
    Text text = text_new(arena);
    if (english == RETREAT_DESTROYED)
        text_format(&text, "the %s are destroyed", rules->english_name.text);
    else if (english > 0)
        text_format(&text, "the %s retreat %d hex%s", rules->english_name.text, english, hex_plural(english));
    if (lost || french)
        text_format(&text, "%sthe %s", english ? ", " : "", rules->french_name.text);
    if (lost)
        text_format(&text, " lose %s%s", agincourt_divisions_text(arena, lost), french ? " and" : "");
    if (french)
        text_format(&text, " retreat %d hex%s", french, hex_plural(french));
    return text.data;
}

const char *agincourt_ending_text(Arena *arena, const Settings *rules, const State *state)
{
    const char *english = rules->english_name.text, *french = rules->french_name.text;
    const char *place = name_of(rules, state->english.hex);
    if (state->ending == ENDING_ARRIVED)
        return arena_format(arena, "%s reaches %s on day %d. The %s win.", rules->leader.text, place, state->day,
                            english);
    if (state->ending == ENDING_DESTROYED)
        return arena_format(arena, "The %s army is destroyed at %s on day %d. The %s win.", english, place, state->day,
                            french);
    return arena_format(arena, "Sick and starving, the %s surrender at %s on day %d. The %s win.", english, place,
                        state->day, french);
}

/* Parts of an event */

static Hex from_hex(const Telling *tell)
{
    return (Hex)spot_position(tell->event->from);
}

static Hex place_hex(const Telling *tell)
{
    return (Hex)spot_position(tell->event->place);
}

static const char *place(const Telling *tell)
{
    return name_of(tell->settings, place_hex(tell));
}

static const char *side_name(const Telling *tell, int side)
{
    return side == ENGLISH ? tell->settings->english_name.text : tell->settings->french_name.text;
}

static const char *river_crossed(const Telling *tell)
{
    return river_name(tell->settings, river_between(tell->settings, from_hex(tell), place_hex(tell)));
}

static const char *french_in(const Telling *tell, Hex hex)
{
    return agincourt_divisions_text(tell->arena, force_at(tell->state, hex)->divisions);
}

/* "2 divisions at Amiens". */
static const char *acting_force(const Telling *tell)
{
    return arena_format(tell->arena, "%s at %s", french_in(tell, from_hex(tell)),
                        name_of(tell->settings, from_hex(tell)));
}

/* "4 + 1 = 5", with the urgency. */
static const char *urgent_throw(const Telling *tell)
{
    int added = urgency(tell->settings, tell->state);
    if (added == 0)
        return thrown(tell, 0);
    return arena_format(tell->arena, "%s %c %d = %s", thrown_text(tell->arena, tell->throws), added < 0 ? '-' : '+',
                        abs(added), thrown_total_text(tell->arena, tell->throws, added));
}

static const char *side(const Telling *tell)
{
    return side_name(tell, tell->event->side);
}

static const char *week(const Telling *tell)
{
    return arena_format(tell->arena, "%d", week_of(tell->settings, tell->state));
}

static void tell_words(const Telling *tell)
{
    static const Blank blanks[] = {{"side", side},
                                   {"place", place},
                                   {"river", river_crossed},
                                   {"force", acting_force},
                                   {"week", week},
                                   {"urgent throw", urgent_throw},
                                   {0}};
    sentence_tell(tell, blanks, false);
}

/* The English */

static void tell_river(const Telling *tell)
{
    static const char *const verdicts[][2] = {{"No ford is found, and the day is lost", "Scouts find a ford"},
                                              {"The far bank is held", "The crossing is forced"}};
    bool held = force_at(tell->state, place_hex(tell));
    text_format(tell->text, "Crossing the %s", river_crossed(tell));
    if (held)
        text_format(tell->text, " against %s", french_in(tell, place_hex(tell)));
    text_format(tell->text, ": %s, needing %d. %s.", thrown(tell, 0), tell->event->need,
                verdicts[held][tell->event->success]);
}

static void tell_march(const Telling *tell)
{
    Hex to = place_hex(tell);
    text_format(tell->text, "The %s march %s to %s", side_name(tell, ENGLISH),
                agincourt_direction_text(tell->settings, from_hex(tell), to), place(tell));
    if (tell->settings->hexes[to].town && force_at(tell->state, to))
        text_format(tell->text, ", and camp under walls held by %s", french_in(tell, to));
    text_add(tell->text, ".");
}

/* The French */

static void add_blocking(const Telling *tell)
{
    const Settings *rules = tell->settings;
    const Bank *posts = tell->event->detail;
    int river = rules->hexes[tell->state->english.hex].next_river;
    if (river == NO_RIVER)
        text_add(tell->text, "no river left, so close in.");
    else if (!tell->event->place)
        text_format(tell->text, "nowhere to block the %s, so hold.", river_name(rules, river));
    else if (!tell->event->success)
        text_format(tell->text, "stay and guard the %s.", river_name(rules, river));
    else if (posts->count == 1)
        text_format(tell->text, "block the %s at %s.", river_name(rules, river), place(tell));
    else
        text_format(tell->text, "block the %s at %s (d%d: %d).", river_name(rules, river), place(tell), posts->count,
                    tell->throws[1].total);
}

static void tell_action(const Telling *tell)
{
    static const char *const deeds[CODES] = {
        [CODE_ATTACK] = "attack.", [CODE_CLOSE_IN] = "close in.", [CODE_HOLD] = "hold.", [CODE_RETIRE] = "retire."};
    const Settings *rules = tell->settings;
    int total = tell->event->amount, divisions = force_at(tell->state, from_hex(tell))->divisions;
    int columns = rules->action_table.at[0].codes.count;
    text_format(tell->row, "Action table, row %d:", clamp(total, 1, rules->action_table.count));
    for (int size = 1; size <= columns; size++)
        text_format(tell->row, size == lesser(divisions, columns) ? " [%s]" : " %s",
                    agincourt_codes[action_code(rules, total, size)]);
    Code code = action_code(rules, total, divisions);
    text_format(tell->text, "%s: %s, code %s: ", acting_force(tell), urgent_throw(tell), agincourt_codes[code]);
    if (code == CODE_BLOCK)
        add_blocking(tell);
    else
        text_add(tell->text, code == CODE_RETIRE && !tell->event->success ? "stay behind the walls." : deeds[code]);
}

static void tell_pursuit(const Telling *tell)
{
    const Settings *rules = tell->settings;
    const Event *event = tell->event;
    Hex destination = *(const Hex *)event->detail;
    text_format(tell->text, "Distance: %s, for %d hex%s. ", thrown(tell, 0), event->amount, hex_plural(event->amount));
    if (destination == NO_CELL)
        text_add(tell->text, "They have nowhere to go.");
    else if (event->place == event->from && event->success)
        text_add(tell->text, "They are well placed, and stay.");
    else if (event->place == event->from)
        text_format(tell->text, "They get no nearer to %s.", name_of(rules, destination));
    else if (event->success)
        text_format(tell->text, "They march to %s.", place(tell));
    else
        text_format(tell->text, "They march to %s, making for %s.", place(tell), name_of(rules, destination));
}

/* Battle */

static void tell_attack(const Telling *tell)
{
    const char *french = french_in(tell, place_hex(tell));
    if (tell->event->side == ENGLISH)
        text_format(tell->text, "%s attacks %s at %s!", tell->settings->leader.text, french, place(tell));
    else
        text_format(tell->text, "The %s fall on the %s at %s with %s!", side_name(tell, FRENCH),
                    side_name(tell, ENGLISH), place(tell), french);
}

static void add_battle_throws(const Telling *tell)
{
    const Thrown *english = &tell->throws[0], *french = &tell->throws[1];
    int score = *(const int *)tell->event->detail;
    text_format(tell->text, "The %s throw %s, the %s %s: %d %c %d%s = %d", side_name(tell, ENGLISH), thrown(tell, 0),
                side_name(tell, FRENCH), thrown(tell, 1), english->total, french->total < 0 ? '+' : '-',
                abs(french->total), modifiers_text(tell->arena, tell->event->modifiers), score);
    if (score != tell->event->amount)
        text_format(tell->text, ", which counts as %d", tell->event->amount);
}

static void tell_battle(const Telling *tell)
{
    int result = tell->event->amount;
    if (tell->throw_count)
        add_battle_throws(tell);
    else
        text_format(tell->text, "The result at %s is %d", place(tell), result);
    if (result == 0)
        text_add(tell->text, ". The battle is drawn.");
    else
        text_format(tell->text, ". The %s win the day.", side_name(tell, result > 0 ? ENGLISH : FRENCH));
    text_format(tell->row, "Result %d: %s", result, agincourt_result_text(tell->arena, tell->settings, result));
}

static void tell_losses(const Telling *tell)
{
    bool all = tell->event->amount == force_at(tell->state, place_hex(tell))->divisions;
    text_format(tell->text, "The %s lose %s%s.", side_name(tell, FRENCH),
                agincourt_divisions_text(tell->arena, tell->event->amount), all ? ": the whole force" : "");
}

static void tell_trapped(const Telling *tell)
{
    text_format(tell->text, "The %s have no way back from %s", side_name(tell, tell->event->side), place(tell));
    if (tell->event->side == FRENCH)
        text_format(tell->text, ", and lose %s", agincourt_divisions_text(tell->arena, tell->event->amount));
    text_add(tell->text, ".");
}

static void tell_ending(const Telling *tell)
{
    text_add(tell->text, agincourt_ending_text(tell->arena, tell->settings, tell->state));
}

/* Whom a player's own dice are being thrown for, and any posts that they choose among. */
static void tell_cue(const Telling *tell)
{
    if (tell->event->side == ENGLISH)
        text_format(tell->text, "Making for %s", place(tell));
    else if (tell->event->side == FRENCH)
        text_add(tell->text, acting_force(tell));
    else
        text_format(tell->text, "The battle at %s", place(tell));
    const Bank *posts = tell->event->detail;
    for (int i = 0; posts && i < posts->count; i++)
        text_format(tell->text, "%s%d for %s", i ? ", " : " (", i + 1, name_of(tell->settings, posts->at[i]));
    text_add(tell->text, posts ? ")" : "");
}

const Rule agincourt_narrators[] = {
    [RULE_DAY] = {"day", tell_words, .heading = true, .words = "Day {amount}, week {week}"},
    [RULE_HOLD] = {"hold", tell_words, "Staying put for a day", .words = "The {side} rest at {place}."},
    [RULE_SUPPLY] = {"supply", tell_words, "The supply throw",
                     .words = "Supply in week {week}: {throw}, needing {need}. The men {can|are too hungry to} march."},
    [RULE_HILLS] = {"hills", tell_words, "The throw to enter hills",
                    .words = "The hills at {place}: {throw}, needing {need}. The wagons {make the climb|stick fast}."},
    [RULE_RIVER] = {"river", tell_river, "The throw to cross a river"},
    [RULE_MARCH] = {"march", tell_march, "Marching"},
    [RULE_SALLY] = {"sally", tell_words, "A garrison throws to sally",
                    .words = "{force}, to sally: {urgent throw}, needing {need}. The gates {open|stay shut}."},
    [RULE_ACTION] = {"action", tell_action, "The action table"},
    [RULE_PURSUIT] = {"pursuit", tell_pursuit, "Pursuit"},
    [RULE_JOIN] = {"join", tell_words, "Two forces join",
                   .words = "The {side} join forces at {place}: {amount} divisions."},
    [RULE_ATTACK] = {"attack", tell_attack, "An attack", .blow = true},
    [RULE_BATTLE] = {"battle", tell_battle, "A battle"},
    [RULE_LOSSES] = {"losses", tell_losses, "Divisions lost in battle"},
    [RULE_FORD] = {"ford", tell_words, "Retreating across a river",
                   .words = "Retreating across the {river}: {throw}, needing {need}. The army {struggles over|is "
                            "caught at the bank}."},
    [RULE_RETREAT] = {"retreat", tell_words, "Retreat after a battle", .words = "The {side} fall back to {place}."},
    [RULE_TRAPPED] = {"trapped", tell_trapped, "Trapped, with no retreat"},
    [RULE_ENDING] = {"ending", tell_ending},
    [RULE_CUE] = {"cue", tell_cue, .incidental = true},
    {0},
};

/* What a step came to */

static bool describe_battle(const Settings *rules, const State *before, const State *after, Text *text)
{
    Hex field = before->english.hex;
    int lost = after->french_lost - before->french_lost;
    if (after->ending == ENDING_DESTROYED) {
        text_add(text, "the army is destroyed");
        return false;
    }
    bool won = after->english.hex == field;
    if (won)
        text_add(text, "victory");
    else
        text_format(text, "%s to %s", force_at(after, field) ? "driven back" : "both sides withdraw, the army",
                    name_of(rules, after->english.hex));
    if (lost > 0)
        text_format(text, "; the %s lose %d division%s", rules->french_name.text, lost, plural(lost));
    return won;
}

bool agincourt_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    if (order.verb == QUICK || order.verb == RESULT)
        return describe_battle(rules, before, after, text);
    bool battle = after->attacker != NO_SIDE, moved = after->english.hex != before->english.hex;
    if (order.verb == NO_VERB)
        text_format(text, "the %s %s", rules->french_name.text, battle ? "attack" : "do not attack");
    else
        text_format(text, "the army %s %s",
                    battle  ? "attacks at"
                    : moved ? "reaches"
                            : "stays at",
                    name_of(rules, after->english.hex));
    return order.verb != MARCH || moved;
}
