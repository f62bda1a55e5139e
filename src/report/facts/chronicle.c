#include "report/facts/chronicle.h"

#include <string.h>

Fact *chronicle_add(Chronicle *chronicle, Fact fact)
{
    fact.order = chronicle->facts.count;
    Fact *kept = arena_copy(chronicle->arena, &fact, sizeof fact);
    vector_add(chronicle->arena, &chronicle->facts, kept);
    return kept;
}

static const Actor *add_actor(Chronicle *chronicle, Actor actor)
{
    actor.index = chronicle->cast.count;
    vector_add(chronicle->arena, &chronicle->cast, arena_copy(chronicle->arena, &actor, sizeof actor));
    return chronicle->cast.at[actor.index];
}

const Actor *chronicle_actor(Chronicle *chronicle, const Snapshot *snapshot, const ScenePiece *piece)
{
    for (int i = chronicle->cast.count - 1; i >= 0; i--) {
        const Actor *known = chronicle->cast.at[i];
        if (known->piece == piece->number && strcmp(known->name, naming_without_article(piece->name)) == 0)
            return known;
    }
    return add_actor(chronicle, naming_piece(chronicle->arena, snapshot, piece));
}

const Actor *chronicle_returned(Chronicle *chronicle, const Actor *actor, const char *epithet)
{
    Actor returned = *actor;
    returned.epithet = epithet;
    return add_actor(chronicle, returned);
}

Standing chronicle_standing(const Snapshot *snapshot)
{
    Standing standing = {0};
    EACH (const ScenePiece, piece, snapshot->scene.pieces)
        standing.units[piece->side] +=
            piece_is_present(piece) && (!snapshot->guide->harm || snapshot_head(snapshot, piece->number));
    for (int side = 0; snapshot->guide->points && side < SIDES; side++) {
        Points points = {0};
        snapshot->guide->points(snapshot->settings, snapshot->state, side, &points);
        standing.points[side] = points.points;
    }
    return standing;
}

static void add_prize(Arena *arena, Prizes *prizes, const char *name, bool held, int holder, Spot spot)
{
    vector_add(arena, prizes, (Prize){name, spot, held ? holder : NO_SIDE, held ? 1U << holder : 0});
}

Prizes chronicle_prizes(Arena *arena, const Scene *scene)
{
    Prizes prizes = {0};
    EACH (const SceneSite, site, scene->sites)
        if (site->objective)
            add_prize(arena, &prizes, site->name, site->held, site->holder, site->spot);
    EACH (const SceneArea, area, scene->areas)
        if (area->objective)
            add_prize(arena, &prizes, area->name, area->held, area->holder, spot_of(area->area.at));
    return prizes;
}

static Prizes named_prizes(Arena *arena, const Scene *scene)
{
    Prizes prizes = chronicle_prizes(arena, scene);
    EACH (Prize, prize, prizes)
        prize->name = *prize->name ? naming_landmark(arena, prize->name) : "the objective";
    return prizes;
}

static Outset outset_of(Chronicle *chronicle, const Snapshot *snapshot)
{
    Arena *arena = chronicle->arena;
    const Scene *scene = &snapshot->scene;
    Outset outset = {chronicle_standing(snapshot), .prizes = named_prizes(arena, scene),
                     .crossings = places_crossings(&chronicle->gazetteer, scene),
                     .wind = scene->at_sea ? bearing_name(scene->wind) : NULL,
                     .status = arena_string(arena, scene->status)};
    int posted[SIDES] = {0};
    EACH (const ScenePiece, piece, snapshot->picture.pieces)
        outset.foggy |= piece->veil != VEIL_NONE;
    EACH (const ScenePiece, piece, scene->pieces) {
        const Actor *actor = chronicle_actor(chronicle, snapshot, piece);
        const Locality *post = places_at(&chronicle->gazetteer, scene, piece->spot);
        if (piece_is_present(piece))
            vector_add(arena, &outset.present[piece->side], actor);
        else
            outset.awaited[piece->side]++;
        if (post && post->at && !post->crossing) {
            strings_add_once(arena, &outset.posts[piece->side], post->name);
            posted[piece->side]++;
        }
    }
    for (int side = 0; side < SIDES; side++)
        outset.posts[side].count = posted[side] == outset.present[side].count ? outset.posts[side].count : 0;
    EACH (const SceneRiver, river, scene->rivers)
        strings_add_once(arena, &outset.rivers, arena_format(arena, "the %s", naming_without_article(river->name)));
    return outset;
}

Chronicle *chronicle_open(Arena *arena, const Snapshot *snapshot, int revision, bool inner, bool resumed)
{
    const Scene *scene = &snapshot->scene;
    Chronicle *chronicle = arena_alloc(arena, sizeof *chronicle);
    *chronicle = (Chronicle){arena,
                             inner,
                             resumed,
                             revision,
                             revision,
                             greater(snapshot->turn, 1),
                             greater(snapshot->turn, 1),
                             .guide = snapshot->guide,
                             .turn_name = arena_string(arena, scenario_turn_name(snapshot->scenario)),
                             .has_board = scene->board != BOARD_NONE,
                             .at_sea = scene->at_sea,
                             .gazetteer = {arena, snapshot->rules->campaign != NULL},
                             .front = snapshot->rules->campaign ? -1 : places_front(&snapshot->picture),
                             .prizes = named_prizes(arena, scene)};
    for (int side = 0; side < SIDES; side++) {
        chronicle->sides[side] = naming_army(arena, snapshot, side);
        chronicle->side_ids[side] = arena_string(arena, scenario_side(snapshot->scenario, side).id);
        chronicle->side_titles[side] = arena_string(arena, scenario_side(snapshot->scenario, side).name);
    }
    chronicle->outset = outset_of(chronicle, snapshot);
    return chronicle;
}

void chronicle_take_battle(Chronicle *chronicle, Engagement *battle, int revision)
{
    const Actors *attackers = &battle->forces[battle->attacker],
                 *defenders = &battle->forces[other_side(battle->attacker)];
    Standing standing =
        chronicle->facts.count ? chronicle->facts.at[chronicle->facts.count - 1]->standing : chronicle->outset.standing;
    chronicle_add(chronicle, (Fact){FACT_BATTLE, .step = revision, NO_EVENT, battle->turn, battle->attacker,
                                    attackers->count == 1 ? attackers->at[0] : NULL,
                                    defenders->count == 1 ? defenders->at[0] : NULL, .standing = standing,
                                    .spot = battle->spot, .place = battle->place, .wing = NO_WING, .battle = battle});
    chronicle->last_turn = battle->turn;
}

void chronicle_close(Chronicle *chronicle, const Snapshot *snapshot, int revision)
{
    Close *close = &chronicle->close;
    const Guide *guide = snapshot->guide;
    chronicle->last = revision;
    *close = (Close){snapshot->decider == DECIDER_OVER, {NO_SIDE}, .standing = chronicle_standing(snapshot)};
    if (!close->over)
        return;
    close->outcome = snapshot->rules->outcome(snapshot->settings, snapshot->state, (Reading[MOST_MEASURES]){{0}});
    if (guide->verdicts && close->outcome.winner != NO_SIDE && !close->outcome.conceded)
        close->verdict = guide->verdicts[close->outcome.reason];
    for (int side = 0; guide->points && side < SIDES; side++) {
        Points points = {chronicle->arena};
        guide->points(snapshot->settings, snapshot->state, side, &points);
        close->grounds[side] = points.grounds;
    }
}
