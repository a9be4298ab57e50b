"""Run a file of unittest tests and report each one in TAP, which Meson counts.

Usage: unittest_tap.py FILE [OPTION...]

The options are unittest's own, such as -k WORD.
"""

import sys
import unittest
from pathlib import Path


class TapRunner:
    def run(self, suite):
        result = TapResult()
        print(f"1..{suite.countTestCases()}", flush=True)
        suite.run(result)
        for test, trace in result.errors + result.failures:
            print(f"{test}\n{trace}", file=sys.stderr)
        return result


class TapResult(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self._before = self._tally()

    def stopTest(self, test):
        super().stopTest(test)
        faults, skips = (now - before for now, before in zip(self._tally(), self._before))
        verdict = "not ok" if faults else "ok"
        directive = f" # SKIP {self.skipped[-1][1]}" if skips and not faults else ""
        print(f"{verdict} {self.testsRun} {test.id()}{directive}", flush=True)

    def _tally(self):
        return len(self.errors) + len(self.failures), len(self.skipped)


if __name__ == "__main__":
    file = Path(sys.argv[1])
    sys.path.insert(0, str(file.parent))
    unittest.main(file.stem, argv=sys.argv[1:], testRunner=TapRunner())
