#include "collection/import.h"

#include <string.h>

/* Of the holdings that no row names exactly, the one that a row means: of its type but for a plural and, if the sheet
 * has armies, of its army. Fails if there are several. */
static bool find_likely(const Import *import, const Holding *row, const Holding **likely, Error *error)
{
    const Spreadsheet *sheet = import->sheet;
    *likely = NULL;
    EACH (const Holding, holding, import->before.holdings) {
        if (!name_matches_but_for_plural(holding->type.key, row->type.key) ||
            (sheet->has_army && !name_matches_but_for_plural(holding->army.key, row->army.key)) ||
            collection_find(&sheet->rows, holding))
            continue;
        if (*likely)
            return fail(error,
                        "You list %s for both %s and %s, and the file does not say which it means. Give it a column "
                        "headed Army, with the names as you list them.",
                        holding->type.text, (*likely)->army.text, holding->army.text);
        *likely = holding;
    }
    return true;
}

/* What the sheet has no column for stays as it was. */
static Holding updated(const Spreadsheet *sheet, const Holding *known, Holding row)
{
    int total = row.painted + row.unpainted;
    row.notes = sheet->has_notes ? row.notes : known->notes;
    row.fights_as = sheet->has_ratings ? row.fights_as : known->fights_as;
    row.painted = sheet->has_painted ? row.painted : sheet->has_total ? lesser(known->painted, total) : known->painted;
    row.unpainted = sheet->has_unpainted ? row.unpainted : sheet->has_total ? total - row.painted : known->unpainted;
    return row;
}

static bool merge(Import *import, Error *error)
{
    Collection merged = {import->before.arena};
    EACH (const Holding, row, import->sheet->rows.holdings) {
        const Holding *known = collection_find(&import->before, row), *likely = NULL;
        if (!known && !find_likely(import, row, &likely, error))
            return false;
        Holding holding = *row;
        if (likely && !collection_find(&merged, likely)) {
            known = likely;
            holding.army = likely->army;
            holding.type = likely->type;
        }
        vector_add(merged.arena, &merged.holdings, known ? updated(import->sheet, known, holding) : holding);
    }
    import->after = (Collection){merged.arena};
    for (int i = 0; !import->replace && i < import->before.holdings.count; i++)
        vector_add(merged.arena, &import->after.holdings, import->before.holdings.at[i]);
    EACH (const Holding, holding, merged.holdings)
        if (!collection_put(&import->after, holding, error))
            return false;
    return true;
}

bool import_preview(Import *import, Store *store, Error *error)
{
    import->before = (Collection){import->sheet->rows.arena};
    return collection_load(&import->before, store, error) && merge(import, error);
}

static bool take_in(Collection *collection, void *how, Error *error)
{
    Import *import = how;
    import->before = *collection;
    if (!merge(import, error))
        return false;
    *collection = import->after;
    return true;
}

bool import_save(Import *import, Store *store, Error *error)
{
    if (import->sheet->in_doubt)
        return fail(error,
                    "Line %d names no army. If the cells were merged, it means the army above; otherwise its units "
                    "serve any.",
                    import->sheet->first_blank_army);
    return collection_update(&(Collection){import->sheet->rows.arena}, store, take_in, import, error);
}

static void add_change(json_t *changes, const Holding *before, const Holding *after)
{
    if (!holding_equal(before, after))
        json_array_append_new(changes, json_pack("{s:o?, s:o?}", "before", before ? holding_json(before) : NULL,
                                                 "after", after ? holding_json(after) : NULL));
}

json_t *import_changes(const Import *import)
{
    json_t *changes = json_array();
    EACH (const Holding, after, import->after.holdings)
        add_change(changes, collection_find(&import->before, after), after);
    EACH (const Holding, before, import->before.holdings)
        if (!collection_find(&import->after, before))
            add_change(changes, before, NULL);
    return changes;
}

/* A line that has been changed since keeps just the parts that were. */
static Holding put_back(Holding before, const Holding *after, const Holding *now)
{
    before.painted = now->painted == after->painted ? before.painted : now->painted;
    before.unpainted = now->unpainted == after->unpainted ? before.unpainted : now->unpainted;
    before.notes = strcmp(now->notes, after->notes) == 0 ? before.notes : now->notes;
    before.fights_as = strcmp(now->fights_as, after->fights_as) == 0 ? before.fights_as : now->fights_as;
    return before;
}

static bool take_back(Collection *collection, void *how, Error *error)
{
    const Import *import = how;
    Collection now = *collection;
    *collection = (Collection){now.arena};
    EACH (const Holding, before, import->before.holdings) {
        const Holding *after = collection_find(&import->after, before), *held = collection_find(&now, before);
        if (held || !after)
            vector_add(now.arena, &collection->holdings,
                       !held   ? *before
                       : after ? put_back(*before, after, held)
                               : *held);
    }
    EACH (const Holding, held, now.holdings)
        if (!collection_find(&import->before, held) && !holding_equal(held, collection_find(&import->after, held)) &&
            !collection_put(collection, held, error))
            return false;
    return true;
}

bool import_undo(Import *import, Store *store, Error *error)
{
    return collection_update(&(Collection){import->before.arena}, store, take_back, import, error);
}
