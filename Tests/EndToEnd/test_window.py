"""Sizes, scales and buffers, against the scripted compositor."""

import re
import struct

import pytest

from rig.compositor import line, until, until_at_rest
from rig.scripted import ACTIVATED, FULLSCREEN, MAXIMIZED, NEWEST, OLDEST, RESIZING
from support import BLACK, FINGERTIP, GREY, MOTION, WHITE, Witness, assert_ends_cleanly, sees

WHOLE_SCALES = {name: version for name, version in NEWEST.items() if name != "wp_fractional_scale_manager_v1"}


def test_the_window_introduces_itself_and_asks_for_server_side_decorations(script):
    compositor = script(size=(0, 0), states=[ACTIVATED])
    client = compositor.launch([FINGERTIP, "paint", "--size", "700x500"])
    assert compositor.asked("xdg_toplevel", "set_title") == [["Fingertip", "Paint"]]
    assert compositor.asked("xdg_toplevel", "set_app_id") == [["fingertip"]]
    assert compositor.asked("xdg_toplevel", "set_min_size") == [["360", "320"]]
    assert compositor.asked("zxdg_toplevel_decoration_v1", "set_mode") == [["2"]]
    assert compositor.shown.size == (700, 500)
    compositor.emit("zxdg_toplevel_decoration_v1", "configure 1")
    compositor.configure((0, 0))
    until(lambda: compositor.shown.geometry == (32, 32, 700, 544))
    compositor.emit("xdg_toplevel", "close")
    assert client.wait(5) == 0


@pytest.mark.parametrize("offers", [OLDEST, NEWEST], ids=["oldest", "newest"])
def test_the_buffer_fits_each_acknowledged_state(script, offers):
    compositor = script(offers, size=(0, 0), states=[MAXIMIZED], decoration_mode=1)
    client = compositor.launch([FINGERTIP, "--size", "700x500"])
    assert compositor.shown.size == (700, 544)
    for size, states, surface in [
        ((1001, 777), [MAXIMIZED], (1001, 777)),
        ((0, 0), [FULLSCREEN], (700, 500)),
        ((600, 1024), [FULLSCREEN], (600, 1024)),
        ((0, 0), [], (764, 608)),
        ((-5, 3), [99], (764, 428)),
    ]:
        compositor.configure(size, states)
        until(lambda surface=surface: compositor.shown.size == surface, f"a surface of {surface}")
    assert_ends_cleanly(client)


def test_a_fractional_scale_is_sharp_and_can_change(script):
    compositor = script(size=(801, 601))
    compositor.launch([FINGERTIP, "paint"])
    compositor.drag([line((100, 200), (300, 200))], steps=2)
    for scale, pixels in [(1.5, (1202, 902)), (1.25, (1001, 751)), (1, (801, 601))]:
        compositor.emit("wp_fractional_scale_v1", f"preferred_scale {int(scale * 120)}")
        until(lambda pixels=pixels: compositor.shown.pixels == pixels)
        top = 190 * scale
        sees(
            compositor,
            {(200, int(top) - 1): BLACK, (200, int(top + 0.5)): WHITE, (pixels[0] - 1, pixels[1] - 1): (28, 28, 31)},
        )
        assert (compositor.shown.size, compositor.shown.scale) == ((801, 601), 1)


def test_the_scale_follows_the_outputs_that_the_window_is_on(script):
    compositor = script(WHOLE_SCALES, size=(801, 601))
    compositor.launch([FINGERTIP, "spots"])
    first = compositor.find("wl_output")
    compositor.output_scale = 2
    compositor.tell("global wl_output 4")
    second = until(lambda: compositor.all("wl_output")[1:])[0]
    for target, events, scale in [
        (compositor.window, [f"enter {first}", f"enter {second}"], 2),
        (second, ["scale 3", "done"], 3),
        (compositor.window, [f"leave {second}"], 1),
        (first, ["scale 2000000000", "done"], 8),
        (first, ["scale -1", "done"], 1),
    ]:
        compositor.emit(target, *events)
        until(lambda scale=scale: compositor.shown.scale == scale, f"scale {scale}")
        assert compositor.shown.size == (801, 601)


