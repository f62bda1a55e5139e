#include "kernel/rerolls.h"

#include <string.h>

static const double too_rare = 1e-10;

static bool calls_for(const Term *term, Again again, int face)
{
    if (again.on == AGAIN_ON_FACES)
        return face >= again.least && face <= again.most;
    return again.on != AGAIN_NEVER && term->test != TERM_NUMBER && term_worth(term, face) == (again.on == AGAIN_ON_HIT);
}

static int faces_calling_for(const Term *term, Again again)
{
    int count = 0;
    for (int i = 0; again.on != AGAIN_NEVER && i < term->dice.faces; i++)
        count += calls_for(term, again, throw_face(&term->dice, i));
    return count;
}

static void add_first_falls(Falls *falls, const Term *term)
{
    for (int i = 0; i < term->dice.count; i++, falls->count++)
        falls->at[falls->count] = (Fall){term, falls->count};
    if (term->left) {
        add_first_falls(falls, term->left);
        add_first_falls(falls, term->right);
    }
}

void again_start(Falls *falls, const Term *root)
{
    falls->count = 0;
    add_first_falls(falls, root);
}

bool again_follow(Falls *falls, int index, int face)
{
    Fall fall = falls->at[index];
    const Term *term = fall.term;
    if (falls->count == MOST_DICE)
        return true;
    if (fall.kind == FALL_FIRST && calls_for(term, term->reroll, face)) {
        falls->at[falls->count++] = (Fall){term, fall.die, FALL_REROLL};
        return false;
    }
    if (fall.explosions < term->explosions && calls_for(term, term->explode, face))
        falls->at[falls->count++] = (Fall){term, fall.die, FALL_EXPLOSION, fall.explosions + 1};
    return true;
}

int again_throw(const Term *root, Random *random, int *faces)
{
    Falls falls;
    again_start(&falls, root);
    for (int i = 0; i < falls.count; i++) {
        faces[i] = throw_one(&falls.at[i].term->dice, random);
        again_follow(&falls, i, faces[i]);
    }
    return falls.count;
}

void again_settle(const Term *root, const int *faces, int *settled)
{
    Falls falls;
    again_start(&falls, root);
    memset(settled, 0, (size_t)falls.count * sizeof *settled);
    for (int i = 0; i < falls.count; i++) {
        const Term *term = falls.at[i].term;
        if (again_follow(&falls, i, faces[i]))
            settled[falls.at[i].die] += term->explode.on ? term_worth(term, faces[i]) : faces[i];
    }
}

bool again_is_possible(const Term *term)
{
    return term &&
           (term->reroll.on || term->explode.on || again_is_possible(term->left) || again_is_possible(term->right));
}

int again_most_explosions(const Term *term)
{
    int exploding = faces_calling_for(term, term->explode), most = 0;
    for (double chance = 1; 2 * exploding <= term->dice.faces && chance > too_rare; most++)
        chance *= (double)exploding / term->dice.faces;
    return most;
}

void again_range(const Term *term, int *low, int *high)
{
    int loss = 0, gain = 0; /* the most that a face which explodes takes away, and adds */
    *low = MOST_FACES;
    *high = -MOST_FACES;
    for (int i = 0; i < term->dice.faces; i++) {
        int face = throw_face(&term->dice, i), worth = term_worth(term, face);
        *low = lesser(*low, worth);
        *high = greater(*high, worth);
        loss = calls_for(term, term->explode, face) ? lesser(loss, worth) : loss;
        gain = calls_for(term, term->explode, face) ? greater(gain, worth) : gain;
    }
    *low += term->explosions * loss;
    *high += term->explosions * gain;
}

double again_weight(const Term *term, int index)
{
    return !calls_for(term, term->reroll, throw_face(&term->dice, index)) +
           (double)faces_calling_for(term, term->reroll) / term->dice.faces;
}

/* `going` is the spread of what a die that is still exploding has come to so far. */
Spread again_exploded(Arena *arena, const Term *term)
{
    int low, high, faces = term->dice.faces;
    again_range(term, &low, &high);
    int least = lesser(low, 0), size = greater(high, 0) - least + 1;
    Spread ended = spread_new(arena, least, size), going = spread_new(arena, least, size);
    going.of[-least] = 1;
    for (int thrown = 0; thrown <= term->explosions; thrown++) {
        Spread next = spread_new(arena, least, size);
        for (int index = 0; index < faces; index++) {
            int face = throw_face(&term->dice, index);
            double chance = (thrown == 0 ? again_weight(term, index) : 1) / faces;
            Spread *to = thrown < term->explosions && calls_for(term, term->explode, face) ? &next : &ended;
            for (int i = 0; i < size; i++)
                if (going.of[i] > 0)
                    to->of[i + term_worth(term, face)] += going.of[i] * chance;
        }
        going = next;
    }
    return spread_trimmed(ended);
}

const char *again_text(Arena *arena, Again again)
{
    if (again.on != AGAIN_ON_FACES)
        return again.on == AGAIN_ON_MISS ? "misses" : "hits";
    if (again.least == again.most)
        return arena_format(arena, "%ds", again.least);
    return arena_format(arena, "%ds %s %ds", again.least, again.most == again.least + 1 ? "and" : "to", again.most);
}
