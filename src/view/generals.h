/* Who may know a general's mind. It is secret from his enemy until the battle is over. A peek, which is a step of the
 * game, opens it until the next step. */
#pragma once

#include "view/past.h"

/* The last revision at which the viewer may know the mind of a side's general. For past_open. */
int generals_open_until(const View *view, int side);
/* What a side's general had in mind in a frame, which is of a land battle or has one on the screen. False if there was
 * no such general, or his mind is still secret. */
bool generals_tell(const Past *past, const Frame *frame, int side, Arena *arena, GeneralTold *told);

/* Whether the battle that is being played has a general whose mind the viewer may not know. */
bool generals_are_secret(const View *view);
/* Records a peek, unless there is nothing secret. Refuses if there is no plan to be seen at all. */
bool generals_peek(Game *game, const View *view, Error *error);
/* The revision of the last position of the battle that is being played or, between a campaign's, of the one before. 0
 * if that was not on the screen. */
int generals_latest_field(const View *view);
/* That of a battle which had a general and has just ended, so that nobody has given an order since; or 0. */
int generals_fresh_field(const View *view);
/* False if that was one of a campaign's, and ended before the last call on the game. */
bool generals_are_news(const View *view);
/* For a client: {secret, field}, or null if there is neither a secret nor a plan to be shown. */
json_t *generals_json(const View *view);
