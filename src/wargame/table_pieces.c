#include "wargame/table_pieces.h"

int table_pieces_ground_at(const Settings *settings, const State *state, Spot spot)
{
    (void)state;
    int ground = -1;
    EACH (const Feature, feature, ((const Tabletop *)settings)->terrain)
        if (spot && area_contains(&feature->area, point_offset(spot_position(spot))))
            ground = feature->ground;
    return ground;
}

PieceTerms table_pieces_terms(const Settings *settings, const char *piece, const char *types)
{
    return (PieceTerms){
        piece,         "inch",           "inches",         types,           kit_of(settings)->records, EVERY_INTENT,
        .rests = true, .retreats = true, .arrivals = true, .measured = true};
}

int table_pieces_retreat(const Settings *settings, const State *state, const Unit *unit, HasRoom *has_room, Box *box,
                         Spot from, Compass home, int paces)
{
    enum { TRIES = 5 }; /* in each pace, so that it jumps nothing */
    Box tried = *box;
    Offset start = box->centre;
    bool homeward = !from || spot_position(from) == point_near(start);
    int bearing = homeward ? 90 * (int)home : offset_bearing(point_offset(spot_position(from)), start), gone = 0;
    for (int step = 1; gone < paces; step++) {
        tried.centre = offset_step(start, bearing, step * INCH / TRIES);
        if (!has_room(settings, state, unit, tried, NULL))
            break;
        if (step % TRIES == 0) {
            *box = tried;
            gone++;
        }
    }
    return gone;
}

Point table_pieces_middle(const Settings *settings, Compass edge)
{
    const Tabletop *table = (const Tabletop *)settings;
    return point_at(table->width * (1 + (edge == EAST) - (edge == WEST)) / 2,
                    table->depth * (1 + (edge == SOUTH) - (edge == NORTH)) / 2);
}

int table_pieces_distance(const Settings *settings, const State *state, const PieceFacts *a, const PieceFacts *b)
{
    (void)settings;
    (void)state;
    if (!a->spot || !b->spot)
        return PIECES_FAR_APART;
    return table_pieces_paces(
        offset_distance(point_offset(spot_position(a->spot)), point_offset(spot_position(b->spot))));
}
