/* The position, for anything that shows it. */
#include "rules/book/activation/activation.h"

Ranks book_ranks(Context *context)
{
    const Rulebook *book = context->rules->book;
    Ranks own = book->formations.at[context->units[THE_UNIT]->formation].ranks;
    return own != RANKS_NONE ? own : (Ranks)value_in(context, book->drawn_as);
}

static bool has_formations(const Settings *rules, const Unit *unit)
{
    for (int i = 1; i < rules->book->formations.count; i++)
        if (book_can_form(rules, unit->type, i))
            return true;
    return false;
}

static const char *figures_text(const Settings *rules, const Unit *unit, const ScenePiece *piece, Arena *arena)
{
    const Rulebook *book = rules->book;
    const char *strength = guide_harm_text(arena, book->rules.guide, unit->kept[0]);
    Text text = text_new(arena);
    if (has_formations(rules, unit))
        text_format(&text, "in %s, with ", book->formations.at[unit->formation].name);
    if (book->counts_up && unit->kept[0] == 0)
        text_format(&text, "no %s", book->harm);
    else if (strength_of(rules, unit) < full_strength(rules, unit))
        text_format(&text, "%s of %d", strength, full_strength(rules, unit));
    else
        text_add(&text, strength);
    EACH (const Trait, trait, book->unit_traits)
        if (trait->slot > 0 && !trait->is_marker && trait->field.type != FIELD_FLAG)
            text_format(&text, ", %s %s", book_trait_label(arena, trait), book_trait_text(arena, rules, trait, unit));
    return units_figures_text(arena, piece, &rules->types.at[unit->type].name, text.data);
}

static void add_traits(const Settings *rules, Traits traits, const void *owner, Scene *scene,
                       void (*add)(Scene *, const char *, const char *))
{
    Arena *arena = scene->arena;
    EACH (const Trait, trait, traits) {
        bool flag = trait->field.type == FIELD_FLAG || trait->is_marker;
        if (trait == rules->book->unit_traits.at || name_matches(book_trait_label(arena, trait), rules->book->harm) ||
            (flag && !field_get(&trait->field, (const char *)owner + trait->field.offset)))
            continue;
        const char *value = book_trait_text(arena, rules, trait, owner);
        add(scene, text_capitalised(arena, book_trait_label(arena, trait)),
            trait->lasting == FOR_TURNS ? arena_format(arena, "for %s more of its turns", value) : value);
    }
}

static void add_details(Context *context, const Unit *unit, Scene *scene)
{
    const Settings *rules = context->rules;
    const Rulebook *book = rules->book;
    Arena *arena = scene->arena;
    if (full_strength(rules, unit) > 1)
        scene_detail(scene, text_capitalised(arena, book->harm),
                     arena_format(arena, "%d of %d", unit->kept[0], full_strength(rules, unit)));
    if (has_formations(rules, unit))
        scene_detail(scene, "Formation", book->formations.at[unit->formation].name);
    if (book->has_facing && unit->square != OFF_TABLE)
        scene_detail(scene, "Facing",
                     value_in(context, book->all_round) ? "all round"
                                                        : facing_name(rules, facing_of(rules, context->state, unit)));
    add_traits(rules, book->unit_traits, unit, scene, scene_detail);
    scene_detail(scene, "Type", type_name(rules, unit));
    add_traits(rules, book->type_traits, &rules->types.at[unit->type], scene, scene_detail);
}

static bool takes_orders(const State *state)
{
    return state->now.turn > 0 && state->phase == PHASE_ORDERS && !is_conceded(state) && !state->halt.question;
}

