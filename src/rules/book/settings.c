/* The field tables of a rulebook's settings: its own, and those that every battle on a grid has. */
#include "rules/book/engine.h"

#include <stdlib.h>

const Name *book_type_name(const Settings *rules, int index)
{
    return index < rules->types.count ? &rules->types.at[index].name : NULL;
}

const Name *book_ground_name(const Settings *rules, int index)
{
    return index < rules->terrain.count ? &rules->terrain.at[index].kind.name : NULL;
}

#define TYPE_REFERENCE REFERENCE(book_type_name, "a type of unit")

static const Field *ended(Arena *arena, Fields *fields)
{
    vector_add(arena, fields, (Field){0});
    return fields->at;
}

/* A trait that has no place yet is given one among its owner's numbers or dice. */
static void add_traits(Arena *arena, Fields *fields, Traits traits, size_t numbers, size_t dice)
{
    EACH (Trait, trait, traits) {
        bool is_dice = trait->field.type == FIELD_THROW;
        if (trait->field.size == 0) {
            trait->field.size = is_dice ? sizeof(Throw) : sizeof(int16_t);
            trait->field.offset = (is_dice ? dice : numbers) + (size_t)trait->slot * trait->field.size;
        }
        vector_add(arena, fields, trait->field);
    }
}

const Field *book_type_fields(Arena *arena, Rulebook *book)
{
    Fields fields = {0};
    add_traits(arena, &fields, book->type_traits, offsetof(UnitType, numbers), offsetof(UnitType, dice));
    vector_add(arena, &fields,
               (Field){FIELD(UnitType, icon), CHOICE(icon_names), .fallback = "musket", .label = "picture",
                       .help = "Its picture."});
    return ended(arena, &fields);
}

const Field *book_ground_fields(Arena *arena, Rulebook *book)
{
    Fields fields = {0};
    vector_add(arena, &fields, (Field){TERRAIN_SYMBOL_FIELD});
    vector_add(arena, &fields, (Field){TERRAIN_LOOK_FIELD});
    add_traits(arena, &fields, book->ground_traits, offsetof(Ground, numbers), 0);
    return ended(arena, &fields);
}

void book_add_posture(Arena *arena, const Rulebook *book, Fields *fields, Field cell, Field facing, Field formation)
{
    cell.name = tiling_cell_noun(book->tiling, false);
    vector_add(arena, fields, cell);
    facing.choices = tiling_facing_names(book->tiling);
    if (book->has_facing && facing.name)
        vector_add(arena, fields, facing);
    if (book->formations.count == 0)
        return;
    formation.choices = book->formation_names;
    formation.fallback = book->formation_names[0];
    vector_add(arena, fields, formation);
}

static const Field *muster_fields(Arena *arena, const Rulebook *book)
{
    Fields fields = {0};
    vector_add(arena, &fields, (Field){FIELD(Muster, type), TYPE_REFERENCE, .help = "What it is."});
    book_add_posture(
        arena, book, &fields,
        (Field){FIELD(Muster, square), SQUARE_CELL, .word = "any", .fallback = "any",
                .help = "Where it starts; with any, its owner deploys it. A reserve comes on as near to it as it can."},
        (Field){FIELD(Muster, facing), CHOICE(NULL), .word = "forward", .fallback = "forward",
                .help = "The way that it faces at the start."},
        (Field){FIELD(Muster, formation), CHOICE(NULL), .help = "Its formation at the start."});
    EACH (const Trait, trait, book->unit_traits) {
        Field field = trait->field;
        field.offset = offsetof(Muster, listed) + (size_t)greater(trait->listed, 0);
        field.size = sizeof(int8_t);
        if (trait->listed >= 0)
            vector_add(arena, &fields, field);
    }
    vector_add(arena, &fields, (Field){WORN_FIELD});
    vector_add(arena, &fields, (Field){LISTED_ARRIVAL_FIELD});
    vector_add(arena, &fields, (Field){AMBUSH_FIELD});
    return ended(arena, &fields);
}

