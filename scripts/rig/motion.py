"""A list, a photo and a sheet under the finger, in Fingertip and in Qt Quick's software renderer."""

import math
import subprocess
import time
from pathlib import Path

from PIL import Image

from .build import CACHE, HERE
from .compositor import Command, FingerPath
from .process import cpu_ms, memory_mb
from .weston import Weston
from .workloads import HEIGHT, PEER_ENV, WIDTH, Figures

QT_QUICK: Command = ["/usr/lib/qt6/bin/qml", HERE / "peers/motion.qml", "--"]
SCREENS = ("list", "sheet", "photo")
RATE, SECONDS = 240, 3
ENV = PEER_ENV | {"QT_QUICK_BACKEND": "software", "FINGERTIP_FULLSCREEN": "1"}


def photo() -> Path:
    """Makes a picture of six megapixels with fine detail, and a thumbnail beside it."""
    path = CACHE / "photo.png"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        size = (3000, 2000)
        shape = Image.effect_mandelbrot(size, (-2, -1, 1, 1), 60)
        picture = Image.merge("RGB", [shape, Image.linear_gradient("L").resize(size), Image.effect_noise(size, 30)])
        picture.resize((144, 144)).save(f"{path}.small.png")
        picture.save(path, compress_level=1)
    return path


def fingers(screen: str) -> list[FingerPath]:
    def up_and_down(t: float) -> tuple[float, float]:
        return WIDTH / 2, 950 - 100 * t - 600 * abs((t * 5 + 1) % 2 - 1)

    def spiral(side: int) -> FingerPath:
        def place(t: float) -> tuple[float, float]:
            reach = side * (200 + 80 * t)
            return WIDTH / 2 + reach * math.cos(2 * t), HEIGHT / 2 + reach * math.sin(2 * t)

        return place

    return [spiral(1), spiral(-1)] if screen == "photo" else [up_and_down]


def frame_costs(weston: Weston, pid: int, paths: list[FingerPath]) -> Figures:
    """Moves the fingers, or with none only waits. The costs are for each frame that Weston showed meanwhile."""
    weston.send("scan 0")
    client_before, weston_before, seen = cpu_ms(pid), cpu_ms(weston.process.pid), len(weston.tips)
    if paths:
        weston.drag(paths, steps=RATE * SECONDS, pause=1 / RATE, lift=False)
    else:
        time.sleep(SECONDS)
    frames = len(weston.tips) - seen
    return {
        "CPU a frame (ms)": (cpu_ms(pid) - client_before) / frames,
        "Weston's CPU a frame (ms)": (cpu_ms(weston.process.pid) - weston_before) / frames,
        "frames a second": frames / SECONDS,
        "memory (MB)": memory_mb(pid),
    }


def moving(command: Command, screen: str, scale: int) -> Figures:
    with Weston(WIDTH, HEIGHT, scale) as weston:
        client = weston.launch([*command, screen, photo()], ENV, stderr=subprocess.DEVNULL)
        time.sleep(0.5)
        return frame_costs(weston, client.pid, fingers(screen))
