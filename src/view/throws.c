#include "view/throws.h"

#include "kernel/spans.h"
#include "umpire/midway.h"

#include <string.h>

/* So many trials must agree that a throw follows. If one slips through, the client finds that it is not asked for. */
enum { TRIALS = 16 };

static AskedThrow awaited(const View *view)
{
    return (AskedThrow){*view_question(view), view->game->cue};
}

static bool is_in_a_dice_bag(const Throw *dice)
{
    int faces = dice->faces;
    return faces == 0 || dice->marked || faces == 20 || faces == 100 || (faces >= 4 && faces <= 12 && faces % 2 == 0);
}

/* The one of the cue's pieces whose die it is, or null. */
static const ScenePiece *thrower(const View *view, const AskedThrow *asked)
{
    const int numbers[] = {asked->cue.piece, asked->cue.target};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        const ScenePiece *piece = scene_piece_numbered(view_scene(view), numbers[i]);
        if (piece && piece->side == asked->question.side)
            return piece;
    }
    return NULL;
}

/* What the throw is about, with no stop at its end. A cue with no words is for a contest between its two pieces. */
static const char *occasion(const View *view, const AskedThrow *asked)
{
    const Cue *cue = &asked->cue;
    const ScenePiece *own = *cue->text ? NULL : thrower(view, asked);
    const ScenePiece *rival =
        own ? scene_piece_numbered(view_scene(view), own->number == cue->piece ? cue->target : cue->piece) : NULL;
    if (rival)
        return arena_format(view->arena, "%s (%s) against %s (%s), to see who wins", own->name, own->label, rival->name,
                            rival->label);
    size_t length = strlen(cue->text);
    return arena_copy(view->arena, cue->text, length - (length > 0 && strchr(".:", cue->text[length - 1])));
}

/* "d6 for supply, needing 2 or more". */
static const char *wanted_text(const View *view, Question question)
{
    if (question.side != NO_SIDE) {
        Side side = scenario_side(&view->game->scenario, question.side);
        if (strcmp(question.label, side.id) == 0)
            question.label = arena_format(view->arena, "the %s", side.name);
    }
    Text text = text_new(view->arena);
    question_write(&question, &text);
    return text.data;
}

static const char *prompt_of(const View *view, const AskedThrow *asked)
{
    const Question *question = &asked->question;
    if (question->kind == ASK_MEASURE)
        return arena_format(view->arena, "%s%sMeasure it, and answer yes or no.", asked->cue.text,
                            *asked->cue.text ? " " : "");
    Text text = text_new(view->arena);
    const char *about = occasion(view, asked), *wanted = wanted_text(view, *question);
    if (question->tied)
        text_add(&text, "That was a tie, so both throw again. ");
    if (question->kind != ASK_CARD)
        text_format(&text, "%s to throw%s",
                    question->side == NO_SIDE ? "Umpire" : scenario_side(&view->game->scenario, question->side).name,
                    *about ? ". " : ": ");
    if (*about)
        text_format(&text, "%s: ", text_capitalised(view->arena, about));
    text_format(&text, "%s.", text.length ? wanted : text_capitalised(view->arena, wanted));
    if (question->dice.formula && question->dice.faces == 0)
        text_add(&text, " Give the dice in that order.");
    if (throw_is_d66(&question->dice))
        text_add(&text, " Throw two d6, and read one as the tens and the other as the units.");
    if (question->symbols) {
        text_add(&text, question->dice.count == 1 ? " On a plain die, " : " On plain dice, ");
        question_write_symbols(question, &text);
        text_add(&text, ".");
    }
    if (!is_in_a_dice_bag(&question->dice))
        text_format(&text, " Use a larger die, and throw again if it shows more than %d.", question->dice.faces);
    return text.data;
}

const char *throws_prompt(const View *view)
{
    AskedThrow asked = awaited(view);
    return prompt_of(view, &asked);
}

static json_t *card_json(const Question *question)
{
    json_t *cards = json_array();
    for (int kind = 0; kind < question->table_size; kind++)
        if (question->table[kind] > 0)
            json_array_append_new(cards, json_string(question->cards[kind].text));
    return json_pack("{s:s, s:o}", "for", "card", "cards", cards);
}

static json_t *symbols_json(const Question *question)
{
    json_t *symbols = json_array();
    for (int i = 0; i < question->dice.faces; i++)
        json_array_append_new(symbols, json_string(question->symbols[i].text));
    return symbols;
}

