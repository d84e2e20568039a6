"""Headless Weston, with a module that injects input and reports every commit of any client."""

import queue
import socket
import subprocess
import threading
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from .build import compiled
from .compositor import Command, Compositor, until, until_at_rest
from .picture import Picture


class Commit(NamedTuple):
    ms: float
    width: float
    height: float
    damaged: float


class Tip(NamedTuple):
    """At a repaint: how far right the ink on the scanned row reaches, and where the finger is by then."""

    ms: float
    ink: float
    finger: float


class Weston(Compositor):
    """Besides touches it takes `cancel`, `unplug`, `plug`, `point X Y`, `button CODE STATE`, `wheel DISTANCE`,
    `key CODE STATE` and `scan ROW`."""

    def __init__(self, width: int = 1280, height: int = 800, scale: int = 1, shell: str = "kiosk") -> None:
        self.options = [f"--width={width}", f"--height={height}", f"--scale={scale}", f"--shell={shell}-shell.so"]
        self.commits: list[Commit] = []
        self.tips: list[Tip] = []
        self.first_frame_ms = 0.0
        self._answers: queue.Queue[list[str]] = queue.Queue()

    def start(self) -> None:
        probe = compiled("native/probe.c", "libweston-10 wayland-server pixman-1", ["-shared"])
        config = self.dir / "weston.ini"
        config.write_text("[shell]\npanel-position=none\nstartup-animation=none\nbackground-color=0xff204060\n")
        self._socket, theirs = socket.socketpair()
        with theirs:
            self.process = self.spawn(
                ["weston", "-Bheadless-backend.so", "--use-pixman", *self.options, f"--config={config}", "-Srig", "-i0"]
                + [f"--modules={probe}", f"--log={self.dir}/log"],
                {"PROBE_FD": str(theirs.fileno())},
                pass_fds=[theirs.fileno()],
                stderr=subprocess.DEVNULL,
            )
        self.env["WAYLAND_DISPLAY"] = "rig"
        threading.Thread(target=self._listen, daemon=True).start()
        self._ask("locate")
        if "--shell=desktop-shell.so" in self.options:
            until(lambda: self.shot().at(5, 5) == (0x20, 0x40, 0x60), "the desktop's background")

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        self._socket.close()

    def send(self, *commands: str) -> None:
        self._socket.sendall("".join(command + "\n" for command in commands).encode())

    def launch(
        self, command: Command, env: Mapping[str, str | None] | None = None, rests: bool = True, **popen: Any
    ) -> subprocess.Popen[Any]:
        """Starts a client and waits until it is on the screen; `first_frame_ms` says how long its commit took."""
        seen, started = len(self.commits), time.monotonic() * 1e3
        client = self.spawn(command, env, **popen)
        until(lambda: len(self.commits) > seen or client.poll() is not None, f"a frame from {command[0]}")
        if len(self.commits) == seen:
            raise RuntimeError(f"{command[0]} ended with status {client.returncode} and showed no frame")
        self.first_frame_ms = self.commits[seen].ms - started
        if rests:
            until_at_rest(client)  # A client binds its input devices, and is activated, after its first frame.
        return client

    def shot(self) -> Picture:
        self._ask(f"shot {self.dir}/shot.ppm")
        return Picture.open(self.dir / "shot.ppm")

    def locate(self) -> tuple[int, int, int, int]:
        """The x, y, width and height of the surface that committed last."""
        x, y, width, height = map(int, self._ask("locate"))
        return x, y, width, height

    def _ask(self, question: str) -> list[str]:
        self.send(question)
        return self._answers.get(timeout=20)

    def _listen(self) -> None:
        try:
            with self._socket.makefile() as reports:
                for word, *rest in map(str.split, reports):
                    if word == "commit":
                        self.commits.append(Commit(*map(float, rest)))
                    elif word == "tip":
                        self.tips.append(Tip(*map(float, rest)))
                    else:
                        self._answers.put(rest)
        except OSError:
            pass  # Weston was ended.
