"""The fps and domjudge packs, which hold a statement in English or Korean."""

import html
import os
import re
import zipfile
from html.parser import HTMLParser
from unittest import mock
from xml.etree import ElementTree

import yaml
from exporting import AWKWARD_TITLE, CLASSROOM, OFFICE, ExportTest, judge_text

SAMPLE = {"Sample": "true"}
CROWDED = "40000000/00000000/04040404/00000000/00000000/44400000/00000000/00000000"
HOSTILE = AWKWARD_TITLE + " ]]> </title><script>[md] &amp; @K@ *x*"
TAGS = {"html", "head", "meta", "title", "style", "body", "h1", "h2", "p", "ul", "li", "strong",
        "code", "small", "div", "pre"}


class Page(HTMLParser):
    """The texts directly within each kind of tag."""

    def __init__(self, source):
        super().__init__()
        self.open, self.texts = [], {}
        self.feed(source)
        assert not self.open and set(self.texts) <= TAGS, source

    def handle_starttag(self, tag, attrs):
        self.open += [tag] * (tag != "meta")
        self.texts.setdefault(tag, [])

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        if self.open:
            self.texts[self.open[-1]].append(data)


class Fps(ExportTest):
    def item(self, *options, **how):
        self.warnings = self.pack("fps", "out.xml", "--force", *options, **how)
        root = ElementTree.parse(self.folder / "out.xml").getroot()
        self.assertEqual((root.tag, root.get("version")), ("fps", "1.2"))
        return root.find("item")

    def test_every_case_is_a_test_and_each_output_follows_its_input(self):
        self.document("00", (OFFICE, SAMPLE), ("0", SAMPLE), Title="Q&A: 1 < 2", Author="A. Setter")
        item = self.item()
        self.assertEqual(self.warnings, "")
        self.assertEqual([item.findtext("title"), item.findtext("source")],
                         ["Q&A: 1 < 2", "A. Setter"])
        office, one, two = judge_text(OFFICE), judge_text("0"), judge_text("00")
        self.assertEqual([(node.tag, node.text) for node in item if node.tag.endswith("put")][2:], [
            ("sample_input", office), ("sample_output", "13\n"),
            ("sample_input", one), ("sample_output", "1\n"),
            ("test_input", two), ("test_output", "2\n"),
            ("test_input", office), ("test_output", "13\n"),
            ("test_input", one), ("test_output", "1\n"),
        ])
        self.assertEqual(len(Page(item.findtext("description")).texts["li"]), 5)
        self.assertIn("1 ≤ R ≤ 8", item.findtext("input"))

    def test_the_time_limits_add_up_to_what_hydro_allows_for_java(self):
        for n_cases, seconds in (2, "11"), (10, "3"), (30, "1"):
            self.document(CROWDED, *["0"] * (n_cases - 1))
            limit = self.item().find("time_limit")
            self.assertEqual((limit.text, limit.get("unit")), (seconds, "s"))
            self.assertEqual("raise it" in self.warnings, n_cases == 30)

    def test_the_language_is_the_interfaces_unless_one_is_given(self):
        self.document(CLASSROOM, GroupSize=5, MinS=2)
        english, korean = "exactly 5 in number.*at least 2", "정확히 5개.*2명 이상"
        for interface, options, title, rules in [
            ("", [], "Seven Princesses", english),
            ("ko", [], "소문난 칠공주", korean),
            ("ko", ["--language", "en"], "Seven Princesses", english),
        ]:
            item = self.item(*options, language=interface)
            self.assertEqual(item.findtext("title"), title)
            self.assertRegex(item.findtext("description"), rules)
        with mock.patch.dict(os.environ, LC_ALL="C"):
            item = self.item("--language", "ko")
        self.assertRegex(item.findtext("description"), korean)
        self.assertIn("en, ko", self.pack("fps", "new.xml", "--language", "fr", status=2))

    def test_users_text_stays_text(self):
        self.document(OFFICE, Title=HOSTILE + "\x01", Author=HOSTILE, Licence="<i>mine")
        item = self.item()
        self.assertIn("looks like HTML", self.warnings)
        for field in "title", "source":
            self.assertNotIn("<", item.findtext(field))
            self.assertEqual(html.unescape(item.findtext(field)), HOSTILE)
        self.assertEqual(Page(item.findtext("description")).texts["small"],
                         [HOSTILE + " · <i>mine"])
        self.assertNotIn("[md]", item.findtext("description"))

    def test_a_title_that_qingdaou_refuses_is_refused(self):
        self.document(OFFICE)
        self.assertEqual(self.item("--title", "감" * 128).findtext("title"), "감" * 128)
        self.assertIn("too long", self.pack("fps", "new.xml", "--title", "x" * 129, status=2))

    def test_a_solution_that_is_too_slow_is_left_out(self):
        self.document(OFFICE)
        self.assertIn("int main", self.item().findtext("solution[@language='C']"))
        self.document("0", "1" * 30)
        self.assertIsNone(self.item().find("solution"))
        self.assertIn("too long on case 2", self.warnings)


class Domjudge(ExportTest):
    def files(self, *options):
        self.pack("domjudge", "Week-3.zip", "--force", *options)
        with zipfile.ZipFile(self.folder / "Week-3.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def test_the_files_are_at_the_root(self):
        self.document(CROWDED, (OFFICE, SAMPLE))
        files = self.files()
        self.assertEqual(set(files), {
            "problem.yaml", "domjudge-problem.ini", "problem.html", "input_validators/validate.c",
            "submissions/accepted/solve.c", "submissions/accepted/every_layout.py",
            "data/sample/sample01.in", "data/sample/sample01.ans",
            "data/secret/secret01.in", "data/secret/secret01.ans", "data/secret/secret01.png",
        })
        self.assertEqual(files["domjudge-problem.ini"], b"timelimit = 11\n")
        self.assertEqual(files["data/sample/sample01.ans"], b"13\n")

    def test_the_page_shows_the_samples_and_no_secret(self):
        self.document("000", (OFFICE, SAMPLE), ("0", SAMPLE))
        for language, headings in [("en", ["Input", "Output", "Sample Input 1", "Sample Output 1"]),
                                   ("ko", ["입력", "출력", "예제 입력 1", "예제 출력 1"])]:
            source = self.files("--language", language)["problem.html"].decode()
            page = Page(source)
            self.assertIn(f'lang="{language}"', source)
            self.assertEqual(page.texts["h2"][:4], headings)
            self.assertEqual(page.texts["pre"],
                             [judge_text(OFFICE), "13\n", judge_text("0"), "1\n"])
            self.assertIsNone(re.search("[@$`*]", source))

    def test_users_text_stays_text(self):
        self.document(CLASSROOM, Title=HOSTILE, Author=HOSTILE)
        files = self.files()
        page = Page(files["problem.html"].decode())
        self.assertEqual([page.texts[tag] for tag in ("title", "h1", "small")], [[HOSTILE]] * 3)
        self.assertEqual(yaml.safe_load(files["problem.yaml"])["name"], HOSTILE)

    def test_a_name_that_gives_no_id_is_refused(self):
        self.document(OFFICE)
        self.assertIn("problem’s ID", self.pack("domjudge", "감시.zip", status=2))