/* Where the dice are not all alike. */
static void add_each_die(json_t *json, const Throw *dice)
{
    json_t *each = json_array();
    int largest = 0;
    for (int i = 0; i < throw_dice_count(dice); i++) {
        const Throw *die = throw_die(dice, i);
        largest = greater(largest, die->faces);
        json_array_append_new(each, json_pack("{s:i, s:o*}", "faces", die->faces, "marks", format_marks(die)));
    }
    json_object_update_new(json, json_pack("{s:i, s:o}", "faces", largest, "each", each));
}

/* All that a person needs to give the throw. */
static json_t *dice_json(const View *view, const AskedThrow *asked)
{
    const Question *question = &asked->question;
    const Throw *dice = &question->dice;
    const ScenePiece *piece = thrower(view, asked);
    json_t *json =
        json_pack("{s:s, s:i, s:i, s:s, s:o*, s:o*, s:s*, s:o*}", "for", "throw", "dice", throw_dice_count(dice),
                  "faces", dice->faces, "wanted", wanted_text(view, *question), "piece",
                  piece ? json_integer(piece->number) : NULL, "marks", format_marks(dice), "expression",
                  dice->formula ? throw_text(view->arena, dice) : NULL, "tied", question->tied ? json_true() : NULL);
    if (question->again)
        json_object_set_new(json, "again", json_true());
    if (question->symbols)
        json_object_set_new(json, "symbols", symbols_json(question));
    if (dice->faces == 0)
        add_each_die(json, dice);
    Summary summary = summary_of(question);
    if (summary.kind != SUMMARY_NONE)
        json_object_set_new(json, "summary",
                            json_pack("{s:s, s:i, s:i}", "word", summary_words[summary.kind], "least", summary.least,
                                      "most", summary.most));
    Spans spans = spans_of(question);
    if (spans.count > 0)
        json_object_set_new(json, "spans", json_array());
    EACH (const Span, span, spans)
        json_array_append_new(json_object_get(json, "spans"), json_pack("[i, i]", span->low, span->high));
    return json;
}

static json_t *asked_json(const View *view, const AskedThrow *asked)
{
    const Scenario *scenario = &view->game->scenario;
    const Question *question = &asked->question;
    json_t *json = question->kind == ASK_MEASURE ? json_pack("{s:s, s:b}", "for", "measure", "screen", question->need)
                   : question->kind == ASK_CARD  ? card_json(question)
                                                 : dice_json(view, asked);
    json_object_update_new(json,
                           json_pack("{s:o, s:s, s:s, s:o*}", "side", format_side(scenario, question->side), "label",
                                     question->label, "prompt", prompt_of(view, asked), "small",
                                     question_is_among(question, scenario->rules->small_throws) ? json_true() : NULL));
    return json;
}

/* What the rule will make of the dice, which may turn on throws that have yet to be made. */
static void add_test(json_t *json, const Question *question)
{
    json_object_set_new(json, "asks", json_string(question_kind_names[question->kind]));
    if (question->kind == ASK_AT_LEAST || question->kind == ASK_AT_MOST || question->kind == ASK_HITS ||
        question->kind == ASK_LOWS)
        json_object_set_new(json, "need", json_integer(question->need));
    if (question->kind == ASK_BAND)
        json_object_set_new(json, "bands", format_integers(question->table, question->table_size));
    if (question->kind == ASK_SORT)
        json_object_set_new(json, "piles", format_integers(question->table, question->table_size));
    if (question->dice.bonus)
        json_object_set_new(json, "bonus", json_integer(question->dice.bonus));
}

json_t *throws_json(const View *view)
{
    AskedThrow asked = awaited(view);
    json_t *json = asked_json(view, &asked);
    if (asked.question.kind != ASK_MEASURE && asked.question.kind != ASK_CARD)
        add_test(json, &asked.question);
    return json;
}

json_t *throws_to_follow(const View *view)
{
    json_t *sure = json_array();
    for (int trial = 0; trial < TRIALS && (trial == 0 || json_array_size(sure) > 0); trial++) {
        ThrowsAhead ahead = midway_throws_ahead(&view->game->whole, &view->game->now, trial, view->arena);
        size_t agreed = 0;
        for (bool same = true; same && (int)agreed + 1 < ahead.count; agreed += same) {
            json_t *next = asked_json(view, &ahead.at[agreed + 1]);
            if (trial == 0)
                json_array_append(sure, next);
            same = json_equal(next, json_array_get(sure, agreed));
            json_decref(next);
        }
        while (json_array_size(sure) > agreed)
            json_array_remove(sure, agreed);
    }
    return sure;
}
