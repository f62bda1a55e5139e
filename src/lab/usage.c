#include "lab/usage.h"

#include <stdio.h>
#include <string.h>

/* The reason is copied, since it may belong to settings that a card is about to replace. */
static void count_modifier(Usage *usage, const char *reason, int64_t count)
{
    int place = 0, order = 1;
    while (place < usage->modifiers.count &&
           (order = strncmp(reason, usage->modifiers.at[place].reason, sizeof(ModifierUse){0}.reason - 1)) > 0)
        place++;
    if (order == 0) {
        usage->modifiers.at[place].count += count;
    } else if (place < MOST_COUNTED) {
        usage->modifiers.count = lesser(usage->modifiers.count + 1, MOST_COUNTED);
        memmove(&usage->modifiers.at[place + 1], &usage->modifiers.at[place],
                (size_t)(usage->modifiers.count - place - 1) * sizeof(ModifierUse));
        ModifierUse *use = &usage->modifiers.at[place];
        use->count = count;
        snprintf(use->reason, sizeof use->reason, "%s", reason);
        text_make_printable(use->reason);
    }
}

static void on_event(Log *log, const Event *event)
{
    Usage *usage = ((UsageLog *)log)->usage;
    usage->rules[event->rule]++;
    for (int i = 0; event->modifiers && i < event->modifiers->count; i++)
        count_modifier(usage, event->modifiers->at[i].reason, 1);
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
        count_modifier(usage, more->modifiers.at[i].reason, more->modifiers.at[i].count);
}
