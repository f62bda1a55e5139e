/* A campaign's battles, each a section of its own, however it was fought. */
#include "players/battle.h"
#include "report/draft.h"
#include "store/rows.h"
#include "umpire/casualties.h"
#include "view/briefing.h"

#include <string.h>

static const char *force_text(Arena *arena, const Snapshot *snapshot, const Battle *battle, int side)
{
    const BattleForce *force = &battle->forces[side];
    Text text = text_new(arena);
    text_add(&text, naming_side(arena, snapshot, side));
    if (force->men > 0)
        text_format(&text, ", %s strong", text_counted(arena, force->men));
    if (force->commander && *force->commander)
        text_format(&text, "%s under %s", force->men > 0 ? "" : ",", force->commander);
    return arena_format(arena, "%s%s", text.data, strchr(text.data, ',') ? "," : "");
}

static const char *where_of(Arena *arena, const Snapshot *snapshot, const Battle *battle)
{
    return naming_place(arena, &snapshot->scene, spot_of(battle->cell)).where;
}

/* Where the campaign counts men and settles the battle by its own table, no units ever took the field. */
static void add_armies(Draft *draft, Frame *frame, const Battle *battle, int first)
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
        blocks_add(draft->blocks, BLOCK_LIST, "forces", first, list.data);
}

void draft_begin_battle(Draft *draft, Frame *frame, bool resumed)
{
    if (draft->in_battle)
        return;
    draft->in_battle = true;
    draft->whole.headed = 0;
    Arena *arena = &frame->arena;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    Battle battle = frame_battle(frame);
    int first = frame->moment.battle.first, defender = battle.defender == 1;
    const char *where = where_of(arena, snapshot, &battle);
    blocks_heading(
        draft->blocks, 2, "battle", first,
        arena_format(arena, "Battle %d, %s%s", frame->moment.house.battles + 1, where, resumed ? ", continued" : ""));
    Text text = text_new(arena);
    text_format(&text, "On %s %d %s attacked %s %s.", scenario_turn_name(snapshot->scenario), snapshot->turn,
                force_text(arena, snapshot, &battle, other_side(defender)),
                force_text(arena, snapshot, &battle, defender), where);
    if (battle.terrain && *battle.terrain)
        text_format(&text, " The ground: %s.", battle.terrain);
    blocks_add(draft->blocks, BLOCK_PARAGRAPH, "meeting", first, text.data);
    add_armies(draft, frame, &battle, first);
    for (int side = 0; side < SIDES; side++) {
        const char *name = battle.forces[side].commander;
        draft->whole.voice.commanders[side] = name ? arena_string(draft->arena, name) : NULL;
    }
}

void draft_open_field(Draft *draft, Frame *frame, bool resumed)
{
    draft_begin_battle(draft, frame, resumed);
    episode_clear(&draft->field.episode);
    draft->field = (Story){draft->blocks, &draft->notes, true, 3, draft->field_enough};
    memcpy(draft->field.voice.commanders, draft->whole.voice.commanders, sizeof draft->field.voice.commanders);
    story_open(&draft->field, frame_snapshot(frame, true), draft->revision,
               resumed ? "The field, where the story takes it up." : "The armies drawn up.");
}

/* The rules' own words, where they sum it up as a thing that it ended in. */
static const char *ending_of(Arena *arena, const Snapshot *snapshot, const json_t *settled)
{
    const char *result = text_in(settled, "result");
    int winner = snapshot_side(snapshot, settled, "winner");
    if (strncmp(result, "a ", 2) == 0)
        return result;
    return winner == NO_SIDE ? "a draw" : arena_format(arena, "victory for %s", naming_side(arena, snapshot, winner));
}

static const char *result_of(Arena *arena, const PastStep *step, const json_t *settled)
{
    const char *ending = ending_of(arena, frame_snapshot(step->before, false), settled);
    if (!frame_in_battle(step->before))
        return arena_format(arena, "%s ended in %s.",
                            text_in_is(settled, "how", "table") ? "Fought out on the table, it" : "It", ending);
    const Snapshot *field = frame_snapshot(step->before, true);
    return field->decider == DECIDER_OVER
               ? field->scene.prompt
               : arena_format(arena, "The rest was left to the dice, and it ended in %s.", ending);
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
        blocks_add(draft->blocks, BLOCK_LIST, "casualties", revision, list.data);
}

void draft_end_battle(Draft *draft, const PastStep *step)
{
    Frame *frame = step->before;
    Arena *arena = &frame->arena;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    const json_t *settled = json_object_get(step->record, "settled");
    draft_begin_battle(draft, frame, false);
    bool on_screen = frame_in_battle(frame) && draft->field.opened;
    if (on_screen)
        story_tell(&draft->field, frame_snapshot(frame, true), draft->revision, "The end of the battle");
    blocks_move(draft->blocks, &draft->notes);
    if (on_screen)
        blocks_heading(draft->blocks, 3, "outcome-heading", step->revision, "The outcome");
    blocks_add(draft->blocks, BLOCK_PARAGRAPH, "outcome", step->revision, result_of(arena, step, settled));
    if (on_screen)
        story_count_cost(&draft->field, frame_snapshot(frame, true), step->revision);
    add_casualties(draft, snapshot, settled, step->revision);
    draft->in_battle = draft->field.opened = false;
    draft->whole.aftermath = true;

    Battle battle = frame_battle(frame);
    Sheet *sheet = &draft->battles;
    if (sheet->parts.count == 0)
        sheet_headings(sheet, NAMES("Battle", text_capitalised(sheet->arena, scenario_turn_name(snapshot->scenario)),
                                    "Where", "Result"));
    sheet_row(sheet, arena_format(sheet->arena, "%d", frame->moment.house.battles + 1));
    sheet_cell(sheet, "%d", snapshot->turn);
    sheet_cell(sheet, "%s", text_capitalised(arena, where_of(arena, snapshot, &battle)));
    sheet_cell(sheet, "%s", text_capitalised(arena, ending_of(arena, snapshot, settled)));
}
