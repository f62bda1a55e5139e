/* Events in words. */
#include "rules/ecw/ecw.h"
#include "wargame/telling.h"

const char *const ecw_grade_titles[] = {[POOR] = "Poor", [AVERAGE] = "Average", [EXCELLENT] = "Excellent"};

const char *ecw_calls_text(Arena *arena, const Card *card)
{
    Text text = text_new(arena);
    for (int i = 0; i < card->grades.count; i++) {
        text_separate(&text, i, card->grades.count, " and ");
        text_add(&text, ecw_grade_titles[card->grades.at[i]]);
    }
    return text.data;
}

const char *ecw_formation_text(const Settings *rules, const Unit *unit)
{
    if (arm_of(rules, unit) == GUN)
        return unit->formation == COLUMN ? "limbered" : "unlimbered";
    return unit->formation == COLUMN ? "in column" : "in line";
}

/* An army's name may be singular or plural, so it is never the subject of a verb. */
const char *ecw_ending_text(Arena *arena, const Settings *rules, const State *state)
{
    const char *objective = objective_of(rules)->name.text;
    if (state->winner == NO_SIDE)
        return state->ending == ENDING_OBJECTIVE
                   ? arena_format(arena, "A draw: night falls, and nobody holds %s.", objective)
                   : "A draw: both armies are broken.";
    const char *winner = army_name(rules, state->winner);
    if (state->ending == ENDING_OBJECTIVE)
        return arena_format(arena, "Victory to %s, holding %s as night falls.", winner, objective);
    return state->ending == ENDING_CONCEDED ? concession_text(arena, rules, state->winner)
                                            : arena_format(arena, "Victory to %s: the enemy is broken.", winner);
}

/* "north-east", or "north-east (30°)" where that is only near. */
static const char *direction(const Telling *tell, int bearing)
{
    return bearing % 45 == 0 ? bearing_name(bearing)
                             : arena_format(tell->arena, "%s (%d°)", bearing_name(bearing), bearing);
}

/* "82, needing 70 or less". */
static const char *test(const Telling *tell)
{
    return arena_format(tell->arena, "%s, needing %d or less", thrown_total_text(tell->arena, tell->throws, 0),
                        tell->event->need);
}

/* "65 (40 + 25 stands)". */
static const char *working(const Telling *tell, int total)
{
    const Modifiers *modifiers = tell->event->modifiers;
    int base = total;
    EACH (const Modifier, one, *modifiers)
        base -= one->amount;
    if (modifiers->count == 0)
        return arena_format(tell->arena, "%d", total);
    return arena_format(tell->arena, "%d (%d%s)", total, base, modifiers_text(tell->arena, modifiers));
}

static void tell_grade(const Telling *tell)
{
    text_format(tell->text, "%s throws %s for its grade: %s.", who(tell), thrown(tell, 0),
                ecw_grade_titles[actor(tell)->grade]);
}

static void tell_shuffle(const Telling *tell)
{
    text_format(tell->text, "The cards are shuffled for deck %d of %d", tell->event->amount, tell->settings->decks);
}

static void tell_card(const Telling *tell)
{
    const Settings *rules = tell->settings;
    int card = tell->state->drawn;
    text_format(tell->text, "Card: %s, for %s units", rules->card_names.at[card].text,
                ecw_calls_text(tell->arena, &rules->cards.at[card % rules->cards.count]));
}

static void tell_pass(const Telling *tell)
{
    if (tell->event->piece)
        text_format(tell->text, "%s stands fast.", who(tell));
    else
        text_add(tell->text, "The rest stand fast.");
}

static void tell_second(const Telling *tell)
{
    text_format(tell->text, "A second function for %s? %s: %s.", tag(tell), test(tell),
                tell->event->success ? "yes" : "no");
}

static void tell_rough(const Telling *tell)
{
    const Feature *rough = tell->event->detail;
    text_format(tell->text, "%s tries the rough ground of %s: %s. It %s.", who(tell), rough->name.text, test(tell),
                tell->event->success ? "gets through" : "is stuck, and stays where it is");
}

static int bearing_taken(const Telling *tell)
{
    return offset_bearing(point_offset(spot_position(tell->event->from)),
                          point_offset(spot_position(tell->event->place)));
}

/* Where the screen makes it more than the unit's move, a player's own tape has said otherwise, so no length is given.
 */
static const char *length_and_way(const Telling *tell, int length)
{
    const char *way = bearing_name(bearing_taken(tell));
    if (length == 0 || length > ecw_allowance(tell->settings, actor(tell)))
        return way;
    bool by_column = length > troop_of(tell->settings, actor(tell))->move;
    return arena_format(tell->arena, "%s %s%s", inches(length).text, way, by_column ? ", in column," : "");
}

