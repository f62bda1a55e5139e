/* Any bytes are either a collection or refused with a printable message, and a collection survives its own export. */
#include "collection/spreadsheet/spreadsheet.h"
#include "fuzz.h"

static KnownType known[] = {{{"English", "english"}, {"archers", "archers"}}};
static const SpreadsheetRequest request = {"fuzz", {COUNT_OF(known), known}, BLANK_UNSAID};

static void check_round_trip(const Collection *collection)
{
    Spreadsheet again = {{collection->arena}};
    Error error = {0};
    const char *csv = collection_as_csv(collection);
    if (strlen(csv) > LARGEST_SPREADSHEET)
        return;
    require(spreadsheet_read(&again, request, csv, strlen(csv), &error), error.message, csv);
    json_t *before = collection_json(collection), *after = collection_json(&again.rows);
    require(json_array_size(before) == (size_t)collection->holdings.count, "A holding is not UTF-8.", csv);
    require(json_equal(before, after) && again.warnings.count == 0 && !again.in_doubt,
            "What was exported reads differently.", csv);
    json_decref(before);
    json_decref(after);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Spreadsheet sheet = {{&arena}};
    Error error = {0};
    if (spreadsheet_read(&sheet, request, (const char *)data, size, &error))
        check_round_trip(&sheet.rows);
    else
        require_refusal(&error);
    for (int i = 0; i < sheet.warnings.count; i++)
        require(text_is_printable(sheet.warnings.at[i]), "A warning cannot be printed.", sheet.warnings.at[i]);
    arena_free(&arena);
    return 0;
}