void book_dress(const Settings *rules, const State *state, const Unit *unit, Scene *scene)
{
    const Rulebook *book = rules->book;
    ScenePiece *piece = scene_newest_piece(scene);
    Context context;
    context_begin(&context, rules, state, side_of(unit));
    context_take(&context, unit);
    piece->spot = spot_of(unit->square);
    piece->icon = icon_names[rules->types.at[unit->type].icon];
    if (full_strength(rules, unit) > 1) {
        piece->strength = strength_of(rules, unit);
        piece->full_strength = full_strength(rules, unit);
    }
    piece->person = !state->now.staged && value_in(&context, book->individual);
    piece->grade = clamp(value_in(&context, book->grade), 0, 3);
    piece->formation = book_ranks(&context);
    piece->facing = 360 / tiling_facings(book->tiling) *
                    (book->has_facing ? facing_of(rules, state, unit) : forward_for(rules, state, side_of(unit)));
    piece->markers = (unsigned)unit->acted << MARKER_SPENT;
    EACH (const Trait, trait, book->unit_traits)
        if (trait->marker >= 0 && unit->kept[trait->slot] > 0)
            piece->markers |= 1U << trait->marker;
    piece->active = piece->spot && takes_orders(state) && book_is_called(&context, unit);
    if (scene->bare)
        return;
    if (scene->in_words)
        piece->figures = figures_text(rules, unit, piece, scene->arena);
    add_details(&context, unit, scene);
}

/* The share of its units or its strength at which something in a phrase befalls a side, or 0. */
static int threshold_in(const Settings *rules, PhraseId id, Fact share)
{
    const Phrase *phrase = &rules->book->phrases.at[id], *left = &rules->book->phrases.at[phrase->parts[0]];
    if (id == NO_PHRASE)
        return 0;
    if (phrase->op == OP_AT_LEAST && left->op == OP_FACT && left->fact == share)
        return rules->phrases[phrase->parts[1]].op == OP_NUMBER ? rules->phrases[phrase->parts[1]].number : 0;
    return greater(threshold_in(rules, phrase->parts[0], share), threshold_in(rules, phrase->parts[1], share));
}

static void add_army(const Settings *rules, const State *state, int side, Scene *scene)
{
    const Rulebook *book = rules->book;
    const Command *command = &state->sides.at[side];
    Arena *arena = scene->arena;
    int left = units_left(rules, state, side), breaks_at = threshold_in(rules, book->ends, FACT_PERCENT_LOST);
    scene_panel(scene, army_name(rules, side));
    scene_row(scene, "Units left", arena_format(arena, "%d of %d", left, left + command->lost));
    if (breaks_at > 0 && breaks_at < 100)
        scene_row(scene, "Breaks on losing",
                  arena_format(arena, "%d", (breaks_at * (left + command->lost) + 99) / 100));
    if (book->keeps_strength_lost)
        scene_row(scene, "Strength lost",
                  arena_format(arena, "%d of %d", command->strength_lost,
                               command->strength_lost + book_side_strength(rules, state, side)));
    if (book->keeps_points)
        scene_row(scene, "Points", arena_format(arena, "%d", command->points));
    add_traits(rules, book->side_traits, command, scene, scene_row);
    Context context;
    context_begin(&context, rules, state, side);
    EACH (const BookTerm, term, book->terms) {
        const Phrase *phrase = &book->phrases.at[term->phrase];
        if (!term->of_side || state->now.turn == 0 || phrase->reads == 0 || phrase->kind > KIND_FLAG)
            continue;
        int value = value_in(&context, term->phrase);
        if (value || phrase->kind == KIND_NUMBER)
            scene_row(scene, text_capitalised(arena, text_spaced(arena, term->name)),
                      phrase->kind == KIND_FLAG ? "yes" : arena_format(arena, "%d", value));
    }
    if (book->activation.way->show)
        book->activation.way->show(rules, state, side, scene);
    squares_show_reserves(rules, state, side, scene);
}

static const char *question_text(const Settings *rules, const State *state, Arena *arena)
{
    Action action;
    action_begin(&action, rules, (State *)state, NULL, NULL);
    const Step *step = halt_recall(&action);
    int side = halt_decider(rules, state);
    const char *unit = step->piece ? book_title(arena, rules, state, action_unit(&action, step->piece)) : "your side";
    if (side < 0)
        return "Play goes on.";
    if (step->kind == STEP_CHOOSE && step->text.count > 0)
        return arena_format(arena, "%s: %s", army_name(rules, side),
                            book_wording(arena, &action.context, step->text, BY_TITLE));
    return arena_format(arena, step->kind == STEP_CHOOSE ? "%s: what will %s do?" : "%s: where does %s fall back to?",
                        army_name(rules, side), unit);
}

