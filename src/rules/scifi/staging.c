/* A campaign's battle. The first side moves first in it, from the south, whoever attacks. */
#include "rules/scifi/scifi.h"
#include "wargame/staging/fit.h"

static const Name *type_name_at(const Settings *rules, int index)
{
    return index < rules->types.count ? &rules->types.at[index].name : NULL;
}

static const Name *ground_name(const Settings *rules, int index)
{
    return index < rules->terrain.count ? &rules->terrain.at[index].kind.name : NULL;
}

static void fit(Settings *rules, const Battle *battle, Arena *arena)
{
    SquareGame *game = &rules->game;
    const Layout *layout = staging_lay_out(rules, battle, scenery_of(rules, arena), 1, game->turns, arena);
    game->field.map = layout->field.map;
    game->objectives = layout->objectives;
    game->landmarks.count = 0;
    terrain_survey(&game->field.map, ITEMS(rules->terrain), &game->ground, NULL);
    armies_enlist(rules, &scifi_battle_kit, arena, NULL);
    scifi_chart_ground(rules, arena);
}

static BattleReport report(const Settings *rules, const State *state)
{
    Outcome outcome = scifi_verdict(rules, state);
    BattleReport report = {outcome.winner, .units_lost = {state->units_lost.at[0], state->units_lost.at[1]}};
    report.major = outcome.winner != NO_SIDE &&
                   (outcome.reason == WON_BY_WIPEOUT ||
                    objectives_held(&state->now.holders, outcome.winner) == state->now.holders.count) &&
                   report.units_lost[other_side(outcome.winner)] > report.units_lost[outcome.winner];
    return report;
}

const BattlePart scifi_staging = {type_name_at,    ground_name, armies_most_units, staging_worth, fit,
                                  scifi_write_aim, report};
