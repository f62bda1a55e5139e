/* Pig, the dice game: the smallest whole rule set, and the one to copy. docs/programmers/adding-a-rule-set.md walks
 * through it. */
#include "kernel/playout.h"

enum { MOST_GOAL = 1000, MOST_POINTS = MOST_GOAL + MOST_FACES, PATIENT_TURNS = 1000 };

struct Settings {
    int goal;
    Throw die;
    int bust;
    int hold_at;
};

struct State {
    int16_t first, second; /* the scores */
    int16_t points;        /* at stake in this turn */
    int8_t turn;
    int32_t turns;
};

enum { ROLL, HOLD };
enum { RULE_POINTS, RULE_BUST, RULE_BANK };

static const char *const side_ids[] = {"first", "second", NULL};
static const char *const side_names[] = {"First player", "Second player"};

static const Field settings_fields[] = {
    {FIELD(Settings, goal), NUMBER(1, MOST_GOAL), .fallback = "100", .fixed = true, .help = "The score that wins."},
    {FIELD(Settings, die), .type = FIELD_THROW, .fallback = "d6", .help = "The die that is rolled."},
    {FIELD(Settings, bust), NUMBER(1, MOST_FACES), .fallback = "1", .label = "highest roll that loses the turn",
     .help = "A roll of this or less loses the turn's points."},
    {FIELD(Settings, hold_at), NUMBER(1, MOST_GOAL), .fallback = "20", .label = "points at which the opponent holds",
     .help = "The Sensible opponent holds once it has this many points at stake."},
    {0},
};

static const Field state_fields[] = {
    {FIELD(State, first), NUMBER(0, MOST_POINTS), .label = "first player's score", .help = "The first player's score."},
    {FIELD(State, second), NUMBER(0, MOST_POINTS), .label = "second player's score",
     .help = "The second player's score."},
    {FIELD(State, points), NUMBER(0, MOST_POINTS), .label = "points at stake",
     .help = "The points at stake in this turn."},
    {FIELD(State, turn), CHOICE(side_ids), .said = side_names, .label = "player to roll", .help = "Whose turn it is."},
    {FIELD(State, turns), NUMBER(0, 999999999), .label = "turns played", .help = "The turns played so far."},
    {0},
};

static bool prepare(Settings *rules, Arena *arena, Error *error)
{
    (void)arena;
    if (!throw_check_repeatable(&rules->die, NULL))
        return fail_at(error, &rules->die, "Pig is played with one die, and nothing is added to it.");
    if (rules->bust >= throw_most(&rules->die))
        return fail_at(error, &rules->bust, "Every roll would lose, so nobody could score. Use less than %d.",
                       throw_most(&rules->die));
    return true;
}

static Side side(const Settings *rules, int which)
{
    (void)rules;
    return (Side){side_ids[which], side_names[which]};
}

static void set_up(const Settings *rules, State *state)
{
    (void)rules;
    *state = (State){0};
}

static int score(const State *state, int which)
{
    return which == 0 ? state->first : state->second;
}

static bool holding_wins(const Settings *rules, const State *state)
{
    return score(state, state->turn) + state->points >= rules->goal;
}

static int pending(const Settings *rules, const State *state)
{
    return greater(state->first, state->second) >= rules->goal ? DECIDER_OVER : state->turn;
}

static int list_orders(const Settings *rules, const State *state, Order *orders)
{
    int count = 0;
    if (!holding_wins(rules, state))
        orders[count++] = (Order){ROLL};
    orders[count++] = (Order){HOLD};
    return count;
}

static bool check_order(const Settings *rules, const State *state, Order order, Error *error)
{
    return order.verb == HOLD || !holding_wins(rules, state) ||
           fail(error, "You have enough to win, so you must hold.");
}

static void end_turn(State *state)
{
    state->points = 0;
    state->turn = other_side(state->turn);
    state->turns++;
}

static int apply(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    int player = state->turn;
    if (order.verb == HOLD) {
        *(player == 0 ? &state->first : &state->second) += state->points;
        log_event(log, RULE_BANK, player, .amount = state->points);
        end_turn(state);
        return pending(rules, state);
    }
    int roll = dice_sum(dice, player, "roll", &rules->die);
    if (roll <= rules->bust) {
        log_event(log, RULE_BUST, player, .amount = state->points);
        end_turn(state);
    } else {
        state->points += roll;
        log_event(log, RULE_POINTS, player, .amount = state->points);
    }
    return state->turn;
}

static Outcome outcome(const Settings *rules, const State *state, Reading *readings)
{
    readings[0] = (Reading){state->turns, 1};
    return (Outcome){.winner = state->first >= rules->goal ? 0 : 1};
}

static bool describe(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    (void)rules;
    if (order.verb == HOLD)
        text_format(text, "a score of %d", score(after, before->turn));
    else if (after->turn == before->turn)
        text_format(text, "%d at stake", after->points);
    else
        text_add(text, "the turn is lost");
    return order.verb == HOLD || after->turn == before->turn;
}

