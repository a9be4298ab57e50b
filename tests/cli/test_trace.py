"""trace, as scripts rely on it."""

import json
import os
import subprocess
import unittest

CLI = os.environ["GRIDSMITH_CLI"]
OFFICE = "2 4\n1 0 0 1\n0 6 6 6\n"
TEE = "2 3\nSSS\nYSY\n"
FOUR_ALLIES = ["--group-size", "4", "--min-s", "4"]
HUGE = "5 10\n" + "1 1 1 1 1 1 1 1 1 1\n" * 5


class Trace(unittest.TestCase):
    def trace(self, board, *options, status=0):
        done = subprocess.run([CLI, "trace", *options], input=board, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return [json.loads(line) for line in done.stdout.splitlines()], done.stderr

    def test_the_default_methods_reach_every_leaf(self):
        steps, notes = self.trace(OFFICE)
        blind = [step["blind"] for step in steps if step["step"] == "leaf"]
        self.assertEqual((len(blind), min(blind), notes), (16, 0, ""))
        steps, _ = self.trace(TEE, *FOUR_ALLIES)
        valid = [step["valid"] for step in steps if step["step"] == "leaf"]
        self.assertEqual((len(valid), valid.count(True)), (15, 1))

    def test_each_undo_takes_back_the_last_try(self):
        stack = []
        steps, _ = self.trace(OFFICE, "--method", "prune")
        for step in steps:
            if step["step"] == "try":
                stack.append(step)
            elif step["step"] == "undo":
                self.assertEqual({**step, "step": "try"}, stack.pop())
        self.assertEqual(stack, [])
        self.assertIn("prune", [step["step"] for step in steps])

    def test_a_wrong_method_is_corrected_on_standard_error(self):
        self.assertIn("the answer is 0, not 1", self.trace(OFFICE, "--method", "greedy")[1])
        self.assertIn("1,1 1,2 1,3 2,2", self.trace(TEE, "--method", "paths", *FOUR_ALLIES)[1])

    def test_count_cuts_a_huge_search_short(self):
        steps, notes = self.trace(HUGE, "--count", "70")
        self.assertEqual(len(steps), 70)
        self.assertIn("1.3e30 leaves", notes)
        self.assertEqual(self.trace(OFFICE, "--count", "0")[0], [])
        self.assertIn("--count", self.trace(OFFICE, "--count", "-1", status=2)[1])

    def test_a_wrong_name_lists_the_methods(self):
        for board, name, listed in [(OFFICE, "grow", "backtrack, prune, greedy"),
                                    (TEE, "dfs", "combinations, grow, paths")]:
            self.assertIn(listed, self.trace(board, "--method", name, status=2)[1])

    def test_a_closed_pipe_ends_it_quietly(self):
        # Python ignores SIGPIPE, so without restore_signals the program sees its writes fail.
        for restore_signals in True, False:
            with subprocess.Popen([CLI, "trace"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                  stderr=subprocess.PIPE, text=True,
                                  restore_signals=restore_signals) as process:
                process.stdin.write(HUGE)
                process.stdin.close()
                process.stdout.readline()
                process.stdout.close()
                notes = process.stderr.read().splitlines()
            self.assertEqual([note for note in notes if "leaves" not in note], [])
            self.assertLessEqual(process.returncode, 0)
