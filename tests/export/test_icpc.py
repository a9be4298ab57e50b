"""The ICPC package. Its validator and solution are compiled, and run on its own cases."""

import random
import sys
import uuid
import zipfile

import yaml
from exporting import AWKWARD_TITLE, CLASSROOM, OFFICE, ExportTest, judge_text, random_board, run

VALID = 42
SAMPLE = {"Sample": "true"}
BOTH = ["every_combination", "grow_groups"]


class Programs(ExportTest):
    def compile(self, source):
        program = self.folder / source.stem
        result = run("cc", "-std=c99", "-Wall", "-Wextra", "-Werror", source, "-o", program)
        self.assertEqual(result.returncode, 0, result.stderr)
        return program

    def check_package(self, n_cases, python, valid=(), invalid=()):
        """Return the statement."""
        self.pack("icpc", "out")
        package = self.folder / "out"
        validator = self.compile(package / "input_validators/validate.c")
        solution = self.compile(package / "submissions/accepted/solve.c")
        inputs = sorted(package.glob("data/*/*.in"))
        self.assertEqual(len(inputs), n_cases)
        for path in inputs:
            text = path.read_text()
            self.assertEqual(run(validator, input=text).returncode, VALID, text)
            self.assertEqual(run(solution, input=text).stdout, path.with_suffix(".ans").read_text())

        scripts = sorted(package.glob("submissions/accepted/*.py"))
        self.assertEqual([script.stem for script in scripts], python)
        for script in scripts:
            for path in inputs[:4]:
                self.assertEqual(run(sys.executable, "-S", script, input=path.read_text()).stdout,
                                 path.with_suffix(".ans").read_text())

        good = inputs[0].read_text()
        spoilt = ["", good[:-1], good + "\n", good + good, " " + good, "0" + good, good[:-2] + "\n",
                  good.replace("\n", " \n"), good.replace("\n", "\r\n"), good[:-2] + "7\n"]
        for text in [*spoilt, *invalid]:
            self.assertEqual(run(validator, input=text).returncode, VALID + 1, repr(text))
        for text in valid:
            self.assertEqual(run(validator, input=text).returncode, VALID, repr(text))
        return (package / "problem_statement/problem.en.tex").read_text()

    def test_contest_surveillance(self):
        self.document(OFFICE, "0")
        statement = self.check_package(
            2, ["every_layout"], valid=[judge_text("11111111")],
            invalid=[judge_text("0" * 9), judge_text("111/111/111"), "0 0\n", "1 2\n0  0\n"])
        self.assertIn(r"$1 \le R \le 8$, $1 \le C \le 8$", statement)
        self.assertIn("at most $8$ cameras", statement)

    def test_larger_surveillance(self):
        rng = random.Random(2)
        cells = "0" * 28 + "666612345"
        boards = [random_board(rng, rng.randint(1, 6), 6, cells) for _ in range(15)]
        self.document(*boards, "5" * 20 + "/" + "0" * 20)
        statement = self.check_package(
            16, ["every_layout"],
            invalid=[judge_text("0" * 21), judge_text("1" * 20 + "/1" + "0" * 19)])
        self.assertIn(r"$1 \le R \le 8$, $1 \le C \le 20$", statement)
        self.assertIn("at most $20$ cameras", statement)

    def test_princesses_of_the_contests_size(self):
        self.document(CLASSROOM, "/".join(["SSSSS"] * 5), GroupSize=4, MinS=2)
        text = judge_text(CLASSROOM)
        statement = self.check_package(
            2, BOTH, invalid=["5 5\n" + text, "1 1\nS\n", "." + text[1:]])
        self.assertIn("$5$ lines of $5$ characters", statement)
        self.assertNotIn("no seat", statement)
        self.assertNotIn("@", statement)

    def test_princesses_with_other_rules_sizes_and_gaps(self):
        rng = random.Random(3)
        boards = [random_board(rng, rng.randint(1, 6), 7, "SSYY.") for _ in range(15)]
        self.document(*boards, CLASSROOM, "S/S/S/S/S/S", GroupSize=5, MinS=2)
        statement = self.check_package(
            17, BOTH, invalid=["5 5\n" + judge_text(CLASSROOM), judge_text("S" * 8)])
        for phrase in ("exactly $5$", "at least $2$", r"R \le 6$", r"C \le 7$", "no seat"):
            self.assertIn(phrase, statement)

    def test_python_solutions_are_bundled_while_they_are_quick_enough(self):
        hall = "/".join(["S" * 6] * 6)
        for board, size, expected in [
            (CLASSROOM, 7, BOTH), (hall, 7, ["grow_groups"]), (hall, 13, []),
        ]:
            self.document(board, GroupSize=size)
            warnings = self.pack("icpc", "out", "--force")
            scripts = (self.folder / "out/submissions/accepted").glob("*.py")
            self.assertEqual(sorted(script.stem for script in scripts), expected)
            self.assertEqual("in Python would take too long" in warnings, not expected)

    def test_what_the_solution_cannot_handle_is_refused(self):
        for board, header in ("1" * 30, {}), ("/".join(["S" * 9] * 9), {"GroupSize": 20}):
            self.document(board, **header)
            self.assertRegex(self.pack("icpc", "out", status=2), "Case 1: .*bundled solution")
            self.assertEqual(list(self.tree()), ["doc.gridsmith"])


