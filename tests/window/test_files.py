"""Opening, pasting and saving, and never losing work."""

import re
import resource
import signal
import subprocess

from harness import WindowTest

OFFICE = "1 4\n2 0 0 0\n"
CLASSROOM = "SSSSS\nYYYYY\nYYYYY\nYYYYY\nYYYYY\n"


def blind(cells):
    return f"Fewest blind cells: {cells}"


class FileTest(WindowTest):
    def write_document(self, name, text):
        self.cli("convert", self.write("source.txt", text), "--output", name, "--force")
        return self.folder / name

    def build_wall(self, app):
        """Change the answer of OFFICE from 0 to 2."""
        app.find(blind(0))
        app.board(1, 4).click(1, 2)
        app.find(blind(2))

    def wait_for_titles(self, app, *names):
        expected = sorted(f"{name} – Gridsmith" for name in names)
        app.wait_for(lambda: sorted(window.title for window in app.windows()) == expected, names)

    def drafts(self):
        return [path.read_text() for path in self.home.glob("state/gridsmith/drafts/*.gridsmith")]

    def launch_again(self, app, path):
        subprocess.run([app.process.args[0], path], check=True)


class Opening(FileTest):
    def test_start_page_examples_and_pasting(self):
        app = self.start()
        app.click("New Surveillance Document")
        app.find(blind(64))

        app.set_clipboard("// 1 4\n// 2 0 0 0\n// answer: 3\n1 2\n0 0\n")
        app.press("ctrl+v")
        app.find(blind(0))
        app.find("Surveillance · 2 cases")
        app.find("Line 3: The stated answer is 3, but the answer is 0")
        app.press("ctrl+z")
        app.find("Surveillance · 1 case")

        app.set_clipboard(CLASSROOM)
        app.press("ctrl+v")
        app.find("Valid groups: 82")
        self.wait_for_titles(app, "Untitled", "• Untitled")

        app.press("ctrl+n")
        app.click("Meet the Cameras", role="label")
        self.wait_for_titles(app, "Untitled", "• Untitled", "Meet the Cameras")

    def test_a_dialog_closes_with_the_empty_document_that_it_was_for(self):
        app = self.start()
        app.click("New Surveillance Document")
        app.find(blind(64))
        editor = app.windows()[0]
        app.press("ctrl+r")
        app.find("Choose File…")

        editor.activate()
        app.press("ctrl+o")
        app.choose_file(self.write("class.txt", CLASSROOM))
        app.find("Valid groups: 82")
        self.wait_for_titles(app, "class.txt")

    def test_a_bad_file_shows_its_line_and_changes_nothing(self):
        app = self.start(self.write("office.txt", OFFICE))
        self.build_wall(app)
        self.launch_again(app, self.write("<b>&bad.txt", "2 3\n0 1 0\n0 7 0 <i>\n"))
        app.find(re.compile("^<b>&bad.txt, line 3: “7”"))
        app.find("0 7 0 <i>")
        app.find(blind(2))

    def test_several_files_of_both_kinds_and_ten_thousand_cases(self):
        many = self.write_document("many.gridsmith", "1 3\n0 0 0\n" * 10000)
        self.write("2.out", "9\n")
        app = self.start(
            self.write("10.in", "1 1\n0\n"),
            self.write("2.in", OFFICE + "0 0 0 0\n"),
            self.write("3.in", CLASSROOM),
            many,
        )
        app.find("Surveillance · 10,000 cases")
        app.find(blind(3))
        app.find("Surveillance · 2 cases")
        app.find(blind(0))
        app.find("Valid groups: 82")
        app.find(re.compile("^2.in, line 3: .*skipped"))
        app.find("Show All (2)")


