/* Whom a card's step falls on. */
#include "scenario/fold.h"
#include "workshop/sentences/cards/forms.h"

#define words(...) arena_format(walk->arena, __VA_ARGS__)

/* Whether it names some other piece than those in hand. */
static bool picks_its_own(const Node *map)
{
    const Node *piece = part_of(map, "piece");
    return piece && name_find(NAMES("unit", "target"), piece->text) < 0;
}

static const BoxPick *pieces_offered(const Walk *walk)
{
    const CardContext *context = card_context(walk);
    const Scenario *scenario = context->scenario;
    Arena *arena = walk->arena;
    const char *kind = context->cards->terms.piece, *alone = "{that: remove, side: remove}";
    BoxPicks picks = {0};
    if (walk->situation.unit)
        vector_add(arena, &picks, (BoxPick){"unit", "it", alone});
    if (walk->situation.target)
        vector_add(arena, &picks, (BoxPick){"target", "the target", alone});
    vector_add(arena, &picks, (BoxPick){"any", words("one %s, by the dice", kind)});
    vector_add(arena, &picks, (BoxPick){"in the battle", words("one %s in the battle", kind)});
    vector_add(arena, &picks, (BoxPick){"all", words("every %s", kind)});
    if (!walk->asked)
        return picks_ended(arena, picks);
    Scene scene = rule_set_pieces(scenario->rules, scenario->settings,
                                  rule_set_opening(scenario->rules, scenario->settings, arena), arena);
    EACH (const ScenePiece, piece, scene.pieces)
        if (piece->path && scene_piece_labelled(&scene, piece->label))
            vector_add(arena, &picks,
                       (BoxPick){piece->label, scene_piece_title(&scene, piece), alone,
                                 .group = scene.side_names[piece->side]});
    return picks_ended(arena, picks);
}

/* One that has been picked has been named already. */
bool whom_adapt_piece(Walk *walk, const Node *map, Slot *slot)
{
    if (picks_its_own(map) || (!walk->situation.unit && !part_of(map, "piece")))
        *slot = (Slot){NULL, SLOT_WORDS, walk->situation.unit ? " it" : " the umpire"};
    else
        slot->picks = pieces_offered(walk);
    return true;
}

BoxPicks whom_sides(const Walk *walk)
{
    const HouseCards *cards = card_context(walk)->cards;
    BoxPicks picks = {0};
    for (int side = 0; side < SIDES; side++)
        vector_add(walk->arena, &picks,
                   (BoxPick){cards->side_ids[side].text, words("the %s", cards->side_names[side].text)});
    return picks;
}

static bool adapt_picked(Walk *walk, const Node *map, Slot *slot)
{
    slot->picks = pieces_offered(walk);
    return picks_its_own(map);
}

static bool is_among_several(const Node *map)
{
    return picks_its_own(map) && name_find(NAMES("any", "all", "in the battle"), part_of(map, "piece")->text) >= 0;
}

static bool adapt_side(Walk *walk, const Node *map, Slot *slot)
{
    BoxPicks picks = whom_sides(walk);
    bool has_side = walk->situation.side;
    vector_add(walk->arena, &picks, (BoxPick){has_side ? "own" : "either", has_side ? "the same side" : "either side"});
    vector_add(walk->arena, &picks, (BoxPick){"enemy", "the other side"});
    if (has_side)
        vector_add(walk->arena, &picks, (BoxPick){"either", "either side"});
    slot->usual = has_side ? "own" : "either";
    slot->picks = picks_ended(walk->arena, picks);
    return is_among_several(map) || (picks_its_own(map) && part_of(map, "side"));
}

static bool take_up(Walk *walk, const Node *map, Slot *slot)
{
    (void)slot;
    walk->situation.unit |= picks_its_own(map);
    return (is_among_several(map) || (picks_its_own(map) && part_of(map, "that"))) && !part_of(map, "each");
}

static bool leads_on(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk, (void)slot;
    return picks_its_own(map);
}

const Form whom_form = {SLOTS({"piece", SLOT_PICK, " for %", "Whom it falls on", .needed = true, .adapt = adapt_picked},
                              {"side", SLOT_PICK, " of %", "Whose it is", .needed = true, .adapt = adapt_side},
                              {"that", SLOT_CONDITION, ", if %", "Only some of them", .adapt = take_up},
                              {NULL, SLOT_WORDS, ":", .adapt = leads_on})};
