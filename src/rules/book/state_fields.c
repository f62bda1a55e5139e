/* The field table of a position. It has only what its rulebook uses. */
#include "rules/book/activation/activation.h"

#define ADD(fields, ...) vector_add(arena, fields, (Field){__VA_ARGS__})

static void add_kept(Arena *arena, Fields *fields, Traits traits, size_t first, size_t size)
{
    EACH (Trait, trait, traits) {
        trait->field.offset = first + (size_t)trait->slot * size;
        trait->field.size = size;
        vector_add(arena, fields, trait->field);
    }
}

static const Field *unit_fields(Arena *arena, Rulebook *book)
{
    static const Field identity[] = {UNIT_FIELDS(Unit)};
    Fields fields = {0};
    vector_add(arena, &fields, identity[0]);
    vector_add(arena, &fields, identity[1]);
    book_add_posture(
        arena, book, &fields,
        (Field){FIELD(Unit, square), SQUARE_CELL, .word = "waiting", .help = "Where it is, or waiting to deploy."},
        (Field){FIELD(Unit, facing), CHOICE(NULL), .word = "forward", .fallback = "forward",
                .help = "The way it faces."},
        (Field){FIELD(Unit, formation), CHOICE(NULL), .help = "Its formation."});
    add_kept(arena, &fields, book->unit_traits, offsetof(Unit, kept), sizeof(int8_t));
    ADD(&fields, FLAG(Unit, acted, "no"), .label = "done for the turn",
        .help = "Whether it has had its order this turn.");
    if (book->activation.again)
        ADD(&fields, FLAG(Unit, resting, "no"), .label = "missing the turn",
            .help = "Whether it acts on no more cards in this turn.");
    ADD(&fields, 0);
    return fields.at;
}

static const Field *reserve_fields(Arena *arena, const Rulebook *book)
{
    static const Field common[] = {RESERVE_FIELDS};
    Fields fields = {0};
    vector_add(arena, &fields, common[0]);
    vector_add(arena, &fields, common[1]);
    book_add_posture(arena, book, &fields, common[2], (Field){0},
                     (Field){FIELD(Reserve, formation), CHOICE(NULL), .help = "Its formation."});
    vector_add(arena, &fields, common[3]);
    EACH (const Trait, trait, book->unit_traits) {
        Field field = trait->field;
        field.offset = offsetof(Reserve, listed) + (size_t)greater(trait->listed, 0);
        if (trait->listed >= 0)
            vector_add(arena, &fields, field);
    }
    ADD(&fields, 0);
    return fields.at;
}

static const Field *command_fields(Arena *arena, Rulebook *book)
{
    Fields fields = {0};
    ADD(&fields, COUNT(Command, to_dice, MOST_UNITS), .word = "unknown", .label = "units still to be diced for",
        .help = "The units still to come from its collection.");
    ADD(&fields, RUNNING_TOTAL(Command, lost), .label = "units lost", .help = "The units that it has lost.");
    if (book->keeps_strength_lost)
        ADD(&fields, RUNNING_TOTAL(Command, strength_lost), .help = "The strength that its units have lost.");
    if (book->keeps_points)
        ADD(&fields, FIELD(Command, points), NUMBER(-MOST_NUMBER, MOST_NUMBER), .fallback = "0",
            .help = "The points that it has scored.");
    add_kept(arena, &fields, book->side_traits, offsetof(Command, kept), sizeof(int16_t));
    for (const Field *field = book->activation.way->side_fields; field && field->name; field++)
        vector_add(arena, &fields, *field);
    ADD(&fields, 0);
    return fields.at;
}

static const Field *tally_fields(Arena *arena, const Rulebook *book)
{
    Fields fields = {0};
    for (int i = 0; i < book->tallies.count; i++)
        ADD(&fields, book->tallies.at[i].name, (size_t)i * sizeof(int16_t), sizeof(int16_t), NUMBER(0, MOST_TOTAL),
            .fallback = "0", .help = book->tallies.at[i].help);
    ADD(&fields, 0);
    return fields.at;
}

static Field with_table(Arena *arena, Field list, const Field *table)
{
    Field *item = arena_copy(arena, list.item, sizeof *item);
    item->fields = table;
    list.item = item;
    return list;
}

static const Field usual_halt_fields[] = {
    {COUNT(Halt, question, 0), .help = "Which of the rules' choices it is, or 0."},
    {LIST_OF(Halt, roles, ITEM(int8_t), UNIT_REFERENCE, .word = "none"), .noun = "units", .fallback = "[]",
     .label = "units concerned", .help = "The units that it concerns."},
    {LIST_OF(Halt, values, ITEM(int32_t), NUMBER(-MOST_PHRASE_VALUE, MOST_PHRASE_VALUE)), .noun = "numbers",
     .fallback = "[]", .label = "numbers in hand", .help = "What has been thrown and worked out so far."},
    {LIST_OF(Halt, fallen, ITEM(Unit), RECORD(NULL)), .noun = "units", .fallback = "[]", .label = "units just lost",
     .help = "Those of them that have been lost."},
    {0},
};

