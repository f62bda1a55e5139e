/* The position, for anything that shows it. */
#include "kernel/map_kit.h"
#include "rules/agincourt/agincourt.h"

const Look agincourt_looks[] = {[OPEN] = LOOK_OPEN, [SEA] = LOOK_SEA, [HILLS] = LOOK_HILLS};

static void add_map(const Settings *rules, Scene *scene)
{
    scene_set_grid(scene, BOARD_HEXES, &rules->map, agincourt_looks);
    EACH (const River, river, rules->rivers)
        vector_add(scene->arena, &scene->rivers, (SceneRiver){river->name.text, river->edges.at, river->edges.count});
    const Place *place;
    for (int i = 0; (place = agincourt_place(rules, i)); i++) {
        SiteKind kind = i < rules->towns.count ? SITE_TOWN : SITE_LANDMARK;
        vector_add(scene->arena, &scene->sites,
                   (SceneSite){place->name.text, kind, spot_of(place->cell), place->cell == rules->goal});
    }
    if (!rules->hexes[rules->goal].named)
        vector_add(scene->arena, &scene->sites, (SceneSite){"Goal", SITE_LANDMARK, spot_of(rules->goal), true});
}

static ScenePiece army_counter(const Settings *rules, Arena *arena)
{
    return (ScenePiece){.side = ENGLISH,
                        .name = rules->leader.text,
                        .label = text_initial(arena, rules->english_name.text),
                        .icon = ENGLISH_ICON};
}

static ScenePiece force_counter(const Settings *rules, int divisions, Arena *arena)
{
    return (ScenePiece){
        .side = FRENCH,
        .name = agincourt_divisions_text(arena, divisions),
        .label = arena_format(arena, "%s%d", text_initial(arena, rules->french_name.text), divisions),
        .icon = FRENCH_ICON,
        .strength = divisions,
    };
}

/* A force goes by its size, which changes as it is joined. */
void agincourt_later_pieces(const Settings *rules, Arena *arena, Strings *names)
{
    for (int divisions = 1; divisions <= rules->french.count; divisions++) {
        ScenePiece force = force_counter(rules, divisions, arena);
        vector_add(arena, names, force.label);
        vector_add(arena, names, force.name);
    }
}

void agincourt_dress(const Settings *rules, const void *hex, Scene *scene)
{
    ScenePiece *piece = scene_newest_piece(scene);
    ScenePiece counter =
        hex == &rules->english ? army_counter(rules, scene->arena) : force_counter(rules, 1, scene->arena);
    piece->name = counter.name;
    piece->label = counter.label;
    piece->strength = counter.strength;
}

static void add_pieces(const Settings *rules, const State *state, Scene *scene)
{
    Arena *arena = scene->arena;
    bool moving = state->ending == ENDING_NONE && state->attacker == NO_SIDE;
    ScenePiece army = army_counter(rules, arena);
    army.number = ENGLISH_PIECE;
    army.spot = spot_of(state->english.hex);
    army.path = "english";
    army.active = moving && state->turn == ENGLISH;
    vector_add(arena, &scene->pieces, army);
    const Force *next = moving && state->turn == FRENCH ? agincourt_next_force(rules, state) : NULL;
    for (int i = 0; i < state->french.count; i++) {
        const Force *force = &state->french.at[i];
        ScenePiece piece = force_counter(rules, force->divisions, arena);
        piece.number = piece_of(force);
        piece.spot = spot_of(force->hex);
        piece.path = arena_format(arena, "french.%d", i + 1);
        piece.active = force == next;
        vector_add(arena, &scene->pieces, piece);
    }
}

static void add_panels(const Settings *rules, const State *state, Scene *scene)
{
    Arena *arena = scene->arena;
    Hex hex = state->english.hex;
    int week = week_of(rules, state), left = distance(rules, hex, rules->goal);
    int supply = entry(&rules->supply, week), hunger = rules->week_penalty * (week - 1);
    scene_panel(scene, rules->english_name.text);
    scene_row(scene, "Road",
              arena_format(arena, "at %s, %d hex%s from %s", name_of(rules, hex), left, hex_plural(left),
                           name_of(rules, rules->goal)));
    scene_row(scene, "Supply", supply ? arena_format(arena, "%d+ to march", supply) : "no throw this week");
    if (hunger)
        scene_row(scene, "Hunger", arena_format(arena, "%+d in battle", -hunger));

    scene_panel(scene, rules->french_name.text);
    int divisions = 0, nearest = HEX_UNREACHABLE;
    for (int i = 0; i < state->french.count; i++) {
        divisions += state->french.at[i].divisions;
        nearest = lesser(nearest, distance(rules, hex, state->french.at[i].hex));
    }
    scene_row(scene, "Strength", agincourt_divisions_text(arena, divisions));
    if (divisions)
        scene_row(scene, "Nearest",
                  nearest ? arena_format(arena, "%d hex%s off", nearest, hex_plural(nearest)) : "here");
    if (urgency(rules, state))
        scene_row(scene, "Urgency", arena_format(arena, "%+d", urgency(rules, state)));
    if (scene->in_words)
        scene->score = arena_format(arena, "%s has %d hex%s to go to %s. The %s have %s, and have lost %s.",
                                    rules->leader.text, left, hex_plural(left), name_of(rules, rules->goal),
                                    rules->french_name.text, agincourt_divisions_text(arena, divisions),
                                    state->french_lost ? arena_format(arena, "%d", state->french_lost) : "none");
}

