"""A new name is carried through to all that refers to it, in its own file and in the player's others."""

import json
import os
import resource
import unittest

from test_workshop import COMMENT, Workshop

# With this set, everything in every scenario is renamed, and not just the first of each kind.
EVERYTHING = bool(os.environ.get("RENAME_EVERYTHING"))

CARDS = """\
cards:
  Rain:  # Crécy
    text: Wet strings.
    when: each turn
    side: English
    tally: Showers
    table:
      - {on: 1, setting: types.archers.range, subtract: 1}
      - {on: 2, piece: E2, set: remove}
      - {on: 3, piece: archers, set: remove}
  Sun: {text: Dry again., when: each turn, tally: showers}
"""


def named_things(field, value, path):
    if field["type"] == "named":
        yield from ([*path, name] for name in value)
    for part in field.get("fields", []):
        yield from named_things(part, value[part["name"]], [*path, part["name"]])
    for name in value if field["type"] == "named" else ():
        yield from named_things(field["item"], value[name], [*path, name])


def rename(path, name):
    return {"path": path.split("/"), "rename": name}


class Renames(Workshop):
    def changed(self, text, *changes):
        return self.api("change", {"text": text, "changes": changes})["text"]

    def save_with(self, name, *changes, status=200, **more):
        file = self.api(f"files/{name}")
        return self.api(f"files/{name}", {**file, **self.api("change", {**file, "changes": changes}), **more}, status)

    def text(self, name):
        return (self.shelf / f"{name}.yaml").read_text()

    def assertAllLoad(self):
        listed = json.loads(self.server.ask("/api/scenarios").body)["scenarios"]
        self.assertEqual([one["error"] for one in listed if one.get("error")], [])


