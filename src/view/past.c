#include "view/past.h"

#include "cards/showing.h"
#include "scenario/rulebook/rulebook.h"
#include "store/rows.h"
#include "umpire/save/saved.h"
#include "view/generals.h"

#include <string.h>

int snapshot_side(const Snapshot *snapshot, const json_t *record, const char *key)
{
    for (int side = 0; side < SIDES; side++)
        if (text_in_is(record, key, scenario_side(snapshot->scenario, side).id))
            return side;
    return NO_SIDE;
}

int snapshot_rule(const Snapshot *snapshot, const json_t *event)
{
    return rule_set_find_rule(snapshot->rules, text_in(event, "rule"));
}

bool event_is_on(const json_t *event, Occasion when)
{
    const json_t *success = json_object_get(event, "success");
    return when == EVERY_TIME || (when == ON_SUCCESS ? json_is_true(success) : json_is_false(success));
}

static const Head *head_of(const Census *census, int piece)
{
    EACH (const Head, head, *census)
        if (head->piece == piece)
            return head;
    return NULL;
}

const Head *snapshot_head(const Snapshot *snapshot, int piece)
{
    return head_of(&snapshot->census, piece);
}

int census_harm(const Head *before, const Census *after)
{
    const Head *now = head_of(after, before->piece);
    return greater(before->strength - (now ? now->strength : 0), 0);
}

bool past_open(Past *past, const View *view, Error *error)
{
    Arena *arena = view->arena;
    const Game *game = view->game;
    const Scenario *whole = &game->whole;
    int turn = whole->rules->turn(whole->settings, moment_whole_state(&game->now));
    *past = (Past){game->store, game->id, game->now.revision, greater(turn, 1), .arena = arena};
    past->viewer = view->viewer;
    past->battles_settled = game->now.last_battle;
    for (int side = 0; side < SIDES; side++)
        past->generals_open[side] = generals_open_until(view, side);
    json_t *undos = store_undos(past->store, past->id, error);
    if (!undos)
        return false;
    int *back_to = arena_alloc(arena, ((size_t)past->last + 1) * sizeof *back_to);
    EACH_ROW (undo, undos) {
        int revision = whole_in(undo, "revision"), to = whole_in(undo, "back_to");
        if (to >= 1 && to < revision && revision <= past->last)
            back_to[revision] = to;
    }
    json_decref(undos);
    past->stands = arena_alloc(arena, (size_t)past->last + 1);
    for (int revision = past->last; revision > 0; revision = back_to[revision] ? back_to[revision] : revision - 1)
        past->stands[revision] = true;
    for (int revision = 1; revision <= past->last; revision++)
        if (past->stands[revision])
            vector_add(arena, &past->line, revision);
    return true;
}

static void keep_to_units(Scene *scene)
{
    Scene all = *scene;
    memset(&scene->pieces, 0, sizeof scene->pieces);
    EACH (const ScenePiece, piece, all.pieces) {
        ScenePiece unit = *piece;
        unit.spot = piece->veil == VEIL_AMBUSH ? 0 : piece->spot;
        unit.veil = piece->veil == VEIL_AMBUSH ? VEIL_HIDDEN : piece->veil;
        if (!veil_is_blind(piece->veil))
            vector_add(scene->arena, &scene->pieces, unit);
    }
}

const Snapshot *frame_snapshot(Frame *frame, bool inner)
{
    if (frame->snapshots[inner])
        return frame->snapshots[inner];
    Snapshot *snapshot = frame->snapshots[inner] = arena_alloc(&frame->arena, sizeof *snapshot);
    snapshot->scenario = inner ? moment_scenario(frame->whole, &frame->moment) : frame->whole;
    snapshot->rules = snapshot->scenario->rules;
    snapshot->settings = snapshot->scenario->settings;
    snapshot->guide = rule_set_guide(snapshot->rules);
    snapshot->state = inner ? frame->moment.state : moment_whole_state(&frame->moment);
    snapshot->scene =
        rule_set_scene_offering(snapshot->rules, snapshot->settings, snapshot->state, NULL, 0, &frame->arena);
    house_mark_pieces(inner ? moment_house(&frame->moment) : &frame->moment.house, snapshot->scenario,
                      &snapshot->scene);
    snapshot->picture = snapshot->scene;
    keep_to_units(&snapshot->scene);
    snapshot->turn = snapshot->rules->turn(snapshot->settings, snapshot->state);
    snapshot->decider = snapshot->rules->pending(snapshot->settings, snapshot->state);
    if (snapshot->guide->census)
        snapshot->guide->census(snapshot->settings, snapshot->state, &snapshot->census);
    return snapshot;
}

Battle frame_battle(Frame *frame)
{
    return moment_battle(frame->whole, &frame->moment, &frame->arena);
}

