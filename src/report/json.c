/* A report as docs/programmers/json.md gives it. */
#include "report/generals/conduct.h"
#include "report/report.h"
#include "report/words/voice.h"
#include "view/forms.h"

#include <inttypes.h>

static json_t *route_of(const Past *past, const Block *block)
{
    if (block->kind == BLOCK_PHOTO)
        return json_sprintf("games/%" PRId64 "/photos/%" PRId64, past->id, block->photo);
    if (block->map.shows != MAP_MOVES)
        return json_sprintf("games/%" PRId64 "/generals/%s.svg?side=%d&from=%d&to=%d%s", past->id,
                            block->map.shows == MAP_PLAN ? "plan" : "tracks", block->map.side + 1, block->map.from,
                            block->map.to, block->map.battle ? "&battle=true" : "");
    return json_sprintf("games/%" PRId64 "/report/map.svg?from=%d&to=%d%s", past->id, block->map.from, block->map.to,
                        block->map.battle ? "&battle=true" : "");
}

static json_t *number_or_none(int number)
{
    return number ? json_integer(number) : NULL;
}

static json_t *side_json(const Chronicle *chronicle, int side)
{
    return side == NO_SIDE ? NULL : json_string(chronicle->side_ids[side]);
}

static json_t *claim_json(const Chronicle *chronicle, const Claim *claim)
{
    static const char *const kinds[FACT_KINDS] = {
        [FACT_MOVE] = "move",         [FACT_ARRIVAL] = "arrival",   [FACT_SHOT] = "shot",
        [FACT_CHARGE] = "charge",     [FACT_HARM] = "harm",         [FACT_UPSHOT] = "upshot",
        [FACT_END] = "end",           [FACT_CAPTURE] = "capture",   [FACT_NEWS] = "news",
        [FACT_DELAY] = "delay",       [FACT_CARD] = "card",         [FACT_BATTLE] = "battle",
        [FACT_SEQUEL] = "sequel",     [FACT_EXCHANGE] = "exchange", [FACT_LOSSES] = "losses",
        [FACT_STANDING] = "standing", [FACT_POINTS] = "points",     [FACT_VICTORIES] = "victories",
        [FACT_KILLS] = "kills",       [FACT_CAPTURES] = "captures", [FACT_RESULT] = "result"};
    static const char *const timings[] = {
        [TIMING_NEXT] = "next", [TIMING_BEFORE] = "before", [TIMING_DURING] = "during"};
    const Fact *fact = claim->fact;
    json_t *words = json_pack("{s:s*, s:s*, s:s*, s:s*, s:s*, s:s*}", "who", claim->who, "whom", claim->whom, "side",
                              claim->side, "did", claim->did, "where", claim->where, "when", claim->when);
    return json_pack("{s:s, s:s, s:i, s:o*, s:o*, s:o*, s:o*, s:o*, s:o*, s:o*, s:o}", "what", kinds[fact->kind],
                     "timing", timings[claim->timing], "step", fact->step, "event",
                     fact->event == NO_EVENT ? NULL : json_integer(fact->event), "until", number_or_none(fact->until),
                     "side", side_json(chronicle, fact->side), "who", number_or_none(fact->who ? fact->who->piece : 0),
                     "whom", number_or_none(fact->whom ? fact->whom->piece : 0), "place", number_or_none(fact->spot),
                     "battle", chronicle->inner ? json_true() : NULL, "words", words);
}

static json_t *sentences_json(const Block *block)
{
    json_t *sentences = block->sentence_count ? json_array() : NULL;
    for (int i = 0; i < block->sentence_count; i++) {
        const Sentence *sentence = &block->sentences[i];
        json_t *facts = json_array();
        EACH (const Claim, claim, sentence->claims)
            json_array_append_new(facts, claim_json(sentence->chronicle, claim));
        json_array_append_new(sentences, json_pack("{s:s, s:o}", "text", sentence->text, "facts", facts));
    }
    return sentences;
}

static json_t *block_json(const Past *past, const Block *block)
{
    static const char *const kinds[] = {
        [BLOCK_HEADING] = "heading", [BLOCK_PARAGRAPH] = "paragraph", [BLOCK_NOTE] = "note",
        [BLOCK_LIST] = "list",       [BLOCK_TABLE] = "table",         [BLOCK_MAP] = "map",
        [BLOCK_PHOTO] = "photo"};
    return json_pack("{s:s, s:s, s:s, s:s, s:o*, s:o*, s:o*, s:o*, s:s*, s:o*, s:o*, s:o*, s:o*, s:o*}", "id",
                     block->id, "kind", kinds[block->kind], "text", block->text, "stamp",
                     block_stamp(past->arena, block), "level", block->level ? json_integer(block->level) : NULL, "rows",
                     block->kind == BLOCK_TABLE ? forms_table(&block->table) : NULL, "route",
                     block_is_picture(block) ? route_of(past, block) : NULL, "number",
                     block->number ? json_integer(block->number) : NULL, "original", block->original, "outdated",
                     block->outdated ? json_true() : NULL, "left_out", block->left_out ? json_true() : NULL,
                     "sentences", sentences_json(block), "paired", block->paired ? json_true() : NULL, "general",
                     block->general ? conduct_json(block->general) : NULL);
}

json_t *report_blocks_json(const Past *past, const Blocks *blocks)
{
    json_t *list = json_array();
    EACH (const Block, block, *blocks)
        json_array_append_new(list, block_json(past, block));
    return list;
}

json_t *report_to_json(const Report *report)
{
    json_t *blocks = report_blocks_json(&report->past, &report->blocks);
    return json_pack("{s:o, s:i, s:i, s:i, s:s, s:i, s:i, s:b, s:o, s:o}", "game",
                     json_sprintf("%" PRId64, report->past.id), "first", report->range.first, "last",
                     report->range.last, "revision", report->past.last, "turn_name", report->turn_name, "turns",
                     report->past.turns, "battles", report->battles, "turn_by_turn", report->account == ACCOUNT_TURNS,
                     "blocks", blocks, "luck", luck_json(&report->luck));
}
