"""solve, groups, validate and convert, as scripts rely on them."""

import json
import os
import random
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.environ["GRIDSMITH_CLI"]
OFFICE = "2 3\n0 1 0\n0 0 6\n"
CLASSROOM = "SSSSS\nYYYYY\nYYYYY\nYYYYY\nYYYYY\n"


def crowded_office(side):
    cells = random.Random(1).choices("000000000123346", k=side * side)
    rows = (" ".join(cells[start:][:side]) for start in range(0, len(cells), side))
    return f"{side} {side}\n" + "\n".join(rows)


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_cli(self, *arguments, text="", status=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        result = subprocess.run(
            [CLI, *arguments],
            input=text,
            stderr=subprocess.PIPE,
            text=True,
            cwd=self.folder,
            **options,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def read(self, name):
        return (self.folder / name).read_text()


class Frame(CommandTest):
    def test_help_and_version(self):
        self.assertRegex(self.run_cli("--version").stdout, r"^gridsmith-cli \d+\.\d+\.\d+\n$")
        self.assertIn("validate", self.run_cli("--help").stdout)
        self.assertIn("--time-limit", self.run_cli("solve", "--help").stdout)

    def test_wrong_usage_names_the_cause(self):
        for arguments, cause in [
            ([], "Usage"),
            (["slove"], "slove"),
            (["solve", "--fast"], "--fast"),
            (["solve", "--group-size", "256"], "255"),
            (["solve", "--group-size", "0"], "255"),
            (["solve", "--min-s", "-1"], "--min-s"),
            (["solve", "--time-limit", "nan"], "--time-limit"),
            (["solve", "--memory-limit", "1X"], "--memory-limit"),
            (["solve", "--case", "2"], "no case 2"),
            (["solve", "--heat"], "--json"),
            (["solve", "absent.txt"], "absent.txt: No such file"),
            (["groups"], "Seven Princesses"),
            (["groups", "--from", "0"], "--from"),
            (["convert"], "--output"),
            (["convert", "--output", "a.doc"], ".gridsmith"),
        ]:
            with self.subTest(arguments):
                result = self.run_cli(*arguments, text=OFFICE, status=2)
                self.assertIn(cause, result.stderr)
                self.assertEqual(result.stdout, "")

    def test_a_refusal_prints_no_answers_and_its_prefix_is_not_translated(self):
        self.write("good.txt", OFFICE)
        self.write("-나쁨.txt", OFFICE + "1 2\n0 7\n")
        korean = {**os.environ, "LANGUAGE": "ko"}
        result = self.run_cli("solve", "good.txt", "--", "-나쁨.txt", status=2, env=korean)
        self.assertEqual(result.stdout, "")
        self.assertRegex(result.stderr, "^-나쁨.txt: line 5: .*행")

    def test_results_that_cannot_be_written(self):
        with open("/dev/full", "w") as full:
            self.run_cli("solve", text=OFFICE, status=2, stdout=full)


class Solve(CommandTest):
    def test_answers_in_the_order_given(self):
        self.write("2.in", OFFICE)
        self.write("1.in", CLASSROOM)
        result = self.run_cli("solve", "2.in", "-", "1.in", text="1 1\n0\n")
        self.assertEqual((result.stdout, result.stderr), ("3\n1\n82\n", ""))

    def test_rules_come_from_the_document_unless_given(self):
        rules = ["--group-size", "2", "--min-s", "2"]
        self.run_cli("convert", *rules, "--output", "a.gridsmith", text=CLASSROOM)
        self.assertEqual(self.run_cli("solve", "a.gridsmith").stdout, "4\n")
        self.assertEqual(self.run_cli("solve", "a.gridsmith", "--min-s", "1").stdout, "9\n")

    def test_an_answer_file_that_differs(self):
        self.write("1.in", OFFICE)
        self.write("1.out", "4\n")
        result = self.run_cli("solve", "1.in")
        self.assertEqual(result.stdout, "3\n")
        self.assertRegex(result.stderr, "^1.out: line 1: .*4.*3")

    def test_time_limit(self):
        text = crowded_office(300)
        result = self.run_cli("solve", "--time-limit", "0.001", text=text, status=3)
        self.assertEqual(result.stdout, "?\n")
        self.assertRegex(result.stderr, r"time limit.* from \d+ to \d+")
        result = self.run_cli(
            "solve", "--json", "--layouts", "--time-limit", "0.001", text=text, status=3
        )
        known = json.loads(result.stdout)
        self.assertEqual((known["proven"], known["unique"]), (False, None))
        self.assertLess(int(known["lower_bound"]), int(known["answer"]))

    def test_heat_adds_up(self):
        known = json.loads(self.run_cli("solve", "--json", "--heat", text=CLASSROOM).stdout)
        self.assertEqual([len(row) for row in known["heat"]], [5] * 5)
        self.assertEqual(sum(int(count) for row in known["heat"] for count in row), 7 * 82)


class Groups(CommandTest):
    def test_pages_make_up_the_whole(self):
        text = "6 6\n" + "SSSSSS\n" * 6
        total = int(self.run_cli("solve", text=text).stdout)
        every = self.run_cli("groups", "--count", "9" * 30, text=text).stdout.splitlines()
        self.assertEqual((len(every), len(set(every))), (total, total))
        self.assertEqual(self.run_cli("groups", text=text).stdout.splitlines(), every[:100])
        page = self.run_cli("groups", "--from", "5000", "--count", "3", text=text)
        self.assertEqual(page.stdout.splitlines(), every[4999:5002])
        self.assertEqual(self.run_cli("groups", "--from", str(total + 1), text=text).stdout, "")

    def test_several_boards_need_a_case(self):
        self.assertIn("--case", self.run_cli("groups", text=CLASSROOM * 2, status=2).stderr)
        result = self.run_cli("groups", "--case", "2", text=OFFICE + CLASSROOM)
        self.assertEqual(len(result.stdout.splitlines()), 82)


class Validate(CommandTest):
    def test_verdicts(self):
        self.assertEqual(self.run_cli("validate", text=OFFICE + CLASSROOM).stdout, "")
        result = self.run_cli("validate", "--min-s", "3", text=OFFICE + CLASSROOM, status=1)
        self.assertRegex(result.stdout, "^<stdin>: line 4: .*T = 3.*\n$")


class Convert(CommandTest):
    def test_a_series_goes_in_natural_order_through_a_document(self):
        for number in (1, 2, 10):
            self.write(f"{number}.in", f"{number} 1\n" + "0\n" * number)
        self.run_cli("convert", "1.in", "10.in", "2.in", "--output", "all.gridsmith")
        self.run_cli("convert", "all.gridsmith", "--output", "all.txt")
        self.assertEqual(self.read("all.txt"), "\n".join(self.read(f"{n}.in") for n in (1, 2, 10)))
        self.run_cli("convert", "all.gridsmith", "--output", "one.in", status=2)
        self.run_cli("convert", "all.gridsmith", "--case", "3", "--output", "one.in")
        self.assertEqual(self.read("one.in"), self.read("10.in"))

    def test_two_kinds_are_refused(self):
        self.run_cli("convert", "--output", "a.gridsmith", text=OFFICE + CLASSROOM, status=2)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_the_old_file_stays_unless_it_is_replaced_whole(self):
        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (8, 8))

        command = ["convert", "--output", "a.in"]
        self.write("a.in", "old")
        self.assertIn("--force", self.run_cli(*command, text=OFFICE, status=2).stderr)
        self.run_cli(*command, "--force", text=OFFICE, status=2, preexec_fn=limit_files)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["old"])
        self.run_cli(*command, "--force", text=OFFICE)
        self.assertEqual(self.read("a.in"), OFFICE)
