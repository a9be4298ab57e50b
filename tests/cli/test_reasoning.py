"""explain, and generate with a difficulty, as scripts rely on them."""

import json

from test_commands import CommandTest, crowded_office

MEDIUM = "1 5\n0 1 0 1 0\n"
TIED = "2 3\n0 1 0\n6 6 6\n"


class Explain(CommandTest):
    def test_json_has_an_object_for_each_board(self):
        lines = self.run_cli("explain", "--json", text=MEDIUM + "\n" + TIED).stdout.splitlines()
        medium, tied = map(json.loads, lines)
        self.assertEqual((medium["difficulty"], tied["difficulty"]), ("medium", None))
        self.assertEqual(tied["steps"][-1]["rule"], "choice")
        last = medium["steps"][-1]
        self.assertIn("row 1, column 5", last.pop("text"))
        self.assertEqual(
            last,
            {
                "rule": "only-watcher",
                "cells": [{"row": 1, "column": 5}],
                "camera": {"row": 1, "column": 2},
                "ruled_out": ["W"],
            },
        )

    def test_a_board_that_is_too_large_does_not_stop_the_others(self):
        text = crowded_office(200) + "\n\n" + MEDIUM
        result = self.run_cli("explain", "--json", text=text, status=3)
        large, medium = map(json.loads, result.stdout.splitlines())
        self.assertEqual(large, {"difficulty": None, "steps": None})
        self.assertEqual(medium["difficulty"], "medium")
        self.assertIn("line 1: This board is too large to explain", result.stderr)

    def test_solve_lists_the_facings_of_best_layouts(self):
        board = json.loads(self.run_cli("solve", "--json", "--layouts", text=TIED).stdout)
        self.assertEqual(board["cameras"][0]["facings"], ["E", "W"])


class Generate(CommandTest):
    def grade(self, boards):
        lines = self.run_cli("explain", "--json", text=boards).stdout.splitlines()
        return [json.loads(line)["difficulty"] for line in lines]

    def test_a_range_rises_and_does_not_depend_on_threads(self):
        order = ["generate", "--kind=surveillance", "--difficulty=easy-hard", "--seed=1"]
        boards = self.run_cli(*order).stdout
        self.assertEqual(self.grade(boards), ["easy", "medium", "hard"])
        self.assertEqual(self.run_cli(*order, "--threads=1").stdout, boards)

    def test_from_takes_the_kind_and_size_of_its_board(self):
        self.write("sketch.txt", TIED + "\n1 5\n0 1 0 0 0\n")
        order = ["generate", "--from=sketch.txt", "--difficulty=medium"]
        self.assertEqual(self.run_cli(*order, "--case=2").stdout, MEDIUM)
        self.assertIn("--case", self.run_cli(*order, status=2).stderr)
        self.assertIn("size", self.run_cli(*order, "--case=2", "--rows=9", status=2).stderr)

    def test_refusals_name_the_cause(self):
        for options, status, cause in [
            ("--difficulty=hard --rows=2 --columns=2", 1, "at least 3 cameras"),
            ("--difficulty=easy --answer=3", 1, "the answer is 0"),
            ("--difficulty=tricky", 2, "easy, medium, hard or expert"),
            ("--difficulty=hard-easy", 2, "rising"),
            ("--difficulty=easy --symmetry=both", 2, "none, mirror or rotate"),
            ("--symmetry=mirror", 2, "need --difficulty"),
            ("--difficulty=easy --rows=1024 --columns=1024", 2, "10,000 cells"),
        ]:
            with self.subTest(options):
                result = self.run_cli(
                    "generate", "--kind=surveillance", *options.split(), status=status
                )
                self.assertEqual(result.stdout, "")
                self.assertIn(cause, result.stderr)
