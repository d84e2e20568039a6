"""Pens, touchpads and keyboards, against the scripted compositor."""

import math
import re

import pytest

from rig.compositor import until
from rig.scripted import ACTIVATED
from support import (
    BLACK,
    FINGERTIP,
    KEY_A,
    KEY_I,
    KEY_Q,
    KEY_T,
    MAGENTA,
    WHITE,
    Witness,
    assert_stays,
    sees,
    use_layout,
)

PEN, ERASER = 0x140, 0x141


def add_pen(compositor, kind=PEN, capabilities=(1, 2)):
    """Plugs in a tablet with a pad, brings a tool near, and returns a function that sends one frame of its events."""
    count = len(compositor.all("zwp_tablet_tool_v2"))
    compositor.emit("zwp_tablet_seat_v2", "tablet_added", "pad_added", "tool_added")
    until(lambda: len(compositor.all("zwp_tablet_tool_v2")) > count)
    compositor.emit("zwp_tablet_pad_v2", "group")
    compositor.emit("zwp_tablet_pad_group_v2", "ring", "strip", "done")
    tool, tablet = compositor.find("zwp_tablet_tool_v2"), compositor.find("zwp_tablet_v2")
    compositor.emit(tool, f"type {kind}", *(f"capability {number}" for number in capabilities), "done")

    def frame(*events):
        compositor.emit(tool, *events, "frame {time}")

    frame(f"proximity_in {{serial}} {tablet} {{window}}", "motion 1 200")
    return frame


def test_a_pen_has_force_altitude_and_azimuth(scripted):
    witness, pen = Witness(scripted), add_pen(scripted)
    pen("down {serial}", "motion 100 50", "pressure 32768", "tilt 0 30")
    witness.says("began 100.0 50.0 pencil samples=1 force=0.50 altitude=1.05 azimuth=1.57")
    pen("pressure 65535", "tilt -45 0")
    witness.says("moved 100.0 50.0 pencil samples=1 force=1.00 altitude=0.79 azimuth=3.14")
    pen("up", "proximity_out")
    witness.says("ended")
    assert scripted.asked("zwp_tablet_tool_v2", "set_cursor")


def test_the_eraser_end_says_so_and_a_removed_tool_cancels(scripted):
    witness, eraser = Witness(scripted), add_pen(scripted, ERASER)
    eraser("down {serial}")
    witness.says("began 1.0 200.0 eraser")
    scripted.emit("zwp_tablet_tool_v2", "removed")
    scripted.emit("zwp_tablet_pad_v2", "removed")
    scripted.emit("zwp_tablet_v2", "removed")
    witness.says("cancelled")
    until(
        lambda: (
            [name for name in scripted.objects if "tablet" in name]
            == scripted.all("zwp_tablet_manager_v2") + scripted.all("zwp_tablet_seat_v2")
        )
    )


def test_a_pen_paints_and_the_palm_does_not(scripted):
    scripted.launch([FINGERTIP, "paint"])
    scripted.send("down 0 400 300", "frame", "move 0 420 300", "frame")
    pen = add_pen(scripted)
    scripted.send("down 1 400 400", "frame", "move 0 440 300", "frame")
    pen("motion 100 100", "down {serial}")
    pen("motion 300 100")
    pen("up", "proximity_out")
    scripted.send("up 0", "up 1", "frame", "down 0 600 400", "frame")
    sees(scripted, {(200, 100): WHITE, (410, 300): BLACK, (440, 300): BLACK, (400, 400): BLACK, (600, 400): WHITE})


def test_a_pen_moves_resizes_and_closes_the_window(script):
    compositor = script(states=[ACTIVATED], decoration_mode=1)
    client, pen = compositor.launch([FINGERTIP, "spots"]), add_pen(compositor)
    pen("motion 300 50", "down 901")
    pen("motion 340 50")
    assert until(lambda: compositor.asked("xdg_toplevel", "move"))[0][1] == "901"
    pen("motion 850 650", "down 902")
    assert until(lambda: compositor.asked("xdg_toplevel", "resize"))[0][1:] == ["902", "10"]
    pen("motion 806 54", "down {serial}")
    pen("up")
    assert client.wait(5) == 0


def test_hovering_crosses_between_the_decorations_and_the_app(script):
    compositor = script(states=[ACTIVATED], decoration_mode=1)
    compositor.launch([FINGERTIP, "paint"])
    pen = add_pen(compositor)
    for count, x in enumerate([400, 10, 400], start=2):
        until(lambda count=count: len(compositor.asked("zwp_tablet_tool_v2", "set_cursor")) == count - 1)
        pen(f"motion {x} 300")
    compositor.send("down 0 500 400", "frame")
    pen("motion 300 300", "down {serial}")
    sees(compositor, {(300, 300): WHITE, (500, 400): BLACK})
    assert len(compositor.asked("zwp_tablet_tool_v2", "set_cursor")) == 4


