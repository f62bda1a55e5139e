"""The map editor's routes: every scenario's tools, and pictures of drafts that are wrong."""

import copy
import json
import random
import re
import unittest
from collections import Counter
from xml.etree import ElementTree

from serving import Served


def at(value, path):
    for key in path:
        value = value[int(key) - 1] if isinstance(value, list) else value[key]
    return value


def leaves(value, path=()):
    yield path
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(1, len(value) + 1):
            yield from leaves(at(value, [key]), (*path, key))


def tags(svg):
    """In any order: bridges and fords may be drawn either way round."""
    return Counter(re.findall("<[^>]*>", svg))


class Maps(Served):
    def draw(self, shown, status=200):
        return self.api(f"maps/{shown['rules']}", {"settings": shown["settings"]}, status)

    def one_of_each(self):
        listed = {each["rules"]: each["name"] for each in self.api("scenarios")["scenarios"]}
        shown = [self.api(f"scenarios/{name}") for name in listed.values()]
        return [(each, self.draw(each)) for each in shown if self.draw(each)["tools"]]

    def test_every_board_has_tools_and_draws_every_piece_that_has_a_place(self):
        for listed in self.api("scenarios")["scenarios"]:
            with self.subTest(listed["name"]):
                shown = self.api(f"scenarios/{listed['name']}")
                drawing = self.draw(shown)
                played = self.server.ask(f"/api/scenarios/{listed['name']}/picture.svg").body.decode()
                self.assertEqual(bool(drawing["tools"]), "<path" in played)
                if not drawing["tools"]:
                    continue
                settings, picture = shown["settings"], drawing["picture"]
                placed = 0
                for tool in drawing["tools"]:
                    value = at(settings, tool["path"])
                    self.assertLessEqual({*tool["aside"], tool.get("kinds", "")} - {""}, set(settings))
                    if tool["kind"] == "pieces":
                        units = value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
                        placed += sum(at(unit, [tool["place"]] if "place" in tool else [])[0].isdigit() for unit in units)
                self.assertEqual(len({piece["number"] for piece in picture["pieces"]}), placed)
                for piece in picture["pieces"]:
                    at(settings, piece["path"].split(".", 3))

    def assertPlaysAsDrawn(self, name, settings, drawing, **more):
        """Whatever differs at the first order is what the editor has said will."""
        seating = {"players": {side["id"]: "you" for side in self.api(f"scenarios/{name}")["sides"] if not side["automatic"]}}
        settings = settings | {one["setting"]: one["off"] for one in drawing["undrawn"] if one.get("setting") in ("fog", "map_fog")}
        played, drawn = self.begin(name, settings=settings, **seating, **more)["scene"], drawing["picture"]
        diced = any(one["ground"] for one in drawing["undrawn"])
        self.assertEqual(tags(drawn["ground"]["svg"]) == tags(played["ground"]["svg"]), not diced)
        standing = [Counter((piece["side"], *piece["at"]) for piece in scene["pieces"] if "at" in piece) for scene in (drawn, played)]
        late = sum(int(count) for one in drawing["undrawn"] for count in re.findall(r"(\d+) of \d+ start", one["words"]))
        if not any("Dice pick" in one["words"] for one in drawing["undrawn"]):
            self.assertLessEqual(max((standing[0] - standing[1]).total(), (standing[1] - standing[0]).total()), late)

    def test_every_choice_under_new_scenario_plays_as_it_is_drawn(self):
        listed = self.api("scenarios")["scenarios"]
        texts = {f"bare-{rules}": self.api(f"workshop/rules/{rules}")["text"] for rules in {one["rules"] for one in listed}}
        texts |= {f"my-{one['name']}": f"extends: {one['name']}" for one in listed}
        for name, text in texts.items():
            with self.subTest(name):
                self.api("workshop/files", {"name": name, "text": text}, 201)
                draft = self.api("workshop/check", {"text": text})
                shown = {"rules": draft["rules"], "settings": draft["values"]["settings"]}
                drawing = self.draw(shown)
                self.assertEqual((draft["problems"], bool(drawing["tools"])), ([], draft["rules"] != "pig"))
                if drawing["tools"]:
                    self.assertPlaysAsDrawn(name, shown["settings"], drawing)
                if name.startswith("bare"):
                    self.assertEqual([one for one in drawing.get("undrawn", []) if "setting" in one], [])

    def test_diced_ground_is_told_and_can_be_turned_off(self):
        for name, variant, words in (
            ("two-bridges", "diced-river", ["Dice add 2 patches of woods and 1 patch of rough.", "Dice add a river, with 2 crossings."]),
            ("meeting-columns", "diced", ["Dice add 2 patches of woods, 2 patches of hill and 1 patch of town.", "Dice add a river, with 3 crossings."]),
        ):
            shown = self.api(f"scenarios/{name}?variant={variant}")
            undrawn = self.draw(shown)["undrawn"]
            self.assertEqual([one["words"] for one in undrawn if one["ground"]], words)
            shown["settings"] |= {one["setting"]: one["off"] for one in undrawn if "setting" in one}
            drawing = self.draw(shown)
            self.assertEqual([one for one in drawing["undrawn"] if "setting" in one], [])
            self.assertPlaysAsDrawn(name, shown["settings"], drawing)

    def test_every_swatch_is_a_picture(self):
        for shown, drawing in self.one_of_each():
            for tool in drawing["tools"]:
                for route in {each["swatch"] for each in [tool, *tool["palette"]] if "swatch" in each}:
                    reply = self.server.ask(f"/api/{route}")
                    self.assertEqual(reply.status, 200, route)
                    self.assertGreater(len(ElementTree.fromstring(reply.body)), 0)
        for name in "paint-99-0-0.svg", "pieces-0-2-0.svg", "mark-0-0-0.svg", "paint--1-0-0.svg", "paint":
            self.api(f"maps/agincourt/swatches/{name}", status=404)
        self.api("maps/pig/swatches/paint-0-0-0.svg", status=404)
        self.api("maps/chess", {"settings": {}}, 404)

    def test_references_are_traced_to_their_lists_even_when_those_are_empty(self):
        shown = self.api("scenarios/agincourt")
        shown["settings"].update(rivers={}, blocked_rivers=[])
        self.assertEqual(self.draw(shown)["links"], {"blocked_rivers.*": "rivers"})
        links = self.draw(self.api("scenarios/little-pucksey"))["links"]
        self.assertEqual((links["objective"], links["armies.*.units.*.type"]), ("terrain", "troops"))

    def test_a_wrong_draft_is_drawn_less_what_is_off_the_map(self):
        shown = self.api("scenarios/agincourt")
        shown["settings"].update(french=["0101", "4040", "nowhere"], goal="0202", places={}, towns={"<b>Ys</b>": "1205"})
        picture = self.draw(shown)["picture"]
        self.assertEqual([piece["path"] for piece in picture["pieces"]], ["english", "french.1"])
        self.assertEqual(picture["pieces"][1]["at"], picture["ground"]["cells"]["0101"])
        self.assertIn("<b>Ys</b>", ElementTree.fromstring(f"<g>{picture['layer']}</g>").itertext())
        shown["settings"]["map"] = []
        self.assertIn("no map to draw on", self.draw(shown, 422)["error"])

    def test_no_mistake_in_a_draft_stops_the_server(self):
        """Each setting that a tool uses is spoilt whole, and then a few of their parts."""
        chance = random.Random(1)
        for shown, drawing in self.one_of_each():
            used = {name for tool in drawing["tools"] for name in [tool["path"][0], tool.get("kinds"), *tool["aside"]]}
            used = sorted({*used, *drawing.get("size", []), "battle", "stands"} & set(shown["settings"]))
            parts = [path for name in used for path in leaves(shown["settings"][name], (name,))]
            trials = [((name,), junk) for name in used for junk in ([], "?")]
            trials += [(chance.choice(parts), chance.choice([[], "?", "6464", "199,199", 0])) for _ in range(15)]
            for path, junk in trials:
                spoilt = copy.deepcopy(shown["settings"])
                owner = at(spoilt, path[:-1])
                owner[path[-1] - 1 if isinstance(owner, list) else path[-1]] = junk
                reply = self.server.ask(f"/api/maps/{shown['rules']}", "POST", json.dumps({"settings": spoilt}))
                self.assertIn(reply.status, (200, 422), (shown["rules"], path, junk))
                self.assertNotIn(b"nan", re.findall(rb"\b-?(nan)\b", reply.body), (shown["rules"], path, junk))


if __name__ == "__main__":
    unittest.main()
