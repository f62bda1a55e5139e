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

bool tape_read_wanted(Tape *tape, const char *text, Error *error)
{
    const Question *wanted = &tape->wanted;
    int faces[MOST_DICE];
    if (summary_is_meant(wanted, text)) {
        if (!summary_read(wanted, text, faces, error))
            return false;
        tape_add_summary(tape, wanted->label, summary_of(wanted).kind, faces[0]);
    } else {
        if (!question_read(wanted, text, faces, error))
            return false;
        tape_add(tape, wanted->label, faces, question_face_count(wanted), true);
    }
    return true;
}

static void throw_for_player(Tape *tape, const Question *question)
{
    int faces[MOST_DICE];
    question_throw(question, &tape->dice.random, faces);
    tape_add(tape, question->label, faces, question_face_count(question), false);
}

void tape_throw_wanted(Tape *tape)
{
    throw_for_player(tape, &tape->wanted);
}

/* The question's tables may live on the rule's stack, so they are copied. */
static void stop(Tape *tape, const Question *question)
{
    size_t size = (size_t)question->table_size;
    tape->stopped = true;
    tape->wanted = *question;
    tape->wanted.table = arena_copy(tape->arena, question->table, size * sizeof *question->table);
    if (question->cards)
        tape->wanted.cards = arena_copy(tape->arena, question->cards, size * sizeof *question->cards);
}

static bool fits(const Thrown *thrown, const Question *question)
{
    if (strcmp(thrown->label, question->label) != 0)
        return false;
    return thrown->summary ? thrown->summary == summary_of(question).kind && summary_allows(question, thrown->figure)
                           : question_allows(question, thrown->faces, thrown->count);
}

static int answer(Dice *dice, const Question *question)
{
    Tape *tape = (Tape *)dice;
    if (tape->played < tape->throws.count && !fits(&tape->throws.at[tape->played], question)) {
        tape->throws.count = tape->played;
        tape->cut = true;
    }
    if (tape->played == tape->throws.count && !tape->stopped) {
        if (question->kind == ASK_MEASURE ||
            (question->side == NO_SIDE ? tape->own[0] || tape->own[1] : tape->own[question->side]))
            stop(tape, question);
        else
            throw_for_player(tape, question);
    }
    /* Random values, since a constant could keep a rule throwing for a long time. */
    if (tape->stopped)
        return question_sample(question, &tape->spare);
    Thrown *thrown = &tape->throws.at[tape->played++];
    thrown->kind = question->kind;
    thrown->side = question->side;
    thrown->dice = question->dice;
    thrown->dice_count = throw_dice_count(&question->dice);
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
    Text text = text_new(arena);
    for (int i = 0; i < thrown->count; i++)
        text_format(&text, "%s%d", i == 0 ? "" : i == thrown->count - 1 ? last : gap, thrown->faces[i]);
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
