"""The zip and the installer for Windows work under Wine."""

import json
import os
import pty
import re
import select
import subprocess
import termios
import unittest
import zipfile
from pathlib import Path

from download import BOARD, SOURCE, DownloadJobs, desktop, output_of, run

DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Gridsmith"


def windows_path(file):
    return "Z:" + str(file).replace("/", "\\")


def registry(key):
    query = subprocess.run(["wine", "reg", "query", key, "/s"], capture_output=True)
    return query.stdout.decode(errors="replace") if query.returncode == 0 else None


class Zip(DownloadJobs, unittest.TestCase):
    path = staticmethod(windows_path)

    @staticmethod
    def unpack(folder):
        zipfile.ZipFile(os.environ["DOWNLOAD"]).extractall(folder)

    def command(self, program):
        return ["wine", self.top / "bin" / f"{program}.exe"]

    def compile(self, code):
        program = self.folder / "풀이 1.exe"
        output_of("x86_64-w64-mingw32-gcc", self.write("solution.c", code), "-o", program)
        return program

    def system_in(self, region):
        """The variables from which Wine takes Windows' language, code page and region."""
        name = f"{region}.UTF-8"
        if not (self.scratch / name).exists():
            output_of("localedef", "--inputfile", region, "--charmap=UTF-8", self.scratch / name)
        return {"LOCPATH": str(self.scratch), "LC_ALL": name}

    def require(self, tool):
        if run(["wine", tool, "--version"], stdin=subprocess.DEVNULL)[0] != 0:
            self.skipTest(f"{tool} is not on the WINEPATH")

    def test_the_unit_tests_pass_with_its_libraries(self):
        build = Path(os.environ["BUILD_ROOT"])
        programs = sorted(build.glob("tests/test-*.exe"))
        self.assertTrue(programs)
        libraries = map(windows_path, [self.top / "bin", build / "src/lib/public"])
        environment = {
            **os.environ,
            # Windows reads a zip's names, and Java its file names, in the system's code page.
            **self.system_in("ko_KR"),
            "LANGUAGE": "en",
            "WINEPATH": ";".join([*libraries, os.environ.get("WINEPATH", "")]),
            "G_TEST_SRCDIR": windows_path(SOURCE / "tests"),
            "G_TEST_BUILDDIR": windows_path(build / "tests"),
        }
        for program in programs:
            with self.subTest(program.stem):
                status, report, errors = run(["wine", program], env=environment, cwd=self.folder,
                                             stdin=subprocess.DEVNULL)
                cases = re.findall(r"^ok .*", report, re.MULTILINE)
                skipped = sum("# SKIP" in case for case in cases)
                print(f"# {program.stem}: {len(cases) - skipped} passed, {skipped} skipped",
                      flush=True)
                self.assertEqual(status, 0, report[-1000:] + errors[-2000:])
                self.assertTrue(cases)

    def test_expands_wildcards(self):
        self.write("가/1.TXT", BOARD)
        self.write("나/2.txt", "1 3\n0 0 0\n")
        self.write("나/3.txt2", "1 4\n0 0 0 0\n")
        self.assertEqual(self.cli("solve", r"?\*.txt"), "1\n3\n")
        self.cli("solve", "*.in", status=2)
        self.assertIn("*.in", self.errors)

    def test_reads_a_zip_with_hangul_names(self):
        with zipfile.ZipFile(self.folder / "묶음.zip", "w") as bundle:
            bundle.writestr("문제/예제.in", BOARD)
        self.assertEqual(self.cli("solve", "묶음.zip"), "1\n")

    def test_reads_a_zip_that_korean_windows_made(self):
        # Python writes only UTF-8 names, so a placeholder of the same length is replaced.
        file = self.folder / "bundle.zip"
        with zipfile.ZipFile(file, "w") as bundle:
            bundle.writestr("XXXX.in", BOARD)
        file.write_bytes(file.read_bytes().replace(b"XXXX", "예제".encode("cp949")))
        for region in "ko_KR", "en_US":
            self.assertEqual(self.cli("solve", file, variables=self.system_in(region)), "1\n")
        self.cli("convert", file, "--output=named.gridsmith", variables=self.system_in("ko_KR"))
        self.assertIn("=예제\n", (self.folder / "named.gridsmith").read_text())

    def test_runs_a_solution_only_when_it_is_trusted(self):
        mark = windows_path(self.folder / "ran").replace("\\", "/")
        program = self.compile('#include <stdio.h>\n'
                               f'int main () {{ _wfopen (L"{mark}", L"w"); puts ("0"); }}')
        self.cli("test", "--kind=surveillance", program, status=2)
        self.assertIn("--trust", self.errors)
        self.assertFalse((self.folder / "ran").exists())
        report = self.cli("test", "--kind=surveillance", "--trust", program, status=1)
        self.assertIn("verdict: wrong", report)
        self.assertTrue((self.folder / "ran").exists())

    def test_tells_a_crash_from_a_hang(self):
        for code, verdict in ("*(volatile int *) 0 = 1;", "0xC0000005"), ("for (;;);", "time"):
            program = self.compile(f"int main () {{ {code} }}")
            report = self.cli("test", "--kind=surveillance", "--trust", program, status=1)
            self.assertIn(verdict, report + self.errors)

    def test_judges_an_answer_past_32_bits(self):
        # Cut to the 32 bits of a long, this would be the right answer to the smallest board.
        program = self.compile(f'#include <stdio.h>\nint main () {{ puts ("{2**32 + 1}"); }}')
        report = self.cli("test", "--kind=surveillance", "--trust", program, status=1)
        self.assertIn(f"expected: 1\ngot: {2**32 + 1}\n", report)

    def test_names_the_mistake_in_python(self):
        self.require("python.exe")
        program = SOURCE / "tests" / "judge" / "programs" / "cameras-block.py"
        report = self.cli("test", "--kind=surveillance", "--trust", "--json", program, status=1)
        self.assertEqual(json.loads(report)["mistake"], "camera-blocks-sight")

    def test_javascript_can_read_dev_stdin(self):
        self.require("node.exe")
        program = self.write("풀이.js", "const text = require('fs').readFileSync('/dev/stdin');\n"
                                      "console.log(1000 + text.length);\n")
        report = self.cli("test", "--kind=surveillance", "--trust", program, status=1)
        self.assertIn("input:\n1 1\n0\nexpected: 1\ngot: 1006\n", report)

    def test_the_booklet_is_on_the_regions_paper(self):
        for region, paper in ("en_US", "(letter)"), ("ko_KR", "(A4)"):
            self.cli("convert", self.example, f"--output={region}.pdf",
                     variables=self.system_in(region))
            self.assertIn(paper, output_of("pdfinfo", self.folder / f"{region}.pdf"))

    def test_speaks_the_systems_language(self):
        self.assertIn("사용법:", self.cli("solve", "--help", variables=self.system_in("ko_KR")))

    def test_a_console_shows_hangul_and_takes_typed_boards(self):
        terminal, console = pty.openpty()
        self.addCleanup(os.close, terminal)
        self.addCleanup(os.close, console)
        termios.tcsetwinsize(console, (25, 120))
        settings = termios.tcgetattr(console)
        settings[-1][termios.VSUSP] = b"\0"  # Or Linux would take Ctrl+Z for itself.
        termios.tcsetattr(console, termios.TCSANOW, settings)
        screen = bytearray()

        def shows(text):
            while select.select([terminal], [], [], 0)[0]:
                screen.extend(os.read(terminal, 4096))
            return text in re.sub(r"\x1b\[[0-9;?]*\w", "", screen.decode(errors="replace"))

        environment = {**os.environ, **self.system_in("ko_KR")}
        with subprocess.Popen([*self.command("gridsmith-cli"), "solve"], env=environment,
                              stdin=console, stdout=console, stderr=console) as process:
            try:
                desktop.wait_for(lambda: shows("Ctrl+Z") and shows("보드"), "the prompt")
                # Until Wine takes the terminal over, Linux turns each Return into a line feed.
                desktop.wait_for(lambda: not termios.tcgetattr(console)[3] & termios.ICANON,
                                 "Wine to read the terminal")
                os.write(terminal, b"3 4\r" + b"0 0 0 0\r" * 3 + b"\x1a\r")
                desktop.wait_for(lambda: shows("12"), "the answer")
                self.assertEqual(process.wait(60), 0)
            finally:
                process.kill()

    def test_the_editor_starts_no_message_bus(self):
        with self.editor(self.example):
            processes = run(["wine", "wmic", "process", "get", "name"])[1].replace("\0", "")
        self.assertIn("gridsmith.exe", processes)
        self.assertNotIn("gdbus", processes)

    def test_the_programs_have_an_icon_a_version_and_a_manifest(self):
        for program in "gridsmith", "gridsmith-cli":
            resources = output_of("wrestool", "--list", self.top / "bin" / f"{program}.exe")
            for resource_type in 14, 16, 24:
                self.assertIn(f"--type={resource_type} ", resources)


