"""The JSON Schema and the program must agree on which scenes are good."""

import copy
import json
import os
import subprocess
import unittest
from pathlib import Path

import jsonschema

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("TNTAIM_PROGRAM", ROOT / "build/bin/tntaim")
SCHEMA = json.loads((ROOT / "schema/scene.schema.json").read_text(encoding="utf-8"))
EVERY_KEY = json.loads((ROOT / "tests/io/every_key.json").read_text(encoding="utf-8"))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)


def program_accepts(scene):
    run = subprocess.run(
        [PROGRAM, "predict", "-", "--ticks", "1"],
        input=json.dumps(scene).encode(),
        capture_output=True,
        check=False,
    )
    assert run.returncode in (0, 2), run.stderr
    return run.returncode == 0


def places(value, path=()):
    """Every value below this one, with the keys that lead to it."""
    if isinstance(value, (dict, list)):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key), child
            yield from places(child, (*path, key))


def changed(path, value):
    scene = holder = copy.deepcopy(EVERY_KEY)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return scene


class SchemaTest(unittest.TestCase):
    def assert_both_refuse(self, path, value):
        with self.subTest(path=path, value=value):
            scene = changed(path, value)
            self.assertFalse(VALIDATOR.is_valid(scene))
            self.assertFalse(program_accepts(scene))

    def test_it_is_a_schema(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_the_examples_are_valid(self):
        files = sorted((ROOT / "examples").glob("*.json"))
        self.assertGreaterEqual(len(files), 3)
        for file in files:
            with self.subTest(file=file.name):
                VALIDATOR.validate(json.loads(file.read_text(encoding="utf-8")))

    def test_both_accept_every_key(self):
        VALIDATOR.validate(EVERY_KEY)
        self.assertTrue(program_accepts(EVERY_KEY))

    def test_both_refuse_a_stray_key_in_any_object(self):
        self.assert_both_refuse(("stray",), 1)
        for path, value in places(EVERY_KEY):
            if isinstance(value, dict):
                self.assert_both_refuse((*path, "stray"), 1)

    def test_both_refuse_a_value_of_the_wrong_kind_anywhere(self):
        for path, _ in places(EVERY_KEY):
            if path != ("$schema",):
                self.assert_both_refuse(path, [[True]])

    def test_both_refuse_values_out_of_range(self):
        for path, value in [
            (("format",), 3),
            (("ground",), 30_000_001),
            (("origin", 0), 0.5),
            (("blocks", 0, "from"), [0, 0, 0]),
            (("groups", 0, "power"), 129),
            (("groups", 0, "tick", "step"), 0),
            (("groups", 2, "count"), -1),
            (("groups", 2, "tick"), -1),
            (("groups", 2, "entity"), "arrow"),
        ]:
            self.assert_both_refuse(path, value)


if __name__ == "__main__":
    unittest.main()
