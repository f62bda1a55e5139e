/* Setting two units face to face, as a player has picked them. */
#include "kernel/duel.h"

#include "rules/book/activation/activation.h"

/* The room all round them is enough for any retreat. */
enum { MARGIN = MOST_MOVE, FARTHEST = GRID_MOST - 2 * MARGIN - 1, USUAL_REACH = 6 };

typedef struct {
    Duel *duel;
    const Settings *rules;
    const BookOrder *order;
    int distance, types[2]; /* for where none is picked */
} Picking;

/* Offers some options, and returns the place of the one that is picked. */
static int ask(Picking *picking, Circumstance one)
{
    Duel *duel = picking->duel;
    EACH (const DuelPick, pick, duel->picks)
        for (int i = 0; strcmp(pick->key, one.key) == 0 && i < one.options.count; i++)
            if (strcmp(pick->option, one.options.at[i]) == 0)
                one.picked = i;
    if (one.options.count > 1 || !one.minor)
        vector_add(duel->arena, &duel->circumstances, one);
    return one.picked;
}

static int ask_of(Picking *picking, int role, const char *label, Strings options, int usual, bool minor)
{
    Arena *arena = picking->duel->arena;
    const char *owner = role == THE_TARGET ? "Target" : picking->order->at_friend ? "Unit" : "Attacker";
    return ask(picking, (Circumstance){arena_format(arena, "%s.%s", role == THE_UNIT ? "unit" : "target", label), owner,
                                       text_capitalised(arena, label), options, usual, minor});
}

static Strings listed(Arena *arena, const char *const *names)
{
    Strings options = {0};
    for (; *names; names++)
        vector_add(arena, &options, *names);
    return options;
}

static Strings named(const Picking *picking, const Name *(*name)(const Settings *, int))
{
    Strings options = {0};
    for (int i = 0; name(picking->rules, i); i++)
        vector_add(picking->duel->arena, &options, name(picking->rules, i)->text);
    return options;
}

static Strings numbers(Arena *arena, int least, int most)
{
    Strings options = {0};
    for (int number = least; number <= most; number++)
        vector_add(arena, &options, arena_format(arena, "%d", number));
    return options;
}

static const BookOrder *ask_order(Picking *picking)
{
    const BookOrder *orders[MOST_BOOK_ORDERS];
    Strings names = {0};
    EACH (const BookOrder, order, picking->rules->book->orders) {
        orders[names.count] = order;
        if (order->kind == ORDER_AT)
            vector_add(picking->duel->arena, &names, order->name);
    }
    return names.count > 0 ? orders[ask(picking, (Circumstance){"order", "", "Order", names})] : NULL;
}

static void ask_ground(Picking *picking, int role, const Unit *unit)
{
    const Settings *rules = picking->rules;
    Battlefield *field = &picking->duel->state->field;
    Strings names = {0};
    int kinds[MOST_TERRAIN_KINDS] = {0}, open = 0;
    for (int kind = 0; kind < rules->terrain.count; kind++) {
        if (rules->step_costs[unit->type][rules->game.ground.symbols[kind]] == 0 && kind != rules->game.table.open)
            continue;
        open = kind == rules->game.table.open ? names.count : open;
        kinds[names.count] = kind;
        vector_add(picking->duel->arena, &names, book_ground_name(rules, kind)->text);
    }
    field->map.at[unit->square] =
        rules->game.ground.symbols[kinds[ask_of(picking, role, "ground", names, open, false)]];
    if (rules->book->work >= 0 &&
        ask_of(picking, role, work_names[rules->book->work], listed(picking->duel->arena, NAMES("no", "yes")), 0, true))
        field->works.at[field->works.count++] =
            (Defence){(int8_t)rules->book->work, (int8_t)side_of(unit), unit->square};
}

static void ask_formation(Picking *picking, int role, Unit *unit)
{
    const Rulebook *book = picking->rules->book;
    Strings names = {0};
    int formations[MOST_FORMATIONS] = {0};
    for (int i = 0; i < book->formations.count; i++) {
        formations[names.count] = i;
        if (book_can_form(picking->rules, unit->type, i))
            vector_add(picking->duel->arena, &names, book->formations.at[i].name);
    }
    if (names.count > 1)
        unit->formation = (int8_t)formations[ask_of(picking, role, "formation", names, 0, false)];
}

static void ask_kept(Picking *picking, int role, Unit *unit)
{
    Arena *arena = picking->duel->arena;
    const Settings *rules = picking->rules;
    int full = full_strength(rules, unit);
    Strings left = listed(arena, NAMES("full"));
    for (int strength = full - 1; strength > 0; strength--)
        vector_add(arena, &left, arena_format(arena, "%d", strength));
    set_strength(rules, unit, full - ask_of(picking, role, "strength left", left, 0, true));
    for (int i = 1; i < rules->book->unit_traits.count; i++) {
        const Trait *trait = &rules->book->unit_traits.at[i];
        const Field *field = &trait->field;
        const char *label = field->label && !trait->is_marker ? field->label : text_spaced(arena, field->name);
        int8_t *kept = &unit->kept[trait->slot];
        if (trait->is_marker || field->type == FIELD_FLAG)
            *kept = (int8_t)(ask_of(picking, role, label, listed(arena, NAMES("no", "yes")), *kept > 0, true) *
                             (trait->lasting == FOR_TURNS ? greater(trait->turns, 1) : 1));
        else if (field->choices)
            *kept = (int8_t)ask_of(picking, role, label, listed(arena, field->choices), *kept, true);
        else
            *kept = (int8_t)(field->least + ask_of(picking, role, label, numbers(arena, field->least, field->most),
                                                   clamp(*kept, field->least, field->most) - field->least, true));
    }
}

