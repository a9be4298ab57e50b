"""What the tests of editing share."""

import re

from harness import WindowTest


def judge_text(literal):
    """A board written with slashes between its rows, as a judge gives it."""
    rows = literal.split("/")
    seats = not rows[0].isdigit()
    size = "" if seats and (len(rows), len(rows[0])) == (5, 5) else f"{len(rows)} {len(rows[0])}\n"
    return size + "".join((row if seats else " ".join(row)) + "\n" for row in rows)


class EditingTest(WindowTest):
    def open(self, *literals, **environment):
        """Start on these boards, and wait for the first answer."""
        text = "\n".join(map(judge_text, literals))
        self.app = self.start(self.write("boards.txt", text), **environment)
        self.app.find(re.compile(r".: \d+$"))
        return self.app

    def assert_board(self, literal):
        self.app.click("Copy Input")
        self.app.wait_for_clipboard(judge_text(literal))

    def assert_cursor(self, description):
        self.app.wait_for(lambda: self.app.find("Board").description.startswith(description),
                          f"the canvas to say {description!r}")
