"""The window while a solve that takes minutes is running."""

import random
import re

from editing import EditingTest, judge_text

SIDE = 200
UNPROVEN = re.compile(r"^Fewest blind cells: not proven, best so far [\d,]+, at least [\d,]+$")


def open_hall():
    """Only type 1 cameras and no walls: nothing splits it, and no proof is in sight."""
    draw = random.Random(1)
    return "/".join("".join("1" if draw.random() < 0.007 else "0" for _ in range(SIDE))
                    for _ in range(SIDE))


class SlowSolve(EditingTest):
    def test_painting_stopping_and_closing(self):
        text = judge_text(open_hall()) + "\n" + judge_text("000")
        app = self.app = self.start(self.write("hall.txt", text))
        app.find(UNPROVEN)
        app.find("Case 2, 1 × 3, answer 3")

        app.board(SIDE, SIDE).drag((100, 20), (100, 60))
        app.wait_for(lambda: app.find("Board").description.endswith("wall"), "the stroke")
        app.click("Stop")
        app.click("Resume")

        # A quick answer takes the place of the slow one, and is not overwritten by it.
        app.press("ctrl+a", "6")
        app.find("Fewest blind cells: 0")
        app.press("ctrl+z", "ctrl+z")
        app.find(UNPROVEN)
        app.find("Stop")

        app.press("ctrl+w")
        app.wait_for_exit()
