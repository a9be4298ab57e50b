"""One running copy of the editor."""

import contextlib
import itertools
import math
import os
import re
import subprocess
import time

import dbus

from . import accessible, desktop
from .desktop import LEFT, PATIENCE, Point, wait_for

DISCARD = re.compile("^(Discard|버리기)")
WINDOW_BORDER = 5  # What GTK draws in place of a shadow when there is no compositor.


def _environment(home):
    folders = {f"XDG_{kind}_HOME": home / kind.lower()
               for kind in ("CACHE", "CONFIG", "DATA", "STATE")}
    for folder in folders.values():
        folder.mkdir(parents=True, exist_ok=True)
    # Without animations, a widget is where it will stay as soon as it can be found.
    settings = folders["XDG_CONFIG_HOME"] / "gtk-4.0" / "settings.ini"
    settings.parent.mkdir(exist_ok=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n")
    return {
        **os.environ,
        **folders,
        "G_DEBUG": "fatal-warnings",
        "GDK_DEBUG": "gl-disable",
        "GSETTINGS_BACKEND": "keyfile",
    }


class Application:
    """Wherever a widget is wanted, its name will do, with the keywords of find()."""

    press = staticmethod(desktop.press)
    type = staticmethod(desktop.type_text)
    screenshot = staticmethod(desktop.screenshot)

    def __init__(self, command, folder, home, log, environment):
        self._log = log
        self._gtk_has_leaked = False
        self._clipboard_owners = contextlib.ExitStack()
        self._tree = None
        self.finished = False
        with open(log, "w") as output:
            self.process = subprocess.Popen(
                command, cwd=folder, env={**_environment(home), **environment},
                stdin=subprocess.DEVNULL, stdout=output, stderr=output)

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    # Waiting and finding

    def wait_for(self, condition, what, timeout=PATIENCE):
        """Like desktop.wait_for(), but gives up at once if the application dies."""
        def attempt():
            try:
                if value := condition():
                    return value
            except dbus.DBusException:
                pass  # A widget went away while it was being read.
            if self.process.poll() is not None:
                raise AssertionError(f"exit status {self.process.returncode} before {what}")
            return None

        return wait_for(attempt, what, timeout)

    def wait_for_window(self):
        pid = self.process.pid
        self.wait_for(self._has_focus, "a window")
        self._tree = accessible.Tree(
            self.wait_for(lambda: accessible.find_peer(pid), "the accessibility bus"))

    def _has_focus(self):
        return desktop.active_window_id() in (window.id for window in self.windows())

    def windows(self):
        return desktop.windows_of(self.process.pid)

    def tree(self):
        return self.wait_for(self._tree.read, "the widgets")

    def find_all(self, name=None, role=None, state=None, within=None):
        """What matches now, parents first. A name is a string or a compiled pattern; within is a
        widget, or the name of one, to look inside."""
        def inside(widget):
            return within is None or any(
                outer.path == within.path if isinstance(within, accessible.Widget)
                else outer.matches(within) for outer in widget.ancestry()[1:])

        return [widget for widget in self.tree().descendants()
                if widget.matches(name, role, state) and inside(widget) and widget.shown]

    def find(self, name=None, timeout=PATIENCE, **traits):
        """Wait for a widget that find_all() would return."""
        return self.wait_for(lambda: self.find_all(name, **traits), f"{name!r} {traits}",
                             timeout)[0]

    def wait_gone(self, name=None, **traits):
        self.wait_for(lambda: not self.find_all(name, **traits), f"{name!r} {traits} to go")

    # The pointer

    def locate(self, widget, **traits):
        """A widget's top left corner, its width and its height, once they hold still."""
        if not isinstance(widget, accessible.Widget):
            widget = self.find(widget, **traits)

        def settled():
            x, y, width, height = before = widget.extents
            origin = width > 0 and self._origin(widget)
            return origin and widget.extents == before and (origin.moved(x, y), width, height)

        return self.wait_for(settled, f"{widget.name!r} to be on the screen")

    def _origin(self, widget):
        """The point that a widget's extents count from. A popover is an X window of its own,
        which GTK reports as if it lay on its parent; only its size tells which one it is."""
        windows = self.windows()
        *inner, toplevel = widget.ancestry()
        _, _, width, height = toplevel.extents
        for outer in inner:
            x, y, *size = outer.extents
            for window in windows:
                if [window.width, window.height] == size != [width, height]:
                    return Point(window, -x, -y)
            if outer.role == "menu" or outer.name.endswith("Popover"):
                return None  # It is still opening.
        fitting = [Point(window, border, border)
                   for window in windows for border in (0, WINDOW_BORDER)
                   if (window.width, window.height) == (width + 2 * border, height + 2 * border)]
        if len(fitting) > 1:
            fitting.sort(key=lambda point: point.window.title != toplevel.name)
        return next(iter(fitting), None)

    def centre(self, widget, **traits):
        corner, width, height = self.locate(widget, **traits)
        return corner.moved(width / 2, height / 2)

    def click(self, widget=None, button=LEFT, count=1, holding=None, **traits):
        """Wait until a widget is there and sensitive, and click it."""
        traits.setdefault("state", "sensitive")
        desktop.click(self.centre(widget, **traits), button, count, holding)

    def hover(self, widget=None, **traits):
        desktop.hover(self.centre(widget, **traits))

    def drag(self, source, target):
        start, end = self.centre(source), self.centre(target)
        # Drag and drop starts on one move, and picks its target on later ones.
        desktop.drag([start, start.moved(0, 12), start.moved(0, 24), end.moved(0, 1), end],
                     pause=0.15)

    def board(self, rows, columns):
        return Board(self, rows, columns)

    # The keyboard, the clipboard and files

    def fill(self, widget, text, **traits):
        """Replace the text of an entry or a spin button."""
        corner, _, height = self.locate(widget, state="sensitive", **traits)
        desktop.click(corner.moved(4, height / 2))
        self.press("ctrl+a", "BackSpace")
        self.type(text)

    def set_clipboard(self, text):
        self._gtk_has_leaked = True
        self._clipboard_owners.enter_context(desktop.clipboard_holding(text))

    def wait_for_clipboard(self, text):
        self.wait_for(lambda: desktop.get_clipboard() == text.encode(), f"{text!r} to be copied")

    def clipboard(self, target="UTF8_STRING"):
        """The clipboard's bytes, once it offers this target, such as image/png."""
        self.wait_for(lambda: target.encode() in desktop.get_clipboard("TARGETS").split(),
                      f"{target} on the clipboard")
        return desktop.get_clipboard(target)

    def choose_file(self, path):
        """Answer the file chooser that is opening, whether it is to open or to save."""
        self._gtk_has_leaked = True
        chooser = self.find("GtkFileChooserWidget").ancestry()[-1]
        window = self.locate(chooser)[0].window
        self.wait_for(lambda: desktop.active_window_id() == window.id, "the chooser's focus")

        def typed():
            if not self.find_all(role="text", state="focused", within=chooser):
                self.press("ctrl+l")
            entry = self.find(role="text", state="focused", within=chooser)
            self.press("ctrl+a", "BackSpace")
            self.type(str(path))
            return entry.text == str(path)

        def answered():
            """Closed, or asking whether to replace the file."""
            return not chooser.shown or desktop.active_window_id() != window.id

        def accepted():
            # The chooser ignores Return while it is reading a folder. One Return too many would
            # reach whatever comes next, so each has time to take effect.
            self.press("Return")
            deadline = time.monotonic() + next(pauses)
            self.wait_for(lambda: answered() or time.monotonic() > deadline, "the chooser")
            return answered()

        pauses = itertools.count(1, 2)
        self.wait_for(typed, f"the chooser to take {path}")
        self.wait_for(accepted, f"the chooser to accept {path}")

    # The end

    def wait_for_exit(self):
        """Fail unless the application ends by itself, cleanly."""
        self.finished = True
        wait_for(lambda: self.process.poll() is not None, "the application to exit")
        # GTK itself leaks in its file chooser, and when it reads another program's clipboard.
        excused = self._gtk_has_leaked and "ERROR: LeakSanitizer" in self.output
        if self.process.returncode != 0 and not excused or "runtime error:" in self.output:
            raise AssertionError(f"exit status {self.process.returncode}\n{self.output}")

    def quit(self):
        """Leave as a person would: close any dialog, and discard unsaved work."""
        def step():
            if not self.windows():
                return True
            try:
                discard = [widget for widget in self._tree.read().descendants()
                           if widget.matches(DISCARD, "push button")]
                if discard:
                    discard[0].activate()
                else:
                    self.press("Escape", "ctrl+q")
                self.process.wait(0.5)
            except (dbus.DBusException, subprocess.TimeoutExpired):
                pass
            return False

        wait_for(step, "the windows to close")
        self.wait_for_exit()

    def kill(self):
        """End it as a crash would."""
        self.finished = True
        self.process.kill()
        self.process.wait()
        # Left behind, they would make GTK leak in every later test on this desktop.
        self._clipboard_owners.close()


class Board:
    """A board that is fitted to the canvas. Rows and columns count from 1."""

    MARGIN = 32
    LARGEST_CELL = 112
    SMALLEST_WHOLE_CELL = 4

    def __init__(self, application, rows, columns):
        corner, width, height = application.locate("Board")
        size = min((width - 2 * self.MARGIN) / columns, (height - 2 * self.MARGIN) / rows,
                   self.LARGEST_CELL)
        self.cell_size = size if size < self.SMALLEST_WHOLE_CELL else math.floor(size)
        self._corner = corner.moved((width - columns * self.cell_size) / 2,
                                    (height - rows * self.cell_size) / 2)

    def cell(self, row, column):
        """The point in the middle of a cell."""
        return self._corner.moved((column - 0.5) * self.cell_size, (row - 0.5) * self.cell_size)

    def hover(self, row, column):
        desktop.hover(self.cell(row, column))

    def click(self, row, column, **how):
        desktop.click(self.cell(row, column), **how)

    def drag(self, *cells, **how):
        desktop.drag([self.cell(*cell) for cell in cells], **how)

    def scroll(self, row, column, notches, **how):
        desktop.scroll(self.cell(row, column), notches, **how)
