"""What the booklet and the web page hold, and what they must not. tests/page plays the page."""

import json
import random
import re

from exporting import (
    AWKWARD_TITLE, CLASSROOM, OFFICE, SLOW_CLASSROOM, ConvertTest, random_board, run,
)

EASY = "00401/06060/01000/01000/30000"
TIED = "010"
SPOILERS = {"Name": "Answer 137", "Note": "A spoiler"}


class Booklets(ConvertTest):
    def parts(self, *options, **how):
        """The text of the instructions, of each page of questions, and of the key."""
        pages = self.pages(self.convert("out.pdf", *options, **how))
        [start] = [n for n, page in enumerate(pages) if "Answer Key" in page]
        return pages[0], pages[1:start], "".join(pages[start:])

    def assert_within_margins(self):
        boxes = run("pdftotext", "-bbox", self.folder / "out.pdf", "-").stdout
        width, height = map(float, re.search(r'width="(.*?)" height="(.*?)"', boxes).groups())
        right, bottom = zip(*re.findall(r'xMax="(.*?)" yMax="(.*?)"', boxes))
        self.assertLess(max(map(float, right)), 0.95 * width)
        self.assertLess(max(map(float, bottom)), 0.97 * height)

    def test_every_case_is_asked_and_answered_on_separate_pages(self):
        sizes = [(n % 8 + 1, n % 5 + 1) for n in range(20)] + [(30, 30), (1, 200), (200, 1)]
        self.document(*[("/".join(["0" * c] * r), SPOILERS) for r, c in sizes],
                      Title=AWKWARD_TITLE, Author="A. Teacher")
        rules, questions, key = self.parts()
        self.assertRegex(rules, "(?s)How to play.*Camera 1 looks.*An example")
        self.assertEqual("".join(questions).count("Fewest blind cells:"), len(sizes))
        self.assertNotRegex("".join(questions), r"cells: \d|at most|spoiler|137")
        self.assertEqual(sorted(map(int, re.findall(r"cells: (\d+)", key))),
                         sorted(r * c for r, c in sizes))
        self.assertEqual([key.count(text) for text in SPOILERS.values()], [len(sizes)] * 2)
        for page in questions:
            self.assertIn(AWKWARD_TITLE + " · A. Teacher", page)
        self.assertIn(AWKWARD_TITLE, run("pdfinfo", self.folder / "out.pdf").stdout)
        self.assert_within_margins()
        self.assertEqual(self.pages(self.convert("out.pdf", "--no-overlay")), [rules, *questions])

    def test_the_teacher_chooses(self):
        self.document(OFFICE, TIED, *[(EASY, SPOILERS)] * 6, Title="A long title " * 20)
        _, questions, key = self.parts("--cases", "3-8, 1", "--per-page", "3", "--goal", "--names",
                                       "--paper", "Letter", "--steps")
        self.assertEqual([page.count("Puzzle ") for page in questions], [3, 3, 1])
        self.assertRegex(questions[0], "(?s)Puzzle 1 +Easy.*Answer 137.*Watch every cell")
        self.assertIn("Leave at most 13 cells unwatched", questions[2])
        self.assertRegex(key, r"(?s)Puzzle 1 .* 1\. .*Puzzle 7 .*Case 1")
        self.assertIn("612 x 792", run("pdfinfo", self.folder / "out.pdf").stdout)
        self.assert_within_margins()

    def test_the_key_speaks_of_other_layouts_only_where_there_are_some(self):
        self.document(EASY, TIED)
        for case, said in ("1", False), ("2", True):
            self.assertEqual("just as good" in self.parts("--case", case)[2], said)

    def test_each_of_a_few_groups_has_a_grid(self):
        self.document("SYS/YYY", GroupSize=4, MinS=2)
        _, [question], key = self.parts("--goal")
        self.assertIn("Find all 3 groups", question)
        self.assertEqual((question.count("Y"), key.count("Y")), (12, 12))

    def test_it_is_grey_and_can_be_korean(self):
        self.document((CLASSROOM, {"Name": "흩어진 자리"}), Title="칠공주 학습지", MinS=3)
        pdf = self.convert("out.pdf", language="ko")
        rules, question, key = self.pages(pdf)
        self.assertRegex(rules, r"(?s)칠공주 학습지.*이름.*7자리.*3자리")
        self.assertIn("퍼즐 1", question)
        self.assertRegex(key, "(?s)정답.*흩어진 자리")
        self.assertEqual([rgb for rgb in self.colours(pdf) if len(set(rgb)) > 1], [])

    def test_an_unproven_answer_is_left_out(self):
        self.document("S" * 30, SLOW_CLASSROOM, GroupSize=30)
        key = self.parts("--time-limit", "0.3", status=3)[2]
        self.assertEqual(re.findall(r"groups: (\d+|not proven)", key), ["1", "not proven"])
        self.convert("out.pdf", "--no-overlay", "--time-limit", "0.1")


class Pages(ConvertTest):
    def data(self, *options):
        page = self.convert("out.html", *options).read_text(encoding="utf-8")
        return page, json.loads(re.search('id="gridsmith-puzzles">(.*?)</script>', page)[1])

    def test_it_holds_no_names_or_notes_and_without_hints_no_solution(self):
        for board, goal in (OFFICE, 13), (CLASSROOM, 12):
            self.document((board, SPOILERS))
            page, data = self.data()
            self.assertNotRegex(page, "Answer 137|spoiler|https?:")
            self.assertIn("default-src 'none'", page)
            self.assertIn("hints", data["puzzles"][0])
            [puzzle] = self.data("--no-hints")[1]["puzzles"]
            self.assertEqual({*puzzle}, {"rows", "rules", "id", "level", "difficulty", "goal",
                                         "summary", "target"})
            self.assertEqual(puzzle["target"], goal)

    def test_twelve_puzzles_are_small_and_come_back(self):
        rng = random.Random(1)
        for side, values in (8, "0" * 44 + "6" * 12 + "11223345"), (5, "SYY"):
            self.document(*[random_board(rng, side, side, values) for _ in range(12)])
            self.assertLess(self.convert("out.html", language="ko").stat().st_size, 150_000)
            self.convert("before.txt")
            (self.folder / "out.html").replace(self.folder / "doc.gridsmith")
            self.assertEqual(self.convert("after.txt").read_text(),
                             (self.folder / "before.txt").read_text())

    def test_what_cannot_be_done_is_refused(self):
        self.document("S" * 30, SLOW_CLASSROOM, "S" * 65, GroupSize=30)
        for output, options, status, message in [
            ("out.html", [], 2, "Case 3: The board is 1 × 65"),
            ("out.html", ["--cases", "2", "--time-limit", "0.1"], 3, "Case 2: The answer is not"),
            ("out.html", ["--cases", "2-4"], 2, "from 1 to 3"),
            ("out.html", ["--steps"], 2, "only for a booklet"),
            ("out.pdf", ["--no-hints"], 2, "only for a web page"),
            ("out.pdf", ["--paper", "a9"], 2, "letter"),
        ]:
            result = self.cli("convert", "--output", output, *options, status=status)
            self.assertIn(message, result.stderr)
            self.assertFalse((self.folder / output).exists())
