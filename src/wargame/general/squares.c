/* What every battle on a grid tells its general. */
#include "wargame/general/general.h"

#include "wargame/squares.h"

_Static_assert(COUNT_OF(MEMBER(Battleground, prizes).at) == MOST_OBJECTIVES, "Each objective is a prize.");

Hour general_hour_on_squares(const Settings *settings, const State *state, int side, bool deploying)
{
    const Progress *now = progress_of(state);
    int turns = squares_game(settings)->turns;
    if (deploying)
        return (Hour){field_of(settings, state)->edge == EDGE_TO_CHOOSE ? 0 : DEPLOYING, 1, turns};
    return (Hour){now->side == side ? DEPLOYING + now->turn : 0, now->turn, turns - now->turn + 1};
}

void general_size_up_troop(const Settings *settings, const State *state, const Unit *unit, Body *body)
{
    Square square = ((const Troop *)unit)->square;
    body->footing = (int8_t)footing_of(settings, type_index(unit));
    body->placed = square != OFF_TABLE;
    if (!body->placed)
        return;
    const Defence *work = battlefield_work_at(field_of(settings, state), square);
    body->at = general_place(settings, spot_of(square));
    body->dug_in = work && work->side == side_of(unit);
    body->keeps = body->footing != FOOTING_FLIES && objective_in(settings, state, square) != NO_OBJECTIVE;
}

void general_look_over_squares(const Settings *settings, const State *state, int side, Battleground *field)
{
    const Battlefield *table = field_of(settings, state);
    const Progress *now = progress_of(state);
    field->corner = (Offset){LENGTH * (table->map.columns - 1), LENGTH * (table->map.rows - 1)};
    field->corner.y += kit_of(settings)->tiling == TILING_HEXES ? LENGTH / 2 : 0;
    field->defender = table->defender;
    field->home = battlefield_home(table, side);
    for (int i = 0; i < SIDES; i++)
        field->awaited[i] = units_count(ITEMS(now->reserves), i);
    for (int i = 0; i < now->holders.count; i++)
        field->prizes.at[field->prizes.count++] =
            (Prize){general_place(settings, spot_of(squares_objective(settings, i)->cell)), now->holders.at[i]};
}
