/* The sequence of play, and the rule set's entry in the contract. */
#include "rules/scifi/scifi.h"

#include "kernel/playout.h"

static const char *const reasons[] = {[WON_ON_OBJECTIVES] = "objectives",
                                      [WON_ON_LOSSES] = "losses",
                                      [WON_BY_WIPEOUT] = "wipeout",
                                      [DRAWN] = "level",
                                      NULL};

enum { CAME_TO_BLOWS, TURNS, ATTACKS, ASSAULTS, INTERRUPTS, PINS, HITS_IN_OPEN, HITS_IN_TERRAIN, LOSSES };

static const Measure measures[] = {
    [CAME_TO_BLOWS] = {"came_to_blows", "The share of games with an attack.", .share = true},
    [TURNS] = {"turns", "Turns that a game lasts."},
    [ATTACKS] = {"attacks", "Attacks of every kind in a game."},
    [ASSAULTS] = {"assaults", "Assaults in a game."},
    [INTERRUPTS] = {"interrupts", "Attacks from overwatch in a game."},
    [PINS] = {"pins", "Times in a game that a unit takes cover, and is pinned."},
    [HITS_IN_OPEN] = {"hits_in_open", "Hits from one attack on a unit in the open."},
    [HITS_IN_TERRAIN] = {"hits_in_terrain", "Hits from one attack on a unit whose square has cover."},
    [LOSSES] = {"first_army_losses", "Hits that the army named first takes in a game."},
    [LOSSES + 1] = {"second_army_losses", "Hits that the other army takes in a game."},
    {0},
};

static Next next_between_units(const State *state)
{
    int waiting = 0;
    for (int i = 0; i < state->units.count; i++)
        waiting += awaits_activation(state, &state->units.at[i]);
    return waiting > 1 ? NEXT_ASK_UNIT : waiting == 1 ? NEXT_LAST_UNIT : NEXT_END_TURN;
}

static Next next_in_activation(const Settings *rules, const State *state)
{
    /* Before overwatch, so that a unit's last move and its finishing are one moment and not two. */
    if (state->stage == STAGE_ACTING && !scifi_can_act(rules, state))
        return NEXT_FINISH;
    Standing fire = state->sides.at[other_side(state->now.side)].fire;
    if (state->activation.exposed && fire != STANDING_NEVER) {
        Watchers watchers;
        scifi_watchers(rules, state, &watchers);
        if (watchers.count > 0)
            return fire == STANDING_ASK ? NEXT_ASK_FIRE : NEXT_STANDING_FIRE;
    }
    if (state->stage == STAGE_ACTING)
        return state->activation.heading == NO_CELL ? NEXT_ASK_ACTION : NEXT_GO_ON;
    return state->stage == STAGE_DECLARED ? NEXT_THROW : NEXT_CLOSE;
}

/* An attack interrupts overwatch, which interrupts an activation. Nobody is asked what has only one answer. */
Next scifi_next(const Settings *rules, const State *state)
{
    if (is_conceded(state))
        return NEXT_NOTHING;
    if (state->attack.target != NO_UNIT) {
        const Unit *target = unit_of(state, state->attack.target);
        bool asked = state->sides.at[side_of(target)].cover == STANDING_ASK && scifi_cover_would_help(rules, target);
        return asked ? NEXT_ASK_COVER : NEXT_RESOLVE;
    }
    switch (state->stage) {
    case STAGE_OPENING:
        return NEXT_OPEN_TURN;
    case STAGE_CHOOSING:
        return next_between_units(state);
    case STAGE_OVER:
        return NEXT_NOTHING;
    default:
        return next_in_activation(rules, state);
    }
}

static int decider_of(const State *state, Next next)
{
    switch (next) {
    case NEXT_ASK_UNIT:
    case NEXT_ASK_ACTION:
        return state->now.side;
    case NEXT_ASK_FIRE:
        return other_side(state->now.side);
    case NEXT_ASK_COVER:
        return roster_side(state->attack.target);
    case NEXT_NOTHING:
        return DECIDER_OVER;
    default:
        return DECIDER_NOBODY;
    }
}

int scifi_pending(const Settings *rules, const State *state)
{
    return decider_of(state, scifi_next(rules, state));
}

static void activate(const Settings *rules, State *state, Unit *unit, Dice *dice, Log *log)
{
    scifi_declare_activation(state, unit);
    if (scifi_next(rules, state) == NEXT_THROW)
        scifi_throw_activation(rules, state, dice, log);
}

static void give_standing_order(const Settings *rules, State *state, Order order, Log *log)
{
    int side = scifi_pending(rules, state);
    Command *command = &state->sides.at[side];
    Standing standing = order.verb == SAY_ALWAYS  ? STANDING_ALWAYS
                        : order.verb == SAY_NEVER ? STANDING_NEVER
                                                  : STANDING_ASK;
    *(order.arguments[0] == ABOUT_FIRE ? &command->fire : &command->cover) = (int8_t)standing;
    log_event(log, RULE_STANDING_ORDER, side, .amount = standing, .success = order.arguments[0] == ABOUT_FIRE);
}

