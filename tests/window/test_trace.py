"""Watching a textbook search."""

import re

from editing import EditingTest


class Watching(EditingTest):
    def assert_line(self, code):
        self.app.wait_for(lambda: self.app.find("Listing").description.strip() == code, code)

    def test_a_lesson(self):
        app = self.open("1001/0666")
        app.click("Contest")
        app.click("Watch a Search")
        app.find("0 of 16")

        app.press("Right", "Right", "Right")
        app.find("This layout leaves 3 cells blind, the best so far.")
        app.find("search(1)  (1, 4) ↑")
        self.assert_line("best = blind()")
        app.click("Next Improvement")
        app.find("4 of 16")
        app.press("Left")
        app.find("The camera at row 1, column 4 tries ← and sees 2 new cells.")
        app.find("3 of 16")
        self.assert_line("mark(i, facing)")

        app.press(*["Up"] * 5, "space")
        app.find("The search is over, and its layout leaves 0 cells blind.")
        app.click("Greedy")
        app.press("End")
        app.find(re.compile("^Wrong: the answer is 0, not 1"))

        app.click("Backtracking")
        app.press("Right", "2")
        app.find("0 of 8")
        app.press("Escape")
        app.find("Test a Solution…")

    def test_a_search_that_never_ends_can_be_paused(self):
        app = self.open("/".join(["1010101010"] * 10))
        app.press("F5")
        app.find(re.compile("would need about 4.0e15 years"))
        app.press("End")
        app.click("Pause")
        app.find("Run")
