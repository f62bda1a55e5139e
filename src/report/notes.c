#include "cards/words.h"
#include "report/account.h"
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

void account_first_rules(Account *account, const Scenario *scenario)
{
    const char *when = account->report->range.first == 1 ? "From the start" : "Already in force";
    for (int i = 0; i < scenario->changes.count; i++) {
        const char *change = scenario->changes.at[i], *value = strchr(change, '=');
        Arena *arena = account->arena;
        add_line(&account->house_rules, when,
                 value
                     ? arena_format(arena, "%s set to %s.",
                                    text_spaced(arena, arena_copy(arena, change, (size_t)(value - change))), value + 1)
                     : arena_format(arena, "the variant \"%s\".", change));
    }
    for (int i = 0; i < cards_count_all(scenario); i++) {
        const HouseCard *card = cards_at(scenario, i);
        add_line(&account->house_rules, when,
                 arena_format(account->arena, "the card \"%s\". %s: %s", card_label(account->arena, scenario, i),
                              card_trigger_text(account->arena, cards_owner(scenario, i), card), card->text.text));
    }
}

static const char *when_of(Frame *frame)
{
    const Snapshot *snapshot = frame_snapshot(frame, frame_in_battle(frame));
    const char *turn = story_turn(&frame->arena, snapshot, snapshot->turn);
    return frame_in_battle(frame)
               ? arena_format(&frame->arena, "%s of battle %d", turn, frame->moment.house.battles + 1)
               : turn;
}

/* A note outlasts an undo, as it does in the log, and a take-back is owned up to even if it was itself undone. */
static void take_event(Account *account, const Stride *stride, const json_t *event)
{
    const char *text = text_in(event, "text");
    if (text_in_is(event, "rule", "note"))
        blocks_add(&account->notes, account->arena, BLOCK_NOTE, "note", stride->revision, after_lead(text, "Note: "));
    else if (text_in_is(event, "rule", "take_back"))
        add_line(&account->take_backs, when_of(stride->before), after_lead(text, "Take-back: "));
    else if (!stride->stands)
        return;
    else if (text_in_is(event, "rule", "house_rule"))
        blocks_add(&account->notes, account->arena, BLOCK_PARAGRAPH, "card", stride->revision, text);
    else if (text_in_is(event, "rule", "set") || text_in_is(event, "rule", "edit"))
        add_line(&account->house_rules, when_of(stride->before), text);
}

void account_take_notes(Account *account, const Stride *stride)
{
    size_t index;
    json_t *event, *photo;
    json_array_foreach (json_object_get(stride->step, "events"), index, event)
        take_event(account, stride, event);
    while ((photo = json_array_get(account->photos, account->photos_placed)) &&
           whole_in(photo, "revision") <= stride->revision) {
        blocks_add(&account->notes, account->arena, BLOCK_PHOTO, text_in(photo, "name"), whole_in(photo, "revision"),
                   text_in(photo, "caption"))
            ->photo = json_integer_value(json_object_get(photo, "photo"));
        account->photos_placed++;
    }
}

void account_tell_changes(Account *account)
{
    Blocks *blocks = &account->report->blocks;
    int first = account->report->range.first;
    if (account->house_rules.length) {
        blocks_heading(blocks, account->arena, 2, "house-rules-heading", first, "House rules and rulings");
        blocks_add(blocks, account->arena, BLOCK_LIST, "house-rules", first, account->house_rules.data);
    }
    if (account->take_backs.length) {
        blocks_heading(blocks, account->arena, 2, "take-backs-heading", first, "Taken back");
        blocks_add(blocks, account->arena, BLOCK_LIST, "take-backs", first, account->take_backs.data);
    }
}
