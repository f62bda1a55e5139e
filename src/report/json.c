/* A report as docs/programmers/json.md gives it. */
#include "report/report.h"
#include "view/forms.h"

#include <inttypes.h>

static json_t *route_of(const Report *report, const Block *block)
{
    if (block->kind == BLOCK_PHOTO)
        return json_sprintf("games/%" PRId64 "/photos/%" PRId64, report->past.id, block->photo);
    return json_sprintf("games/%" PRId64 "/report/map.svg?from=%d&to=%d%s", report->past.id, block->map.from,
                        block->map.to, block->map.battle ? "&battle=true" : "");
}

static json_t *block_json(const Report *report, const Block *block)
{
    static const char *const kinds[] = {
        [BLOCK_HEADING] = "heading", [BLOCK_PARAGRAPH] = "paragraph", [BLOCK_NOTE] = "note",
        [BLOCK_LIST] = "list",       [BLOCK_TABLE] = "table",         [BLOCK_MAP] = "map",
        [BLOCK_PHOTO] = "photo"};
    return json_pack("{s:s, s:s, s:s, s:s, s:o*, s:o*, s:o*, s:o*, s:s*, s:o*, s:o*}", "id", block->id, "kind",
                     kinds[block->kind], "text", block->text, "stamp", block_stamp(report->blocks.arena, block),
                     "level", block->level ? json_integer(block->level) : NULL, "rows",
                     block->kind == BLOCK_TABLE ? forms_table(&block->table) : NULL, "route",
                     block_is_picture(block) ? route_of(report, block) : NULL, "number",
                     block->number ? json_integer(block->number) : NULL, "original", block->original, "outdated",
                     block->outdated ? json_true() : NULL, "left_out", block->left_out ? json_true() : NULL);
}

json_t *report_to_json(const Report *report)
{
    json_t *blocks = json_array();
    EACH (const Block, block, report->blocks)
        json_array_append_new(blocks, block_json(report, block));
    return json_pack("{s:o, s:i, s:i, s:i, s:s, s:i, s:i, s:o, s:o}", "game", json_sprintf("%" PRId64, report->past.id),
                     "first", report->range.first, "last", report->range.last, "revision", report->past.last,
                     "turn_name", report->turn_name, "turns", report->past.turns, "battles", report->battles, "blocks",
                     blocks, "luck", luck_json(&report->luck));
}
