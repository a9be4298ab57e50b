"""What the command line reads, and that it loses nothing when it writes."""

import io
import json
import os
import resource
import shutil
import subprocess
import unittest
import zipfile

from test_commands import CLASSROOM, CLI, OFFICE, CommandTest

PACKS = {
    "zip": ".zip",
    "dmoj": "",
    "icpc": "",
    "domjudge": ".zip",
    "fps": ".xml",
    "cph": ".json",
}


class Keeping(CommandTest):
    def assert_spared(self, name, *arguments):
        before = (self.folder / name).read_bytes()
        result = self.run_cli(*arguments, status=2)
        self.assertIn("The boards come from this file", result.stderr)
        self.assertEqual((self.folder / name).read_bytes(), before)

    def test_no_name_of_an_input_is_replaced(self):
        self.write("a.txt", "My notes\n" + OFFICE)
        (self.folder / "soft.txt").symlink_to("a.txt")
        (self.folder / "here").symlink_to(".")
        os.link(self.folder / "a.txt", self.folder / "hard.txt")
        for name in ["a.txt", "soft.txt", "hard.txt", "here/a.txt"]:
            self.assert_spared("a.txt", "convert", "a.txt", "-o", name, "--force")
            self.assert_spared("a.txt", "pack", name, "--format", "cph", "-o", "a.txt")
        self.assert_spared("a.txt", "convert", ".", "-o", "a.txt", "--force")

    def test_a_file_on_standard_input_is_not_replaced(self):
        self.write("a.txt", "My notes\n" + OFFICE)
        with open(self.folder / "a.txt") as stream:
            self.run_cli("convert", "-o", "a.txt", "--force", text=None, stdin=stream, status=2)
        self.assertEqual(self.read("a.txt"), "My notes\n" + OFFICE)

    def test_a_pack_does_not_replace_the_files_it_is_made_from(self):
        self.write("a.txt", OFFICE)
        for pack, name in [("icpc", "icpc/data/sample/sample01.in"), ("dmoj", "dmoj/data.zip")]:
            self.run_cli("pack", "a.txt", "--format", pack, "-o", pack)
            files = sorted((self.folder / pack).rglob("*"))
            for source in [pack, name]:
                self.assert_spared(name, "pack", source, "--format", pack, "-o", pack, "--force")
            self.assertEqual(sorted((self.folder / pack).rglob("*")), files)

    @unittest.skipUnless(os.geteuid() == 0, "only root can act as two other users")
    def test_a_shared_file_keeps_its_group(self):
        owner, colleague, group = 60001, 60002, 60003
        program = shutil.copy(CLI, self.folder)
        self.write("shared.txt", "old")
        for path, mode in [(self.folder, 0o770), (self.folder / "shared.txt", 0o660)]:
            os.chown(path, owner, group)
            path.chmod(mode)
        subprocess.run(
            [program, "convert", "-o", "shared.txt", "--force"],
            input=OFFICE,
            text=True,
            cwd=self.folder,
            user=colleague,
            group=colleague,
            extra_groups=[group],
            check=True,
        )
        status = (self.folder / "shared.txt").stat()
        self.assertEqual((status.st_gid, status.st_mode & 0o777), (group, 0o660))
        self.assertEqual(self.read("shared.txt"), OFFICE)


