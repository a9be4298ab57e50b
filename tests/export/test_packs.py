"""The zip, dmoj and cph packs, and how any pack treats what is already on disk."""

import json
import random
import resource
import zipfile

import yaml
from exporting import CLASSROOM, OFFICE, SLOW_CLASSROOM, ExportTest, judge_text, random_board

OUTPUTS = {"zip": "out.zip", "dmoj": "out", "icpc": "out", "cph": "out.json", "fps": "out.xml",
           "domjudge": "out.zip"}


def read_zip(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


class Formats(ExportTest):
    def test_zip_is_numbered_from_one_without_padding(self):
        boards = ["0" * columns for columns in range(1, 9)] + ["0/0", "0/0/0", OFFICE]
        answers = [*range(1, 9), 2, 3, 13]
        self.document(*boards)
        self.assertEqual(self.pack("zip", "out.zip"), "")
        expected = {}
        for number, (board, answer) in enumerate(zip(boards, answers), 1):
            expected |= {f"{number}.in": judge_text(board), f"{number}.out": f"{answer}\n"}
        self.assertEqual(read_zip(self.folder / "out.zip"), expected)

    def test_zip_reads_back_as_the_same_cases(self):
        rng = random.Random(1)
        self.document(*(random_board(rng, rng.randint(1, 6), 5, "SSY.") for _ in range(12)))
        self.pack("zip", "out.zip")
        self.assertEqual(self.cli("solve", "out.zip").stdout, self.cli("solve").stdout * 2)

    def test_dmoj(self):
        self.document(CLASSROOM, "SSSSSSS")
        self.pack("dmoj", "out")
        files = self.tree("out")
        self.assertEqual(set(files), {"data.zip", "init.yml"})
        self.assertEqual(yaml.safe_load(files["init.yml"]), {
            "archive": "data.zip",
            "test_cases": [{"in": f"{n}.in", "out": f"{n}.out", "points": 1} for n in (1, 2)],
        })
        self.assertEqual(read_zip(self.folder / "out/data.zip"), {
            "1.in": judge_text(CLASSROOM), "1.out": "12\n",
            "2.in": "1 7\nSSSSSSS\n", "2.out": "1\n",
        })

    def test_dmoj_needs_a_name_that_is_a_problem_code(self):
        self.document(OFFICE)
        for name in "Week3", "week-3", "week3.zip", "감시", "a" * 21, "week3\n":
            self.assertRegex(self.pack("dmoj", name, status=2), "a to z and digits.*at most 20")
        self.assertEqual(list(self.tree()), ["doc.gridsmith"])
        self.pack("dmoj", "a1" * 10 + "/")

    def test_cph_follows_the_rules_given(self):
        self.document("SSSY")
        self.pack("cph", "out.json", "--group-size", "2", "--min-s", "2")
        text = (self.folder / "out.json").read_text()
        self.assertEqual(json.loads(text), [{"input": "1 4\nSSSY\n", "output": "2\n"}])
        self.assertTrue(text.endswith("]\n"))

    def test_warnings_do_not_block(self):
        self.document(*["0"] * 48, "0" * 9)
        warnings = self.pack("zip", "49.zip")
        self.assertIn("47 cases are duplicates of earlier ones: cases 2, 3, 4, 5, 6, …", warnings)
        self.assertIn("beyond the contest limits: case 49.", warnings)
        self.assertIn("Hydro runs Java on at most 30 cases", warnings)
        self.document(*["0"] * 30)
        self.assertNotIn("Hydro", self.pack("zip", "30.zip"))
        self.document(*["0"] * 50)
        self.assertIn("Hydro accepts at most 49", self.pack("zip", "50.zip"))
        self.assertEqual(len(read_zip(self.folder / "50.zip")), 100)

    def test_format_is_required(self):
        self.document(OFFICE)
        self.assertIn("--format", self.cli("pack", "--output", "out", status=2).stderr)
        self.assertIn("--format", self.pack("tar", "out", status=2))


class Safety(ExportTest):
    def test_an_unproven_answer_is_never_packed(self):
        self.document("S", (SLOW_CLASSROOM, {"Name": "Hall"}), GroupSize=30)
        before = self.tree()
        for kind in ("zip", "dmoj", "cph", "fps", "domjudge"):
            message = self.pack(kind, OUTPUTS[kind], "--time-limit", "0.05", status=3)
            self.assertIn("Hall: The answer is not proven", message)
            self.assertEqual(self.tree(), before)

    def test_a_failed_write_leaves_nothing(self):
        def limit_file_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.document(OFFICE)
        before = self.tree()
        for kind, output in OUTPUTS.items():
            message = self.pack(kind, output, status=2, preexec_fn=limit_file_size)
            self.assertIn(f"Cannot write “{output}”", message)
            self.assertEqual(self.tree(), before)

    def test_force_keeps_unrelated_files_and_drops_old_cases(self):
        self.document("0", "00", "000")
        self.pack("icpc", "out")
        mine = ["notes.txt", "data/secret/mine.in", "submissions/accepted/mine.py"]
        for name in mine:
            (self.folder / "out" / name).write_text("mine")
        self.document("0", "0000")
        self.assertIn("--force", self.pack("icpc", "out", status=2))
        self.pack("icpc", "out/", "--force")
        (self.folder / "fresh").mkdir()
        self.pack("icpc", "fresh/out")
        self.assertEqual(self.tree("out"), self.tree("fresh/out") | dict.fromkeys(mine, b"mine"))

    def test_a_failed_update_is_undone(self):
        self.document("0", "00")
        self.pack("icpc", "out")
        (self.folder / "out/data/secret/secret02.ans").mkdir()
        (self.folder / "out/input_validators/validate.c").write_text("edited")
        self.document("000", "0000", "00000", Title="Changed")
        before = self.tree()
        self.assertIn("secret02.ans", self.pack("icpc", "out", "--force", status=2))
        self.assertEqual(self.tree(), before)

    def test_a_file_and_a_folder_never_replace_each_other(self):
        self.document(OFFICE)
        (self.folder / "folder").mkdir()
        (self.folder / "file").write_text("mine")
        before = self.tree()
        self.pack("zip", "folder", "--force", status=2)
        self.pack("dmoj", "file", "--force", status=2)
        self.assertEqual(self.tree(), before)
