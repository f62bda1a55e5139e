"""Finds where what a player is shown speaks like a program."""

import functools
import html
import re

# Values that a program reads, and that no page shows. All else is taken to be for a player, so new text is scanned too.
MACHINE_KEYS = set(
    """position settings first_settings values inherited before.changes after.changes check.changes seating result.reason
    order orders line move turn path rule rules rules_key rulebook scenario for asks how hold kind type icon look formation style markers stands
    id side winner defender holder players ground_key started played stamp route table.setting table.field setting.name setting.present own_book.stage""".split()
)
# What a form sends back, as against what it shows.
FORM_KEYS = {"choices", "default"}
# These are a program's wherever a label, a title or words stand beside them, but for a piece's.
WORDED_KEYS = {"name", "value", "reason"}

NOT_PLURALS = "is|has|was|as|its|ends|less|plus|minus|loses|takes|attacks|falls|stays|misses|needs|counts|means|does|goes|comes|stands for|across|always"
FAULTS = {
    "snake_case": r"[A-Za-z0-9]_[A-Za-z0-9]",
    "a dotted path": r"[A-Za-z]{2}\.(?!net\b)[a-z0-9]|[A-Z]\d+\.[a-z]",
    "braces": r"[{}]",
    "a typed change": r"[a-z]=[^ ]",
    "an internal name": r"\b(novice|drill|playouts?|null|ids?)\b",
    "1 and a plural": rf"(?<![\w.,/+-])(?<![+-] )(?<!and )(?<!or )1 (?!(?:{NOT_PLURALS})\b)([a-z-]+[^su\W]s|men|dice)\b",
    "a terminal's command": r"""\bsandtable [a-z]|(?<![\w-])--[a-z]|command line|\b[Tt]ype (?:"|ok|done|auto|quick|help)"""
    r"""|"(?:undo|edit|set|help|cards|army|briefing|show)\"""",
}
PATTERNS = {name: re.compile(pattern) for name, pattern in FAULTS.items()}


@functools.cache
def text_of_markup(markup):
    markup = re.sub(r"<(style|script)\b.*?</\1>", "", markup, flags=re.S)
    markup = re.sub(r"</?(mark|b|i|em|strong|small)>", "", markup)
    return [html.unescape(piece) for piece in re.split(r"<[^>]*>", markup) if piece.strip()]


def shown_in(value, keys=()):
    """Every string of an answer that a player may be shown, with the keys that lead to it."""
    if isinstance(value, str):
        for text in text_of_markup(value) if value.lstrip().startswith("<") else [value]:
            yield keys, text
    elif isinstance(value, list):
        for item in value:
            yield from shown_in(item, keys)
    elif isinstance(value, dict):
        is_field = "type" in value and "label" in value
        has_words = {"label", "title", "words"} & value.keys() and "icon" not in value
        for key, part in value.items():
            if key not in MACHINE_KEYS and f"{keys[-1] if keys else ''}.{key}" not in MACHINE_KEYS:
                if not (is_field and key in FORM_KEYS or has_words and key in WORDED_KEYS):
                    yield from shown_in(part, (*keys, key))
        if is_field:
            said = value.get("said", {})
            yield from (((*keys, "choices"), choice) for choice in value.get("choices", []) if choice not in said)


def faults_in(text, side_ids=()):
    found = [name for name, pattern in PATTERNS.items() if pattern.search(text)]
    return found + [f'the id "{side}"' for side in side_ids if re.search(rf"(?<![\w-]){re.escape(side)}\b", text)]


def all_with(key, value):
    if isinstance(value, dict) and key in value:
        yield value
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from all_with(key, part)


def aloud(worded):
    return "\n".join("".join(run if isinstance(run, str) else run["words"] for run in sentence["runs"])
                     for sentence in all_with("runs", worded["sentences"]))
