/* Events in words. */
#include "rules/galleons/galleons.h"
#include "wargame/telling.h"

const char *galleons_point_name(int point)
{
    return bearing_sea_name(point_bearing(point));
}

const char *galleons_turn_text(Arena *arena, int turn)
{
    if (turn == 0)
        return "straight on";
    return arena_format(arena, "%d point%s to %s", abs(turn), plural(abs(turn)), turn < 0 ? "port" : "starboard");
}

/* A squadron's name may be singular or plural, so it is never the subject of a verb. */
const char *galleons_ending_text(Arena *arena, const Settings *rules, const State *state)
{
    int leader = greater(state->winner, 0), points = galleons_score(rules, state, leader);
    const char *when = state->ending == ENDING_NIGHTFALL ? "Night falls" : "One side has no ship left";
    if (state->winner == NO_SIDE)
        return arena_format(arena, "%s. A draw, at %d point%s each.", when, points, plural(points));
    if (state->ending == ENDING_CONCEDED)
        return concession_text(arena, rules, leader);
    return arena_format(arena, "%s. Victory to the %s, by %d point%s to %d.", when, army_name(rules, leader), points,
                        plural(points), galleons_score(rules, state, other_side(leader)));
}

static void tell_turn(const Telling *tell)
{
    text_format(tell->text, "Turn %d: %s, with the wind from the %s", tell->event->amount, army(tell),
                galleons_point_name(tell->state->wind));
}

static void tell_activate(const Telling *tell)
{
    const Handful *handful = tell->event->detail;
    int actions = tell->event->amount;
    text_format(tell->text, "%s throws ", who(tell));
    for (int i = 0; i < tell->throw_count; i++) {
        text_format(tell->text, "%s%s", i ? ", and " : "",
                    thrown_faces_text(tell->arena, &tell->throws[i], ", ", " and "));
        if (i == tell->throw_count - 1 && handful->damage_dice > 0)
            text_add(tell->text, handful->damage_dice == 1 ? " on a damage die" : " on damage dice");
    }
    text_format(tell->text, ", needing %d+: %s action%s.", tell->event->need,
                actions ? arena_format(tell->arena, "%d", actions) : "no", actions > 1 ? "s" : "");
}

static void tell_wind(const Telling *tell)
{
    text_format(tell->text, "Double %d: the wind %s, to blow from the %s.", tell->event->amount,
                tell->event->success ? "veers" : "backs", galleons_point_name(tell->state->wind));
}

static void tell_hurt(const Telling *tell)
{
    static const char *const words[] = {
        [HURT_FIRE] = "it catches fire",          [HURT_RUDDER] = "its rudder is damaged",
        [HURT_RIGGING] = "its rigging is cut",    [HURT_CAPTAIN] = "its captain is down",
        [HURT_HOLED] = "it is holed below water", [HURT_NONE] = "no harm is done",
    };
    const HurtTable *table = tell->event->detail;
    bool critical = tell->event->rule == RULE_CRITICAL;
    text_format(tell->text, "A %s %s, with %s: %s.", critical ? "critical on" : "mishap aboard", tag(tell),
                thrown(tell, 0), words[table->at[tell->event->amount]]);
    text_add(tell->row, critical ? "Criticals" : "Mishaps");
    for (int i = 0; i < table->count; i++)
        text_format(tell->row, i == tell->event->amount ? "; [%d %s]" : "; %d %s", i + 1, galleons_hurts[table->at[i]]);
}

static void tell_pass(const Telling *tell)
{
    if (tell->event->piece)
        text_format(tell->text, "%s does no more.", who(tell));
    else
        text_add(tell->text, "The rest hold their course.");
}

static void tell_helm(const Telling *tell)
{
    const Voyage *voyage = tell->event->detail;
    int turn = tell->event->amount, wind = point_turn(actor(tell)->heading, tell->state->wind);
    bool tacks = turn * wind > 0 && abs(turn) > abs(wind) &&
                 galleons_speed(tell->settings, tell->state, actor(tell), voyage->heading) > 0;
    text_format(tell->text, "%s %s %s, and heads %s.", who(tell), tacks ? "tacks" : "turns",
                galleons_turn_text(tell->arena, turn), galleons_point_name(voyage->heading));
}

