"""The web page, played in Chromium."""

import base64
import itertools
import json
import random
import re
import time
import unittest

from selenium.webdriver.common.keys import Keys

from browser import DESKTOP, Browser
from exporting import AWKWARD_TITLE, ExportTest, random_board, run

CORNER = "1000/6660/0003"  # camera 1 must face east, and camera 3 west and north
TIED = "010/606/010"  # each camera watches one of two cells
ONE_GROUP = "YYSYY/YYYYY/YSYSY/YYYYY/YYSYY"
CROSS = [(1, 3), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (5, 3)]
FACINGS = {"1": [1, 2, 4, 8], "2": [5, 10], "3": [3, 6, 12, 9], "4": [7, 14, 13, 11], "5": [15]}
STEPS = {1: (-1, 0), 2: (0, 1), 4: (1, 0), 8: (0, -1)}

# Follows the hints from a position to the end, and tells whether the first was a warning.
FOLLOW_HINTS = """
    const kind = typeof surveillance === "undefined" ? princesses : surveillance;
    return arguments[0].map(([index, position]) => {
      const puzzle = data.puzzles[index], game = kind.play(puzzle), warnings = [];
      let state = {...game.start, ...position};
      while (!game.isSolved(state) && warnings.length < 500) {
        const hint = kind.hint(puzzle, state);
        if (![hint.look, hint.why, hint.move].every((text) => text && !/undefined|%/.test(text)))
          throw new Error(JSON.stringify(hint));
        warnings.push(Boolean(hint.warns));
        state = hint.after;
      }
      return {solved: game.isSolved(state), warned: warnings[0] ?? false, state};
    })"""


def setUpModule():
    global browser
    browser = Browser()
    unittest.addModuleCleanup(browser.quit)


def places(board, values):
    return [(r, c) for r, row in enumerate(board.split("/"))
            for c, value in enumerate(row) if value in values]


def best_layouts(board):
    rows, cameras = board.split("/"), places(board, FACINGS)
    floor, clear = set(places(board, "0")), set(places(board, "012345"))

    def sight(camera, facing):
        rays = (((camera[0] + n * down, camera[1] + n * right) for n in itertools.count(1))
                for bit, (down, right) in STEPS.items() if facing & bit)
        return {cell for ray in rays for cell in itertools.takewhile(clear.__contains__, ray)}

    sights = [{f: sight((r, c), f) for f in FACINGS[rows[r][c]]} for r, c in cameras]
    blind = {layout: len(floor.difference(*(seen[f] for seen, f in zip(sights, layout))))
             for layout in itertools.product(*sights)}
    fewest = min(blind.values())
    return [layout for layout in blind if blind[layout] == fewest], list(blind)


def valid_groups(board, size, allies):
    width, seats = board.index("/"), set(places(board, "SY"))
    groups = {frozenset([seat]) for seat in seats}
    for _ in range(size - 1):
        groups = {group | {seat} for group in groups for r, c in group
                  for seat in {(r + down, c + right) for down, right in STEPS.values()}
                  if seat in seats - group}
    return [{r * width + c for r, c in group} for group in groups
            if len(group & set(places(board, "S"))) >= allies]


class PageTest(ExportTest):
    def open(self, *options, language="", **how):
        self.cli("convert", "--force", "--output", "page.html", *options, language=language)
        browser.open(self.folder / "page.html", **how)

    def tearDown(self):
        browser.run("try { localStorage.clear() } catch {}")
        self.assertEqual(browser.complaints(), [])

    def await_text(self, selector, text):
        deadline = time.monotonic() + 20
        while text not in browser.text(selector) and time.monotonic() < deadline:
            time.sleep(0.02)
        self.assertIn(text, browser.text(selector))

    def await_status(self, text):
        self.await_text("[role=status]", text)

    def name(self, row, column):
        return browser.cell(row, column).accessible_name


