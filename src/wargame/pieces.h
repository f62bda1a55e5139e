/* What every battle's PieceKit shares. square_pieces.h and table_pieces.h have more, for each kind of board. */
#pragma once

#include "kernel/piece_kit.h"
#include "wargame/reserves.h"

/* Fills in `full_strength` and `leads`, as they are for any unit of the piece's type. */
typedef void TypeFacts(const Settings *settings, PieceFacts *piece);
/* Goes on to fill in `strength` and `spot`. False if the unit is out of the game. */
typedef bool UnitFacts(const Settings *settings, const State *state, const Unit *unit, PieceFacts *piece);

static inline PieceFacts pieces_facts(const Settings *settings, const void *record, const Field *fields,
                                      TypeFacts *of_type)
{
    PieceFacts piece = {(int16_t)piece_of(record), (int8_t)side_of(record), (int8_t)type_index(record),
                        .fields = fields, .record = record};
    of_type(settings, &piece);
    piece.strength = piece.full_strength;
    return piece;
}

/* PieceKit.list, which leaves out blinds. It is inline, so that the two functions are too. `reserves` may be null. */
static inline void pieces_list(const Settings *settings, const State *state, const Reserves *reserves,
                               TypeFacts *of_type, UnitFacts *of_unit, PieceList *pieces)
{
    const Field *const *records = kit_of(settings)->records;
    Items units = units_of(settings, state);
    for (int i = 0, count = *units.count; i < count; i++) {
        PieceFacts piece = pieces_facts(settings, items_at(units, i), records[0], of_type);
        if (!is_blind(settings, items_at(units, i)) && of_unit(settings, state, items_at(units, i), &piece))
            piece_list_add(pieces, piece);
    }
    for (int side = 0; reserves && side < SIDES; side++)
        EACH (const Reserve, one, *reserves)
            if (roster_side(one->id) == side)
                piece_list_add(pieces, pieces_facts(settings, one, records[1], of_type));
}

/* Null for a reserve. */
static inline Unit *pieces_unit(const Settings *settings, const State *state, int piece)
{
    return units_find(units_of(settings, state), roster_id_of_piece(piece));
}

/* For an order whose first argument is its unit and, in an attack, whose second is the target. */
static inline Intent pieces_intent(IntentKind kind, Order order)
{
    bool attacks = kind == INTENT_SHOT || kind == INTENT_CHARGE;
    return (Intent){kind, roster_piece(order.arguments[0]), attacks ? roster_piece(order.arguments[1]) : 0};
}

/* PieceKit.ground. */
const Name *pieces_ground(const Settings *settings, int index);
/* An id that no unit of a side has had, or NO_UNIT. `gone` is how many of its units have left the position. */
int pieces_new_id(const Settings *settings, const State *state, const Reserves *reserves, int side, int gone);
