/* An order in words that can be carried out on the table, without a look at the screen. Whatever rests on a distance
 * that the sketch may have wrong says what to do if it has. */
#include "rules/ownbook/ownbook.h"
#include "wargame/telling.h"

enum { WIDEST_ANGLE = 12 /* degrees between a heading and the landmark that is given for it */ };

typedef struct {
    const Settings *rules;
    Square from, heading;
    const char *name;
    bool common; /* it takes "the" */
    int cost;
} Bearing;

static void consider(Bearing *best, Square square, const char *name, bool common, int cost)
{
    int angle = square == best->from ? 180 : ownbook_angle(best->rules, best->from, best->heading, square);
    cost += 2 * angle + 3 * cells_between(best->rules, best->heading, square);
    if (angle <= WIDEST_ANGLE && cost < best->cost) {
        best->name = name;
        best->common = common;
        best->cost = cost;
    }
}

static bool is_crossing(Look look)
{
    return look == LOOK_FORD || look == LOOK_STONE_BRIDGE || look == LOOK_WOODEN_BRIDGE;
}

/* Whether "the ford" could mean only this one: there is no other, or it is much the nearest. */
static bool is_plain_which(const Settings *rules, const State *state, Square from, Square square)
{
    const Grid *map = &state->field.map;
    for (Square other = 0; other != NO_CELL; other = grid_next(map, other))
        if (map->at[other] == map->at[square] && cells_between(rules, other, square) > 1 &&
            cells_between(rules, from, other) <= cells_between(rules, from, square) + 1)
            return false;
    return true;
}

static const Place *place_at(const Settings *rules, const State *state, Square square)
{
    int objective = objective_in(rules, state, square);
    if (objective != NO_OBJECTIVE)
        return squares_objective(rules, objective);
    EACH (const Place, place, rules->game.landmarks)
        if (place->cell == square)
            return place;
    return NULL;
}

static bool is_feature(const Ground *ground)
{
    return ground->kind.look != LOOK_OPEN && ground->kind.look != LOOK_ROAD && ground->kind.look != LOOK_RIVER;
}

static const char *feature_name(const Ground *ground)
{
    return ground->kind.look == LOOK_ROUGH ? "rough ground" : ground->kind.name.text;
}

const char *ownbook_heading_text(Arena *arena, const Settings *rules, const State *state, Square from, Square heading)
{
    static const char *const points[] = {"north", "north-east", "east", "south-east",
                                         "south", "south-west", "west", "north-west"};
    const Grid *map = &state->field.map;
    Bearing best = {rules, from, heading, .cost = INT32_MAX};
    for (Square square = 0; square != NO_CELL; square = grid_next(map, square)) {
        const Ground *ground = ground_at(rules, state, square);
        const Place *place = place_at(rules, state, square);
        if (place)
            consider(&best, square, place->name.text, false, 0);
        else if (is_feature(ground) && square != from && ownbook_angle(rules, from, heading, square) <= WIDEST_ANGLE &&
                 is_plain_which(rules, state, from, square))
            consider(&best, square, feature_name(ground), true, is_crossing(ground->kind.look) ? 2 : 10);
    }
    const char *point =
        points[(offset_bearing(ownbook_centre(rules, from), ownbook_centre(rules, heading)) + 22) / 45 % 8];
    if (!best.name)
        return arena_format(arena, " to the %s", point);
    return arena_format(arena, " %s, toward %s%s", point, best.common ? "the " : "",
                        text_in_sentence(arena, best.name));
}

static const char *title_of(const Telling *tell, int id)
{
    return units_title(tell->arena, tell->settings, tell->state, unit_of(tell->state, id));
}

static const char *length_text(const Telling *tell, const Command *command)
{
    const TroopType *type = type_of(tell->settings, actor(tell));
    if (counts_cells(tell->settings))
        return ownbook_distance_text(
            tell->arena, tell->settings,
            TENTHS * cells_between(tell->settings, (Square)spot_position(tell->event->from), command->bound.end));
    return command->bound.length >= type->pace
               ? ownbook_distance_text(tell->arena, tell->settings, type->profile.move)
               : ownbook_length_text(tell->arena, tell->settings, command->bound.length);
}

