"""The bundled examples are as Gridsmith would save them, and their notes tell the truth."""

import json
import tempfile
import unittest
from pathlib import Path

from project import CLI, SOURCE, run

EXAMPLES = SOURCE / "data" / "examples"

# For each case, the answer and, where a note gives it, the number of best layouts.
EXPECTED = {
    "meet-the-cameras": ["13", "11", "24", ("19", "2"), "21", "12"],
    "tricky-offices": [("5", "1"), "0", "0", "8", "10", ("12", "388")],
    "meet-the-groups": ["23", "1", "0", "0", "16", "3546"],
    "lecture-halls": ["51043", "1", "746"],
    "floor-plan": ["250"],
}


class Examples(unittest.TestCase):
    def test_saving_changes_nothing(self):
        examples = list(EXAMPLES.glob("*.gridsmith"))
        self.assertCountEqual(EXPECTED, [example.stem for example in examples])
        for example in examples:
            with self.subTest(example.name), tempfile.TemporaryDirectory() as folder:
                saved = Path(folder, example.name)
                run(CLI, "convert", example, "--output", saved)
                self.assertEqual(saved.read_bytes(), example.read_bytes())

    def test_answers(self):
        for name, expected in EXPECTED.items():
            lines = run(CLI, "solve", "--json", "--layouts", EXAMPLES / f"{name}.gridsmith")
            found = [
                case["answer"] if isinstance(want, str) else (case["answer"], case["best_layouts"])
                for case, want in zip(map(json.loads, lines.splitlines()), expected, strict=True)
            ]
            self.assertEqual(found, expected, name)
