#include "report/draft.h"

#include <string.h>

static const char *kind_of(const Snapshot *snapshot, const ScenePiece *piece)
{
    const Head *head = snapshot_head(snapshot, piece->number);
    return head ? head->name : piece->name;
}

static bool are_alike(const Snapshot *snapshot, const ScenePiece *a, const ScenePiece *b)
{
    return a->side == b->side && piece_is_present(a) && piece_is_present(b) &&
           strcmp(kind_of(snapshot, a), kind_of(snapshot, b)) == 0;
}

/* The line for a piece and all those like it, unless an earlier one has had it: "Foot: Blue Regiment (R1), ...". */
static void add_line(Text *list, const Snapshot *snapshot, const ScenePiece *first)
{
    const char *kind = kind_of(snapshot, first);
    Text names = text_new(list->arena);
    int count = 0;
    bool named = false, tagged = true;
    EACH (const ScenePiece, piece, snapshot->scene.pieces) {
        if (!are_alike(snapshot, piece, first))
            continue;
        if (piece < first)
            return;
        bool own_name = strcmp(piece->name, kind) != 0;
        text_format(&names, own_name ? "%s%s (%s)" : "%s%.0s%s", count++ ? ", " : "", piece->name, piece->label);
        named |= own_name;
        tagged &= piece == first || strcmp(piece->label, first->label) != 0;
    }
    text_add(list, list->length ? "\n" : "");
    kind = text_capitalised(list->arena, kind);
    if (named)
        text_format(list, "%s: %s", kind, names.data);
    else if (!tagged)
        text_format(list, "%d forces, each of %s", count, kind);
    else if (count > 1)
        text_format(list, "%s: %d units (%s)", kind, count, names.data);
    else
        text_format(list, "%s (%s)", kind, names.data);
    if (snapshot->rules->campaign && count == 1 && first->details.count > 0)
        text_format(list, ". %s: %s", first->details.at[0].label, first->details.at[0].value);
}

static void add_absent(Text *list, const Snapshot *snapshot, int side, bool at_start)
{
    Strings names = {0};
    EACH (const ScenePiece, piece, snapshot->scene.pieces)
        if (piece->side == side && !piece_is_present(piece))
            vector_add(list->arena, &names, arena_format(list->arena, "%s (%s)", piece->name, piece->label));
    if (names.count > 0)
        text_format(list, "%s%s: %s", list->length ? "\n" : "", at_start ? "To come" : "Off the map",
                    text_listed(list->arena, names, ", "));
}

void draft_armies(Draft *draft, const Snapshot *snapshot)
{
    if (snapshot->scene.pieces.count == 0)
        return;
    blocks_heading(&draft->armies, 2, "armies", draft->first, snapshot->scene.at_sea ? "The fleets" : "The armies");
    for (int side = 0; side < SIDES; side++) {
        Text list = text_new(draft->arena);
        EACH (const ScenePiece, piece, snapshot->scene.pieces)
            if (piece->side == side && piece_is_present(piece))
                add_line(&list, snapshot, piece);
        add_absent(&list, snapshot, side, snapshot->turn <= 1);
        if (list.length == 0)
            continue;
        blocks_heading(&draft->armies, 3, side ? "second-side" : "first-side", draft->first,
                       scenario_side(snapshot->scenario, side).name);
        blocks_add(&draft->armies, BLOCK_LIST, side ? "second-army" : "first-army", draft->first, list.data);
    }
}
