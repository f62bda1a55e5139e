/* Any bytes are either a collection or refused with a printable message, and a collection survives its own export. */
#include "api/collection/collection.h"
#include "fuzz.h"

static void check_round_trip(const Collection *collection)
{
    Collection again = {collection->arena};
    Strings warnings = {0};
    Error error = {0};
    const char *csv = collection_as_csv(collection);
    if (strlen(csv) > LARGEST_SPREADSHEET)
        return;
    require(collection_read_csv(&again, "fuzz", csv, strlen(csv), &warnings, &error), error.message, csv);
    json_t *before = collection_json(collection), *after = collection_json(&again);
    require(json_array_size(before) == (size_t)collection->holdings.count, "A holding is not UTF-8.", csv);
    require(json_equal(before, after) && warnings.count == 0, "What was exported reads differently.", csv);
    json_decref(before);
    json_decref(after);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Collection collection = {&arena};
    Strings warnings = {0};
    Error error = {0};
    if (collection_read_csv(&collection, "fuzz", (const char *)data, size, &warnings, &error))
        check_round_trip(&collection);
    else
        require_refusal(&error);
    for (int i = 0; i < warnings.count; i++)
        require(text_is_printable(warnings.at[i]), "A warning cannot be printed.", warnings.at[i]);
    arena_free(&arena);
    return 0;
}
