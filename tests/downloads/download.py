"""The jobs that every download must be able to do, once it is unpacked somewhere else."""

import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
SCREENSHOTS = Path(os.environ["DOWNLOAD"]).parent / "screenshots"

# The rest of the harness reads the accessible tree, which GTK does not offer on Windows.
sys.path.insert(0, str(SOURCE / "tests" / "window"))
from harness import desktop  # noqa: E402

BOARD = "2 3\n1 3 0\n0 0 0\n"  # Its answer is 1.


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def run(command, **options):
    """The status, the output and the errors. Not through pipes: a service that Wine starts on the
    way would inherit them, and keep them open."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        status = subprocess.run(command, stdout=output, stderr=errors, timeout=600,
                                **options).returncode
        output.seek(0)
        errors.seek(0)
        return status, *(file.read().decode(errors="replace") for file in (output, errors))


def active_window():
    found = subprocess.run(["xdotool", "getactivewindow", "getwindowgeometry", "--shell"],
                           capture_output=True, text=True)
    fields = dict(line.split("=") for line in found.stdout.split())
    return desktop.Window(*(int(fields.get(key, 0)) for key in ("WINDOW", "WIDTH", "HEIGHT")))


def wait_until_still():
    """With no accessible tree to ask, a screen that has stopped changing is the sign of readiness.
    It is compared in a few greys and at a small size, which hides a blinking cursor."""
    pictures = []

    def is_still():
        pictures.append(output_of("import", "-silent", "-window", "root", "-resize", "5%",
                                  "-depth", "2", "-compress", "none", "pgm:-"))
        return pictures[-6:] == pictures[-1:] * 6

    desktop.wait_for(is_still, "the screen to stop changing")


def titled_windows():
    # The search fails if a window goes away under it.
    found = desktop.wait_for(lambda: run(["xdotool", "search", "--onlyvisible", "--name", ""])[1],
                             "the list of windows").split()
    windows = (desktop.Window(int(number), 0, 0) for number in found)
    return {(window.id, title) for window in windows if (title := window.title)}


def place_of(window_id):
    """Its left, top, width and height on the screen."""
    report = output_of("xwininfo", "-id", str(window_id))
    return [*map(int, re.findall(r"(?:Absolute upper-left .|Width|Height): +(\S+)", report))]


def open_dialog(key):
    """Returns its id and title. Under Wine a dialog takes the keys without becoming active."""
    before = titled_windows()
    desktop.press(key)
    opened = desktop.wait_for(lambda: titled_windows() - before, f"a dialog after {key}")
    wait_until_still()
    return opened.pop()


class DownloadJobs:
    """A test class adds unpack(folder), command(program) and path(file), which spells a file's
    path as the programs take it."""

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)
        cls.unpack(cls.scratch / "unpacked")
        (top,) = (cls.scratch / "unpacked").iterdir()
        cls.top = top.rename(cls.scratch / "옮긴 폴더 (1)")
        cls.example = cls.top / "share" / "gridsmith" / "examples" / "meet-the-cameras.gridsmith"

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="내 문서 ", dir=self.scratch))

    def write(self, name, text, encoding="utf-8"):
        file = self.folder / name
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(text.encode(encoding))
        return file

    def cli(self, *words, status=0, language="", variables={}, **streams):
        words = [self.path(word) if isinstance(word, Path) else word for word in words]
        code, output, self.errors = run([*self.command("gridsmith-cli"), *words], cwd=self.folder,
                                        env={**os.environ, "LANGUAGE": language, **variables},
                                        **(streams or {"input": b""}))
        self.assertEqual(code, status, output + self.errors)
        return output

    @contextlib.contextmanager
    def editor(self, file, language=""):
        """The editor's window on a file. Afterwards it must quit in good order."""
        command = [*self.command("gridsmith"), self.path(file)]
        environment = {**os.environ, "LANGUAGE": language}
        with subprocess.Popen(command, cwd=self.folder, env=environment) as process:
            try:
                desktop.wait_for(lambda: active_window().title.endswith(" – Gridsmith"),
                                 "the editor's window", timeout=60)
                wait_until_still()
                window = active_window()
                yield window
                window.activate()
                wait_until_still()
                desktop.press("ctrl+q")
                self.assertEqual(process.wait(60), 0)
            except BaseException:
                self.screenshot("failure")
                process.kill()
                raise

    def screenshot(self, name):
        desktop.screenshot(SCREENSHOTS / f"{type(self).__name__}-{name}.png")

    def export(self, page_key, name):
        file = self.folder / name
        open_dialog("ctrl+e")
        desktop.press(page_key)
        wait_until_still()
        self.screenshot(f"export-{file.suffix[1:]}")
        open_dialog("alt+e")
        desktop.press("Home", "shift+End")
        desktop.type_text(name)
        wait_until_still()
        self.screenshot("chooser")
        desktop.press("Return")
        desktop.wait_for(file.exists, name)
        wait_until_still()
        return file

    def test_the_editor_paints_saves_and_exports(self):
        document = self.folder / "office.gridsmith"
        self.cli("convert", "--output", document, input=b"3 3\n0 0 0\n0 0 0\n0 0 0\n")
        with self.editor(document) as window:
            # The brush paints walls, and a board this small has its middle cell here.
            saved = window.title
            middle = desktop.Point(window, window.width / 2, window.height / 2)
            desktop.hover(middle.moved(-10, 0))
            wait_until_still()
            desktop.click(middle)
            desktop.wait_for(lambda: window.title != saved, "the mark of unsaved changes")
            desktop.press("ctrl+s")
            desktop.wait_for(lambda: window.title == saved, "the document to be saved")
            self.assertEqual(self.cli("solve", document), "8\n")
            self.assertEqual(self.cli("solve", self.export("alt+w", "page.html")), "8\n")
            self.assertIn("Answer", output_of("pdftotext", self.export("alt+b", "paper.pdf"), "-"))

    def test_the_editor_opens_an_example_and_fits_the_screen(self):
        width, height = map(int, output_of("xdotool", "getdisplaygeometry").split())
        for language, title in ("en", "Export"), ("ko", "내보내기"):
            with self.editor(self.example, language) as window:
                self.screenshot(language)
                left, top, _, _ = place_of(window.id)
                self.assertTrue(0 <= left <= width - window.width, left)
                self.assertTrue(0 <= top <= height - window.height, top)
                dialog, dialog_title = open_dialog("ctrl+e")
                self.assertEqual(dialog_title, title)
                dialog_left, _, dialog_width, _ = place_of(dialog)
                self.assertAlmostEqual(dialog_left + dialog_width / 2, left + window.width / 2,
                                       delta=30)
                desktop.press("Escape")

    def test_solves_an_example(self):
        self.assertEqual(self.cli("solve", "--case", "1", self.example), "13\n")

    def test_counts_past_32_bits(self):
        # Three seats lie in a line in 2 ways, and around a corner in 4.
        board = "\n".join(["S" * 8] * 8).encode()
        self.assertEqual(self.cli("solve", "--group-size=3", "--min-s=3", input=board),
                         f"{2 * 6 * 8 + 4 * 7 * 7}\n")
        self.assertGreater(int(self.cli("solve", "--group-size=20", input=board)), 2**32)

    def test_reads_a_pipe_a_redirected_file_and_cp949(self):
        # So little Korean looks like another language to the detector.
        file = self.write("예제.csv", "1행,1,3,0\r\n2행,0,0,0\r\n", "cp949")
        self.assertEqual(self.cli("solve", input=BOARD.encode()), "1\n")
        self.assertEqual(self.cli("solve", file), "1\n")
        with file.open("rb") as redirected:
            self.assertEqual(self.cli("solve", stdin=redirected), "1\n")

    def test_speaks_korean_and_so_does_glib(self):
        usage = self.cli("solve", "--help", language="ko")
        self.assertIn("사용법:", usage)
        self.assertNotIn("Print the answer", usage)

    def test_generates_a_graded_puzzle_and_exports_the_page_and_the_booklet(self):
        puzzle = self.cli("generate", "--kind=surveillance", "--difficulty=medium", "--seed=1")
        self.cli("convert", "--output=퍼즐.gridsmith", input=puzzle.encode())
        self.assertEqual(self.cli("solve", "퍼즐.gridsmith"), "0\n")
        self.assertEqual(json.loads(self.cli("explain", "--json", "퍼즐.gridsmith"))["difficulty"],
                         "medium")
        self.cli("convert", "퍼즐.gridsmith", "--output=퍼즐.html")
        self.assertEqual(self.cli("solve", "퍼즐.html"), "0\n")
        self.cli("convert", "퍼즐.gridsmith", "--output=퍼즐.pdf", language="ko")
        self.assertIn("카메라", output_of("pdftotext", self.folder / "퍼즐.pdf", "-"))
        SCREENSHOTS.mkdir(exist_ok=True)
        output_of("pdftoppm", "-png", "-r", "80", "-singlefile", self.folder / "퍼즐.pdf",
                  SCREENSHOTS / f"{type(self).__name__}-booklet")

    def test_comes_with_the_licences(self):
        self.assertIn("MIT License", (self.top / "LICENSE.txt").read_text())
        for library in "glib2.0", "gtk4", "libadwaita-1", "gmp", "libarchive", "jansson":
            self.assertIn(f"\n{library}=", (self.top / "licenses" / "README.txt").read_text())
            self.assertTrue((self.top / "licenses" / library / "copyright").is_file())
