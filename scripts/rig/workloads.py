"""The same work for Fingertip and its peers, each under a fresh Weston."""

import math
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from typing import Any

from .build import compiled, protocol_glue
from .compositor import Command, FingerPath, line
from .process import cpu_ms, memory_mb
from .weston import Weston

Figures = dict[str, float]
WIDTH, HEIGHT, SECONDS, BRUSH = 1920, 1080, 2, 10
PEER_ENV = {
    "QT_QPA_PLATFORM": "wayland",
    "QT_WAYLAND_CLIENT_BUFFER_INTEGRATION": "none",
    "QT_WAYLAND_DISABLE_WINDOWDECORATION": "1",
    "GSK_RENDERER": "cairo",
    "GTK_A11Y": "none",
    "GDK_BACKEND": "wayland",
}


def peers() -> dict[str, Command]:
    shell = protocol_glue("/usr/share/wayland-protocols/stable/xdg-shell/xdg-shell.xml")
    bare_flags = ["-O3", "-ffast-math", "-march=native", "-D_GNU_SOURCE", str(shell), "-lm"]
    return {
        "Qt window": [compiled("peers/qt.cpp", "Qt6Gui")],
        "Qt widget": [compiled("peers/widgets.cpp", "Qt6Widgets")],
        "GTK": [compiled("peers/gtk.c", "gtk4")],
        "bare C": [compiled("peers/floor.c", "wayland-client pixman-1", bare_flags)],
    }


def start(weston: Weston, command: Command, scene: str, **env: str) -> subprocess.Popen[Any]:
    client = weston.launch([*command, scene], PEER_ENV | env, stderr=subprocess.DEVNULL)
    time.sleep(0.35)
    return client


def ten_circles() -> list[FingerPath]:
    def circle(i: int) -> FingerPath:
        def place(t: float) -> tuple[float, float]:
            radius, angle = 60 + 70 * t, 1.5 * SECONDS * t * math.tau + i
            return 330 + 310 * (i % 5) + radius * math.cos(angle), 350 + 330 * (i // 5) + radius * math.sin(angle)

        return place

    return [circle(i) for i in range(10)]


def cost(weston: Weston, client: int, paths: Sequence[FingerPath], rate: int = 240) -> Figures:
    def counters() -> tuple[float, ...]:
        return cpu_ms(client) / 10, cpu_ms(weston.process.pid) / 10, len(weston.frames)

    before = counters()
    weston.drag(paths, steps=rate * SECONDS, pause=1 / rate, lift=False)
    names = ["CPU (%)", "Weston's CPU (%)", "frames a second"]
    return {name: (end - begin) / SECONDS for name, begin, end in zip(names, before, counters(), strict=True)}


def ten_fingers(command: Command, scene: str, rate: int = 240, scale: int = 1) -> Figures:
    with Weston(WIDTH, HEIGHT, scale) as weston:
        client = start(weston, command, scene)
        figures = cost(weston, client.pid, ten_circles(), rate)
        return figures | {"memory (MB)": memory_mb(client.pid), "first frame (ms)": weston.first_frame_ms}


def turning_piece(command: Command) -> Figures:
    """Spreads the middle piece to 600 points, then measures two fingers turning it."""
    x, y = WIDTH / 2, HEIGHT / 2

    def finger(side: int) -> FingerPath:
        return lambda t: (x + side * 150 * math.cos(t * math.tau), y + side * 150 * math.sin(t * math.tau))

    with Weston(WIDTH, HEIGHT) as weston:
        client = start(weston, command, "pieces")
        weston.drag([line((x + side * 50, y), (x + side * 150, y)) for side in (1, -1)])
        return cost(weston, client.pid, [finger(1), finger(-1)])


def ink_lag(command: Command, rate: int = 227) -> Figures:
    """By how long the ink trails the newest sample when Weston repaints. The finger moves a point a millisecond.

    At 240 Hz the samples would keep step with Weston's 40 repaints a second.
    """
    lags: list[float] = []
    with Weston(WIDTH, HEIGHT) as weston:
        start(weston, command, "paint")
        for row in range(300, 900, 100):
            weston.send(f"scan {row}")
            seen = len(weston.tips)
            weston.drag([line((300, row), (1500, row))], steps=int(1.2 * rate), pause=1 / rate)
            lags += [tip.finger + BRUSH - tip.ink for tip in weston.tips[seen:] if 500 < tip.finger < 1450]
    return {
        "median (ms)": statistics.median(lags),
        "95th percentile (ms)": statistics.quantiles(lags, n=20)[-1],
        "repaints over 3 ms behind (%)": 100 * sum(lag > 3 for lag in lags) / len(lags),
    }


def allocations(command: Command, scene: str) -> Figures:
    counter = compiled("native/count_allocations.c", "wayland-client", ["-shared", "-Wl,--as-needed"])
    with Weston(WIDTH, HEIGHT) as weston:
        file = weston.dir / "allocations"
        file.write_bytes(bytes(8))
        client = start(weston, command, scene, LD_PRELOAD=str(counter), ALLOCATION_COUNT=str(file))
        before = int.from_bytes(file.read_bytes(), sys.byteorder)
        cost(weston, client.pid, ten_circles())
        return {
            "allocations a touch frame": (int.from_bytes(file.read_bytes(), sys.byteorder) - before) / (240 * SECONDS)
        }
