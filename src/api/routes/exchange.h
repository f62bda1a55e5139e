/* One request on its way through a route, and the routes themselves. For api/ alone. */
#pragma once

#include "api/route.h"
#include "scenario/source.h"
#include "view/scene.h"
#include "view/view.h"

enum {
    HTTP_OK = 200,
    HTTP_CREATED = 201,
    HTTP_BAD = 400,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_REFUSED = 422,
    HTTP_FAILED = 500
};

#define SVG_TYPE "image/svg+xml"

typedef struct {
    const Request *request;
    Arena *arena;
    const char *names[2]; /* what each * of the route's pattern stood for */
    json_t *body;         /* an object, for a route that takes JSON */
    Store *store;
    GameId id;          /* of the game that the path names, for a route that does not open it */
    Game game;          /* open, for a route that plays or shows one */
    Thinking *thinking; /* for a game that it starts */
    SvgGround ground;   /* the last that was drawn */
    Reply reply;        /* a route that fails may set its status; otherwise that follows from the kind of error */
} Exchange;

/* Takes the reference. Always true. */
bool exchange_json(Exchange *exchange, json_t *json);
/* What a refusal says: "error" and, if it is about one value, its "path" and the "sentence" to show at its box. */
json_t *exchange_error_json(Error *error);
/* Each makes a copy, and is always true. */
bool exchange_send_bytes(Exchange *exchange, const char *type, const void *bytes, size_t size);
bool exchange_send(Exchange *exchange, const char *type, const char *text);
/* The board alone, as a picture for a list. */
const char *exchange_picture(Arena *arena, const Scene *scene);
/* Null if it is absent. */
const char *exchange_query(const Exchange *exchange, const char *key);
/* Whether the query has the key, with any value but "false", "no" or "0". */
bool exchange_flag(const Exchange *exchange, const char *key);
/* A whole number in the query. If it is absent, `number` is left as it is. */
bool exchange_number(const Exchange *exchange, const char *key, int *number, Error *error);
/* The same, from 1 to `most`. */
bool exchange_count(const Exchange *exchange, const char *key, int most, int *number, Error *error);
/* A string in the body, which must be there. */
bool exchange_text(const Exchange *exchange, const char *key, const char **text, Error *error);
/* The same, but if it is absent, `text` is left as it is. */
bool exchange_optional_text(const Exchange *exchange, const char *key, const char **text, Error *error);
/* An object in the body, which must be there. */
bool exchange_object(const Exchange *exchange, const char *key, const json_t **object, Error *error);
/* After a search that has failed: answers 404, unless the fault was the machine's. Always false. */
bool exchange_not_found(Exchange *exchange, const Error *error);
/* The open game as it now stands, for those who play it. */
const View *exchange_view(const Exchange *exchange);
/* With the one that the query's "ground" says the client has. */
Grounds exchange_grounds(Exchange *exchange);
/* The game that the path names. */
bool exchange_find_game(Exchange *exchange, GameId *game, Error *error);

typedef bool Handler(Exchange *exchange, Error *error);

/* generals.c */
Handler route_peek, route_show_generals, route_draw_plan, route_draw_tracks;

/* scenarios.c */
Handler route_list_scenarios, route_show_scenario, route_draw_scenario;
const char *route_own_folder(const Exchange *exchange);
/* As a save has it, but with the settings that forms take and give: those have no copy of a built-in rulebook. */
json_t *route_scenario_json(const Scenario *scenario);
/* Its board as a game might begin, in SVG. */
const char *route_scenario_picture(Arena *arena, const Scenario *scenario);
/* One that `sandtable list` would name, and never a path. `variant` may be null. */
bool route_load_scenario(Exchange *exchange, const char *name, const char *variant, Scenario *scenario, Error *error);

/* workshop.c: the player's own files, and drafts of them. */
Handler route_open_file, route_add_file, route_upload_file, route_save_file, route_rename_file, route_delete_file,
    route_start_scenario, route_start_from_game, route_start_rulebook, route_check_draft, route_change_draft,
    route_show_played_scenario;
/* The body's `text`, as a draft of the file that any `name` gives. */
bool route_read_draft(Exchange *exchange, Source *draft, Error *error);
/* The body's bytes, under the name that the path gives. It reads no further than it takes to see that they are too
 * many. */
