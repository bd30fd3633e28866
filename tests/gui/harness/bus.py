"""A D-Bus connection that speaks in plain Python values."""

import re
from functools import lru_cache
from typing import Any, NamedTuple, Optional

from gi.repository import Gio, GLib

from .waiting import TIMEOUT

TIMEOUT_MS = int(TIMEOUT * 1000)


class Call(NamedTuple):
    peer: str
    path: str
    interface: str
    method: str
    arguments: Optional[GLib.Variant] = None


@lru_cache(maxsize=256)
def pack(signature: str, values: tuple) -> GLib.Variant:
    return GLib.Variant(signature, values)


def property_call(peer: str, path: str, interface: str, name: str) -> Call:
    arguments = pack("(ss)", (interface, name))
    return Call(peer, path, "org.freedesktop.DBus.Properties", "Get", arguments)


def unwrap(reply: GLib.Variant) -> Any:
    # unpack() is slow, so the replies that make up a walk of the widget tree go round it.
    signature, first = reply.get_type_string(), reply.n_children() and reply.get_child_value(0)
    if signature == "(u)":
        return first.get_uint32()
    if signature == "(au)":
        return [first.get_child_value(i).get_uint32() for i in range(first.n_children())]
    if signature == "(v)" and first.get_variant().get_type_string() == "s":
        return first.get_variant().get_string()
    if signature == "(a(so))":
        words = re.findall(r"'(.*?)'", first.print_(False))
        return list(zip(words[::2], words[1::2]))
    values = reply.unpack()
    return values[0] if len(values) == 1 else values


def take_signals() -> None:
    """Runs the handlers of those that have arrived."""
    while GLib.MainContext.default().iteration(False):
        pass


class Bus:
    def __init__(self, address: str) -> None:
        flags = (Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
                 | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)
        self.connection = Gio.DBusConnection.new_for_address_sync(address, flags, None, None)

    def call_packed(self, call: Call) -> GLib.Variant:
        return self.connection.call_sync(*call, None, 0, TIMEOUT_MS, None)

    def call(self, call: Call) -> Any:
        return unwrap(self.call_packed(call))

    def call_all(self, calls: list[Call]) -> list[Any]:
        """Sends the calls together, which saves a round trip each. A failed one gives None."""
        replies: dict[int, Any] = {}

        def finish(connection: Gio.DBusConnection, result: Gio.AsyncResult, index: int) -> None:
            try:
                replies[index] = unwrap(connection.call_finish(result))
            except GLib.Error:
                replies[index] = None

        for index, call in enumerate(calls):
            self.connection.call(*call, None, 0, TIMEOUT_MS, None, finish, index)
        while len(replies) < len(calls):
            GLib.MainContext.default().iteration(True)
        return [replies[index] for index in range(len(calls))]

    def has_owner(self, name: str) -> bool:
        daemon = "org.freedesktop.DBus"
        return self.call(Call(daemon, "/", daemon, "NameHasOwner", GLib.Variant("(s)", (name,))))

    def close(self) -> None:
        self.connection.close_sync(None)
