#include "report/map.h"

#include "draw/svg/arrows.h"
#include "report/facts/places.h"
#include "store/rows.h"

#include <string.h>

typedef struct {
    Arena *arena;
    MapSpan span;
    bool as_file, drawn;
    Arrows arrows;
    ReportMap *map;
} Drawing;

/* A piece that has come back to the board starts a new track. */
static void add_move(Drawing *drawing, const ScenePiece *piece, Spot to)
{
    Arrows *arrows = &drawing->arrows;
    SceneRoute *track = NULL;
    EACH (SceneRoute, known, arrows->tracks)
        if (known->piece == piece->number)
            track = known;
    if (!track || track->spots.at[track->spots.count - 1] != piece->spot) {
        vector_add(drawing->arena, &arrows->tracks, (SceneRoute){piece->number, piece->side});
        track = &arrows->tracks.at[arrows->tracks.count - 1];
        vector_add(drawing->arena, &track->spots, piece->spot);
    }
    vector_add(drawing->arena, &track->spots, to);
}

static void add_blow(Drawing *drawing, Blow blow)
{
    EACH (const Blow, known, drawing->arrows.blows)
        if (known->from == blow.from && known->at == blow.at)
            return;
    vector_add(drawing->arena, &drawing->arrows.blows, blow);
}

/* For a piece that has left the board in this step: the end of its last move, or else where it stood. */
static Spot last_seen(const PastStep *step, const Snapshot *before, const ScenePiece *piece)
{
    Spot spot = piece->spot;
    EACH_ROW (event, step->events) {
        int rule = snapshot_rule(before, event);
        Spot place = whole_in(event, "place");
        if (whole_in(event, "piece") == piece->number && rule >= 0 && !before->rules->rules[rule].blow &&
            spot_is_on_board(&before->scene, place))
            spot = place;
    }
    return spot;
}

MapMove map_move_of(const PastStep *step, const Snapshot *before, const Snapshot *after, const ScenePiece *piece)
{
    const ScenePiece *now = scene_piece_numbered(&after->picture, piece->number);
    const Head *head = snapshot_head(before, piece->number);
    if (now && now->spot)
        return (MapMove){now->spot};
    return (MapMove){last_seen(step, before, piece), head && census_harm(head, &after->census) > 0};
}

static void take_blows(Drawing *drawing, const PastStep *step, const Snapshot *before, const Snapshot *after)
{
    EACH_ROW (event, step->events) {
        int rule = snapshot_rule(before, event);
        const Head *target = snapshot_head(before, whole_in(event, "target"));
        Blow blow = {snapshot_side(before, event, "side"), whole_in(event, "from"), whole_in(event, "place")};
        if (rule >= 0 && before->rules->rules[rule].blow && target && census_harm(target, &after->census) > 0 &&
            blow.side != NO_SIDE && spot_is_on_board(&before->scene, blow.from) &&
            spot_is_on_board(&before->scene, blow.at))
            add_blow(drawing, blow);
    }
}

static void take_step(void *context, const PastStep *step)
{
    Drawing *drawing = context;
    if (!step->after || step_in_battle(step) != drawing->span.battle)
        return;
    const Snapshot *before = frame_snapshot(step->before, drawing->span.battle),
                   *after = frame_snapshot(step->after, drawing->span.battle);
    EACH (const ScenePiece, was, before->picture.pieces) {
        if (!was->spot)
            continue;
        MapMove move = map_move_of(step, before, after, was);
        if (move.to != was->spot)
            add_move(drawing, was, move.to);
        if (move.lost)
            vector_add(drawing->arena, &drawing->arrows.losses,
                       (Loss){was->side, move.to, arena_string(drawing->arena, was->label)});
    }
    take_blows(drawing, step, before, after);
}

bool map_finish(Frame *frame, bool battle, const Arrows *arrows, bool as_file, Arena *arena, ReportMap *map)
{
    if (battle && !frame_in_battle(frame))
        return false;
    Scene scene = frame_snapshot(frame, battle)->picture;
    if (scene.board == BOARD_NONE)
        return false;
    EACH (ScenePiece, piece, scene.pieces)
        piece->active = false;
    if (arrows->tracks.count > 0 || arrows->staff)
        scene.routes.count = 0;
    if (as_file)
        map->file = svg_board_file(arena, &scene, arrows);
    else
        map->board = svg_board_marked(arena, &scene, arrows);
    return true;
}

static void draw(void *context, Frame *frame)
{
    Drawing *drawing = context;
    drawing->drawn =
        map_finish(frame, drawing->span.battle, &drawing->arrows, drawing->as_file, drawing->arena, drawing->map);
}

bool map_draw(const Past *past, MapSpan span, bool as_file, Arena *arena, ReportMap *map, Error *error)
{
    if (span.from < 1 || span.from > span.to || span.to > past->last)
        return fail(error, "A map runs from one step to the same or a later one, between 1 and %d.", past->last);
    if (span.shows != MAP_MOVES)
        return map_draw_general(past, span, as_file, arena, map, error);
    Drawing drawing = {arena, span, as_file, .map = map};
    return past_walk(past, span.from + 1, span.to, (Walker){&drawing, NULL, take_step, draw}, error) &&
           (drawing.drawn || fail(error, "There is no such map at step %d.", span.to));
}
