/* The words that ask how things stand. */
#include "terminal/commands.h"
#include "terminal/display.h"

LineResult take_recap(const TypedLine *line)
{
    json_t *recap = view_recap(line->view, false, line->error);
    if (!recap)
        return LINE_REFUSED;
    display_recap(line->page, recap);
    json_decref(recap);
    return LINE_ANSWERED;
}

LineResult take_layout(const TypedLine *line)
{
    int revision = line->game->now.revision;
    const char *rest = line->rest;
    if (*rest && (!read_number(&rest, &revision) || *rest))
        return line_refuse(line, "Type \"layout\", alone or with the number of a step from \"history\".");
    return display_setting_out(line->page, line->game, revision, line->error) ? LINE_SHOWN : LINE_REFUSED;
}
