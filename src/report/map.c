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
        const ScenePiece *now = scene_piece_numbered(&after->picture, was->number);
        if (!was->spot)
            continue;
        bool gone = !now || !now->spot;
        Spot to = gone ? last_seen(step, before, was) : now->spot;
        if (to != was->spot)
            add_move(drawing, was, to);
        const Head *head = snapshot_head(before, was->number);
        if (gone && head && census_harm(head, &after->census) > 0)
            vector_add(drawing->arena, &drawing->arrows.losses,
                       (Loss){was->side, to, arena_string(drawing->arena, was->label)});
    }
    take_blows(drawing, step, before, after);
}

static void draw(void *context, Frame *frame)
{
    Drawing *drawing = context;
    if (drawing->span.battle && !frame_in_battle(frame))
        return;
    Scene scene = frame_snapshot(frame, drawing->span.battle)->picture;
    if (scene.board == BOARD_NONE)
        return;
    EACH (ScenePiece, piece, scene.pieces)
        piece->active = false;
    if (drawing->arrows.tracks.count > 0)
        scene.routes.count = 0;
    if (drawing->as_file)
        drawing->map->file = svg_board_file(drawing->arena, &scene, &drawing->arrows);
    else
        drawing->map->board = svg_board_marked(drawing->arena, &scene, &drawing->arrows);
    drawing->drawn = true;
}

bool map_draw(const Past *past, MapSpan span, bool as_file, Arena *arena, ReportMap *map, Error *error)
{
    if (span.from < 1 || span.from > span.to || span.to > past->last)
        return fail(error, "A map runs from one step to the same or a later one, between 1 and %d.", past->last);
    Drawing drawing = {arena, span, as_file, .map = map};
    return past_walk(past, span.from + 1, span.to, (Walker){&drawing, NULL, take_step, draw}, error) &&
           (drawing.drawn || fail(error, "There is no such map at step %d.", span.to));
}
