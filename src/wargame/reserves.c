#include "wargame/reserves.h"

#include "wargame/fog/fog.h"
#include "wargame/telling.h"

/* clang-format off */
#define ARRIVAL_FIELDS \
    {FIELD(Arrival, turn), NUMBER(1, LATEST_ARRIVAL), .word = "start", .fallback = "start", \
     .help = "The first turn in which it may come on."}, \
    {FIELD(Arrival, need), NUMBER(1, 100), .unit = UNIT_NEED, OR_NONE, .label = "throw to arrive", \
     .help = "The throw that it needs in each turn from then."}, \
    {FIELD(Arrival, edge), CHOICE(compass_names), .word = "own", .fallback = "own", .help = "Where it comes on."}
/* clang-format on */

const Field reserves_arrival_fields[] = {ARRIVAL_FIELDS, {0}};

const Field reserves_listed_arrival_fields[] = {
    ARRIVAL_FIELDS,
    {FIELD(ListedArrival, until), NUMBER(1, LATEST_ARRIVAL), OR_NONE, .label = "latest turn",
     .help = "In fog of war, it is due in any turn from its first up to this."},
    {FIELD(ListedArrival, or_edge), CHOICE(compass_names), OR_NONE, .label = "other edge",
     .help = "In fog of war, it is as likely to come on by this edge."},
    {0},
};

bool reserves_check_armies(const Settings *settings, Error *error)
{
    for (int side = 0; side < SIDES; side++)
        EACH (const Muster, unit, army_of(settings, side)->units)
            if (!is_awaited(unit->arrival) && unit->arrival.edge != UNSAID)
                return fail_at(error, &unit->arrival.edge,
                               "%s has an edge to come on by. Give it a turn or a throw to arrive too.",
                               unit->name.text ? unit->name.text : "This unit");
    return true;
}

Reserve reserves_enrol(int id, const Muster *one)
{
    Reserve reserve = {(int8_t)id, one->type, one->formation, one->grade, one->square, one->at, one->arrival};
    memcpy(reserve.listed, one->listed, sizeof reserve.listed);
    return reserve;
}

void reserves_set_up(const Settings *settings, State *state, Reserves *reserves)
{
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; i < army_of(settings, side)->units.count; i++) {
            const Muster *one = &army_of(settings, side)->units.at[i];
            if (is_awaited(one->arrival))
                reserves->at[reserves->count++] = reserves_enrol(roster_id(side, i), one);
            else
                units_add(settings, state, roster_id(side, i), one);
        }
    }
}

bool reserves_check(const Settings *settings, const State *state, const Reserves *reserves, Error *error)
{
    bool seen[ROSTER_IDS] = {false};
    EACH (const Reserve, one, *reserves) {
        if (seen[one->id] || units_find(units_of(settings, state), one->id))
            return fail(error, "There are two units with the tag %s.", tag_of(settings, one->id));
        seen[one->id] = true;
    }
    return true;
}

Muster reserves_muster(const Reserve *one)
{
    Muster muster = {.type = one->type,
                     one->formation,
                     one->grade,
                     .square = one->square,
                     one->at,
                     .facing = UNSAID,
                     .arrival = one->arrival};
    memcpy(muster.listed, one->listed, sizeof muster.listed);
    return muster;
}

static bool throw_to_arrive(const Settings *settings, const Reserve *reserve, Dice *dice, Log *log)
{
    int side = roster_side(reserve->id), need = reserve->arrival.need;
    if (need == UNSAID)
        return true;
    log_cue(log, RULE_RESERVE_THROW, side, roster_piece(reserve->id), .detail = reserve);
    bool comes = dice_at_least(dice, side, "reserve", &armies_of(settings)->reserve_die, need);
    log_event(log, RULE_RESERVE_THROW, side, roster_piece(reserve->id), .need = need, .success = comes,
              .detail = reserve);
    return comes;
}

void reserves_call(const Settings *settings, State *state, Reserves *reserves, int side, int turn, Entrance *enter,
                   Dice *dice, Log *log)
{
    for (int i = 0; i < reserves->count; i++) {
        Reserve reserve = reserves->at[i];
        if (roster_side(reserve.id) != side || (fog_is_on(settings) && !fog_releases(settings, state, &reserve)))
            continue;
        Muster muster = reserves_muster(&reserve);
        Spot spot;
        if (reserve.arrival.turn > turn || !enter(settings, state, reserve.id, &muster, &spot) ||
            !throw_to_arrive(settings, &reserve, dice, log))
            continue;
        const Unit *unit = units_add(settings, state, reserve.id, &muster);
        items_remove(ITEMS(*reserves), &reserves->at[i--]);
        log_event(log, RULE_RESERVE, side, piece_of(unit), .place = spot);
    }
}

