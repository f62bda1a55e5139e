/* A rulebook's entry in the contract: its verbs, events and measures, and the engine's hooks. */
#include "kernel/playout.h"
#include "rules/book/activation/activation.h"
#include "rules/book/drill/drill.h"

static void blank(const RuleSet *rules, Settings *settings)
{
    settings->book = (const Rulebook *)rules;
}

static bool is_dicing(const Settings *rules, const State *state)
{
    return book_dicing(state) != NO_SIDE || deployment_is_dicing(rules, state);
}

static bool awaits_reply(const Settings *rules, const State *before, const State *after)
{
    (void)before;
    return after->halt.question && book_pending(rules, after) >= 0;
}

static void forget(const Settings *rules, State *state, int side)
{
    secrets_forget(rules, state, side);
    if (rules->book->activation.way->forget)
        rules->book->activation.way->forget(state, side);
}

const PlainHooks book_plain_hooks = {
    .set_up = book_set_up,
    .pending = book_pending,
    .list_orders = book_list_orders,
    .check_order = book_check_order,
    .apply = book_apply,
    .describe = book_describe,
    .drill = book_drill,
    .scene = book_scene,
    .sheet = book_sheet,
};

DEFINE_FOG_HOOKS(book_plain_hooks)

RULE_SET(book_hooks) = {
    .settings_size = sizeof(Settings),
    .state_size = sizeof(State),
    .small_throws = (const char *const[]){LANDSCAPE_THROWS, "army", "unit", "reserve", "spotting", NULL},
    .lab_games = 1000,
    .blank = blank,
    .prepare = book_prepare,
    .side = armies_side,
    .turn = turns_number,
    .is_dicing = is_dicing,
    FOG_HOOKS,
    .playout = playout,
    .outcome = book_outcome,
    .awaits_reply = awaits_reply,
    .kit = book_kit,
    .invariants = book_invariants,
    .edit = book_edit,
    .piece_kit = &book_piece_kit,
    .general = &general_part,
    .secrets = SECRETS_FIELD,
    .forget = forget,
    .search = {.evaluate = book_evaluate, .turns_ahead = 3},
    .staging = &(const BattlePart){.troop_type = book_type_name,
                                   .most_units = armies_most_units,
                                   .ground_kind = book_ground_name,
                                   .worth = staging_worth,
                                   .fit = book_fit,
                                   .brief = book_brief,
                                   .report = book_report},
};

const Rulebook *book_of(const RuleSet *rules)
{
    return rules->blank == blank ? (const Rulebook *)rules : NULL;
}

/* Events */

Rulebook *book_new(Arena *arena)
{
    static const Rule shared[] = {DEPLOYMENT_RULES};
    static const Rule own[BOOK_EVENTS] = {
        [EVENT_ARMY_SIZE] = {"army_size", tell_words, "Dicing for an army's size",
                             .words = "The {army} throw {throw}, and field {amount} unit{s}."},
        [EVENT_DICED_UNIT] = {"diced_unit", tell_diced_unit, "Dicing for a unit"},
        [EVENT_TURN] = {"round", book_narrate, .heading = true, .incidental = true},
        [EVENT_DESTROYED] = {"destroyed", book_narrate, "A unit is destroyed"},
        [EVENT_END] = {"end", tell_ending},
        [EVENT_NOTE] = {"remark", book_narrate, .incidental = true},
    };
    Rulebook *book = arena_alloc(arena, sizeof *book);
    for (int i = 0; i < COUNT_OF(shared); i++)
        vector_add(arena, &book->events, shared[i]);
    for (int i = 0; i < BOOK_EVENTS; i++) {
        book->event_at[i] = book->events.count;
        vector_add(arena, &book->events, own[i]);
    }
    for (int i = 0; i < book->event_at[EVENT_TURN]; i++)
        book->events.at[i].optional = i != RULE_OBJECTIVE;
    return book;
}

/* A name that is taken by one of the engine's events, which has its own narrator, gets a word before it. */
int book_event(Arena *arena, Rulebook *book, const char *name, const char *title, bool blow)
{
    for (int i = 0; i < book->events.count; i++) {
        Rule *rule = &book->events.at[i];
        if (!name_matches(rule->name, name))
            continue;
        if (i <= book->event_at[EVENT_NOTE] || rule->blow != blow)
            return book_event(arena, book, arena_format(arena, "own_%s", name), title, blow);
        return i;
    }
    if (book->events.count == MOST_EVENTS)
        return -1;
    vector_add(arena, &book->events, (Rule){name, book_narrate, title, blow});
    return book->events.count - 1;
}

