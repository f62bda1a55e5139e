#include "cards/effects.h"

#include "scenario/cards/versions.h"
#include "scenario/fold.h"
#include "scenario/record.h"

#include <stdlib.h>
#include <string.h>

/* A game as it would be after a change. Starts with the first four set. */
typedef struct {
    const Effecting *effect;
    const CardEntry *entry;
    const ScenePiece *piece;
    Arena *arena;
    State *state;             /* null until the rules have accepted a change */
    const Scenario *scenario; /* if that is of a setting; it may be `own` */
    Scenario own;
} Draft;

static bool try_setting(Draft *draft, const char *value, State *state, Error *error)
{
    const Play *play = draft->effect->play;
    Scenario own = {0};
    const Scenario *changed = !draft->effect->told ? versions_find(play->scenario, draft->entry, value, &own, error)
                              : card_change_setting(play->scenario, draft->entry, value, &own, error) ? &own
                                                                                                      : NULL;
    if (!changed ||
        !path_carry(PATH_ROOT(play->rules->state_fields, state), play->settings, changed->settings, error) ||
        !rule_set_settle(play->rules, changed->settings, state, error)) {
        scenario_free(&own);
        return false;
    }
    scenario_free(&draft->own);
    draft->own = own;
    draft->scenario = changed == &own ? &draft->own : changed;
    return true;
}

/* In the position: `field` of the draft's piece, if it has one. */
static Found find(const Draft *draft, const State *state, Name field)
{
    Found position = PATH_ROOT(draft->effect->play->rules->state_fields, state);
    return path_follow(path_follow(position, draft->piece ? draft->piece->path : ""), field.key);
}

static const char *path_of(const Draft *draft, Name field)
{
    return draft->piece ? arena_format(draft->arena, "%s%s%s", draft->piece->path, *field.text ? "." : "", field.text)
                        : field.text;
}

/* A plain value is put where it goes. Anything else, and any refusal that needs explaining, takes the way of `edit`. */
static bool change_position(const Draft *draft, Name field, const char *value, State *state, Error *error)
{
    const Play *play = draft->effect->play;
    Found found = find(draft, state, field);
    bool removal = found.list && name_matches(value, "remove"), plain = found.field && field_is_integer(found.field);
    int number;
    if (removal && path_remove(found))
        return true;
    if (plain && !removal && field_read(found.field, play->settings, fold(draft->arena, value), &number, NULL)) {
        field_put(found.field, (void *)found.value, number);
        return true;
    }
    if (plain && !error)
        return false;
    return record_change(play->rules->state_fields, play->settings, state, play->rules->state_size,
                         arena_format(draft->arena, "%s=%s", path_of(draft, field), value), error);
}

/* If the rules accept the change, it takes the place of any that the draft had. */
static bool try_change(Draft *draft, Name field, const char *value, Error *error)
{
    const Play *play = draft->effect->play;
    State *state = arena_copy(draft->arena, play->state, play->rules->state_size);
    bool accepted = draft->entry->effect == EFFECT_SETTING
                        ? try_setting(draft, value, state, error)
                        : change_position(draft, field, value, state, error) &&
                              rule_set_settle(play->rules, play->settings, state, error);
    draft->state = accepted ? state : draft->state;
    return accepted;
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
            *(try_change(draft, draft->entry->field, card_tenths(draft->arena, next), NULL) ? &reached : &refused) =
                next;
        }
    }
}

/* A piece that would lose all the strength that it has is removed, if the rules have no place for one with none. */
static bool wipe_out(Draft *draft, const CardChange *change)
{
    const ScenePiece *piece = draft->piece;
    return piece && piece->strength > 0 && change->from == 10 * piece->strength && change->to <= 0 &&
           (try_change(draft, draft->entry->field, "0", NULL) || try_change(draft, (Name){"", ""}, "remove", NULL));
}

