/* What may be said, and when. Only what an automatic player needs is listed: the rest is the player's to tell. */
#include "rules/ownbook/ownbook.h"

static const char *const degrees[] = {"minor", "major", NULL};

/* clang-format off */
#define UNIT {UNIT_ARGUMENT("UNIT")}
#define HITS {.field = {.name = "HITS", NUMBER(1, MOST_HITS)}, .optional = true}
#define MARKER {.field = {.name = "MARKER", REFERENCE(ownbook_marker_name, "one of your markers")}}
/* clang-format on */

const Verb ownbook_verbs[] = {
    DEPLOYMENT_VERBS,
    DEPLOYMENT_WORK_VERB(STAKES, "stakes", "Plant stakes in your lines."),
    DEPLOYMENT_WORK_VERB(PAVISES, "pavises", "Set up pavises in your lines."),
    DEPLOYMENT_WORK_VERB(EARTHWORKS, "earthworks", "Dig earthworks in your lines."),
    [MOVE] = {"move",
              "Say roughly where a unit of either side is. An enemy's square is a charge.",
              {UNIT, {.field = {.name = "SQUARE", SQUARE_CELL}}},
              true,
              .words = "move # to #"},
    [STAY] = {"stay", "Say that a unit did not make its move.", {UNIT}, .words = "# to stay where it was"},
    [HIT] = {"hit", "Give a unit a hit, or several.", {UNIT, HITS}},
    [RECOVER] = {"recover", "Take a hit off a unit, or several.", {UNIT, HITS}},
    [GONE] = {"gone", "Say that a unit is destroyed, or has fled.", {UNIT}, .words = "take # off"},
    [MARK] = {"mark", "Put a marker on a unit.", {UNIT, MARKER}, .words = "mark # as #"},
    [UNMARK] = {"clear", "Take a marker off.", {UNIT, MARKER}, .words = "# to be no longer #"},
    [SPOT] = {"spot", "Turn over a blind that your book lets you see.", {{UNIT_ARGUMENT("BLIND")}}, .foggy = true},
    [ADVANCE] = {"advance", "Say that the rest of your army went a move straight ahead.", .words = "a general advance"},
    [COMMANDER] = {"commander",
                   "Say what has become of an army's commander.",
                   {{.field = {.name = "ARMY", ARMY_REFERENCE}}, {.field = {.name = "FATE", CHOICE(ownbook_fates)}}},
                   .words = "the commander of the # to be #"},
    [ASK] = {"ask",
             "Ask the general for his next order, or a fresh one for a unit.",
             {{UNIT_ARGUMENT("UNIT"), .optional = true}}},
    [CHARGED] = {"charged",
                 "Ask whether a unit that is charged countercharges, evades or holds.",
                 {UNIT},
                 .words = "ask how # meets a charge"},
    [PURSUE] = {"pursue", "Ask whether a unit pursues, or holds.", {UNIT}, .words = "ask whether # pursues"},
    [CHANCE] = {"chance",
                "Throw for any yes or no, at the odds that you pick.",
                {{.field = {.name = "ODDS", CHOICE(ownbook_chances)}}},
                .words = "a throw at # odds"},
    [ORDERS] = {"orders", "Have every unit of the army given its order.", .words = "orders for the turn"},
    [GUESS] = {"guess", "Settle this turn's fights by a rough throw, in place of your book.",
               .words = "a rough throw for the fights"},
    [DONE] = {"done", "Say that the table is up to date, and go on.", .words = "go on"},
    [RESULT] = {"result",
                "End the battle, and say who has won.",
                {{.field = {.name = "ARMY|draw", ARMY_REFERENCE, .word = "draw"}},
                 {.field = {.name = "minor|major", CHOICE(degrees)}, .optional = true}}},
    [PLAY_ON] = {"continue", "Say that the battle is not over yet.", .words = "fight on"},
    [CONCEDE] = {CONCESSION_VERB},
    FOG_VERBS(CONCEDE + 1, .name = "SQUARE", CELL(NULL)),
    {0},
};

int ownbook_list_orders(const Settings *rules, const State *state, Order *orders)
{
    if (is_deploying(rules, state))
        return deployment_list_orders(rules, state, orders);
    orders[0] = state->phase == PHASE_SETTING_OUT ? (Order){DONE}
                : state->phase == PHASE_COMMAND   ? (Order){ORDERS}
                : state->phase == PHASE_TABLE     ? (Order){GUESS}
                                                  : ownbook_reckoning(rules, state);
    return 1;
}

static bool check_question(const Settings *rules, const State *state, Order order, Error *error)
{
    int id = order.arguments[0];
    if (order.verb == ASK && state->phase != PHASE_TABLE)
        return fail(error, "The general gives orders only in his own turn.");
    if (order.verb == ASK && id == NO_UNIT)
        return ownbook_next_to_order(rules, state) != NO_UNIT || fail(error, "Every unit has had its order.");
    if (!unit_of(state, id))
        return fail(error, "%s is not on the table.", tag_of(rules, id));
    if (order.verb == ASK)
        return roster_side(id) == state->now.side || fail(error, "%s is not one of his units.", tag_of(rules, id));
    return !id_is_blind(rules, id) || fail_typing(error, "Type spot, and its tag.",
                                                  "%s is a blind. Find out what is under it first.", tag_of(rules, id));
}

bool ownbook_check_order(const Settings *rules, const State *state, Order order, Error *error)
{
    Phase phase = state->phase;
    if (order.verb == CONCEDE)
        return true;
    if (order.verb < MOVE || is_deploying(rules, state))
        return deployment_check_order(rules, state, order, error);
    if (phase == PHASE_SETTING_OUT && order.verb != MOVE && order.verb != DONE && order.verb != CHANCE)
        return fail_typing(error, "Then type done.", "First set out the table.");
    switch (order.verb) {
    case ASK:
    case CHARGED:
    case PURSUE:
        return check_question(rules, state, order, error);
    case CHANCE:
    case RESULT:
        return true;
    case ORDERS:
        return phase == PHASE_COMMAND || fail(error, "This turn's orders have been given.");
    case GUESS:
        return phase == PHASE_TABLE || fail(error, "There are no orders waiting to be carried out.");
    case DONE:
        return phase != PHASE_RESULT ||
               fail_typing(error, "Type result, or continue.", "First say whether it is over.");
    case PLAY_ON:
        if (phase != PHASE_RESULT)
            return fail(error, "The battle is going on already.");
        return state->now.turn < MOST_TURNS || fail(error, "A battle has no more than %d turns.", MOST_TURNS);
    default:
        return ownbook_check_news(rules, state, order, error);
    }
}
