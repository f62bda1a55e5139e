#include "cards/effects.h"

#include "scenario/record.h"

#include <stdlib.h>
#include <string.h>

/* A game as it would be after a change. Starts with the first three set. */
typedef struct {
    const CardPlay *play;
    bool of_setting;
    Arena *arena;
    Scenario changed; /* if the change is of a setting */
    State *state;     /* null until the rules have accepted one */
} Draft;

static bool try_setting(const CardPlay *play, const char *change, Scenario *changed, State *state, Error *error)
{
    const RuleSet *rules = play->scenario->rules;
    if (!card_change_setting(play->scenario, change, changed, error))
        return false;
    json_t *position = record_to_json(rules->state_fields, play->scenario->settings, play->state);
    bool fits = record_from_json(rules->state_fields, changed->settings, position, state, error) &&
                rule_set_settle(rules, changed->settings, state, error);
    json_decref(position);
    if (!fits)
        scenario_free(changed);
    return fits;
}

static bool try_position(const CardPlay *play, const char *change, State *state, Error *error)
{
    const RuleSet *rules = play->scenario->rules;
    const Settings *settings = play->scenario->settings;
    memcpy(state, play->state, rules->state_size);
    return record_change(rules->state_fields, settings, state, rules->state_size, change, error) &&
           rule_set_settle(rules, settings, state, error);
}

/* If the rules accept the change, it takes the place of any that the draft had. */
static bool try_change(Draft *draft, const char *change, Error *error)
{
    State *state = arena_alloc(draft->arena, draft->play->scenario->rules->state_size);
    Scenario changed = {0};
    if (!(draft->of_setting ? try_setting(draft->play, change, &changed, state, error)
                            : try_position(draft->play, change, state, error)))
        return false;
    scenario_free(&draft->changed);
    draft->changed = changed;
    draft->state = state;
    return true;
}

/* A limit may be the field's own, or come of the position: a game cannot have fewer days than have passed. So it is
 * found by halving, in whole numbers and then in tenths. The first try is the shortest, as it is often there already.
 */
static void approach_limit(Draft *draft, const CardChange *change)
{
    int reached = change->from, refused = change->to;
    for (int grain = 10; grain >= 1; grain /= 10) {
        int step = change->to > change->from ? grain : -grain;
        for (bool first = true; abs(refused - reached) > grain; first = false) {
            int next = reached + step * (first ? 1 : greater(abs(refused - reached) / grain / 2, 1));
            *(try_change(draft, card_change_to(draft->arena, change, next), NULL) ? &reached : &refused) = next;
        }
    }
}

/* A piece that would lose all the strength that it has is removed, if the rules have no place for one with none. */
static bool wipe_out(Draft *draft, const CardChange *change, const ScenePiece *piece)
{
    return piece && piece->strength > 0 && change->from == 10 * piece->strength && change->to <= 0 &&
           (try_change(draft, card_change_to(draft->arena, change, 0), NULL) ||
            try_change(draft, arena_format(draft->arena, "%s=remove", piece->path), NULL));
}

static void tell_differences(Text *told, Differences found, const char *path, const char *name)
{
    for (int i = 0; i < found.count; i++) {
        const char *rest = scene_path_within(found.at[i].path, path);
        const char *what = !rest   ? found.at[i].path
                           : *rest ? arena_format(told->arena, "%s, %s", name, rest + 1)
                                   : name;
        text_format(told, "%s%s: %s", i ? "; " : "", what, found.at[i].words);
    }
}

/* Makes the draft the game's own, and returns how it differs. `before` is the settings or the position. */
static Differences adopt(CardPlay *play, const Draft *draft, const json_t *before)
{
    const RuleSet *rules = play->scenario->rules;
    play->state = arena_copy(play->arena, draft->state, rules->state_size);
    if (draft->of_setting) {
        scenario_free(&play->revised);
        play->revised = draft->changed;
        play->scenario = &play->revised;
    }
    json_t *after = draft->of_setting ? scenario_settings(play->scenario)
                                      : record_to_json(rules->state_fields, play->scenario->settings, play->state);
    Differences found = differences_between(
        draft->arena, draft->of_setting ? rules->settings_fields : rules->state_fields, before, after);
    json_decref(after);
    return found;
}

static bool affect(CardPlay *play, const CardEntry *entry, const ScenePiece *piece, const json_t *before, Text *told,
                   Error *error)
{
    Draft draft = {play, entry->effect == EFFECT_SETTING, told->arena};
    const char *owner = piece ? piece->path : "";
    const char *name = piece ? arena_format(draft.arena, "%s (%s)", piece->name, piece->label) : "";
    const char *part = arena_string(draft.arena, draft.of_setting ? entry->setting.text : entry->field.text);
    CardChange change;
    if (!card_change(draft.arena, entry, before,
                     arena_format(draft.arena, "%s%s%s", owner, piece && *part ? "." : "", part), &change, error))
        return false;
    bool limited = !try_change(&draft, change.text, error) && !wipe_out(&draft, &change, piece);
    if (limited && change.from == change.to)
        return false;
    if (limited)
        approach_limit(&draft, &change);
    if (limited && play->hitches)
        play->hitches->limited++;
    Differences found = draft.state ? adopt(play, &draft, before) : (Differences){0};
    tell_differences(told, found, owner, name);
    if (found.count > 0)
        text_add(told, limited ? ", which is as far as it can go." : ".");
    else
        text_format(told, "%s%s%s: %s.", name, piece && *part ? ", " : "", part,
                    change.from == change.to ? "that is so already" : "it can go no further");
    return true;
}

bool card_affect(CardPlay *play, const CardEntry *entry, const ScenePiece *piece, Text *told, Error *error)
{
    const Scenario *scenario = play->scenario;
    json_t *before = entry->effect == EFFECT_SETTING
                         ? scenario_settings(scenario)
                         : record_to_json(scenario->rules->state_fields, scenario->settings, play->state);
    bool made = affect(play, entry, piece, before, told, error);
    json_decref(before);
    return made;
}
