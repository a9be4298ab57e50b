"""The Export dialog, Copy Picture and Print."""

import random
import re
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from harness import WindowTest

TITLE = '<b>&"%\\{'
OFFICE = "2 3\n0 0 0\n1 0 6\n"  # 3 blind


def document(kind, *boards, **header):
    lines = ["[Gridsmith]", "Version=1", f"Kind={kind}", "Title=" + TITLE.replace("\\", "\\\\")]
    lines += [f"{key}={value}" for key, value in header.items()]
    for rows in (board.split("/") for board in boards):
        lines += ["[Case]", f"Size={len(rows)}x{len(rows[0])}", *rows]
    return "\n".join([*lines, "[End]", ""])


def slow_board():
    """A large hall with few cameras and no walls takes minutes to prove."""
    draw = random.Random(1)
    return "/".join("".join(draw.choices("01", (993, 7), k=200)) for _ in range(200))


def pdf_text(path):
    return subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True,
                          check=False).stdout


class Export(WindowTest):
    def open_dialog(self, app, page):
        app.press("ctrl+e")
        app.click(page, within="Export")

    def export(self, app, name):
        app.click("Export…", within="Export")
        app.choose_file(self.folder / name)
        app.find(f"Exported “{name}”")
        return self.folder / name

    def test_text_pictures_and_packs(self):
        app = self.start(self.write("a.gridsmith", document("surveillance", "000/106", "0", "0")))
        app.find("Fewest blind cells: 3")

        self.open_dialog(app, "Judge Text")
        app.find(OFFICE)
        self.assertEqual(self.export(app, "one.in").read_text(), OFFICE)

        self.open_dialog(app, "Picture")
        svg = ElementTree.parse(self.export(app, "board.svg"))
        self.assertEqual(svg.findtext("{*}title"), TITLE)
        self.assertEqual(svg.findtext("{*}desc"), "Fewest blind cells: 3")

        self.open_dialog(app, "Web Page")
        app.click("Cases", within="Export")
        app.type("2-4")
        app.find(re.compile("numbers from 1 to 3"))
        app.press("BackSpace", "3")
        app.find(re.compile("(?s)Puzzle 2[^3]*at most 1 cell unwatched$"))
        page = self.export(app, "class.html").read_text(encoding="utf-8")
        self.assertEqual(re.findall(r'"target":(\d+)', page), ["1", "1"])

        self.open_dialog(app, "Test Pack")
        app.find(re.compile("duplicate of an earlier one: case 3"))
        with zipfile.ZipFile(self.export(app, "pack.zip")) as pack:
            self.assertEqual([pack.read(f"{n}.out") for n in (1, 2, 3)], [b"3\n", b"1\n", b"1\n"])

        self.open_dialog(app, "Test Pack")
        app.click("FPS XML")
        app.click("Statement Language")
        app.press("Down")
        app.press("Return")
        app.find(re.compile("description +한국어"))
        problem = ElementTree.parse(self.export(app, "problem.xml"))
        self.assertIn("사각지대", problem.findtext("item/description"))

        self.assertFalse(app.find_all("Undo", "push button", "sensitive"))

    def test_an_export_goes_beside_the_last_one_or_else_the_document(self):
        def export_as(name):
            self.open_dialog(app, "Judge Text")
            app.click("Export…", within="Export")
            app.choose_file(name)
            app.find(f"Exported “{Path(name).name}”")

        for folder in "week 3", "stick":
            (self.folder / folder).mkdir()
        app = self.start(self.write("week 3/a.gridsmith", document("surveillance", "000/106")))
        export_as("one.in")
        export_as(self.folder / "stick/two.in")
        export_as("three.in")
        (self.folder / "stick").rename(self.folder / "unplugged")
        export_as("four.in")
        self.assertCountEqual(
            (str(file.relative_to(self.folder)) for file in self.folder.rglob("*.in")),
            ["week 3/one.in", "unplugged/two.in", "unplugged/three.in", "week 3/four.in"])

    def test_a_copied_picture_shows_the_overlay_on_screen(self):
        def copy_has_blind_cells():
            app.set_clipboard("nothing yet")
            app.press("ctrl+shift+c")
            colours = subprocess.run(["convert", "png:-", "-unique-colors", "-depth", "8", "txt:-"],
                                     input=app.clipboard("image/png"), capture_output=True,
                                     check=True).stdout
            return b"#FFC857" in colours

        app = self.start(self.write("a.in", OFFICE))
        app.find("Fewest blind cells: 3")
        self.assertTrue(copy_has_blind_cells())
        app.click("Off")
        app.find("Off", state="pressed")
        self.assertFalse(copy_has_blind_cells())

    def test_a_long_export_is_cancelled_and_leaves_nothing(self):
        app = self.start(self.write("a.gridsmith", document("surveillance", "0", slow_board())))
        (self.folder / "packs").mkdir()
        self.open_dialog(app, "Test Pack")
        app.click("ICPC Package")
        app.find(re.compile("Case 2: .*bundled solution"))
        self.assertFalse(app.find_all("Export…", "push button", "sensitive", within="Export"))

        app.click("DMOJ")
        app.click("Export…", within="Export")
        app.choose_file(self.folder / "packs/out")
        app.find(role="progress bar", within="Export")
        app.click("Cancel", within="Export")
        app.wait_gone(role="progress bar", within="Export")
        app.find("Export…", role="push button", state="sensitive", within="Export")
        app.quit()
        self.assertEqual(list((self.folder / "packs").iterdir()), [])

    def test_booklet_is_previewed_and_printed(self):
        # GTK's "Print to File" is the only printer, whatever this machine has. It leaks.
        (self.folder / "xdg/gtk-4.0").mkdir(parents=True)
        self.write("xdg/gtk-4.0/settings.ini", "[Settings]\ngtk-print-backends=file\n")
        app = self.start(self.write("a.gridsmith", document("surveillance", "000/106")),
                         XDG_CONFIG_DIRS=str(self.folder / "xdg"), HOME=str(self.folder),
                         ASAN_OPTIONS="detect_leaks=0")
        self.open_dialog(app, "Booklet")
        app.click("Next Page")
        app.find("Page 2 of 3")
        app.click("Goals")
        app.click("Print…", within="Export")
        app.click("Print to File")
        app.click("Print", role="push button")
        app.wait_gone("Export")
        text = app.wait_for(lambda: pdf_text(self.folder / "output.pdf"), "the printout")
        self.assertRegex(text, "(?s)" + re.escape(TITLE) +
                         ".*at most 3 cells.*Answer Key.*Fewest blind cells: 3")
