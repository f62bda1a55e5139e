#include "report/generals/debrief.h"

#include <string.h>

/* A wing with more kinds of unit than this is told by its tags alone. */
enum { MOST_NAMES = 4 };

typedef struct {
    const Conducts *battle;
    const Conduct *general;
    Blocks *blocks;
    Arena *arena;
    int level;
    bool past; /* the tense */
} Teller;

static const char *in_turn(const Teller *teller, int turn)
{
    return arena_format(teller->arena, "in %s %d", teller->general->turn_name, turn);
}

static const char *title_of(Arena *arena, const Conduct *general)
{
    return text_capitalised(arena, arena_format(arena, "%s general", general->army.owner));
}

/* Its id lasts for as long as the plan does, whatever is added to the game. */
static Block *add(const Teller *teller, BlockKind kind, const char *name, const PlanConduct *plan, const char *text)
{
    const Conduct *general = teller->general;
    const char *id =
        arena_format(teller->arena, "general-%d-%d-%s", general->side + 1, (int)(plan - general->plans.at) + 1, name);
    return blocks_add(teller->blocks, kind, id, plan->from ? plan->from : plan->to, text);
}

/* "knights (R1, R2) and archers (R5)" */
static const char *units_of(Arena *arena, const WingConduct *wing)
{
    Strings names = {0}, tags = {0}, groups = {0};
    EACH (const Member, member, wing->members) {
        strings_add_once(arena, &names, member->name);
        vector_add(arena, &tags, member->label);
    }
    for (int i = 0; i < names.count; i++) {
        Text own = text_new(arena);
        EACH (const Member, member, wing->members)
            if (strcmp(member->name, names.at[i]) == 0)
                text_format(&own, "%s%s", own.length ? ", " : "", member->label);
        vector_add(arena, &groups, arena_format(arena, "%s (%s)", text_in_sentence(arena, names.at[i]), own.data));
    }
    return text_listed(arena, names.count > MOST_NAMES ? tags : groups, " and ");
}

static int losses_of(const WingConduct *wing)
{
    int lost = 0;
    EACH (const Member, member, wing->members)
        lost += member->lost;
    return lost;
}

static int falls_of(const WingConduct *wing)
{
    int falls = 0;
    EACH (const Member, member, wing->members)
        falls += member->falls;
    return falls;
}

static const char *loss_words(Arena *arena, const WingConduct *wing)
{
    int lost = losses_of(wing), falls = falls_of(wing), units = wing->members.count;
    if (lost == units && units > 0)
        return "was wiped out";
    if (falls == 1 && lost == 0)
        return "lost a unit, which came back or was replaced";
    if (falls > lost)
        return arena_format(arena, "lost %s, of which %s came back or %s replaced", naming_count(arena, falls, "unit"),
                            lost ? naming_number(arena, falls - lost) : "all", falls - lost == 1 ? "was" : "were");
    return lost == 0 ? "lost no units"
                     : arena_format(arena, "lost %s of its %s units", naming_number(arena, lost),
                                    naming_number(arena, units));
}

static bool is_wiped_out(const WingConduct *wing)
{
    return wing->members.count > 0 && losses_of(wing) == wing->members.count;
}

/* Null if the plan lasted to the end of the battle. */
static const char *cut_short(const Teller *teller, const PlanConduct *plan)
{
    if (plan < &teller->general->plans.at[teller->general->plans.count - 1])
        return "when he changed his plan";
    return teller->battle->over ? NULL : "when the battle left the screen";
}

static const char *cue_words(const Teller *teller, const PlanConduct *plan, const WingConduct *wing)
{
    Arena *arena = teller->arena;
    const char *did = wing->reserve ? "committed it" : "let it loose", *until = cut_short(teller, plan);
    if (wing->cue && !wing->too_late)
        return arena_format(arena, "He %s %s.", did, in_turn(teller, wing->cue));
    if (is_wiped_out(wing))
        return arena_format(arena, "It was wiped out before he ever %s.", did);
    if (!teller->past)
        return arena_format(arena, "He has not yet %s.", did);
    return until ? arena_format(arena, "He had not %s %s.", did, until) : arena_format(arena, "He never %s.", did);
}

