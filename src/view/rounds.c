#include "view/rounds.h"

#include "cards/showing.h"
#include "scenario/fold.h"
#include "store/rows.h"
#include "umpire/midway.h"
#include "umpire/save/saved.h"
#include "view/scene.h"

/* As many pieces as a phone has room for, and as a player can keep in mind on the way round the table. */
enum { MOST_PIECES = 5, MOST_ABOVE_QUESTION = 3 };

/* The game after one step. */
typedef struct {
    Arena arena;
    const Scenario *whole;
    Moment moment;
    Scene scene;
} Table;

typedef struct {
    const View *view;
    const Scenario *whole; /* the last that was needed */
    int settings_from;
    Table start;
    Table spare[2]; /* the last step that was taken in, and the one after it */
    Table *last;
    Journeys journeys;
    int revision; /* of the step in hand */
    int actor;    /* the first piece that its order has told of, or 0 */
} Walk;

static bool read_table(Walk *walk, json_t *step, Table *table, Error *error)
{
    const Game *game = walk->view->game;
    if (saved_settings_from(step) != walk->settings_from) {
        Scenario *loaded = arena_alloc(walk->view->arena, sizeof *loaded);
        if (!saved_scenario(game->store, game->id, step, loaded, error))
            return false;
        arena_adopt(walk->view->arena, &loaded->arena);
        walk->whole = loaded;
        walk->settings_from = saved_settings_from(step);
    }
    arena_free(&table->arena);
    table->whole = walk->whole;
    if (!format_read_step(table->whole, step, &table->arena, &table->moment, error))
        return false;
    const Scenario *played = moment_scenario(table->whole, &table->moment);
    /* A real table has nothing on it that is a secret from anybody, not even the player's own ambush. */
    const State *state = midway_position(table->whole, &table->moment, &table->arena);
    state = rule_set_known_to(played->rules, played->settings, state, 0, &table->arena);
    table->scene = rule_set_pieces(played->rules, played->settings, state, &table->arena);
    house_mark_pieces(moment_house(&table->moment), played, &table->scene);
    return true;
}

static bool read_table_at(Walk *walk, int revision, Table *table, Error *error)
{
    json_t *step = store_step(walk->view->game->store, walk->view->game->id, revision, error);
    bool read = step && read_table(walk, step, table, error);
    json_decref(step);
    return read;
}

static Journey *journey_of(Walk *walk, int piece)
{
    Journeys *journeys = &walk->journeys;
    EACH (Journey, journey, *journeys)
        if (journey->piece == piece)
            return journey;
    vector_add(walk->view->arena, journeys, (Journey){piece});
    return &journeys->at[journeys->count - 1];
}

/* A blow has a `from` and a `place` too, but its piece stays where it is. */
static void note_moves(Walk *walk, const json_t *step)
{
    const RuleSet *rules = moment_scenario(walk->last->whole, &walk->last->moment)->rules;
    EACH_ROW (event, json_object_get(step, "events")) {
        int rule = rule_set_find_rule(rules, text_in(event, "rule"));
        int piece = whole_in(event, "piece"), from = whole_in(event, "from"), to = whole_in(event, "place");
        walk->actor = walk->actor ? walk->actor : piece;
        if (rule < 0 || rules->rules[rule].blow || !piece || !from || !to || from == to)
            continue;
        Journey *journey = journey_of(walk, piece);
        journey->moves++;
        journey->charged = piece == walk->actor ? whole_in(event, "target") : 0;
    }
    walk->actor = json_object_get(step, "unfinished") ? walk->actor : 0;
}

/* In fog on a map, what a counter stands for has the number, and only its tag stays with it. */
static bool goes_by_tags(const Table *table)
{
    const Scenario *played = moment_scenario(table->whole, &table->moment);
    return played->rules->campaign && rule_set_has_fog(played->rules, played->settings);
}

