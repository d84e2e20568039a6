"""Every scene under every real compositor."""

import re
import shutil
from functools import partial

import pytest

from rig.compositor import line, until, until_at_rest
from rig.desktops import Cage, KWin, Labwc, Mutter, Sway
from rig.picture import Picture
from rig.weston import Weston
from support import BLACK, FINGERTIP, GREY, MAGENTA, WHITE, WITNESS, assert_ends_cleanly, sees

COMPOSITORS = {
    "weston-desktop": partial(Weston, shell="desktop"),
    "mutter": Mutter,
    "kwin": KWin,
    "sway": Sway,
    "cage": Cage,
}
if shutil.which("labwc"):  # Debian 12 does not have it.
    COMPOSITORS["labwc"] = Labwc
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


def open_window(compositor, command, log):
    """Starts a client, and waits until the compositor has shown a frame of it."""
    with open(log, "w") as file:
        client = compositor.spawn(command, {"WAYLAND_DEBUG": "client"}, stderr=file)
    answered = re.compile(r"\.frame\(new id (wl_callback[@#]\d+)\).*\1\.done\(", flags=re.DOTALL)
    until(lambda: answered.search(log.read_text()), "the window to be shown")
    return client


def complaints(log):
    """What the client wrote, apart from libwayland's account of the messages."""
    return [row for row in log.read_text().splitlines() if not re.match(r"\[ *\d+\.\d+\] ", row)]


@pytest.mark.parametrize("scene", SCENES)
def test_scene(compositor, scene, tmp_path):
    paths, colors = SCENES[scene]
    trace, picture = tmp_path / "trace", tmp_path / "last.png"
    command = [FINGERTIP, scene, "--fullscreen", "--record", trace, "--screenshot", picture]
    client = open_window(compositor, command, tmp_path / "log")
    until(lambda: trace.exists() and "size 1280 800" in trace.read_text(), "a fullscreen window")
    until_at_rest(client, quiet=0.4)  # Longer than the desktops' animation of a new window.
    compositor.drag(paths, lift=False)
    until_at_rest(client)
    if hasattr(compositor, "shot"):
        sees(compositor, colors)
    lifts = trace.read_text().count(" up ")  # A pointer may have come and gone.
    compositor.send("up 1", "frame")
    # Mutter and Weston send no frame after the up, and cage none at all.
    until(lambda: trace.read_text().count(" up ") > lifts, "the lift")
    assert_ends_cleanly(client)
    compositor.send("up 0", "frame")
    assert complaints(tmp_path / "log") == []
    last = Picture.open(picture)
    assert {place: last.at(*place) for place in colors} == colors | ({(800, 545): BLACK} if scene == "spots" else {})


def test_a_plain_window_opens_without_error(compositor, tmp_path):
    client = open_window(compositor, [FINGERTIP], tmp_path / "log")
    until_at_rest(client)
    assert_ends_cleanly(client)
    assert complaints(tmp_path / "log") == []


def test_a_screen_that_scrolls_sideways_starts_its_buffers_within_rows_but_on_kwin(compositor, tmp_path):
    command = ["env", "FINGERTIP_FULLSCREEN=1", WITNESS, "pages"]
    client = open_window(compositor, command, tmp_path / "log")
    until_at_rest(client, quiet=0.4)
    if hasattr(compositor, "shot"):
        red, green = (255, 0, 0), (0, 255, 0)
        columns = {0: green, 89: green, 90: red, 1189: red, 1190: green, 1279: green}
        sees(compositor, {(x, y): color for y in (100, 700) for x, color in columns.items()})
    offsets = re.findall(r"create_buffer\(new id \S+ (\d+),", (tmp_path / "log").read_text())
    assert any(int(offset) % 256 for offset in offsets) != isinstance(compositor, KWin)
    assert_ends_cleanly(client)
