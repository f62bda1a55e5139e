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
    const char *id = arena_format(teller->arena, "general-%d-%d-%s", general->side + 1,
                                  (int)(plan - general->plans.at) + 1, name);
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

static const char *loss_words(Arena *arena, const WingConduct *wing)
{
    int lost = losses_of(wing), units = wing->members.count;
    return lost == 0       ? "lost no units"
           : lost == units ? "was wiped out"
                           : arena_format(arena, "lost %s of its %s units", naming_number(arena, lost),
                                          naming_number(arena, units));
}

static const char *fate_of(const Teller *teller, const PlanConduct *plan, const WingConduct *wing)
{
    Arena *arena = teller->arena;
    bool last = plan == &teller->general->plans.at[teller->general->plans.count - 1];
    bool cued = wing->cue && !wing->too_late, gone = wing->members.count > 0 && losses_of(wing) == wing->members.count;
    const char *sent = wing->reserve ? "sent it in" : "gave it the word to attack";
    if (!teller->past)
        return gone   ? "It has been wiped out."
               : cued ? arena_format(arena, "He %s %s.", sent, in_turn(teller, wing->cue))
                      : arena_format(arena, "He has not yet %s.", wing->reserve ? sent : "given it the word to attack");
    if (!cued && gone)
        return arena_format(arena, "It was wiped out before he ever %s.", sent);
    const char *unsent = wing->reserve ? sent : "given it the word to attack";
    const char *word = cued                             ? arena_format(arena, "He %s %s.", sent, in_turn(teller, wing->cue))
                       : last && teller->battle->over ? arena_format(arena, "He never %s.", sent)
                       : arena_format(arena, "He had not %s when %s.", unsent,
                                      last ? "the battle left the screen" : "he changed his plan");
    if (!wing->fought)
        return arena_format(arena, "%s It %s no fighting%s.", word, last && teller->battle->over ? "saw" : "had seen",
                            losses_of(wing) ? arena_format(arena, ", but %s", loss_words(arena, wing))
                            : last && teller->battle->over ? ""
                            : cued ? (last ? " when the battle left the screen" : " when he changed his plan")
                                   : "");
    const char *how = cued && wing->fought < wing->cue ? "had already been in action"
                      : cued                           ? "came into action"
                                                       : "was in action all the same";
    return arena_format(arena, "%s It %s %s, and %s.", word, how,
                        cued && wing->fought == wing->cue ? "at once"
                        : cued && wing->fought > wing->cue
                            ? in_turn(teller, wing->fought)
                            : arena_format(arena, "%s %s %d", cued ? "since" : "from", teller->general->turn_name,
                                           wing->fought),
                        loss_words(arena, wing));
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

static bool withdrew_under(const Conduct *general, const PlanConduct *plan)
{
    EACH (const Withdrawal, one, general->withdrawals)
        if (one->began <= plan->last_turn && (!one->ended || one->ended > plan->turn))
            return true;
    return false;
}

static void add_maps(const Teller *teller, const PlanConduct *plan)
{
    Arena *arena = teller->arena;
    const Conduct *general = teller->general;
    MapSpan span = {plan->from, plan->to, teller->battle->inner, MAP_PLAN, general->side};
    bool reserve = false;
    int lost = 0;
    EACH (const WingConduct, wing, plan->wings) {
        reserve |= wing->reserve;
        lost += losses_of(wing);
    }
    Block *map = add(teller, BLOCK_MAP, "plan", plan,
                     arena_format(arena, "What %s general %s to do, on the field as he saw it %s.%s%s",
                                  general->army.owner, teller->past ? "meant" : "means", in_turn(teller, plan->turn),
                                  plan->attack ? "" : " A toothed bar is a line to be held.",
                                  reserve ? " Broken outlines mark what he kept in hand." : ""));
    map->map = span;
    map->paired = teller->past;
    if (!teller->past)
        return;
    span.shows = MAP_TRACKS;
    add(teller, BLOCK_MAP, "tracks", plan,
        arena_format(arena, "What happened: the way that each of his units went in %s.%s%s",
                     naming_turns(arena, general->turn_name, plan->turn, plan->last_turn),
                     lost ? " A cross is where one was lost." : "",
                     withdrew_under(general, plan) ? " A broken line is a withdrawal." : ""))
        ->map = span;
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
    text_add(&text, plan->about);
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
        text_format(&text, one == general->withdrawals.at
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