static Unit *add_unit(Picking *picking, int role, int id, Cell cell)
{
    State *state = picking->duel->state;
    Unit *unit = &state->units.at[state->units.count++];
    int type = ask_of(picking, role, "troops", named(picking, book_type_name), picking->types[role], false);
    Muster muster = book_plain_muster(picking->rules, type);
    muster.square = cell;
    book_equip(picking->rules, id, &muster, unit);
    ask_formation(picking, role, unit);
    ask_ground(picking, role, unit);
    ask_kept(picking, role, unit);
    picking->duel->tags[role] = tag_of(picking->rules, id);
    return unit;
}

/* As far as any type could reach, and a little more. */
static int longest_reach(const Picking *picking)
{
    int longest = USUAL_REACH;
    Context context;
    context_begin(&context, picking->rules, picking->duel->state, 0);
    for (int type = 0; type < picking->rules->types.count; type++) {
        Unit unit;
        Muster muster = book_plain_muster(picking->rules, type);
        muster.square = cell_at(0, 0);
        book_equip(picking->rules, 0, &muster, &unit);
        context_take(&context, &unit);
        context.units[THE_TARGET] = &unit;
        longest = greater(longest, book_span(&context, picking->order) + 1);
    }
    return lesser(longest, FARTHEST);
}

/* It is the turn of the side that leads, whose edge is the south. */
static void clear_table(const Settings *rules, State *state)
{
    memset(state, 0, sizeof *state);
    book_set_up(rules, state);
    state->units.count = state->now.reserves.count = 0;
    state->sides.at[0].to_dice = state->sides.at[1].to_dice = 0;
    state->now.turn = 1;
    state->now.holders.count = 0;
    state->phase = PHASE_ORDERS;
    state->leader = (int8_t)attacker_of(state);
    state->now.side = (int8_t)leader_of(rules, state);
    int8_t defender = state->field.defender;
    state->field = (Battlefield){.map = {2 * MARGIN + 1, GRID_MOST},
                                 .defender = defender,
                                 .edge = state->now.side == defender ? EDGE_SOUTH : EDGE_NORTH,
                                 .defences = {SIDES}};
    memset(state->field.map.at, rules->game.ground.symbols[rules->game.table.open], sizeof state->field.map.at);
}

/* Returns whether the order can be given. */
static bool stage(Picking *picking)
{
    Duel *duel = picking->duel;
    const Settings *rules = picking->rules;
    State *state = duel->state;
    duel->circumstances.count = lesser(duel->circumstances.count, 1);
    clear_table(rules, state);
    const char *label = arena_format(duel->arena, "Distance in %s", tiling_cell_noun(tiling_of(rules), true));
    int distance =
        1 + ask(picking, (Circumstance){"distance", "", label, numbers(duel->arena, 1, longest_reach(picking)),
                                        picking->distance - 1});
    int side = state->now.side, north = tiling_facing_for(tiling_of(rules), NORTH);
    int facings[] = {tiling_opposite(tiling_of(rules), north), north + 1, north};
    int from = rules->book->has_facing
                   ? ask(picking, (Circumstance){"from", "", "Coming from its",
                                                 listed(duel->arena, NAMES("front", "flank", "rear"))})
                   : 0;
    Unit *unit = add_unit(picking, THE_UNIT, roster_id(side, 0), cell_at(MARGIN, MARGIN + distance));
    Unit *target =
        add_unit(picking, THE_TARGET, picking->order->at_friend ? roster_id(side, 1) : roster_id(other_side(side), 0),
                 cell_at(MARGIN, MARGIN));
    if (rules->book->has_facing) {
        unit->facing = (int8_t)north;
        target->facing = (int8_t)facings[from];
    }
    duel->order = book_order_for(rules, picking->order, unit, target->id);
    return book_check_order(rules, state, duel->order, NULL);
}

/* With nothing to stand between a unit and its order, or to follow from the end of the turn. */
static const Settings *unhindered(Arena *arena, const Settings *rules)
{
    Settings *settings = arena_copy(arena, rules, sizeof *rules);
    Rulebook *book = arena_copy(arena, rules->book, sizeof *book);
    book->activation.way = &every_unit;
    book->has_timers = false;
    EACH (BookOrder, order, book->orders)
        order->compulsory = false;
    settings->book = book;
    return settings;
}

void book_stage_duel(const Settings *rules, Duel *duel)
{
    duel->settings = unhindered(duel->arena, rules);
    duel->state = arena_alloc(duel->arena, sizeof *duel->state);
    Picking picking = {duel, duel->settings};
    if (!(picking.order = ask_order(&picking)))
        return;
    duel->roles[THE_UNIT] = picking.order->at_friend ? "the unit" : "the attacker";
    duel->roles[THE_TARGET] = "the target";
    int *types = picking.types, farthest = picking.order->moves ? 1 : 2;
    for (types[THE_TARGET] = 0; types[THE_TARGET] < rules->types.count; types[THE_TARGET]++)
        for (types[THE_UNIT] = 0; types[THE_UNIT] < rules->types.count; types[THE_UNIT]++)
            for (picking.distance = farthest; picking.distance > 0; picking.distance--)
                if (stage(&picking))
                    return;
    stage(&(Picking){duel, duel->settings, picking.order, 1});
}
