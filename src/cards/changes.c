/* Making a change to a setting or the position, as far as the rules allow it. */
#include "cards/english.h"
#include "cards/run.h"
#include "scenario/cards/versions.h"
#include "scenario/fold.h"
#include "scenario/record.h"
#include "scenario/staging.h"

#include <stdlib.h>
#include <string.h>

/* A game as it would be after a change. Starts with the first four set. */
typedef struct {
    CardRun *run;
    const Alteration *change;
    const ScenePiece *piece;
    Arena *arena;
    State *state;             /* null until the rules have accepted a change */
    const Scenario *scenario; /* if that is of a setting; it may be `own` */
    Scenario own;
} Draft;

static bool try_setting(Draft *draft, const char *value, State *state, Error *error)
{
    const Play *play = draft->run->play;
    Scenario own = {0};
    const Scenario *given = scenario_unstaged(play->scenario);
    const Scenario *changed = !run_is_told_in_full(draft->run)
                                  ? versions_find(given, draft->change->what.text, value, &own, error)
                              : card_change_setting(given, draft->change->what.text, value, &own, error) ? &own
                                                                                                         : NULL;
    if (changed && play->scenario->staged) {
        scenario_stage_in(changed, &play->scenario->staged->battle, &own);
        changed = &own;
    }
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
    Found position = PATH_ROOT(draft->run->play->rules->state_fields, state);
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
    const Play *play = draft->run->play;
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
    const Play *play = draft->run->play;
    State *state = arena_copy(draft->arena, play->state, play->rules->state_size);
    bool accepted = draft->change->effect == EFFECT_SETTING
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
            *(try_change(draft, draft->change->what, card_tenths(draft->arena, next), NULL) ? &reached : &refused) =
                next;
        }
    }
}

/* A piece that would lose all the strength that it has is removed, if the rules have no place for one with none. */
static bool wipe_out(Draft *draft, const CardChange *change)
{
    const ScenePiece *piece = draft->piece;
    return piece && piece->strength > 0 && change->from == 10 * piece->strength && change->to <= 0 &&
           (try_change(draft, draft->change->what, "0", NULL) || try_change(draft, (Name){"", ""}, "remove", NULL));
}

static Scene pieces_of(const Draft *draft, const State *state)
{
    return rule_set_pieces(draft->run->play->rules, draft->run->play->settings, state, draft->arena);
}

/* The settings or the position, whichever the entry changes, as they were. */
static Subject whole_of(const Draft *draft)
{
    const Play *play = draft->run->play;
    if (draft->change->effect == EFFECT_SETTING)
        return scenario_subject(draft->arena, play->scenario, NULL);
    Scene scene = pieces_of(draft, play->state);
    return subject_position(play->rules, play->settings, NULL, arena_copy(draft->arena, &scene, sizeof scene));
}

static Differences differences_of(const Draft *draft)
{
    const Play *play = draft->run->play;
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

static void tell(const Draft *draft, const CardChange *change, bool limited)
{
    Differences found = differences_of(draft);
    if (found.count > 0)
        run_say(draft->run, "%s%s.", differences_text(draft->arena, found),
                limited ? ", which is as far as it can go" : "");
    else
        run_say(draft->run, "%s: %s.",
                subject_text(subject_follow(whole_of(draft), path_of(draft, draft->change->what))),
                change->from == change->to ? "no change" : "it can go no further");
}

static void tell_in_outline(const Draft *draft)
{
    const Alteration *change = draft->change;
    const char *amount = arena_format(draft->arena, "%+d", change->tenths / 10);
    run_say(draft->run, "%s%s%s.", draft->piece ? draft->piece->label : "", draft->piece ? ", " : "",
            card_change_text(draft->arena, draft->run->play->scenario, change->effect, draft->piece, change->what.text,
                             change->set, amount));
}

static bool refuse(const Draft *draft, Error *error)
{
    if (*error->path)
        subject_explain(whole_of(draft), error);
    run_refuse(draft->run, error->message);
    return false;
}

/* The steps that are being played may be in the scenario that is given up, so that is kept until they end. */
static void adopt(const Draft *draft)
{
    CardRun *run = draft->run;
    Play *play = run->play;
    /* If nothing but one number has changed, the next piece of the same step is still where the scene has it. */
    Found was = find(draft, play->state, draft->change->what), is = find(draft, draft->state, draft->change->what);
    if (was.field && was.field == is.field && field_is_integer(was.field))
        field_put(was.field, (void *)was.value, field_get(is.field, is.value));
    bool same_scene = !draft->scenario && memcmp(play->state, draft->state, play->rules->state_size) == 0;
    memcpy(play->state, draft->state, play->rules->state_size);
    if (draft->scenario) {
        arena_adopt(&run->scratch, &play->own.arena);
        play->own = draft->own;
        play->scenario = draft->own.rules ? &play->own : draft->scenario;
        play->settings = play->scenario->settings;
    }
    Arena *shown = run->scene.arena;
    run_refresh(run);
    run->scene.arena = same_scene ? shown : NULL;
}

static Draft draft_for(CardRun *run, const Alteration *change)
{
    return (Draft){run, change, change->piece ? scene_piece_numbered(run_scene(run), change->piece) : NULL,
                   &run->scratch};
}

Found run_find(CardRun *run, const Alteration *change)
{
    const Play *play = run->play;
    if (change->effect == EFFECT_SETTING)
        return path_follow(PATH_ROOT(play->rules->settings_fields, play->settings), change->what.key);
    Draft draft = draft_for(run, change);
    return change->piece && !(draft.piece && draft.piece->path) ? (Found){0} : find(&draft, play->state, change->what);
}

bool run_alter(CardRun *run, const Alteration *wanted)
{
    Draft draft = draft_for(run, wanted);
    if (wanted->piece && !(draft.piece && draft.piece->path)) {
        run_refuse(run, "There is no such piece in play.");
        return false;
    }
    Error error;
    CardChange change;
    if (!card_change(draft.arena, wanted->set, wanted->tenths, run_find(run, wanted), path_of(&draft, wanted->what),
                     &change, &error))
        return refuse(&draft, &error);
    bool has_limit = change.from != change.to;
    bool limited =
        !try_change(&draft, wanted->what, change.value, has_limit ? NULL : &error) && !wipe_out(&draft, &change);
    if (limited && !has_limit)
        return refuse(&draft, &error);
    if (limited)
        approach_limit(&draft, &change);
    run->count->limited += limited;
    if (run_is_told_in_full(run))
        tell(&draft, &change, limited);
    else if (run->story)
        tell_in_outline(&draft);
    if (draft.state)
        adopt(&draft);
    return true;
}
