"""Pictures, read back with Poppler and an XML parser."""

import random
import struct
from xml.etree import ElementTree

from exporting import AWKWARD_TITLE, CLASSROOM, OFFICE, ConvertTest, random_board

SVG = "{http://www.w3.org/2000/svg}"


class Pictures(ConvertTest):
    def test_svg_is_paths_and_real_text(self):
        self.document((OFFICE, {"Name": "]]>\n&amp;"}), Title=AWKWARD_TITLE)
        root = ElementTree.parse(self.convert("out.svg")).getroot()
        self.assertEqual(root.findtext(SVG + "title"), AWKWARD_TITLE + " · ]]> &amp;")
        self.assertEqual(root.findtext(SVG + "desc"), "Fewest blind cells: 13")
        self.assertEqual(list(root.iter(SVG + "image")) + list(root.iter(SVG + "use")), [])
        texts = [text.text for text in root.iter(SVG + "text")]
        self.assertLessEqual({AWKWARD_TITLE + " · ]]> &amp;", "Fewest blind cells: 13", "Watched"},
                             set(texts))
        self.assertEqual(texts.count("3"), 4)  # a row, a column and two cameras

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
