"""The base of every window test."""

import functools
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from .application import Application


class WindowTest(unittest.TestCase):
    """Each test has an empty folder, which is the application's working folder, and XDG folders
    of its own, which last from one start() to the next. Whatever is still running at the end is
    asked to quit, and must do so cleanly."""

    def setUp(self):
        self.program = os.environ["GRIDSMITH"]
        scratch = tempfile.TemporaryDirectory(prefix="gs-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name, "work")
        self.folder.mkdir()
        self.home = Path(scratch.name, "home")
        self._started = []
        self._failed = False

    def write(self, name, text):
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def start(self, *arguments, **environment):
        """Start the editor, and wait for its window."""
        log = self.folder.parent / f"output-{len(self._started)}"
        command = [self.program, *arguments]
        application = Application(command, self.folder, self.home, log, environment)
        self._started.append(application)
        self.addCleanup(self._end, application)
        application.wait_for_window()
        return application

    def cli(self, *arguments):
        """What gridsmith-cli prints. It must succeed."""
        command = [os.environ["GRIDSMITH_CLI"], *arguments]
        return subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.PIPE,
                              text=True).stdout

    def run(self, result=None):
        """Gather the evidence of a failure while the window is still there."""
        test = getattr(self, self._testMethodName)

        @functools.wraps(test)
        def watched():
            try:
                test()
            except unittest.SkipTest:
                raise
            except Exception:
                self._report()
                raise

        setattr(self, self._testMethodName, watched)
        return super().run(result)

    def _report(self):
        self._failed = True
        picture = Path(os.environ["SCREENSHOT_DIR"], f"{self.id()}.png")
        Application.screenshot(picture)
        print(f"\nScreenshot: {picture}", file=sys.stderr)
        for application in self._started:
            print(application.output, file=sys.stderr)
            if application.process.poll() is None and application.windows():
                print(application.tree().outline(), file=sys.stderr)

    def _end(self, application):
        try:
            if not self._failed and not application.finished:
                application.quit()
        except AssertionError:
            self._report()
            raise
        finally:
            application.kill()
