/* A side throws a handful of dice, and each buys one order of the kind that its face allows. */
#include "rules/book/activation/activation.h"

static void add_fields(Arena *arena, const Rulebook *book, Fields *fields)
{
    Field *kinds = arena_alloc(arena, MOST_PILES * sizeof *kinds);
    for (int i = 0; i < book->activation.purchases.count; i++)
        kinds[i] = (Field){
            book->activation.purchases.at[i].name, (size_t)i, sizeof(int8_t), NUMBER(0, MOST_HANDFUL), .fallback = "0",
            .help = "The dice of this kind."};
    vector_add(arena, fields,
               (Field){FIELD(State, pool), RECORD(kinds), .label = "dice left",
                       .help = "The dice that the side to move has yet to spend."});
}

static const char *pool_text(Arena *arena, const Settings *rules, const State *state)
{
    Strings kinds = {0};
    for (int i = 0; i < rules->book->activation.purchases.count; i++)
        vector_add(arena, &kinds,
                   arena_format(arena, "%d for %s", state->pool[i], rules->book->activation.purchases.at[i].name));
    return text_listed(arena, kinds, " and ");
}

static void tell_pool(const Telling *tell, const Account *account)
{
    (void)account;
    text_format(tell->text, "The %s throw %s, and have %s.", army(tell), book_faces_text(tell),
                pool_text(tell->arena, tell->settings, tell->state));
}

static void throw_pool(Action *action)
{
    const Activating *how = &action->rules->book->activation;
    State *state = action->state;
    const Throw *die = book_dice(action->rules, value_in(&action->context, how->dice));
    int piles[MOST_MARKED_FACES], counts[MOST_PILES];
    for (int face = 0; face < MOST_MARKED_FACES; face++)
        for (piles[face] = 0; piles[face] < how->purchases.count; piles[face]++)
            if (how->purchases.at[piles[face]].faces >> face & 1)
                break;
    memset(state->pool, 0, sizeof state->pool);
    log_cue(action->log, how->rule, state->now.side,
            .detail = &(Account){action, tell_plainly, .words = "The dice for this turn's orders"});
    for (int left = clamp(value_in(&action->context, how->how_many), 0, MOST_HANDFUL); left > 0; left -= MOST_SORTED) {
        Throw handful = throw_of(die, lesser(left, MOST_SORTED));
        dice_sort(action->run.dice, state->now.side, "orders", &handful, piles, MOST_MARKED_FACES, counts);
        for (int i = 0; i < how->purchases.count; i++)
            state->pool[i] = (int8_t)(state->pool[i] + counts[i]);
    }
    book_tell(action, (tell_pool), how->rule, state->now.side);
}

/* The first kind of die that is left and buys it, or -1. */
static int die_for(const Settings *rules, const State *state, const BookOrder *order)
{
    for (int i = 0; i < rules->book->activation.purchases.count; i++)
        if (state->pool[i] > 0 && rules->book->activation.purchases.at[i].orders >> order->index & 1)
            return i;
    return -1;
}

static bool calls(Context *context, const BookOrder *order, Error *error)
{
    return order->idle || die_for(context->rules, context->state, order) >= 0 ||
           (error && fail(error, "You have no die left that lets a unit %s.", order->name));
}

static bool leaves_ready(const Context *context, const BookOrder *order)
{
    return !order->idle &&
           context->rules->book->activation.purchases.at[die_for(context->rules, context->state, order)].again;
}

static bool pay(Action *action, const BookOrder *order)
{
    if (!order->idle)
        action->state->pool[die_for(action->rules, action->state, order)]--;
    return true;
}

static void close_turn(Action *action)
{
    memset(action->state->pool, 0, sizeof action->state->pool);
}

static const char *prompt(Arena *arena, const Settings *rules, const State *state)
{
    return arena_format(arena, "your dice are %s", pool_text(arena, rules, state));
}

static void sheet(Author *author)
{
    const Rulebook *book = author->context.rules->book;
    Sheet *out = author->sheet;
    sheet_paragraph(out, "As its turn opens, a side throws a handful of %s, as many as %s. Each die buys one order.",
                    book_noun(author, book->activation.dice), book_noun(author, book->activation.how_many));
    sheet_headings(out, NAMES("Faces", "Orders", "The unit then"));
    EACH (const Purchase, purchase, book->activation.purchases) {
        Strings names = {0};
        EACH (const BookOrder, order, book->orders)
            if (purchase->orders >> order->index & 1)
                vector_add(out->arena, &names, order->name);
        sheet_row(out, purchase->faces_text);
        sheet_add_cell(out, text_listed(out->arena, names, " or "));
        sheet_add_cell(out, purchase->again ? "may have another order" : "has finished for the turn");
    }
}

const Activation by_pool = {
    {{"pool", "Throwing for orders"}},
    .add_fields = add_fields,
    .open = throw_pool,
    .calls = calls,
    .leaves_ready = leaves_ready,
    .pay = pay,
    .close = close_turn,
    .prompt = prompt,
    .sheet = sheet,
};
