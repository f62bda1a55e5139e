/* What one unit is told to do, within its task. The book is unknown, so this goes by what holds in nearly all of them:
 * close with the weak, shoot from a distance, keep horse out of bad ground, and take the objectives in time. */
#include "rules/ownbook/ownbook.h"

enum {
    DRIFT = 70,        /* how far out the sketch may well be */
    LEAST_MOVE = 12,   /* anything shorter is not worth the telling */
    GUARD_WITHIN = 3,  /* cells: an objective is not left while an enemy is so near */
    TAKERS = 2,        /* units that go for one objective, while there are others */
    MOST_CHARGERS = 2, /* few books let more get at one unit */
    SPARE_TURNS = 2,
    AHEAD = 45, /* degrees to either side of its line of march */
};

typedef struct {
    const Settings *rules;
    const State *state;
    const Unit *unit;
    const TroopType *type;
    Task task;
    bool peaceful;
} Case;

static Command command_to(CommandKind kind, const Unit *target, Bound bound)
{
    return (Command){kind, target ? target->id : NO_UNIT, NO_UNIT, NO_UNIT, bound};
}

static Bound staying(const Unit *unit)
{
    return (Bound){unit->square, unit->square, unit->carry};
}

static bool is_enemy(const Unit *unit, const Unit *other)
{
    return side_of(other) != side_of(unit) && other->square != OFF_TABLE;
}

bool ownbook_is_shooter(const TroopType *type)
{
    bool closes = type->kind == KIND_FOOT || type->kind == KIND_HORSE || type->kind == KIND_ARMOUR;
    return type->reach > (closes ? type->pace : 0);
}

const Unit *ownbook_nearest_enemy(const Settings *rules, const State *state, const Unit *unit)
{
    const Unit *nearest = NULL;
    EACH (const Unit, other, state->units)
        if (is_enemy(unit, other) && (!nearest || ownbook_gap(rules, unit, other) < ownbook_gap(rules, unit, nearest)))
            nearest = other;
    return nearest;
}

static bool is_on_objective(const Settings *rules, const State *state, const Unit *unit)
{
    return objective_in(rules, state, unit->square) != NO_OBJECTIVE;
}

/* Most books forbid shooting into a melee, or over the heads of friends who stand just in front. */
static bool has_clear_shot(const Settings *rules, const State *state, const Unit *unit, const Unit *target)
{
    SquareSet friends = {{0}};
    EACH (const Unit, other, state->units)
        if (side_of(other) == side_of(unit) && other->id != unit->id && other->square != OFF_TABLE)
            square_set_add(&friends, other->square);
    bool overhead =
        type_of(rules, unit)->kind == KIND_GUNS && ground_at(rules, state, unit->square)->kind.look == LOOK_HILLS;
    return target->foe == NO_UNIT && ownbook_sees(rules, state, unit->square, target->square) &&
           (overhead || tiling_sees(kit_of(rules)->tiling, &friends, unit->square, target->square));
}

const Unit *ownbook_mark_for(const Settings *rules, const State *state, const Unit *unit, int within)
{
    const Unit *best = NULL;
    int most = INT32_MIN;
    EACH (const Unit, other, state->units) {
        if (!is_enemy(unit, other) || ownbook_gap(rules, unit, other) > within)
            continue;
        UnitKind own = type_of(rules, unit)->kind;
        bool proof = type_of(rules, other)->kind == KIND_ARMOUR && own != KIND_GUNS && own != KIND_ARMOUR;
        int worth = 60 * is_battered(rules, other) + 40 * is_on_objective(rules, state, other) -
                    ownbook_gap(rules, unit, other) - 50 * ground_at(rules, state, other->square)->cover - 200 * proof -
                    100 * is_blind(rules, other);
        if (worth > most && has_clear_shot(rules, state, unit, other)) {
            most = worth;
            best = other;
        }
    }
    return best;
}

