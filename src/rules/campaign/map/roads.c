/* A map of places. A way that takes several moves has a halt for each, in a square of its own along the line. */
#include "rules/campaign/campaign.h"

/* The nearest square to a point of the line that nothing else has, or NO_CELL. */
static Square halt_near(const Settings *rules, const SquareSet *taken, int column, int row, int scale)
{
    Square best = NO_CELL;
    int least = INT32_MAX;
    for (int across = column / scale - 1; across <= column / scale + 2; across++) {
        for (int down = row / scale - 1; down <= row / scale + 2; down++) {
            int east = across * scale - column, south = down * scale - row, off = east * east + south * south;
            if (off < least && grid_contains(&rules->map, across, down) &&
                !square_set_has(taken, cell_at(across, down))) {
                best = cell_at(across, down);
                least = off;
            }
        }
    }
    return best;
}

static bool is_on_map(const Settings *rules, int place)
{
    return place >= 0 && place < rules->places.count && grid_has(&rules->map, square_of(rules, place));
}

static Halts halts_of(const Settings *rules, const Road *road, SquareSet *taken)
{
    if (!is_on_map(rules, road->from) || !is_on_map(rules, road->to) || road->from == road->to)
        return (Halts){0};
    Square from = square_of(rules, road->from), to = square_of(rules, road->to);
    Halts halts = {1, {from}};
    for (int i = 1, length = road->length; i < length; i++) {
        Square halt = halt_near(rules, taken, cell_column(from) * (length - i) + cell_column(to) * i,
                                cell_row(from) * (length - i) + cell_row(to) * i, length);
        if (halt == NO_CELL)
            return (Halts){0};
        square_set_add(taken, halts.at[halts.count++] = halt);
    }
    halts.at[halts.count++] = to;
    return halts;
}

const Halts *campaign_find_halts(const Settings *rules, Arena *arena)
{
    Halts *all = arena_alloc(arena, (size_t)(rules->ways.count + 1) * sizeof *all);
    SquareSet taken = {0};
    for (int place = 0; place < rules->places.count; place++)
        if (is_on_map(rules, place))
            square_set_add(&taken, square_of(rules, place));
    for (int i = 0; i < rules->ways.count; i++)
        all[i] = halts_of(rules, &rules->ways.at[i], &taken);
    return all;
}

/* "the halt between Arden and Croy", "Hart Gap", "the halt near Arden on the Croy road", "the Wend, 2 moves from Croy".
 * Each can follow "at" and "to". */
static const char *halt_name(const Settings *rules, const Road *road, int halt, Arena *arena)
{
    const char *from = rules->places.at[road->from].name.text, *to = rules->places.at[road->to].name.text;
    bool nearer_start = 2 * halt <= road->length;
    int moves = nearer_start ? halt : road->length - halt;
    const char *near = nearer_start ? from : to, *far = nearer_start ? to : from;
    const char *own = is_given(road->name) && road->kind != WAY_ROAD ? text_in_sentence(arena, road->name.text) : NULL;
    if (road->length == 2)
        return own && road->kind == WAY_PASS
                   ? own
                   : arena_format(arena, "%s between %s and %s", own ? own : "the halt", from, to);
    if (own)
        return moves == 1 ? arena_format(arena, "%s near %s", own, near)
                          : arena_format(arena, "%s, %d moves from %s", own, moves, near);
    const char *way = is_given(road->name) ? text_in_sentence(arena, road->name.text)
                                           : arena_format(arena, "the %s %s", far, way_names[road->kind]);
    return moves == 1 ? arena_format(arena, "the halt near %s on %s", near, way)
                      : arena_format(arena, "the halt %d moves from %s on %s", moves, near, way);
}

static bool check_road(const Settings *rules, const Road *road, const Halts *halts, const SquareFacts *squares,
                       Error *error)
{
    const char *from = rules->places.at[road->from].name.text, *to = rules->places.at[road->to].name.text;
    if (road->from == road->to)
        return fail_at(error, &road->to, "A way joins two places, and this has %s at both ends.", to);
    for (const Road *other = rules->ways.at; other < road; other++)
        if ((other->from == road->from && other->to == road->to) ||
            (other->from == road->to && other->to == road->from))
            return fail_at(error, &road->to, "%s and %s are joined already. Keep one way between them.", from, to);
    if (halts->count == 0)
        return fail_at(error, &road->length,
                       "There is no room on the map for %d moves between %s and %s. Move them apart.", road->length,
                       from, to);
    for (int end = 0; end < 2; end++)
        if (squares[halts->at[end * road->length]].links.count == MOST_LINKS)
            return fail_at(error, end ? &road->to : &road->from, "No more than %d ways can meet at %s.", MOST_LINKS,
                           end ? to : from);
    return true;
}

bool campaign_lay_roads(const Settings *rules, SquareFacts *squares, Arena *arena, Error *error)
{
    const Halts *all = campaign_find_halts(rules, arena);
    for (int i = 0; i < rules->ways.count; i++) {
        const Road *road = &rules->ways.at[i];
        const Square *halts = all[i].at;
        if (!check_road(rules, road, &all[i], squares, error))
            return false;
        Link link = {.facing = NONE,
                     .river = NONE,
                     .crossing = road->kind == WAY_RIVER ? CROSSING_BOATS : CROSSING_NONE,
                     .road = (int8_t)i};
        for (int halt = 0; halt <= road->length; halt++) {
            SquareFacts *facts = &squares[halts[halt]];
            for (int way = -1; way <= 1; way += 2) {
                if (halt + way < 0 || halt + way > road->length)
                    continue;
                link.to = halts[halt + way];
                link.heading = halts[way < 0 ? 0 : road->length];
                facts->links.at[facts->links.count++] = link;
            }
            if (halt > 0 && halt < road->length) {
                facts->name = halt_name(rules, road, halt, arena);
                facts->road = (int8_t)i;
                facts->land = true;
            }
        }
    }
    return true;
}
