"""Runs each ```console block of the documentation.

A line that starts with "$ " is a command, and the lines after it are what it prints to standard
output and standard error together. There, "…" stands for anything. The blocks of a page run in
order, in one copy of the repository's top folder that has links for its entries.
"""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["SOURCE_ROOT"])
CLI = Path(os.environ["GRIDSMITH_CLI"])
PAGES = sorted([*SOURCE.glob("README*.md"), *SOURCE.glob("docs/*.md")])


def find_examples(page):
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            yield re.split(r"(?<!\\)\n", example, maxsplit=1)


class Documentation(unittest.TestCase):
    def check_page(self, page, folder):
        for entry in SOURCE.iterdir():
            if entry.name != "build":
                (folder / entry.name).symlink_to(entry)
        (folder / "build").symlink_to(CLI.parents[2])
        environment = {**os.environ, "PATH": f"{CLI.parent}:{os.environ['PATH']}"}
        for command, expected in find_examples(page):
            with self.subTest(page=page.name, command=command):
                printed = subprocess.run(
                    ["bash", "-c", command],
                    cwd=folder,
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    text=True,
                ).stdout
                pattern = ".*".join(map(re.escape, expected.split("…")))
                if not re.fullmatch(pattern, printed, re.DOTALL):
                    self.assertEqual(printed, expected)

    def test_examples_print_what_they_show(self):
        self.assertTrue(list(find_examples(SOURCE / "docs" / "command-line.md")))
        for page in PAGES:
            with tempfile.TemporaryDirectory() as folder:
                self.check_page(page, Path(folder))