static Scene pieces_of(const Draft *draft, const State *state)
{
    return rule_set_pieces(draft->effect->play->rules, draft->effect->play->settings, state, draft->arena);
}

/* The settings or the position, whichever the entry changes, as they were. */
static Subject whole_of(const Draft *draft)
{
    const Play *play = draft->effect->play;
    if (draft->entry->effect == EFFECT_SETTING)
        return scenario_subject(draft->arena, play->scenario, NULL);
    Scene scene = pieces_of(draft, play->state);
    return subject_position(play->rules, play->settings, NULL, arena_copy(draft->arena, &scene, sizeof scene));
}

static Differences differences_of(const Draft *draft)
{
    const Play *play = draft->effect->play;
    const Field *fields = play->rules->state_fields;
    if (draft->scenario)
        return scenario_differences(draft->arena, play->scenario, draft->scenario);
    if (!draft->state)
        return (Differences){0};
    json_t *before = record_to_json(fields, play->settings, play->state);
    json_t *after = record_to_json(fields, play->settings, draft->state);
    Scene was = pieces_of(draft, play->state), is = pieces_of(draft, draft->state);
    Differences found = differences_between(subject_position(play->rules, play->settings, before, &was),
                                            subject_position(play->rules, play->settings, after, &is));
    json_decref(before);
    json_decref(after);
    return found;
}

static void tell(const Draft *draft, Name part, const CardChange *change, bool limited)
{
    Arena *arena = draft->arena;
    Differences found = differences_of(draft);
    if (found.count > 0)
        text_format(draft->effect->told, "%s%s.", text_capitalised(arena, differences_text(arena, found)),
                    limited ? ", which is as far as it can go" : "");
    else
        text_format(draft->effect->told, "%s: %s.",
                    text_capitalised(arena, subject_text(subject_follow(whole_of(draft), path_of(draft, part)))),
                    change->from == change->to ? "no change" : "it can go no further");
}

static bool refuse(const Draft *draft, Error *error)
{
    if (error && *error->path)
        subject_explain(whole_of(draft), error);
    return false;
}

static void adopt(const Draft *draft)
{
    Play *play = draft->effect->play;
    /* If nothing but one number has changed, the next piece of the same entry is still where the scene has it. */
    Found was = find(draft, play->state, draft->entry->field), is = find(draft, draft->state, draft->entry->field);
    if (was.field && was.field == is.field && field_is_integer(was.field))
        field_put(was.field, (void *)was.value, field_get(is.field, is.value));
    if (memcmp(play->state, draft->state, play->rules->state_size) != 0)
        draft->effect->thrown->scene.arena = NULL;
    memcpy(play->state, draft->state, play->rules->state_size);
    if (!draft->scenario)
        return;
    play_end(play);
    play->own = draft->own;
    play->scenario = draft->own.rules ? &play->own : draft->scenario;
    play->settings = play->scenario->settings;
}

bool card_affect(const Effecting *effect, const CardEntry *entry, const ScenePiece *piece, Error *error)
{
    const Play *play = effect->play;
    Draft draft = {effect, entry, piece, effect->thrown->arena};
    bool of_setting = entry->effect == EFFECT_SETTING;
    Name part = of_setting ? entry->setting : entry->field;
    Found now = of_setting ? path_follow(PATH_ROOT(play->rules->settings_fields, play->settings), part.key)
                           : find(&draft, play->state, part);
    CardChange change;
    if (!card_change(draft.arena, entry, now, path_of(&draft, part), &change, error))
        return refuse(&draft, error);
    bool has_limit = change.from != change.to;
    bool limited = !try_change(&draft, part, change.value, has_limit ? NULL : error) && !wipe_out(&draft, &change);
    if (limited && !has_limit)
        return refuse(&draft, error);
    if (limited)
        approach_limit(&draft, &change);
    effect->count->limited += limited;
    if (effect->told)
        tell(&draft, part, &change, limited);
    if (draft.state)
        adopt(&draft);
    return true;
}
