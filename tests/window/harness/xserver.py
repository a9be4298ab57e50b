"""What is asked of the X server directly: windows, spare keys, and whether a program has caught up.

The server routes input by the windows, grabs and focus of that moment. Input that is sent while a
program or the window manager still has work to do can go to a menu or a dialog that is about to
close, and be lost. Each takes its events in order, so an answer to a message shows that it is done
with all those before it.
"""

import functools
import itertools

from Xlib import X, display, error
from Xlib.protocol.event import ClientMessage

BY_THE_USER = 2
UNICODE_KEYSYMS = 0x1000000
_serials = itertools.count(1)


@functools.cache
def _connection():
    connection = display.Display()
    connection.set_error_handler(lambda *_: None)  # A window may go before a message reaches it.
    connection.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
    return connection


def _root():
    return _connection().screen().root


def _property(window, name):
    try:
        found = window.get_full_property(_connection().get_atom(name), X.AnyPropertyType)
    except error.BadWindow:
        return []
    return list(found.value) if found else []


def _windows_in(window, name):
    return [_connection().create_resource_object("window", number)
            for number in _property(window, name)]


def visible_windows(pid):
    """The id, width and height of each window and popup of a process."""
    for window in _windows_in(_root(), "_NET_CLIENT_LIST") + _root().query_tree().children:
        try:
            if (_property(window, "_NET_WM_PID") == [pid]
                    and window.get_attributes().map_state == X.IsViewable):
                size = window.get_geometry()
                yield window.id, size.width, size.height
        except (error.BadWindow, error.BadDrawable):
            pass  # It has gone since it was listed.


def programs():
    """The hidden leader window of each program on the screen. It outlives the visible ones."""
    return {leader for window in _windows_in(_root(), "_NET_CLIENT_LIST")
            for leader in _windows_in(window, "WM_CLIENT_LEADER")}


def has_focus(leader):
    """All the windows of one program have the same high bits in their ids."""
    focus = getattr(_connection().get_input_focus().focus, "id", 0)
    return (focus ^ leader.id) & ~_connection().display.info.resource_id_mask == 0


def _message(window, kind, data):
    return ClientMessage(window=window, client_type=_connection().get_atom(kind), data=(32, data))


def _tell_window_manager(window, kind, data):
    _root().send_event(_message(window, kind, data), event_mask=X.SubstructureRedirectMask)


def activate_top_window():
    for window in _windows_in(_root(), "_NET_CLIENT_LIST_STACKING")[-1:]:
        _tell_window_manager(window, "_NET_ACTIVE_WINDOW", [BY_THE_USER, X.CurrentTime, 0, 0, 0])


def _new_events():
    return [_connection().next_event() for _ in range(_connection().pending_events())]


def ping_program(leader):
    """Returns a function that says whether the program has answered, or has ended."""
    data = [_connection().get_atom("_NET_WM_PING"), next(_serials), leader.id, 0, 0]
    leader.send_event(_message(leader, "WM_PROTOCOLS", data))
    return lambda: not _property(leader, "WM_CLIENT_LEADER") or any(
        event.type == X.ClientMessage and list(event.data[1]) == data for event in _new_events())


@functools.cache
def _own_window():
    return _root().create_window(0, 0, 1, 1, 0, X.CopyFromParent)


def ping_window_manager():
    """Likewise. The question is how wide a frame it would give to a window that is never shown."""
    window = _own_window()
    window.delete_property(_connection().get_atom("_NET_FRAME_EXTENTS"))
    _tell_window_manager(window, "_NET_REQUEST_FRAME_EXTENTS", [0] * 5)
    return lambda: _property(window, "_NET_FRAME_EXTENTS")


@functools.cache
def _spare_keys():
    info = _connection().display.info
    keys = _connection().get_keyboard_mapping(info.min_keycode,
                                              info.max_keycode - info.min_keycode + 1)
    return [code for code, symbols in enumerate(keys, info.min_keycode) if not any(symbols)]


def put_on_keys(characters):
    """Give each a key until the next call. xdotool would borrow one too, but it gives the key back
    before a busy program has looked it up."""
    assert len(characters) <= len(_spare_keys()), "there are too few spare keys"
    for code, character in zip(_spare_keys(), characters):
        _connection().change_keyboard_mapping(code, [[UNICODE_KEYSYMS + ord(character)] * 2])
    _connection().sync()