class Reading(CommandTest):
    def test_dots_in_a_path_climb_from_the_real_folder(self):
        (self.folder / "deep/down").mkdir(parents=True)
        (self.folder / "shortcut").symlink_to("deep/down")
        self.write("deep/case:1.txt", OFFICE)
        self.assertEqual(self.run_cli("solve", "shortcut/../case:1.txt").stdout, "3\n")
        uri = (self.folder / "deep/case:1.txt").as_uri()
        self.assertEqual(self.run_cli("solve", uri).stdout, "3\n")

    def test_inputs_meet_their_answers(self):
        layouts = [
            ("polygon/tests/01", "polygon/tests/01.a"),
            ("flat/input0.txt", "flat/output0.txt"),
            ("cms/input/input0.txt", "cms/output/output0.txt"),
            ("inp/A.INP", "inp/A.OUT"),
        ]
        for board, answer in layouts:
            for name, text in [(board, OFFICE), (answer, "9\n")]:
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                self.write(name, text)
            top = board.split("/")[0]
            (self.folder / top / "1941").write_bytes(b"\177ELF\0")
            zipped = shutil.make_archive(self.folder / top, "zip", self.folder, top)
            for arguments in [[top], [board], [board, answer], [zipped]]:
                result = self.run_cli("solve", *arguments)
                self.assertEqual(result.stdout, "3\n")
                self.assertIn(f"{answer}: line 1: The stated answer is 9", result.stderr)

    def test_other_programs_files_are_named(self):
        def zip_of(name, text=""):
            data = io.BytesIO()
            with zipfile.ZipFile(data, "w") as archive:
                archive.writestr(name, text)
            return data.getvalue()

        def compound(stream):
            return b"\xd0\xcf\x11\xe0".ljust(1152, b"\0") + stream.encode("utf-16-le") + bytes(64)

        files = [
            (zip_of("xl/workbook.xml"), "spreadsheet.*xlsx.*CSV"),
            (zip_of("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), "ods.*CSV"),
            (zip_of("word/document.xml"), "word-processor.*docx.*plain text"),
            (zip_of("Contents/content.hpf"), "hwpx.*plain text"),
            (compound("Workbook"), "spreadsheet.*xls.*CSV"),
            (compound("FileHeader"), "HWP.*plain text"),
            (b"{\\rtf1 1 1\\par 0}", "RTF.*plain text"),
            (b"\xff\xd8\xff\xe0", "picture.*JPEG"),
        ]
        for extension in ["png", "svg", "pdf"]:
            self.run_cli("convert", "-o", f"a.{extension}", text=OFFICE)
            files.append(((self.folder / f"a.{extension}").read_bytes(), extension.upper()))
        for contents, message in files:
            (self.folder / "file").write_bytes(contents)
            self.assertRegex(self.run_cli("solve", "file", status=2).stderr, message)

    def test_all_that_gridsmith_writes_reads_back(self):
        for text in [OFFICE + "1 2\n5 0\n", CLASSROOM + "SYSYS\n" * 5]:
            self.run_cli("convert", "--force", "-o", "a.gridsmith", text=text)
            answers = self.run_cli("solve", "a.gridsmith").stdout
            kind = "seats" if "S" in text else "cameras"
            written = [f"{kind}.txt", f"{kind}.html"]
            for name in written:
                self.run_cli("convert", "a.gridsmith", "-o", name)
            for pack, extension in PACKS.items():
                written.append(kind + pack + extension)
                self.run_cli("pack", "a.gridsmith", "--format", pack, "-o", written[-1])
            for name in written:
                result = self.run_cli("solve", name)
                self.assertEqual((result.stdout, result.stderr), (answers, ""), name)

    def test_rules_come_back_from_the_files_that_hold_them(self):
        rules = ["--group-size", "2", "--min-s", "1"]
        text = CLASSROOM + "1 2\nSY\n"
        self.run_cli("convert", "-o", "a.html", *rules, text=text)
        self.run_cli("pack", "-o", "a.xml", "--format", "fps", *rules, text=text)
        self.run_cli("pack", "-o", "a.zip", "--format", "domjudge", *rules, text=text)
        for name in ["a.html", "a.xml", "a.zip"]:
            result = self.run_cli("solve", name)
            self.assertEqual((result.stdout, result.stderr), ("9\n1\n", ""), name)

    def test_cph_hides_its_tests(self):
        (self.folder / ".cph").mkdir()
        self.write(".cph/.a.cpp_1f.prob", json.dumps({"tests": [{"input": OFFICE, "output": "4"}]}))
        result = self.run_cli("solve", ".")
        self.assertEqual(result.stdout, "3\n")
        self.assertIn("a.cpp_1f.prob: case 1: The stated answer is 4", result.stderr)


class Memory(CommandTest):
    def run_within(self, megabytes, *arguments):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))

        return subprocess.run(
            [CLI, *arguments], cwd=self.folder, preexec_fn=limit, capture_output=True, text=True
        )

    def test_running_out_is_a_limit(self):
        fitting = (size for size in range(32, 257, 16))
        least = next((n for n in fitting if self.run_within(n, "--version").returncode == 0), None)
        if least is None:
            self.skipTest("a sanitizer needs more address space than any useful limit")
        self.write("large.txt", "\n" * (60 << 20))
        self.write("large.json", json.dumps([[]] * (1 << 20)))
        for name in ["large.txt", "large.json"]:
            result = self.run_within(least + 16, "solve", name)
            self.assertEqual(result.returncode, 3, result.stderr)
            self.assertIn("out of memory", result.stderr)