/* Verbs */

typedef VECTOR(Verb) Verbs;

static const char *any_of(Arena *arena, const char *const *names)
{
    Text text = text_new(arena);
    for (; *names; names++)
        text_format(&text, "%s%s", text.length ? "|" : "", *names);
    return text.data;
}

static Verb verb_for(Arena *arena, const Rulebook *book, const BookOrder *order)
{
    Verb verb = {order->name, order->help, {{UNIT_ARGUMENT("UNIT")}}, .automatic = order->compulsory};
    Argument facing = {{.name = "EDGE", CHOICE(tiling_facing_names(book->tiling))}};
    verb.words = arena_format(arena, order->kind == ORDER_AT ? "# to %s #" : "# to %s", order->words);
    if (order->kind == ORDER_AT) {
        verb.arguments[1] = (Argument){UNIT_ARGUMENT(order->at_friend ? "FRIEND" : "ENEMY")};
    } else if (order->kind == ORDER_FACE) {
        verb.arguments[1] = facing;
        verb.words = "turn # to face #";
    } else if (order->kind != ORDER_PLAIN) {
        bool moves = order->kind == ORDER_MOVE;
        verb.arguments[1].field =
            moves ? (Field){.name = book->tiling == TILING_HEXES ? "HEX" : "SQUARE", SQUARE_CELL}
                  : (Field){.name = any_of(arena, book->formation_names), CHOICE(book->formation_names)};
        verb.implied = moves;
        verb.words = arena_format(arena, moves ? "%s # to #" : "%s # into #", order->name);
        if (book->has_facing)
            verb.arguments[2] = (Argument){facing.field, "facing", .optional = true};
    }
    return verb;
}

static int add_verb(Arena *arena, Verbs *verbs, Verb verb)
{
    vector_add(arena, verbs, verb);
    return verbs->count - 1;
}

static bool asks(const Rulebook *book, StepKind kind)
{
    for (int i = 0; i < book->questions.count; i++)
        if (book->questions.at[i]->kind == kind)
            return true;
    return false;
}

/* One whose name the rulebook has for an order of its own gets a word before it. */
static void add_fog_verbs(Arena *arena, Rulebook *book, Verbs *verbs, const char *cell)
{
    Verb foggy[] = {FOG_VERBS(0, .name = cell, CELL(NULL))};
    book->kit.fog_verb = verbs->count;
    for (int i = 0; i < COUNT_OF(foggy); i++) {
        EACH (const BookOrder, order, book->orders)
            if (name_matches(order->name, foggy[i].name))
                foggy[i].name = arena_format(arena, "fog-%s", foggy[i].name);
        add_verb(arena, verbs, foggy[i]);
    }
}

static const Verb *make_verbs(Arena *arena, Rulebook *book)
{
    enum { UNUSED = -2 };
    static const Verb deployment[] = {DEPLOYMENT_VERBS, DEPLOYMENT_WORK_VERB(DEPLOY_WORK, "dig", NULL)};
    const char *cell = book->tiling == TILING_HEXES ? "HEX" : "SQUARE";
    Verbs verbs = {0};
    for (int i = 0; i < DEPLOY_WORK + (book->work >= 0); i++)
        add_verb(arena, &verbs, deployment[i]);
    verbs.at[DEPLOY_PLACE].arguments[1].field.name = cell;
    if (book->work >= 0) {
        verbs.at[DEPLOY_WORK].help = arena_format(arena, "Put out %s in your lines.", work_names[book->work]);
        verbs.at[DEPLOY_WORK].arguments[0].field.name = cell;
    }
    book->first_order = verbs.count;
    EACH (const BookOrder, order, book->orders)
        add_verb(arena, &verbs, verb_for(arena, book, order));
    Verb own = book->activation.way->verb ? book->activation.way->verb(book) : (Verb){0};
    book->own_verb = own.name ? add_verb(arena, &verbs, own) : UNUSED;
    vector_add(arena, &book->options, NULL);
    book->options.count--;
    book->choose_verb = book->retreat_verb = UNUSED;
    if (asks(book, STEP_CHOOSE))
        book->choose_verb = add_verb(arena, &verbs,
                                     (Verb){"choose",
                                            "Make a choice that the rules offer you.",
                                            {{{.name = "OPTION", CHOICE(book->options.at)}}},
                                            .implied = true});
    if (asks(book, STEP_RETREAT))
        book->retreat_verb = add_verb(arena, &verbs,
                                      (Verb){"retire",
                                             "Choose where a unit falls back to.",
                                             {{{.name = cell, SQUARE_CELL}}},
                                             .implied = true,
                                             .words = "fall back to #"});
    book->end_verb =
        add_verb(arena, &verbs,
                 (Verb){"end", "End your turn. Units without orders stay where they are.", .words = "end the turn"});
    book->concede_verb = add_verb(arena, &verbs, (Verb){CONCESSION_VERB});
    add_fog_verbs(arena, book, &verbs, cell);
    add_verb(arena, &verbs, (Verb){0});
    return verbs.at;
}

