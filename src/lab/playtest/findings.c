/* What a designer should notice, in sentences. The sides' names may be singular or plural, so none is a subject. */
#include "lab/playtest/report.h"

#include <ctype.h>
#include <stdlib.h>

/* Below these, nothing is said. */
static const double many_draws = 0.2, many_bloodless = 0.05, often_lost = 0.5, few_attacks = 0.25, seldom_fielded = 0.1;

typedef struct {
    Arena *arena;
    const json_t *report;
    json_t *sentences;
} Findings;

#define say(findings, ...) json_array_append_new((findings)->sentences, json_sprintf(__VA_ARGS__))

static const char *percent(const Findings *findings, const json_t *row, const char *key)
{
    return page_percent(findings->arena, number_in(row, key));
}

/* Null if there are none. */
static const json_t *greatest(const json_t *rows, const char *key)
{
    const json_t *best = NULL;
    EACH_ROW (row, rows)
        if (!best || number_in(row, key) > number_in(best, key))
            best = row;
    return best;
}

static void judge_balance(Findings *findings)
{
    const json_t *results = json_object_get(findings->report, "results");
    int leader = number_in(json_array_get(results, 1), "count") > number_in(json_array_get(results, 0), "count");
    const json_t *ahead = json_array_get(results, (size_t)leader), *behind = json_array_get(results, !leader);
    int64_t won = (int64_t)number_in(ahead, "count"), decided = won + (int64_t)number_in(behind, "count");
    Estimate lead = decided ? estimate_rate(won, decided) : (Estimate){0};
    if (lead.low > 0.5)
        say(findings, "It %s %s, with %s of the games against %s for %s.",
            lead.low > 0.75    ? "heavily favours"
            : lead.value > 0.6 ? "favours"
                               : "leans a little to",
            text_in(ahead, "name"), percent(findings, ahead, "rate"), percent(findings, behind, "rate"),
            text_in(behind, "name"));
    else if (decided)
        say(findings, "Neither side has an edge that this many games can show: %s for %s, and %s for %s.",
            percent(findings, ahead, "rate"), text_in(ahead, "name"), percent(findings, behind, "rate"),
            text_in(behind, "name"));
    if (number_in(json_array_get(results, RESULT_DRAWN), "rate") >= many_draws)
        say(findings, "Draws are common: %s of the games.",
            percent(findings, json_array_get(results, RESULT_DRAWN), "rate"));
    long long unfinished = (long long)number_in(findings->report, "unfinished");
    if (unfinished)
        say(findings, "%s game%s had to be stopped, with no end in sight.", text_counted(findings->arena, unfinished),
            plural(unfinished));
}

static void judge_length(Findings *findings)
{
    const json_t *length = json_object_get(findings->report, "length");
    const json_t *endings = json_object_get(findings->report, "endings"), *commonest = greatest(endings, "count");
    if (number_in(commonest, "count") == 0)
        return;
    int from = (int)number_in(length, "tenth"), to = (int)number_in(length, "ninetieth");
    Text text = text_new(findings->arena);
    text_add(&text, number_in(length, "least") == number_in(length, "most") ? "Every game lasts " : "Most games last ");
    if (from != to)
        text_format(&text, "from %d to ", from);
    text_format(&text, "%d %s%s%s.", to, text_in(length, "unit"), plural(to), to == LONGEST_COUNTED ? " or more" : "");
    const char *title = text_in(commonest, "title");
    if (json_array_size(endings) > 1)
        text_format(&text, " The commonest ending is \"%c%s\" (%s).", tolower((unsigned char)*title), title + 1,
                    percent(findings, commonest, "rate"));
    say(findings, "%s", text.data);
}

static const char *type_name(const Findings *findings, const json_t *type)
{
    return arena_format(findings->arena, "%s (%s)", text_in(type, "name"), text_in(type, "side_name"));
}

