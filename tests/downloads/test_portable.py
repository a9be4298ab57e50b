"""The portable download works on this system, and on one that has next to nothing."""

import os
import re
import unittest

from download import DownloadJobs, output_of


class OnThisSystem(DownloadJobs, unittest.TestCase):
    @staticmethod
    def unpack(folder):
        folder.mkdir()
        output_of("tar", "--extract", "--file", os.environ["DOWNLOAD"], "--directory", folder)

    def command(self, program):
        return [self.top / "bin" / program]

    @staticmethod
    def path(file):
        return str(file)

    def test_starts_through_a_symbolic_link(self):
        (self.folder / "link").symlink_to(self.top / "bin" / "gridsmith-cli")
        self.assertIn("gridsmith-cli", output_of(self.folder / "link", "--version"))

    def test_a_program_under_test_inherits_nothing_of_the_download(self):
        # As a wrong answer, what the program finds comes back in the report.
        script = 'echo "found $( (env; ldd /bin/sh) | grep -c "옮긴\\|GSK_\\|GDK_DEBUG")!"'
        environment = ["env", "-u", "GSK_RENDERER"]
        command = self.command
        self.command = lambda program: [*environment, *command(program)]
        for trust in [], ["--trust"]:
            report = self.cli("test", "--kind=surveillance", *trust, "--", "sh", "-c", script,
                              status=1)
            self.assertIn("found 0!", report + self.errors)


class WithoutGtkOrFonts(DownloadJobs, unittest.TestCase):
    """The system has a shell, readlink and a locale. Since it has no getconf either, the launcher
    uses the download's own C library."""

    unpack = staticmethod(OnThisSystem.unpack)
    path = staticmethod(OnThisSystem.path)

    def command(self, program):
        tools = ["/bin/sh", "/bin/readlink"]
        shared = [*tools, *set(re.findall(r"(/\S+) \(0x", output_of("ldd", *tools))),
                  "/usr/lib/locale", "/tmp/.X11-unix/X" + os.environ["DISPLAY"][1:],
                  os.environ["XAUTHORITY"]]
        return ["bwrap", "--die-with-parent", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp",
                *(word for file in shared for word in ("--ro-bind", file, file)),
                "--bind", self.scratch, self.scratch, "--setenv", "HOME", self.scratch,
                "--unsetenv", "DBUS_SESSION_BUS_ADDRESS", "--setenv", "GTK_A11Y", "none",
                self.top / "bin" / program]