class Surveillance(PageTest):
    def test_touch_solves_and_progress_is_kept(self):
        self.document(CORNER, TIED, "/".join(["0000000001"] * 10))
        self.open()
        self.assertEqual(browser.text("#goal"), "Watch every cell")
        self.assertRegex(self.name(1, 1), "^Row 1, column 1, .*not aimed")
        browser.touch(browser.cell(3, 4), (-30, -25))
        self.await_status("not watched: 2")
        for _ in range(2):
            browser.touch(browser.cell(1, 1))
        self.await_status("Solved")
        browser.touch(browser.button("Next puzzle"))
        self.await_text("#goal", "Leave at most 3 cells unwatched")
        browser.touch(browser.cell(1, 2), (-30, 0))
        self.await_status("not watched: 4")

        browser.driver.refresh()
        self.assertEqual(browser.text("#heading"), "Puzzle 2")
        self.assertIn("faces west", self.name(1, 2))
        self.assertEqual(browser.text("#progress"), "1/3")
        browser.touch(browser.find("#list li:last-child button"))
        self.await_text("#heading", "Puzzle 3")
        self.assertLessEqual(browser.run("return document.documentElement.scrollWidth"), 360)
        self.assertLessEqual(browser.centre(browser.cell(10, 10))[0], 345)

    def test_mouse_and_keys_turn_lock_and_undo_where_storage_is_blocked(self):
        blocker = browser.send("Page.addScriptToEvaluateOnNewDocument", source="""
            Object.defineProperty(window, "localStorage", {get() { throw new Error("denied") }})""")
        self.addCleanup(browser.send, "Page.removeScriptToEvaluateOnNewDocument", **blocker)
        self.document(CORNER)
        self.open("--no-hints", screen=DESKTOP)
        self.assertFalse(browser.find("#hint").is_displayed())
        browser.mouse().context_click(browser.cell(3, 4)).perform()
        self.assertIn("faces north, west", self.name(3, 4))
        browser.button("Lock").click()
        browser.cell(3, 4).click()
        self.await_status("locked")
        self.assertTrue(browser.find("#forgetful").is_displayed())

        browser.press(Keys.UP, Keys.UP, Keys.UP, Keys.HOME, Keys.SPACE, Keys.ENTER)
        self.await_status("Solved")
        browser.press(Keys.CONTROL, "z")
        self.assertIn("faces north", self.name(1, 1))
        browser.button("Redo").click()
        self.await_status("Solved")
        browser.button("Reset").click()
        self.assertIn("not aimed", self.name(3, 4))
        browser.button("Undo").click()
        browser.mouse().drag_and_drop_by_offset(browser.cell(1, 1), 3, 60).perform()
        self.assertIn("faces south", self.name(1, 1))

    def test_a_hint_comes_in_stages_and_starts_with_a_wrong_move(self):
        self.document(CORNER)
        self.open(screen=DESKTOP)
        browser.cell(1, 1).click()
        for stage in "row 1 faces the wrong way", "row 1, column 1":
            browser.button("Hint").click()
            self.assertIn(stage, browser.text("#hints p:last-child"))
            self.assertIn("faces north", self.name(1, 1))
        browser.button("Hint").click()
        self.assertIn("not aimed", self.name(1, 1))
        browser.press("hhh")
        steps = json.loads(self.cli("explain", "--json").stdout)["steps"]
        self.assertEqual(re.sub(r"(?m)^.*\? ", "", browser.text("#hints")).replace("\n", " "),
                         steps[0]["text"])
        browser.press("h" * 30)
        self.await_status("Solved")

    def test_hints_accuse_exactly_the_positions_that_no_best_layout_has(self):
        rng = random.Random(1)
        boards = [random_board(rng, 4, 5, "0" * 17 + "666112345") for _ in range(40)]
        boards = [board for board in boards if len(places(board, "1234")) in range(1, 7)]
        trials, expected = [], []
        for index, (best, every) in enumerate(map(best_layouts, boards)):
            for _ in range(12):
                sources = rng.choices(rng.choice([best, best, every]), k=2)
                facings = [f if f == 15 or rng.random() < 0.6 else 0
                           for f in map(rng.choice, zip(*sources))]
                trials.append([index, {"facings": facings}])
                fits = [all(f in (0, g) for f, g in zip(facings, layout)) for layout in best]
                expected.append((best, not any(fits)))
        self.assertGreater(sum(wrong for _, wrong in expected), 30)
        self.document(*boards)
        self.open()
        results = browser.run(FOLLOW_HINTS, trials)
        for trial, (best, wrong), result in zip(trials, expected, results):
            reached = result["state"]["facings"]
            self.assertEqual((result["solved"], result["warned"]), (True, wrong), trial)
            self.assertTrue(any(all(f in (0, g) for f, g in zip(reached, it)) for it in best))


