"""The reasons for an answer, and What If."""

import re

from editing import EditingTest
from harness import RIGHT


class Overlays(EditingTest):
    def test_surveillance(self):
        app = self.open("00100/66066")
        board = app.board(2, 5)

        app.find("Best layout 1 of 2")
        board.click(1, 1, button=RIGHT)
        first = app.find("Board").description
        app.click("Next")
        app.find("Best layout 2 of 2")
        self.assertEqual({first, app.find("Board").description},
                         {f"Row 1, column 1 · floor · {state}" for state in ("blind", "watched")})

        board.hover(1, 2)
        app.find("After a click: 2 (−1)")
        app.click("What If")
        app.find(re.compile("^Each badge"))

        app.click("Uniqueness")
        app.find("A click on any of the 5 ticked cells leaves just one solution")

        app.click("Off")
        board.click(1, 2)
        app.find("Unique best layout")
        board.click(1, 1, button=RIGHT)
        app.wait_for(lambda: app.find("Board").description.endswith("floor"), "no overlay")

    def test_seven_princesses(self):
        app = self.open("SSYY/SSYY")
        board = app.board(2, 4)
        app.find("Valid groups: 4")
        app.find("of 8 possible groups")

        app.click("Size and Rules")
        app.fill("Allies needed (T)", "9\r", role="spin button")
        app.find("A group of 7 cannot hold 9 allies, so no group is valid")
        for field, value in ("Seats in a group (K)", "3\t"), ("Allies needed (T)", "3\r"):
            app.fill(field, value, role="spin button")
        app.press("Escape")
        app.find("of 16 possible groups")
        app.click("Group 3")
        app.find("Group 3 · 3 S, 0 Y")

        app.click("Filter by Cell")
        board.click(2, 2)
        self.assert_cursor("Row 2, column 2 · S · in 3 of 4 groups · outlined")
        app.find("Group 3")
        app.wait_gone("Group 4")
        board.click(1, 4)
        app.find("No valid group passes through this cell")

    def test_groups_beyond_one_page(self):
        app = self.open("/".join(["S" * 20] * 20))
        count = int(self.cli("solve", "boards.txt"))

        app.click("Next Page")
        app.find("Group 100,001 · 7 S, 0 Y")
        app.click("Go to Group")
        app.fill("Group number", f"{count}\r", role="text")
        app.find(f"Group {count:,} · 7 S, 0 Y")
        row, column = self.cli("groups", "boards.txt", "--from", str(count)).split()[0].split(",")
        app.board(20, 20).click(int(row), int(column), holding="ctrl")
        app.wait_for(lambda: app.find("Board").description.endswith("outlined"), "that group")

    def test_a_screen_reader_hears_the_facings_left(self):
        app = self.open("00100")
        app.board(1, 5).click(1, 3, holding="ctrl")
        app.wait_for(lambda: re.search("or (east|west)$", app.find("Board").description), "notes")
