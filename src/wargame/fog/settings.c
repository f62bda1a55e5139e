#include "wargame/fog/settings.h"

#include "wargame/fog/hiding.h"
#include "wargame/reserves.h"

enum { SECOND_SIDES_BLINDS = 20 }; /* are numbered from after this, so that no two have one name */

#define NEED(member, usual) FIELD(Spotting, member), NUMBER(1, 100), .unit = UNIT_NEED, .fallback = (usual)

/* clang-format off */
#define SPOTTING_FIELDS(DISTANCE, usual_range, usual_close, usual_reach) \
    {FIELD(Spotting, range), DISTANCE, .fallback = (usual_range), .label = "spotting range", \
     .help = "How far off a blind or an ambush can be spotted."}, \
    {FIELD(Spotting, close), DISTANCE, .fallback = (usual_close), .label = "too close to hide", \
     .help = "Nothing stays hidden so near to an enemy."}, \
    {FIELD(Spotting, die), .type = FIELD_THROW, .fallback = "d6", .label = "spotting die", \
     .help = "What is thrown to spot."}, \
    {NEED(need, "4+"), .label = "throw to spot a blind", .help = "The throw to spot a blind in the open."}, \
    {NEED(in_cover, "5+"), .label = "throw to spot a blind in cover", .help = "The throw to spot one in cover."}, \
    {NEED(ambush, "6+"), .label = "throw to find an ambush", .help = "The throw to find an ambush."}, \
    {FIELD(Spotting, surprise_range), DISTANCE, .fallback = (usual_reach), .label = "range of surprise", \
     .help = "An ambush that is sprung surprises the nearest enemy within this."}, \
    {FIELD(Spotting, surprise), PERCENT(0, 100), .fallback = "25", .label = "loss from surprise", \
     .help = "The share of its full strength that a surprised unit loses. It never loses the last."}, \
    {0}
/* clang-format on */

const Field fog_cell_fields[] = {SPOTTING_FIELDS(NUMBER(0, GRID_MOST), "3", "1", "2")};
const Field fog_inch_fields[] = {SPOTTING_FIELDS(INCHES(0, 200), "20", "8", "12")};

static const char *const concealments[] = {
    [UNDER_BLIND] = "blind", [IN_AMBUSH] = "ambush", [ON_THE_MARCH] = "reserve", NULL};

static const Field hiding_fields[] = {
    {FIELD(Hiding, unit), UNIT_REFERENCE, .help = "The unit that is hidden."},
    {FIELD(Hiding, how), CHOICE(concealments), .help = "How it is hidden."},
    {FLAG(Hiding, forgotten, "no"), .help = "Whether the rest is left to the dice."},
    {FIELD(Hiding, blind), UNIT_REFERENCE, OR_NONE, .help = "The blind that it is under."},
    {ARRIVAL_FIELD(Hiding)},
    {FIELD(Hiding, post), NUMBER(0, (1 << 30) - 1), .fallback = "0",
     .help = "Where it lies in ambush, numbered as an event's place is."},
    {0},
};

const Field fog_fields[] = {
    {FLAG(Fog, gathering, "no"), .help = "Whether the armies have yet to be hidden."},
    {FLAG(Fog, due, "no"), .help = "Whether something is about to come to light."},
    {RUNNING_TOTAL(Fog, round), .help = "The turn of the latest spotting throws."},
    {LIST_OF(Fog, sought, ITEM(int8_t), UNIT_REFERENCE), .noun = "blinds", .fallback = "[]",
     .help = "The blinds that were thrown for in it."},
    {LIST_OF(Fog, searchers, ITEM(int8_t), ARMY_REFERENCE), .noun = "sides", .fallback = "[]",
     .help = "The sides that threw to find an ambush in it."},
    {LIST_OF(Fog, settled, ITEM(int8_t), ARMY_REFERENCE), .noun = "sides", .fallback = "[]",
     .help = "The sides whose secrets have been made up."},
    {LIST_OF(Fog, hidden, ITEM(Hiding), RECORD(hiding_fields)), .noun = "units", .fallback = "[]",
     .help = "The units that are hidden."},
    {0},
};

static bool check_unit(const Muster *unit, Error *error)
{
    const ListedArrival *arrival = &unit->listed_arrival;
    if (unit->ambush && is_awaited(unit->arrival))
        return fail_at(error, &unit->ambush, "A reserve cannot lie in ambush. Give it one or the other.");
    if (unit->ambush && unit->square == FIELD_WORD)
        return fail_at(error, &unit->ambush, "A unit in ambush needs a place to start in.");
    if (!is_awaited(unit->arrival) && (arrival->until > 0 || arrival->or_edge != UNSAID))
        return fail_at(error, &unit->arrival, "Give it a first turn or a throw to arrive too.");
    return arrival->until == UNSAID || arrival->until >= unit->arrival.turn ||
           fail_at(error, &arrival->until, "Its latest turn cannot come before its first, which is %d.",
                   unit->arrival.turn);
}

bool fog_prepare(const Settings *settings, Roster *roster, Arena *arena, Error *error)
{
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(settings, side);
        EACH (const Muster, unit, army->units)
            if (!check_unit(unit, error))
                return false;
        if (!fog_is_on(settings))
            continue;
        if (army->units.count > FIRST_BLIND)
            return fail_at(error, &armies_of(settings)->fog,
                           "In fog of war an army can have at most %d units, and %s has %d.", FIRST_BLIND,
                           army->name.text, army->units.count);
        if (army->collection.count > 0 && throw_most(&army->size) > FIRST_BLIND)
            return fail_at(error, &army->size, "In fog of war an army can have at most %d units.", FIRST_BLIND);
        Name first = roster->tags[roster_id(side, 0)];
        for (int i = 0; i < MOST_BLINDS; i++) {
            int id = roster_id(side, FIRST_BLIND + i), number = side * SECOND_SIDES_BLINDS + i + 1;
            roster->tags[id] = (Name){arena_format(arena, "%cB%d", first.text[0], number),
                                      arena_format(arena, "%cb%d", first.key[0], number)};
            roster_enlist(roster, id,
                          (Name){arena_format(arena, "Blind %d", number), arena_format(arena, "blind-%d", number)});
        }
    }
    return true;
}
