/* Cards to cut out: the rule set's deck, the house rules' decks, and the house rules. */
#include "scenario/cards/cards.h"
#include "cards/words.h"
#include "draw/svg/pieces.h"
#include "print/parts.h"

enum { EMBLEM_SIZE = 17, EMBLEM_ROOM = 64, STAR_SIZE = 4, MOST_STARS = 3 };

static void add_emblem(Picture *picture, const KitCard *card)
{
    print_open_square(picture, "emblem", EMBLEM_SIZE, EMBLEM_ROOM);
    if (card->side == NO_SIDE)
        pen_icon(picture, card->icon, (Vec){0}, EMBLEM_ROOM - 8, picture->theme->ink);
    else
        counter_draw_plain(picture, card->side, card->icon, (Vec){0}, EMBLEM_ROOM - 10);
    pen(picture, "</svg>");
}

static void add_card(Picture *picture, const KitCard *card)
{
    const char *colour = card->side == NO_SIDE ? picture->theme->ink : picture->theme->sides[card->side].strong;
    pen(picture, "<div class=\"card\"><div class=\"face\" style=\"color:%s\">", colour);
    print_heading(picture, "h2", card->name);
    add_emblem(picture, card);
    pen(picture, "<ul>");
    EACH (const KitLine, line, card->lines) {
        pen(picture, "<li>");
        if (line->grade) {
            print_open_svg(picture, "stars", (Vec){MOST_STARS * STAR_SIZE, STAR_SIZE},
                           (Rect){{0}, MOST_STARS * GRADE_STEP, GRADE_STEP});
            counter_draw_grade(picture, line->grade, (Vec){0}, 1, colour);
            pen(picture, "</svg>");
        }
        pen(picture, "%s</li>", pen_escaped(picture, line->text));
    }
    pen(picture, "</ul>");
    html_element(&picture->out, "p", card->note ? card->note : "");
    pen(picture, "</div></div>");
}

static void add_house_card(Picture *picture, const Scenario *scenario, int index)
{
    Sheet sheet = {picture->arena};
    card_sheet(cards_owner(scenario, index), cards_at(scenario, index), &sheet);
    pen(picture, "<div class=\"card double\"><div class=\"face\"><small>House rule</small>");
    print_heading(picture, "h2", card_label(picture->arena, scenario, index));
    html_sheet(&picture->out, &sheet, 3);
    pen(picture, "</div></div>");
}

static void add_deck(Picture *picture, const Scenario *scenario, int index)
{
    const HouseCard *card = cards_at(scenario, index);
    EACH (const CardRow, kind, card->kinds) {
        const char *text =
            text_capitalised(picture->arena, card_row_text(picture->arena, cards_owner(scenario, index), card, kind));
        for (int i = 0; i < kind->copies; i++) {
            pen(picture, "<div class=\"card drawn\"><div class=\"face\">");
            html_element(&picture->out, "small", card->name.text);
            print_heading(picture, "h2", kind->name.text);
            html_element(&picture->out, "p", text);
            pen(picture, "</div></div>");
        }
    }
}

void print_cards(const Printing *printing, Picture *picture)
{
    print_open_part(picture, "cards", printing->title, "Cards", "Print on card, and cut along the grey lines.");
    pen(picture, "<div class=\"cuts\">");
    EACH (const KitCard, card, printing->kit.deck)
        add_card(picture, card);
    for (int i = 0; i < cards_count_all(printing->scenario); i++)
        add_deck(picture, printing->scenario, i);
    for (int i = 0; i < cards_count_all(printing->scenario); i++)
        add_house_card(picture, printing->scenario, i);
    pen(picture, "</div></section>\n");
}