static void note_order(Walk *walk, const json_t *step, const Table *next)
{
    Table *last = walk->last;
    const Scenario *played = moment_scenario(last->whole, &last->moment);
    const RuleSet *rules = played->rules;
    const State *state = last->moment.state;
    int decider = rules->pending(played->settings, state);
    Order order;
    if (decider < 0 || last->moment.seating.players[decider] != PLAYER_YOU ||
        !order_read(rules->verbs, played->settings, fold(&last->arena, text_in(step, "order")), &order, NULL) ||
        !rules->check_order(played->settings, state, order, NULL))
        return;
    Scene scene = rule_set_scene_offering(rules, played->settings, state, &order, 1, &last->arena);
    const SceneOrder *offer = scene.orders.at;
    const ScenePiece *was = scene_piece_numbered(&scene, offer->piece);
    const ScenePiece *is = was && goes_by_tags(next) ? scene_piece_labelled(&next->scene, was->label)
                                                     : scene_piece_numbered(&next->scene, offer->piece);
    if (!is)
        return;
    Journey *journey = journey_of(walk, is->number);
    journey->ordered = true;
    journey->aim = offer->places || scene.board != BOARD_TABLE ? offer->spot : journey->aim;
    journey->by_hand = was && was->move;
    journey->stuck |= journey->by_hand && offer->places && offer->spot != was->spot && is->spot == was->spot &&
                      !next->moment.unfinished;
}

static Chores chores_to(const Walk *walk, const Table *table)
{
    const Guide *guide = rule_set_guide(moment_scenario(table->whole, &table->moment)->rules);
    Scene before = walk->start.scene;
    if (goes_by_tags(table) && before.pieces.count > 0) {
        before.pieces.at =
            arena_copy(table->scene.arena, before.pieces.at, (size_t)before.pieces.count * sizeof(ScenePiece));
        EACH (ScenePiece, piece, before.pieces) {
            const ScenePiece *now = scene_piece_labelled(&table->scene, piece->label);
            piece->number = now ? now->number : -piece->number;
        }
    }
    return chores_between(guide, &before, &table->scene, &walk->journeys);
}

static Table *spare_table(Walk *walk)
{
    return &walk->spare[walk->last == walk->spare];
}

static bool start_at(Walk *walk, int revision, Error *error)
{
    walk->last = &walk->start;
    walk->revision = revision;
    walk->journeys.count = 0;
    return read_table_at(walk, revision, &walk->start, error);
}

static bool is_dicing(const Table *table)
{
    const Scenario *played = moment_scenario(table->whole, &table->moment);
    return played->rules->is_dicing && played->rules->is_dicing(played->settings, table->moment.state);
}

/* If the dice have yet to settle the ground or the armies, the round is left as it is. */
static bool set_out(Walk *walk, int revision, Round *round, Error *error)
{
    for (; revision <= walk->view->game->now.revision; revision++) {
        if (!start_at(walk, revision, error))
            return false;
        if (!is_dicing(&walk->start)) {
            *round = (Round){revision, HOLD_SETTING_OUT};
            break;
        }
    }
    return true;
}

static bool concern_only(const Chores *chores, int piece)
{
    EACH (const Chore, chore, *chores)
        if (!chore->piece || chore->piece->number != piece)
            return false;
    return true;
}

typedef enum { TAKEN, FULL, NEW_TABLE, BATTLE_OVER, EDITED } Taking;

/* Adds the step to the round, if it belongs there. */
static Taking take(Walk *walk, const json_t *step, Table *next, Round *round, bool all)
{
    Table *start = &walk->start;
    bool was_in_battle = walk->last->moment.battle.outer, in_battle = next->moment.battle.outer;
    if ((in_battle && (!was_in_battle || text_in_is(step, "kind", "battle"))) ||
        (in_battle == was_in_battle && is_dicing(walk->last)))
        return NEW_TABLE;
    if (text_in_is(step, "kind", "edit"))
        return EDITED;
    if (was_in_battle && !in_battle) {
        if (walk->last != start)
            return BATTLE_OVER;
        const Scenario *whole = start->whole;
        const State *map =
            rule_set_known_to(whole->rules, whole->settings, start->moment.battle.outer, 0, &start->arena);
        start->scene = rule_set_pieces(whole->rules, whole->settings, map, &start->arena);
    }
    note_order(walk, step, next);
    Chores chores = chores_to(walk, next);
    bool too_many = !all && round->chores.count > 0 && chores_count_pieces(&chores) > MOST_PIECES;
    /* What stands above a question must not be about something else. */
    bool apart = next->moment.unfinished && chores_are_held(&round->chores) &&
                 !concern_only(&round->chores, walk->view->game->cue.piece);
    if (too_many || apart)
        return FULL;
    walk->last = next;
    *round = (Round){walk->revision, HOLD_NONE, chores, next->scene};
    return TAKEN;
}

