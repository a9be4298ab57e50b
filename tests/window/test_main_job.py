"""From a file to a saved puzzle and back, with the pointer, for each puzzle."""

import re

from editing import EditingTest
from harness import RIGHT


class MainJob(EditingTest):
    def save_and_reopen(self, answer):
        path = self.folder / "puzzle.gridsmith"
        self.app.click("Save")
        self.app.choose_file(path)
        self.app.find("puzzle.gridsmith – Gridsmith")
        self.app.press("ctrl+w")
        self.app.wait_for_exit()

        self.app = self.start(path)
        self.app.find(answer)

    def test_surveillance(self):
        app = self.open("0000/1000/0000")
        board = app.board(3, 4)
        app.find("Fewest blind cells: 8")

        board.drag((1, 3), (3, 3))
        app.find("Fewest blind cells: 7")
        app.click("Camera that watches all directions (5)")
        board.click(1, 4)
        app.find("Fewest blind cells: 4")
        board.drag((1, 3), (3, 3), button=RIGHT)
        app.find("Fewest blind cells: 3")
        app.click("Undo")
        app.find("Fewest blind cells: 4")

        self.save_and_reopen("Fewest blind cells: 4")
        self.assert_board("0065/1060/0060")

    def test_the_steps_of_designing_puzzles_in_the_manual(self):
        app = self.app = self.start()
        app.click("New Surveillance Document")
        app.click("Size and Rules")
        for field in "Rows", "Columns":
            app.fill(field, "5\r", role="spin button")
        app.press("Escape")
        app.click("Paint with Symmetry")
        app.click("Rotate Half a Turn")
        board = app.board(5, 5)
        board.click(3, 3)
        for camera, row, column in (3, 2, 5), (1, 1, 2), (2, 1, 4):
            app.click(re.compile(rf"\({camera}\)$"))
            board.click(row, column)
        app.find("Best layout 1 of 2")
        app.find("Difficulty: Not a puzzle yet")

        app.click("Make Unique")
        app.find("Apply", state="sensitive")
        app.press("bracketright")
        app.find(re.compile("Difficulty after it: Medium"))
        app.click("Apply")
        app.find("Difficulty: Medium")
        self.assert_board("01020/60003/00600/30006/02010")

        app.click("Explain")
        app.find(re.compile(r"^Step 1 of \d"))
        app.click("Done")
        app.click("Undo")
        app.find("Best layout 1 of 2")

    def test_seven_princesses(self):
        app = self.open("YYYYYYY/.......")
        board = app.board(2, 7)
        app.find("Valid groups: 0")

        board.drag((1, 1), (1, 4))
        app.find("Valid groups: 1")
        board.click(2, 1)
        app.find("Valid groups: 2")
        app.press("ctrl+z")
        app.find("Valid groups: 1")
        app.press("ctrl+y")

        self.save_and_reopen("Valid groups: 2")
        self.assert_board("SSSSYYY/S......")
