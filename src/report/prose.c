/* An episode in words. Only its weightiest facts are told, in the order in which they began. */
#include "report/episode.h"

#include <string.h>

enum { MOST_FACTS = 5, MOST_NAMED = 3, LEAST_WEIGHT = 3, ALWAYS_TOLD = 10, CLEAR_LEAD = EVALUATION_WON * 2 / 5 };

typedef struct {
    Episode *episode;
    Arena *arena;
    Voice *voice;
    const Snapshot *now;
    Text text;
    Whos named;        /* so far in this paragraph */
    const char *where; /* the last place that a fight was said to be */
    int fights, side;  /* told so far; and who began the fight in the last sentence, or NO_SIDE */
    bool contrasted;   /* a fight has been set against the other side's, which bears doing only once */
} Prose;

static void add_sentence(Prose *prose, const char *clause)
{
    if (*clause)
        text_format(&prose->text, "%s%s.", prose->text.length ? " " : "", text_capitalised(prose->arena, clause));
}

static const char *mention(Prose *prose, const Who *who, bool side_is_plain)
{
    EACH (const Who, named, prose->named)
        side_is_plain |= named->piece == who->piece;
    vector_add(prose->arena, &prose->named, *who);
    return side_is_plain ? who->brief : who->full;
}

/* Too many to name are counted. */
static const char *subject_of(Prose *prose, const Fact *fact)
{
    Arena *arena = prose->arena;
    if (fact->who.count == 0)
        return fact->side == NO_SIDE ? "a unit" : naming_side(arena, prose->now, fact->side);
    if (fact->who.count > MOST_NAMED) {
        const char *units = naming_count(arena, fact->who.count, "unit");
        return arena_format(arena, "%.*s of %s units", (int)strcspn(units, " "), units,
                            naming_owner(arena, prose->now, fact->who.at[0].side));
    }
    const char *owner = arena_format(arena, "%s ", naming_owner(arena, prose->now, fact->who.at[0].side));
    Strings names = {0};
    for (int i = 0; i < fact->who.count; i++) {
        const char *name = mention(prose, &fact->who.at[i], i > 0);
        vector_add(arena, &names, i > 0 && strncmp(name, owner, strlen(owner)) == 0 ? name + strlen(owner) : name);
    }
    return text_listed(arena, names, " and ");
}

static const char *commander_of(const Prose *prose, int side)
{
    const char *name = prose->voice->commanders[side];
    return name && *name ? name
                         : arena_format(prose->arena, "%s commander", naming_owner(prose->arena, prose->now, side));
}

static const char *times_of(Arena *arena, int count)
{
    return count == 1 ? "" : count == 2 ? " twice" : arena_format(arena, " %s", naming_count(arena, count, "time"));
}

/* `was` follows the last name that has been filled in. */
static const char *blank_of(Prose *prose, const Fact *fact, const char *blank, const char **was)
{
    Arena *arena = prose->arena;
    int side = greater(fact->side, 0);
    if (strcmp(blank, "who") == 0) {
        *was = fact->who.count == 1 ? fact->who.at[0].was : "were";
        return subject_of(prose, fact);
    }
    if (strcmp(blank, "side") == 0) {
        *was = naming_was(naming_side(arena, prose->now, side));
        return naming_side(arena, prose->now, side);
    }
    if (strcmp(blank, "whom") == 0)
        return mention(prose, &fact->whom, true);
    const char *const blanks[][2] = {
        {"was", *was},
        {"commander", commander_of(prose, side)},
        {"where", fact->place.where},
        {"to", fact->place.to},
        {"place", fact->place.name ? fact->place.name : "the place"},
        {"times", times_of(arena, fact->count)},
        {"turns", naming_count(arena, fact->count, scenario_turn_name(prose->now->scenario))},
        {"amount", arena_format(arena, "%d", fact->amount)},
        {"s", plural(fact->amount)},
    };
    for (int i = 0; i < COUNT_OF(blanks); i++)
        if (strcmp(blank, blanks[i][0]) == 0)
            return blanks[i][1];
    return arena_format(arena, "{%s}", blank);
}

/* A place that is unknown takes the space before it away too. */
static const char *filled(Prose *prose, const Fact *fact, const char *words, const char *was)
{
    Text text = text_new(prose->arena);
    for (const char *open, *close; (open = strchr(words, '{')) && (close = strchr(open, '}')); words = close + 1) {
        const char *value = blank_of(prose, fact, arena_copy(prose->arena, open + 1, (size_t)(close - open - 1)), &was);
        text_add_bytes(&text, words, (size_t)(open - words) - (!*value && open > words && open[-1] == ' '));
        text_add(&text, value);
    }
    text_add(&text, words);
    return text.data;
}

static const char *harm_of(const Prose *prose, int harm)
{
    const Guide *guide = prose->now->guide;
    return arena_format(prose->arena, "%s %s", guide->harm_is_taken ? "took" : "lost",
                        naming_harm(prose->arena, harm, guide->harm));
}

/* "lost 2 figures, was shaken and fell back", or empty. An end leaves nothing else worth saying. */
static const char *suffered(Prose *prose, const Fact *fact, const Suffering *suffering, const char *was)
{
    if (suffering->end)
        return filled(prose, fact, suffering->end, was);
    Strings parts = {0};
    if (suffering->harm > 0)
        vector_add(prose->arena, &parts, harm_of(prose, suffering->harm));
    for (int i = 0; i < suffering->upshots.count; i++)
        vector_add(prose->arena, &parts, filled(prose, fact, suffering->upshots.at[i], was));
    return text_listed(prose->arena, parts, " and ");
}

