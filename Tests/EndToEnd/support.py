import os
import subprocess
import threading
import time

from rig.build import ROOT
from rig.compositor import until

FINGERTIP = os.environ.get("FINGERTIP_BINARY", ROOT / ".build/release/fingertip")
SWIFTPM = ROOT / "scripts/swiftpm"
WITNESS = os.environ.get("WITNESS_BINARY", ROOT / ".build/debug/FingertipWitnessApp")
MOTION = ROOT / ".build/debug/FingertipMotion"
PANEL_APP = ROOT / ".build/debug/FingertipPanelApp"
RUN_LOOP_APP = ROOT / ".build/debug/FingertipRunLoopApp"
# The releases do not build with it, and in the Swift 6 mode it refuses their examples' `Selector(Self.method)`.
IS_SWIFT_6_0 = "version 6.0" in subprocess.check_output(["swift", "--version"], text=True, stderr=subprocess.STDOUT)
RELEASES = ["658c876", "8de99ac"]  # The oldest first.
LAST_LOOK = 0.4  # An app's loop takes a last look at Foundation's, 0.2 s after its last turn.
IS_SANITIZED = "ASAN_OPTIONS" in os.environ

BLACK, WHITE, GREY = (0, 0, 0), (255, 255, 255), (170, 170, 170)
RED, BLUE, CYAN, MAGENTA, YELLOW = (255, 0, 0), (0, 0, 255), (0, 255, 255), (255, 0, 255), (255, 255, 0)
CTRL, SHIFT, KEY_1, KEY_F11, KEY_DELETE = 29, 42, 2, 87, 111
KEY_A, KEY_B, KEY_C, KEY_F, KEY_I, KEY_Q, KEY_T = 30, 48, 46, 33, 23, 16, 20
STROKE = "fingertip 1\nsize 640 400\n0 down 0 100 200\n" + "".join(
    f"{step / 100} move 0 {100 + 10 * step} 200\n" for step in range(1, 41)
)


def sees(compositor, colors):
    """Waits until the screen has these colours at these places, and returns the picture."""

    def matching():
        picture = compositor.shot()
        seen.update(
            {place: picture.at(*place) for place in colors if place < picture.size and place[1] < picture.size[1]}
        )
        return picture if seen == colors else None

    seen = {}
    try:
        return until(matching, seconds=5)
    except TimeoutError:
        assert seen == colors
        raise


def assert_stays(read, seconds):
    """That something does not happen can only be shown by watching for a while."""
    before, deadline = read(), time.monotonic() + seconds
    while time.monotonic() < deadline:
        time.sleep(0.01)
        assert read() == before


def press(weston, *keys):
    weston.send(*(f"key {key} 1" for key in keys), *(f"key {key} 0" for key in reversed(keys)))


def use_layout(compositor, layout):
    path = compositor.dir / "keymap"
    path.write_bytes(subprocess.check_output(["xkbcli", "compile-keymap", "--layout", layout]) + b"\0")
    compositor.emit("wl_keyboard", f"keymap 1 {path} {path.stat().st_size}", "enter {serial} {window} -")


def run(*arguments, env=None, **options):
    """Runs the command with no compositor in reach."""
    variables = {name: value for name, value in os.environ.items() if name in ("PATH", "ASAN_OPTIONS")} | (env or {})
    return subprocess.run([FINGERTIP, *arguments], env=variables, capture_output=True, text=True, timeout=60, **options)


def assert_fails(result, status, *words):
    assert result.returncode == status
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert all(word in result.stderr for word in words), result.stderr


def assert_ends_cleanly(client):
    assert client.poll() is None
    client.terminate()
    assert client.wait(10) == 0


class Witness:
    """The app that prints what reaches it."""

    def __init__(self, compositor, *arguments, env=None, stderr=subprocess.PIPE, waits=True):
        start = compositor.launch if waits else compositor.spawn
        self.process = start([WITNESS, *arguments], env, stdout=subprocess.PIPE, stderr=stderr, text=True)
        self.lines = []
        threading.Thread(target=lambda: self.lines.extend(map(str.strip, self.process.stdout)), daemon=True).start()

    def says(self, *beginnings):
        """Waits for exactly these next lines, each given by its beginning, and returns them."""
        try:
            until(lambda: len(self.lines) >= len(beginnings), seconds=10)
        except TimeoutError:
            pass
        heard = self.lines[: len(beginnings)]
        del self.lines[: len(beginnings)]
        assert [line[: len(start)] for line, start in zip(heard, beginnings, strict=False)] == list(beginnings)
        return heard
