"""From a file to a saved puzzle and back, with the pointer, for each puzzle."""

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
