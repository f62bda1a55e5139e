/* The tables for steps and phrases, which any grammar that has steps can use or add to. */
#pragma once

#include "workshop/sentences/grammar.h"

/* steps.c */

/* A step: its condition, its actions, and its words for the log. */
extern const Form step_form;
extern const Form throw_action, each_action, lose_action, regain_action, mark_action, clear_action, change_action,
    score_action, retreat_action, follow_up_action, turn_to_face_action, remove_action, end_turn_action, stop_action,
    count_action, let_action, choose_action, do_action, steps_action;
/* All of those, for a grammar's `actions`. */
#define STEP_ACTIONS \
    &throw_action, &each_action, &lose_action, &regain_action, &mark_action, &clear_action, &change_action, \
        &score_action, &retreat_action, &follow_up_action, &turn_to_face_action, &remove_action, &end_turn_action, \
        &stop_action, &count_action, &let_action, &choose_action, &do_action, &steps_action

/* Shows the unit that an action happens to, or says "it" if there is no other. */
bool step_adapt_piece(Walk *walk, const Node *map, Slot *slot);
#define PIECE_SLOT \
    { \
        "piece", SLOT_PICK, " %", "Which unit", "unit", \
            .needed = true, .picks = PICKS({"unit", "it"}, {"target", "the target"}), .adapt = step_adapt_piece \
    }
#define CONDITION_SLOT \
    { \
        "if", SLOT_CONDITION, "& %,", "A condition", .leads = true, \
                                                     .verbs = PICKS({"if", "if"}, {"else_if", "otherwise, if"}) \
    }
const Node *step_in_full(Walk *walk, const Node *node);
bool step_is_empty(Walk *walk, const Node *map, Slot *slot);
bool step_begins_otherwise(Walk *walk, const Node *map, Slot *slot);
bool step_ends_otherwise(Walk *walk, const Node *map, Slot *slot);
bool step_name_shortfall(Walk *walk, const Node *map, Slot *slot);
#define STEP_OPENING_SLOTS \
    CONDITION_SLOT, {"else", \
                     SLOT_PICK, \
                     "%,", \
                     "When", \
                     "yes", \
                     .picks = PICKS({"yes", "otherwise"}), \
                     .adapt = step_begins_otherwise}, \
    { \
        NULL, SLOT_WORDS, "nothing happens", .adapt = step_is_empty \
    }
#define OTHERWISE_SLOT \
    { \
        "else", SLOT_STEPS, "Otherwise", "What happens otherwise", .adapt = step_ends_otherwise \
    }
#define TRAPPED_SLOT \
    { \
        "if_trapped", SLOT_STEPS, "If it cannot go so far", "What happens if it cannot", .adapt = step_name_shortfall \
    }
bool step_lacks_steps(Walk *walk, const Node *map, Slot *slot);
#define MORE_STEPS_SLOT \
    { \
        "steps", SLOT_STEPS, .label = "More steps", .adapt = step_lacks_steps \
    }
#define TITLE_SLOT \
    { \
        "title", SLOT_TEXT, "\nThe lab calls it %", "Its name in the lab", .aside = true \
    }
#define LOG_SLOT \
    { \
        "text", SLOT_WORDING, "\nThe log says %", "Your own words for the log", .aside = true \
    }
#define EVENT_SLOT \
    { \
        "event", SLOT_TEXT, "\nThe lab counts it as %", "What the lab counts it as", .aside = true \
    }
#define ALWAYS_OR_NEVER YES_OR_NO("always", "never")

/* throws.c */

extern const Form modifier_form, report_form;
extern const Ready ready_modifiers[];

#define HOW_MANY_SLOT \
    { \
        "how_many", SLOT_AMOUNT, ", as many of them as %", "A handful of dice" \
    }
#define KEEP_SLOT \
    { \
        "keep", SLOT_PICK, ", keeping %", "Keep only the highest die", .ready = "highest", \
                                                                       .picks = PICKS({"highest", "the highest"}) \
    }
#define NEED_SLOT \
    { \
        "need", SLOT_NEED, ", needing %", "A score to reach" \
    }
#define LABEL_SLOT \
    { \
        "label", SLOT_TEXT, "\nThe log says that it is for %", "What the throw is for", .aside = true \
    }
#define MODIFIERS_SLOT \
    { \
        "modifiers", SLOT_LIST, "Modifiers", "A modifier", .form = &modifier_form, .offers = ready_modifiers, \
                                                           .adds = "Add a modifier" \
    }
#define REPORT_SLOT \
    { \
        "report", SLOT_RECORD, .label = "Its words in a report", .ready = "{did: attacked, as: an attack by}", \
                               .aside = true, .form = &report_form \
    }

/* ready.c */

extern const Ready ready_throws[], ready_effects[], ready_structures[];
extern const ReadyPhrase ready_conditions[], ready_amounts[];
