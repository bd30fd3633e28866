"""The real document portal, which lends files to a sandbox, and the files that it finds hard."""

import os
import struct
from pathlib import Path

from gi.repository import Gio, GLib

from .bus import TIMEOUT_MS, Call
from .desktop import Desktop, libexec
from .waiting import wait_for

NAME = "org.freedesktop.portal.Documents"
PATH = "/org/freedesktop/portal/documents"
SERVICES = {"xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
            "xdg-document-portal": NAME}

ACCESS_LIST, DEFAULT_LIST = "system.posix_acl_access", "system.posix_acl_default"


def share(path: Path, attribute: str) -> None:
    """Sets the list u::rwx,u:ME:rw-,g::---,m::rw-,o::---, in the kernel's form."""
    nobody = 0xFFFFFFFF
    entries = [(1, 7, nobody), (2, 6, os.getuid()), (4, 0, nobody), (16, 6, nobody),
               (32, 0, nobody)]
    packed = b"".join(struct.pack("<HHI", *entry) for entry in entries)
    os.setxattr(path, attribute, struct.pack("<I", 2) + packed)


def traits(path: Path) -> dict[str, object]:
    """All that a save must leave as it was."""
    status = path.stat()
    return {"mode": status.st_mode, "links": status.st_nlink,
            **{name: os.getxattr(path, name) for name in os.listxattr(path)}}


def can_mount() -> bool:
    return os.access("/dev/fuse", os.R_OK | os.W_OK)


class Documents:
    def __init__(self, desktop: Desktop) -> None:
        self._bus = desktop.bus
        self._daemons = []
        for program, name in SERVICES.items():
            self._daemons.append(desktop.spawn(libexec(program)))
            wait_for(lambda: self._bus.has_owner(name), program)
        self._mount = Path(bytes(self._bus.call(Call(NAME, PATH, NAME, "GetMountPoint")))[:-1]
                           .decode())

    def __enter__(self) -> "Documents":
        return self

    def __exit__(self, *exception: object) -> None:
        for daemon in reversed(self._daemons):
            daemon.terminate()
            daemon.wait()

    def lend(self, path: Path) -> Path:
        """The path that a file chooser gives a sandbox for this file, which needn't exist."""
        folder = Gio.UnixFDList.new_from_array([os.open(path.parent, os.O_PATH)])
        arguments = GLib.Variant("(haybb)", (0, os.fsencode(path.name) + b"\0", True, False))
        reply, _ = self._bus.connection.call_with_unix_fd_list_sync(
            NAME, PATH, NAME, "AddNamed", arguments, None, 0, TIMEOUT_MS, folder, None)
        return self._mount / reply.unpack()[0] / path.name