static void judge_units(Findings *findings)
{
    const json_t *units = json_object_get(findings->report, "units");
    if (!*text_in(units, "harm"))
        return;
    json_t *types = json_array();
    Strings idle = {0};
    EACH_ROW (type, json_object_get(units, "types")) {
        if (number_in(type, "fielded") < seldom_fielded)
            continue;
        json_array_append(types, (json_t *)type);
        if (number_in(type, "attacks") < few_attacks)
            vector_add(findings->arena, &idle, type_name(findings, type));
    }
    const json_t *deadliest = greatest(types, "harm_done"), *frailest = greatest(types, "lost");
    Text text = text_new(findings->arena);
    if (number_in(deadliest, "harm_done") > 0)
        text_format(&text, "Unit for unit, the most harm is done by %s: %.1f %s a %s.", type_name(findings, deadliest),
                    number_in(deadliest, "harm_done"), text_in(units, "harm"), text_in(units, "per"));
    if (number_in(frailest, "lost") >= often_lost)
        text_format(&text, "%sThe most often lost: %s, %s of the time.", text.length ? " " : "",
                    type_name(findings, frailest), percent(findings, frailest, "lost"));
    if (text.length)
        say(findings, "%s", text.data);
    if (idle.count && (size_t)idle.count < json_array_size(types))
        say(findings, "These seldom or never attack: %s.", text_listed(findings->arena, idle, " and "));
    json_decref(types);
}

static int descending(const void *a, const void *b)
{
    return (*(const double *)a < *(const double *)b) - (*(const double *)a > *(const double *)b);
}

static int places_with_half(Arena *arena, const json_t *fighting)
{
    const json_t *places = json_object_get(fighting, "places");
    size_t count = json_array_size(places);
    double *attacks = arena_alloc(arena, count * sizeof *attacks), sum = 0;
    for (size_t i = 0; i < count; i++)
        attacks[i] = number_in(json_array_get(places, i), "count");
    qsort(attacks, count, sizeof *attacks, descending);
    size_t taken = 0;
    while (taken < count && 2 * sum < number_in(fighting, "attacks"))
        sum += attacks[taken++];
    return (int)taken;
}

static void judge_fighting(Findings *findings)
{
    const json_t *fighting = json_object_get(findings->report, "fighting");
    double bloodless = number_in(fighting, "bloodless") / number_in(findings->report, "games");
    if (bloodless >= many_bloodless)
        say(findings, "In %s of the games, nobody comes to blows.", page_percent(findings->arena, bloodless));
    const json_t *hottest = greatest(json_object_get(fighting, "places"), "count");
    if (!hottest)
        return;
    const char *patch = text_in(fighting, "patch"), *place = text_in(hottest, "place");
    if (*text_in(hottest, "name"))
        place = arena_format(findings->arena, "%s (%s)", text_in(hottest, "name"), place);
    int half = places_with_half(findings->arena, fighting);
    if (half == 1)
        say(findings, "One %s has %s of the fighting: %s.", patch, percent(findings, hottest, "share"), place);
    else
        say(findings, "Half of the fighting is in %d %s%s. The hottest is at %s, with %s.", half, patch,
            *patch == 'h' ? "es" : "s", place, percent(findings, hottest, "share"));
}

static void judge_neglect(Findings *findings)
{
    int never = 0, rarely = 0;
    /* An order that goes unused says more about the automatic players than about the rules. */
    EACH_ROW (row, json_object_get(findings->report, "neglected"))
        if (!text_in_is(row, "kind", "order"))
            ++*(number_in(row, "times") == 0 ? &never : &rarely);
    if (never && rarely)
        say(findings, "%d part%s of the rules never came into play, and %d more hardly ever.", never, plural(never),
            rarely);
    else if (never || rarely)
        say(findings, "%d part%s of the rules %s came into play.", never + rarely, plural(never + rarely),
            never ? "never" : "hardly ever");
}

json_t *playtest_findings(const json_t *report)
{
    Arena arena = {0};
    Findings findings = {&arena, report, json_array()};
    judge_balance(&findings);
    judge_length(&findings);
    judge_units(&findings);
    judge_fighting(&findings);
    judge_neglect(&findings);
    json_array_extend(findings.sentences, json_object_get(json_object_get(report, "cards"), "caveats"));
    arena_free(&arena);
    return findings.sentences;
}