static void tell_sail(const Telling *tell)
{
    const Voyage *voyage = tell->event->detail;
    text_format(tell->text, "%s, %s, ", who(tell),
                point_of_sail(tell->settings, tell->state->wind, voyage->heading)->name.text);
    galleons_write_run(tell->text, voyage, voyage->run == 0 ? "lies still" : "sails");
    text_format(tell->text, " %s %s", voyage->run == 0 ? "at" : "to", place_in_prose(tell));
    if (voyage->land || voyage->fouled)
        text_format(tell->text, ", where %s stops it",
                    voyage->land ? voyage->land->name.text : name_of(tell->settings, voyage->fouled));
    text_add(tell->text, ".");
}

static void tell_in_irons(const Telling *tell)
{
    text_format(tell->text, "%s, %s, ", who(tell),
                point_of_sail(tell->settings, tell->state->wind, actor(tell)->heading)->name.text);
    galleons_write_run(tell->text, tell->event->detail, "makes no way.");
}

static void tell_risk(const Telling *tell)
{
    const Feature *feature = tell->event->detail;
    if (feature)
        text_format(tell->text, "%s runs %s %s", tag(tell), tell->event->rule == RULE_REEF ? "over" : "aground on",
                    feature->name.text);
    else
        text_format(tell->text, "%s is foul of %s", tag(tell), target_tag(tell));
    text_format(tell->text, ": %s, with damage on %d or less. It %s.", thrown(tell, 0), tell->event->need,
                tell->event->success ? "is stove in" : "is unharmed");
}

/* "3 + 4 defence = 7". */
static const char *reply(const Telling *tell, int number, const char *name)
{
    return arena_format(tell->arena, "%s + %d %s = %s", thrown(tell, 1), number, name,
                        thrown_total_text(tell->arena, &tell->throws[1], number));
}

static void tell_broadside(const Telling *tell)
{
    const Settings *rules = tell->settings;
    const bool *critical = tell->event->detail;
    text_format(tell->text, "%s fires on %s: %s + %d shooting%s = %d, against %s. %s.", who(tell), whom(tell),
                thrown(tell, 0), type_of(rules, actor(tell))->shooting,
                modifiers_text(tell->arena, tell->event->modifiers), tell->event->amount,
                reply(tell, type_of(rules, target(tell))->defence, "defence"),
                *critical              ? "A critical hit"
                : tell->event->success ? "A hit"
                                       : "No effect");
}

static void tell_burning(const Telling *tell)
{
    text_format(tell->text, "%s is on fire, and throws %s: the fire %s.", who(tell), thrown(tell, 0),
                tell->event->success  ? "goes out"
                : tell->event->amount ? "spreads"
                                      : "burns on");
    text_format(tell->row, "It spreads on %d or less, and goes out on %d+", tell->settings->fire_spreads,
                tell->settings->fire_dies);
}

static void tell_repair(const Telling *tell)
{
    bool fire = tell->event->amount == HURT_FIRE;
    text_format(tell->text, "%s %s %s: %s, needing %d+. It is %s.", who(tell), fire ? "fights the" : "works on its",
                galleons_hurts[tell->event->amount], thrown(tell, 0), tell->event->need,
                !tell->event->success ? "no better"
                : fire                ? "out"
                                      : "mended");
}

static void tell_board(const Telling *tell)
{
    int theirs = type_of(tell->settings, target(tell))->boarding;
    bool drawn = tell->event->amount == tell->throws[1].total + theirs;
    text_format(tell->text, "%s boards %s: %s + %d boarding = %d, against %s. %s.", who(tell), whom(tell),
                thrown(tell, 0), type_of(tell->settings, actor(tell))->boarding, tell->event->amount,
                reply(tell, theirs, "boarding"),
                drawn                  ? "Neither gives way"
                : tell->event->success ? "The boarders win"
                                       : "They are thrown back");
}

static void tell_cue(const Telling *tell)
{
    text_add(tell->text, who(tell));
    if (tell->event->target)
        text_format(tell->text, " against %s", whom(tell));
    else if (tell->event->need)
        text_format(tell->text, ", of quality %d+", tell->event->need);
}

