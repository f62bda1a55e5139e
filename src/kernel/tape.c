#include "kernel/tape.h"

#include <string.h>

void tape_add(Tape *tape, const char *label, const int *faces, int count, bool typed)
{
    Thrown thrown = {
        .label = arena_string(tape->arena, label),
        .faces = arena_copy(tape->arena, faces, (size_t)count * sizeof *faces),
        .count = count,
        .typed = typed,
    };
    vector_add(tape->arena, &tape->throws, thrown);
}

void tape_add_summary(Tape *tape, const char *label, SummaryKind kind, int figure)
{
    vector_add(tape->arena, &tape->throws,
               (Thrown){.label = arena_string(tape->arena, label), .summary = kind, .figure = figure, .typed = true});
}

void tape_add_span(Tape *tape, const char *label, Span span)
{
    tape_add_summary(tape, label, SUMMARY_SPAN, span.low);
    tape->throws.at[tape->throws.count - 1].top = span.high;
}

/* Adds faces that a question has been answered with: as a throw of their own, or to the last if they follow from it. */
static void add_answer(Tape *tape, const Question *question, const int *faces, int count, bool typed)
{
    if (!question->again) {
        tape_add(tape, question->label, faces, count, typed);
        return;
    }
    Thrown *last = &tape->throws.at[tape->throws.count - 1];
    int *all = arena_alloc(tape->arena, (size_t)(last->count + count) * sizeof *all);
    memcpy(all, last->faces, (size_t)last->count * sizeof *all);
    memcpy(all + last->count, faces, (size_t)count * sizeof *all);
    last->faces = all;
    last->count += count;
}

bool tape_read_wanted(Tape *tape, const char *text, Error *error)
{
    const Question *wanted = &tape->wanted;
    int faces[MOST_DICE];
    if (span_is_meant(wanted, text)) {
        Span span;
        if (!span_read(wanted, text, &span, error))
            return false;
        if (span.low == span.high)
            add_answer(tape, wanted, &span.low, 1, true);
        else
            tape_add_span(tape, wanted->label, span);
    } else if (summary_is_meant(wanted, text)) {
        if (!summary_read(wanted, text, faces, error))
            return false;
        tape_add_summary(tape, wanted->label, summary_of(wanted).kind, faces[0]);
    } else {
        if (!question_read(wanted, text, faces, error))
            return false;
        add_answer(tape, wanted, faces, question_face_count(wanted), true);
    }
    return true;
}

static void throw_for_player(Tape *tape, const Question *question)
{
    int faces[MOST_DICE];
    int count = question_throw(question, &tape->dice.random, faces);
    add_answer(tape, question, faces, count, false);
}

void tape_throw_wanted(Tape *tape)
{
    throw_for_player(tape, &tape->wanted);
}

static bool fits(const Thrown *thrown, const Question *question)
{
    if (strcmp(thrown->label, question->label) != 0)
        return false;
    if (thrown->summary == SUMMARY_SPAN)
        return span_allowed(question, (Span){thrown->figure, thrown->top});
    return thrown->summary ? thrown->summary == summary_of(question).kind && summary_allows(question, thrown->figure)
                           : question_allows(question, thrown->faces, thrown->count);
}

bool tape_asks(const DiceChoice own[SIDES], const char *const *small, const Question *question)
{
    bool asks = question->kind == ASK_MEASURE;
    for (int side = 0; side < SIDES; side++)
        if (question->side == side || question->side == NO_SIDE)
            asks |= own[side] == DICE_OWN || (own[side] == DICE_MAIN && !question_is_among(question, small));
    return asks;
}

static void ask_or_throw(Tape *tape, const Question *question)
{
    bool hidden = question->secret && (question->kind == ASK_CARD ? tape->unseen : tape->unseen >> question->side & 1);
    tape->stopped = !hidden && tape_asks(tape->own, tape->small, question);
    if (tape->stopped)
        tape->wanted = question_kept(tape->arena, question);
    else
        throw_for_player(tape, question);
}

/* Sees to any dice of the next throw that are still to be thrown again. Nothing that was recorded after it can stand.
 */