class InOneFile(Renames):
    def test_whatever_is_renamed_the_scenario_is_the_same_but_for_that_name(self):
        listed = self.json("list")["scenarios"]
        kinds = set()
        for name in [one["name"] for one in listed] if EVERYTHING else {one["rules"]: one["name"] for one in listed}.values():
            texts = self.api(f"files/{name}")["text"], f"extends: {name}\n"
            before = self.check(texts[0])
            settings = before["values"]["settings"]
            paths = list(named_things({"type": "record", "fields": before["fields"]}, settings, ["settings"]))
            # The names in a campaign's pools and features are its battles' own.
            paths = [path for path in paths if len(path) < 5 or path[-2] not in ("troops", "features")]
            for path in paths:
                kind = path[1], path[-2]
                if not EVERYTHING and (kind in kinds or (path[1] == "battle" and path[-2] not in ("types", "terrain"))):
                    continue
                kinds.add(kind)
                for text in texts if EVERYTHING else [texts[len(kinds) % 2]]:
                    with self.subTest(name, path=path, whole=text is texts[0]):
                        renamed = self.changed(text, {"path": path, "rename": "Zé. 9: ours"})
                        after = self.check(renamed)
                        self.assertEqual((after["problems"], after["misfits"]), ([], {}), renamed)
                        now = json.dumps(after["values"]["settings"], ensure_ascii=False)
                        self.assertIn('"Zé. 9: ours":', now)
                        self.assertEqual(now.replace("Zé. 9: ours", path[-1]), json.dumps(settings, ensure_ascii=False))
                        self.assertEqual(list(after["values"]["variants"]), list(before["values"]["variants"]))
                        self.assertEqual(sorted(COMMENT.findall(renamed)), sorted(COMMENT.findall(text)))

    def test_a_name_of_the_files_own_is_all_that_changes_in_it(self):
        for name, path in (("agincourt", "towns/Calais"), ("two-bridges", "armies/French"), ("swarm", "objectives/Beacon")):
            old = path.split("/")[1]
            text = self.api(f"files/{name}")["text"]
            expected = text.replace(f"{old}:", "Ours:").replace(f": {old}", ": Ours")
            self.assertEqual(self.changed(text, rename(f"settings/{path}", "Ours")), expected)

    def test_an_inherited_side_keeps_the_files_changes_to_it(self):
        for parent, army in (("the-town", "{units: {2: remove, 8: {type: archers, square: 0101}}}"),
                             ("crossroads", "{units: {Lancers: remove}}")):
            text = f"extends: {parent}\nsettings:\n  armies:\n    French: {army} # weaker\n"
            renamed = self.changed(text, rename("settings/armies/French", "Scots"))
            before, after = self.check(text), self.check(renamed)
            self.assertEqual((before["problems"], after["problems"]), ([], []))
            self.assertEqual(after["values"]["settings"]["armies"]["Scots"], before["values"]["settings"]["armies"]["French"])
            self.assertIn("# weaker", renamed)

    def test_a_list_with_no_brackets(self):
        text = "extends: agincourt\nsettings:\n  towns: {Le Crotoy: 1006}\n  french: Le Crotoy 1308 # two\n"
        self.assertEqual(self.changed(text, rename("settings/towns/Le Crotoy", "Rue")),
                         "extends: agincourt\nsettings:\n  towns: {Rue: 1006}\n  french: [Rue, 1308] # two\n")

    def test_cards_follow_a_side_a_type_and_a_tally(self):
        text = self.changed(f"extends: the-town\n{CARDS}", rename("settings/armies/English", "Yorkists"),
                            rename("settings/types/archers", "bowmen"), rename("tallies/Showers", "Storms"),
                            rename("cards/Rain", "Hail"))
        expected = CARDS
        for old, new in dict(English="yorkists", archers="bowmen", E2="Y2", Showers="Storms", showers="Storms", Rain="Hail").items():
            expected = expected.replace(old, new)
        self.assertIn(expected, text)
        self.assertEqual(self.check(text)["problems"], [])

    def test_a_cards_phrases_follow_a_type_and_a_kind_of_ground(self):
        card = "cards:\n  Ambush: {when: a unit moves, if: unit is %s and unit is in %s, steps: [{reinforce: %s}]}\n"
        for name, kind, ground in (("the-town", "types/archers", "terrain/woods"), ("crossroads", "types/infantry", "terrain/woods"),
                                   ("little-pucksey", "troops/horse", "grounds/wood"), ("the-reef", "types/English galleon", "hazards/reef")):
            old_kind, old_ground = kind.split("/")[1], ground.split("/")[1]
            text = self.changed(f"extends: {name}\n" + card % (old_kind, old_ground, old_kind),
                                rename(f"settings/{kind}", "ours"), rename(f"settings/{ground}", "the wilds"))
            self.assertIn(card % ("ours", "the wilds", "ours"), text)
            self.assertEqual(self.check(text)["problems"], [])

    def test_a_campaigns_battles_are_fought_under_its_sides_new_names(self):
        for name, change, sides in (
            ("agincourt", {"path": ["settings", "french_name"], "value": "Scots"}, ["English", "Scots"]),
            ("border-war", rename("settings/armies/Norvians", "Scots"), ["Scots", "Sudlanders"]),
        ):
            draft = self.check(self.changed(f"extends: {name}", change))
            self.assertEqual((list(draft["values"]["settings"]["battle"]["settings"]["armies"]), draft["problems"]), (sides, []))

    def test_a_name_and_back_again(self):
        there = self.changed("extends: two-bridges\n", rename("settings/armies/French", "Scots"))
        back = self.check(self.changed(there, rename("settings/armies/Scots", "French")))
        self.assertEqual((back["values"], back["problems"]), (back["inherited"], []))

    def test_a_draft_with_mistakes_keeps_them_and_gains_none(self):
        for settings in ("days: many", "battle: pig", "battle: nothing", "french: [" + "Eu, " * 20_000 + "Eu]"):
            text = f"extends: agincourt\nsettings:\n  {settings}\n"
            before, after = self.check(text), self.check(self.changed(text, rename("settings/towns/Eu", "Ault")))
            self.assertIn("Ault", after["values"]["settings"]["towns"])
            self.assertEqual([one["message"] for one in after["problems"]], [one["message"] for one in before["problems"]])

    def test_refusals(self):
        for change, words in (
            (rename("settings/towns/Eu", "CALAIS"), "already called"),
            (rename("settings/towns/Ys", "Ham"), 'no "Ys"'),
            (rename("settings/days", "weeks"), 'no "days"'),
            (rename("settings/towns/Eu", "0101"), "needs a letter"),
            ({"path": "settings", "rename": 3}, "To rename"),
        ):
            self.assertRefused(self.ask("change", {"text": "extends: agincourt", "changes": [change]}), 422, words)


