"""The game that the manual builds, as a reader would have it after each step."""

import re

from harness import ROOT

PAGE = ROOT / "docs/rulebooks.md"
BLOCKS = re.findall(r"^```yaml\n(.*?)^```", PAGE.read_text(), re.M | re.S)
SCENARIO = next(block for block in BLOCKS if block.startswith("rules:"))


def parts_of(text):
    return {part.split(":")[0]: part for part in re.split(r"^(?=\w)", text, flags=re.M) if part}


def rulebooks():
    parts = {}
    for block in BLOCKS[: BLOCKS.index(SCENARIO)]:
        parts.update(parts_of(block))
        yield "".join(parts.values())