static void finish_throw(Tape *tape, const Question *question)
{
    const Thrown *thrown = &tape->throws.at[tape->played];
    Question next;
    while (!tape->stopped && !thrown->summary &&
           question_goes_on(question, thrown->faces, thrown->count, tape->arena, &next)) {
        tape->cut |= tape->throws.count > tape->played + 1;
        tape->throws.count = tape->played + 1;
        ask_or_throw(tape, &next);
    }
}

static int answer(Dice *dice, const Question *question)
{
    Tape *tape = (Tape *)dice;
    if (!tape->stopped && tape->played < tape->throws.count && !fits(&tape->throws.at[tape->played], question)) {
        tape->throws.count = tape->played;
        tape->cut = true;
    }
    if (!tape->stopped && tape->played == tape->throws.count)
        ask_or_throw(tape, question);
    if (!tape->stopped)
        finish_throw(tape, question);
    /* Random values, since a constant could keep a rule throwing for a long time. */
    if (tape->stopped)
        return question_sample(question, &tape->spare);
    Thrown *thrown = &tape->throws.at[tape->played++];
    thrown->kind = question->kind;
    thrown->side = question->side;
    thrown->secret = question->secret;
    thrown->dice = question->dice;
    thrown->dice_count = throw_dice_count(&question->dice);
    thrown->symbols = question->symbols ? question_kept(tape->arena, question).symbols : NULL;
    if (thrown->summary == SUMMARY_SPAN) {
        thrown->total = question_total(question, &thrown->figure);
        return question_answer(question, &thrown->figure);
    }
    if (thrown->summary) {
        thrown->total = thrown->summary == SUMMARY_TOTAL ? thrown->figure + question->dice.bonus : 0;
        return summary_answer(question, thrown->figure);
    }
    thrown->total = question_total(question, thrown->faces);
    thrown->card = question->kind == ASK_CARD ? question->cards[thrown->faces[0]].text : NULL;
    return question_answer(question, thrown->faces);
}

void tape_start(Tape *tape, Arena *arena, Random random)
{
    *tape = (Tape){.dice = {.random = random, .answer = answer}, .arena = arena};
}

void tape_rewind(Tape *tape)
{
    tape->played = 0;
    tape->stopped = false;
}

const char *thrown_faces_text(Arena *arena, const Thrown *thrown, const char *gap, const char *last)
{
    if (thrown->summary == SUMMARY_SPAN)
        return span_text(arena, (Span){thrown->figure, thrown->top});
    Text text = text_new(arena);
    int first = thrown->dice.formula ? thrown->dice_count : thrown->count;
    for (int i = 0; i < thrown->count; i++) {
        bool ends = i == first - 1 || i == thrown->count - 1;
        text_add(&text, i == 0 ? "" : i == first ? ", then " : ends ? last : gap);
        if (thrown->symbols)
            text_add(&text, thrown->symbols[thrown->faces[i] - 1].text);
        else
            text_format(&text, "%d", thrown->faces[i]);
    }
    if (thrown->summary)
        text_format(&text, "%s%d%s on %d dice", thrown->summary == SUMMARY_HIGHEST ? "a best of " : "", thrown->figure,
                    thrown->summary != SUMMARY_HITS ? ""
                    : thrown->figure == 1           ? " success"
                                                    : " successes",
                    thrown->dice_count);
    return text.data;
}

const char *thrown_text(Arena *arena, const Thrown *thrown)
{
    if (thrown->card)
        return thrown->card;
    if (thrown->symbols)
        return thrown_faces_text(arena, thrown, ", ", " and ");
    if (thrown->dice.formula && !thrown->summary)
        return arena_format(arena, "%d (%s on %s)", thrown->total, thrown_faces_text(arena, thrown, ", ", " and "),
                            throw_text(arena, &thrown->dice));
    Text text = text_new(arena);
    text_add(&text, thrown_faces_text(arena, thrown, " + ", " + "));
    int bonus = thrown->dice.bonus;
    if (bonus)
        text_format(&text, " %c %d", bonus < 0 ? '-' : '+', bonus < 0 ? -bonus : bonus);
    return text.data;
}

const char *thrown_total_text(Arena *arena, const Thrown *thrown, int added)
{
    int low = thrown->total + added, width = thrown->summary == SUMMARY_SPAN ? thrown->top - thrown->figure : 0;
    return span_text(arena, (Span){low, low + width});
}