/* Whether the round has ended before this step, or cannot be read. */
static bool ends_round(Walk *walk, json_t *step, bool all, Round *round, bool *sound, Error *error)
{
    int revision = ++walk->revision;
    note_moves(walk, step);
    if (json_object_get(step, "unfinished") && revision < walk->view->game->now.revision)
        return false;
    Table *next = spare_table(walk);
    if (!(*sound = read_table(walk, step, next, error)))
        return true;
    Taking taking = take(walk, step, next, round, all);
    if (taking == TAKEN)
        return false;
    if (taking == BATTLE_OVER || round->chores.count > 0) {
        round->hold = taking == BATTLE_OVER ? HOLD_BATTLE_OVER : HOLD_FIGURES;
        return true;
    }
    if (taking == NEW_TABLE) {
        *sound = set_out(walk, revision, round, error);
        return true;
    }
    /* A change by hand brings the screen into line with the table. */
    *round = (Round){revision};
    return !(*sound = start_at(walk, revision, error));
}

static bool gather(Walk *walk, int since, bool all, Round *round, Error *error)
{
    const Game *game = walk->view->game;
    bool sound = start_at(walk, since, error), ended = false;
    while (sound && !ended && walk->revision < game->now.revision) {
        json_t *step = store_step(game->store, game->id, walk->revision + 1, error);
        sound = step != NULL;
        ended = sound && ends_round(walk, step, all, round, &sound, error);
        json_decref(step);
    }
    /* The answer to a throw or a card does for "Done". */
    bool asking = game->now.unfinished || game->now.shown.name;
    if (!ended && ((chores_are_held(&round->chores) && !asking) || round->chores.count > MOST_ABOVE_QUESTION))
        round->hold = HOLD_FIGURES;
    return sound;
}

bool round_after(const View *view, int since, bool all, Round *round, Error *error)
{
    const Game *game = view->game;
    *round = (Round){clamp(since, 0, game->now.revision)};
    if (!game->scenario.rules->map_kit)
        round->revision = game->now.revision;
    if (round->revision == game->now.revision)
        return true;
    Walk walk = {view, &game->whole, game->now.settings_from};
    bool sound = round->revision == 0 ? set_out(&walk, 1, round, error) : gather(&walk, since, all, round, error);
    arena_adopt(view->arena, &walk.start.arena);
    arena_adopt(view->arena, &walk.spare[0].arena);
    arena_adopt(view->arena, &walk.spare[1].arena);
    round->scene.arena = view->arena;
    return sound;
}

TableNews round_of_news(const View *view)
{
    const Game *game = view->game;
    TableNews news = {0};
    Round round = {game->now.revision - (int)json_array_size(game->steps), HOLD_FIGURES};
    while (game->now.seating.real_table && round.hold != HOLD_NONE &&
           round_after(view, round.revision, true, &round, NULL)) {
        news.set_out = round.hold == HOLD_SETTING_OUT ? round.revision : news.set_out;
        EACH (const Chore, chore, round.chores)
            vector_add(view->arena, &news.chores, *chore);
    }
    return news;
}

json_t *round_json(const Round *round)
{
    static const char *const holds[] = {
        [HOLD_FIGURES] = "figures", [HOLD_SETTING_OUT] = "setting_out", [HOLD_BATTLE_OVER] = "battle_over"};
    json_t *chores = json_array();
    EACH (const Chore, chore, round->chores) {
        const ScenePiece *piece = chore->piece;
        json_t *json =
            json_pack("{s:s, s:s, s:s, s:b, s:o*, s:o*}", "kind", chore_names[chore->kind], "text", chore->text,
                      "detail", chore->detail, "held", chore->held, "from", scene_spot_json(&round->scene, chore->from),
                      "to", scene_spot_json(&round->scene, chore->to));
        if (piece)
            json_object_update_new(
                json, json_pack("{s:i, s:i, s:s}", "piece", piece->number, "side", piece->side, "label", piece->label));
        json_array_append_new(chores, json);
    }
    return json_pack("{s:i, s:s?, s:o}", "revision", round->revision, "hold", holds[round->hold], "chores", chores);
}