Source route_read_upload(Exchange *exchange);
/* sentences.c: the rulebook of a draft, as sentences. */
Handler route_draft_sentences, route_draft_chooser;
/* Adds to the answer of a check: the draft's `sections` of sentences, if it has any, and how they put its mistake. */
void route_add_sections(Exchange *exchange, Source source, json_t *answer);
/* A message about a draft, with its line and column apart. `folder` is the player's own, and may be null. */
json_t *route_problem(const char *message, bool warning, const char *folder);

/* parts.c: the parts of a rulebook that can be swapped, and the odds between two units. */
Handler route_list_parts, route_show_draft_parts, route_swap_in_draft, route_draft_odds, route_show_game_parts,
    route_swap_in_game;

/* versions.c. The first seven do as workshop.c's and share.c's do, and keep the file's versions in step. */
Handler route_open_noted, route_add_noted, route_upload_noted, route_receive_noted, route_save_noted,
    route_rename_noted, route_delete_noted;
Handler route_list_versions, route_show_version, route_compare_versions, route_remark_on_version, route_restore_version,
    route_start_trial, route_keep_verdict, route_list_deleted, route_bring_back, route_forget_deleted;
/* Counts the game that has just been started under the versions that it is played by. */
void route_count_game(Exchange *exchange);

/* card_sentences.c */
Handler route_draft_card_sentences, route_draft_card_chooser, route_game_card_sentences, route_game_card_chooser;

/* share.c */
Handler route_share_draft, route_share_game, route_preview_sent, route_receive;

/* maps.c: the map editor. */
Handler route_draw_map, route_draw_swatch, route_add_map_picture, route_show_map_picture;

/* games.c: the collection of games. */
Handler route_list_games, route_start_game, route_delete_game, route_draw_game, route_export_game, route_import_game,
    route_branch_game;
/* Answers 201, with the game's number. Always true. */
bool route_created(Exchange *exchange, GameId game);

/* backup.c */
Handler route_show_backup, route_make_backup, route_mark_backup, route_restore;

/* setup.c */
/* The body's `scenario`, with any `variant` and `settings`. */
bool route_read_scenario(Exchange *exchange, Scenario *scenario, Error *error);
/* Leaves the seed as it is if the body has none. */
bool route_read_seed(const Exchange *exchange, uint64_t *seed, Error *error);
/* Changes whatever the body mentions. */
bool route_read_seating(const Exchange *exchange, const Scenario *scenario, Seating *seating, Error *error);

/* odds.c */
Handler route_calculate;

/* lab.c */
struct SimPlan;
Handler route_show_subject, route_start_job, route_show_job, route_stop_job;
/* For the scenario or game that the body asks about, whose rules go in the arena. `games` is 0 if it names no number.
 */
bool route_read_plan(Exchange *exchange, Arena *arena, struct SimPlan *plan, Error *error);
/* The same for a scenario that is in hand. */
bool route_plan_for(const Exchange *exchange, const Scenario *scenario, struct SimPlan *plan, Error *error);

/* collection.c */
Handler route_show_collection, route_change_collection, route_import_collection, route_undo_import,
    route_export_collection, route_show_fielding, route_show_plays, route_add_play, route_forget_play;

/* tonight.c */
Handler route_show_tonight, route_dice_tonight;

/* replay.c */
Handler route_show_replay, route_keep_replay;

/* looking.c: looking at one game. */
Handler route_show_game, route_show_log, route_show_step, route_show_chores, route_show_hindrances, route_show_recap,
    route_show_setting_out, route_show_rules, route_show_fields, route_show_cards, route_show_dice, route_preview,
    route_advise;

/* print.c */
Handler route_print_scenario, route_print_game;

/* battles.c */
Handler route_show_briefing, route_draw_briefing, route_list_battles, route_list_stories, route_show_casualties,
    route_amend_casualties;

/* photos.c */
Handler route_list_photos, route_add_photo, route_show_photo, route_caption_photo, route_remove_photo;

/* report.c */
Handler route_show_report, route_report_html, route_report_markdown, route_report_map, route_edit_report,
    route_mark_report;

/* moves.c: the strong opponent, while it works out a move. */
Handler route_show_thinking, route_hurry_thinking;
/* moves.c: changing one. route_move runs any of the rest, if the body quotes the game's revision. Refused or not, the
 * answer is the game as it now stands. */
bool route_move(Exchange *exchange, Handler *make, Error *error);
Handler route_answer, route_undo, route_edit, route_set, route_set_armies, route_fight_by_book, route_add_marker,
    route_set_cards, route_draw_card, route_set_tallies, route_note, route_rename, route_reseat;