class AcrossFiles(Renames):
    CHILD = "# Mine\nextends: Base.yaml  # ours\nsettings:\n  types: {archers: {range: 4}}\n  defender: English\n" + CARDS
    WAR = "extends: escape-to-the-ships\nsettings:\n  battle: child # for now\n"

    def setUp(self):
        super().setUp()
        self.add("base", self.api("files/the-town")["text"])
        self.add("child", self.CHILD)
        self.add("war", self.WAR)
        self.add("stranger", "extends: the-town\nsettings: {types: {archers: {range: 2}}}\n")

    def test_a_files_new_name_reaches_those_that_extend_it_or_fight_by_it(self):
        work = {"text": self.CHILD + "title: Unsaved\n", "version": self.api("files/child")["version"]}
        answer = self.api("files/base/name", {"name": "Our #1", "unsaved": {"child": work}})
        self.assertEqual(self.text("child"), self.CHILD.replace("Base.yaml", '"Our #1"'))
        self.assertEqual(answer["unsaved"]["child"],
                         {"text": self.text("child") + "title: Unsaved\n", "version": self.api("files/child")["version"]})
        self.api("files/child/name", {"name": "heir"})
        self.assertEqual(self.text("war"), self.WAR.replace("child", "heir"))
        self.assertEqual(sorted(path.stem for path in self.shelf.iterdir()), ["Our #1", "heir", "stranger", "war"])
        self.assertAllLoad()

    def test_a_name_within_it_reaches_them_when_it_is_saved(self):
        stranger = self.text("stranger")
        self.save_with("base", rename("settings/types/archers", "slingers"), rename("settings/armies/English", "Essex"),
                       rename("settings/types/slingers", "bowmen"), {"path": ["settings", "turns"], "value": 9})
        expected = self.CHILD.replace("archers", "bowmen").replace("side: English", "side: essex").replace("English", "Essex")
        self.assertEqual((self.text("child"), self.text("stranger")), (expected, stranger))
        war = self.json("show", "war")["settings"]
        self.assertEqual((war["battle"]["settings"]["types"]["bowmen"]["range"], war["battle"]["settings"]["turns"]), (4, 9))
        pool = self.json("show", "escape-to-the-ships")["settings"]["armies"]["English"]["troops"]
        self.assertEqual(json.dumps(war["armies"]["English"]["troops"]), json.dumps(pool).replace("archers", "bowmen"))
        self.assertAllLoad()

    def test_a_name_that_one_of_them_has_is_refused_at_once(self):
        self.add("own", "extends: base\nsettings: {types: {bowmen: {range: 1}}}")
        body = {**self.api("files/base"), "changes": [rename("settings/types/archers", "Bowmen")]}
        self.assertRefused(self.ask("change", body), 422, '"own" is made from this one')

    def test_a_name_that_was_put_back_in_the_text_is_left_alone(self):
        self.save_with("base", rename("settings/types/archers", "bowmen"), text=self.text("base") + "# Later\n")
        self.assertEqual((self.text("child"), self.text("war")), (self.CHILD, self.WAR))

    def test_if_one_of_them_cannot_be_written_nothing_changes(self):
        self.add("long", "extends: base\nsettings: {defender: English}\n" + "# more\n" * 10_000)
        before = self.everything()
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, (30_000, resource.RLIM_INFINITY))
        self.assertRefused(self.ask("files/base/name", {"name": "new"}), 500, '"long" must change too')
        self.save_with("base", rename("settings/armies/English", "Essex"), status=500)
        self.assertEqual(self.everything(), before)


if __name__ == "__main__":
    unittest.main()
