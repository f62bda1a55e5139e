#include "players/shortlist.h"

#include <stdlib.h>

enum { SHUFFLE = 1000, UNLIKE_UNIT = 1200, SAME_AGAIN = 60 };

typedef struct {
    int rank, place;
} Ticket;

int order_subject(const RuleSet *rules, Order order)
{
    bool named = order.verb != NO_VERB && rules->verbs[order.verb].arguments[0].field.type == FIELD_REFERENCE;
    return named ? order.arguments[0] + 1 : 0;
}

static int by_rank(const void *a, const void *b)
{
    const Ticket *first = a, *second = b;
    return first->rank != second->rank ? first->rank - second->rank : first->place - second->place;
}

/* How many of the orders round this one are of the same kind for the same unit. */
static int kin_of(const RuleSet *rules, const Order *listed, int count, int first)
{
    int last = first;
    while (last < count && listed[last].verb == listed[first].verb &&
           order_subject(rules, listed[last]) == order_subject(rules, listed[first]))
        last++;
    return last - first;
}

int shortlist(const RuleSet *rules, const Settings *settings, const State *state, Order first, Random *random,
              Order *orders, int most)
{
    Order listed[MOST_ORDERS];
    Ticket tickets[MOST_ORDERS];
    int count = rules->list_orders(settings, state, listed), subject = order_subject(rules, first);
    for (int i = 0; i < count;) {
        /* One of a dozen moves is less likely to matter than a unit's only shot. */
        int kin = kin_of(rules, listed, count, i), own = order_subject(rules, listed[i]);
        int spread = SHUFFLE + kin * SAME_AGAIN, handicap = subject && own != subject ? UNLIKE_UNIT : 0;
        for (int end = i + kin; i < end; i++)
            tickets[i] = (Ticket){handicap + random_below(random, spread), i};
    }
    qsort(tickets, (size_t)count, sizeof *tickets, by_rank);
    int taken = 0;
    orders[taken++] = first;
    for (int i = 0; i < count && taken < most; i++)
        if (!order_equal(listed[tickets[i].place], first) &&
            (!rules->general || rules->general->allows(settings, state, listed[tickets[i].place])))
            orders[taken++] = listed[tickets[i].place];
    return taken;
}
