"""The X display: pointer, keyboard, clipboard, windows and screenshots."""

import contextlib
import os
import subprocess
import time
from typing import NamedTuple

from . import xserver

LEFT, MIDDLE, RIGHT = 1, 2, 3
PATIENCE = 30  # Seconds. Only a failing test waits this long.


def wait_for(condition, what, timeout=PATIENCE):
    """Return the first true value of condition(), or fail saying what never came."""
    deadline = time.monotonic() + timeout
    pause = 0.002
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {timeout} s for {what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.25)
    return value


def _xdotool(*arguments, check=True):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=check, capture_output=True, text=True).stdout


def _catch_up(programs):
    for program in programs:
        wait_for(xserver.ping_program(program), "the program to catch up")


def _focus_has_settled():
    # To hand over the focus, the program and the window manager take two turns each.
    for _ in range(2):
        _catch_up(xserver.programs())
        wait_for(xserver.ping_window_manager(), "the window manager to catch up")
    programs = xserver.programs()
    if not programs or any(map(xserver.has_focus, programs)):
        return True
    # When two dialogs close together, Openbox can offer the focus to the second and then keep it.
    xserver.activate_top_window()
    return False


def _send_input(*steps):
    """Returns once it has been handled."""
    wait_for(_focus_has_settled, "the focus to settle")
    programs = xserver.programs()
    _xdotool(*steps)
    _catch_up(programs)


class Window(NamedTuple):
    id: int
    width: int
    height: int

    @property
    def title(self):
        return _xdotool("getwindowname", self.id, check=False).rstrip("\n")

    def activate(self):
        _xdotool("windowactivate", "--sync", self.id)

    def resize(self, width, height):
        _xdotool("windowsize", self.id, width, height)


class Point(NamedTuple):
    window: Window
    x: float
    y: float

    def moved(self, right, down):
        return Point(self.window, self.x + right, self.y + down)


def windows_of(pid):
    """The visible windows and popups of a process."""
    return [Window(*found) for found in xserver.visible_windows(pid)]


def active_window_id():
    return int(_xdotool("getactivewindow", check=False) or 0)


def _move(point):
    return ["mousemove", "--window", point.window.id, int(point.x), int(point.y)]


def _holding(keys, steps):
    return ["keydown", keys, *steps, "keyup", keys] if keys else steps


def hover(point):
    _send_input(*_move(point))


def click(point, button=LEFT, count=1, holding=None):
    steps = ["click", "--repeat", count, "--delay", 20, button]
    _send_input(*_move(point), *_holding(holding, steps))


def drag(points, button=LEFT, holding=None, pause=0.03):
    """Jump from point to point with the button down. GTK merges moves within one frame."""
    steps = ["mousedown", button]
    for point in points[1:]:
        steps += ["sleep", pause, *_move(point)]
    _send_input(*_move(points[0]), *_holding(holding, [*steps, "sleep", pause, "mouseup", button]))


@contextlib.contextmanager
def pressed(point, button=LEFT):
    """Keep a button down, to act in the middle of a drag."""
    _send_input(*_move(point), "mousedown", button)
    try:
        yield
    finally:
        _send_input("mouseup", button)


def scroll(point, notches, holding=None):
    """Turn the wheel: down for a positive number, up for a negative one."""
    click(point, 5 if notches > 0 else 4, abs(notches), holding)


def press(*keys):
    _send_input("key", *keys)


def type_text(text):
    xserver.put_on_keys({character for character in text if not character.isascii()})
    _send_input("type", "--delay", 4, "--", text)


@contextlib.contextmanager
def clipboard_holding(text):
    """Offer text as another program would."""
    with subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE,
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as owner:
        try:
            owner.stdin.write(text.encode())
            owner.stdin.close()
            wait_for(lambda: get_clipboard() == text.encode(), "the clipboard to take the text")
            yield
        finally:
            owner.kill()


def get_clipboard(target="UTF8_STRING"):
    command = ["xclip", "-out", "-selection", "clipboard", "-target", target]
    return subprocess.run(command, capture_output=True, timeout=PATIENCE).stdout


def screenshot(path):
    os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
    subprocess.run(["import", "-silent", "-window", "root", path], check=True)
