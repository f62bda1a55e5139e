"""The largest battle that the limits allow: forty units a side, at opposite ends of 64 squares by 64, for 99 turns."""

import json

TYPES = ["archers", "foot sergeants", "mounted sergeants", "crossbows"]


def army(row):
    return {"units": [{"type": TYPES[column % 4], "square": f"{column + 1:02}{row:02}"} for column in range(40)]}


SETTINGS = {"turns": 99, "failure_ends_turn": False, "breaking_point": 100, "map": ["." * 64] * 64}
LARGEST_BATTLE = json.dumps({"extends": "the-town", "settings": {**SETTINGS, "armies": {"English": army(61), "French": army(2)}}})
