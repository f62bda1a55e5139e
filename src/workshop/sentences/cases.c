/* Phrases that are lists of cases, or look-up tables. */
#include "scenario/json.h"
#include "workshop/sentences/walk.h"

static const char *const table_keys[] = {"by", "against", "columns", NULL};
static const Trail anywhere;

/* A box for one of the answers. */
static Slot answer_like(const Slot *slot, const char *key, const char *words)
{
    return (Slot){key,
                  slot->kind == SLOT_NEED ? SLOT_AMOUNT : slot->kind,
                  words,
                  slot->label,
                  .needed = true,
                  .picks = slot->picks,
                  .plain_picks = slot->plain_picks};
}

/* The first plain answer within it. */
static const char *some_answer(const Slot *slot, const Node *node)
{
    for (int i = 0; node && i < node->entries.count; i++) {
        const Entry *entry = &node->entries.at[i];
        if (!entry->key || (name_find(table_keys, entry->folded) < 0 && !name_matches(entry->folded, "if")))
            return some_answer(slot, entry->value);
    }
    return node && *node->text            ? node->text
           : slot->usual                  ? slot->usual
           : slot->plain_picks            ? slot->plain_picks[0]
           : slot->kind == SLOT_CONDITION ? "no"
           : slot->kind == SLOT_DICE      ? "d6"
                                          : "1";
}

static bool lacks_condition(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk, (void)slot;
    return !part_of(map, "if");
}

static json_t *group_of_cases(Walk *walk, const Slot *slot, const TreeSpot *spot)
{
    const Form form = {SLOTS({"if", SLOT_CONDITION, "if %,", "A condition", .leads = true},
                             {NULL, SLOT_WORDS, "otherwise,", .adapt = lacks_condition},
                             answer_like(slot, "is", " %"))};
    const char *value = arena_format(walk->arena, "{if: ?, is: \"%s\"}", some_answer(slot, spot->node));
    const Slot list = {.kind = SLOT_LIST,
                       .form = &form,
                       .adds = "Add a case",
                       .offers = READY({"A case to be tried first", value, .opens = "if", .first = true})};
    return walk_group(walk, &list, &(TreeSpot){spot->holder, spot->trail, spot->node});
}

/* Tables */

/* What may head a row or a column, for the subject under `key`. Null if they are scores. */
static const BoxPick *headings_for(Walk *walk, const Node *table, const char *key)
{
    const Node *subject = part_of(table, key);
    Meaning meaning = glossary_read(walk->of->glossary, walk->situation, subject ? subject->text : "", -1);
    const char *const *names = meaning.kind == KIND_FLAG ? NAMES("yes", "no") : meaning.choices;
    BoxPicks picks = {0};
    for (int i = 0; names && names[i]; i++)
        vector_add(walk->arena, &picks, (BoxPick){names[i], names[i]});
    vector_add(walk->arena, &picks, (BoxPick){"others", "any other"});
    vector_add(walk->arena, &picks, (BoxPick){0});
    return names ? picks.at : NULL;
}

static bool is_row(const Entry *entry)
{
    return name_find(table_keys, entry->folded) < 0;
}

static int column_count(const Node *table)
{
    const Node *columns = part_of(table, "columns");
    return columns && columns->kind == NODE_LIST ? columns->entries.count : 0;
}

static json_t *row_of(const char *answer, int columns)
{
    json_t *row = columns > 0 ? json_array() : json_string(answer);
    for (int i = 0; i < columns; i++)
        json_array_append_new(row, json_string(answer));
    return row;
}

/* The edits that add a column with this heading or, given none, take one out. */
static json_t *column_edits(Walk *walk, const TreeSpot *spot, int column, const char *heading, const char *answer)
{
    json_t *edits = json_array();
    EACH (const Entry, entry, spot->node->entries) {
        Trail cell = trail_to_item(walk->arena, trail_to(walk->arena, spot->trail, entry->key->text), column);
        if (entry->value->kind == NODE_LIST)
            json_array_append_new(edits, heading ? edit_insert(cell, json_string(is_row(entry) ? answer : heading))
                                                 : edit_remove(cell));
    }
    return edits;
}

static bool has_column(const Node *table, const char *heading)
{
    for (int i = 0; i < column_count(table); i++)
        if (name_matches(part_of(table, "columns")->entries.at[i].value->text, heading))
            return true;
    return false;
}

static void offer_rows_and_columns(Walk *walk, const Slot *slot, const TreeSpot *spot)
{
    const BoxPick *scores = PICKS({"1", "1"}, {"2-3", "2 to 3"}, {"4+", "4 or more"}, {"others", "any other"});
    const Node *table = spot->node;
    const char *answer = some_answer(slot, table);
    const BoxPick *rows = headings_for(walk, table, "by"), *columns = headings_for(walk, table, "against");
    for (const BoxPick *row = rows ? rows : scores; row->value; row++) {
        Trail trail = trail_to(walk->arena, spot->trail, row->value);
        menu_offer(walk, row->words, "A row for",
                   json_pack("[o]", edit_insert(trail, row_of(answer, column_count(table)))), anywhere);
    }
    for (const BoxPick *column = columns ? columns : scores; column_count(table) > 0 && column->value; column++)
        if (!has_column(table, column->value))
            menu_offer(walk, column->words, "A column for",
                       column_edits(walk, spot, column_count(table), column->value, answer), anywhere);
}

