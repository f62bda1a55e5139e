#include "api/report/account.h"

#include <string.h>

static const char *kind_of(const View *view, const ScenePiece *piece)
{
    const Head *head = view_head(view, piece->number);
    return head ? head->name : piece->name;
}

static bool are_alike(const View *view, const ScenePiece *a, const ScenePiece *b)
{
    return a->side == b->side && !a->spot == !b->spot && strcmp(kind_of(view, a), kind_of(view, b)) == 0;
}

/* The line for a piece and all those like it, unless an earlier one has had it: "2 × Foot: Blue Regiment (R1), ...". */
static void add_line(Text *list, const View *view, const ScenePiece *first)
{
    const char *kind = kind_of(view, first);
    Text names = text_new(list->arena);
    int count = 0;
    bool named = false, tagged = true;
    EACH (const ScenePiece, piece, view->scene.pieces) {
        if (!are_alike(view, piece, first))
            continue;
        if (piece < first)
            return;
        bool own_name = strcmp(piece->name, kind) != 0;
        text_format(&names, own_name ? "%s%s (%s)" : "%s%.0s%s", count++ ? ", " : "", piece->name, piece->label);
        named |= own_name;
        tagged &= piece == first || strcmp(piece->label, first->label) != 0;
    }
    text_add(list, list->length ? "\n" : "");
    if (count > 1 || view->guide->harm)
        text_format(list, "%d × ", count);
    text_format(list, named ? "%s: %s" : tagged ? "%s (%s)" : "%s%.0s", kind, names.data);
    for (int i = 0; view->rules->campaign && count == 1 && i < lesser(first->details.count, 1); i++)
        text_format(list, ". %s: %s", first->details.at[i].label, first->details.at[i].value);
    if (!first->spot)
        text_add(list, ", off the map");
}

void account_armies(Account *account, const View *view)
{
    Blocks *blocks = &account->report->blocks;
    int first = account->report->range.first;
    if (view->scene.pieces.count == 0)
        return;
    blocks_heading(blocks, account->arena, 2, "armies", first, view->scene.at_sea ? "The fleets" : "The armies");
    for (int side = 0; side < SIDES; side++) {
        Text list = text_new(account->arena);
        for (int i = 0; i < view->scene.pieces.count; i++)
            if (view->scene.pieces.at[i].side == side)
                add_line(&list, view, &view->scene.pieces.at[i]);
        if (list.length == 0)
            continue;
        blocks_heading(blocks, account->arena, 3, side ? "second-side" : "first-side", first,
                       scenario_side(view->scenario, side).name);
        blocks_add(blocks, account->arena, BLOCK_LIST, side ? "second-army" : "first-army", first, list.data);
    }
}
