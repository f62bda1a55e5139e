/* Ranges and arcs. At a real table the player's tape measure has the last word on a close one. */
#include "rules/ecw/ecw.h"

bool ecw_check_reach(const Settings *rules, const Unit *unit, const Unit *target, int range, bool rough,
                     const char *what, Error *error)
{
    Box own = box_of(rules, unit), theirs = box_of(rules, target);
    if (!measure_allows_gap(own, theirs, range, rough))
        return error && fail(error, "%s is %s away, and %s %s up to %s.", name_of(rules, target),
                             inches(box_gap(own, theirs)).text, name_of(rules, unit), what, inches(range).text);
    int angle = box_angle_to(own, theirs);
    return measure_allows_angle(angle, rules->arc, rough) ||
           fail(error, "%s is %d° off the front of %s, whose arc is %d°. Face it first.", name_of(rules, target), angle,
                name_of(rules, unit), rules->arc);
}

bool ecw_within(const Settings *rules, const Unit *from, const Unit *to, int limit, const char *label, Dice *dice,
                Log *log)
{
    return measure_gap((Measurer){dice, log, RULE_MEASURE, from, to}, label, box_of(rules, from), box_of(rules, to),
                       limit);
}

bool ecw_in_arc(const Settings *rules, const Unit *from, const Unit *to, Dice *dice, Log *log)
{
    int angle = box_angle_to(box_of(rules, from), box_of(rules, to));
    return measure_angle((Measurer){dice, log, RULE_MEASURE, from, to}, "arc", angle, rules->arc);
}

/* A person may think again. An automatic player would only give the same order, so it loses the function. */
void ecw_fall_short(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Unit *unit = unit_with(state, order.arguments[0]);
    log_event(log, RULE_SHORT, side_of(unit), piece_of(unit), roster_piece(order.arguments[1]), .success = order.rough);
    if (!order.rough)
        ecw_end_function(rules, state, unit, false, dice, log);
}
