#include "kernel/chances.h"

#include "kernel/expression.h"

enum { MOST_WORK = 4000000, MOST_HANDS = 8000 };

/* The most that one die can add. */
static int best_worth(const Question *question)
{
    int best = 0;
    for (int i = 0; i < question->dice.faces; i++)
        best = greater(best, question_worth(question, throw_face(&question->dice, i)));
    return best;
}

/* The spread of a total, or of a count of dice. */
static Spread add_up(Arena *arena, const Question *question)
{
    const Throw *dice = &question->dice;
    if (dice->formula)
        return dice->formula->spread;
    Ways ways = {dice->faces, arena_alloc(arena, (size_t)dice->faces * sizeof(Way))};
    for (int i = 0; i < dice->faces; i++)
        ways.at[i] = (Way){question_worth(question, throw_face(dice, i)), 1};
    Spread spread = spread_of_sum(arena, ways, dice->count);
    if (question->kind != ASK_HITS && question->kind != ASK_LOWS)
        spread.least += dice->bonus;
    return spread;
}

static Spread highest(Arena *arena, const Throw *dice)
{
    Spread spread = spread_new(arena, 0, throw_highest_face(dice) + 1);
    double all_below = 0;
    for (int top = 0; top < spread.size; top++) {
        int low_faces = 0;
        for (int i = 0; i < dice->faces; i++)
            low_faces += throw_face(dice, i) <= top;
        double all_low = 1;
        for (int die = 0; die < dice->count; die++)
            all_low *= (double)low_faces / dice->faces;
        spread.of[top] = all_low - all_below;
        all_below = all_low;
    }
    return spread;
}

/* For the questions that depend on the total alone: ask each total of a die that can only show it. */
static Spread by_total(Arena *arena, const Question *question)
{
    Spread totals = add_up(arena, question);
    Spread answers = spread_new(arena, 0, greater(question->table_size, 1) + 1);
    Question of_total = *question;
    of_total.dice = (Throw){.count = 1};
    for (int i = 0; i < totals.size; i++)
        answers.of[question_answer(&of_total, (int[]){totals.least + i})] += totals.of[i];
    return answers;
}

/* Ties are left out; scaling the rest up to 1 is the same as throwing them again. */
static Spread contest(Arena *arena, const Question *question)
{
    Spread totals = add_up(arena, question);
    Spread answers = spread_new(arena, 0, 2);
    for (int i = 0; i < totals.size; i++) {
        for (int j = 0; j < totals.size; j++) {
            int own = (totals.least + i) * question->table[0], rival = (totals.least + j) * question->table[1];
            if (own != rival)
                answers.of[own > rival] += totals.of[i] * totals.of[j];
        }
    }
    return answers;
}

static Spread cards(Arena *arena, const Question *question)
{
    Spread spread = spread_new(arena, 0, question->table_size);
    for (int kind = 0; kind < spread.size; kind++)
        spread.of[kind] = question->table[kind];
    return spread;
}

static Spread spread_of(Arena *arena, const Question *question)
{
    if (question->dice.formula && question->dice.count > 0) {
        Term handful = question_term(question);
        return term_spread(arena, &handful);
    }
    switch (question->kind) {
    case ASK_SUM:
    case ASK_HITS:
    case ASK_LOWS:
        return add_up(arena, question);
    case ASK_HIGHEST:
        return highest(arena, &question->dice);
    case ASK_CARD:
        return cards(arena, question);
    case ASK_CONTEST:
        return contest(arena, question);
    default:
        return by_total(arena, question);
    }
}

/* Keeps the answers in rising order. */
static void add_chance(Arena *arena, Chances *chances, Chance more)
{
    int place = chances->count;
    while (place > 0 && chances->at[place - 1].answer >= more.answer)
        place--;
    if (place < chances->count && chances->at[place].answer == more.answer) {
        chances->at[place].chance += more.chance;
        return;
    }
    vector_add(arena, chances, more);
    for (int i = chances->count - 1; i > place; i--)
        chances->at[i] = chances->at[i - 1];
    chances->at[place] = more;
}

/* Where every face matters, there is nothing for it but to try each way that the dice can fall. */
static bool every_hand(Arena *arena, const Question *question, Chances *chances)
{
    const Throw *dice = &question->dice;
    int hands = 1;
    for (int die = 0; die < dice->count; die++)
        hands *= dice->faces;
    *chances = (Chances){0};
    for (int hand = 0; hand < hands && hands <= MOST_HANDS; hand++) {
        int faces[MOST_READ];
        for (int die = 0, rest = hand; die < dice->count; die++, rest /= dice->faces)
            faces[die] = throw_face(dice, rest % dice->faces);
        add_chance(arena, chances, (Chance){question_answer(question, faces), 1.0 / hands});
    }
    return chances->count > 0;
}

/* Each way in which `left` dice can fall among the piles up to `pile`, in rising order. */
static void share_out(Arena *arena, const double *shares, int pile, int left, Chance so_far, Chances *chances)
{
    for (int count = 0; count <= left && so_far.chance > 0; count++) {
        if (count == left)
            vector_add(arena, chances, so_far);
        else if (pile > 0)
            share_out(arena, shares, pile - 1, left - count, so_far, chances);
        so_far = (Chance){so_far.answer + (1 << PILE_BITS * pile),
                          so_far.chance * shares[pile] * (left - count) / (count + 1)};
    }
}

static bool every_sorting(Arena *arena, const Question *question, Chances *chances)
{
    const Throw *dice = &question->dice;
    double shares[MOST_PILES] = {0};
    for (int i = 0; i < dice->faces; i++)
        shares[question->table[clamp(throw_face(dice, i), 1, question->table_size) - 1]] += 1.0 / dice->faces;
    *chances = (Chances){0};
    share_out(arena, shares, MOST_PILES - 1, dice->count, (Chance){0, 1}, chances);
    return true;
}

bool chances_of(Arena *arena, const Question *question, Chances *chances)
{
    if (question->kind == ASK_FACES)
        return every_hand(arena, question, chances);
    if (question->kind == ASK_SORT)
        return every_sorting(arena, question, chances);
    const Throw *dice = &question->dice;
    int64_t totals = dice->formula ? dice->formula->spread.size : (int64_t)dice->count * best_worth(question);
    if (totals * (question->kind == ASK_CONTEST ? totals : dice->count * dice->faces) > MOST_WORK)
        return false;
    Spread spread = spread_of(arena, question);
    double whole = 0;
    for (int i = 0; i < spread.size; i++)
        whole += spread.of[i];
    *chances = (Chances){0};
    for (int i = 0; i < spread.size; i++)
        if (spread.of[i] > 0)
            vector_add(arena, chances, (Chance){spread.least + i, spread.of[i] / whole});
    return chances->count > 0;
}