/* "north-east to Eu; hills 2+; 2 divisions behind the walls". */
static const char *march_hint(const Settings *rules, const State *state, Hex to, Arena *arena)
{
    Hex from = state->english.hex;
    Needs needs = agincourt_needs(rules, state, to);
    const Force *force = force_at(state, to);
    Text hint = text_new(arena);
    text_add(&hint, agincourt_direction_text(rules, from, to));
    if (rules->hexes[to].named)
        text_format(&hint, " to %s", name_of(rules, to));
    if (needs.supply)
        text_format(&hint, "; supply %d+", needs.supply);
    if (needs.hills)
        text_format(&hint, "; hills %d+", needs.hills);
    if (needs.river)
        text_format(&hint, "; cross the %s %d+", river_name(rules, river_between(rules, from, to)), needs.river);
    if (force)
        text_format(&hint, rules->hexes[to].town ? "; %s behind the walls" : "; attack %s",
                    agincourt_divisions_text(arena, force->divisions));
    return hint.data;
}

/* By the same steps as the result of a battle on the screen. */
static const char *result_title(const Settings *rules, int result, Arena *arena)
{
    int margin = abs(result), best = best_result(rules);
    const char *winner = result > 0 ? rules->english_name.text : rules->french_name.text;
    if (margin == 0)
        return "Draw";
    if (margin == 1 || margin == best)
        return arena_format(arena, "%s victory for the %s", margin == best ? "Major" : "Minor", winner);
    return best == 3 ? arena_format(arena, "Clear victory for the %s", winner)
                     : arena_format(arena, "Victory by %d for the %s", margin, winner);
}

/* The table's row, as it would fall on the force that is there. */
static const char *result_hint(const Settings *rules, const State *state, int result, Arena *arena)
{
    int column = result + best_result(rules), divisions = force_at(state, state->english.hex)->divisions;
    int english = rules->english_retreat.at[column], french = rules->french_retreat.at[column];
    int lost = lesser(rules->french_losses.at[column], divisions);
    if (english == RETREAT_DESTROYED)
        return arena_format(arena, "the %s are destroyed, and lose the campaign", rules->english_name.text);
    Text hint = text_new(arena);
    if (english > 0)
        text_format(&hint, "the %s retreat %d hex%s", rules->english_name.text, english, hex_plural(english));
    if (lost > 0 || french > 0)
        text_format(&hint, "%sthe %s ", english > 0 ? "; " : "", rules->french_name.text);
    if (lost > 0)
        text_format(&hint, "lose %s%s", agincourt_divisions_text(arena, lost),
                    lost == divisions ? ", all that they have here"
                    : french > 0      ? " and "
                                      : "");
    if (french > 0 && lost < divisions)
        text_format(&hint, "retreat %d hex%s", french, hex_plural(french));
    if (hint.length == 0)
        text_add(&hint, "both sides stay as they are");
    if (abs(result) == 2 && best_result(rules) > 2 && rules->battle.rules)
        text_format(&hint, " (for a winner who lost no more than %d unit%s)", rules->light_losses,
                    plural(rules->light_losses));
    return hint.data;
}

static void explain_order(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    Hex here = state->english.hex;
    int argument = offer->order.arguments[0];
    offer->piece = ENGLISH_PIECE;
    offer->spot = spot_of(here);
    switch (offer->order.verb) {
    case HOLD:
        offer->hint = arena_format(arena, "stay at %s", name_of(rules, here));
        break;
    case MARCH:
        offer->spot = spot_of(argument);
        offer->hint = march_hint(rules, state, (Hex)argument, arena);
        offer->shortcut = hex_side_names[hex_side_toward(&rules->map, here, (Hex)argument)];
        break;
    case QUICK:
        offer->hint = arena_format(arena, "throw %s against %s", throw_text(arena, &rules->english_dice),
                                   throw_text(arena, &rules->french_dice));
        break;
    default:
        offer->title = result_title(rules, argument, arena);
        offer->hint = result_hint(rules, state, argument, arena);
    }
}

static const char *prompt(const Settings *rules, const State *state, Arena *arena)
{
    const char *place = name_of(rules, state->english.hex);
    if (state->ending != ENDING_NONE)
        return agincourt_ending_text(arena, rules, state);
    if (state->attacker != NO_SIDE)
        return arena_format(arena, "Battle at %s against %s. How does it go?", place,
                            agincourt_divisions_text(arena, force_at(state, state->english.hex)->divisions));
    if (state->turn == FRENCH)
        return arena_format(arena, "The %s are on the move.", rules->french_name.text);
    return arena_format(arena, "%s is at %s. March or hold?", rules->leader.text, place);
}

void agincourt_scene(const Settings *rules, const State *state, Scene *scene)
{
    scene->status = arena_format(scene->arena, "Day %d of %d, week %d", state->day, rules->days, week_of(rules, state));
    scene->prompt = prompt(rules, state, scene->arena);
    add_map(rules, scene);
    add_pieces(rules, state, scene);
    add_panels(rules, state, scene);
    for (int i = 0; i < scene->orders.count; i++)
        explain_order(rules, state, &scene->orders.at[i], scene->arena);
}

/* There are counters for every way in which the divisions can join. */
void agincourt_kit(const Settings *rules, Kit *kit)
{
    vector_add(kit->arena, &kit->counters, army_counter(rules, kit->arena));
    for (int size = 1; size <= rules->french.count; size++)
        for (int copy = 0; copy < rules->french.count / size; copy++)
            vector_add(kit->arena, &kit->counters, force_counter(rules, size, kit->arena));
    vector_add(kit->arena, &kit->tracks, (KitTrack){"day", rules->days, NO_SIDE, rules->week_length});
}
