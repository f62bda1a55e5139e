/* The fog in the log and on the rules sheet. */
#include "wargame/fog/parts.h"
#include "wargame/telling.h"

static const char *blind_title(const Telling *tell, int piece)
{
    return roster_title(tell->arena, armies_of(tell->settings)->roster, roster_id_of_piece(piece));
}

static const char *place(const Telling *tell)
{
    return board_of(tell->settings)->place_text(tell->arena, tell->event->place);
}

static const char *side_in_prose(const Telling *tell)
{
    return armies_in_prose(tell->arena, tell->settings, tell->event->side);
}

/* As a cue, it has no need. */
void fog_tell_spotting(const Telling *tell)
{
    const Event *event = tell->event;
    Sought sought = *(const Sought *)event->detail;
    if (sought == SOUGHT_AMBUSH)
        text_format(tell->text, "Lookouts of %s search the cover for an ambush", side_in_prose(tell));
    else
        text_format(tell->text, "%s tries to spot %s%s", who(tell), whom(tell),
                    sought == SOUGHT_IN_COVER ? " in cover" : "");
    if (!event->need)
        return;
    bool found = event->success && (sought != SOUGHT_AMBUSH || event->amount);
    text_format(tell->text, ": %s, needing %d.%s", thrown(tell, 0), event->need,
                found            ? ""
                : event->success ? " There is none in view."
                                 : " Nothing can be made out.");
}

void fog_tell_unmasked(const Telling *tell)
{
    const char *why = tell->event->detail;
    if (tell->event->amount)
        text_format(tell->text, "%s %s: it is %s, at %s.", blind_title(tell, tell->event->amount), why, who(tell),
                    place(tell));
    else
        text_format(tell->text, "%s %s in ambush at %s.", who(tell), why, place(tell));
}

void fog_tell_dummy(const Telling *tell)
{
    text_format(tell->text, "%s %s: %s.", who(tell), (const char *)tell->event->detail,
                tell->event->success ? "it is a dummy, and is taken off"
                                     : "its unit has no room there, and will march on from its own edge");
}

void fog_tell_ambush(const Telling *tell)
{
    const Guide *guide = rule_set_guide(fog_kit(tell->settings)->rules(tell->settings));
    int lost = tell->event->amount;
    text_format(tell->text, "Ambush! %s breaks cover at %s.", who(tell), place(tell));
    if (!target(tell))
        return;
    text_format(tell->text, " %s is taken by surprise, and ", whom(tell));
    if (lost > 0)
        text_format(tell->text, "%s %s.", guide->harm_is_taken ? "takes" : "loses",
                    guide_harm_text(tell->arena, guide, lost));
    else
        text_add(tell->text, "loses its next action.");
}

/* The place is left out, in case the other side comes to read the log. */
void fog_tell_hiding(const Telling *tell)
{
    text_format(tell->text, "An ambush of %s takes up another hiding place.", side_in_prose(tell));
}

static void write_army(const Settings *settings, int side, Sheet *sheet)
{
    const Army *army = army_of(settings, side);
    if (army->in_view) {
        sheet_paragraph(sheet, "There are no blinds for %s: only an ambush is hidden.",
                        armies_in_prose(sheet->arena, settings, side));
        return;
    }
    sheet_paragraph(sheet, "Blinds of %s move as %s. Dummies: %s.", armies_in_prose(sheet->arena, settings, side),
                    army->blinds == UNSAID ? "their commonest troops" : armies_type(settings, army->blinds)->text,
                    army->dummies == UNSAID ? "one for every three hidden units, up to 4"
                                            : arena_format(sheet->arena, "%d", army->dummies));
}

static void write_fog(const Settings *settings, Sheet *sheet)
{
    Arena *arena = sheet->arena;
    const FogKit *kit = fog_kit(settings);
    const Spotting *spotting = spotting_of(settings);
    const char *(*distance)(Arena *, const Settings *, int) = kit->board->distance_text;
    sheet_heading(sheet, "Fog of war");
    sheet_paragraph(sheet,
                    "Units start as numbered blinds, and some blinds are dummies. Leaders, and units that start on an "
                    "objective, are in view. A blind moves as the troops given here, whatever is under it. It "
                    "cannot be harmed, takes no objective, and counts for nothing; a hidden unit counts as a reserve.");
    for (int side = 0; side < SIDES; side++)
        write_army(settings, side, sheet);
    sheet_paragraph(sheet,
                    "A blind is revealed when it attacks or is attacked, enters an objective, or is within %s of an "
                    "enemy unit or blind%s. Its owner may reveal it in their own turn, at no cost. The unit takes its "
                    "place, and has acted if the blind had. A dummy is taken off, and an attack on it is wasted.",
                    distance(arena, settings, spotting->close), kit->board->pace > 1 ? ", from centre to centre" : "");
    sheet_paragraph(sheet,
                    "Before it gives an order, a side throws a %s for each enemy blind within %s of one of its own "
                    "units or blinds, unless the ground blocks the view. Each is thrown for once %s. One more throw "
                    "finds any ambush in that range and view.",
                    throw_text(arena, &spotting->die), distance(arena, settings, spotting->range),
                    kit->each_round ? kit->each_round : "a turn");
    sheet_headings(sheet, NAMES("To spot", "Needs"));
    const char *const sought[] = {"A blind in the open", "A blind in cover", "An ambush"};
    const int needs[] = {spotting->need, spotting->in_cover, spotting->ambush};
    for (int i = 0; i < COUNT_OF(needs); i++) {
        sheet_row(sheet, sought[i]);
        sheet_cell(sheet, "%d+", needs[i]);
    }
    sheet_paragraph(sheet,
                    "An ambush has no marker. Its owner may spring it in their own turn, and it springs by itself when "
                    "an enemy is within %s. The nearest enemy within %s is surprised, and loses %d%% of its full "
                    "strength but never the last; if that comes to nothing, it loses its next action. An ambush that "
                    "is found surprises nobody. When and where reserves come on is secret.",
                    distance(arena, settings, spotting->close), distance(arena, settings, spotting->surprise_range),
                    spotting->surprise);
}

void fog_sheet(const Settings *settings, Sheet *sheet)
{
    fog_kit(settings)->plain->sheet(settings, sheet);
    if (fog_is_on(settings))
        write_fog(settings, sheet);
}