static void obey(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    switch (order.verb) {
    case ACTIVATE:
        activate(rules, state, unit_of(state, order.arguments[0]), dice, log);
        break;
    case MOVE:
        state->activation.heading = (Square)order.arguments[0];
        scifi_go_on(rules, state, log);
        break;
    case SHOOT:
    case ASSAULT:
        state->attack = scifi_attack_ordered(rules, state, order);
        scifi_spend_attack(rules, state);
        break;
    case OVERWATCH:
        scifi_set_overwatch(state, log);
        break;
    case UNPIN:
        scifi_unpin(rules, state, log);
        break;
    case DONE:
        scifi_finish(state);
        break;
    case FIRE:
        scifi_interrupt(state, scifi_attack_ordered(rules, state, order), log);
        break;
    case WAIT:
        state->activation.exposed = false;
        log_event(log, RULE_WAIT, other_side(state->now.side), .target = roster_piece(state->activation.unit));
        break;
    case COVER:
    case STAND:
        scifi_resolve(rules, state, order.verb == COVER, dice, log);
        break;
    case CONCEDE:
        state->now.conceded = (int8_t)scifi_pending(rules, state);
        log_event(log, RULE_ENDING, NO_SIDE);
        break;
    default:
        give_standing_order(rules, state, order, log);
    }
}

static void go_on(const Settings *rules, State *state, Next next, Dice *dice, Log *log)
{
    Unit *last = state->units.at;
    Watchers watchers;
    switch (next) {
    case NEXT_OPEN_TURN:
        scifi_open_turn(rules, state, dice, log);
        break;
    case NEXT_LAST_UNIT:
        while (!awaits_activation(state, last))
            last++;
        activate(rules, state, last, dice, log);
        break;
    case NEXT_THROW:
        scifi_throw_activation(rules, state, dice, log);
        break;
    case NEXT_STANDING_FIRE:
        scifi_watchers(rules, state, &watchers);
        obey(rules, state, (Order){FIRE, {watchers.at[0]->id, NO_WEAPON}}, dice, log);
        break;
    case NEXT_RESOLVE:
        scifi_resolve(rules, state, state->sides.at[roster_side(state->attack.target)].cover == STANDING_ALWAYS, dice,
                      log);
        break;
    case NEXT_GO_ON:
        scifi_go_on(rules, state, log);
        break;
    case NEXT_FINISH:
        scifi_finish(state);
        break;
    case NEXT_CLOSE:
        state->activation.unit = NO_UNIT;
        state->stage = STAGE_CHOOSING;
        break;
    default:
        scifi_end_turn(rules, state, log);
    }
}

/* A step is an order and all that follows from it, with at most one activation or attack thrown for. */
static int apply(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    if (order.verb == NO_VERB)
        go_on(rules, state, scifi_next(rules, state), dice, log);
    else
        obey(rules, state, order, dice, log);
    Next next;
    while ((next = scifi_next(rules, state)) >= NEXT_RESOLVE)
        go_on(rules, state, next, dice, log);
    return decider_of(state, next);
}

static bool awaits_reply(const Settings *rules, const State *before, const State *after)
{
    return before->attack.target == NO_UNIT && scifi_next(rules, after) == NEXT_ASK_COVER;
}

static Outcome outcome(const Settings *rules, const State *state, Reading *readings)
{
    const Statistics *tallies = &state->tallies;
    readings[CAME_TO_BLOWS] = (Reading){tallies->attacks > 0, 1};
    readings[TURNS] = (Reading){state->now.turn, 1};
    readings[ATTACKS] = (Reading){tallies->attacks, 1};
    readings[ASSAULTS] = (Reading){tallies->assaults, 1};
    readings[INTERRUPTS] = (Reading){tallies->interrupts, 1};
    readings[PINS] = (Reading){tallies->pins, 1};
    readings[HITS_IN_OPEN] =
        (Reading){tallies->hits - tallies->hits_on_terrain, tallies->attacks - tallies->attacks_on_terrain};
    readings[HITS_IN_TERRAIN] = (Reading){tallies->hits_on_terrain, tallies->attacks_on_terrain};
    for (int i = 0; i < SIDES; i++)
        readings[LOSSES + i] = (Reading){state->sides.at[i].losses, 1};
    return scifi_verdict(rules, state);
}

const PlainHooks scifi_plain_hooks = {
    .set_up = scifi_set_up,
    .pending = scifi_pending,
    .list_orders = scifi_list_orders,
    .check_order = scifi_check_order,
    .apply = apply,
    .describe = scifi_describe,
    .drill = scifi_drill,
    .scene = scifi_scene,
    .sheet = scifi_sheet,
};

DEFINE_FOG_HOOKS(scifi_plain_hooks)

RULE_SET(scifi_rules) = {
    .name = "scifi",
    .settings_size = sizeof(Settings),
    .state_size = sizeof(State),
    .settings_fields = scifi_settings_fields,
    .state_fields = scifi_state_fields,
    .verbs = scifi_verbs,
    .rules = scifi_narrators,
    .reasons = reasons,
    .measures = measures,
    .small_throws = (const char *const[]){"activation", "edge", "reserve", "spotting", NULL},
    .lab_games = 2000,
    .guide = &scifi_guide,
    .map_kit = &scifi_map_kit,
    .piece_kit = &scifi_piece_kit,
    .prepare = scifi_prepare,
    .side = armies_side,
    FOG_HOOKS,
    .playout = playout,
    .outcome = outcome,
    .awaits_reply = awaits_reply,
    .kit = scifi_kit,
    .invariants = scifi_invariants,
    .edit = scifi_edit,
    .turn = turns_number,
    .general = &general_part,
    .staging = &scifi_staging,
    .secrets = SECRETS_FIELD,
    .forget = secrets_forget,
    .search = {.evaluate = scifi_evaluate, .turns_ahead = 1},
};