static void add_march(const Telling *tell, const Command *command)
{
    const Settings *rules = tell->settings;
    Square from = (Square)spot_position(tell->event->from);
    text_format(tell->text, "%s %s", command->kind == TO_RETIRE ? "fall back" : "advance", length_text(tell, command));
    if (counts_cells(rules))
        text_format(tell->text, " to %04d", cell_number(command->bound.end));
    else if (command->target != NO_UNIT)
        text_format(tell->text, " toward %s", title_of(tell, command->target));
    else
        text_add(tell->text, ownbook_heading_text(tell->arena, rules, tell->state, from, command->bound.heading));
    const Place *place = place_at(rules, tell->state, command->bound.end);
    if (command->bound.end != from && objective_in(rules, tell->state, command->bound.end) != NO_OBJECTIVE &&
        !is_blind(rules, actor(tell)))
        text_format(tell->text, ", and take %s",
                    strstr(tell->text->data, text_in_sentence(tell->arena, place->name.text))
                        ? "it"
                        : text_in_sentence(tell->arena, place->name.text));
    else if (command->level_with != NO_UNIT && !counts_cells(rules))
        text_format(tell->text, ", keeping level with %s", title_of(tell, command->level_with));
    text_add(tell->text, ".");
}

static void add_hold(const Telling *tell, const Command *command)
{
    Square square = actor(tell)->square;
    const Place *place = place_at(tell->settings, tell->state, square);
    const Ground *ground = ground_at(tell->settings, tell->state, square);
    if (place)
        text_format(tell->text, "hold %s", text_in_sentence(tell->arena, place->name.text));
    else if (is_feature(ground))
        text_format(tell->text, "hold the %s", feature_name(ground));
    else
        text_add(tell->text, "stand fast");
    if (command->target != NO_UNIT)
        text_format(tell->text, ", facing %s", title_of(tell, command->target));
    text_add(tell->text, ".");
}

static void add_hope(const Telling *tell, const Command *command)
{
    const char *enemy = command->then == command->target ? "it" : title_of(tell, command->then);
    if (!ownbook_is_shooter(type_of(tell->settings, actor(tell))))
        text_format(tell->text, " Charge %s instead, if it is in reach.", enemy);
    else
        text_format(tell->text,
                    command->kind == TO_HOLD ? " Shoot at %s if it is in range." : " Then shoot at %s if it can.",
                    enemy);
}

void ownbook_tell_order(const Telling *tell)
{
    const Settings *rules = tell->settings;
    const Command *command = tell->event->detail;
    const Unit *unit = actor(tell);
    const TroopType *type = type_of(rules, unit);
    Text *text = tell->text;
    text_format(text, "%s: ", who(tell));
    switch (command->kind) {
    case TO_CHARGE:
        text_format(text, "charge %s. If it is out of reach, advance %s toward it.", whom(tell),
                    ownbook_distance_text(tell->arena, rules, type->profile.move));
        break;
    case TO_SHOOT:
        text_format(text, "shoot at %s, or else at the nearest enemy.%s", whom(tell),
                    command->closes ? " With no shot, close to range." : "");
        break;
    case TO_FIGHT:
        text_format(text, "fight on against %s. If they have parted, %s the nearest enemy.", whom(tell),
                    ownbook_is_shooter(type) ? "shoot at" : "charge");
        break;
    case TO_RALLY:
        text_format(text, "stand, and try to rally: it is %s.",
                    rules->markers.at[ownbook_halted_by(rules, unit)].name.text);
        break;
    case TO_HOLD:
        add_hold(tell, command);
        break;
    default:
        add_march(tell, command);
    }
    if (command->then != NO_UNIT)
        add_hope(tell, command);
}
