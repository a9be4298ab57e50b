"""Generate Cases, for puzzles."""

import re

from harness import WindowTest


class Generate(WindowTest):
    def choose(self, app, row, steps_down):
        app.click(row, role="combo box")
        app.find(role="list item", state="focused")
        app.press(*["Down"] * steps_down, "Return")

    def set_number(self, app, row, text):
        app.fill(row, text, role="spin button")
        app.press("Tab")

    def test_a_rising_set_and_its_remembered_settings(self):
        path = self.folder / "set.gridsmith"
        self.cli("convert", self.write("one.txt", "1 5\n0 1 0 0 0\n"), "--output", path)
        app = self.start(path)
        app.press("ctrl+g")
        app.find("Add 1 Case")
        self.assertEqual(app.find_all("Test Set"), [])

        self.set_number(app, "Rows", "1")
        self.set_number(app, "Number of cases", "3")
        self.choose(app, "Last puzzle", 2)
        app.find(re.compile("a single row or column is never harder than medium"))
        self.set_number(app, "Rows", "6")
        app.find("Hard", within="Preview")
        app.click("Add 3 Cases")
        app.wait_gone("Preview")
        app.press("ctrl+s")

        def levels():
            return re.findall("Difficulty: (.*)", self.cli("explain", path))[1:]

        app.wait_for(lambda: levels() == ["easy", "medium", "hard"], "the saved set")

        app.press("ctrl+g")
        app.find("Add 3 Cases")
        app.find("Hard", within="Preview")

        # Closing the dialog cancels a search that would go on for minutes.
        self.set_number(app, "Number of cases", "10000")
        app.find(re.compile(r"Made [1-9]\d* of 10000"))
        app.click("Cancel")
        app.wait_gone("Other Boards")

    def test_starts_from_the_current_board(self):
        app = self.start(self.write("sketch.txt", "1 5\n0 1 0 0 0\n"))
        app.press("ctrl+g")
        self.choose(app, "Difficulty", 1)
        app.click("Start from the current board", role="check box")
        app.find("Medium, 1 cell changed")
        app.click("Add 1 Case")
        app.find("Fewest blind cells: 0")
