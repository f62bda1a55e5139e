/* Giving a unit its order, and taking that as carried out. */
#include "rules/ownbook/ownbook.h"

/* Those in front go first, to make room for the rest; and those who shoot before those who charge and spoil their aim.
 */
int ownbook_next_to_order(const Settings *rules, const State *state)
{
    int next = NO_UNIT, least[] = {INT32_MAX, 0, 0};
    EACH (const Unit, unit, state->units) {
        if (side_of(unit) != state->now.side || unit->acted || unit->square == OFF_TABLE)
            continue;
        const TroopType *type = type_of(rules, unit);
        const Unit *enemy = ownbook_nearest_enemy(rules, state, unit);
        bool shoots = ownbook_is_shooter(type) && ownbook_mark_for(rules, state, unit, type->reach);
        int rank[] = {!shoots, enemy ? cells_between(rules, unit->square, enemy->square) : 0, unit->square};
        if (ranks_before(rank, least, COUNT_OF(rank))) {
            memcpy(least, rank, sizeof least);
            next = unit->id;
        }
    }
    return next;
}

static bool is_attack(Command command)
{
    return command.kind == TO_CHARGE || command.kind == TO_SHOOT;
}

static bool would_attack(const Settings *rules, const State *state, const Unit *blind)
{
    const Reserve *under = units_find(ITEMS(state->now.reserves), fog_under(rules, state, blind->id));
    if (!under)
        return false;
    Unit unit = *blind;
    unit.type = under->type;
    return is_attack(ownbook_choose(rules, state, &unit, false));
}

/* A dummy stays where it is, sooner than give itself away. */
static Command choose_for_blind(const Settings *rules, const State *state, const Unit *blind)
{
    Command command = ownbook_choose(rules, state, blind, true);
    Unit moved = *blind;
    moved.square = command.bound.end;
    const Unit *enemy = ownbook_nearest_enemy(rules, state, &moved);
    bool exposed = objective_in(rules, state, moved.square) != NO_OBJECTIVE ||
                   (enemy && cells_between(rules, moved.square, enemy->square) <= armies_of(rules)->spotting.close + 1);
    if (exposed && fog_under(rules, state, blind->id) == DUMMY)
        return (Command){
            TO_HOLD, enemy ? enemy->id : NO_UNIT, NO_UNIT, NO_UNIT, {blind->square, blind->square, blind->carry}};
    return command;
}

/* A friend that has just gone the same way, and that it will end up abreast of. */
static int neighbour_in_line(const Settings *rules, const State *state, const Unit *unit, Bound bound)
{
    int east = cell_column(bound.end) - cell_column(unit->square), south = cell_row(bound.end) - cell_row(unit->square);
    EACH (const Unit, other, state->units) {
        if (side_of(other) != side_of(unit) || !other->acted || other->came_from == NO_CELL || other == unit ||
            other->foe != NO_UNIT || type_of(rules, other)->pace != type_of(rules, unit)->pace)
            continue;
        int aside = cell_column(other->square) - cell_column(bound.end),
            ahead = cell_row(other->square) - cell_row(bound.end);
        bool alike = cell_column(other->square) - cell_column(other->came_from) == east &&
                     cell_row(other->square) - cell_row(other->came_from) == south && (east || south);
        if (alike && abs(aside) + abs(ahead) == 1 && !ground_at(rules, state, other->square)->kind.stops &&
            (abs(south) >= abs(east) ? ahead == 0 : aside == 0))
            return other->id;
    }
    return NO_UNIT;
}

static void carry_out(const Settings *rules, State *state, Unit *unit, Command command, Log *log)
{
    const Unit *target = command.target == NO_UNIT ? NULL : unit_of(state, command.target);
    bool moves = command.kind <= TO_CHARGE, strikes = command.kind >= TO_CHARGE && command.kind <= TO_FIGHT;
    if (command.kind == TO_ADVANCE && command.target == NO_UNIT && command.bound.length >= type_of(rules, unit)->pace)
        command.level_with = neighbour_in_line(rules, state, unit, command.bound);
    Square from = unit->square;
    unit->acted = true;
    unit->came_from = NO_CELL;
    if (moves)
        ownbook_shift(unit, command.bound.end, command.bound.carry);
    unit->foe = (int8_t)(command.kind == TO_CHARGE ? command.target : unit->foe);
    unit->target = (int8_t)(command.kind == TO_SHOOT ? command.target : NO_UNIT);
    log_event(log, RULE_ORDER + (int)command.kind, side_of(unit), piece_of(unit), strikes ? piece_of(target) : 0,
              .from = spot_of(from), .place = spot_of(strikes && !moves ? target->square : unit->square),
              .detail = &command);
    ownbook_sort_out_fights(rules, state);
    squares_claim(rules, state, unit, log);
}

void ownbook_command(const Settings *rules, State *state, int id, Dice *dice, Log *log)
{
    if (id_is_blind(rules, id) && would_attack(rules, state, unit_of(state, id)))
        id = fog_reveal(rules, state, id, "attacks", dice, log);
    if (id == DUMMY)
        return;
    if (id_is_blind(rules, id)) {
        carry_out(rules, state, unit_of(state, id), choose_for_blind(rules, state, unit_of(state, id)), log);
        return;
    }
    Command command;
    while (is_attack(command = ownbook_choose(rules, state, unit_of(state, id), false)) &&
           id_is_blind(rules, command.target))
        fog_reveal(rules, state, command.target, "comes under attack", dice, log);
    carry_out(rules, state, unit_of(state, id), command, log);
}
