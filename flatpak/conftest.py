"""A desktop with the portals that a sandboxed program needs. Run by offline.sh."""

import os
import subprocess
from pathlib import Path

import pytest

from harness import App, Desktop, wait_for
from harness.bus import Call
from harness.desktop import libexec
from harness.home import APP_ID, BUILD

PORTALS = {
    "flatpak-session-helper": "org.freedesktop.Flatpak",
    "flatpak-portal": "org.freedesktop.portal.Flatpak",
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}


class PortalDesktop(Desktop):
    def start_services(self):
        runtime = Path(f"/run/user/{os.getuid()}")
        runtime.mkdir(mode=0o700)
        self.env |= {"XDG_RUNTIME_DIR": str(runtime), "XDG_CURRENT_DESKTOP": "GNOME",
                     "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local",
                     "FLATPAK_USER_DIR": os.environ["FLATPAK_USER_DIR"]}
        # Flatpak passes accessibility through only from a bus of its own, as on a real desktop.
        self.start_service("at-spi-bus-launcher", "org.a11y.Bus")
        address = self.bus.call(Call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress"))
        super().start_services(address)
        del self.env["AT_SPI_BUS_ADDRESS"]  # the sandbox is given a proxy of its own
        for program, name in PORTALS.items():
            self.start_service(program, name)

    def start_service(self, program, name):
        """From the home folder, as at a login: with no other, the chooser offers that one."""
        self.spawn("env", "--chdir", str(self.folder), libexec(program), env={"NO_AT_BRIDGE": "1"})
        wait_for(lambda: self.bus.has_owner(name), program)


class SandboxedApp(App):
    def enter_path(self, path):
        """The portal's chooser is another program's, so it is read back through the clipboard."""
        self.press("ctrl+l", "ctrl+a")
        self.type(path, delay_ms=40)
        self.press("shift+End", "Delete", "ctrl+a", "ctrl+c", "End")
        return self.desktop.clipboard == path

    def accept_offered_folder(self, name=None):
        """Answers the Save dialog with a bare name, or with the one that it suggests."""
        main = self.window.x_window()[0]
        chooser = self.wait(lambda: (active := self.desktop.active_window()) != main and active,
                            "the file chooser")
        self.screenshot(BUILD / "chooser.png")
        if name:
            self.wait(lambda: self.enter_path(name), "the file chooser to take the name")
        self.press("Return")
        self.wait(lambda: chooser not in self.desktop.windows(), "the file chooser to close")


@pytest.fixture(scope="session")
def desktop():
    with PortalDesktop() as shared:
        yield shared


@pytest.fixture
def app(desktop):
    unset = [f"--unset-env={name}" for name in
             ("CORNERSTONE_LOCALE_DIR", "GSETTINGS_SCHEMA_DIR", "GSETTINGS_BACKEND", "GDK_DEBUG")]
    command = ["flatpak", "run", "--user", "--die-with-parent", *unset,
               "--env=GDK_DISABLE=gl,vulkan", APP_ID]
    with SandboxedApp(desktop, command) as program:
        yield program


@pytest.fixture
def sandboxed(desktop, tmp_path):
    """Runs a command of the Flatpak from tmp_path, and returns the CompletedProcess."""
    def run(command, *arguments, options=(), text=""):
        return subprocess.run(
            ["flatpak", "run", "--user", f"--command={command}", "--file-forwarding", *options,
             APP_ID, *arguments],
            env=desktop.env, cwd=tmp_path, input=text, text=True, capture_output=True, timeout=60)

    return run