static const char *orders_text(const Settings *rules, const State *state, Arena *arena)
{
    const Activation *way = rules->book->activation.way;
    const char *own = way->prompt ? way->prompt(arena, rules, state) : NULL;
    Context context;
    context_begin(&context, rules, state, state->now.side);
    int waiting = 0;
    EACH (const Unit, unit, state->units)
        waiting += book_is_called(&context, unit);
    if (waiting == 0 && state->just_moved != NO_UNIT) {
        Strings free = {0};
        EACH (const BookOrder, order, rules->book->orders)
            if (book_follows(rules, state, unit_of(state, state->just_moved), order))
                vector_add(arena, &free, order->kind == ORDER_FACE ? "turn" : order->name);
        return arena_format(arena, "%s may still %s, or you can end here", tag_of(rules, state->just_moved),
                            free.count ? text_listed(arena, free, " or ") : "wait");
    }
    if (own)
        return own;
    if (way->pay == activation_spend_one && state->orders_left < waiting)
        return arena_format(arena, "order %d of %d units", state->orders_left, waiting);
    return waiting > 0 ? arena_format(arena, "%d unit%s to order", waiting, plural(waiting))
                       : "every unit has had its order";
}

static const char *prompt(const Settings *rules, const State *state, Arena *arena)
{
    if (is_over(state))
        return book_ending_text(arena, rules, state);
    if (state->halt.question)
        return question_text(rules, state, arena);
    if (state->phase == PHASE_DRAWING)
        return "Who is next?";
    return arena_format(arena, "%s: %s.", army_name(rules, state->now.side),
                        state->phase == PHASE_ORDERS     ? orders_text(rules, state, arena)
                        : state->phase == PHASE_RESUMING ? "the turn goes on"
                        : state->phase == PHASE_OPENING  ? "the turn opens"
                                                         : "the turn closes");
}

static void name_looks(const Settings *rules, Scene *scene)
{
    EACH (const Ground, ground, rules->terrain) {
        const char **called = &scene->look_called[ground->kind.look], *name = ground->kind.name.text;
        *called = *called ? arena_format(scene->arena, "%s or %s", *called, name) : name;
    }
}

void book_scene(const Settings *rules, const State *state, Scene *scene)
{
    const Rulebook *book = rules->book;
    bool dicing = book_dicing(state) != NO_SIDE;
    scene->style = book->style;
    EACH (const Trait, trait, book->unit_traits)
        if (trait->marker >= 0)
            scene->marker_called[trait->marker] = book_trait_label(scene->arena, trait);
    name_looks(rules, scene);
    squares_show(rules, state, scene);
    for (int side = 0; side < SIDES; side++)
        add_army(rules, state, side, scene);
    scene_add_score(scene, "Units lost", state->sides.at[0].lost, state->sides.at[1].lost);
    if (book->keeps_points)
        scene_add_score(scene, "Points", state->sides.at[0].points, state->sides.at[1].points);
    if (state->now.turn > 0 || is_conceded(state)) {
        scene->status = turns_status(scene->arena, rules, state, is_over(state));
        scene->prompt = prompt(rules, state, scene->arena);
        Survey survey;
        book_survey(rules, state, &survey);
        EACH (SceneOrder, offer, scene->orders)
            book_explain(&survey, offer, scene->arena);
    } else if (!dicing && is_deploying(rules, state)) {
        deployment_show(rules, state, scene);
    } else {
        scene->status = "Before the battle";
        scene->prompt = dicing ? "The dice are choosing the armies." : "The armies are ready.";
    }
    concession_offer(scene, book->concede_verb);
}