@pytest.mark.parametrize("side, scale", [(48, 2), (47, 1), (None, None)], ids=["even", "odd", "no theme"])
def test_the_cursor_follows_the_theme_and_the_scale(script, tmp_path, side, scale):
    if side:
        (tmp_path / "mine/cursors").mkdir(parents=True)
        header = struct.pack(
            "<4s3I3I9I", b"Xcur", 16, 65536, 1, 0xFFFD0002, 48, 28, 36, 0xFFFD0002, 48, 1, side, side, 8, 8, 0
        )
        (tmp_path / "mine/cursors/default").write_bytes(header + b"\xff" * 4 * side * side)
    compositor = script(WHOLE_SCALES, output_scale=2)
    compositor.launch([FINGERTIP], {"XCURSOR_PATH": str(tmp_path), "XCURSOR_THEME": "mine", "HOME": None})
    compositor.emit("wl_pointer", "enter 77 {window} 10 10", "frame")
    serial, surface, *hotspot = until(lambda: compositor.asked("wl_pointer", "set_cursor"))[0]
    compositor.sync()
    requests = {verb: rest for name, verb, *rest in compositor.requests if name == surface}
    assert serial == "77"
    assert "commit" in requests
    if side:
        assert (requests["attach"][1], requests["set_buffer_scale"], hotspot[0]) == (
            str(side),
            [str(scale)],
            str(8 // scale),
        )


def test_held_buffers_are_never_written_and_drawing_resumes_on_release(scripted):
    scripted.launch([FINGERTIP, "spots"])
    scripted.releases_buffers = False
    scripted.drag([line((100, 300), (700, 300))], steps=40, lift=False)
    scripted.sync()
    held, scripted.held, scripted.releases_buffers = scripted.held, [], True
    assert len(held) == 3
    scripted.tell(*(f"release {buffer}" for buffer in held))
    assert sees(scripted, {(748, 300): GREY}).box(GREY)[0] >= 650


def test_a_second_buffer_is_ready_before_the_first_touch_but_not_during_a_resize(scripted, tmp_path):
    def buffers_once_at_rest():
        scripted.sync()
        until_at_rest(client)
        return len(re.findall(r"create_pool\(.*, \d{7}\)", (tmp_path / "log").read_text()))  # A cursor's is smaller.

    with open(tmp_path / "log", "w") as log:
        client = scripted.launch([FINGERTIP, "paint"], {"WAYLAND_DEBUG": "1"}, stderr=log)
    until(lambda: buffers_once_at_rest() == 2, "a second buffer")
    scripted.configure((700, 500), [RESIZING])
    assert buffers_once_at_rest() == 3
    scripted.configure((700, 500))
    until(lambda: buffers_once_at_rest() == 4, "a second buffer of the new size")
    before = scripted.shot().image
    scripted.send("down 0 300 400", "frame")
    after = sees(scripted, {(300, 400): WHITE}).image
    assert after.crop((0, 0, 700, 300)).tobytes() == before.crop((0, 0, 700, 300)).tobytes()


def test_a_list_scrolls_by_starting_its_buffers_at_other_rows(scripted, tmp_path):
    with open(tmp_path / "log", "w") as log:
        client = scripted.launch([MOTION, "list", "no photo"], {"WAYLAND_DEBUG": "1"}, stderr=log)
    before = scripted.shot().image
    scripted.send("down 0 400 550", "frame")
    for y in [*range(540, 280, -20), 320, 340]:
        scripted.send(f"move 0 400 {y}", "frame")
        scripted.sync()
        until_at_rest(client)  # Or it would draw only the last of several moves.
    after = scripted.shot().image
    assert after.crop((0, 0, 780, 400)).tobytes() == before.crop((0, 200, 780, 600)).tobytes()
    assert len(set(re.findall(r"create_buffer\(new id \S+ (\d+)", (tmp_path / "log").read_text()))) > 3


def test_a_hidden_window_stops_drawing_and_catches_up(scripted):
    client = scripted.launch([FINGERTIP, "paint"])
    scripted.is_visible = False
    scripted.drag([line((100, 100), (700, 100))], steps=40)
    until_at_rest(client)
    before = scripted.commit_count
    scripted.drag([line((100, 300), (700, 300))], steps=40)
    assert scripted.commit_count == before
    scripted.is_visible = True
    sees(scripted, {(690, 100): WHITE, (400, 300): WHITE})


@pytest.mark.parametrize("interface", ["wl_output", "wl_seat"])
def test_a_global_that_is_gone_before_we_could_bind_it_does_no_harm(scripted, interface):
    witness = Witness(scripted)
    scripted.tell(f"global {interface} 3", f"withdraw {interface}", f"global {interface} 3")
    until(lambda: scripted.all(interface) and ["registry", "bind", scripted.find(interface), "3"] in scripted.requests)
    scripted.sync()
    scripted.sync()
    scripted.send("down 0 10 10", "frame")
    witness.says("began")


def test_a_fractional_size_is_rounded_in_exact_arithmetic(script):
    compositor = script(size=(810, 650))
    compositor.launch([FINGERTIP, "spots"])
    compositor.emit("wp_fractional_scale_v1", "preferred_scale 138")
    until(lambda: compositor.shown.pixels != (810, 650))
    assert compositor.shown.pixels == (932, 748)
