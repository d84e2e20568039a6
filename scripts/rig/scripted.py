"""A compositor that sends what real ones cannot be made to, and notes where a client breaks the protocol."""

import itertools
import queue
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from PIL import Image

from .build import ROOT, compiled
from .compositor import Command, Compositor, until
from .picture import Picture

POINTER, KEYBOARD, TOUCH = 1, 2, 4
MAXIMIZED, FULLSCREEN, RESIZING, ACTIVATED = 1, 2, 3, 4
OLDEST = {"wl_shm": 1, "wl_compositor": 1, "xdg_wm_base": 1, "wl_seat": 1, "wl_output": 1}
NEWEST = {"wl_shm": 1, "wl_compositor": 5, "xdg_wm_base": 5, "wl_seat": 8, "wl_output": 4} | {
    "zxdg_decoration_manager_v1": 1,
    "wp_viewporter": 1,
    "wp_fractional_scale_manager_v1": 1,
    "zwp_tablet_manager_v2": 1,
    "zwp_pointer_gestures_v1": 3,
    "zwp_idle_inhibit_manager_v1": 1,
    "zwp_keyboard_shortcuts_inhibit_manager_v1": 1,
}


@dataclass
class SurfaceState:
    buffer: str | None = None
    pixels: tuple[int, int] = (0, 0)
    scale: int = 1
    destination: tuple[int, ...] | None = None
    geometry: tuple[int, ...] | None = None
    serial: int | None = None

    @property
    def size(self) -> tuple[int, ...]:
        return self.destination or (self.pixels[0] // self.scale, self.pixels[1] // self.scale)


class Scripted(Compositor):
    def __init__(
        self,
        offers: Mapping[str, int] = NEWEST,
        size: tuple[int, int] = (800, 600),
        states: Sequence[int] = (FULLSCREEN,),
        capabilities: int = POINTER | KEYBOARD | TOUCH,
        output_scale: int = 1,
        decoration_mode: int = 2,
    ) -> None:
        self.offers, self.first_configure, self.capabilities = offers, (size, states), capabilities
        self.output_scale, self.decoration_mode = output_scale, decoration_mode
        self.is_visible = self.releases_buffers = True
        self.requests: list[list[str]] = []
        self.violations: list[str] = []
        self.objects: list[str] = []
        self.window = ""
        self.shown = SurfaceState()
        self.commit_count = 0
        self.held: list[str] = []
        self._surfaces: dict[str, SurfaceState] = {}
        self._configures: dict[int, tuple[tuple[int, int], Sequence[int]]] = {}
        self._callbacks: list[str] = []
        self._serials = itertools.count(1)
        self._echoes: queue.Queue[str] = queue.Queue()
        self._pongs: queue.Queue[str] = queue.Queue()
        self._commands: queue.SimpleQueue[str] = queue.SimpleQueue()

    def start(self) -> None:
        server = compiled("native/scripted.c", "wayland-server", sorted((ROOT / "protocols").glob("*.c")))
        self.process = self.spawn([server], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.env["WAYLAND_DISPLAY"] = "rig"
        for work in (self._listen, self._speak, self._repaint):
            threading.Thread(target=work, daemon=True).start()
        self.tell(*("shm" if name == "wl_shm" else f"global {name} {version}" for name, version in self.offers.items()))
        self.flush()

    def launch(
        self, command: Command, env: Mapping[str, str | None] | None = None, **popen: Any
    ) -> subprocess.Popen[Any]:
        client = self.spawn(command, env, **popen)
        until(lambda: self.shown.buffer, f"a frame from {command[0]}")
        self.sync()
        return client

    def tell(self, *commands: str) -> None:
        """Passes commands to the server, which sends the events of one call together."""
        self._commands.put("".join(command + "\n" for command in commands))

    def find(self, interface: str, index: int = -1) -> str:
        """The newest live object of an interface, or the one at `index`."""
        return until(lambda: self.all(interface), interface)[index]

    def all(self, interface: str) -> list[str]:
        return [name for name in self.objects if name.startswith(interface + "@")]

    def emit(self, interface: str, *events: str) -> None:
        """Sends events, which may use {serial}, {time} and {window}, to an object or the newest of an interface."""
        target = interface if "@" in interface else self.find(interface)
        values = {"time": int(time.monotonic() * 1e3) % 2**32, "window": self.window}
        self.tell(*(f"send {target} {event.format(serial=next(self._serials), **values)}" for event in events))

    def send(self, *commands: str, to: str = "wl_touch") -> None:
        forms = {"down": "down {serial} {time} {window} ", "move": "motion {time} ", "up": "up {serial} {time} "}
        parts = (command.partition(" ") for command in commands)
        self.emit(to, *(forms.get(verb, verb + " ") + rest for verb, _, rest in parts))

    def configure(self, size: tuple[int, int], states: Sequence[int] = ()) -> None:
        serial = next(self._serials)
        self._configures[serial] = (size, states)
        self.emit("xdg_toplevel", f"configure {size[0]} {size[1]} {''.join(f',{state}' for state in states) or '-'}")
        self.emit("xdg_surface", f"configure {serial}")

    def asked(self, interface: str, request: str) -> list[list[str]]:
        """The arguments of each such request so far."""
        return [rest for name, verb, *rest in self.requests if name.startswith(interface + "@") and verb == request]

    def flush(self) -> None:
        """Waits until the server has done all that it was told."""
        self.tell("echo done")
        self._echoes.get(timeout=20)

    def sync(self) -> None:
        """Waits until the client has handled all events so far."""
        for _ in range(2):  # It answers a ping before it acts on the input that came with it.
            self.emit("xdg_wm_base", "ping {serial}")
            self._pongs.get(timeout=20)

    def shot(self) -> Picture:
        while True:
            shown, path = self.shown, self.dir / "dump"
            path.write_bytes(b"")
            self.tell(f"dump {shown.buffer} {path}")
            self.flush()
            data = path.read_bytes()
            if len(data) == 4 * shown.pixels[0] * shown.pixels[1]:  # Or else a resize got in between.
                return Picture(Image.frombytes("RGB", shown.pixels, data, "raw", "BGRX"))

    def _speak(self) -> None:
        try:
            while self.process.stdin:
                print(self._commands.get(), end="", file=self.process.stdin, flush=True)
        except (OSError, ValueError):
            pass  # The server was ended.

    def _repaint(self) -> None:
        while self.process.poll() is None:
            time.sleep(1 / 60)
            while self.is_visible and self._callbacks:
                callback = self._callbacks.pop()
                self.tell(f"send {callback} done 0", f"destroy {callback}")

    def _listen(self) -> None:
        for name, verb, *rest in map(str.split, self.process.stdout or []):
            if verb in ("destroy", "release"):
                self.objects.remove(name)
            elif verb in ("bind", "announce") or verb.startswith(("get_", "create_", "inhibit_")):
                self.objects.append(rest[0])
                self._greet(rest[0], rest[1:])
            else:
                self._handle(name, verb, rest)
            if not verb.startswith("damage"):
                self.requests.append([name, verb, *rest])

    def _greet(self, name: str, arguments: list[str]) -> None:
        match name.partition("@")[0]:
            case "wl_seat":
                self.emit(name, f"capabilities {self.capabilities}", "name seat")
            case "wl_output":
                self.emit(name, "geometry 0 0 300 200 0 make model 0", f"scale {self.output_scale}", "name out", "done")
            case "wl_surface":
                self._surfaces[name] = SurfaceState()
            case "xdg_surface":
                self.window = arguments[0]
            case "zxdg_toplevel_decoration_v1":
                self.emit(name, f"configure {self.decoration_mode}")

    def _handle(self, name: str, verb: str, rest: list[str]) -> None:
        state = self._surfaces.get(name) or self._surfaces.get(self.window) or SurfaceState()
        match verb:
            case "echo":
                self._echoes.put(verb)
            case "pong":
                self._pongs.put(verb)
            case "overwritten":
                self.violations.append("a buffer was written while the compositor held it")
            case "frame":
                self._callbacks.append(rest[0])
            case "attach":
                state.buffer, state.pixels = rest[0], (int(rest[1]), int(rest[2]))
                if self.offers["wl_compositor"] >= 5 and rest[3:] != ["0", "0"]:
                    self.violations.append("an offset in wl_surface.attach, at version 5")
            case "set_buffer_scale":
                state.scale = int(rest[0])
            case "set_destination":
                state.destination = tuple(map(int, rest))
            case "set_window_geometry":
                state.geometry = tuple(map(int, rest))
            case "ack_configure":
                state.serial = int(rest[0])
            case "commit":
                if any(side % state.scale for side in state.pixels):
                    self.violations.append(f"a buffer of {state.pixels} at scale {state.scale}")
                if name == self.window:
                    self._commit(state)

    def _commit(self, state: SurfaceState) -> None:
        if not state.buffer:
            self.configure(*self.first_configure)
            return
        if state.serial not in self._configures:
            self.violations.append("a buffer before any configure was acknowledged")
        else:
            size, states = self._configures[state.serial]
            window = state.geometry[2:] if state.geometry else state.size
            if MAXIMIZED in states and all(size) and window != size:
                self.violations.append(f"a window of {window} when maximized to {size}")
        if state.pixels != self.shown.pixels:
            self.held = []  # The client has dropped the buffers of the old size.
        if state.buffer not in self.held:
            if self.releases_buffers:
                self.tell(*(f"release {buffer}" for buffer in self.held))
                self.held = []
            self.tell(f"hold {state.buffer}")
            self.held.append(state.buffer)
        self.shown = replace(state)
        self.commit_count += 1
