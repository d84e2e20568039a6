"""A video in Fingertip and in gst-launch, and how soon a sound follows a touch."""

import select
import statistics
import subprocess
import time

from .build import ROOT
from .compositor import Command, until
from .process import cpu_ms
from .weston import Weston
from .workloads import Figures

VIDEO = ROOT / "Examples/Hotel/iOS/Media/attract.mp4"
SOUND = VIDEO.with_name("chime.wav")
GST_LAUNCH: Command = ["gst-launch-1.0", "-q", "playbin", f"uri={VIDEO.as_uri()}", "video-sink=waylandsink"]
SECONDS = 4


def playing(command: Command) -> Figures:
    """The video has 1280 × 720 pixels and 30 frames a second, and lasts longer than it is watched."""
    with Weston(1280, 720) as weston:
        client = weston.spawn(command, {"FINGERTIP_FULLSCREEN": "1"}, stderr=subprocess.DEVNULL)
        until(lambda: len(weston.frames) > 20, "the video to start", seconds=30)
        before, seen = cpu_ms(client.pid), len(weston.frames)
        time.sleep(SECONDS)
        return {
            "CPU for a second (ms)": (cpu_ms(client.pid) - before) / SECONDS,
            "frames a second": (len(weston.frames) - seen) / SECONDS,
        }


def sound_lag(command: Command) -> Figures:
    """From handing a touch to Weston until a sink has written the first samples."""
    with Weston() as weston:
        client = weston.launch(command, {"FINGERTIP_AUDIO_SINK": "fdsink sync=true"}, stdout=subprocess.PIPE, bufsize=0)
        assert client.stdout
        lags = []
        for _ in range(5):
            start = time.monotonic()
            weston.send("down 0 100 100", "frame")
            client.stdout.read(1)
            lags.append((time.monotonic() - start) * 1e3)
            weston.send("up 0", "frame")
            while select.select([client.stdout], [], [], 0.5)[0]:
                client.stdout.read(1 << 16)
        return {"touch to sink (ms)": statistics.median(lags), "the slowest of five (ms)": max(lags)}
