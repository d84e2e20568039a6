"""The screens of a real panel, in Benchmarks/Panel and in its twins for Qt Quick and Slint."""

import os
import subprocess
import time
from pathlib import Path

from PIL import Image, ImageFilter

from .build import CACHE, HERE
from .compositor import Command, FingerPath, line, until_at_rest
from .frames import FrameTimes
from .motion import ENV, frame_costs, photo
from .process import peak_memory_mb
from .weston import Weston
from .workloads import HEIGHT, WIDTH, Figures

SCREENS = ("table", "menu", "pages", "gauges")


def peers() -> dict[str, Command]:
    found: dict[str, Command] = {"Qt Quick": ["/usr/lib/qt6/bin/qml", HERE / "peers/panel.qml", "--"]}
    if python := os.environ.get("SLINT_PYTHON"):
        # Slint's own software renderer cannot turn an item, so Skia stands beside it.
        for name, backend in (("Slint", "winit-software"), ("Slint on Skia", "winit-skia-software")):
            found[name] = ["env", f"SLINT_BACKEND={backend}", python, HERE / "peers/panel_slint.py"]
    return found


def can_show(client: str, screen: str) -> bool:
    return (client, screen) != ("Slint", "gauges")


def pictures() -> Path:
    path = photo()
    if not (wide := Path(f"{path}.wide.png")).exists():
        Image.open(path).resize((WIDTH, HEIGHT)).save(wide, compress_level=1)
    return path


def finger(screen: str) -> FingerPath:
    def place(t: float) -> tuple[float, float]:
        travel = 100 * t + 600 * abs((t * 5 + 1) % 2 - 1)
        return (1500 - travel, HEIGHT / 2) if screen == "pages" else (WIDTH / 2, 950 - travel)

    return place


def working(command: Command, screen: str) -> Figures:
    with Weston(WIDTH, HEIGHT) as weston:
        client = weston.launch([*command, screen, pictures()], ENV, rests=False, stderr=subprocess.DEVNULL)
        time.sleep(1.2)
        costs = frame_costs(weston, client.pid, [] if screen == "gauges" else [finger(screen)])
        return costs | {"first frame (ms)": weston.first_frame_ms}


def album(command: Command, screen: str) -> Figures:
    """Flings through 200 photos of 12 megapixels and 3 MB."""
    if not (path := CACHE / "photo.jpg").exists():
        Image.open(photo()).resize((4000, 3000)).filter(ImageFilter.SMOOTH).save(path, quality=90)
    with Weston(WIDTH, HEIGHT) as weston, FrameTimes(weston, [*command, screen, path], ENV) as times:
        until_at_rest(times.client)
        times.take()
        for _ in range(6):
            weston.drag([line((960, 950), (960, 250))], steps=12)
            until_at_rest(times.client)
        return {
            "first frame (ms)": weston.first_frame_ms,
            "slowest frame (ms)": max(times.take()),
            "peak memory (MB)": peak_memory_mb(times.client.pid),
        }
