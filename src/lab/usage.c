#include "lab/usage.h"

#include <string.h>

/* A modifier's reason is a string constant, or belongs to the settings, so it can be kept. */
static void count_modifier(Usage *usage, ModifierUse use)
{
    int place = 0, order = 1;
    while (place < usage->modifiers.count && (order = strcmp(use.reason, usage->modifiers.at[place].reason)) > 0)
        place++;
    if (order == 0) {
        usage->modifiers.at[place].count += use.count;
    } else if (place < MOST_COUNTED) {
        usage->modifiers.count = lesser(usage->modifiers.count + 1, MOST_COUNTED);
        memmove(&usage->modifiers.at[place + 1], &usage->modifiers.at[place],
                (size_t)(usage->modifiers.count - place - 1) * sizeof use);
        usage->modifiers.at[place] = use;
    }
}

static void on_event(Log *log, const Event *event)
{
    Usage *usage = ((UsageLog *)log)->usage;
    usage->rules[event->rule]++;
    for (int i = 0; event->modifiers && i < event->modifiers->count; i++)
        count_modifier(usage, (ModifierUse){event->modifiers->at[i].reason, 1});
}

static void on_order(Log *log, int verb)
{
    ((UsageLog *)log)->usage->orders[verb]++;
}

UsageLog usage_log(Usage *usage)
{
    return (UsageLog){{.event = on_event, .order = on_order}, usage};
}

void usage_add(Usage *usage, const Usage *more)
{
    for (int i = 0; i < MOST_COUNTED; i++) {
        usage->orders[i] += more->orders[i];
        usage->rules[i] += more->rules[i];
    }
    for (int i = 0; i < more->modifiers.count; i++)
        count_modifier(usage, more->modifiers.at[i]);
}
