#include "cards/showing.h"

static void add_details(const House *house, const Scenario *scenario, ScenePiece *piece, Arena *arena)
{
    const char *turn = scenario_turn_name(scenario);
    EACH (const Timer, timer, house->timers) {
        if (timer->piece != piece->number || timer->until == 0)
            continue;
        const char *label = house->words.at + (timer->kind == TIMER_MARKER ? timer->what : timer->card);
        vector_add(arena, &piece->details,
                   (PanelRow){text_capitalised(arena, label),
                              timer->kind == TIMER_REST
                                  ? arena_format(arena, "%d %s%s to miss", timer->amount, turn, plural(timer->amount))
                                  : arena_format(arena, "to the end of %s %d", turn, timer->until - 1)});
    }
}

void house_mark_pieces(const House *house, const Scenario *scenario, Scene *scene)
{
    for (int i = 0; scenario->cards && i < scenario->cards->markers.count; i++)
        scene->marker_called[MARKER_OWN + i] = arena_string(scene->arena, scenario->cards->markers.at[i].text);
    EACH (ScenePiece, piece, scene->pieces) {
        if (!house || piece->number >= PIECE_NUMBERS)
            continue;
        piece->markers |= (unsigned)house->markers[piece->number] << MARKER_OWN;
        add_details(house, scenario, piece, scene->arena);
    }
}

static void add_row(Scene *scene, bool *begun, const char *label, const char *value)
{
    if (!*begun)
        scene_panel(scene, "House rules");
    *begun = true;
    scene_row(scene, arena_string(scene->arena, label), value);
}

/* One row for each card, at the last of its timers to end. */
static bool is_last_of_its_card(const House *house, const Timer *timer)
{
    EACH (const Timer, other, house->timers)
        if (!other->piece && other->card == timer->card &&
            (other->until > timer->until || (other->until == timer->until && other > timer)))
            return false;
    return !timer->piece && timer->until > 0;
}

void house_add_panel(const House *house, const Scenario *scenario, Scene *scene)
{
    bool begun = false;
    EACH (const Timer, timer, house->timers)
        if (is_last_of_its_card(house, timer))
            add_row(scene, &begun, house->words.at + timer->card,
                    arena_format(scene->arena, "to the end of %s %d", scenario_turn_name(scenario), timer->until - 1));
    for (int i = 0; i < cards_count(scenario); i++) {
        const HouseCard *card = cards_at(scenario, i);
        int left = 0;
        for (int kind = 0; kind < card->kinds.count; kind++)
            left += house_left_in_deck(house, scenario->cards, i, kind);
        if (card->kinds.count > 0)
            add_row(scene, &begun, card->name.text, arena_format(scene->arena, "%d card%s left", left, plural(left)));
    }
}
