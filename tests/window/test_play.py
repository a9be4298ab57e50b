"""The Play view."""

import re

from editing import EditingTest
from harness import RIGHT

DOCUMENT = """[Gridsmith]
Version=1
Kind=surveillance

[Case]
Name=Answer 2, secret
Note=Face it east
Size=2x4
1000
6600

[Case]
Size=1x2
01

[End]
"""


class Play(EditingTest):
    def test_solving_without_spoilers_and_after_a_restart(self):
        path = self.write("set.gridsmith", DOCUMENT)
        app = self.app = self.start("--play", path)
        app.find("Leave at most 2 cells unwatched")
        told = " ".join(f"{widget.name} {widget.description}" for widget in app.find_all())
        self.assertNotRegex(told, r"secret|Face it|Fewest|answer\b|faces east|Best")

        app.board(2, 4).click(1, 1)
        app.press("6", "ctrl+t", "ctrl+d")
        for button in "Hint", "Why?", "Show Me":
            app.click(button)
        self.assert_cursor("Row 1, column 1 · type 1 camera · not aimed")
        app.board(2, 4).drag((1, 1), (1, 3))
        app.find("Solved")
        app.click("Undo")
        app.wait_gone("Solved")
        app.click("Redo")
        app.click("Next Puzzle")
        app.find("Watch every cell")
        app.press("ctrl+q")
        app.wait_for_exit()
        self.assertEqual(path.read_text(), DOCUMENT)

        app = self.start(path)
        app.find("Fewest blind cells: 2")
        app.press("ctrl+3")
        app.find(re.compile("^Puzzle 1, .*done$"))
        app.click("Next Puzzle")
        app.board(1, 2).click(1, 2, button=RIGHT)
        app.find(re.compile("^You have solved every puzzle"))