static const Field stock_fields[] = {
    {FIELD(Stock, type), TYPE_REFERENCE, .help = "What they are."},
    {FIELD(Stock, count), NUMBER(0, MOST_UNITS), .label = "number owned",
     .help = "How many units of it there are, listed ones included."},
    {0},
};

/* The items of the lists here and below are given their tables for each rulebook. */
static const Field army_fields[] = {
    {NAMED_LIST_OF(Army, units, ITEM(Muster), RECORD(NULL)), .noun = "units", .fallback = "{}",
     .help = "The units that it always has, by name."},
    {LIST_OF(Army, collection, ITEM(Stock), RECORD(stock_fields)), .noun = "types", .fallback = "[]",
     .help = "All the units that it owns. If there are any, dice choose the rest of the army from them."},
    {FIELD(Army, size), .type = FIELD_THROW, .fallback = "d{8,9,10,10,11,12}", .label = "army size",
     .help = "The units that an army with a collection fields in all."},
    {HOLDS_FIELD(holds)},
    ARMY_GENERAL_FIELDS,
    FOG_ARMY_FIELDS(TYPE_REFERENCE),
    {0},
};

static const Field common_fields[] = {
    {RESERVE_DIE_FIELD},
    FOG_FIELDS(fog_cell_fields),
    {FIELD(Settings, defender_digs), NUMBER(0, MOST_DEFENCES), .fallback = "0",
     .help = "The defences that the defender has in every battle of a campaign."},
    {NAMED_LIST_OF(Settings, types, ITEM(UnitType), RECORD(NULL)), .least = 1, .noun = "types", .label = "troop types",
     .help = "Each type of unit. This table makes the period."},
    {NAMED_LIST_OF(Settings, terrain, ITEM(Ground), RECORD(NULL)), .least = 1, .noun = "kinds of terrain",
     .help = "Each kind of ground, and what it does."},
    {FIELD(SquareGame, table), TABLE_PLAN_RECORD(book_ground_name),
     .help = "The table, and what dice make its terrain from."},
    SQUARES_SETTINGS_FIELDS(army_fields, "The two sides."),
    BATTLEFIELD_FIELDS(SquareGame, book_ground_name, true),
    {0},
};

static Field *field_in(Fields *fields, const char *name)
{
    EACH (Field, field, *fields)
        if (strcmp(field->name, name) == 0)
            return field;
    abort();
}

static void give_table(Arena *arena, Field *list, const Field *table, const char *fallback)
{
    Field *item = arena_copy(arena, list->item, sizeof *item);
    item->fields = table;
    list->item = item;
    list->fallback = fallback;
}

const Field *book_settings_fields(Arena *arena, Rulebook *book, BookDefaults defaults)
{
    Fields fields = {0};
    Field *turns = &book->settings.at[0].field;
    turns->offset = offsetof(Settings, game.turns);
    turns->size = sizeof MEMBER(Settings, game.turns);
    add_traits(arena, &fields, book->settings, offsetof(Settings, numbers), offsetof(Settings, dice));
    for (const Field *field = common_fields; field->name; field++)
        if (book->work >= 0 || name_find(NAMES("defender_digs", "defences", "works"), field->name) < 0)
            vector_add(arena, &fields, *field);
    if (book->work >= 0)
        field_in(&fields, "defender_digs")->label = arena_format(arena, "%s for the defender", work_names[book->work]);
    Field *army = arena_copy(arena, army_fields, sizeof army_fields);
    give_table(arena, army, muster_fields(arena, book), army->fallback);
    give_table(arena, field_in(&fields, "armies"), army, NULL);
    give_table(arena, field_in(&fields, "types"), book_type_fields(arena, book), defaults.types);
    give_table(arena, field_in(&fields, "terrain"), book_ground_fields(arena, book), defaults.terrain);
    field_in(&fields, "table")->fallback = defaults.table;
    return ended(arena, &fields);
}
