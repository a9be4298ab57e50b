"""The list of cases, the size of a board, and the window around them."""

import re

from editing import EditingTest
from harness import RIGHT


class Cases(EditingTest):
    def assert_list(self, *expected):
        def rows():
            found = self.app.find_all(re.compile(", answer "), role="list item")
            return tuple(re.sub(", .*answer", "", row.name) for row in found)

        self.app.wait_for(lambda: rows() == expected, f"the list to be {expected}")

    def test_the_list(self):
        app = self.open("0", "00", "000")
        self.assert_list("Case 1 1", "Case 2 2", "Case 3 3")

        app.press("F2")
        app.fill("Name", "<b>&\t", role="text")
        app.type("A note\t ")
        app.click("Done")
        app.find("A note")
        app.find("1 × 1 · sample")

        app.press("ctrl+d")
        app.click("Contest")
        app.find("Same board as “<b>&”")
        app.click("Design")
        app.press("ctrl+shift+Next")
        self.assert_list("1. <b>& 1", "Case 2 2", "3. <b>& (copy) 1", "Case 4 3")
        app.drag("Case 4", "1. <b>&")
        self.assert_list("Case 1 3", "2. <b>& 1", "Case 3 2", "4. <b>& (copy) 1")
        app.click("Case Menu")
        app.click("Delete")
        app.click("Add Case")
        self.assert_list("1. <b>& 1", "Case 2 64", "Case 3 2", "4. <b>& (copy) 1")
        app.press(*["ctrl+z"] * 6)
        self.assert_list("Case 1 1", "Case 2 2", "Case 3 3")

        app.click("Case 1")
        app.click("Case 2", holding="ctrl")
        app.press("ctrl+shift+Next")
        self.assert_list("Case 1 3", "Case 2 1", "Case 3 2")
        app.click("Case 3", button=RIGHT)
        app.click("Delete")
        self.assert_list("Case 1 3")

    def test_resizing_keeps_the_content(self):
        app = self.open("123/456")
        app.click("Size and Rules")
        for field, value in ("Columns", "1\r"), ("Columns", "9\r"), ("Rows", "1\r"):
            app.fill(field, value, role="spin button")
        app.press("Escape")
        app.click("Contest")
        app.find("Larger than 8 × 8")
        self.assert_board("123000000")
        app.press("ctrl+z")
        self.assert_board("123/456")

    def test_size_and_settings_are_remembered(self):
        app = self.open("10")
        app.click("Off")
        app.windows()[0].resize(900, 600)
        app.wait_gone("Add Case")
        app.windows()[0].resize(700, 600)
        app.wait_gone("Copy Picture")
        self.assertEqual(app.windows()[0].width, 700)
        app.find("Fewest blind cells: 0")
        app.click("Details")
        app.find("Copy Picture")
        app.click("Play")
        app.find("Watch every cell")
        app.press("shift+F9")
        app.wait_gone("Rules")
        self.assertGreater(app.locate("Board")[1], 500)
        app.click("Design")
        app.windows()[0].resize(900, 600)
        app.wait_gone("Details")
        app.quit()

        app = self.open("10", LANGUAGE="ko")
        app.find("최소 사각지대: 0")
        app.find("끄기", state="pressed")
        self.assertEqual(app.windows()[0][1:], (900, 600))