static const Field *halt_fields(Arena *arena, const Rulebook *book, const Field *unit)
{
    Field *fields = arena_copy(arena, usual_halt_fields, sizeof usual_halt_fields);
    fields[0].most = book->questions.count;
    fields[3] = with_table(arena, fields[3], unit);
    return fields;
}

static const char *const *order_names(Arena *arena, const Rulebook *book)
{
    const char **names = arena_alloc(arena, (MOST_BOOK_ORDERS + 1) * sizeof *names);
    for (int i = 0; i < book->orders.count; i++)
        names[i] = book->orders.at[i].name;
    return names;
}

/* Whether it would matter if, for a change of activation, a side's turn closed or opened twice. */
static bool minds_repeating(const Rulebook *book)
{
    bool draws = book->activation.way->draw;
    EACH (const Trait, trait, book->unit_traits)
        if (trait->lasting == (draws ? FOR_TURNS : UNTIL_ITS_NEXT_TURN))
            return true;
    return draws ? book->has_compulsory || book->closes.first : book->opens.first != NULL;
}

static void add_sequence(Arena *arena, const Rulebook *book, Fields *fields)
{
    int leading = 0;
    EACH (const BookOrder, order, book->orders)
        leading += order->then != 0;
    bool longer = book->activation.way->draw || book->has_compulsory || book->closes.first;
    static const char *const few[] = {"opening", "orders", "over", "resuming", NULL};
    static const char *const all[] = {"opening", "orders", "over", "resuming", "drawing", "fighting", "closing", NULL};
    ADD(fields, FIELD(Progress, turn), NUMBER(0, MOST_TURNS), .help = "The turn, or 0 until the armies have deployed.");
    ADD(fields, FIELD(Progress, side), ARMY_REFERENCE, .label = "side to move", .help = "Whose turn it is.");
    ADD(fields, FIELD(State, phase), CHOICE(longer ? all : few), .help = "Where that side's turn has got to.");
    ADD(fields, FIELD(State, just_moved), UNIT_REFERENCE, OR_NONE, .label = "unit that has just moved",
        .help = "A unit that has just had an order, and may still have a free one after it.");
    if (leading > 1)
        ADD(fields, FIELD(State, just_did), CHOICE(order_names(arena, book)), .fallback = book->orders.at[0].name,
            .label = "order that it has just had", .help = "The order that it has just had.");
    if (book->initiative.first)
        ADD(fields, FIELD(State, leader), ARMY_REFERENCE, OR_NONE, .label = "side with the initiative",
            .help = "The side that goes first in this turn.");
    if (minds_repeating(book))
        ADD(fields, FLAG(State, half_done, "no"), .label = "turn begun under other rules",
            .help = "Whether the way of activation has been swapped in this turn, with one side's part of it done.");
    if (book->has_compulsory)
        ADD(fields, COUNT(State, fought, ROSTER_IDS), .label = "units past their fights",
            .help = "How far through the list of units the fights at the end of the turn have got.");
}

static const Field usual_fields[] = {
    {STAGED_FIELD},
    SQUARES_STATE_FIELDS(NULL, NULL),
    {LIST_OF(State, sides, ITEM(Command), RECORD(NULL)), .least = SIDES, .noun = "sides", .called = armies_called,
     .help = "Each side's losses."},
    BATTLEFIELD_FIELDS(State, book_ground_name, false),
    {0},
};

const Field *book_state_fields(Arena *arena, Rulebook *book)
{
    Fields fields = {0};
    const Field *unit = unit_fields(arena, book);
    add_sequence(arena, book, &fields);
    for (const Field *field = usual_fields; field->name; field++) {
        const Field *table = name_matches(field->name, "units")      ? unit
                             : name_matches(field->name, "reserves") ? reserve_fields(arena, book)
                             : name_matches(field->name, "sides")    ? command_fields(arena, book)
                                                                     : NULL;
        if (book->work >= 0 || name_find(NAMES("defences", "works"), field->name) < 0)
            vector_add(arena, &fields, table ? with_table(arena, *field, table) : *field);
    }
    if (book->activation.way->add_fields)
        book->activation.way->add_fields(arena, book, &fields);
    if (book->questions.count > 0)
        ADD(&fields, "choice", offsetof(State, halt), sizeof(Halt), RECORD(halt_fields(arena, book, unit)),
            .label = "choice that is awaited", .help = "Where the rules have stopped for a side to choose.");
    if (book->tallies.count > 0)
        ADD(&fields, FIELD(State, tallies), RECORD(tally_fields(arena, book)), .label = "running totals",
            .help = "Counts for the lab.");
    ADD(&fields, 0);
    return fields.at;
}
