"""Without a mouse, and with a screen reader."""

import re

from editing import EditingTest, judge_text

CONTROLS = {"push button", "toggle button", "check box", "spin button", "list", "list item"}


class Keyboard(EditingTest):
    def copy_and_expect(self, literal):
        self.app.press("ctrl+c")
        self.app.wait_for_clipboard(judge_text(literal))

    def test_a_design_from_start_to_end(self):
        app = self.open("000/000/000")

        app.press("3", "Right", "Down", "shift+Right", "shift+Down", "6")
        self.assert_cursor("Row 3, column 3 · wall · 2 × 2 selected")
        app.press("alt+Up", "Escape")
        self.copy_and_expect("366/066/000")
        app.press("Down", "Home", "2")
        app.find("Fewest blind cells: 0")
        self.assert_cursor("Row 3, column 1 · type 2 camera · watches 2 cells, 2 alone")

        app.press("Right", "Return", "shift+F10")
        app.find("Insert Row Above")
        app.press("Return")
        app.wait_gone("Insert Row Above")
        self.copy_and_expect("366/066/000/220")

        app.press("ctrl+d", "F2")
        app.find("Name", role="text", state="focused")
        app.type("Mine\r")
        app.find(re.compile("^2. Mine, 4 × 3"), state="selected")
        app.wait_gone("Name and Note")
        app.press("ctrl+Prior", "ctrl+z")
        app.find(re.compile("^Case 2, 4 × 3"), state="selected")

        app.press("ctrl+question")
        app.find("Extend the selection")

    def test_letters_on_a_korean_layout(self):
        app = self.open("YYY")
        for jamo, text in ("ㄴ", "SYY"), ("ㅛ", "YYY"):
            app.type(jamo)
            self.copy_and_expect(text)
        app.type("ㄹ")
        app.find("Fill (F)", state="pressed")
        app.press("period", "Right", "S")
        self.copy_and_expect(".SY")
        app.find("Ally (S)", state="pressed")

        unnamed = [widget.role for widget in app.find_all()
                   if widget.role in CONTROLS and re.match("$|Gtk|Adw", widget.name)]
        self.assertEqual(unnamed, [])
