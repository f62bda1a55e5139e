#include "collection/collection.h"

#include "collection/rating.h"
#include "draw/csv.h"
#include "scenario/fold.h"
#include "store/collection.h"
#include "store/rows.h"

#include <string.h>
#include <utf8proc.h>

const char *collection_tidy(Arena *arena, const char *what, const char *typed, size_t longest, Error *error)
{
    Text text = text_new(arena);
    bool gap = false;
    for (int size; *typed; typed += greater(size, 1)) {
        utf8proc_int32_t code;
        size = (int)utf8proc_iterate((const utf8proc_uint8_t *)typed, -1, &code);
        utf8proc_category_t kind = size > 0 ? utf8proc_category(code) : UTF8PROC_CATEGORY_CN;
        if (kind == UTF8PROC_CATEGORY_CC || (kind >= UTF8PROC_CATEGORY_ZS && kind <= UTF8PROC_CATEGORY_ZP)) {
            gap = text.length > 0;
        } else if (code != 0xFEFF && code != 0x200B) {
            text_add(&text, gap ? " " : "");
            text_add_bytes(&text, typed, (size_t)greater(size, 1));
            gap = false;
        }
    }
    text_make_printable(text.data);
    if (text.length <= longest)
        return text.data;
    (void)fail(error, "%s is too long: keep it to about %zu letters.", what, longest);
    return NULL;
}

bool collection_is_terrain(const char *army)
{
    return name_matches(army, "terrain") || name_matches(army, "scenery");
}

bool collection_is_total(const char *folded)
{
    static const char *const words[] = {"total", "totals", "grand total", "subtotal", "subtotals", "sum", NULL};
    char bare[LONGEST_LABEL];
    snprintf(bare, sizeof bare, "%.*s", (int)strcspn(folded, ":("), folded);
    return name_find(words, bare) >= 0;
}

bool holding_new(Arena *arena, const char *army, const char *type, const char *notes, Holding *holding, Error *error)
{
    if (!(army = collection_tidy(arena, "The army's name", army, LONGEST_LABEL, error)) ||
        !(type = collection_tidy(arena, "The type's name", type, LONGEST_LABEL, error)) ||
        !(notes = collection_tidy(arena, "The note", notes, LONGEST_NOTES, error)))
        return false;
    *holding = (Holding){fold_name(arena, army), fold_name(arena, type), .notes = notes, .fights_as = ""};
    if (!*type)
        return fail(error, "Say what type of unit it is, such as archers.");
    return !collection_is_total(holding->type.key) ||
           fail(error, "\"%s\" would be taken for a spreadsheet's sum. Call the type something else.", type);
}

bool holding_serves(const Holding *holding, Name side)
{
    const char *armies = holding->army.key;
    if (!*armies || name_matches(armies, side.key))
        return true;
    for (size_t length; *armies; armies += length + (armies[length] == '/')) {
        char one[4 * LONGEST_LABEL];
        length = strcspn(armies, "/");
        snprintf(one, sizeof one, "%.*s", (int)length, armies);
        if (name_matches_but_for_plural(one, side.key))
            return true;
    }
    return false;
}

bool holding_equal(const Holding *a, const Holding *b)
{
    if (!a || !b)
        return a == b;
    return a->painted == b->painted && a->unpainted == b->unpainted && strcmp(a->army.text, b->army.text) == 0 &&
           strcmp(a->type.text, b->type.text) == 0 && strcmp(a->notes, b->notes) == 0 &&
           strcmp(a->fights_as, b->fights_as) == 0;
}

json_t *holding_json(const Holding *holding)
{
    return json_pack("{s:s, s:s, s:i, s:i, s:s, s:s*}", "army", holding->army.text, "type", holding->type.text,
                     "painted", holding->painted, "unpainted", holding->unpainted, "notes", holding->notes, "fights_as",
                     *holding->fights_as ? holding->fights_as : NULL);
}

Holding *collection_find(const Collection *collection, const Holding *like)
{
    EACH (Holding, holding, collection->holdings)
        if (name_matches(holding->type.key, like->type.key) && name_matches(holding->army.key, like->army.key))
            return holding;
    return NULL;
}

bool collection_put(Collection *collection, const Holding *holding, Error *error)
{
    Holding *known = collection_find(collection, holding);
    if (greater(holding->painted, holding->unpainted) > MOST_OWNED)
        return fail(error, "That makes more than %d units of %s. Count units, not figures.", MOST_OWNED,
                    holding->type.text);
    if (!known && collection->holdings.count == MOST_HOLDINGS)
        return fail(error, "A collection can list no more than %d types.", MOST_HOLDINGS);
    if (known)
        *known = *holding;
    else
        vector_add(collection->arena, &collection->holdings, *holding);
    return true;
}

json_t *collection_json(const Collection *collection)
{
    json_t *rows = json_array();
    EACH (const Holding, holding, collection->holdings)
        json_array_append_new(rows, holding_json(holding));
    return rows;
}