class Shape(ExportTest):
    def metadata(self, *options):
        self.pack("icpc", "out", "--force", *options)
        return yaml.safe_load((self.folder / "out/problem.yaml").read_bytes())

    def test_files_in_a_folder_and_in_a_zip(self):
        self.document("0", (OFFICE, SAMPLE), "00", Author="A. Setter", Licence="CC0")
        self.assertEqual(self.pack("icpc", "week3"), "")
        files = {name: data for name, data in self.tree("week3").items() if data}
        self.assertEqual(set(files), {
            "problem.yaml", "problem_statement/problem.en.tex", "input_validators/validate.c",
            "submissions/accepted/solve.c", "submissions/accepted/every_layout.py",
            "data/sample/sample01.in", "data/sample/sample01.ans",
            *(f"data/secret/secret0{n}.{kind}" for n in (1, 2) for kind in ("in", "ans", "png")),
        })
        self.assertEqual(files["data/sample/sample01.ans"], b"13\n")
        for name, data in files.items():
            if not name.endswith(".png"):
                self.assertNotRegex(data, rb"[ \r]\n|[^\n]\Z", name)

        self.pack("icpc", "week3.zip")
        with zipfile.ZipFile(self.folder / "week3.zip") as archive:
            self.assertEqual({name: archive.read(name) for name in archive.namelist()},
                             {f"week3/{name}": data for name, data in files.items()})

    def test_one_case_is_both_sample_and_secret(self):
        self.document(OFFICE)
        self.assertIn("secret tests repeat", self.pack("icpc", "out"))
        self.assertLess({"sample/sample01.in", "secret/secret01.in"}, set(self.tree("out/data")))

    def test_names_sort_in_order_past_99_cases(self):
        self.document(*[("0", SAMPLE)] * 100, "00")
        self.pack("icpc", "out")
        self.assertLess({"sample001.in", "sample100.in"}, set(self.tree("out/data/sample")))

    def test_the_name_must_suit_the_format(self):
        self.document(OFFICE)
        for name in "Week3", "week-3.zip", ".zip":
            self.assertIn("letters a to z", self.pack("icpc", name, status=2))

    def test_users_text_stays_text(self):
        title = AWKWARD_TITLE + " #1: @MAX_ROWS@ $_^~"
        self.document(OFFICE, Title=title + "\n\\end", Author="yes", Licence="CC BY-SA 4.0")
        metadata = self.metadata()
        self.assertEqual(uuid.UUID(metadata.pop("uuid")).version, 5)
        self.assertEqual(metadata,
                         {"name": title + " \\end", "author": "yes", "license": "cc by-sa"})
        statement = (self.folder / "out/problem_statement/problem.en.tex").read_text()
        self.assertEqual(
            statement.splitlines()[1],
            r"\problemname{\textless{}b\textgreater{}\&\textquotedbl{}\%\textbackslash{}\{ \#1: "
            r"@MAX\_ROWS@ \$\_\textasciicircum{}\textasciitilde{} \textbackslash{}end}")

    def test_a_korean_title_is_kept_but_not_typeset(self):
        self.document(OFFICE)
        self.assertEqual(self.metadata("--title", "감시")["name"], "감시")
        self.assertIn(r"\problemname{Surveillance}",
                      (self.folder / "out/problem_statement/problem.en.tex").read_text())

    def test_the_uuid_follows_the_problem_and_not_its_name(self):
        self.document(CLASSROOM, Title="One")
        first = self.metadata()["uuid"]
        self.document("/".join(["SSSSS"] * 5), CLASSROOM, Title="Two")
        self.pack("icpc", "other")
        self.assertIn(first, (self.folder / "other/problem.yaml").read_text())
        others = [self.metadata("--group-size", "6"), self.metadata("--min-s", "3")]
        self.document(CLASSROOM, "S" * 9)
        others.append(self.metadata())
        self.assertEqual(len({first, *(metadata["uuid"] for metadata in others)}), 4)

    def test_the_statement_stays_english(self):
        self.document(OFFICE)
        self.pack("icpc", "out", language="ko")
        self.assertIn("is in English", self.pack("icpc", "asked", "--language", "ko"))
        self.assertEqual(self.tree("out/problem_statement"), self.tree("asked/problem_statement"))
        self.assertTrue(self.tree("out/problem_statement")["problem.en.tex"].isascii())

    def test_licences(self):
        self.document(OFFICE)
        for written, spellings in {
            "public domain": ["Public Domain", "Public Domain Mark 1.0"],
            "cc0": ["CC0 1.0 Universal", "cc0-1.0", "CC0 1.0 Universal Public Domain Dedication"],
            "cc by": ["CC BY", "CC BY 4.0 International", "Creative Commons Attribution 4.0"],
            "cc by-sa": ["CC-BY-SA-4.0", "Attribution-ShareAlike 4.0 International (CC BY-SA 4.0)"],
            "permission": ["Used with permission"],
            "unknown": ["CC BY 2.0", "CC BY-SA 3.0", "CC BY-NC 4.0", "not public domain", "MIT"],
        }.items():
            for given in spellings:
                metadata = self.metadata("--licence", given, "--author", "A")
                self.assertEqual(metadata["license"], written, given)
        self.assertIn("needs an author", self.pack("icpc", "new", "--licence", "cc by", status=2))
