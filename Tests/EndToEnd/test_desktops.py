"""Every scene under every real compositor."""

import subprocess
import time
from functools import partial

import pytest

from rig.compositor import line, until
from rig.desktops import Cage, KWin, Mutter, Sway
from rig.picture import Picture
from rig.weston import Weston
from support import BLACK, FINGERTIP, GREY, MAGENTA, WHITE, assert_ends_cleanly, sees

COMPOSITORS = {
    "weston-desktop": partial(Weston, shell="desktop"),
    "mutter": Mutter,
    "kwin": KWin,
    "sway": Sway,
    "cage": Cage,
}
SCENES = {
    "spots": (
        [line((400, 300), (400, 500)), line((800, 300), (800, 500))],
        {(400, 545): GREY, (800, 545): GREY, (400, 300): BLACK},
    ),
    "pieces": ([line((600, 400), (560, 400)), line((680, 400), (720, 400))], {(835, 595): MAGENTA, (845, 595): BLACK}),
    "paint": (
        [line((300, 300), (900, 300)), line((300, 500), (900, 500))],
        {(600, 300): WHITE, (600, 500): WHITE, (600, 400): BLACK},
    ),
}


@pytest.fixture(scope="module", params=COMPOSITORS)
def compositor(request):
    with COMPOSITORS[request.param]() as running:
        yield running


@pytest.mark.parametrize("scene", SCENES)
def test_scene(compositor, scene, tmp_path):
    paths, colors = SCENES[scene]
    trace, picture = tmp_path / "trace", tmp_path / "last.png"
    command = [FINGERTIP, scene, "--fullscreen", "--record", trace, "--screenshot", picture]
    client = compositor.spawn(command, stderr=subprocess.PIPE, text=True)
    until(lambda: trace.exists() and "size 1280 800" in trace.read_text(), "a fullscreen window")
    time.sleep(0.6)
    compositor.drag(paths, lift=False)
    time.sleep(0.3)
    if hasattr(compositor, "shot"):
        sees(compositor, colors)
    lifts = trace.read_text().count(" up ")  # A pointer may have come and gone.
    compositor.send("up 1", "frame")
    # Mutter and Weston send no frame after the up, and cage none at all.
    until(lambda: trace.read_text().count(" up ") > lifts, "the lift")
    assert_ends_cleanly(client)
    compositor.send("up 0", "frame")
    assert client.stderr.read() == ""
    last = Picture.open(picture)
    assert {place: last.at(*place) for place in colors} == colors | ({(800, 545): BLACK} if scene == "spots" else {})


def test_a_plain_window_opens_without_error(compositor):
    client = compositor.spawn([FINGERTIP], stderr=subprocess.PIPE, text=True)
    time.sleep(0.6)
    assert_ends_cleanly(client)
    assert client.stderr.read() == ""