const char *collection_as_csv(const Collection *collection)
{
    Sheet sheet = {collection->arena};
    sheet_headings(&sheet, NAMES("Army", "Type", "Painted", "Unpainted", "Notes"));
    bool rated = false;
    EACH (const Holding, holding, collection->holdings)
        rated |= *holding->fights_as;
    if (rated)
        sheet_add_cell(&sheet, "Fights as");
    EACH (const Holding, holding, collection->holdings) {
        sheet_row(&sheet, holding->army.text);
        sheet_add_cell(&sheet, holding->type.text);
        csv_numbers(&sheet, (double[]){holding->painted, holding->unpainted}, 2);
        sheet_add_cell(&sheet, holding->notes);
        if (rated)
            sheet_add_cell(&sheet, holding->fights_as);
    }
    return arena_format(collection->arena, BYTE_ORDER_MARK "%s", csv_of_sheet(&sheet));
}

/* These two leave the value as it is if the key is missing. */
static bool read_count(const json_t *row, const char *key, int *count, Error *error)
{
    const json_t *given = json_object_get(row, key);
    if (given && (!json_is_integer(given) || json_integer_value(given) < 0 || json_integer_value(given) > MOST_OWNED))
        return fail(error, "\"%s\" is a whole number of units, from 0 to %d.", key, MOST_OWNED);
    *count = given ? (int)json_integer_value(given) : *count;
    return true;
}

static bool read_text(const json_t *row, const char *key, const char **text, Error *error)
{
    const json_t *given = json_object_get(row, key);
    *text = given ? json_string_value(given) : *text;
    return *text || fail(error, "\"%s\" must be text.", key);
}

/* Whatever the row leaves out comes from `before`. */
static bool read_holding(Arena *arena, const json_t *row, Holding before, Holding *holding, Error *error)
{
    const char *army = "", *type = "", *notes = before.notes ? before.notes : "";
    if (!read_text(row, "army", &army, error) || !read_text(row, "type", &type, error) ||
        !read_text(row, "notes", &notes, error) || !holding_new(arena, army, type, notes, holding, error))
        return false;
    const char *fights_as = before.fights_as ? before.fights_as : "";
    if (!read_text(row, "fights_as", &fights_as, error) || !(holding->fights_as = rating_tidy(arena, fights_as, error)))
        return false;
    holding->painted = before.painted;
    holding->unpainted = before.unpainted;
    return read_count(row, "painted", &holding->painted, error) &&
           read_count(row, "unpainted", &holding->unpainted, error);
}

bool collection_from_json(Collection *collection, const json_t *rows, Error *error)
{
    EACH_ROW (row, rows) {
        Holding holding;
        if (!read_holding(collection->arena, row, (Holding){0}, &holding, error) ||
            !collection_put(collection, &holding, error))
            return false;
    }
    return json_is_array(rows) || fail(error, "A collection is a list of its lines.");
}

bool collection_load(Collection *collection, Store *store, Error *error)
{
    json_t *rows = store_holdings(store, error);
    EACH_ROW (row, rows) {
        Holding holding;
        /* A row that was spoilt by hand must not keep the player from the rest, or from starting a game. */
        if (read_holding(collection->arena, row, (Holding){0}, &holding, NULL))
            vector_add(collection->arena, &collection->holdings, holding);
    }
    bool loaded = rows != NULL;
    json_decref(rows);
    return loaded;
}

static bool apply_change(Collection *collection, void *how, Error *error)
{
    const json_t *change = how, *was = json_object_get(change, "was");
    bool removes = json_is_true(json_object_get(change, "remove"));
    Holding named, changed;
    if (!read_holding(collection->arena, was ? was : change, (Holding){0}, &named, error))
        return false;
    Holding *known = collection_find(collection, &named);
    if (!known && (was || removes))
        return fail(error, "Your collection lists no %s for %s.", named.type.text,
                    *named.army.text ? named.army.text : "any army");
    if (removes) {
        const Holding *last = &collection->holdings.at[--collection->holdings.count];
        memmove(known, known + 1, (size_t)(last - known) * sizeof *known);
        return true;
    }
    if (!read_holding(collection->arena, change, known ? *known : named, &changed, error))
        return false;
    if (!known)
        return collection_put(collection, &changed, error);
    const Holding *rival = collection_find(collection, &changed);
    if (rival && rival != known)
        return fail(error, "Your collection already lists %s for that army.", rival->type.text);
    *known = was ? changed : (Holding){known->army,       known->type,   changed.painted,
                                       changed.unpainted, changed.notes, changed.fights_as};
    return true;
}

bool collection_update(Collection *collection, Store *store, CollectionChange *change, void *how, Error *error)
{
    if (!store_begin(store, error))
        return false;
    bool changed = collection_load(collection, store, error) && change(collection, how, error);
    json_t *rows = collection_json(collection);
    bool saved = store_end(store, changed && store_set_holdings(store, rows, error), error);
    json_decref(rows);
    return saved;
}

bool collection_change(Store *store, json_t *change, Error *error)
{
    Arena arena = {0};
    bool changed = collection_update(&(Collection){&arena}, store, apply_change, change, error);
    arena_free(&arena);
    return changed;
}
