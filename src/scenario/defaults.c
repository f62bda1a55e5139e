/* Every load needs hundreds of defaults, so the parser is spared those that are one word, and sees each stock once. */
#include "scenario/defaults.h"

#include "platform/threads.h"
#include "scenario/yaml/parse.h"

#include <string.h>

typedef struct {
    const char *text; /* a stock's default is compiled in, and so is known by its address */
    const Node *node;
} Stock;

static Lock lock = LOCK_FREE;
static Arena for_good;
static VECTOR(Stock) stocks;

/* Under the lock. */
static const Node *stock_of(const char *text, Error *error)
{
    EACH (const Stock, stock, stocks)
        if (stock->text == text)
            return stock->node;
    const Node *node = parse_value(&for_good, NULL, text, error);
    if (node)
        vector_add(&for_good, &stocks, (Stock){text, node});
    return node;
}

const Node *default_of(Arena *arena, const Field *field, Error *error)
{
    const char *text = field->fallback;
    if (text[strspn(text, "0123456789abcdefghijklmnopqrstuvwxyz")] == '\0')
        return node_text(arena, text, (Origin){0});
    if (!field->stock)
        return parse_value(arena, NULL, text, error);
    lock_take(&lock);
    const Node *node = stock_of(text, error);
    lock_release(&lock);
    return node;
}