/* Above 0, it is glad of the fight. */
static int appetite(const Case *now, const Unit *enemy)
{
    static const int8_t weights[UNIT_KINDS] = {[KIND_FOOT] = 4,  [KIND_MISSILES] = 2, [KIND_SKIRMISHERS] = 1,
                                               [KIND_HORSE] = 4, [KIND_GUNS] = 0,     [KIND_ARMOUR] = 7};
    const Settings *rules = now->rules;
    const TroopType *theirs = type_of(rules, enemy);
    const Ground *ground = ground_at(rules, now->state, enemy->square);
    bool mounted = now->type->kind == KIND_HORSE || now->type->kind == KIND_ARMOUR;
    return weights[now->type->kind] - weights[theirs->kind] + now->type->quality - theirs->quality +
           2 * (is_battered(rules, enemy) - is_battered(rules, now->unit)) + 3 * (enemy->foe != NO_UNIT) +
           2 * (ownbook_halted_by(rules, enemy) >= 0) + 2 * is_on_objective(rules, now->state, enemy) - ground->cover -
           3 * (mounted && ground->kind.stops) + (ownbook_is_shooter(now->type) ? -2 : 2);
}

static bool has_room_for(const Case *now, const Unit *enemy)
{
    int chargers = 0;
    EACH (const Unit, other, now->state->units)
        chargers += other->foe == enemy->id;
    return chargers < MOST_CHARGERS;
}

/* The enemy that it would most gladly charge, of those that it falls no more than `slack` short of. */
static const Unit *quarry(const Case *now, int least_appetite, int slack, Bound *way)
{
    const Unit *best = NULL;
    int most = INT32_MIN;
    if (now->peaceful || now->type->kind == KIND_GUNS || now->type->pace == 0)
        return NULL;
    EACH (const Unit, enemy, now->state->units) {
        if (!is_enemy(now->unit, enemy) || appetite(now, enemy) < least_appetite || !has_room_for(now, enemy) ||
            ownbook_gap(now->rules, now->unit, enemy) > now->type->pace + slack + CELL_WIDTH)
            continue;
        Bound bound = ownbook_bound(now->rules, now->state, now->unit, enemy->square, now->type->pace);
        int worth = 30 * appetite(now, enemy) - ownbook_gap(now->rules, now->unit, enemy);
        if (bound.shortfall <= slack && worth > most) {
            most = worth;
            best = enemy;
            *way = bound;
        }
    }
    return best;
}

static int friends_nearer(const Case *now, Square square)
{
    int count = 0, own = cells_between(now->rules, now->unit->square, square);
    EACH (const Unit, other, now->state->units) {
        if (side_of(other) != side_of(now->unit) || other->id == now->unit->id || other->square == OFF_TABLE ||
            other->foe != NO_UNIT || type_of(now->rules, other)->kind == KIND_GUNS)
            continue;
        Square at = other->came_from == NO_CELL ? other->square : other->came_from;
        int distance = cells_between(now->rules, at, square);
        count += distance < own || (distance == own && other->id < now->unit->id);
    }
    return count;
}

/* The nearest objective that its side lacks, and that enough others are not nearer to; or NO_CELL. */
static Square prize_for(const Case *now)
{
    Square best = NO_CELL;
    int least = INT32_MAX;
    for (int i = 0; i < now->state->now.holders.count && now->type->kind != KIND_GUNS; i++) {
        Square square = squares_objective(now->rules, i)->cell;
        int takers = unit_at(now->state, square) ? 2 * TAKERS : TAKERS;
        int distance = cells_between(now->rules, now->unit->square, square);
        if (now->state->now.holders.at[i] != side_of(now->unit) && distance < least &&
            friends_nearer(now, square) < takers) {
            least = distance;
            best = square;
        }
    }
    return best;
}

/* Whether it must set off now, to be there by nightfall. */
static bool is_pressed(const Case *now, Square prize)
{
    int turns_left = now->rules->game.turns - now->state->now.turn + 1;
    return prize != NO_CELL && objectives_leader(&now->state->now.holders) != side_of(now->unit) &&
           CELL_WIDTH * cells_between(now->rules, now->unit->square, prize) >=
               now->type->pace * (turns_left - SPARE_TURNS);
}

/* How glad of a charge it must be, to leave what it has been given to do. */
static int appetite_needed(const Case *now)
{
    if (now->task.stance == STANCE_STAND || is_on_objective(now->rules, now->state, now->unit))
        return INT32_MAX;
    if (now->task.stance == STANCE_HOLD)
        return ground_at(now->rules, now->state, now->unit->square)->cover ? 5 : 3;
    return now->task.stance == STANCE_MARCH ? 2 : is_pressed(now, prize_for(now)) ? -2 : 0;
}