/* Coming to a gun's support is no ordinary move, and has no limit of its own. */
static void tell_move(const Telling *tell)
{
    Offset from = point_offset(spot_position(tell->event->from)), to = point_offset(spot_position(tell->event->place));
    bool supports = tell->state->phase == PHASE_SUPPORT;
    if (supports)
        text_format(tell->text, "%s takes its stand by the gun, at %s", who(tell), place_in_prose(tell));
    else
        text_format(tell->text, "%s moves %s to %s", who(tell), length_and_way(tell, offset_distance(from, to)),
                    place_in_prose(tell));
    if (supports || abs(bearing_turn(bearing_taken(tell), tell->event->amount)) > 5)
        text_format(tell->text, ", facing %s", direction(tell, tell->event->amount));
    text_add(tell->text, ".");
}

static void tell_form(const Telling *tell)
{
    static const char *const changes[][2] = {{"forms line", "forms column"}, {"unlimbers", "limbers"}};
    const Unit *unit = actor(tell);
    const char *front = direction(tell, tell->event->amount);
    if (tell->event->success)
        text_format(tell->text, "%s %s, facing %s", who(tell),
                    changes[arm_of(tell->settings, unit) == GUN][unit->formation], front);
    else
        text_format(tell->text, "%s turns to face %s", who(tell), front);
    if (tell->event->from != tell->event->place)
        text_format(tell->text, ", and shuffles to %s for room", place_in_prose(tell));
    text_add(tell->text, ".");
}

static void add_blow(const Telling *tell, const char *value_name)
{
    const Settings *rules = tell->settings;
    const Blow *blow = tell->event->detail;
    text_format(tell->text, "%s %s. It throws %s: ", value_name, working(tell, blow->value),
                thrown_total_text(tell->arena, tell->throws, 0));
    if (blow->losses == 0)
        text_add(tell->text, "no effect.");
    else
        text_format(tell->text, "%d stand%s of %s to the Rally Zone.", blow->losses, plural(blow->losses),
                    target_tag(tell));
    const char *bands[] = {
        arena_format(tell->arena, "up to %d: %d", greater(ecw_chart_top(rules, blow->value), 0), rules->chart_low),
        arena_format(tell->arena, "up to %d: %d", greater(blow->value, 0), rules->chart_high),
        "over: 0",
    };
    text_add(tell->row, "Chart, in stands");
    for (int i = 0; i < COUNT_OF(bands); i++)
        text_format(tell->row, i == blow->band ? "; [%s]" : "; %s", bands[i]);
}

static void tell_fire(const Telling *tell)
{
    text_format(tell->text, "%s fires at %s, ", who(tell), whom(tell));
    add_blow(tell, "with a value of");
    if (target(tell)->stands == 0)
        text_add(tell->text, " It has none left on the field.");
}

/* The rule tests the gap between the nearest edges. The centre may go further, as the unit wheels into contact. */
static void tell_charge(const Telling *tell)
{
    int gap = gap_between(tell->settings, actor(tell), target(tell));
    text_format(tell->text, "%s charges %s into %s%s, and ends at %s.", who(tell), length_and_way(tell, gap),
                tell->event->success ? "the flank or rear of " : "", whom(tell), place_in_prose(tell));
}

static void tell_gun_charged(const Telling *tell)
{
    int count = tell->event->amount;
    text_format(tell->text, "The gunners look for support within %s, and find ",
                inches(tell->settings->support_distance).text);
    if (count == 0)
        text_add(tell->text, "none.");
    else
        text_format(tell->text, "%d unit%s.", count, plural(count));
}

/* The rule's words say what comes of it. */
static void tell_morale(const Telling *tell)
{
    text_format(tell->text, "%s is %s, with a morale of %s. It throws %s, and ", who(tell),
                tell->event->rule == RULE_SUPPORT ? "called to the gun" : "challenged",
                working(tell, tell->event->need), thrown_total_text(tell->arena, tell->throws, 0));
    tell_words(tell);
}

static void tell_melee(const Telling *tell)
{
    text_format(tell->text, "%s ", tag(tell));
    add_blow(tell, "has a combat value of");
}

static void tell_product(const Telling *tell)
{
    const int *weights = tell->event->detail;
    const char *attacker = tag(tell), *defender = target_tag(tell);
    for (int i = 0; i + 1 < tell->throw_count; i += 2) {
        int own = tell->throws[i].total, rival = tell->throws[i + 1].total;
        text_format(tell->text, "%s%s %d × %d = %d, %s %d × %d = %d",
                    i ? "; a tie, so again: " : "Throw × (stands left + enemy casualties): ", attacker, own, weights[0],
                    own * weights[0], defender, rival, weights[1], rival * weights[1]);
    }
    text_format(tell->text, ". %s wins.", tell->event->success ? attacker : defender);
}

static void tell_rally(const Telling *tell)
{
    int count = tell->event->amount;
    text_format(tell->text, "%s, with ", tell->throw_count ? "Card: Rally" : "The deck is out: a rally");
    if (count == 0)
        text_add(tell->text, "the Zone empty");
    else
        text_format(tell->text, "%d stand%s in the Zone", count, plural(count));
}

