"""Our own title bar and edges, under Weston's desktop shell."""

import time

import pytest

from rig.compositor import line, until, until_at_rest
from support import BLACK, FINGERTIP, GREY, KEY_F11, press, sees

BAR = 44


@pytest.fixture
def window(desktop):
    """The client, and the left, top, right and bottom of its visible window."""
    client = desktop.launch([FINGERTIP, "spots", "--size", "600x400"])
    until(lambda: size(desktop) == (600, 400 + BAR), "the window")
    return client, *edges(desktop)


def edges(desktop):
    """Those of the window, inside the line that is drawn around it."""
    left, top, right, bottom = desktop.window() or (0, 0, 0, 0)
    return left + 1, top + 1, right - 1, bottom - 1


def size(desktop):
    left, top, right, bottom = edges(desktop)
    return right - left, bottom - top


def drag_with_mouse(weston, path):
    weston.send("point {} {}".format(*path(0)), "button 272 1")
    for step in range(21):
        weston.send("point {} {}".format(*path(step / 20)))
        time.sleep(0.015)
    weston.send("button 272 0")


@pytest.fixture(params=["finger", "mouse"])
def drag(request, desktop):
    if request.param == "mouse":
        return lambda start, end: drag_with_mouse(desktop, line(start, end))
    return lambda start, end: desktop.drag([line(start, end)], pause=0.015)


def test_dragging_the_title_bar_moves_and_leaves_no_touch_down(desktop, window, drag):
    _, left, top, _, _ = window
    drag((left + 200, top + 20), (left + 300, top + 120))
    until(lambda: edges(desktop)[0] > left + 50)
    until_at_rest(desktop.process)
    moved = edges(desktop)
    drag((moved[0] + 200, moved[1] + 20), (moved[0] + 100, moved[1] + 20))
    until(lambda: edges(desktop)[0] < moved[0] - 50)


def test_dragging_a_corner_resizes_down_to_the_minimum(desktop, window, drag):
    client, _, _, right, bottom = window
    drag((right + 10, bottom + 10), (right - 300, bottom - 300))
    until(lambda: size(desktop)[0] < 540)
    until_at_rest(client)
    assert size(desktop) == (360, 320 + BAR)


def test_dragging_the_left_edge_leaves_the_right_one_where_it_is(desktop, window, drag):
    _, left, top, right, _ = window
    drag((left - 10, top + 200), (left - 90, top + 200))
    until(lambda: size(desktop)[0] == 680)
    assert edges(desktop)[2] == right


def test_a_finger_that_outruns_the_frames_still_sets_the_left_edge(desktop, window):
    client, left, top, right, _ = window
    desktop.send(f"down 0 {left - 10} {top + 200}", "frame")
    until_at_rest(client)
    for step in range(1, 41):
        desktop.send(f"move 0 {left - 10 - 2 * step} {top + 200}", "frame")
        time.sleep(0.0005)
    until_at_rest(client)
    assert edges(desktop)[::2] == (right - 680, right)


def test_a_double_tap_maximizes_and_the_button_restores(desktop, window):
    _, left, top, _, _ = window
    for _ in range(2):
        desktop.tap(left + 200, top + 20)
    until(lambda: desktop.window() == (0, 0, 1280, 800))
    desktop.send("down 0 640 500", "frame")
    sees(desktop, {(640, 452): GREY, (640, 448): BLACK})
    desktop.send("up 0", "frame")
    desktop.tap(1280 - 70, 22)
    until(lambda: size(desktop)[0] == 600)


def test_the_close_button_ends_the_app(desktop, window):
    client, _, top, right, _ = window
    desktop.tap(right - 26, top + 22)
    assert client.wait(5) == 0


def test_the_minimize_button_hides_the_window(desktop, window):
    _, left, top, right, _ = window
    desktop.tap(right - 114, top + 22)
    sees(desktop, {(left + 300, top + 300): desktop.background})


def test_f11_fills_the_screen_with_no_decorations_and_back(desktop, window):
    press(desktop, KEY_F11)
    sees(desktop, {(5, 5): BLACK, (1270, 20): BLACK, (1275, 795): BLACK})
    press(desktop, KEY_F11)
    until(lambda: size(desktop)[0] == 600)