/* An order should not point two ways. */
static bool is_on_the_way(const Case *now, Command command, const Unit *enemy)
{
    if (command.target != NO_UNIT)
        return command.target == enemy->id;
    return ownbook_angle(now->rules, now->unit->square, command.bound.heading, enemy->square) <= AHEAD;
}

/* Where the table may be kinder than the sketch, it is told what to do about that. */
static Command with_hopes(const Case *now, Command command)
{
    const Unit *then = NULL;
    int drift = counts_cells(now->rules) ? 0 : DRIFT;
    if (now->peaceful)
        return command;
    if (ownbook_is_shooter(now->type)) {
        Unit moved = *now->unit;
        moved.square = command.bound.end;
        moved.carry = (int16_t)command.bound.carry;
        if (now->type->kind != KIND_GUNS || command.kind == TO_HOLD)
            then = ownbook_mark_for(now->rules, now->state, &moved, now->type->reach + drift);
    } else if (command.kind == TO_ADVANCE) {
        then = quarry(now, greater(appetite_needed(now), 1), drift, &(Bound){0});
        then = then && is_on_the_way(now, command, then) ? then : NULL;
    }
    command.then = then ? then->id : NO_UNIT;
    return command;
}

static Command hold(const Case *now)
{
    return with_hopes(
        now, command_to(TO_HOLD, ownbook_nearest_enemy(now->rules, now->state, now->unit), staying(now->unit)));
}

static Command march(const Case *now, CommandKind kind, Square goal, int allowance)
{
    if (goal == now->unit->square || allowance <= 0)
        return hold(now);
    Bound bound = ownbook_bound(now->rules, now->state, now->unit, goal, allowance);
    const Unit *there = unit_at(now->state, goal);
    if (bound.length < lesser(LEAST_MOVE, allowance))
        return hold(now);
    bool straight = there && is_enemy(now->unit, there) && bound.heading == goal;
    return with_hopes(now, command_to(kind, straight ? there : NULL, bound));
}

/* The nearest place within its move from which it would have a shot, and would not be under an enemy's nose; or
 * NO_CELL.
 */
static Square vantage(const Case *now)
{
    const Settings *rules = now->rules;
    Nearby near;
    fog_grid.around(rules, now->state, spot_of(now->unit->square), clamp(now->type->pace / CELL_WIDTH, 1, 2), &near);
    EACH (const Spot, spot, near) {
        Unit moved = *now->unit;
        moved.square = (Square)spot_position(*spot);
        moved.carry = 0;
        if (unit_at(now->state, moved.square) || ground_at(rules, now->state, moved.square)->kind.impassable ||
            !ownbook_mark_for(rules, now->state, &moved, now->type->reach))
            continue;
        if (cells_between(rules, moved.square, ownbook_nearest_enemy(rules, now->state, &moved)->square) > 1)
            return moved.square;
    }
    return NO_CELL;
}

static Command go_freely(const Case *now)
{
    const Settings *rules = now->rules;
    const Unit *unit = now->unit, *enemy = ownbook_nearest_enemy(rules, now->state, unit);
    Square prize = prize_for(now);
    int near = enemy ? cells_between(rules, unit->square, enemy->square) : FAR_OFF;
    bool leading = objectives_leader(&now->state->now.holders) == side_of(unit);
    if (is_on_objective(rules, now->state, unit) && (near <= GUARD_WITHIN || leading))
        return hold(now);
    if (prize != NO_CELL && (is_pressed(now, prize) || cells_between(rules, unit->square, prize) <= near + 2))
        return march(now, TO_ADVANCE, prize, now->type->pace);
    if (!enemy)
        return hold(now);
    if (!ownbook_is_shooter(now->type))
        return appetite(now, enemy) < 0 && near <= 2 ? hold(now)
                                                     : march(now, TO_ADVANCE, enemy->square, now->type->pace);
    /* It stops well within range, and edges forward if it is there already and has nothing to shoot at. */
    int wanted = ownbook_gap(rules, unit, enemy) - now->type->reach * 3 / 4;
    Square better = wanted <= 0 && !now->peaceful ? vantage(now) : NO_CELL;
    if (better != NO_CELL)
        return march(now, TO_ADVANCE, better, now->type->pace);
    if (wanted <= 0 &&
        (near <= 2 || (now->type->kind == KIND_GUNS && ownbook_sees(rules, now->state, unit->square, enemy->square))))
        return hold(now);
    return march(now, TO_ADVANCE, enemy->square, lesser(greater(wanted, CELL_WIDTH), now->type->pace));
}

