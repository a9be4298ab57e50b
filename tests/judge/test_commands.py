"""test, generate and audit, as scripts rely on them."""

import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from unittest import mock

CLI = os.environ["GRIDSMITH_CLI"]
BUILT = Path(os.environ["G_TEST_BUILDDIR"]) / "judge"
SOURCES = Path(__file__).resolve().parent / "programs"
OFFICES = ("--kind", "surveillance")
CLASSROOMS = ("--kind", "princesses")


def descendants(process):
    lists = Path("/proc", str(process), "task").glob("*/children")
    try:
        children = [int(child) for listed in lists for child in listed.read_text().split()]
    except OSError:
        return []
    return children + [each for child in children for each in descendants(child)]


def is_running(process):
    try:
        return "zombie" not in Path("/proc", str(process), "status").read_text()
    except OSError:
        return False


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_cli(self, *arguments, text="", status=0):
        result = subprocess.run(
            [CLI, *arguments], input=text, capture_output=True, text=True, cwd=self.folder
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return name


class Test(CommandTest):
    def test_fault_as_json(self):
        result = self.run_cli("test", *OFFICES, "--seed", "5", "--json", "--",
                              BUILT / "surveillance", "walls-blind", status=1)
        report = json.loads(result.stdout)
        self.assertGreater(report.pop("slowest_seconds"), 0)
        self.assertGreater(report.pop("peak_bytes"), 100_000)
        self.run_cli("validate", text=report.pop("slowest_input") + report.pop("peak_input"))
        self.assertEqual(report, {
            "verdict": "wrong-answer", "boards_tried": 2, "seed": "5", "rules": {},
            "input": "1 1\n6\n", "expected": "0", "got": "1", "mistake": "walls-blind",
        })
        self.assertIn("counts walls as blind", result.stderr)

    def test_right_python_is_cleared(self):
        wrong = (SOURCES / "cameras-block.py").read_text()
        source = self.write("right.py", wrong.replace('"123456"', '"6"'))
        cases = self.write("cases.txt", "1 5\n0 1 0 1 0\n")
        result = self.run_cli("test", "--cases", cases, "--budget", "0.2", source)
        self.assertRegex(result.stdout, r"^no fault found in \d+ board")

    def test_contest_rules_unless_asked(self):
        board = "SSSSS\n" * 5
        self.run_cli("convert", "--group-size", "3", "--min-s", "2", "--output", "own.gridsmith",
                     text=board)
        test = ("test", "--cases", "own.gridsmith", "--budget", "0.05", "--json")
        result = self.run_cli(*test, BUILT / "princesses")
        self.assertEqual(json.loads(result.stdout)["rules"], {"group_size": 7, "min_s": 4})
        self.assertRegex(result.stderr, r"(?s)the contest’s rules.*--document-rules")
        result = self.run_cli(*test, "--document-rules", BUILT / "princesses", status=1)
        self.assertEqual(json.loads(result.stdout)["rules"], {"group_size": 3, "min_s": 2})
        self.assertIn("your own rules", result.stderr)

    def test_an_ordinary_users_files_are_safe(self):
        user = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
        subprocess.run(["gcc", "-w", "-o", self.folder / "a.out",
                        SOURCES / "students" / "deletes-a-file.c"], check=True)
        files = [self.folder / self.write(name, "mine") for name in ("notes.txt", "victim.txt")]
        (self.folder / "real").mkdir()
        (self.folder / "linked").symlink_to(self.folder / "real")
        for path in [self.folder, self.folder / "real", *files]:
            path.chmod(0o777 if path.is_dir() else 0o666)
        test = [shutil.copy(CLI, self.folder), "test", *OFFICES, "--budget", "0.05"]

        def run(*arguments):
            subprocess.run([*test, *arguments], cwd=self.folder, stdout=subprocess.DEVNULL,
                           env={**os.environ, "TMPDIR": self.folder / "linked"}, check=True, **user)
            return [path.read_text() for path in files if path.exists()]

        self.assertEqual(run("a.out"), ["mine", "mine"])
        self.assertEqual(run("--", "./a.out"), ["mine", "mine"])
        self.assertEqual(run("--trust", "--", "./a.out"), ["clobbered\n"])

    def test_no_containment_means_no_run(self):
        test = ("test", *OFFICES, "--budget", "0.01", BUILT / "surveillance")
        with mock.patch.dict(os.environ, PATH=str(self.folder)):
            self.assertRegex(self.run_cli(*test, status=2).stderr, r"(?s)bubblewrap.*--trust")
            self.run_cli(*test, "--trust")

    def test_threads_that_start_together_do_not_crash(self):
        # They race only at their first run, so each try is a new process that stops right there.
        with mock.patch.dict(os.environ, PATH=str(self.folder)):
            for _ in range(60):
                self.run_cli("test", *OFFICES, "--threads", "4", BUILT / "surveillance", status=2)

    def test_compile_error_is_a_verdict(self):
        result = self.run_cli("test", *OFFICES, "--json", self.write("a.c", "int main("), status=1)
        self.assertEqual(json.loads(result.stdout)["verdict"], "compile-error")
        self.assertIn("a.c:1:", result.stderr)

    def test_misuse(self):
        cases = self.write("cases.txt", "1 1\n0\n")
        for arguments, cause in [
            (("a.c",), "--kind"),
            (OFFICES, "one source file"),
            ((*OFFICES, "missing.c"), "missing.c: No such file"),
            ((*OFFICES, cases), "language"),
            ((*OFFICES, "--", "./missing"), "not found"),
            ((*CLASSROOMS, "--cases", cases, "a.c"), "are for surveillance"),
        ]:
            self.assertIn(cause, self.run_cli("test", *arguments, status=2).stderr)

    def wait_for(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def test_nothing_outlives_a_signal(self):
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGKILL:
            with subprocess.Popen(
                [CLI, "test", *OFFICES, "--threads", "1", "--", BUILT / "unruly", "fork stay"],
                env={**os.environ, "TMPDIR": self.folder},
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            ) as tester:
                # The shell, bubblewrap, the supervisor, the program, its child, its orphan, and
                # the orphan's dead parent.
                self.wait_for(lambda: len(descendants(tester.pid)) == 7)
                started = descendants(tester.pid)
                self.assertTrue(any(self.folder.iterdir()))
                tester.send_signal(number)
            self.assertEqual(tester.returncode, -number)
            self.wait_for(lambda: not any(map(is_running, started)))
            self.assertFalse(any(self.folder.iterdir()))


class Generate(CommandTest):
    def test_boards_have_the_answer(self):
        order = ("generate", *OFFICES, "--rows", "4", "--columns", "6", "--cameras", "3",
                 "--answer", "7", "--unique", "--count", "3", "--seed", "9")
        text = self.run_cli(*order).stdout
        self.assertEqual(self.run_cli(*order).stdout, text)
        self.assertEqual(len(set(text.strip().split("\n\n"))), 3)
        for line in self.run_cli("solve", "--json", "--layouts", text=text).stdout.splitlines():
            board = json.loads(line)
            self.assertEqual((board["rows"], board["columns"], len(board["cameras"])), (4, 6, 3))
            self.assertEqual((board["answer"], board["unique"]), ("7", True))

    def test_impossible_and_undecided(self):
        result = self.run_cli("generate", *CLASSROOMS, "--answer", "3547", status=1)
        self.assertIn("from 0 to 3,546", result.stderr)
        result = self.run_cli("generate", *OFFICES, "--cameras", "1", "--answer", "62",
                              "--budget", "0.1", status=3)
        self.assertIn("nearest", result.stderr)
        self.assertEqual(result.stdout, "")

    def test_misuse(self):
        for arguments in [
            (*CLASSROOMS, "--unique"),
            (*OFFICES, "--test-set", "--rows", "3"),
            (*OFFICES, "--types", "16"),
            (*OFFICES, "--answer", "-1"),
            (*OFFICES, "--rows", "1025"),
        ]:
            self.assertEqual(self.run_cli("generate", *arguments, status=2).stdout, "")


class Audit(CommandTest):
    def test_a_test_set_passes(self):
        for kind in OFFICES, CLASSROOMS:
            text = self.run_cli("generate", *kind, "--test-set", "--seed", "1").stdout
            self.run_cli("validate", text=text)
            self.run_cli("audit", text=text)

    def test_wrong_solution(self):
        source = SOURCES / "cameras-block.py"
        text = "1 1\n0\n\n1 5\n0 1 0 1 0\n"
        lines = self.run_cli("audit", "--wrong", source, text=text, status=1).stdout.splitlines()
        self.assertIn("greedy: not caught", lines)
        self.assertIn("camera-blocks-sight: caught by case 2", lines)
        self.assertEqual(lines[-1], f"{source}: caught by case 2 (wrong-answer)")