static Order drill(const Settings *rules, const State *state, Random *random, Text *reason)
{
    (void)random;
    if (holding_wins(rules, state)) {
        text_add(reason, "that is enough to win");
        return (Order){HOLD};
    }
    /* With a harsh die, hold_at may be all but out of reach, and the game would never end. */
    int wanted = state->turns < PATIENT_TURNS ? rules->hold_at : 1;
    bool enough = state->points >= wanted;
    text_format(reason, "%s %d at stake", enough ? "at least" : "less than", wanted);
    return (Order){enough ? HOLD : ROLL};
}

static void scene(const Settings *rules, const State *state, Scene *view)
{
    Arena *arena = view->arena;
    view->status = arena_format(arena, "Playing to %d", rules->goal);
    if (pending(rules, state) == DECIDER_OVER)
        view->prompt = arena_format(arena, "%s wins.", side_names[state->first >= rules->goal ? 0 : 1]);
    else
        view->prompt = arena_format(arena, "%s, with %d at stake:", side_names[state->turn], state->points);
    scene_add_score(view, "Points", score(state, 0), score(state, 1));
    scene_panel(view, "Scores");
    for (int i = 0; i < SIDES; i++)
        scene_row(view, side_names[i], arena_format(arena, "%d", score(state, i)));
    for (int i = 0; i < view->orders.count; i++) {
        SceneOrder *offer = &view->orders.at[i];
        offer->hint = offer->order.verb == ROLL ? "try for more" : arena_format(arena, "bank %d", state->points);
    }
}

static void sheet(const Settings *rules, Sheet *page)
{
    sheet_heading(page, "A turn");
    sheet_paragraph(page,
                    "Roll a %s as often as you dare, and add up the rolls. A %d%s loses those points and ends your "
                    "turn. Hold to add them to your score and pass the die.",
                    throw_text(page->arena, &rules->die), rules->bust, rules->bust > 1 ? " or less" : "");
    sheet_heading(page, "Winning");
    sheet_paragraph(page, "The first to score %d wins. You must hold as soon as that would win.", rules->goal);
}

static bool invariants(const Settings *rules, const State *state, Error *error)
{
    if (lesser(state->first, state->second) >= rules->goal)
        return fail(error, "Only one player can reach %d.", rules->goal);
    if (score(state, state->turn) + state->points > MOST_POINTS)
        return fail(error, "A score and the points at stake cannot come to more than %d.", MOST_POINTS);
    return true;
}

static void tell_points(const Telling *tell)
{
    text_format(tell->text, "%s rolls %d: %d at stake.", side_names[tell->event->side], tell->throws[0].total,
                tell->event->amount);
}

static void tell_bust(const Telling *tell)
{
    text_format(tell->text, "%s rolls %d, and loses the turn", side_names[tell->event->side], tell->throws[0].total);
    if (tell->event->amount > 0)
        text_format(tell->text, " and %d point%s", tell->event->amount, plural(tell->event->amount));
    text_add(tell->text, ".");
}

static void tell_bank(const Telling *tell)
{
    text_format(tell->text, "%s holds, and banks %d for a score of %d.", side_names[tell->event->side],
                tell->event->amount, score(tell->state, tell->event->side));
}

static int turn(const Settings *rules, const State *state)
{
    (void)rules;
    return state->turns + 1;
}

static void points(const Settings *rules, const State *state, int which, Points *points)
{
    (void)rules;
    points_add(points, score(state, which), NULL);
}

static const Deed deeds[] = {
    {RULE_BANK,
     "{side} banked {amount} point{s}|{side} added {amount}, for a score of {total}|{side} put {amount} in the bank",
     3},
    {RULE_BUST, "{side} went bust with {amount} point{s} at stake|{side} had {amount} at stake and went bust", 3},
    {0},
};

static const Guide guide = {
    .title = "Pig",
    .endings = (const char *const[]){"The goal is reached", NULL},
    .deeds = deeds,
    .verdicts = (const char *const[]){"{winner} got there first, and won {score}"},
    .points = points,
    .fortunes = (const Fortune[]){{RULE_POINTS, "Rolls that scored"}, {0}},
};

RULE_SET(pig_rules) = {
    .name = "pig",
    .settings_size = sizeof(Settings),
    .state_size = sizeof(State),
    .settings_fields = settings_fields,
    .state_fields = state_fields,
    .verbs = (const Verb[]){[ROLL] = {"roll", "Roll the die."}, [HOLD] = {"hold", "Bank this turn's points."}, {0}},
    .rules = (const Rule[]){[RULE_POINTS] = {"points", tell_points},
                            [RULE_BUST] = {"bust", tell_bust},
                            [RULE_BANK] = {"bank", tell_bank},
                            {0}},
    .reasons = (const char *const[]){"goal", NULL},
    .measures = (const Measure[]){{"turns", "Turns in a game, counting both players'."}, {0}},
    .lab_games = 100000,
    .guide = &guide,
    .prepare = prepare,
    .side = side,
    .set_up = set_up,
    .pending = pending,
    .list_orders = list_orders,
    .check_order = check_order,
    .apply = apply,
    .playout = playout,
    .outcome = outcome,
    .describe = describe,
    .drill = drill,
    .scene = scene,
    .sheet = sheet,
    .invariants = invariants,
    .turn = turn,
};
