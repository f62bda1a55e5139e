#include "view/ledger.h"

#include "scenario/json.h"
#include "view/scene.h"

json_t *ledger_json(const View *view)
{
    static const char *const stages[] = {[CLERK_DEPLOYING] = "deploying",
                                         [CLERK_SETTING_OUT] = "setting_out",
                                         [CLERK_OWN_TURN] = "own_turn",
                                         [CLERK_ORDERS] = "orders",
                                         [CLERK_RESULT] = "result"};
    const Scenario *played = &view->game->scenario;
    Ledger ledger = played->rules->clerk->ledger(played->settings, view->state, view->arena);
    json_t *units = json_object();
    EACH (const LedgerLine, line, ledger.lines) {
        json_object_set_new(units, arena_format(view->arena, "%d", line->piece),
                            json_pack("{s:i, s:i, s:o, s:b, s:b, s:i, s:o*}", "hits", line->hits, "usual_hits",
                                      line->usual_hits, "markers", json_strings(line->markers.at, line->markers.count),
                                      "blind", line->blind, "awaits_order", line->awaits_order, "foe", line->foe,
                                      "came_from", scene_spot_json(view_scene(view), line->came_from)));
    }
    return json_pack("{s:s, s:s, s:b, s:o, s:o}", "book", played->rules->clerk->book(played->settings), "stage",
                     stages[ledger.stage], "one_at_a_time", ledger.one_at_a_time, "markers",
                     json_strings(ledger.markers.at, ledger.markers.count), "units", units);
}