class Saving(FileTest):
    def test_judge_text_is_never_overwritten(self):
        text = self.write("office.txt", OFFICE)
        app = self.start()
        app.find("Examples")
        app.press("ctrl+o")
        app.choose_file(text)
        self.build_wall(app)
        app.press("ctrl+w")
        app.click("Cancel", within="Save Changes?")
        app.wait_gone("Save Changes?")
        app.press("ctrl+q")
        app.click("Save", within="Save Changes?")
        app.choose_file(self.folder / "office")
        app.wait_for_exit()
        self.assertEqual(text.read_text(), OFFICE)
        self.assertEqual(self.drafts(), [])

        app = self.start()
        app.click("office.gridsmith", role="label", within="Recent Files")
        app.find(blind(2))

    def test_a_failed_save_and_a_file_changed_on_disk(self):
        path = self.write_document("a.gridsmith", OFFICE)
        before = path.read_text()
        app = self.start(path)
        self.build_wall(app)

        # A limit on the size of files fails a write just as a full disk does.
        usual = resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (len(before) - 1, usual[1]))
        app.press("ctrl+s")
        app.find(re.compile("^Cannot write .*a.gridsmith.*File too large"))
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, usual)
        app.click("Cancel")
        self.wait_for_titles(app, "• a.gridsmith")
        self.assertEqual(path.read_text(), before)
        self.assertEqual(list(self.folder.glob(".*")), [])

        path.write_text(before.replace("2000", "5000"))
        app.press("ctrl+s")
        app.find(re.compile("has changed on disk"))
        self.assertIn("5000", path.read_text())
        app.click("Replace")
        self.wait_for_titles(app, "a.gridsmith")
        self.assertEqual(self.cli("solve", path), "2\n")

    def test_two_windows_do_not_share_a_file(self):
        path = self.write_document("a.gridsmith", OFFICE)
        app = self.start(path)
        app.find(blind(0))
        link = self.folder / "link.gridsmith"
        link.symlink_to(self.write_document("a.gridsmith", "1 1\n0\n"))
        self.launch_again(app, link)
        app.find(blind(1))
        self.wait_for_titles(app, "a.gridsmith")

        self.launch_again(app, self.write("seats.txt", CLASSROOM))
        app.find("Valid groups: 82")
        app.press("ctrl+s")
        app.choose_file(self.folder / "a")
        app.find(re.compile("is open in another window"))
        self.assertEqual(self.cli("solve", path), "1\n")


class Drafts(FileTest):
    def test_a_kill_in_mid_work_loses_nothing(self):
        path = self.write_document("a.gridsmith", OFFICE)
        before = path.read_text()
        app = self.start(path)
        self.build_wall(app)
        app.press("ctrl+n")
        app.click("New Seven Princesses Document")
        app.find("Valid groups: 0")
        app.press("s")
        app.wait_for(lambda: len(self.drafts()) == 2, "both drafts")
        app.kill()
        self.assertEqual(path.read_text(), before)

        # Recovering must not use the drafts up.
        app = self.start()
        self.wait_for_titles(app, "• a.gridsmith", "• Untitled")
        app.kill()

        app = self.start(path)
        self.wait_for_titles(app, "• a.gridsmith", "• Untitled")
        app.find(blind(2))
        next(window for window in app.windows() if "a.gridsmith" in window.title).activate()
        app.press("ctrl+s")
        app.wait_for(lambda: len(self.drafts()) == 1, "the saved document's draft to go")
        self.assertIn("\nSYYYY\n", self.drafts()[0])
        self.assertEqual(self.cli("solve", path), "2\n")
        app.quit()
        self.assertEqual(list(self.home.glob("state/gridsmith/drafts/*")), [])

    def test_a_table_from_opening_to_being_told_to_end(self):
        table = self.write("office.txt", "2,,,\n,,,\n")
        app = self.start(table)
        app.find(re.compile("Empty cells were read as .* 2 × 4"))
        app.find(blind(4))

        app.press("ctrl+e")
        app.click("Judge Text", within="Export")
        app.click("Export…", within="Export")
        app.choose_file(self.folder / "office.txt")
        app.click("Replace")
        app.find(re.compile("The boards come from this file"))
        self.assertEqual(table.read_text(), "2,,,\n,,,\n")
        app.press("Escape")
        app.wait_gone("Export")

        app.board(2, 4).click(2, 2)
        app.find(blind(3))
        app.process.send_signal(signal.SIGTERM)
        self.assertEqual(app.process.wait(), -signal.SIGTERM)
        app.kill()
        self.assertIn("\n2000\n0600\n", self.drafts()[0])

    def test_an_unreadable_draft_is_kept_and_reported(self):
        draft = self.home / "state/gridsmith/drafts/x.gridsmith"
        draft.parent.mkdir(parents=True)
        draft.write_text("[Gridsmith]\nVersion=9\n")
        app = self.start()
        app.find(re.compile("x.gridsmith.unreadable, line 2: Format version 9"))
        self.assertTrue(draft.with_suffix(".gridsmith.unreadable").exists())