static bool is_reply(const Prose *prose, const Fact *fact)
{
    const Fact *facts = prose->episode->facts.at;
    for (const Fact *earlier = facts; earlier < fact; earlier++)
        if (earlier->fight && earlier->who.count > 0 && earlier->who.at[0].piece == fact->whom.piece &&
            earlier->whom.piece == fact->who.at[0].piece)
            return prose->side == other_side(fact->side);
    return false;
}

static const char *opening_of(Prose *prose, const Fact *fact)
{
    const char *last = prose->where;
    prose->where = fact->place.where;
    if (is_reply(prose, fact))
        return "in reply, ";
    if (*fact->place.where && strcmp(last, fact->place.where) != 0 && (prose->fights % 2 == 0 || fact->given.end))
        return arena_format(prose->arena, "%s, ", fact->place.where);
    prose->where = last;
    if (prose->side != other_side(fact->side) || prose->contrasted)
        return "";
    prose->contrasted = true;
    return "for their part, ";
}

static const char *fight_of(Prose *prose, const Fact *fact)
{
    Text text = text_new(prose->arena);
    text_add(&text, opening_of(prose, fact));
    text_add(&text, subject_of(prose, fact));
    if (fact->who.count == 1 && fact->count > 1)
        text_add(&text, fact->count == 2 ? " twice" : " repeatedly");
    text_format(&text, " %s %s", fact->words, mention(prose, &fact->whom, true));
    const char *given = suffered(prose, fact, &fact->given, fact->whom.was);
    const char *taken = fact->who.count == 1 ? suffered(prose, fact, &fact->taken, "were") : "";
    if (*given)
        text_format(&text, ", which %s", given);
    if (*taken)
        text_format(&text, *given ? "; the attackers %s" : ", but %s",
                    *given ? taken : suffered(prose, fact, &fact->taken, fact->who.at[0].was));
    if (!*given && !*taken)
        text_add(&text, ", to no effect");
    prose->fights++;
    prose->side = fact->side;
    return text.data;
}

static const char *clause_of(Prose *prose, const Fact *fact)
{
    if (fact->fight)
        return fight_of(prose, fact);
    prose->side = NO_SIDE;
    if (*fact->words)
        return filled(prose, fact, fact->words, "was");
    const char *who = mention(prose, &fact->whom, false);
    return arena_format(prose->arena, "%s %s", who, suffered(prose, fact, &fact->given, fact->whom.was));
}

static bool is_told(const Episode *episode, const Fact *fact)
{
    int above = 0;
    EACH (const Fact, other, episode->facts)
        above += other->weight > fact->weight || (other->weight == fact->weight && other < fact);
    if (fact->weight >= ALWAYS_TOLD && (!fact->fight || fact->given.end || fact->taken.end))
        return above < 2 * MOST_FACTS;
    return fact->weight >= LEAST_WEIGHT && above < MOST_FACTS;
}

static void add_cost(Prose *prose, int untold)
{
    const Episode *episode = prose->episode;
    Strings costs = {0};
    for (int side = 0; side < SIDES; side++)
        if (episode->harm[side] > 0)
            vector_add(prose->arena, &costs,
                       arena_format(prose->arena, "%s %s", naming_side(prose->arena, prose->now, side),
                                    costs.count ? arena_format(prose->arena, "%d", episode->harm[side])
                                                : harm_of(prose, episode->harm[side])));
    if (costs.count > 0 && (untold > 0 || prose->fights > 2))
        add_sentence(prose, arena_format(prose->arena, "%s %s", prose->fights ? "in all," : "in scattered fighting,",
                                         text_listed(prose->arena, costs, " and ")));
    else if (untold > 0 && prose->fights == 0)
        add_sentence(prose, "there was some fighting, but nobody was the worse for it");
}

static void add_lead(Prose *prose)
{
    const Snapshot *now = prose->now;
    if (!now->rules->search.evaluate || !prose->voice->blooded || now->decider == DECIDER_OVER)
        return;
    int standing = now->rules->search.evaluate(now->settings, now->state), side = standing < 0;
    if (abs(standing) < CLEAR_LEAD || prose->voice->leader == side + 1)
        return;
    const char *name = naming_side(prose->arena, now, side);
    add_sentence(prose, prose->voice->leader ? arena_format(prose->arena, "the tide had turned in favour of %s", name)
                                             : arena_format(prose->arena, "by now %s had the upper hand", name));
    prose->voice->leader = side + 1;
}

/* A game with no board has no maps, and nothing else to show how it stands. */
static void add_panels(Prose *prose)
{
    const Scene *scene = &prose->now->scene;
    for (int i = 0; scene->board == BOARD_NONE && prose->text.length && i < scene->panels.count; i++) {
        const Panel *panel = &scene->panels.at[i];
        Text rows = text_new(prose->arena);
        for (int row = 0; row < panel->rows.count; row++)
            text_format(&rows, "%s%s %s", row ? ", " : "", panel->rows.at[row].label, panel->rows.at[row].value);
        add_sentence(prose, arena_format(prose->arena, "%s: %s", panel->title, rows.data));
    }
}

const char *episode_prose(Episode *episode, Voice *voice, const Snapshot *now)
{
    Prose prose = {episode, &episode->arena, voice, now, text_new(&episode->arena), .where = "", .side = NO_SIDE};
    Strings marches = episode_marches(episode, voice, now);
    for (int i = 0; i < marches.count; i++)
        add_sentence(&prose, marches.at[i]);
    int untold = 0;
    EACH (const Fact, fact, episode->facts) {
        if (is_told(episode, fact))
            add_sentence(&prose, clause_of(&prose, fact));
        else
            untold += fact->fight;
    }
    voice->blooded |= episode->harm[0] + episode->harm[1] > 0;
    add_cost(&prose, untold);
    add_lead(&prose);
    add_panels(&prose);
    return prose.text.data;
}
