/* Deployment in the log, the scene and the rules sheet. */
#include "wargame/deployment.h"
#include "wargame/telling.h"

void deployment_tell(const Telling *tell)
{
    const Event *event = tell->event;
    if (event->rule == RULE_EDGE)
        text_format(tell->text, "The %s defend the %s edge.", army(tell),
                    deployment_edges[field_of(tell->settings, tell->state)->edge]);
    else
        text_format(tell->text, "The %s put %s at %04d.", army(tell), work_names[event->amount],
                    square_number(event->place));
}

static const char *prompt(const Staging *staging, Deployment now, Arena *arena)
{
    static const char *const where[] = {[DEPLOYMENT_FIRST_LINE] = "your first line",
                                        [DEPLOYMENT_ATTACKER] = "your two lines",
                                        [DEPLOYMENT_SECOND_LINE] = "your second line"};
    if (now.stage == DEPLOYMENT_TERRAIN)
        return "The dice are placing the terrain.";
    const char *army = army_name(staging->settings, now.side);
    if (now.stage == DEPLOYMENT_EDGE)
        return arena_format(arena, "%s: which side of the table will you defend?", army);
    if (now.stage == DEPLOYMENT_DEFENCES)
        return arena_format(arena, "%s: put out %d set%s of %s.", army, now.left, plural(now.left),
                            staging->works.words);
    return arena_format(arena, "%s: place %d unit%s in %s.", army, now.left, plural(now.left), where[now.stage]);
}

/* "2 woods, 1 hill", of the half of the table on that side. */
static const char *half_text(const Staging *staging, DefendedEdge edge, Arena *arena)
{
    const Grid *map = &staging->field->map;
    int counts[TERRAIN_SYMBOLS] = {0};
    for (Square square = 0; square != NO_CELL; square = grid_next(map, square))
        counts[map->at[square]] += square_from_edge(map, square, edge == EDGE_NORTH ? NORTH : SOUTH) < map->rows / 2;
    counts[staging->terrain->symbols[staging->plan->open]] = 0;
    Text text = text_new(arena);
    for (int symbol = 0; symbol < TERRAIN_SYMBOLS; symbol++)
        if (counts[symbol] > 0)
            text_add_count_of(&text, counts[symbol], staging->terrain->tiling == TILING_HEXES ? "space" : "square",
                              staging->terrain->by_symbol[symbol]->name.text);
    return text.length ? arena_format(arena, "that half has %s", text.data) : "open ground";
}

static void explain(const Staging *staging, Deployment now, SceneOrder *offer, Arena *arena)
{
    Order order = offer->order;
    if (order.verb == DEPLOY_DEFEND) {
        offer->hint = half_text(staging, order.arguments[0], arena);
        offer->shortcut = deployment_edges[order.arguments[0]];
        return;
    }
    if (order.verb == DEPLOY_AUTO) {
        offer->hint = "have the rest of this stage done for you";
        return;
    }
    Square square = (Square)order.arguments[order.verb == DEPLOY_PLACE];
    const Troop *holder = troops_at(staging->troops, square);
    offer->piece = order.verb == DEPLOY_PLACE ? roster_piece(order.arguments[0]) : 0;
    offer->spot = spot_of(square);
    offer->hint = holder ? arena_format(arena, "in front of %s", tag_of(staging->settings, holder->id))
                         : arena_format(arena, "%s line, %s",
                                        battlefield_depth(staging->field, now.side, square) ? "first" : "second",
                                        terrain_at(staging->terrain, &staging->field->map, square)->name.text);
}

static void add_extra_works(const Staging *staging, const State *state, Deployment now, Scene *scene)
{
    const Grid *map = &staging->field->map;
    for (Square square = 0; square != NO_CELL; square = grid_next(map, square)) {
        for (int verb = DEPLOY_WORK; verb < DEPLOY_WORK + staging->works.count; verb++) {
            SceneOrder extra = {{verb, {square}}};
            bool listed = false;
            for (int i = 0; i < scene->orders.count; i++)
                listed |= order_equal(scene->orders.at[i].order, extra.order);
            if (listed || !deployment_check_order(staging->settings, state, extra.order, NULL))
                continue;
            explain(staging, now, &extra, scene->arena);
            vector_add(scene->arena, &scene->extras, extra);
        }
    }
}

static void add_briefing(const Staging *staging, Scene *scene)
{
    const Battlefield *field = staging->field;
    Arena *arena = scene->arena;
    const char *defender = army_name(staging->settings, field->defender),
               *attacker = army_name(staging->settings, other_side(field->defender));
    scene_panel(scene, "Setting up");
    scene_row(scene, "Table", battlefield_size_text(arena, &field->map, staging->plan, staging->terrain->tiling));
    scene_row(scene, "Edge",
              field->edge == EDGE_TO_CHOOSE
                  ? arena_format(arena, "the %s choose north or south", defender)
                  : arena_format(arena, "the %s have the %s", defender, deployment_edges[field->edge]));
    scene_row(scene, "First", arena_format(arena, "half of the %s, in their second row", defender));
    scene_row(scene, "Second", arena_format(arena, "all the %s, in their first two rows", attacker));
    scene_row(scene, "Third", arena_format(arena, "the rest of the %s, along their edge", defender));
    if (field->defences.at[0] + field->defences.at[1] > 0)
        scene_row(scene, "Defences",
                  arena_format(arena, "%s to put out: %s %d, %s %d", staging->works.words,
                               army_name(staging->settings, 0), field->defences.at[0], army_name(staging->settings, 1),
                               field->defences.at[1]));
    if (!kit_of(staging->settings)->own_order)
        scene_row(scene, "First turn", attacker);
}

void deployment_show(const Settings *settings, const State *state, Scene *scene)
{
    Staging staging = staging_of(settings, state);
    Deployment now = deployment_now(settings, state);
    scene->status = "Deployment";
    scene->prompt = prompt(&staging, now, scene->arena);
    EACH (SceneOrder, offer, scene->orders)
        if (offer->order.verb < DEPLOY_WORK + staging.works.count)
            explain(&staging, now, offer, scene->arena);
    if (now.stage == DEPLOYMENT_DEFENCES)
        add_extra_works(&staging, state, now, scene);
    add_briefing(&staging, scene);
}

void deployment_sheet(const Settings *settings, Sheet *sheet)
{
    if (armies_of(settings)->staged && squares_game(settings)->field.edge != EDGE_TO_CHOOSE)
        return;
    sheet_heading(sheet, "Deployment");
    const char *works = kit_of(settings)->works.words;
    sheet_paragraph(
        sheet,
        "Once any terrain has been diced, the defender chooses the north or south edge, and puts half "
        "its units, rounded up, in the second row from it. The attacker puts all its units in the two "
        "rows opposite. The defender puts the rest along its edge.%s%s",
        works ? arena_format(sheet->arena, " Each then puts out any %s in its two rows, the defender first.", works)
              : "",
        kit_of(settings)->own_order ? "" : " The attacker has the first turn.");
}
