"""Each tool, with the pointer."""

import re

from editing import EditingTest
from harness import MIDDLE, RIGHT, desktop


class Tools(EditingTest):
    def test_brush_rectangle_and_fill(self):
        app = self.open("00000/00000/00000/00001")
        board = app.board(4, 5)

        # The pointer jumps, with no events between the cells. It waits at each turn, because the
        # X server keeps only the last of the moves that a busy window manager holds up.
        with desktop.pressed(board.cell(1, 1)):
            for row, column in (1, 1), (1, 5), (3, 5):
                board.hover(row, column)
                self.assert_cursor(f"Row {row}, column {column} · wall")
        self.assert_board("66666/00006/00006/00001")
        board.drag((1, 2), (1, 3), button=RIGHT)
        self.assert_board("60066/00006/00006/00001")
        app.press("ctrl+z", "ctrl+z")
        self.assert_board("00000/00000/00000/00001")

        board.click(4, 5, holding="ctrl")
        board.click(1, 1)
        board.click(4, 4, holding="shift")
        self.assert_board("10000/01000/00100/00011")

        app.click("Wall (6)")
        app.press("p")
        app.find("Rectangle (P)", state="pressed")
        board.drag((1, 3), (4, 5), (2, 4))
        self.assert_board("10660/01660/00100/00011")

        app.press("f")
        board.click(4, 1)
        self.assert_board("10660/61660/66100/66611")

        app.press("b")
        with desktop.pressed(board.cell(1, 2)):
            board.hover(1, 5)
            self.assert_cursor("Row 1, column 5 · wall")
            app.press("Escape")
            board.hover(3, 5)
        self.assert_board("10660/61660/66100/66611")
        app.press("ctrl+z")
        self.assert_board("10660/01660/00100/00011")

    def test_symmetry(self):
        app = self.open("00000/00000/00000/00001")
        board = app.board(4, 5)

        app.click("Paint with Symmetry")
        app.click("Mirror Left and Right")
        board.drag((1, 1), (2, 1))
        self.assert_board("60006/60006/00000/00001")
        board.click(3, 2)
        app.press("Delete", "Up", "2")
        self.assert_board("60006/62026/00000/00001")

        app.click("Paint with Symmetry")
        app.click("Rotate Half a Turn")
        app.press("p")
        board.drag((1, 2), (1, 3))
        self.assert_board("62206/62026/00000/00221")
        app.press("ctrl+z")
        self.assert_board("60006/62026/00000/00001")

    def test_selection_clipboard_and_rulers(self):
        app = self.open("1200/3000/0000")
        board = app.board(3, 4)

        app.press("r")
        board.drag((1, 1), (2, 2))
        board.drag((1, 1), (1, 2), (2, 3))
        self.assert_board("0000/0012/0030")
        app.press("h")
        self.assert_board("0000/0021/0003")
        app.press("z")
        self.assert_board("0000/0002/0031")

        app.press("ctrl+x")
        app.wait_for_clipboard("2 2\n0 2\n3 1\n")
        board.click(1, 1)
        app.press("ctrl+v")
        board.click(2, 3)
        app.press("ctrl+v")
        self.assert_board("0200/3102/0031")
        app.press("Delete", "Escape", "v")
        self.assert_board("0000/3100/0200")

        # A slow click. If the menu opened before the release, GTK would warn of broken accounting.
        with desktop.pressed(board.cell(2, 1).moved(-board.cell_size / 2 - 12, 0)):
            self.assertEqual(app.find_all("Delete Row"), [])
        app.click("Delete Row")
        self.assert_board("0000/0200")
        board = app.board(2, 4)
        desktop.click(board.cell(1, 2).moved(0, -board.cell_size / 2 - 12), RIGHT)
        app.click("Insert Column Left")
        self.assert_board("00000/00200")
        app.click("Board Menu")
        app.click("Clear Board")
        self.assert_board("00000/00000")

    def test_zoom_and_pan(self):
        app = self.open("/".join(["0" * 40] * 40))
        board = app.board(40, 40)
        spot = board.cell(20, 20)

        def cell_under(point):
            desktop.hover(point.moved(0, 1))
            desktop.click(point, RIGHT)
            return tuple(map(int, re.findall(r"\d+", app.find("Board").description)))

        def wait_for_cell(point, condition, what):
            app.wait_for(lambda: condition(*cell_under(point)), what)

        board.scroll(20, 20, -6, holding="ctrl")
        wait_for_cell(spot.moved(board.cell_size * 8, 0), lambda _, column: column == 22, "a zoom")
        wait_for_cell(spot, lambda *cell: cell == (20, 20), "the cell to stay under the pointer")

        desktop.drag([spot, spot.moved(-200, 0)], button=MIDDLE)
        wait_for_cell(spot, lambda row, column: row == 20 and column > 22, "a pan to the right")
        app.click("Case 1")
        desktop.drag([spot, spot.moved(0, -200)], holding="space")
        wait_for_cell(spot, lambda row, _: row > 22, "a pan down")
        app.press("ctrl+0")
        wait_for_cell(board.cell(3, 37), lambda *cell: cell == (3, 37), "the board to fit")
        app.find("Fewest blind cells: 1600")
