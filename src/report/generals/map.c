/* The maps of a general's plan, and of the ways that its wings went. */
#include "report/map.h"

#include "draw/svg/arrows.h"
#include "view/generals.h"

typedef struct {
    const Past *past;
    Arena *arena;
    MapSpan span;
    bool as_file, drawn;
    StaffMap staff;
    int plans; /* that he had had, by this one */
    ReportMap *map;
} Drawing;

static void enrol(Drawing *drawing, const GeneralTold *told)
{
    const PlanTold *plan = drawing->staff.plan;
    for (int i = 0; told->plans.count == drawing->plans && i < plan->wings.count; i++)
        EACH (const WingTold, wing, told->plans.at[drawing->plans - 1].wings)
            for (int j = 0; j < wing->pieces.count && name_matches(wing->name, plan->wings.at[i].name); j++)
                if (wing->pieces.at[j] < MOST_HEADS)
                    drawing->staff.wing_of[wing->pieces.at[j]] = (int8_t)(i + 1);
}

static void read_first_wings(void *context, Frame *frame)
{
    Drawing *drawing = context;
    GeneralTold told;
    if (generals_tell(drawing->past, frame, drawing->span.side, &frame->arena, &told))
        enrol(drawing, &told);
}

/* The settings that its names belong to last no longer than the walk. */
static void read_plan(void *context, Frame *frame)
{
    Drawing *drawing = context;
    GeneralTold told;
    if (frame_in_battle(frame) != drawing->span.battle ||
        !generals_tell(drawing->past, frame, drawing->span.side, drawing->arena, &told))
        return;
    PlanTold *plan = &told.plans.at[told.plans.count - 1];
    EACH (WingTold, wing, plan->wings)
        wing->name = arena_string(drawing->arena, wing->name);
    drawing->staff.plan = plan;
    drawing->plans = told.plans.count;
    enrol(drawing, &told);
}

/* A piece that has come back to the board, or been put elsewhere on it, starts a new track. */
static StaffTrack *track_of(Drawing *drawing, const ScenePiece *piece)
{
    StaffMap *staff = &drawing->staff;
    for (int i = staff->tracks.count; i-- > 0;) {
        StaffTrack *track = &staff->tracks.at[i];
        if (track->piece == piece->number && !track->lost && track->spots.at[track->spots.count - 1] == piece->spot)
            return track;
    }
    vector_add(drawing->arena, &staff->tracks, (StaffTrack){piece->number, .retreat = INT32_MAX});
    vector_add(drawing->arena, &staff->tracks.at[staff->tracks.count - 1].spots, piece->spot);
    return &staff->tracks.at[staff->tracks.count - 1];
}

/* So does one that turns to fight again. */
static void add_move(Drawing *drawing, const ScenePiece *piece, Spot to, bool withdrawing)
{
    StaffTrack *track = track_of(drawing, piece);
    if (withdrawing)
        track->retreat = lesser(track->retreat, track->spots.count - 1);
    if (!withdrawing && track->retreat != INT32_MAX) {
        vector_add(drawing->arena, &drawing->staff.tracks, (StaffTrack){piece->number, .retreat = INT32_MAX});
        track = &drawing->staff.tracks.at[drawing->staff.tracks.count - 1];
        vector_add(drawing->arena, &track->spots, piece->spot);
    }
    vector_add(drawing->arena, &track->spots, to);
}

static void take_step(void *context, const PastStep *step)
{
    Drawing *drawing = context;
    MapSpan span = drawing->span;
    if (!step->after || step_in_battle(step) != span.battle)
        return;
    const Snapshot *before = frame_snapshot(step->before, span.battle),
                   *after = frame_snapshot(step->after, span.battle);
    GeneralTold told;
    bool known = generals_tell(drawing->past, step->after, span.side, &step->after->arena, &told),
         withdrawing = known && told.broke_off;
    if (known)
        enrol(drawing, &told);
    EACH (const ScenePiece, was, before->picture.pieces) {
        if (!was->spot || was->side != span.side)
            continue;
        MapMove move = map_move_of(step, before, after, was);
        track_of(drawing, was);
        if (move.to != was->spot)
            add_move(drawing, was, move.to, withdrawing);
        ScenePiece moved = {was->number, .spot = move.to};
        track_of(drawing, &moved)->lost = move.lost;
    }
}

static void draw(void *context, Frame *frame)
{
    Drawing *drawing = context;
    drawing->drawn = map_finish(frame, drawing->span.battle, &(Arrows){.staff = &drawing->staff}, drawing->as_file,
                                drawing->arena, drawing->map);
}

bool map_draw_general(const Past *past, MapSpan span, bool as_file, Arena *arena, ReportMap *map, Error *error)
{
    Drawing drawing = {past,      arena, span, as_file, .staff = {span.side, .tracked = span.shows == MAP_TRACKS},
                       .map = map};
    if (!past_walk(past, span.to + 1, span.to, (Walker){&drawing, read_plan}, error))
        return false;
    if (!drawing.staff.plan)
        return fail(error, "There is no plan that may be seen at step %d.", span.to);
    int first = lesser(span.from + 1, span.to);
    if (!past_walk(past, first + 1, first, (Walker){&drawing, read_first_wings}, error))
        return false;
    Walker walker = {&drawing, NULL, drawing.staff.tracked ? take_step : NULL, draw};
    return past_walk(past, span.from + 1, span.to, walker, error) &&
           (drawing.drawn || fail(error, "There is no such map at step %d.", span.from));
}
