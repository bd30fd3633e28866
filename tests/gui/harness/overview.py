"""What a program tells of all its widgets in one reply, as it does to a screen reader that starts.
That costs a fifteenth of asking each widget, but has only those that have been asked for before.
Of a widget that is asked for anew, the program tells the same in a signal."""

import ast
import re
from collections import defaultdict
from typing import NamedTuple, Optional

from gi.repository import GLib

from .bus import Bus, Call, take_signals

REGISTRY = "org.a11y.atspi.Registry"
# The reply is read from its printed form, as unpack() would take longer than all that it saves.
STRING = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
ITEM = re.compile(
    r"\(\('[^']*', '(?P<path>[^']*)'\), \([^)]*\), \('[^']*', '(?P<parent>[^']*)'\), "
    r"(?P<index>-?\d+), (?P<count>-?\d+), \[[^]]*\], "
    rf"(?P<name>{STRING}), (?P<role>\d+), (?:{STRING}), \[(?P<states>\d+, \d+)\]\)")


class Item(NamedTuple):
    role: int
    name: str
    states: list[int]
    children: Optional[list[str]]  # their paths, or None if they have to be asked for


class Overview:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        # A child that is hidden keeps its place in the reply, where it may pass for a new one.
        self._changed_parents: set[str] = set()
        bus.connection.signal_subscribe(
            None, "org.a11y.atspi.Event.Object", "ChildrenChanged", None, None, 0,
            lambda connection, sender, path, *rest: self._changed_parents.add(path))
        # The newest GTK sends no such signal until someone has registered for events.
        bus.call(Call(REGISTRY, "/org/a11y/atspi/registry", REGISTRY, "RegisterEvent",
                      GLib.Variant("(sass)", ("object:children-changed", [], ""))))
        self._arrivals: list[tuple[str, GLib.Variant]] = []
        bus.connection.signal_subscribe(
            None, "org.a11y.atspi.Cache", "AddAccessible", None, None, 0,
            lambda connection, sender, *rest: self._arrivals.append((sender, rest[-1])))

    def read(self, peer: str) -> dict[str, Item]:
        """By path. It is empty if the peer gives none."""
        try:
            reply = self._bus.call_packed(
                Call(peer, "/org/a11y/atspi/cache", "org.a11y.atspi.Cache", "GetItems"))
        except GLib.Error:
            return {}
        take_signals()
        self._arrivals.clear()
        found = [match for match in ITEM.finditer(reply.print_(False)) if int(match["index"]) >= 0]
        families = defaultdict(list)
        for match in found:
            families[match["parent"]].append((int(match["index"]), match["path"]))
        return {match["path"]: self._read_item(match, sorted(families[match["path"]]))
                for match in found}

    def read_arrivals(self, peer: str) -> dict[str, Item]:
        """The widgets that have been named for the first time since the last reading."""
        take_signals()
        text = "".join(item.print_(False) for sender, item in self._arrivals if sender == peer)
        self._arrivals.clear()
        return {match["path"]: self._read_item(match, []) for match in ITEM.finditer(text)}

    def _read_item(self, match: re.Match, family: list[tuple[int, str]]) -> Item:
        is_whole = ([index for index, _ in family] == list(range(int(match["count"])))
                    and match["path"] not in self._changed_parents)
        return Item(int(match["role"]), ast.literal_eval(match["name"]),
                    [int(word) for word in match["states"].split(",")],
                    [path for _, path in family] if is_whole else None)