static json_t *heading_row(Walk *walk, const TreeSpot *spot, const Holder *holder, json_t *groups)
{
    json_t *row = json_pack("[s]", "");
    const BoxPick *picks = headings_for(walk, spot->node, "against");
    const Slot slot = {NULL, picks ? SLOT_PICK : SLOT_SCORES, .label = "This column is for", .picks = picks};
    TreeSpot columns = walk_spot(walk, holder, "columns");
    for (int i = 0; i < column_count(spot->node); i++) {
        TreeSpot cell = {holder, trail_to_item(walk->arena, columns.trail, i), columns.node->entries.at[i].value,
                         .removal = column_edits(walk, spot, i, NULL, NULL)};
        json_array_append_new(row, box_json(walk, &slot, &cell, groups));
        json_decref(cell.removal);
    }
    return row;
}

static json_t *body_row(Walk *walk, const Slot *slot, const Holder *holder, const Entry *entry, json_t *groups)
{
    const Slot heading = {NULL, SLOT_KEY, .label = "This row is for", .picks = headings_for(walk, holder->map, "by")};
    const Slot answer = answer_like(slot, NULL, "%");
    TreeSpot spot = walk_spot(walk, holder, entry->key->text);
    TreeSpot key = {holder, spot.trail, .removal = json_pack("[o]", edit_remove(spot.trail))};
    json_t *row = json_pack("[o]", box_json(walk, &heading, &key, groups));
    json_decref(key.removal);
    if (column_count(holder->map) == 0 || entry->value->kind != NODE_LIST) {
        json_array_append_new(row, box_json(walk, &answer, &spot, groups));
        return row;
    }
    for (int i = 0; i < entry->value->entries.count; i++) {
        TreeSpot cell = {holder, trail_to_item(walk->arena, spot.trail, i), entry->value->entries.at[i].value};
        json_array_append_new(row, box_json(walk, &answer, &cell, groups));
    }
    return row;
}

static json_t *group_of_table(Walk *walk, const Slot *slot, const TreeSpot *spot)
{
    const Form *form = FORM({"by", SLOT_PHRASE, "it goes by %", "What the rows go by", .needed = true},
                            {"against", SLOT_PHRASE, ", against %"});
    const Node *table = spot->node;
    Holder holder = {spot->trail, table, table, arena_alloc(walk->arena, (size_t)table->entries.count)};
    json_t *grid = json_array(), *groups = json_array();
    if (column_count(table) > 0)
        json_array_append_new(grid, heading_row(walk, spot, &holder, groups));
    EACH (const Entry, entry, table->entries)
        if (is_row(entry))
            json_array_append_new(grid, body_row(walk, slot, &holder, entry, groups));
    json_t *sentence = walk_sentence(walk, form, spot->trail, table, NULL, holder.shown);
    json_array_extend(json_object_get(sentence, "groups"), groups);
    json_decref(groups);
    const char *id = walk_id(walk, spot->trail, "add"), *adds = "Add to the table";
    if (walk_is_asked(walk, id, adds))
        offer_rows_and_columns(walk, slot, spot);
    return json_pack("{s:[o], s:o, s:{s:s, s:s}}", "sentences", sentence, "grid", grid, "add", "id", id, "words", adds);
}

json_t *cases_group(Walk *walk, const Slot *slot, const TreeSpot *spot)
{
    return spot->node->kind == NODE_LIST ? group_of_cases(walk, slot, spot) : group_of_table(walk, slot, spot);
}

/* Making them */

static json_t *offer_shape(Walk *walk, const TreeSpot *spot, const char *words, json_t *value)
{
    json_t *edits = menu_edits(spot);
    json_array_append_new(edits, edit_set(spot->trail, value));
    return menu_offer(walk, words, "Or", edits, anywhere);
}

/* Null unless both are names. `against` may be null. */
static json_t *table_by(Walk *walk, const char *by, const char *against, const char *answer)
{
    const char *const *rows = glossary_read(walk->of->glossary, walk->situation, by, -1).choices;
    const char *const *columns =
        against ? glossary_read(walk->of->glossary, walk->situation, against, -1).choices : NULL;
    if (!rows || (against && !columns))
        return NULL;
    int count = 0;
    while (columns && columns[count])
        count++;
    json_t *table = json_pack("{s:s, s:s*, s:o*}", "by", by, "against", against, "columns",
                              columns ? json_strings(columns, count) : NULL);
    for (; *rows; rows++)
        json_object_set_new(table, *rows, row_of(answer, count));
    return table;
}

void cases_add_offers(Walk *walk, const Slot *slot, const TreeSpot *spot)
{
    static const char *const tables[][3] = {{"A table by its type", "type"},
                                            {"A table by its ground", "ground"},
                                            {"A table of its type against the target's", "type", "target.type"}};
    const char *answer = some_answer(slot, spot->node);
    if (spot->node && spot->node->entries.count > 0) {
        offer_shape(walk, spot, "The same in every case", json_string(answer));
        return;
    }
    if (slot->kind == SLOT_CONDITION)
        return;
    offer_shape(walk, spot, "It depends on a condition",
                json_pack("[{s:s, s:s}, {s:s}]", "if", phrases_some_condition(walk), "is", answer, "is", answer));
    for (int i = 0; i < COUNT_OF(tables); i++) {
        json_t *table = table_by(walk, tables[i][1], tables[i][2], answer);
        if (table)
            offer_shape(walk, spot, tables[i][0], table);
    }
    offer_shape(walk, spot, "A table by the distance",
                json_pack("{s:s, s:s, s:s, s:s}", "by", "distance", "1", answer, "2-3", answer, "4+", answer));
}
