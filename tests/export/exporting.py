"""What the export tests share: documents, a folder to work in and the command line."""

import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

AWKWARD_TITLE = '<b>&"%\\{'
OFFICE = "00006000/03000060/00060004/60200000/00006500/06600006/10000000/00030601"  # 13 blind
CLASSROOM = "YYYSY/SYSYY/YYYYY/YSYSY/YYYYS"  # 12 groups
SLOW_CLASSROOM = "/".join(["S" * 40] * 40)  # hopeless for groups of 30


def random_board(rng, rows, columns, values):
    return "/".join("".join(rng.choices(values, k=columns)) for _ in range(rows))


def judge_text(board):
    rows = board.split("/")
    size = f"{len(rows)} {len(rows[0])}\n"
    if board[0].isdigit():
        return size + "".join(" ".join(row) + "\n" for row in rows)
    return ("" if size == "5 5\n" else size) + "".join(row + "\n" for row in rows)


def keys(values):
    escaped = {k: str(v).replace("\\", "\\\\").replace("\n", "\\n") for k, v in values.items()}
    return "".join(f"{key}={value}\n" for key, value in escaped.items())


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


class ExportTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def document(self, *cases, **header):
        """Write doc.gridsmith. A case is a board, or a board and a dictionary of its keys."""
        cases = [(case, {}) if isinstance(case, str) else case for case in cases]
        if cases[0][0][0].isdigit():
            header = {"Kind": "surveillance", **header}
        else:
            header = {"Kind": "princesses", "GroupSize": 7, "MinS": 4, **header}
        text = "[Gridsmith]\nVersion=1\n" + keys(header)
        for board, details in cases:
            rows = board.split("/")
            text += f"\n[Case]\n{keys(details)}Size={len(rows)}x{len(rows[0])}\n"
            text += "".join(row + "\n" for row in rows)
        (self.folder / "doc.gridsmith").write_text(text + "\n[End]\n", encoding="utf-8")

    def cli(self, command, *options, status=0, language="", **how):
        """Run a command on the document, and check its exit status."""
        result = run(os.environ["GRIDSMITH_CLI"], command, "doc.gridsmith", *options,
                     cwd=self.folder, env={**os.environ, "LANGUAGE": language}, **how)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def pack(self, kind, output, *options, **how):
        """Return the warnings and errors."""
        return self.cli("pack", "--format", kind, "--output", output, *options, **how).stderr

    def tree(self, below=""):
        """Every file and folder, hidden ones too, with a file's contents."""
        root = self.folder / below
        return {str(path.relative_to(root)): path.is_file() and path.read_bytes()
                for path in root.rglob("*")}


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
