"""The slowest frames of the kiosk and the hotel, as FINGERTIP_DEBUG=times tells them."""

import re
from collections.abc import Mapping
from typing import Self

from .compositor import Command
from .weston import Weston


class FrameTimes:
    """Starts an app, and follows how long its frames take."""

    def __init__(self, weston: Weston, command: Command, env: Mapping[str, str]) -> None:
        with (weston.dir / "times").open("w") as log:
            self.client = weston.launch(command, {**env, "FINGERTIP_DEBUG": "times"}, stderr=log)
        self._log = (weston.dir / "times").open()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._log.close()

    def take(self) -> list[float]:
        """Returns the milliseconds of each frame since the last call."""
        return [float(time) for time in re.findall(r"^frame \d+: ([\d.]+) ms", self._log.read(), re.MULTILINE)]