static const char *fate_of(const Teller *teller, const PlanConduct *plan, const WingConduct *wing)
{
    Arena *arena = teller->arena;
    const char *cue = cue_words(teller, plan, wing), *losses = loss_words(arena, wing);
    bool cued = wing->cue && !wing->too_late;
    if (!teller->past || (!cued && is_wiped_out(wing)))
        return cue;
    if (!wing->fought) {
        const char *until = cut_short(teller, plan);
        const char *idle = !until ? "saw no fighting"
                           : cued ? arena_format(arena, "had seen no fighting %s", until)
                                  : "had seen no fighting";
        return arena_format(arena, "%s It %s%s%s.", cue, idle, losses_of(wing) ? ", but " : "",
                            losses_of(wing) ? losses : "");
    }
    const char *when = in_turn(teller, wing->fought);
    const char *action = !cued                      ? arena_format(arena, "was drawn into the fighting %s", when)
                         : wing->fought < wing->cue ? arena_format(arena, "had first been in action %s", when)
                         : wing->fought > wing->cue
                             ? arena_format(arena, "came into action %s", when)
                             : arena_format(arena, "was in action that same %s", teller->general->turn_name);
    return arena_format(arena, "%s It %s, and %s.", cue, action, losses);
}

static void tell_wings(const Teller *teller, const PlanConduct *plan)
{
    Arena *arena = teller->arena;
    Text list = text_new(arena);
    EACH (const WingConduct, wing, plan->wings) {
        const char *units = units_of(arena, wing);
        text_format(&list, "%s%s%s%s%s %s to %s. %s", list.length ? "\n" : "", text_capitalised(arena, wing->name),
                    *units ? ", made up of " : "", units, *units ? "," : "", teller->past ? "was" : "is", wing->task,
                    fate_of(teller, plan, wing));
    }
    if (list.length)
        add(teller, BLOCK_LIST, "wings", plan, list.data);
}

static void add_maps(const Teller *teller, const PlanConduct *plan)
{
    Arena *arena = teller->arena;
    const Conduct *general = teller->general;
    MapSpan span = {plan->from, plan->to, teller->battle->inner, MAP_PLAN, general->side};
    bool reserve = false, fell = false;
    EACH (const WingConduct, wing, plan->wings) {
        reserve |= wing->reserve;
        fell |= falls_of(wing) > 0;
    }
    Block *map = add(teller, BLOCK_MAP, "plan", plan,
                     arena_format(arena, "What %s general %s to do, on the field as it was %s.%s%s",
                                  general->army.owner, teller->past ? "meant" : "means", in_turn(teller, plan->turn),
                                  plan->attack ? "" : " A toothed bar is a line to be held.",
                                  reserve ? " Broken outlines mark a reserve." : ""));
    map->map = span;
    map->paired = teller->past;
    if (!teller->past)
        return;
    span.shows = MAP_TRACKS;
    add(teller, BLOCK_MAP, "tracks", plan,
        arena_format(arena, "What happened: the way that each of his units went in %s.%s%s",
                     naming_turns(arena, general->turn_name, plan->turn, plan->last_turn),
                     fell ? " A cross is where one fell." : "",
                     plan->withdrew ? " Any broken line is a withdrawal." : ""))
        ->map = span;
}

static bool speaks_of_flanks(const PlanConduct *plan)
{
    EACH (const WingConduct, wing, plan->wings)
        if (strstr(wing->task, "left") || strstr(wing->task, "right"))
            return true;
    return false;
}

