/* Gathering a campaign's battles, however they were fought. */
#include "players/battle.h"
#include "report/draft.h"
#include "store/rows.h"
#include "umpire/casualties.h"
#include "view/briefing.h"

#include <string.h>

/* Where the campaign counts men and settles the battle by its own table, no units ever took the field. */
static void add_armies(Engagement *engagement, Frame *frame, const Battle *battle)
{
    const Snapshot *snapshot = frame_snapshot(frame, false);
    Battles how = frame->moment.battle.how ? frame->moment.battle.how : frame->moment.seating.battles;
    if (battle->forces[0].men > 0 && how != BATTLES_TABLE && !frame_in_battle(frame))
        return;
    Text list = text_new(&frame->arena);
    for (int side = 0; side < SIDES; side++) {
        const char *troops = briefing_army_text(battle_rules_of(snapshot->rules, snapshot->settings),
                                                &battle->forces[side], &frame->arena);
        if (*troops)
            text_format(&list, "%s%s: %s", list.length ? "\n" : "", scenario_side(snapshot->scenario, side).name,
                        troops);
    }
    if (list.length)
        blocks_add(&engagement->armies, BLOCK_LIST, "forces", engagement->first, list.data);
}

void draft_begin_battle(Draft *draft, Frame *frame, bool resumed)
{
    if (draft->battle)
        return;
    Arena *arena = draft->arena;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    Battle battle = frame_battle(frame);
    Engagement *engagement = draft->battle = arena_alloc(arena, sizeof *engagement);
    *engagement = (Engagement){frame->moment.house.battles + 1,
                               snapshot->turn,
                               frame->moment.battle.first ? frame->moment.battle.first : draft->revision,
                               .resumed = resumed,
                               .spot = spot_of(battle.cell),
                               .place = places_at(&draft->whole->gazetteer, &snapshot->scene, spot_of(battle.cell)),
                               .attacker = other_side(battle.defender == 1),
                               .terrain = arena_string(arena, battle.terrain ? battle.terrain : ""),
                               .winner = NO_SIDE,
                               .armies = {arena},
                               .toll = {arena}};
    EACH (const ScenePiece, piece, snapshot->scene.pieces)
        if (piece->spot == engagement->spot)
            vector_add(arena, &engagement->forces[piece->side], chronicle_actor(draft->whole, snapshot, piece));
    for (int side = 0; side < SIDES; side++) {
        const BattleForce *force = &battle.forces[side];
        engagement->men[side] = force->men;
        engagement->units[side] = force->units;
        engagement->commanders[side] =
            force->commander && *force->commander ? naming_person(arena, force->commander) : NULL;
    }
    add_armies(engagement, frame, &battle);
}

void draft_open_field(Draft *draft, Frame *frame, bool resumed)
{
    draft_begin_battle(draft, frame, resumed);
    Chronicle *field = chronicle_open(draft->arena, frame_snapshot(frame, true), draft->revision, true, resumed);
    memcpy(field->commanders, draft->battle->commanders, sizeof field->commanders);
    draft->battle->field = field;
}

/* The rules' own words, where they sum it up as a thing that it ended in. */
static const char *result_of(Arena *arena, const Snapshot *snapshot, const json_t *settled)
{
    const char *result = text_in(settled, "result");
    int winner = snapshot_side(snapshot, settled, "winner");
    if (strncmp(result, "a ", 2) == 0)
        return arena_string(arena, result);
    return winner == NO_SIDE ? "a draw" : arena_format(arena, "victory for %s", naming_side(arena, snapshot, winner));
}

static void add_casualties(Draft *draft, const Snapshot *snapshot, const json_t *settled, int revision)
{
    Text list = text_new(draft->arena);
    json_t *casualties =
        casualties_as_amended(json_object_get(settled, "casualties"), whole_in(settled, "first"), draft->amendments);
    for (int side = 0; side < SIDES; side++) {
        Side who = scenario_side(snapshot->scenario, side);
        const char *words = text_in(casualties, who.id);
        if (*words)
            text_format(&list, "%sCasualties of %s: %s", list.length ? "\n" : "",
                        naming_side(draft->arena, snapshot, side), words);
    }
    json_decref(casualties);
    if (list.length)
        blocks_add(&draft->battle->toll, BLOCK_LIST, "casualties", revision, list.data);
}

void draft_end_battle(Draft *draft, const PastStep *step)
{
    Frame *frame = step->before;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    const json_t *settled = json_object_get(step->record, "settled");
    draft_begin_battle(draft, frame, false);
    Engagement *battle = draft->battle;
    if (frame_in_battle(frame) && battle->field)
        chronicle_close(battle->field, frame_snapshot(frame, true), draft->revision);
    else
        battle->field = NULL;
    battle->last = step->revision;
    battle->winner = snapshot_side(snapshot, settled, "winner");
    battle->result = result_of(draft->arena, snapshot, settled);
    battle->on_table = text_in_is(settled, "how", battles_names[BATTLES_TABLE]);
    add_casualties(draft, snapshot, settled, step->revision);
    chronicle_take_battle(draft->whole, battle, step->revision);
    draft->battle = NULL;
}
