"""The slowest frames of the kiosk and the hotel, as FINGERTIP_DEBUG=times tells them."""

import re
import subprocess
import sys
import time
from collections.abc import Mapping
from typing import Self

from .build import ROOT
from .compositor import Command, line
from .weston import Weston
from .workloads import Figures

# A step on a screen of 1280 × 800: its name, if it is measured, and a tap or the two ends of a fling.
Step = tuple[str, list[tuple[int, int]]]
KIOSK: list[Step] = [
    ("a push", [(540, 632)]),
    ("a fling", [(640, 650), (640, 200)]),
    ("a sheet", [(200, 550)]),
    ("", [(640, 735)]),
    ("", [(640, 750)]),
    ("the first keyboard", [(640, 750)]),
]
HOTEL: list[Step] = [
    ("an alert with the first keyboard", [(1244, 764)]),
    ("", [(560, 300)]),
    ("a push", [(640, 410)]),
]
PORT = 8765


class FrameTimes:
    """Starts an app, and follows how long its frames take."""

    def __init__(self, weston: Weston, command: Command, env: Mapping[str, str]) -> None:
        with (weston.dir / "times").open("w") as log:
            self.client = weston.launch(command, {**env, "FINGERTIP_DEBUG": "times"}, rests=False, stderr=log)
        self._log = (weston.dir / "times").open()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._log.close()

    def take(self) -> list[float]:
        """Returns the milliseconds of each frame since the last call."""
        return [float(ms) for ms in re.findall(r"^frame \d+: ([\d.]+) ms", self._log.read(), re.MULTILINE)]


def slowest(command: Command, steps: list[Step]) -> Figures:
    figures = {}
    with Weston(1280, 800) as weston:
        serve = [sys.executable, str(ROOT / "Examples/Hotel/Server/serve"), "--port", str(PORT)]
        weston.spawn(serve, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        env = {"HOTEL_SERVER": f"http://127.0.0.1:{PORT}", "FINGERTIP_KEYBOARD": "on", "FINGERTIP_FULLSCREEN": "1"}
        with FrameTimes(weston, command, env) as times:
            time.sleep(1.5)
            for name, places in steps:
                times.take()
                if len(places) == 1:
                    weston.tap(*places[0])
                else:
                    weston.drag([line(*places)], steps=12)
                time.sleep(1.5)
                if name:
                    figures[f"{name} (ms)"] = max(times.take())
    return figures