static void tell_plan(const Teller *teller, const PlanConduct *plan)
{
    static const char *const ordinals[] = {"first ", "second ", "third "};
    Arena *arena = teller->arena;
    const Conduct *general = teller->general;
    int index = (int)(plan - general->plans.at);
    const char *ordinal = general->plans.count == 1 ? "" : index < COUNT_OF(ordinals) ? ordinals[index] : "next ";
    add(teller, BLOCK_HEADING, "name", plan, arena_format(arena, "His %splan: %s", ordinal, plan->name))->level =
        teller->level + 1;
    Text text = text_new(arena);
    if (index > 0 && plan->why)
        text_format(&text, "%s he gave up his %s plan, because %s. ",
                    text_capitalised(arena, in_turn(teller, plan->turn)), index == 1 ? "first" : "last", plan->why);
    if (index == 0 && plan->turn > 1)
        text_format(&text, "He made it %s. ", in_turn(teller, plan->turn));
    text_add(&text, plan->about);
    if (speaks_of_flanks(plan))
        text_format(&text, " Left and right are his own, as he %s his enemy.", teller->past ? "faced" : "faces");
    if (!plan->from && !teller->past)
        text_add(&text, " He will fit it to the ground once his army has deployed, so there is no map yet.");
    if (*text_on_one_line(arena, text.data))
        add(teller, BLOCK_PARAGRAPH, "about", plan, text_on_one_line(arena, text.data));
    tell_wings(teller, plan);
    if (plan->from)
        add_maps(teller, plan);
}

static void tell_end(const Teller *teller)
{
    Arena *arena = teller->arena;
    const Conduct *general = teller->general;
    Text text = text_new(arena);
    EACH (const Withdrawal, one, general->withdrawals) {
        text_format(&text,
                    one == general->withdrawals.at
                        ? " %s he judged his army too weak to win, and ordered it to break off."
                        : " %s he broke off again.",
                    text_capitalised(arena, in_turn(teller, one->began)));
        if (one->ended)
            text_format(&text, " He took heart, and turned to fight, %s.", in_turn(teller, one->ended));
    }
    if (general->relieved)
        text_format(&text, " From %s %d his army was out of his hands.", general->turn_name, general->relieved);
    if (teller->past && !teller->battle->over)
        text_add(&text, " The rest of the battle was fought unseen.");
    if (text.length)
        add(teller, BLOCK_PARAGRAPH, "end", &general->plans.at[general->plans.count - 1], text.data + 1);
}

static void tell_general(const Teller *teller)
{
    Arena *arena = teller->arena;
    const Conduct *general = teller->general;
    const PlanConduct *first = general->plans.at;
    add(teller, BLOCK_HEADING, "heading", first, title_of(arena, general))->level = teller->level;
    add(teller, BLOCK_PARAGRAPH, "character", first,
        arena_format(arena, "His character was %s: %s.%s%s", general->diced ? "diced in secret" : "chosen",
                     general->character, *general->about ? " " : "", general->about))
        ->general = general;
    for (int i = teller->past ? 0 : general->plans.count - 1; i < general->plans.count; i++)
        tell_plan(teller, &general->plans.at[i]);
    tell_end(teller);
}

void debrief_tell(const Conducts *conducts, int level, Blocks *blocks)
{
    EACH (const Conduct, general, conducts->generals)
        tell_general(&(Teller){conducts, general, blocks, blocks->arena, level, conducts->settled});
}

const char *debrief_summary(Arena *arena, const Conducts *conducts)
{
    Text text = text_new(arena);
    EACH (const Conduct, general, conducts->generals) {
        text_format(&text, "%s%s %s %s. His plan%s: ", text.length ? " " : "", title_of(arena, general),
                    conducts->settled ? "was" : "is", general->character, plural(general->plans.count));
        EACH (const PlanConduct, plan, general->plans)
            text_format(&text, "%s%s", plan == general->plans.at ? "" : ", then ", plan->name);
        text_add(&text, ".");
    }
    return text.data;
}
