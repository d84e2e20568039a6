"""The scenes under Weston, judged by Weston's own pixels."""

import math

import pytest

from rig.compositor import line, until, until_at_rest
from rig.picture import Picture
from rig.process import wakeups
from rig.weston import Weston
from support import (
    BLACK,
    CTRL,
    CYAN,
    FINGERTIP,
    GREY,
    KEY_1,
    KEY_DELETE,
    KEY_Q,
    LAST_LOOK,
    MAGENTA,
    RED,
    SHIFT,
    WHITE,
    assert_stays,
    press,
    sees,
)


def test_ten_spots_at_once(weston):
    weston.launch([FINGERTIP, "spots"])
    places = [(240 + 200 * (i % 5), 300 + 250 * (i // 5)) for i in range(10)]
    weston.drag([line((x - 60, y), (x, y)) for x, y in places], lift=False)
    sees(weston, {(x + dx, y): color for x, y in places for dx, color in [(-49, GREY), (48, GREY), (-52, BLACK)]})
    until(lambda: weston.shot().count(GREY) == pytest.approx(10 * math.pi * 49.5**2, rel=0.005), "ten full discs")
    weston.send(*(f"up {i}" for i in range(5)), "frame", "cancel")
    sees(weston, dict.fromkeys(places, BLACK))


def test_a_stroke_of_five_samples_has_no_gap(weston):
    weston.launch([FINGERTIP, "paint"])
    weston.drag([line((240, 400), (1040, 400))], steps=4)
    sees(weston, {(x, y): WHITE for x in range(240, 1040) for y in (390, 409)} | {(640, 389): BLACK, (640, 410): BLACK})


def test_the_mouse_is_one_more_finger_and_keys_choose_and_clear(weston):
    weston.launch([FINGERTIP, "paint"])
    press(weston, KEY_1)
    weston.send("down 0 300 200", "frame", "point 300 400", "button 272 1", "point 600 400", "button 272 0")
    weston.send("point 900 400", "move 0 600 200", "frame")
    picture = sees(weston, {(450, 400): RED, (450, 200): RED, (750, 400): BLACK})
    assert any(picture.at(900 + dx, 408) != BLACK for dx in range(12)), "no cursor"
    press(weston, KEY_DELETE)
    sees(weston, {(450, 400): BLACK, (450, 200): BLACK})


def test_pinch_and_rotation_together(weston):
    weston.launch([FINGERTIP, "pieces"])

    def finger(side):
        return lambda t: (
            640 + side * (40 + 20 * t) * math.cos(t * math.pi / 4),
            400 + side * (40 + 20 * t) * math.sin(t * math.pi / 4),
        )

    weston.drag([finger(1), finger(-1)])
    picture = sees(weston, {(640, 192): MAGENTA, (640, 184): BLACK, (848, 400): MAGENTA, (770, 530): BLACK})
    assert picture.count(MAGENTA) == pytest.approx(300**2, rel=0.02)


@pytest.mark.parametrize(
    "offsets, resets",
    [([0, 90, 0, 90, 0], True), ([0, 90, 0, 90], False), ([0, 15, 0, 15, 0, 15, 0, 15], False)],
    ids=["shake", "two turnings", "jitter"],
)
def test_only_a_shake_resets(weston, offsets, resets):
    client = weston.launch([FINGERTIP, "pieces"])
    weston.drag([line((270, 400), (270, 180))])
    sees(weston, {(270, 120): CYAN, (270, 400): BLACK})
    weston.drag([lambda t: (600 + offsets[round(t * (len(offsets) - 1))], 700)], steps=len(offsets) - 1, pause=0.03)
    until_at_rest(client)
    sees(weston, {(270, 120): BLACK, (270, 400): CYAN} if resets else {(270, 120): CYAN, (270, 400): BLACK})


def test_the_wheel_scales_with_control_and_turns_with_shift(weston):
    weston.launch([FINGERTIP, "pieces"])
    weston.send("point 640 400", f"key {CTRL} 1", *["wheel -10"] * 5, f"key {CTRL} 0")
    sees(weston, {(785, 545): MAGENTA, (795, 400): BLACK})
    weston.send(f"key {SHIFT} 1", *["wheel 15"] * 5, f"key {SHIFT} 0")
    sees(weston, {(785, 545): BLACK, (845, 400): MAGENTA})


def test_ink_is_under_the_finger_and_sharp_at_scale_two():
    with Weston(800, 480, scale=2) as weston:
        weston.launch([FINGERTIP, "paint"])
        weston.drag([line((200, 200), (400, 200))])
        sees(weston, {(600, 379): BLACK, (600, 380): WHITE, (600, 419): WHITE, (600, 420): BLACK})


def test_a_touch_damages_little_and_an_idle_window_never_wakes(weston):
    client = weston.launch([FINGERTIP, "spots"])
    weston.tap(300, 300)  # The shell damages a whole window when a touch activates it.
    weston.send("down 1 900 600", "frame")
    sees(weston, {(948, 600): GREY})
    until_at_rest(client)
    seen = len(weston.frames)
    weston.drag([line((300, 300), (400, 300))])
    until_at_rest(client, quiet=LAST_LOOK)
    assert 0 < max(frame.painted for frame in weston.frames[seen:]) < 3 * 100**2
    assert_stays(lambda: (len(weston.frames), wakeups(client.pid)), 1.5)


@pytest.mark.parametrize("signal", [2, 15, None], ids=["SIGINT", "SIGTERM", "Ctrl+Q"])
def test_ending_writes_the_screenshot(weston, tmp_path, signal):
    client = weston.launch([FINGERTIP, "spots", "--screenshot", tmp_path / "last.png"])
    weston.send("down 0 500 500", "frame")
    sees(weston, {(548, 500): GREY})
    client.send_signal(signal) if signal else press(weston, CTRL, KEY_Q)
    assert client.wait(5) == 0
    assert Picture.open(tmp_path / "last.png").at(548, 500) == GREY


def test_a_touchscreen_that_goes_away_cancels_and_comes_back(weston):
    client = weston.launch([FINGERTIP, "spots"])
    weston.send("down 0 500 500", "frame")
    sees(weston, {(500, 500): GREY})
    weston.send("unplug")
    sees(weston, {(500, 500): BLACK})
    weston.send("plug")
    weston.catch_up()
    until_at_rest(client)
    weston.send("down 0 700 500", "frame")
    sees(weston, {(700, 500): GREY})
