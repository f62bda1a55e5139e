/* Speed, turning, and what a ship may run into. A ship turns on its centre, and then sails in a straight line. */
#include "rules/galleons/galleons.h"

int galleons_speed(const Settings *rules, const State *state, const Ship *ship, int heading)
{
    int speed = point_of_sail(rules, state->wind, heading)->speed;
    if (speed == 0)
        return 0;
    return greater(speed + type_of(rules, ship)->speed - (ship->rigging ? rules->rigging_loss : 0), INCH);
}

int galleons_turn_rate(const Settings *rules, const Ship *ship)
{
    return ship->rudder ? lesser(rules->rudder_turn, rules->turn) : rules->turn;
}

int galleons_turn_of(const Ship *ship, Order order)
{
    if (order.verb == STEER)
        return point_turn(ship->heading, point_nearest(order.arguments[1]));
    return order.verb == SAIL ? 0 : order.verb == PORT ? -order.arguments[1] : order.arguments[1];
}

int galleons_turn_cost(const Settings *rules, const Ship *ship, int turn)
{
    int rate = galleons_turn_rate(rules, ship);
    return turn == 0 ? 0 : rate == 0 ? MOST_READ + 1 : (abs(turn) + rate - 1) / rate;
}

const Feature *galleons_hazard_on(const Settings *rules, Offset from, Offset to, bool land)
{
    const Feature *worst = NULL;
    EACH (const Feature, feature, rules->table.terrain) {
        const Hazard *hazard = hazard_of(rules, feature);
        if (hazard->land != land || area_is_far_from(&feature->area, from, to) || (!land && hazard->danger == 0) ||
            (worst && hazard->danger <= hazard_of(rules, worst)->danger))
            continue;
        if (area_touched(&feature->area, from, to))
            worst = feature;
    }
    return worst;
}

/* Whether another ship is afloat and near a hull's straight course. One branch, which is seldom taken, settles it. */
static inline bool may_foul(const Settings *rules, const Ship *other, const Ship *ship, Box hull, Offset to)
{
    int reach = box_radius(hull) + box_radius(hull_of(rules, other));
    int reasons = line_passes_wide(hull.centre, to, place_of(other), (Offset){reach, reach}) + (other->id == ship->id) +
                  !is_afloat(other);
    return reasons == 0;
}

bool galleons_has_room(const Settings *rules, const State *state, const Ship *ship, Box hull, Error *error)
{
    if (tabletop_beyond(&rules->table, hull.centre) > 0)
        return fail(error, "%s would be off the table, which is %s by %s.", name_of(rules, ship),
                    inches(rules->table.width).text, inches(rules->table.depth).text);
    const Feature *land = galleons_hazard_on(rules, hull.centre, hull.centre, true);
    if (land)
        return fail(error, "%s would be ashore on %s.", name_of(rules, ship), land->name.text);
    EACH_SHIP (other, state)
        if (may_foul(rules, other, ship, hull, hull.centre) && box_overlaps(hull, hull_of(rules, other)))
            return fail(error, "%s would overlap %s (%s).", name_of(rules, ship), name_of(rules, other),
                        tag_of(rules, other->id));
    return true;
}

static bool find_room(const Settings *rules, const State *state, const Ship *ship, Box *hull, int limit)
{
    return galleons_has_room(rules, state, ship, *hull, NULL) ||
           tabletop_find_room(rules, state, ship, galleons_has_room, hull, limit);
}

static Offset bow_of(Box hull)
{
    return offset_step(hull.centre, hull.facing, hull.depth / 2);
}

/* It stops with its bow at the shore. */
static void stop_at_land(const Settings *rules, Box start, Voyage *voyage)
{
    int bow = start.depth / 2;
    for (int clear = 0, tried = voyage->run; clear < voyage->run; tried = (clear + voyage->run + 1) / 2) {
        Offset to = offset_step(start.centre, start.facing, tried + bow);
        const Feature *land = galleons_hazard_on(rules, start.centre, to, true);
        if (land) {
            voyage->land = land;
            voyage->run = tried - 1;
        } else {
            clear = tried;
        }
    }
}

static void stop_at_ships(const Settings *rules, const State *state, const Ship *ship, Box start, Voyage *voyage)
{
    int full = voyage->run;
    Offset to = offset_step(start.centre, start.facing, full);
    EACH_SHIP (other, state) {
        if (!may_foul(rules, other, ship, start, to))
            continue;
        int way = box_sweep(start, to, hull_of(rules, other));
        if (way != NEVER && full * way / WHOLE_WAY < voyage->run) {
            voyage->run = full * way / WHOLE_WAY;
            voyage->fouled = other;
            voyage->land = NULL;
        }
    }
}

