#include "kernel/dice.h"

enum { MOST_TIES = 100 };

bool dice_contest(Dice *dice, int side, const char *label, const Throw *what, int weight, int rival_weight)
{
    int least = throw_least(what), most = throw_most(what);
    if (least * weight == most * rival_weight && most * weight == least * rival_weight &&
        least * weight == most * weight)
        return false;
    if (dice->needs_no_faces) {
        int weights[] = {weight, rival_weight};
        return dice->answer(dice, &(Question){ASK_CONTEST, side, label, *what, .table = weights, .table_size = 2});
    }
    for (int ties = 0; ties < MOST_TIES; ties++) {
        int own = weight * (ties > 0 && dice->answer
                                ? dice->answer(dice, &(Question){ASK_SUM, side, label, *what, .tied = true})
                                : dice_sum(dice, side, label, what));
        int rival = dice_sum(dice, other_side(side), label, what) * rival_weight;
        if (own != rival)
            return own > rival;
    }
    return false;
}
