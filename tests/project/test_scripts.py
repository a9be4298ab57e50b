"""The checks that CI relies on can fail."""

import json
import tempfile
import unittest
from pathlib import Path

from project import SOURCE, run


class Layers(unittest.TestCase):
    def check(self, path, header, status):
        with self.subTest(path=path, header=header), tempfile.TemporaryDirectory() as folder:
            file = Path(folder, path)
            file.parent.mkdir(parents=True)
            file.write_text(f"#include {header}\n")
            run(SOURCE / "build-aux" / "check-layers", folder, status=status)

    def test_allows_a_layer_below(self):
        self.check("app/views/a.c", '"draw/painter.h"', 0)
        self.check("lib/princesses/setter/a.h", '"lib/model/board.h"', 0)

    def test_refuses_a_circle_and_a_named_puzzle(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "cli").mkdir()
            Path(folder, "cli/a.c").write_text('#include "cli/b.h"\n')
            run(SOURCE / "build-aux" / "check-layers", folder, status=0)
            Path(folder, "cli/b.c").write_text('#include "cli/a.h"\n')
            run(SOURCE / "build-aux" / "check-layers", folder, status=1)
        self.check("draw/surveillance/a.c", '"lib/surveillance/rules.h"', 0)
        self.check("draw/a.c", '"lib/surveillance/rules.h"', 1)
        self.check("app/session/a.c", "<gtk/gtk.h>", 1)

    def test_refuses_one_above_or_beside(self):
        self.check("lib/model/a.c", '"lib/solve/solver.h"', 1)
        self.check("lib/princesses/a.c", '"lib/surveillance/rules.h"', 1)
        self.check("cli/a.c", '"../app/window.h"', 1)

    def test_keeps_toolkits_out(self):
        self.check("cli/a.c", "<gtk/gtk.h>", 1)
        self.check("lib/base/a.c", "<cairo.h>", 1)

    def test_refuses_an_unknown_folder(self):
        self.check("lib/misc/a.c", "<glib.h>", 1)


class Counting(unittest.TestCase):
    def count(self, result, output):
        with tempfile.NamedTemporaryFile("w") as log:
            print(json.dumps({"result": result, "stdout": output}), file=log, flush=True)
            return run(SOURCE / ".ci" / "count-tests", log.name).split()

    def test_counts_cases_but_not_skipped_ones(self):
        self.assertEqual(self.count("FAIL", "ok 1\nok 2 # SKIP\nnot ok 3\nok 4\n"), ["2", "1"])

    def test_counts_a_plain_program_once(self):
        self.assertEqual(self.count("OK", "okay\n"), ["1", "0"])

    def test_counts_a_leak_after_the_last_case(self):
        self.assertEqual(self.count("ERROR", "ok 1\n"), ["1", "1"])