bool galleons_plot(const Settings *rules, const State *state, const Ship *ship, int heading, Voyage *voyage)
{
    Box start = hull_of(rules, ship);
    start.facing = point_bearing(heading);
    *voyage = (Voyage){heading, 0, start};
    if (heading != ship->heading && !find_room(rules, state, ship, &start, rules->fend_off))
        return false;
    voyage->fended = offset_between(place_of(ship), start.centre);
    voyage->run = galleons_held_by(state, ship) ? 0 : galleons_speed(rules, state, ship, heading);
    stop_at_land(rules, start, voyage);
    stop_at_ships(rules, state, ship, start, voyage);
    /* Rounding may leave it a hair inside what stopped it. */
    for (;; voyage->run--) {
        voyage->end.centre = offset_step(start.centre, start.facing, voyage->run);
        voyage->leaves = tabletop_beyond(&rules->table, voyage->end.centre) > 0;
        if (voyage->run == 0 || voyage->leaves || galleons_has_room(rules, state, ship, voyage->end, NULL))
            break;
    }
    voyage->reef = voyage->run ? galleons_hazard_on(rules, start.centre, bow_of(voyage->end), false) : NULL;
    return true;
}

/* The player has moved it on their own table, and seen that it ran into nothing. */
static bool plot_roughly(const Settings *rules, const State *state, const Ship *ship, int heading, Offset to,
                         Voyage *voyage, Error *error)
{
    Offset from = place_of(ship);
    *voyage = (Voyage){heading, .end = {to, point_bearing(heading), rules->hull_width, rules->hull_length},
                       .leaves = tabletop_beyond(&rules->table, to) > 0};
    if (!voyage->leaves && !find_room(rules, state, ship, &voyage->end, ROUGH_SHUFFLE))
        return fail(error, "There is no room for %s anywhere near there.", name_of(rules, ship));
    voyage->run = offset_distance(from, voyage->end.centre);
    voyage->overlong = voyage->run > galleons_speed(rules, state, ship, heading);
    voyage->reef = voyage->run ? galleons_hazard_on(rules, from, bow_of(voyage->end), false) : NULL;
    return true;
}

static bool check_turn(const Settings *rules, const State *state, const Ship *ship, int turn, Error *error)
{
    int most = galleons_turn_rate(rules, ship) * state->actions;
    return galleons_turn_cost(rules, ship, turn) <= state->actions ||
           fail(error, "That is a turn of %d point%s, and %s can make %d with %d action%s.", abs(turn),
                plural(abs(turn)), name_of(rules, ship), most, state->actions, plural(state->actions));
}

bool galleons_plan(const Settings *rules, const State *state, Order order, Voyage *voyage, Error *error)
{
    const Ship *ship = ship_with(state, order.arguments[0]);
    int turn = galleons_turn_of(ship, order), heading = point_wrap(ship->heading + turn);
    Point to = order.arguments[order.verb == SAIL ? 1 : 2];
    if (ship->sailed)
        return fail(error, "%s has sailed in this turn already.", name_of(rules, ship));
    if (galleons_held_by(state, ship))
        return fail(error, "%s is grappled, and must cut loose before it can move.", name_of(rules, ship));
    if (!check_turn(rules, state, ship, turn, error))
        return false;
    if (to == FIELD_WORD)
        return galleons_plot(rules, state, ship, heading, voyage) ||
               fail(error, "%s has no room to make that turn.", name_of(rules, ship));
    if (!order.rough)
        return fail(error, "The wind decides how far a ship sails. To go by your own table, begin with \"roughly\".");
    return plot_roughly(rules, state, ship, heading, point_offset(to), voyage, error);
}

static Area grown(Area area, int margin)
{
    area.width = (int16_t)greater(area.width + 2 * margin, INCH);
    area.depth = (int16_t)greater(area.depth + 2 * margin, INCH);
    return area;
}

