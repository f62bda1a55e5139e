/* A game as text: its log, what it is waiting for, its rules and its help. */
#pragma once

#include "draw/page.h"
#include "view/view.h"

void words_events(Page *page, const json_t *events);
/* The same, less an ending or a card that words_waiting is about to repeat. Takes the reference, which may be null. */
void words_news(Page *page, const View *view, json_t *news);
void words_position(Page *page, const View *view, bool full_key);
/* For a game that has a battle. */
void words_briefing(Page *page, const View *view);
void words_waiting(Page *page, const View *view);
/* A piece's details and orders. False, with nothing added, if the folded text is not the label of one that has any. */
bool words_piece(Page *page, const View *view, const char *typed);
/* Who plays each side, and how. */
void words_seating(Page *page, const Game *game);
void words_rules(Page *page, const Game *game);
void words_help(Page *page, const View *view);
/* The position by field name, as `edit` takes it. */
void words_edit_help(Page *page, const View *view);