static void tell_measure(const Telling *tell)
{
    const Measurement *measurement = tell->event->detail;
    bool rake = strcmp(measurement->label, "rake") == 0;
    if (measurement->is_arc) {
        text_format(tell->text, "Is the mainmast of %s within %d° of the %s of %s?", rake ? who(tell) : whom(tell),
                    measurement->limit, rake ? "keel" : "beam", rake ? whom(tell) : who(tell));
        return;
    }
    text_add(tell->text,
             strcmp(measurement->label, "reach") == 0 ? "From hull to hull: " : "From mainmast to mainmast: ");
    measure_write_range(tell->text, who(tell), whom(tell), measurement->limit);
}

static void tell_lookout(const Telling *tell)
{
    const Feature *reef = tell->event->detail;
    if (reef)
        text_format(tell->text, "Does the keel of %s touch %s as it sails?", who(tell), reef->name.text);
    else
        text_format(tell->text, "Once it has sailed, is the mainmast of %s still on the table?", who(tell));
}

const Rule galleons_narrators[] = {
    [RULE_TURN] = {"turn", tell_turn, .heading = true},
    [RULE_ACTIVATE] = {"activation", tell_activate},
    [RULE_TURNOVER] = {"turnover", tell_words, "Failed activation dice end the turn",
                       .words = "With {amount} failure{s}, the turn ends after {tag}."},
    [RULE_WIND] = {"wind_shift", tell_wind, "The wind shifts"},
    [RULE_MISHAP] = {"mishap", tell_hurt, "A mishap"},
    [RULE_PASS] = {"pass", tell_pass, "A ship leaves actions unused"},
    [RULE_HELM] = {"helm", tell_helm, "Turning"},
    [RULE_SAIL] = {"sail", tell_sail, "Sailing"},
    [RULE_IN_IRONS] = {"in_irons", tell_in_irons, "A ship is in irons"},
    [RULE_HELD] = {"held", tell_words, "Grapples hold a ship fast", .words = "{who} lies grappled to {whom}."},
    [RULE_REEF] = {"reef", tell_risk, "Sailing over a reef"},
    [RULE_AGROUND] = {"aground", tell_risk, "Running aground"},
    [RULE_COLLISION] = {"collision", tell_risk, "A collision"},
    [RULE_OFF_TABLE] = {"off_table", tell_words, "A ship sails off the table",
                        .words = "{who} sails off the table, and out of the game."},
    [RULE_BROADSIDE] = {"broadside", tell_broadside, "A broadside", .blow = true},
    [RULE_CRITICAL] = {"critical", tell_hurt, "A critical hit"},
    [RULE_DAMAGE] = {"damage", tell_words, .words = "{tag} has {amount} damage."},
    [RULE_CRIPPLED] = {"crippled", tell_words, "A ship is crippled",
                       .words = "{tag} has {amount} damage, and is crippled."},
    [RULE_STRIKES] = {"strikes", tell_words, "A ship strikes her colours",
                      .words = "{who} can take no more: {throw}, sinking on {need} or less. It strikes its colours."},
    [RULE_SINKS] = {"sinks", tell_words, "A ship sinks",
                    .words = "{who} can take no more: {throw}, sinking on {need} or less. It goes down."},
    [RULE_BURNING] = {"burning", tell_burning, "A fire burns aboard"},
    [RULE_REPAIR] = {"repair", tell_repair, "Repairs"},
    [RULE_GRAPPLE] = {"grapple", tell_words, "Grappling",
                      .words = "{who} grapples {whom}: {throw}, needing {need}+. The hooks {hold|miss}."},
    [RULE_CUT] = {"cut_loose", tell_words, "Cutting loose",
                  .words = "{who} hacks at the grapples: {throw}, needing {need}+. It is {free|held fast}."},
    [RULE_BOARD] = {"boarding", tell_board, "Boarding", .blow = true},
    [RULE_TAKEN] = {"taken", tell_words, "A ship is taken by boarding", .words = "{whom} is taken by {who}."},
    [RULE_ENDING] = {"ending", tell_ending},
    [RULE_SHORT] = {"short", tell_words, .incidental = true,
                    .words = "{who} cannot reach {whom} after all, and {may do something else|loses an action}."},
    [RULE_CUE] = {"cue", tell_cue, .incidental = true},
    [RULE_MEASURE] = {"measure", tell_measure, .incidental = true},
    [RULE_LOOKOUT] = {"lookout", tell_lookout, .incidental = true},
    {0},
};
