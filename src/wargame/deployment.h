/* All that comes before the first turn. The terrain is diced; the defender chooses an edge and deploys a first line of
 * half its units; the attacker deploys in two lines; the defender adds a second line; and each puts out its defences.
 *
 * The stage is worked out from the position, so whatever a scenario has already settled is passed over. A rule set
 * begins its verbs with DEPLOYMENT_VERBS and its rules with DEPLOYMENT_RULES, and hands each hook on to this module
 * until the stage is DEPLOYMENT_DONE. */
#pragma once

#include "wargame/landscape.h"

/* From DEPLOY_WORK there is a verb for each of the rule set's kinds of defence. */
enum { DEPLOY_DEFEND, DEPLOY_PLACE, DEPLOY_AUTO, DEPLOY_WORK };
enum {
    RULE_TERRAIN = SQUARES_RULE_COUNT,
    RULE_EDGE,
    RULE_DEPLOYMENT,
    RULE_DEFENCE,
    RULE_NO_ROOM,
    DEPLOYMENT_RULE_COUNT
};

extern const char *const deployment_edges[];

/* clang-format off */
#define DEPLOYMENT_VERBS \
    [DEPLOY_DEFEND] = {"defend", "Choose your edge of the table.", \
                       {{.field = {.name = "north|south", CHOICE(deployment_edges)}}}, .words = "defend the # edge"}, \
    [DEPLOY_PLACE] = {"place", "Put a unit on the table.", \
                      {{UNIT_ARGUMENT("UNIT")}, {.field = {.name = "SQUARE", CELL(NULL)}}}, .words = "place # at #"}, \
    [DEPLOY_AUTO] = {"auto", "Leave the rest of this stage of deployment to the rule of thumb.", \
                     .words = "deploy by rule of thumb"}

#define DEPLOYMENT_WORK_VERB(verb, word, help) [verb] = \
    {word, help, {{.field = {.name = "SQUARE", CELL(NULL)}}}, .words = word " at #"}

#define DEPLOYMENT_RULES SQUARES_RULES, \
    [RULE_TERRAIN] = {"terrain", landscape_tell, "Dicing for the terrain"}, \
    [RULE_EDGE] = {"edge", deployment_tell, "Choosing a table edge"}, \
    [RULE_DEPLOYMENT] = {"deployment", tell_words, "Deploying unit by unit", .words = "{tag} deploys at {square}."}, \
    [RULE_DEFENCE] = {"defence", deployment_tell, "Putting out field defences"}, \
    [RULE_NO_ROOM] = {"no_room", tell_words, .incidental = true, \
                      .words = "The {army} have no room for more {defences|units}, and leave the rest behind."}
/* clang-format on */

typedef enum {
    DEPLOYMENT_TERRAIN,
    DEPLOYMENT_EDGE,
    DEPLOYMENT_FIRST_LINE,
    DEPLOYMENT_ATTACKER,
    DEPLOYMENT_SECOND_LINE,
    DEPLOYMENT_DEFENCES,
    DEPLOYMENT_DONE,
} DeploymentStage;

typedef struct {
    DeploymentStage stage;
    int side;
    int left; /* units or defences */
} Deployment;

/* A rule set's rule of thumb, for `auto`: the best of all that could be done is done, again and again. */
typedef struct {
    const void *context;
    int (*worth_of_post)(const void *context, const Troop *troop, Square square);
    int (*worth_of_work)(const void *context, Defence work);
} Doctrine;

Deployment deployment_now(const Settings *settings, const State *state);
/* The side, or DECIDER_NOBODY while the terrain is diced and when there is no room for what is left. */
int deployment_decider(const Settings *settings, const State *state);
int deployment_list_orders(const Settings *settings, const State *state, Order *orders);
/* For an order of any verb, and at any stage. */
bool deployment_check_order(const Settings *settings, const State *state, Order order, Error *error);
void deployment_apply(const Settings *settings, State *state, Order order, const Doctrine *doctrine, Dice *dice,
                      Log *log);

/* deployment_words.c */
void deployment_tell(const Telling *telling);
/* Sets the status and the prompt, fills in the orders on offer, and adds a panel with what is needed to lay out a real
 * table. The rule set may add rows to it. */
void deployment_show(const Settings *settings, const State *state, Scene *scene);
void deployment_sheet(const Settings *settings, Sheet *sheet);

static inline bool is_deploying(const Settings *settings, const State *state)
{
    return deployment_now(settings, state).stage != DEPLOYMENT_DONE;
}

/* RuleSet.is_dicing. */
static inline bool deployment_is_dicing(const Settings *settings, const State *state)
{
    return !landscape_is_finished(field_of(settings, state));
}