def test_a_touchpad_pinches_and_turns_a_piece(scripted):
    scripted.launch([FINGERTIP, "pieces"])
    scripted.emit("wl_pointer", "enter {serial} {window} 400 300", "frame")
    updates = [f"update {{time}} 0 0 {1 + step / 20} 4.5" for step in range(1, 11)]
    scripted.emit("zwp_pointer_gesture_pinch_v1", "begin {serial} {time} {window} 2", *updates, "end {serial} {time} 0")
    picture = sees(scripted, {(400, 92): MAGENTA, (400, 84): BLACK})
    assert picture.box(MAGENTA)[2] - 400 == pytest.approx(150 * math.sqrt(2), abs=2)


def test_a_wheel_scrolls_and_a_button_that_leaves_the_window_is_cancelled(scripted):
    witness = Witness(scripted)
    scripted.emit("wl_pointer", "enter {serial} {window} 400 300", "axis_source 0", "axis {time} 0 15", "frame")
    witness.says("scroll -60.0")
    scripted.emit(
        "wl_pointer", "button {serial} {time} 273 1", "button {serial} {time} 272 1", "leave {serial} {window}"
    )
    witness.says("began 400.0 300.0 indirectPointer", "cancelled")


@pytest.mark.parametrize("layout, typed", [("us", "A a"), ("fr", "Q q"), ("ru", "Ф ф")])
def test_keys_follow_the_layout_and_repeat(scripted, layout, typed):
    witness = Witness(scripted)
    use_layout(scripted, layout)
    scripted.emit(
        "wl_keyboard", "repeat_info 20 100", "modifiers {serial} 1 0 0 0", f"key {{serial}} {{time}} {KEY_A} 1"
    )
    witness.says(f"key keyboardA {typed}", f"repeat keyboardA {typed}", "repeat")
    scripted.emit("wl_keyboard", "leave {serial} {window}")
    until(lambda: "abandoned" in witness.lines)
    assert_stays(lambda: len(witness.lines), 0.15)
    assert witness.lines[-1] == "abandoned"


@pytest.mark.parametrize("layout, key", [("us", KEY_Q), ("fr", KEY_A), ("ru", KEY_Q)])
def test_control_q_quits_in_any_layout(scripted, layout, key):
    client = scripted.launch([FINGERTIP])
    use_layout(scripted, layout)
    scripted.emit("wl_keyboard", "modifiers {serial} 4 0 0 0", f"key {{serial}} {{time}} {key} 1")
    assert client.wait(5) == 0


def test_keys_work_with_a_broken_keymap_and_so_does_every_kind_of_scheduled_work(scripted):
    witness = Witness(scripted)
    (scripted.dir / "keymap").write_text("not a keymap")
    scripted.emit(
        "wl_keyboard", f"keymap 1 {scripted.dir}/keymap 99999", *(f"key 1 {{time}} {KEY_T} {state}" for state in (1, 0))
    )
    witness.says("key keyboardT", "released")
    until(lambda: sorted(witness.lines) == ["link", "queue", "task", "timer"])


def test_an_app_keeps_the_screen_on_for_as_long_as_it_asks(scripted):
    Witness(scripted)
    for inhibitors in (1, 0):
        scripted.emit("wl_keyboard", *(f"key 1 {{time}} {KEY_I} {state}" for state in (1, 0)))
        scripted.sync()
        assert len(scripted.all("zwp_idle_inhibitor_v1")) == inhibitors


@pytest.mark.parametrize("has_capability", [True, False])
def test_a_pen_that_is_down_before_its_first_pressure_leaves_no_blot(scripted, has_capability):
    scripted.launch([FINGERTIP, "paint"])
    pen = add_pen(scripted, capabilities=[2] if has_capability else [])
    pen("motion 100 200", "down {serial}")
    sees(scripted, {(100, 200): WHITE})
    pen("pressure 100", "motion 300 200")
    pen("up")
    sees(scripted, {(200, 200): WHITE, (100, 206): BLACK})


def test_buffers_are_laid_out_so_that_kwin_need_not_copy_them(scripted):
    client = scripted.launch([FINGERTIP, "spots"], {"WAYLAND_DEBUG": "1"}, stderr=open(scripted.dir / "log", "w"))
    client.terminate()
    client.wait()
    log = (scripted.dir / "log").read_text()
    assert {int(size) % 4096 for size in re.findall(r"create_pool\(.*, (\d+)\)", log)} == {0}
    strides = {
        (int(width), int(stride)) for width, stride in re.findall(r"create_buffer\(.*, (\d+), \d+, (\d+), \d+\)", log)
    }
    assert {stride % 256 for _, stride in strides} == {0}
    assert any(stride > 4 * width for width, stride in strides)