/* The rest */

static const Measure *make_measures(Arena *arena, const Rulebook *book)
{
    VECTOR(Measure) measures = {0};
    vector_add(arena, &measures, (Measure){"came_to_blows", "The share of games with an attack.", .share = true});
    vector_add(arena, &measures, (Measure){"turns", "Turns that a game lasts."});
    EACH (const Measure, tally, book->tallies)
        vector_add(arena, &measures, *tally);
    vector_add(arena, &measures, (Measure){"first_army_losses", "Units that the army named first loses in a game."});
    vector_add(arena, &measures, (Measure){"second_army_losses", "Units that the other army loses in a game."});
    vector_add(arena, &measures, (Measure){0});
    return measures.at;
}

static int strength_in_census(const Settings *rules, const Unit *unit)
{
    return unit->square == OFF_TABLE ? NOT_IN_PLAY : strength_of(rules, unit);
}

static BattleKit kit_for(const Rulebook *book)
{
    return (BattleKit){
        .types = {LAYOUT_OF(Settings, types)},
        .grounds = {LAYOUT_OF(Settings, terrain)},
        .units = {LAYOUT_OF(State, units)},
        .secrets = offsetof(State, secrets),
        .fog = &book_fog_kit,
        .general = &book_general_kit,
        .definite = true,
        .equip = book_equip,
        .wear = book_wear,
        .rate = drill_rate,
        .strength = strength_in_census,
        .dress = book_dress,
        .title = book_title,
        .ending = book_ending_text,
        .tiling = book->tiling,
        .nimble = book->nimble_words,
        .own_order = book->defender_first || book->initiative.first || book->activation.way->draw,
        .acted = offsetof(Unit, acted),
        .field = offsetof(State, field),
        .works = book->work < 0 ? (WorkKinds){0} : (WorkKinds){book->work, 1, work_names[book->work]},
    };
}

static void note_what_is_used(Rulebook *book)
{
    EACH (const BookOrder, order, book->orders)
        book->has_compulsory |= order->compulsory;
    EACH (const Trait, trait, book->unit_traits)
        book->has_timers |= trait->lasting != FOR_GOOD;
    EACH (const Trait, trait, book->side_traits)
        book->has_timers |= trait->lasting != FOR_GOOD;
    book->leader_slot = -1;
    EACH (const Trait, trait, book->type_traits)
        if (trait->field.type == FIELD_FLAG &&
            name_find(NAMES("leader", "general", "commander"), trait->field.name) >= 0)
            book->leader_slot = trait->slot;
    EACH (const Phrase, phrase, book->phrases) {
        Fact fact = phrase->op == OP_FACT ? phrase->fact : FACT_TURN;
        book->keeps_points |= fact == FACT_POINTS;
        book->keeps_strength_lost |= fact == FACT_STRENGTH_LOST || fact == FACT_PERCENT_STRENGTH_LOST;
    }
    book->events.at[RULE_DEFENCE].incidental = book->work < 0;
    book->events.at[RULE_TURN].incidental = book->activation.way->draw != NULL;
}

void book_finish(Arena *arena, Rulebook *book, const char *name, BookDefaults defaults)
{
    RuleSet *rules = &book->rules;
    const char **reasons = arena_alloc(arena, (MOST_REASONS + 1) * sizeof *reasons);
    for (int i = 0; i < book->results.count; i++)
        reasons[i] = book->results.at[i].name;
    note_what_is_used(book);
    vector_add(arena, &book->events, (Rule){0});
    book->kit = kit_for(book);
    *rules = book_hooks;
    rules->name = name;
    rules->settings_fields = book_settings_fields(arena, book, defaults);
    rules->state_fields = book_state_fields(arena, book);
    book->kit.records[0] = field_find(rules->state_fields, "units")->item->fields;
    book->kit.records[1] = field_find(rules->state_fields, "reserves")->item->fields;
    rules->verbs = make_verbs(arena, book);
    rules->rules = book->events.at;
    rules->reasons = reasons;
    rules->measures = make_measures(arena, book);
    rules->guide = book_guide(arena, book);
    rules->map_kit = book_map_kit(arena, book, defaults.blank);
}
