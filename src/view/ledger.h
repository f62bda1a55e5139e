/* A battle under the player's own book, as the page that keeps it needs it. */
#pragma once

#include "view/view.h"

/* As docs/programmers/routes.md gives `own_book`. The rules that are being played must have a clerk. */
json_t *ledger_json(const View *view);
