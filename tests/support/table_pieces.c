#include "scenario/fold.h"
#include "support/pieces.h"
#include "support/table.h"

static const PieceKit *kit(void)
{
    return table.rules->piece_kit;
}

static Scene scene(void)
{
    return rule_set_pieces(table.rules, table.settings, table.state, &table.arena);
}

/* Its number is 0 if it is not listed. */
static PieceFacts listed(int number)
{
    PieceList pieces = {0};
    kit()->list(table.settings, table.state, &pieces);
    EACH (const PieceFacts, piece, pieces)
        if (piece->number == number)
            return *piece;
    return (PieceFacts){0};
}

PieceFacts table_piece(const char *label)
{
    Scene now = scene();
    const ScenePiece *shown = scene_piece_labelled(&now, label);
    check(shown && table_lists(shown->number), "%s is not listed.", label);
    return listed(shown->number);
}

bool table_lists(int number)
{
    return listed(number).number != 0;
}

int table_harm(const char *label, int amount)
{
    return kit()->harm(table.settings, table.state, table_piece(label).number, amount);
}

bool table_rest(const char *label)
{
    return kit()->rest(table.settings, table.state, table_piece(label).number);
}

int table_retreat(const char *label, const char *from, int paces)
{
    return kit()->retreat(table.settings, table.state, table_piece(label).number, from ? table_piece(from).spot : 0,
                          paces);
}

const char *table_arrive(int side, const char *type, Compass edge)
{
    int index = 0;
    while (kit()->type(table.settings, index) && strcmp(kit()->type(table.settings, index)->text, type) != 0)
        index++;
    check(kit()->type(table.settings, index), "There is no type called %s.", type);
    int number = kit()->arrive(table.settings, table.state, side, index, edge);
    Scene now = scene();
    return number ? scene_piece_numbered(&now, number)->label : NULL;
}

Intent table_intent(const char *order)
{
    Order read = NO_ORDER;
    Error error;
    if (*order)
        check(order_read(table.rules->verbs, table.settings, fold(&table.arena, order), &read, &error) &&
                  table.rules->check_order(table.settings, table.state, read, &error),
              "%s", error.message);
    return kit()->intent(table.settings, table.state, read);
}