/* As a cue, it has no need. */
void reserves_tell_throw(const Telling *tell)
{
    const Event *event = tell->event;
    text_add(tell->text, units_title(tell->arena, tell->settings, tell->state, event->detail));
    if (event->need)
        text_format(tell->text, " throws %s to come on, needing %d: %s.", thrown(tell, 0), event->need,
                    event->success ? "it is here" : "not yet");
    else
        text_add(tell->text, " may come on");
}

/* "4+ from turn 7, west". */
static const char *arrival_text(Arena *arena, const Settings *settings, Arrival arrival, int home)
{
    int edge = arrival.edge == UNSAID ? home : arrival.edge;
    return arena_format(arena, "%s%s %d, %s",
                        arrival.need == UNSAID ? "" : arena_format(arena, "%d+ from ", arrival.need),
                        kit_of(settings)->turn ? kit_of(settings)->turn : "turn", greater(arrival.turn, 1),
                        edge == UNSAID ? "own edge" : compass_names[edge]);
}

static const char *absence_text(Arena *arena, const Settings *settings, Arrival arrival, int home)
{
    int edge = arrival.edge == UNSAID ? home : arrival.edge, turn = greater(arrival.turn, 1);
    const char *period = kit_of(settings)->turn ? kit_of(settings)->turn : "turn";
    const char *when = arrival.need == UNSAID
                           ? arena_format(arena, "in %s %d", period, turn)
                           : arena_format(arena, "with a throw of %d+, from %s %d", arrival.need, period, turn);
    return arena_format(arena, "in reserve, to come on at %s%s edge %s", edge == UNSAID ? "its own" : "the ",
                        edge == UNSAID ? "" : compass_names[edge], when);
}

void reserves_show(const Settings *settings, const State *state, const Reserves *reserves, int side, int home,
                   Scene *scene)
{
    const BattleKit *kit = kit_of(settings);
    for (int i = 0; i < reserves->count; i++) {
        Reserve copy = reserves->at[i], *one = &copy;
        if (roster_side(one->id) != side)
            continue;
        bool known = !fog_is_on(settings) || fog_releases(settings, state, one);
        bool comes_on = known || fog_is_on_the_march(settings, state, one->id);
        const char *arrival = known ? arrival_text(scene->arena, settings, one->arrival, home) : "not known";
        Muster muster = reserves_muster(one);
        muster.square = NO_CELL;
        muster.at = NO_POINT;
        Unit *unit = arena_alloc(scene->arena, kit->units.stride);
        kit->equip(settings, one->id, &muster, unit);
        units_add_piece(settings, unit, "reserves", i, scene);
        if (comes_on)
            scene_detail(scene, "Comes on", arrival);
        kit->dress(settings, state, unit, scene);
        scene_newest_piece(scene)->active = false;
        if (scene->in_words)
            scene_newest_piece(scene)->absence =
                known ? absence_text(scene->arena, settings, one->arrival, home) : "in reserve, to come on in secret";
        if (comes_on)
            scene_row(scene, arena_format(scene->arena, "%s comes on", tag_of(settings, one->id)), arrival);
    }
}

void reserves_sheet(const Settings *settings, int side, const char *when, Sheet *sheet)
{
    const Army *owner = army_of(settings, side);
    const char *name = armies_in_prose(sheet->arena, settings, side);
    if (owner->holds)
        sheet_paragraph(sheet, "Every objective starts with %s.", name);
    for (int i = 0, rows = 0; i < owner->units.count; i++) {
        const Muster *unit = &owner->units.at[i];
        if (!is_awaited(unit->arrival))
            continue;
        if (rows++ == 0) {
            sheet_paragraph(sheet, "Reserves of %s come on %s. Any throw is a %s.", name, when,
                            throw_text(sheet->arena, &armies_of(settings)->reserve_die));
            sheet_headings(sheet, NAMES("Reserve", "Comes on"));
        }
        const char *name_of_unit = armies_of(settings)->roster->names[roster_id(side, i)].text;
        sheet_row(sheet, name_of_unit ? name_of_unit : tag_of(settings, roster_id(side, i)));
        sheet_add_cell(sheet,
                       fog_is_on(settings) ? "in secret" : arrival_text(sheet->arena, settings, unit->arrival, UNSAID));
    }
}
