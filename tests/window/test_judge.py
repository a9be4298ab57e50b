"""Test a Solution, Generate Cases and the audit."""

import fcntl
import os
import re
import sys
from pathlib import Path

from harness import WindowTest

STUDENT = Path(__file__).resolve().parent.parent / "judge" / "programs" / "surveillance.c"
SAMPLE = "2 3\n0 0 0\n0 1 6\n"


def source_with(bug):
    return f'#define BUG "{bug}"\n#include "{STUDENT}"\n'


def is_locked(file):
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    fcntl.flock(file, fcntl.LOCK_UN)
    return False


class Judge(WindowTest):
    def test_from_choosing_a_file_to_the_kept_case(self):
        source = self.write("내 풀이 & <1>.c", source_with("camera-blocks-sight"))
        app = self.start(self.write("cases.txt", SAMPLE))
        app.click("Contest")
        app.click("Test a Solution…", role="push button")
        app.click("Choose File…")
        app.choose_file(source)
        app.click("Run")

        app.find(re.compile("in which cameras block sight"))
        app.find("Expected: 0")
        app.find("Got: 1")
        app.click("Keep as Case")
        app.find("Fewest blind cells: 0")
        app.find(re.compile("Catches: 내 풀이 & <1>.c"))

        Path(source).write_text(source_with("none"))
        app.click("Run Again")
        app.find(re.compile(r"[1-9][\d,]* boards tried"))
        app.click("Stop")
        app.find(re.compile(r"No fault found in [\d,]+ boards"))

    def test_trust_and_rules_are_choices(self):
        bwrap = Path(self.write("bwrap", "#!/bin/sh\necho 'No namespaces' >&2\nexit 1\n"))
        bwrap.chmod(0o755)
        self.cli("convert", self.write("seats.txt", "SSSSS\n" * 5), "--group-size", "3",
                 "--min-s", "2", "--output", "threes.gridsmith")
        app = self.start("threes.gridsmith", PATH=f"{bwrap.parent}:{os.environ['PATH']}")
        app.press("ctrl+r")
        app.fill("Source file or command", str(STUDENT.with_name("princesses.c")))
        app.press("Return")
        app.find(re.compile("No namespaces"))

        app.click("Trust and Run")
        app.find(re.compile(r"[1-9][\d,]* boards tried"))
        app.click("Stop")
        app.find(re.compile("Tested by the contest’s rules"))

        app.click("Use the Document’s Rules")
        app.click("Run Again")
        app.find("Wrong answer")
        app.find(re.compile("Tested by your own rules"))

        app.fill("Source file or command", str(STUDENT))
        app.press("Return")
        app.find("Do you trust this program?")

    def test_closing_ends_the_program(self):
        lock = open(self.write("lock", ""))
        self.addCleanup(lock.close)
        script = self.write("hang.py", "import fcntl, sys, time\n"
                            "lock = open(sys.argv[1])\n"
                            "fcntl.flock(lock, fcntl.LOCK_SH)\n"
                            "time.sleep(60)\n")
        app = self.start(self.write("cases.txt", SAMPLE))
        app.press("ctrl+r")
        app.fill("Source file or command", "no-such-program --flag")
        app.press("Return")
        app.find(re.compile("“no-such-program” was not found"))

        app.fill("Source file or command", f"{sys.executable} '{script}' '{lock.name}'")
        app.press("Return")
        app.wait_for(lambda: is_locked(lock), "the program")
        app.press("Escape")
        app.wait_gone("Source file or command")
        app.press("ctrl+q")
        app.wait_for_exit()
        self.assertFalse(is_locked(lock))

    def test_generate_and_audit(self):
        source = self.write("wrong.c", source_with("missing-corner"))
        app = self.start(self.write("cases.txt", SAMPLE))
        app.click("Contest")
        app.find("These cases expose 1 of 8 common bugs")
        app.find("Add a Case to Catch It: Greedy choice").activate()
        app.find("Caught by “Catches: Greedy choice”")
        app.press("ctrl+z")
        app.find("These cases expose 1 of 8 common bugs")

        app.find("Run a Wrong Solution…").activate()
        app.choose_file(source)
        app.find("Add a Case to Catch It: wrong.c").activate()
        app.find("Caught by “Catches: wrong.c”")
        app.press("ctrl+z")
        app.find("Add a Case to Catch It: wrong.c")

        app.press("ctrl+g")
        app.click("Exact Answer")
        app.fill("Answer", "65", role="text")
        app.find(re.compile("the answer cannot be above 64"))
        app.fill("Answer", "37", role="text")
        app.click("Add 1 Case")
        app.find("Fewest blind cells: 37")
        app.find("Run on the Cases: wrong.c")

        app.press("ctrl+g")
        app.click("Test Set")
        app.click(re.compile(r"Add \d\d Cases"))
        app.find("These cases expose 8 of 8 common bugs")
