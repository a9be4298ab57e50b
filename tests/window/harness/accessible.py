"""An application's widgets, as a screen reader sees them.

Roles and states are pyatspi's, but the calls go straight over D-Bus: one GetItems reads a whole
window some thirty times faster than pyatspi walks it.
"""

import functools
import re
import time

import dbus
import pyatspi

ATSPI = "org.a11y.atspi"
ROOT = "/org/a11y/atspi/accessible/root"
STATES = {name: int(getattr(pyatspi, f"STATE_{name.upper()}"))
          for name in ("checked", "expanded", "focused", "pressed", "selected", "sensitive")}
WINDOW_COORDS = int(pyatspi.WINDOW_COORDS)
LAYOUT_ROLES = {"filler", "panel", "grouping"}


@functools.cache
def _bus():
    address = dbus.SessionBus().call_blocking(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", "", ())
    return dbus.bus.BusConnection(address)


def find_peer(pid):
    """The name of a process on the accessibility bus, or None until it is there."""
    for name in _bus().list_names():
        try:
            owner = _bus().call_blocking(
                dbus.BUS_DAEMON_NAME, dbus.BUS_DAEMON_PATH, dbus.BUS_DAEMON_IFACE,
                "GetConnectionUnixProcessID", "s", (name,))
        except dbus.DBusException:
            continue  # It has left the bus since it was listed.
        if owner == pid:
            return name
    return None


def _without_mnemonic(name):
    """GTK 4.8 calls a button with a mnemonic "_Save Save"."""
    half = len(name) // 2
    marked, plain = name[:half + 1].rstrip(), name[half + 1:]
    return plain if "_" in marked and marked.replace("_", "", 1) == plain else name


class Widget:
    """Name, role, description, states and children are as they were when the tree was read.
    The rest is asked for afresh."""

    def __init__(self, peer, path, name="", role=0, description="", states=0):
        self.peer, self.path = peer, path
        self.name = _without_mnemonic(name)
        self.role = pyatspi.Atspi.role_get_name(pyatspi.Atspi.Role(role))
        self.description = description
        self.states = {state for state, bit in STATES.items() if states >> bit & 1}
        self.parent = None
        self.children = []

    def call(self, interface, method, signature="", *arguments):
        interface = interface if "." in interface else f"{ATSPI}.{interface}"
        return _bus().call_blocking(self.peer, self.path, interface, method, signature, arguments)

    def _property(self, interface, name):
        return self.call(dbus.PROPERTIES_IFACE, "Get", "ss", f"{ATSPI}.{interface}", name)

    @property
    def text(self):
        # GTK 4.8 returns nothing for the usual end of -1.
        return str(self.call("Text", "GetText", "ii", 0, self._property("Text", "CharacterCount")))

    @property
    def value(self):
        return float(self._property("Value", "CurrentValue"))

    @property
    def extents(self):
        """x, y, width and height, from the corner of the window's content; all zero for
        what has no place of its own, such as a page of a stack, or has gone."""
        try:
            return tuple(map(int, self.call("Component", "GetExtents", "u", WINDOW_COORDS)))
        except dbus.DBusException:
            return 0, 0, 0, 0

    @property
    def shown(self):
        """False on a hidden page of a stack, or in a closed revealer. GTK 4.8 has no state for
        that, but such a widget contains no point."""
        x, y, width, height = self.extents
        middle = x + width // 2, y + height // 2
        try:
            return bool(self.call("Component", "Contains", "iiu", *middle, WINDOW_COORDS))
        except dbus.DBusException:
            return False

    def activate(self):
        """Do what a click would, for a widget that the pointer cannot reach."""
        self.call("Action", "DoAction", "i", 0)

    def ancestry(self):
        """This widget, its parent, and so on up to its window."""
        return [self, *self.parent.ancestry()] if self.parent else []

    def descendants(self):
        for child in self.children:
            yield child
            yield from child.descendants()

    def matches(self, name=None, role=None, state=None):
        if isinstance(name, re.Pattern):
            named = name.search(self.name)
        else:
            named = name in (None, self.name)
        return named and (role is None or role == self.role) and state in (None, *self.states)

    def outline(self, depth=0):
        """The tree below this widget as text, without what is hidden or only lays out."""
        lines = ""
        for child in self.children:
            plain = child.role in LAYOUT_ROLES and re.match("Gtk|Adw|$", child.name)
            plain = plain or not child.shown
            lines += "" if plain else f"{'  ' * depth}{child!r}\n"
            lines += child.outline(depth if plain else depth + 1)
        return lines

    def __repr__(self):
        states = self.states ^ {"sensitive"}
        notes = sorted("disabled" if state == "sensitive" else state for state in states)
        if self.description not in ("", self.name):
            notes.append(f"description={self.description!r}")
        return " ".join([self.role, repr(self.name), *notes])


class Tree:
    """Reads the widgets that an application is showing.

    GTK lists a widget among its items only once somebody has asked for it, and goes on listing it
    after it is hidden. So a widget that takes a hidden one's place shows only when its parent is
    asked, which is slow: that is done for all parents now and then."""

    SECONDS_BETWEEN_FULL_READS = 2

    def __init__(self, peer):
        self._peer = peer
        self._cache = Widget(peer, "/org/a11y/atspi/cache")
        self._next_full_read = 0

    def read(self):
        """The application as a widget; its children are its windows."""
        root = Widget(self._peer, ROOT)
        self._read_items()
        in_full = time.monotonic() > self._next_full_read
        if in_full:
            self._listed_children.clear()
        self._add_children(root, [path for _, path in root.call("Accessible", "GetChildren")])
        if in_full:
            self._next_full_read = time.monotonic() + self.SECONDS_BETWEEN_FULL_READS
        return root

    def _read_items(self):
        self._items = {}
        self._listed_children = {}
        items = self._cache.call("Cache", "GetItems")
        for (_, path), _, (_, parent), index, count, _, name, role, description, states in items:
            widget = Widget(self._peer, path, str(name), int(role), str(description), states[0])
            self._items[path] = widget, count
            if index >= 0:
                self._listed_children.setdefault(parent, []).append((index, path))

    def _add_children(self, parent, paths):
        for path in paths:
            widget, count = self._items.get(path) or self._ask_about(path)
            widget.parent = parent
            parent.children.append(widget)
            listed = sorted(self._listed_children.get(path, []))
            if [index for index, _ in listed] != list(range(count)):
                listed = widget.call("Accessible", "GetChildren")
            self._add_children(widget, [child for _, child in listed])

    def _ask_about(self, path):
        ask = Widget(self._peer, path).call
        known = ask(dbus.PROPERTIES_IFACE, "GetAll", "s", f"{ATSPI}.Accessible")
        widget = Widget(self._peer, path, str(known["Name"]), int(ask("Accessible", "GetRole")),
                        str(known["Description"]), ask("Accessible", "GetState")[0])
        return widget, known["ChildCount"]
