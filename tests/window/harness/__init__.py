"""Drives the real window with real input, as a person would.

    class Painting(WindowTest):
        def test_a_wall_casts_a_shadow(self):
            app = self.start(self.write("board.txt", "1 3\\n1 0 0\\n"))
            app.find("Fewest blind cells: 0")
            app.board(1, 3).click(1, 2)
            app.find("Fewest blind cells: 1")

Run a file with `meson test -C build window-NAME`, and one test of it by adding
`--test-args="-k WORD"`.
"""

from .application import Application, Board
from .case import WindowTest
from .desktop import LEFT, MIDDLE, RIGHT, wait_for

__all__ = ["Application", "Board", "LEFT", "MIDDLE", "RIGHT", "WindowTest", "wait_for"]