class Installer(unittest.TestCase):
    def test_installs_twice_and_then_leaves_only_the_users_own_file(self):
        for _ in range(2):
            output_of("wine", os.environ["INSTALLER"], "/S")
        (top,) = DRIVE.glob("users/*/AppData/Local/Programs/Gridsmith")
        (shortcut,) = DRIVE.rglob("Gridsmith.lnk")
        self.assertIn("Start Menu", shortcut.parts)
        version = output_of("wine", top / "bin" / "gridsmith-cli.exe", "--version")
        self.assertIn("gridsmith-cli", version)
        self.assertIn("Gridsmith.Document", registry(r"HKCU\Software\Classes\.gridsmith"))
        self.assertIn('gridsmith.exe" "%1"', registry(r"HKCU\Software\Classes\Gridsmith.Document"))
        self.assertIn("uninstall.exe", registry(UNINSTALL_KEY))

        own = top / "share" / "mine.txt"
        own.touch()
        # The uninstaller copies itself elsewhere, and returns at once.
        output_of("wine", top / "uninstall.exe", "/S")
        desktop.wait_for(lambda: registry(UNINSTALL_KEY) is None, "the uninstaller")
        self.assertCountEqual(top.rglob("*"), [own.parent, own])
        self.assertFalse(shortcut.exists())
        self.assertIsNone(registry(r"HKCU\Software\Classes\.gridsmith"))
        self.assertIsNone(registry(r"HKCU\Software\Classes\Gridsmith.Document"))