class Princesses(PageTest):
    def test_a_wrong_pick_says_why_and_a_group_stays_on_show(self):
        self.document(ONE_GROUP, "SYYYS/YYYYY/YYYYY/YYYYY/SYYYS")
        self.open()
        for place in CROSS[:-1] + [(5, 5)]:
            browser.touch(browser.cell(*place))
        self.await_status("2 pieces")
        self.await_status("Too few allies: 3")
        self.assertEqual(self.name(5, 5), "Row 5, column 5, rival, picked")
        for place in (5, 5), CROSS[-1]:
            browser.touch(browser.cell(*place))
        self.await_status("Solved")
        self.assertRegex(browser.find("#findings [role=img]").accessible_name,
                         "^Group 1: Row 1, column 3; ")
        browser.touch(browser.button("Next puzzle"))
        browser.touch(browser.button("No group"))
        self.await_status("done them all")

    def test_hints_accuse_exactly_the_picks_that_no_group_has(self):
        rng = random.Random(2)
        boards = [random_board(rng, 4, 4, "S" * rng.randint(2, 7) + "Y" * 10 + ".")
                  for _ in range(24)]
        trials, expected = [], []
        for index, board in enumerate(boards):
            groups = valid_groups(board, 5, 3)
            for count in range(5):
                picked = sorted(4 * r + c for r, c in rng.sample(places(board, "SY"), count))
                trials.append([index, {"picked": picked}])
                expected.append((groups, bool(groups) and not any(g >= {*picked} for g in groups)))
        self.assertEqual({min(len(groups), 13) for groups, _ in expected} & {0, 13}, {0, 13})
        self.document(*boards, GroupSize=5, MinS=3)
        self.open()
        for trial, (groups, wrong), result in zip(trials, expected,
                                                  browser.run(FOLLOW_HINTS, trials)):
            found = [set(group) for group in result["state"]["found"]]
            self.assertEqual((result["solved"], result["warned"]), (True, wrong), trial)
            self.assertEqual(len(found), len(groups) if len(groups) <= 12 else 5)
            self.assertTrue(all(group in groups for group in found))


class Words(PageTest):
    def test_titles_and_names_stay_text_in_korean_and_on_paper(self):
        name = "</script><img src=x> <!-- @DATA@ %s $&"
        self.document((CORNER, {"Name": name}), TIED, Title=AWKWARD_TITLE + name, Author=name)
        self.open("--names", language="ko", scheme="dark")
        self.assertEqual(browser.driver.title, AWKWARD_TITLE + name)
        self.assertEqual(browser.text("#heading"), "퍼즐 1 · " + name)
        self.assertEqual(browser.text("footer"), name)
        self.assertEqual(browser.run("return [document.documentElement.lang, "
                                     "document.images.length]"), ["ko", 0])
        self.assertRegex(self.name(2, 3), "^2행 3열")
        pdf = self.folder / "page.pdf"
        pdf.write_bytes(base64.b64decode(browser.send("Page.printToPDF")["data"]))
        printed = run("pdftotext", pdf, "-").stdout
        self.assertIn("퍼즐 2", printed)
        self.assertNotIn("힌트", printed)
