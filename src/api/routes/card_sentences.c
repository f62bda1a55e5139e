/* The house-rule cards of a draft or of a game, as sentences. Nothing here changes a game. */
#include "api/routes/exchange.h"
#include "view/forms.h"
#include "workshop/sentences/cards/draft.h"

static bool open_text(Exchange *exchange, CardsDraft *draft, Error *error)
{
    Source source;
    return route_read_draft(exchange, &source, error) &&
           cards_draft_of_text(exchange->arena, source, route_own_folder(exchange), draft, error);
}

static bool open_game(Exchange *exchange, CardsDraft *draft, Error *error)
{
    return cards_draft_of_game(exchange->arena, &exchange->game.whole, json_object_get(exchange->body, "cards"), draft,
                               error);
}

/* `text` is null for a game. */
static bool answer_sentences(Exchange *exchange, CardsDraft *draft, const char *text, Error *error)
{
    const json_t *edits = json_object_get(exchange->body, "edits");
    if (edits && !cards_draft_edit(draft, edits, text ? &text : NULL, error))
        return false;
    Sheet sheet = {exchange->arena};
    json_t *json = cards_draft_json(draft, &sheet);
    json_object_update_new(json, json_pack("{s:s*, s:o*}", "text", text, "sheet",
                                           draft->sentences.fault.words ? NULL : forms_sheet(&sheet)));
    return exchange_json(exchange, json);
}

static bool answer_chooser(Exchange *exchange, CardsDraft *draft, Error *error)
{
    const char *id;
    if (!exchange_text(exchange, "id", &id, error))
        return false;
    json_t *chooser = cards_draft_chooser(draft, id);
    return chooser ? exchange_json(exchange, chooser) : fail(error, "That part of the card is no longer there.");
}

bool route_draft_card_sentences(Exchange *exchange, Error *error)
{
    CardsDraft draft;
    return open_text(exchange, &draft, error) && answer_sentences(exchange, &draft, draft.layout.raw, error);
}

bool route_draft_card_chooser(Exchange *exchange, Error *error)
{
    CardsDraft draft;
    return open_text(exchange, &draft, error) && answer_chooser(exchange, &draft, error);
}

bool route_game_card_sentences(Exchange *exchange, Error *error)
{
    CardsDraft draft;
    return open_game(exchange, &draft, error) && answer_sentences(exchange, &draft, NULL, error);
}

bool route_game_card_chooser(Exchange *exchange, Error *error)
{
    CardsDraft draft;
    return open_game(exchange, &draft, error) && answer_chooser(exchange, &draft, error);
}