/* At a real table the player says whether a close thing, at a reef or at the edge, was a miss. */
static void ask_the_lookout(const Settings *rules, const State *state, const Ship *ship, Voyage *voyage, Dice *dice,
                            Log *log)
{
    Offset from = place_of(ship), bow = bow_of(voyage->end);
    voyage->reef = NULL;
    EACH (const Feature, feature, rules->table.terrain) {
        const Hazard *hazard = hazard_of(rules, feature);
        Area outer = grown(feature->area, DOUBT), inner = grown(feature->area, -DOUBT);
        if (hazard->land || hazard->danger <= (voyage->reef ? hazard_of(rules, voyage->reef)->danger : 0) ||
            !area_touched(&outer, from, bow))
            continue;
        log_cue(log, RULE_LOOKOUT, side_of(ship), piece_of(ship), .detail = feature);
        if (area_touched(&inner, from, bow) ||
            dice_within(dice, "on the reef", !area_touched(&feature->area, from, bow), 0, 1))
            voyage->reef = feature;
    }
    log_cue(log, RULE_LOOKOUT, side_of(ship), piece_of(ship));
    bool stays = dice_within(dice, "on the table", tabletop_beyond(&rules->table, voyage->end.centre), 0, DOUBT);
    voyage->leaves = !stays || !find_room(rules, state, ship, &voyage->end, ROUGH_SHUFFLE);
}

static void risk(const Settings *rules, State *state, Ship *ship, Event event, Dice *dice, Log *log)
{
    if (!is_afloat(ship) || event.need == 0)
        return;
    const char *label = event.rule == RULE_COLLISION ? "collision" : event.rule == RULE_REEF ? "reef" : "grounding";
    log_cue(log, RULE_CUE, side_of(ship), piece_of(ship));
    bool harmed = dice_at_most(dice, side_of(ship), label, &rules->chance_die, event.need);
    log_event(log, event.rule, side_of(ship), piece_of(ship), event.target, .place = spot_of(ship->at),
              .need = event.need, .success = harmed, .detail = event.detail);
    if (harmed)
        galleons_damage(rules, state, ship, dice, log);
}

static void run_risks(const Settings *rules, State *state, Ship *ship, const Voyage *voyage, Dice *dice, Log *log)
{
    if (voyage->reef)
        risk(rules, state, ship,
             (Event){RULE_REEF, .need = hazard_of(rules, voyage->reef)->danger, .detail = voyage->reef}, dice, log);
    if (!voyage_strikes(voyage) || !is_afloat(ship))
        return;
    if (voyage->land) {
        risk(rules, state, ship,
             (Event){RULE_AGROUND, .need = hazard_of(rules, voyage->land)->danger, .detail = voyage->land}, dice, log);
        return;
    }
    Ship *pair[] = {ship, ship_with(state, voyage->fouled->id)};
    for (int i = 0; i < COUNT_OF(pair); i++)
        risk(rules, state, pair[i],
             (Event){RULE_COLLISION, .target = piece_of(pair[1 - i]), .need = rules->collision_danger}, dice, log);
}

void galleons_sail(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Ship *ship = ship_with(state, order.arguments[0]);
    const Ship *holder = galleons_held_by(state, ship);
    Voyage voyage;
    bool moves = galleons_plan(rules, state, order, &voyage, NULL);
    ship->sailed = true;
    if (!moves) {
        log_event(log, RULE_HELD, side_of(ship), piece_of(ship), piece_of(holder));
        return;
    }
    int turn = galleons_turn_of(ship, order);
    state->actions -= galleons_turn_cost(rules, ship, turn);
    state->measuring = dice->measures;
    if (turn != 0)
        log_event(log, RULE_HELM, side_of(ship), piece_of(ship), .amount = turn, .detail = &voyage);
    if (dice->measures && voyage.run > 0)
        ask_the_lookout(rules, state, ship, &voyage, dice, log);
    Spot from = spot_of(ship->at);
    ship->heading = (int8_t)voyage.heading;
    ship->at = tabletop_nearest(&rules->table, voyage.end.centre);
    bool in_irons = voyage.run == 0 && galleons_speed(rules, state, ship, ship->heading) == 0;
    log_event(log,
              voyage.leaves ? RULE_OFF_TABLE
              : in_irons    ? RULE_IN_IRONS
                            : RULE_SAIL,
              side_of(ship), piece_of(ship), .from = from, .place = spot_of(ship->at), .amount = voyage.run,
              .detail = &voyage);
    if (voyage.leaves)
        galleons_remove(state, ship, SHIP_OFF_TABLE);
    else
        run_risks(rules, state, ship, &voyage, dice, log);
}
