"""A stand-in for the desktop portal, which a sandboxed program asks for its dialogs."""

import queue
import threading
import time
from pathlib import Path
from typing import Any, Callable, NamedTuple, Union

from gi.repository import Gio, GLib

from .bus import Bus, Call
from .desktop import Desktop
from .home import IS_NEWEST

NAME = "org.freedesktop.portal.Desktop"
PATH = "/org/freedesktop/portal/desktop"

ARGUMENTS = {
    "FileChooser": {"OpenFile": ["s", "s", "a{sv}"], "SaveFile": ["s", "s", "a{sv}"]},
    "Print": {"PreparePrint": ["s", "s", "a{sv}", "a{sv}", "a{sv}"],
              "Print": ["s", "s", "h", "a{sv}"]},
    "Inhibit": {"Inhibit": ["s", "u", "a{sv}"], "CreateMonitor": ["s", "a{sv}"],
                "QueryEndResponse": ["o"]},
}

# The ways not to say yes. A locked-down desktop refuses the call, and a missing back end fails.
CANCEL, FAIL, REFUSE = "cancel", "fail", "refuse"
RESPONSE_CODES = {CANCEL: 1, FAIL: 2}
ACCEPT = "accept"
Answer = Union[str, Path]


class Request(NamedTuple):
    method: str
    options: dict[str, Any]


def describe(interface: str) -> Gio.DBusInterfaceInfo:
    methods = "".join(
        f"<method name='{method}'>" + "".join(f"<arg type='{each}'/>" for each in types)
        + "<arg type='o' direction='out'/></method>"
        for method, types in ARGUMENTS[interface].items())
    return Gio.DBusNodeInfo.new_for_xml(
        f"<node><interface name='org.freedesktop.portal.{interface}'>{methods}"
        "<property name='version' type='u' access='read'/></interface></node>").interfaces[0]


class Portal:
    """Gives each dialog the next of its answers, or else what `default` says. A path picks that
    file. It has a thread of its own, since the program may wait for it while a test waits for the
    program."""

    def __init__(self, desktop: Desktop) -> None:
        self.requests: list[Request] = []
        self.version = 4
        self.printed: list[bytes] = []
        self.default: Callable[[Request], Answer] = lambda request: CANCEL
        self._answers: queue.SimpleQueue[Answer] = queue.SimpleQueue()
        self._context = GLib.MainContext()
        self._loop = GLib.MainLoop(self._context)
        self._context.push_thread_default()
        self._bus = Bus(desktop.env["DBUS_SESSION_BUS_ADDRESS"])
        for interface in ARGUMENTS:
            self._bus.connection.register_object(PATH, describe(interface), self._on_call,
                                                 self._get_version)
        self._context.pop_thread_default()
        self._thread = threading.Thread(target=self._loop.run, daemon=True)
        self._thread.start()
        daemon = "org.freedesktop.DBus"
        self._bus.call(Call(daemon, "/", daemon, "RequestName", GLib.Variant("(su)", (NAME, 4))))

    def __enter__(self) -> "Portal":
        return self

    def __exit__(self, *exception: object) -> None:
        self._bus.close()
        self._loop.quit()
        self._thread.join()

    def answer(self, *answers: Answer) -> None:
        for answer in answers:
            self._answers.put(answer)

    def begin_logout(self) -> None:
        state = {"screensaver-active": GLib.Variant("b", False),
                 "session-state": GLib.Variant("u", 2)}
        self._bus.connection.emit_signal(None, PATH, "org.freedesktop.portal.Inhibit",
                                         "StateChanged", GLib.Variant("(oa{sv})", (PATH, state)))

    def _get_version(self, *details: object) -> GLib.Variant:
        return GLib.Variant("u", self.version)

    def _decide(self, request: Request) -> Answer:
        if request.method in ARGUMENTS["Inhibit"] or request.method == "Print":
            return ACCEPT
        return self.default(request) if self._answers.empty() else self._answers.get()

    def _on_call(self, connection: Gio.DBusConnection, sender: str, path: str, interface: str,
                 method: str, arguments: GLib.Variant, call: Gio.DBusMethodInvocation) -> None:
        request = Request(method, {} if method == "QueryEndResponse" else arguments.unpack()[-1])
        answer = self._decide(request)
        if method == "Print":
            descriptor = call.get_message().get_unix_fd_list().get(arguments.unpack()[2])
            with open(descriptor, "rb", closefd=True) as document:
                self.printed.append(document.read())
        self.requests.append(request)
        if answer == REFUSE:
            call.return_dbus_error("org.freedesktop.portal.Error.NotAllowed", "Not allowed here")
            return
        token = request.options.get("handle_token", "t")
        handle = f"{PATH}/request/{sender[1:].replace('.', '_')}/{token}"
        call.return_value(GLib.Variant("(o)", (handle,)))
        if IS_NEWEST and "current_folder" in request.options:
            # GTK 4.22 crashes in a hidden path bar if answered before it has read the folder.
            time.sleep(1)
        response = (RESPONSE_CODES.get(str(answer), 0), results(request, answer))
        connection.emit_signal(sender, handle, "org.freedesktop.portal.Request", "Response",
                               GLib.Variant("(ua{sv})", response))


def results(request: Request, answer: Answer) -> dict[str, GLib.Variant]:
    if request.method in ARGUMENTS["FileChooser"]:
        return {"uris": GLib.Variant("as", [answer.as_uri()] if isinstance(answer, Path) else [])}
    if request.method != "PreparePrint" or answer != ACCEPT:
        return {}
    paper = {"Name": GLib.Variant("s", "iso_a4"), "Orientation": GLib.Variant("s", "portrait"),
             "Width": GLib.Variant("d", 210), "Height": GLib.Variant("d", 297),
             **{f"Margin{side}": GLib.Variant("d", 6)
                for side in ("Top", "Bottom", "Left", "Right")}}
    return {"settings": GLib.Variant("a{sv}", {}), "page-setup": GLib.Variant("a{sv}", paper),
            "token": GLib.Variant("u", 1)}
