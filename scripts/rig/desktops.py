"""GNOME's Mutter, KWin, Sway, cage and labwc without a screen, each taking the same touch commands as Weston."""

import os
import pwd
import shutil
import subprocess
from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from .build import compiled, protocol_glue
from .compositor import Command, Compositor, until, until_at_rest
from .picture import Picture
from .weston import Weston

WIDTH, HEIGHT = 1280, 800


class Mutter(Compositor):
    """Touch arrives through a remote-desktop session, whose coordinates belong to a screen-cast stream."""

    def start(self) -> None:
        import dbus

        self.start_bus()
        self.serve(["pipewire"], "pipewire-0")
        self.serve(
            f"mutter --headless --wayland --no-x11 --virtual-monitor {WIDTH}x{HEIGHT} --wayland-display rig".split(),
            "rig",
        )
        self.env["WAYLAND_DISPLAY"] = "rig"
        bus = dbus.bus.BusConnection(self.env["DBUS_SESSION_BUS_ADDRESS"])
        remote, cast = "org.gnome.Mutter.RemoteDesktop", "org.gnome.Mutter.ScreenCast"
        until(lambda: bus.name_has_owner(remote) and bus.name_has_owner(cast), "Mutter's remote desktop")

        def session(name: str, *options: dict[str, str]) -> Any:
            service = bus.get_object(name, "/" + name.replace(".", "/"))
            return bus.get_object(name, service.CreateSession(*options, dbus_interface=name))

        self.session = dbus.Interface(session(remote), remote + ".Session")
        identity = self.session.Get(remote + ".Session", "SessionId", dbus_interface="org.freedesktop.DBus.Properties")
        screen_cast = dbus.Interface(session(cast, {"remote-desktop-session-id": identity}), cast + ".Session")
        self.stream = str(screen_cast.RecordMonitor("", dbus.Dictionary(signature="sv")))
        self.session.Start()
        self.send("down 0 1 1", "up 0")  # The first touch creates the touchscreen.

    def send(self, *commands: str) -> None:
        for verb, *numbers in map(str.split, commands):
            if verb == "up":
                self.session.NotifyTouchUp(int(numbers[0]))
            elif verb != "frame":
                notify = {"down": self.session.NotifyTouchDown, "move": self.session.NotifyTouchMotion}[verb]
                notify(self.stream, int(numbers[0]), *map(float, numbers[1:]))


class KWin(Compositor):
    """Touch arrives through KWin's fake-input protocol."""

    def start(self) -> None:
        glue = protocol_glue("/usr/share/plasma-wayland-protocols/fake-input.xml")
        tool = compiled("native/kwin_touch.c", "wayland-client", [glue])
        self.start_bus()
        # Debian's binary asks for a file capability that containers do not grant; a plain copy asks for none.
        kwin = shutil.copy(shutil.which("kwin_wayland") or "kwin_wayland", self.dir)
        self.serve(
            f"{kwin} --virtual --no-lockscreen --width {WIDTH} --height {HEIGHT} --socket rig".split(),
            "rig",
            {"KWIN_COMPOSE": "Q", "KWIN_WAYLAND_NO_PERMISSION_CHECKS": "1"},
        )
        self.env["WAYLAND_DISPLAY"] = "rig"
        self.tool = self.spawn([tool], stdin=subprocess.PIPE, text=True)
        until_at_rest(self.tool, quiet=0.3)

    def send(self, *commands: str) -> None:
        print(*commands, sep="\n", file=self.tool.stdin, flush=True)


class Nested(Compositor):
    """A wlroots compositor inside Weston, which passes touches on. It refuses to run as root."""

    @abstractmethod
    def command(self) -> Command: ...

    def start(self) -> None:
        self.weston = Weston(WIDTH, HEIGHT).__enter__()
        user = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
        host = self.weston.dir / "rig"
        for path in (self.dir, host.parent, host):
            os.chown(path, user.pw_uid, user.pw_gid)
        env = {"WAYLAND_DISPLAY": str(host), "WLR_BACKENDS": "wayland", "WLR_RENDERER": "pixman"}
        self.spawn(self.command(), env, user=user.pw_uid, group=user.pw_gid, stderr=subprocess.DEVNULL)
        self.env["WAYLAND_DISPLAY"] = until(lambda: next(self.dir.glob("wayland-?"), None), type(self).__name__).name
        until(lambda: self.weston.frames, "the nested output")
        self.send("unplug", "plug")  # wlroots only notices a touchscreen that appears after it has started.
        self.weston.catch_up()

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        if hasattr(self, "weston"):
            self.weston.__exit__()

    def send(self, *commands: str) -> None:
        self.weston.send(*commands)

    def launch(
        self, command: Command, env: Mapping[str, str | None] | None = None, **popen: Any
    ) -> subprocess.Popen[Any]:
        """Starts a client and waits until it has changed the screen."""
        before = self.shot()
        client = self.spawn(command, env, **popen)
        until(lambda: self.shot() != before, f"a frame from {command[0]}")
        until_at_rest(client)
        return client

    def shot(self) -> Picture:
        return self.weston.shot()


class Sway(Nested):
    def command(self) -> Command:
        (self.dir / "config").write_text("xwayland disable\ndefault_border none\n")
        return ["sway", "-c", self.dir / "config"]


class Cage(Nested):
    def command(self) -> Command:
        return [
            "cage",
            "--",
            "sh",
            "-c",
            "exec tail --pid=$PPID -s 0.2 -f /dev/null",
        ]  # cage lives as long as its child.


class Labwc(Nested):
    def command(self) -> Command:
        return ["labwc"]