/* Skirmishers give way before anything heavier that could catch them in the open. */
static bool give_way(const Case *now, Command *command)
{
    const Settings *rules = now->rules;
    const Unit *unit = now->unit, *enemy = ownbook_nearest_enemy(rules, now->state, unit);
    if (now->type->kind != KIND_SKIRMISHERS || !enemy || ownbook_is_shooter(type_of(rules, enemy)) ||
        enemy->foe != NO_UNIT ||
        ownbook_gap(rules, unit, enemy) > lesser(type_of(rules, enemy)->pace, now->type->reach / 2) ||
        ground_at(rules, now->state, unit->square)->kind.stops || is_on_objective(rules, now->state, unit))
        return false;
    const Grid *map = &now->state->field.map;
    int east = clamp(cell_column(unit->square) - cell_column(enemy->square), -1, 1),
        south = clamp(cell_row(unit->square) - cell_row(enemy->square), -1, 1);
    Square back = cell_at(clamp(cell_column(unit->square) + east, 0, map->columns - 1),
                          clamp(cell_row(unit->square) + south, 0, map->rows - 1));
    *command = march(now, TO_RETIRE, ownbook_room_near(rules, now->state, unit, back), now->type->pace);
    return command->kind == TO_RETIRE;
}

static bool would_shoot(const Case *now, const Unit *mark)
{
    if (now->type->kind == KIND_GUNS)
        return true;
    if (now->task.stance == STANCE_MARCH)
        return ownbook_gap(now->rules, now->unit, mark) <= now->type->reach * 3 / 4;
    Square prize = now->task.stance == STANCE_FREE ? prize_for(now) : NO_CELL;
    bool open = prize != NO_CELL && !unit_at(now->state, prize) && !is_on_objective(now->rules, now->state, now->unit);
    return !open || (!is_pressed(now, prize) && cells_between(now->rules, now->unit->square, prize) > 1);
}

Command ownbook_choose(const Settings *rules, const State *state, const Unit *unit, bool peaceful)
{
    Case now = {rules, state, unit, type_of(rules, unit), general_task(rules, state, unit->id), peaceful};
    Square station = (Square)now.task.station;
    if (unit->foe != NO_UNIT)
        return command_to(TO_FIGHT, unit_of(state, unit->foe), staying(unit));
    if (ownbook_halted_by(rules, unit) >= 0)
        return command_to(TO_RALLY, NULL, staying(unit));
    if (now.task.stance == STANCE_WITHDRAW)
        return march(&now, TO_RETIRE, station, now.type->pace);
    Command command;
    const Unit *enemy = quarry(&now, appetite_needed(&now), 0, &command.bound);
    if (enemy)
        return command_to(TO_CHARGE, enemy, command.bound);
    if (give_way(&now, &command))
        return command;
    enemy = !peaceful && now.type->reach > 0 ? ownbook_mark_for(rules, state, unit, now.type->reach) : NULL;
    if (enemy && would_shoot(&now, enemy) && (ownbook_is_shooter(now.type) || now.task.stance >= STANCE_HOLD)) {
        command = command_to(TO_SHOOT, enemy, staying(unit));
        command.closes = now.task.stance < STANCE_HOLD && now.type->pace > 0 && !is_on_objective(rules, state, unit);
        return command;
    }
    if (now.task.stance == STANCE_FREE)
        return go_freely(&now);
    if (now.task.stance == STANCE_HOLD && cells_between(rules, unit->square, station) <= 1)
        return hold(&now);
    return march(&now, TO_ADVANCE, station, now.type->pace);
}
