"""Pictures and worksheets, read back with Poppler and an XML parser."""

import random
import re
import struct
from xml.etree import ElementTree

from exporting import (
    AWKWARD_TITLE, CLASSROOM, OFFICE, SLOW_CLASSROOM, ExportTest, random_board, run,
)

SVG = "{http://www.w3.org/2000/svg}"


class ConvertTest(ExportTest):
    def convert(self, output, *options, **how):
        self.cli("convert", "--force", "--output", output, *options, **how)
        return self.folder / output

    def pages(self, pdf):
        return run("pdftotext", "-layout", pdf, "-").stdout.split("\f")[:-1]

    def colours(self, pdf):
        run("pdftoppm", "-r", "40", "-singlefile", pdf, self.folder / "page")
        pixels = (self.folder / "page.ppm").read_bytes().split(b"\n", 3)[3]
        return set(struct.iter_unpack("BBB", pixels))


class Pictures(ConvertTest):
    def test_svg_is_paths_and_keeps_the_title_as_text(self):
        self.document((OFFICE, {"Name": "]]>\n&amp;"}), Title=AWKWARD_TITLE)
        root = ElementTree.parse(self.convert("out.svg")).getroot()
        self.assertEqual(root.findtext(SVG + "title"), AWKWARD_TITLE + " · ]]> &amp;")
        self.assertEqual(root.findtext(SVG + "desc"), "Fewest blind cells: 13")
        self.assertEqual(list(root.iter(SVG + "image")), [])

    def test_the_overlay_can_be_left_off(self):
        blind, hottest = (0xFF, 0xC8, 0x57), (0x62, 0xA0, 0xEA)
        for board, colour, answer in (OFFICE, blind, ": 13"), (CLASSROOM, hottest, ": 12"):
            self.document(board, Title=AWKWARD_TITLE)
            for options in [], ["--no-overlay"]:
                pdf = self.convert("out.pdf", "--picture", *options)
                [page] = self.pages(pdf)
                self.assertIn(AWKWARD_TITLE, page)
                self.assertEqual(answer in page, not options)
                self.assertEqual(colour in self.colours(pdf), not options)

    def test_large_boards_stay_a_sensible_size(self):
        self.document(random_board(random.Random(1), 200, 1024, "0006"))
        width, height = struct.unpack(">II", self.convert("out.png").read_bytes()[16:24])
        self.assertIn(width, range(2048, 2400))
        self.assertIn(height, range(400, 800))
        self.assertLess(self.convert("out.svg").stat().st_size, 1_000_000)

    def test_several_cases_need_a_choice(self):
        self.document("0", OFFICE)
        self.assertFalse(self.convert("out.png", status=2).exists())
        self.assertIn("cells: 13", self.convert("out.svg", "--case", "2").read_text())


class Worksheets(ConvertTest):
    def test_every_case_is_asked_and_answered_on_separate_pages(self):
        sizes = [(n % 8 + 1, n % 5 + 1) for n in range(20)] + [(30, 30), (1, 200), (200, 1)]
        cases = [("/".join(["0" * c] * r), {"Note": "A spoiler"}) for r, c in sizes]
        self.document(*cases, Title=AWKWARD_TITLE, Author="A. Teacher")
        pdf = self.convert("out.pdf")
        pages = self.pages(pdf)
        [first_of_key] = [n for n, page in enumerate(pages) if "Answer Key" in page]
        questions, key = "".join(pages[:first_of_key]), "".join(pages[first_of_key:])

        self.assertIn("Sight runs", questions)
        self.assertEqual(questions.count("Fewest blind cells:"), len(cases))
        self.assertNotRegex(questions, r"cells: \d|spoiler")
        self.assertEqual(sorted(map(int, re.findall(r"cells: (\d+)", key))),
                         sorted(r * c for r, c in sizes))
        self.assertEqual(key.count("A spoiler"), len(cases))
        for page in pages:
            self.assertIn(AWKWARD_TITLE + " · A. Teacher", page)
        self.assertIn(AWKWARD_TITLE, run("pdfinfo", pdf).stdout)
        self.assertEqual(self.pages(self.convert("out.pdf", "--no-overlay")), pages[:first_of_key])

    def test_it_is_grey_and_can_be_korean(self):
        self.document((CLASSROOM, {"Name": "흩어진 자리"}), Title="칠공주 학습지", MinS=3)
        pdf = self.convert("out.pdf", language="ko")
        questions, key = self.pages(pdf)
        self.assertRegex(questions, r"(?s)칠공주 학습지.*이름.*7.*3.*1\. 흩어진 자리")
        self.assertIn("정답", key)
        self.assertEqual([rgb for rgb in self.colours(pdf) if len(set(rgb)) > 1], [])

    def test_an_unproven_answer_is_left_out(self):
        self.document("S" * 30, SLOW_CLASSROOM, GroupSize=30)
        text = "".join(self.pages(self.convert("out.pdf", "--time-limit", "0.3", status=3)))
        self.assertEqual(re.findall(r"groups: (\d+|not proven)", text), ["1", "not proven"])
