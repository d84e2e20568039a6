"""Stock Weston, nested in the parent compositor of `fingertip drive`, which gives it input and sees its frames."""

import contextlib
import queue
import socket
import subprocess
import threading
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from PIL import Image

from .build import ROOT
from .compositor import Command, Compositor, until, until_at_rest
from .picture import Picture

PARENT = ROOT / ".build/debug/FingertipRigParent"
# Of the desktop shell. That of the kiosk shell is almost black.
DESKTOP, KIOSK = (0x20, 0x40, 0x60), (0, 0, 1)
TOGGLE_FULLSCREEN = [29, 56, 33]  # Ctrl+Alt+F, with the pointer over its window.


class Frame(NamedTuple):
    """One that Weston painted."""

    ms: float
    asked_ms: float
    """When Weston woke for it, if it says so, as Weston 10 does; or else the same."""
    painted: int


class Tip(NamedTuple):
    """At a repaint: how far right the ink on the scanned row reaches, and where the finger is by then."""

    ms: float
    ink: float
    finger: float


class Weston(Compositor):
    """Besides touches it takes `cancel`, `unplug`, `plug`, `point X Y`, `button CODE STATE`, `wheel DISTANCE`,
    `key CODE STATE` and `scan ROW`. `frames` begins after the one with the bare background."""

    def __init__(self, width: int = 1280, height: int = 800, scale: int = 1, shell: str = "kiosk") -> None:
        self.size, self.scale, self.shell = (width * scale, height * scale), scale, shell
        self.background = DESKTOP if shell == "desktop" else KIOSK
        self.frames: list[Frame] = []
        self.tips: list[Tip] = []
        self.first_frame_ms = 0.0
        self._answers: queue.Queue[str] = queue.Queue()

    def start(self) -> None:
        config = self.dir / "weston.ini"
        color = "0xff" + bytes(self.background).hex()
        config.write_text(f"[shell]\npanel-position=none\nstartup-animation=none\nbackground-color={color}\n")
        # Started fullscreen, Weston ignores the scale.
        width, height = (side // self.scale for side in self.size)
        options = [f"--width={width}", f"--height={height}", f"--scale={self.scale}"]
        options = options if self.scale > 1 else ["--fullscreen"]
        ours, theirs = socket.socketpair()
        with ours, theirs:
            self._parent = self.spawn(
                [PARENT, str(ours.fileno()), *map(str, self.size)],
                pass_fds=[ours.fileno()],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            self.process = self.spawn(
                ["weston", "-Bwayland-backend.so", "--use-pixman", f"--shell={self.shell}-shell.so", *options]
                + [f"--config={config}", "-Srig", "-i0", f"--log={self.dir}/log"],
                {"WAYLAND_SOCKET": str(theirs.fileno())},
                pass_fds=[theirs.fileno()],
                stderr=subprocess.DEVNULL,
            )
        assert self._parent.stdin
        self._commands = self._parent.stdin
        self.env["WAYLAND_DISPLAY"] = "rig"
        threading.Thread(target=self._listen, daemon=True).start()
        if self.scale > 1:
            until((self.dir / "rig").exists, "Weston")
            until_at_rest(self.process)
            self.send("point 0 0", *(f"key {key} {state}" for state in (1, 0) for key in TOGGLE_FULLSCREEN))
        until(lambda: self.frames and self.shot().at(5, 5) == self.background, "the background", seconds=30)
        until_at_rest(self.process)  # It may paint that twice.
        self.frames.clear()

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        with contextlib.suppress(AttributeError, BrokenPipeError):  # The parent never started, or ended with Weston.
            self._commands.close()

    def send(self, *commands: str) -> None:
        """Places are points."""

        def in_pixels(command: str) -> str:
            words = command.split()
            if self.scale == 1 or words[0] not in ("down", "move", "point"):
                return command
            return " ".join([*words[:-2], *(str(float(word) * self.scale) for word in words[-2:])])

        print(*map(in_pixels, commands), sep="\n", file=self._commands, flush=True)

    def catch_up(self) -> None:
        """Waits until Weston has passed on all the input so far."""
        self._ask("ping")

    def launch(
        self, command: Command, env: Mapping[str, str | None] | None = None, rests: bool = True, **popen: Any
    ) -> subprocess.Popen[Any]:
        """Starts a client and waits until it is on the screen; `first_frame_ms` says how long its commit took."""
        if self.frames:
            until_at_rest(self.process, quiet=0.05)  # An earlier window may be on its way out.
        seen, started = len(self.frames), time.monotonic() * 1e3
        client = self.spawn(command, env, **popen)
        until(lambda: len(self.frames) > seen or client.poll() is not None, f"a frame from {command[0]}")
        if len(self.frames) == seen:
            raise RuntimeError(f"{command[0]} ended with status {client.returncode} and showed no frame")
        self.first_frame_ms = self.frames[seen].asked_ms - started
        if rests:
            until_at_rest(client)  # A client binds its input devices, and is activated, after its first frame.
        return client

    def shot(self) -> Picture:
        self._ask(f"shot {self.dir}/shot")
        return Picture(Image.frombytes("RGB", self.size, (self.dir / "shot").read_bytes(), "raw", "BGRX"))

    def window(self) -> tuple[int, int, int, int] | None:
        """The left, top, right and bottom of what can be seen of the only window."""
        return self.shot().box_on(self.background)

    def _ask(self, question: str) -> None:
        self.send(question)
        self._answers.get(timeout=20)

    def _listen(self) -> None:
        assert self._parent.stdout
        woke = None
        for word, *rest in map(str.split, self._parent.stdout):
            if word == "commit" and rest[1] == "0":
                woke = float(rest[0])
            elif word == "commit":
                self.frames.append(Frame(float(rest[0]), woke or float(rest[0]), int(rest[1])))
                woke = None
            elif word == "tip":
                self.tips.append(Tip(*map(float, rest)))
            else:
                self._answers.put(word)
