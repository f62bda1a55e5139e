#include "cards/words.h"
#include "report/draft.h"
#include "store/rows.h"

#include <string.h>

static const char *after_lead(const char *text, const char *lead)
{
    return strncmp(text, lead, strlen(lead)) == 0 ? text + strlen(lead) : text;
}

static void add_line(Text *list, const char *when, const char *text)
{
    text_format(list, "%s%s: %s", list->length ? "\n" : "", when, text);
}

void draft_first_rules(Draft *draft, const Scenario *scenario)
{
    const char *when = draft->first == 1 ? "From the start" : "Already in force";
    Strings changes = scenario_changes_told(draft->arena, scenario);
    for (int i = 0; i < changes.count; i++)
        add_line(&draft->house_rules, when, arena_format(draft->arena, "%s.", changes.at[i]));
    for (int i = 0; i < cards_count_all(scenario); i++) {
        const HouseCard *card = cards_at(scenario, i);
        add_line(&draft->house_rules, when,
                 arena_format(draft->arena, "The card \"%s\". %s%s%s", card_label(draft->arena, scenario, i),
                              card_trigger_text(draft->arena, cards_owner(scenario, i), card),
                              *card->text.text ? ": " : ".", card->text.text));
    }
}

static const char *when_of(Frame *frame)
{
    const Snapshot *snapshot = frame_snapshot(frame, frame_in_battle(frame));
    const char *turn =
        text_capitalised(&frame->arena, naming_turns(&frame->arena, scenario_turn_name(snapshot->scenario),
                                                     snapshot->turn, snapshot->turn));
    return frame_in_battle(frame)
               ? arena_format(&frame->arena, "%s of battle %d", turn, frame->moment.house.battles + 1)
               : turn;
}

/* A note outlasts an undo, as it does in the log, and a take-back or a peek is owned up to even if it was undone. */
static void take_event(Draft *draft, const PastStep *step, const json_t *event)
{
    const char *text = text_in(event, "text");
    if (text_in_is(event, "rule", "note"))
        blocks_add(&draft->notes, BLOCK_NOTE, "note", step->revision, after_lead(text, "Note: "));
    else if (text_in_is(event, "rule", "take_back"))
        add_line(&draft->take_backs, when_of(step->before), after_lead(text, "Take-back: "));
    else if (text_in_is(event, "rule", "peek"))
        add_line(&draft->peeks, when_of(step->before), "I peeked at the enemy general's plan.");
    else if (!step->stands)
        return;
    else if (text_in_is(event, "rule", "set") || text_in_is(event, "rule", "edit"))
        add_line(&draft->house_rules, when_of(step->before), text);
}

void draft_take_notes(Draft *draft, const PastStep *step)
{
    const json_t *photo;
    EACH_ROW (event, json_object_get(step->record, "events"))
        take_event(draft, step, event);
    while ((photo = json_array_get(draft->photos, draft->photos_placed)) &&
           whole_in(photo, "revision") <= step->revision) {
        blocks_add(&draft->notes, BLOCK_PHOTO, text_in(photo, "name"), whole_in(photo, "revision"),
                   text_in(photo, "caption"))
            ->photo = json_integer_value(json_object_get(photo, "photo"));
        draft->photos_placed++;
    }
}

void draft_tell_changes(const Draft *draft, Blocks *blocks)
{
    if (draft->house_rules.length) {
        blocks_heading(blocks, 2, "house-rules-heading", draft->first, "House rules and rulings");
        blocks_add(blocks, BLOCK_LIST, "house-rules", draft->first, draft->house_rules.data);
    }
    if (draft->take_backs.length) {
        blocks_heading(blocks, 2, "take-backs-heading", draft->first, "Taken back");
        blocks_add(blocks, BLOCK_LIST, "take-backs", draft->first, draft->take_backs.data);
    }
    if (draft->peeks.length) {
        blocks_heading(blocks, 2, "peeks-heading", draft->first, "Peeks");
        blocks_add(blocks, BLOCK_LIST, "peeks", draft->first, draft->peeks.data);
    }
}