static void tell_stands_rally(const Telling *tell)
{
    const Thrown *thrown = tell->throws;
    int back = tell->event->amount;
    text_format(tell->text, "%s throws %s", who(tell), thrown_faces_text(tell->arena, thrown, ", ", " and "));
    text_format(tell->text, ", needing %d or less: %d stand%s back, %d gone for good.", tell->event->need, back,
                plural(back), thrown->dice.count - back);
    if (back == 0 && actor(tell)->stands == 0)
        text_add(tell->text, " The unit is no more.");
}

static void tell_reform(const Telling *tell)
{
    const char *general = name_of(tell->settings, target(tell));
    if (!tell->event->place)
        text_format(tell->text, "%s has no room to re-form, and waits in the Zone.", who(tell));
    else if (tell->event->success)
        text_format(tell->text, "%s re-forms by %s, at %s.", who(tell), general, place_in_prose(tell));
    else
        text_format(tell->text, "With the enemy near %s, %s re-forms on its base line, at %s.", general, who(tell),
                    place_in_prose(tell));
}

static void tell_objective(const Telling *tell)
{
    text_format(tell->text, "%s is now held by %s.", objective_of(tell->settings)->name.text, army(tell));
}

/* The product is a contest, whose cue needs no words. */
static void tell_cue(const Telling *tell)
{
    const Event *event = tell->event;
    if (!event->piece)
        text_format(tell->text, "Deck %d, with %d left", tell->state->deck, tell->state->cards.count);
    else if (!event->target)
        text_format(tell->text, "%s%s", who(tell),
                    event->amount == RULE_CHALLENGE ? " is challenged"
                    : event->amount == RULE_SUPPORT ? " is called to the gun"
                                                    : "");
    else if (event->side != NO_SIDE)
        text_format(tell->text, "%s, with a value of %d against %s", who(tell), event->amount, whom(tell));
}

static void tell_measure(const Telling *tell)
{
    const Measurement *measurement = tell->event->detail;
    if (measurement->is_arc)
        text_format(tell->text, "Is any of %s within %d° of the front of %s?", whom(tell), measurement->limit,
                    who(tell));
    else
        measure_write_range(tell->text, who(tell), whom(tell), measurement->limit);
}

const Rule ecw_narrators[] = {
    RESERVE_RULES("{point}"),
    [RULE_GRADE] = {"grade", tell_grade, "Dicing for a unit's grade"},
    [RULE_SHUFFLE] = {"shuffle", tell_shuffle, .heading = true},
    [RULE_CARD] = {"card", tell_card, .heading = true},
    [RULE_PASS] = {"pass", tell_pass, "Passing on a card"},
    [RULE_SECOND] = {"second_function", tell_second, "The throw for a second function"},
    [RULE_ROUGH] = {"rough_ground", tell_rough, "The throw for rough ground"},
    [RULE_MOVE] = {"move", tell_move},
    [RULE_FORM] = {"form", tell_form, "Changing formation"},
    [RULE_MAKE_WAY] = {"make_way", tell_words, "A general makes way", .words = "{who} makes way, to {point}."},
    [RULE_SHORT] = {"short", tell_words, .incidental = true,
                    .words = "{who} cannot reach {whom} after all, and {may do something else|loses the function}."},
    [RULE_LOAD] = {"load", tell_words, "Loading", .words = "{who} loads."},
    [RULE_FIRE] = {"fire", tell_fire, "Firing", .blow = true},
    [RULE_CHARGE] = {"charge", tell_charge, "Charging"},
    [RULE_GUN_CHARGED] = {"gun_charged", tell_gun_charged, "A gun is charged"},
    [RULE_SUPPORT] = {"support", tell_morale, "A unit tests to support a gun", .words = "{comes|stays put}."},
    [RULE_GUN_LOST] = {"gun_lost", tell_words, "A gun is lost", .words = "{who} is lost for good."},
    [RULE_MELEE] = {"melee", tell_melee, "Melee", .blow = true},
    [RULE_PRODUCT] = {"product", tell_product, "The product throw that decides a melee"},
    [RULE_ROUTED] = {"routed", tell_words, "A unit is routed",
                     .words = "{who} is beaten, and goes whole to the Rally Zone."},
    [RULE_DISORDER] = {"winner_loses", tell_words, "The winner of a melee loses stands",
                       .words = "Even in winning, {tag} sends {amount} stand{s} to the Zone."},
    [RULE_RALLY] = {"rally", tell_rally, .heading = true},
    [RULE_STANDS_RALLY] = {"stands_rally", tell_stands_rally, "Stands throw to rally"},
    [RULE_REFORM] = {"reform", tell_reform, "A routed unit re-forms"},
    [RULE_CHALLENGE] = {"challenge", tell_morale, "A morale challenge",
                        .words = "{stands|bolts from the field for good}."},
    [RULE_OBJECTIVE] = {"objective", tell_objective, "The objective changes hands"},
    [RULE_ENDING] = {"ending", tell_ending},
    [RULE_CUE] = {"cue", tell_cue, .incidental = true},
    [RULE_MEASURE] = {"measure", tell_measure, .incidental = true},
    {0},
};