/* An event that does not list the player's own words has them in its text. */
static bool write_own_words(Text *words, const HouseCards *cards, int card, const json_t *event, const char *outcome)
{
    const json_t *listed = json_object_get(event, "own_words");
    EACH_ROW (line, listed)
        text_format(words, "%s%s", words->length ? " " : "", json_is_string(line) ? json_string_value(line) : "");
    EACH (const CardEntry, entry, cards->entries)
        if (!listed && entry->card == card && !entry->ahead && *entry->text.text && strstr(outcome, entry->text.text))
            text_format(words, "%s%s", words->length ? " " : "", entry->text.text);
    return listed || !strstr(outcome, "Nothing happens.");
}

PlayedCard step_card(const PastStep *step)
{
    Arena *arena = &step->before->arena;
    const Scenario *scenario = moment_scenario(step->before->whole, &step->before->moment);
    EACH_ROW (event, step->events) {
        for (int i = 0; text_in_is(event, "rule", "house_rule") && i < cards_count(scenario); i++) {
            const char *text = text_in(event, "text");
            const char *opening = arena_format(arena, "House rule, %s: ", cards_at(scenario, i)->name.text);
            if (strncmp(text, opening, strlen(opening)) != 0)
                continue;
            text += lesser((int)strlen(text), (int)(strlen(opening) + strlen(cards_at(scenario, i)->text.text)));
            Text words = text_new(arena);
            bool happened = write_own_words(&words, scenario->cards, i, event, text);
            return (PlayedCard){cards_at(scenario, i), happened ? words.data : NULL, (int)event_index};
        }
    }
    return (PlayedCard){0};
}

/* The two frames take turns, and so do the two scenarios: each frame's is always one of them. */
typedef struct {
    const Past *past;
    Walker walker;
    int base; /* the revision of the first frame */
    Frame frames[2];
    Scenario scenarios[2];
    int frame, scenario, settings_from;
    json_t *events;
} Walk;

static bool load_scenario(Walk *walk, const json_t *step, Error *error)
{
    if (saved_settings_from(step) == walk->settings_from && walk->scenarios[walk->scenario].rules)
        return true;
    Scenario loaded;
    if (!saved_scenario(walk->past->store, walk->past->id, step, &loaded, error))
        return false;
    if (scenario_battle_rules(&loaded).rules)
        rules_hold(walk->past->arena, scenario_battle_rules(&loaded).rules);
    walk->scenario = !walk->scenario;
    scenario_free(&walk->scenarios[walk->scenario]);
    walk->scenarios[walk->scenario] = loaded;
    walk->settings_from = saved_settings_from(step);
    return true;
}

static bool read_frame(Walk *walk, json_t *step, Error *error)
{
    walk->frame = !walk->frame;
    Frame *frame = &walk->frames[walk->frame];
    arena_free(&frame->arena);
    *frame = (Frame){0};
    if (load_scenario(walk, step, error)) {
        frame->whole = &walk->scenarios[walk->scenario];
        if (format_read_step(frame->whole, step, &frame->arena, &frame->moment, error)) {
            const Scenario *played = moment_scenario(frame->whole, &frame->moment);
            frame->truth = frame->moment.state;
            frame->moment.state = (State *)rule_set_known_to(played->rules, played->settings, frame->moment.state,
                                                             walk->past->viewer, &frame->arena);
            return true;
        }
    }
    error_prefix(error, "Step %d cannot be read. ", whole_in(step, "revision"));
    return false;
}

static bool visit_known(Walk *walk, json_t *record, Error *error)
{
    int revision = whole_in(record, "revision");
    if (revision < 1 || revision > walk->past->last)
        return fail_system(error, "Game %lld is damaged: its steps are out of order.", (long long)walk->past->id);
    PastStep step = {revision, record, walk->past->stands[revision], &walk->frames[walk->frame]};
    if (step.stands && revision > walk->base && !json_object_get(record, "back_to")) {
        json_array_extend(walk->events, json_object_get(record, "events"));
        if (!json_object_get(record, "unfinished")) {
            if (!read_frame(walk, record, error))
                return false;
            step.after = &walk->frames[walk->frame];
            step.events = walk->events;
        }
    }
    walk->walker.step(walk->walker.context, &step);
    if (step.after)
        json_array_clear(walk->events);
    return true;
}

static bool visit(void *context, json_t *record, Error *error)
{
    Walk *walk = context;
    json_t *known = viewer_step(walk->past->viewer, record);
    bool going = visit_known(walk, known, error);
    json_decref(known);
    return going;
}

bool past_walk(const Past *past, int first, int last, Walker walker, Error *error)
{
    Walk walk = {past, walker, greater(first - 1, 1), .events = json_array()};
    while (!past->stands[walk.base])
        walk.base--;
    json_t *step = store_step(past->store, past->id, walk.base, error);
    bool read = step && read_frame(&walk, step, error);
    json_decref(step);
    if (read && walker.begin)
        walker.begin(walker.context, &walk.frames[walk.frame]);
    read = read && (!walker.step || store_each_step(past->store, past->id, first, last, visit, &walk, error));
    if (read && walker.end)
        walker.end(walker.context, &walk.frames[walk.frame]);
    for (int i = 0; i < 2; i++) {
        arena_free(&walk.frames[i].arena);
        scenario_free(&walk.scenarios[i]);
    }
    json_decref(walk.events);
    return read;
}
