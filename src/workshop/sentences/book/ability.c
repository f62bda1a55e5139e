/* A special ability, in one go: something that types have, given to one type, and a rule that uses it. */
#include "scenario/json.h"
#include "workshop/sentences/book/forms.h"
#include "workshop/sentences/walk.h"

typedef enum { IN_THROW, IN_STEPS, IN_MOVE, IN_RANGE } Where;

typedef struct {
    const char *words;
    Where where;
    const char *rule; /* $ is the ability; in a move or a range, it is added to what is there */
    bool numeric;
} Ability;

static const Ability abilities[] = {
    {"It adds 1 to its throw", IN_THROW, "{if: type.$, add: 1}"},
    {"It subtracts 1 from its throw", IN_THROW, "{if: type.$, subtract: 1}"},
    {"It throws one more die", IN_THROW, "{if: type.$, add: 1, to: dice}"},
    {"It adds a number of its own to its throw", IN_THROW, "{add: type.$}", true},
    {"An enemy subtracts 1 against it", IN_THROW, "{if: target.type.$, subtract: 1}"},
    {"It always drives the target back", IN_STEPS, "{if: type.$, piece: target, retreat: 1}"},
    {"It goes 1 further", IN_MOVE},
    {"It reaches 1 further", IN_RANGE},
};

typedef struct {
    Walk *walk;
    Trail type;
    const char *flag, *number; /* names that are free */
} Giving;

static TreeSpot spot_in(Arena *arena, TreeSpot holder, const char *key)
{
    return (TreeSpot){NULL, trail_to(arena, holder.trail, key), part_of(holder.node, key)};
}

/* It has no node if there is none. */
static TreeSpot first_throw(Arena *arena, TreeSpot steps)
{
    if (part_of(steps.node, "dice"))
        return steps;
    for (int i = 0; steps.node && steps.node->kind == NODE_LIST && i < steps.node->entries.count; i++)
        if (part_of(steps.node->entries.at[i].value, "dice"))
            return (TreeSpot){NULL, trail_to_item(arena, steps.trail, i), steps.node->entries.at[i].value};
    return (TreeSpot){0};
}

/* Adds the edits, unless the order has no such part. */
static bool add_rule(Arena *arena, json_t *edits, const Ability *ability, TreeSpot order, const char *name)
{
    if (ability->where >= IN_MOVE) {
        TreeSpot spot = spot_in(arena, order, ability->where == IN_MOVE ? "moves" : "range");
        if (!spot.node || spot.node->kind != NODE_TEXT)
            return false;
        json_array_append_new(edits, edit_set(spot.trail, json_pack("[{s:s+, s:s+}, {s:s}]", "if", "type.", name, "is",
                                                                    spot.node->text, " + 1", "is", spot.node->text)));
        return true;
    }
    const Node *at = part_of(order.node, "at");
    TreeSpot steps = spot_in(arena, order, "steps"), throw = first_throw(arena, steps);
    if ((strstr(ability->rule, "target") && !(at && name_matches(at->text, "an enemy"))) ||
        (ability->where == IN_THROW && !throw.node))
        return false;
    TreeSpot list = ability->where == IN_THROW ? spot_in(arena, throw, "modifiers") : steps;
    menu_put_in_list(arena, edits, &list, menu_value(arena, prose_filled(arena, ability->rule, '$', name)), false);
    return true;
}

static json_t *declaring(const Giving *giving, bool numeric, Trail *named)
{
    Arena *arena = giving->walk->arena;
    const char *name = numeric ? giving->number : giving->flag;
    *named = trail_to(arena, trail_to(arena, (Trail){0}, "types_have"), name);
    return json_pack("[o, o]", edit_insert(*named, json_string(numeric ? "+0" : "no")),
                     edit_set(trail_to(arena, giving->type, name), json_string(numeric ? "1" : "yes")));
}

static void offer_for_order(const Giving *giving, TreeSpot order)
{
    Arena *arena = giving->walk->arena;
    const char *group = arena_format(arena, "In the order to %s", order.trail.at[order.trail.count - 1]);
    for (const Ability *ability = abilities; ability < abilities + COUNT_OF(abilities); ability++) {
        Trail named;
        json_t *edits = declaring(giving, ability->numeric, &named);
        if (add_rule(arena, edits, ability, order, named.at[1]))
            menu_ask_name(menu_offer(giving->walk, ability->words, group, edits, (Trail){0}), named);
        else
            json_decref(edits);
    }
}

void ability_add_offers(Walk *walk, Strings trail)
{
    Arena *arena = walk->arena;
    bool sound = !walk->of->fault.words;
    json_object_set_new(walk->chooser, "help",
                        json_string(sound
                                        ? "What does it do? You can adjust it afterwards under Orders, and tick it for "
                                          "other types too."
                                        : "Mend the mistake in these rules first."));
    const Node *traits = part_of(walk->of->tree, "types_have");
    Giving giving = {walk, trail, menu_fresh_name(arena, traits, "elite"), menu_fresh_name(arena, traits, "skill")};
    TreeSpot orders = spot_in(arena, (TreeSpot){.node = walk->of->tree}, "orders");
    for (int i = 0; sound && i < orders.node->entries.count; i++) {
        const Entry *entry = &orders.node->entries.at[i];
        offer_for_order(&giving, (TreeSpot){NULL, trail_to(arena, orders.trail, entry->key->text), entry->value});
    }
    for (int numeric = 0; sound && numeric < 2; numeric++) {
        Trail named;
        json_t *edits = declaring(&giving, numeric, &named);
        menu_ask_name(
            menu_offer(walk, numeric ? "A number" : "Yes or no", "To use in a rule of my own", edits, (Trail){0}),
            named);
    }
}
