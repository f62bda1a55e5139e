/* In its side's turn, every unit has an order. */
#include "rules/book/activation/activation.h"

static void sheet(Author *author)
{
    sheet_paragraph(author->sheet, "In its side's turn, each unit may have one order.");
}

const Activation every_unit = {.sheet = sheet};
