#include "wargame/square_pieces.h"

#include "wargame/retreat.h"

int square_pieces_ground_at(const Settings *settings, const State *state, Spot spot)
{
    const TerrainMap *terrain = &squares_game(settings)->ground;
    for (int kind = 0; spot && kind < terrain->count; kind++)
        if (terrain->symbols[kind] == field_of(settings, state)->map.at[spot_position(spot)])
            return kind;
    return -1;
}

int square_pieces_distance(const Settings *settings, const State *state, const PieceFacts *a, const PieceFacts *b)
{
    (void)state;
    if (!a->spot || !b->spot)
        return PIECES_FAR_APART;
    return tiling_distance(kit_of(settings)->tiling, (Cell)spot_position(a->spot), (Cell)spot_position(b->spot));
}

void square_pieces_objectives(const Settings *settings, const State *state, HeldPlaces *places)
{
    const Holders *holders = &progress_of(state)->holders;
    for (int i = 0; i < holders->count; i++)
        places->at[places->count++] = (HeldPlace){spot_of(squares_objective(settings, i)->cell), holders->at[i]};
}

Compass square_pieces_home(const Settings *settings, const State *state, int side)
{
    return battlefield_home(field_of(settings, state), side);
}

PieceTerms square_pieces_terms(const Settings *settings)
{
    const BattleKit *kit = kit_of(settings);
    return (PieceTerms){
        .piece = "unit",
        .pace = tiling_cell_noun(kit->tiling, false),
        .paces = tiling_cell_noun(kit->tiling, true),
        .types = "types",
        .fields = kit->records,
        .intents = EVERY_INTENT,
        .has_objectives = squares_game(settings)->objectives.count > 0,
        .rests = true,
        .retreats = true,
        .arrivals = true,
    };
}

Unit *square_pieces_unit(const Settings *settings, const State *state, int piece)
{
    Unit *unit = pieces_unit(settings, state, piece);
    return unit && ((const Troop *)unit)->square != OFF_TABLE ? unit : NULL;
}

bool square_pieces_rest(const Settings *settings, Unit *unit)
{
    bool *acted = (bool *)((char *)unit + kit_of(settings)->acted), was_ready = !*acted;
    *acted = true;
    return was_ready;
}

typedef struct {
    const Settings *settings;
    const State *state;
    const Unit *unit;
    Enters *enters;
} Fugitive;

static bool enters_by_footing(const Settings *settings, const State *state, const Unit *unit, Cell cell)
{
    return footing_enters(footing_of(settings, type_index(unit)),
                          terrain_at(&squares_game(settings)->ground, &field_of(settings, state)->map, cell));
}

static bool may_step(const void *context, Cell from, Cell to)
{
    (void)from;
    const Fugitive *one = context;
    return one->enters(one->settings, one->state, one->unit, to) && !troops_at(units_of(one->settings, one->state), to);
}

int square_pieces_retreat(const Settings *settings, State *state, Unit *unit, Spot from, int paces, Enters *enters)
{
    const Battlefield *field = field_of(settings, state);
    Troop *troop = (Troop *)unit;
    Fugitive fugitive = {settings, state, unit, enters ? enters : enters_by_footing};
    RetreatWay way =
        retreat_way(&(Retreat){kit_of(settings)->tiling, &field->map, troop->square, (Cell)spot_position(from),
                               battlefield_home(field, side_of(unit)), may_step, &fugitive},
                    paces);
    if (way.count > 0) {
        troop->square = way.at[way.count - 1];
        squares_claim(settings, state, unit, NULL);
    }
    return way.count;
}

Unit *square_pieces_arrive(const Settings *settings, State *state, int side, Muster muster, Compass edge, int gone)
{
    int id = pieces_new_id(settings, state, &progress_of(state)->reserves, side, gone);
    muster.square = NO_CELL;
    muster.arrival.edge = (int8_t)edge;
    if (id == NO_UNIT || !turns_find_entry(settings, state, id, &muster, &(Spot){0}))
        return NULL;
    Unit *unit = units_add(settings, state, id, &muster);
    squares_claim(settings, state, unit, NULL);
    return unit;
}
