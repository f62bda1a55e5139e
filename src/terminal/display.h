/* A game as text: its log, its position and what it is waiting for. */
#pragma once

#include "draw/page.h"
#include "view/chores.h"
#include "view/view.h"

void display_events(Page *page, const json_t *events);
/* The same, less an ending or a card that display_waiting is about to repeat. Takes the reference, or null. */
void display_news(Page *page, const View *view, json_t *news);
void display_chores(Page *page, Chores chores);
void display_position(Page *page, const View *view, bool full_key);
/* For a game that has a battle. */
void display_briefing(Page *page, const View *view);
/* generals.c: what they meant to do, if a battle has just ended. */
void display_generals(Page *page, const View *view);
void display_waiting(Page *page, const View *view);
/* A piece's details and orders. False, with nothing added, if the folded text is not the label of one that has any. */
bool display_piece(Page *page, const View *view, const char *typed);
void display_recap(Page *page, const json_t *recap);
/* Where everything stood after a step. */
bool display_setting_out(Page *page, const Game *game, int revision, Error *error);
