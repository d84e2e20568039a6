"""An app with its own UIApplication and its own keypad: what it hears, its secrets, and its mistakes with threads."""

import subprocess

from PIL import Image, ImageSequence

from rig.picture import Picture
from support import BLUE, PANEL_APP, RED, assert_fails, run

PIN, KEYPAD, SECRET_VIEW, FIELD, SET_TEXT, SET_TINT = ((150, 100 * row + 50) for row in range(6))
MASK = (128, 128, 128)


def trace_of(folder, *places):
    taps = [f"{second + 1} down 0 {x} {y}\n{second + 1}.05 up 0\n" for second, (x, y) in enumerate(places)]
    (folder / "in.trace").write_text("fingertip 1\nsize 1280 800\n" + "".join(taps))
    return folder / "in.trace"


def replay(folder, *places, **outputs):
    env = {"HOME": folder, "FINGERTIP_HEADLESS": "1", "FINGERTIP_REPLAY": trace_of(folder, *places)}
    env |= {f"FINGERTIP_{kind.upper()}": folder / name for kind, name in outputs.items()}
    return subprocess.run([PANEL_APP], env=env | {"SWIFT_BACKTRACE": "enable=no"}, capture_output=True, text=True)


def downs(trace):
    return [tuple(map(int, line.split()[3:5])) for line in trace.read_text().splitlines() if " down " in line]


def test_a_subclass_of_the_application_hears_every_touch_and_action(tmp_path):
    result = replay(tmp_path, KEYPAD, FIELD, (640, 615))
    assert result.stdout.splitlines() == ["event", "action pressKey:", "event", "event"]


def test_a_pin_on_the_apps_own_keypad_is_in_no_trace_and_no_video(tmp_path):
    (tmp_path / "out.trace").touch(mode=0o644)
    result = replay(tmp_path, PIN, KEYPAD, record="out.trace", video="out.gif")
    assert "action pressKey:" in result.stdout
    assert downs(tmp_path / "out.trace") == [PIN]
    assert (tmp_path / "out.trace").stat().st_mode & 0o777 == 0o600
    frames = [Picture(frame.convert("RGB")) for frame in ImageSequence.Iterator(Image.open(tmp_path / "out.gif"))]
    assert {frame.at(10, 150) for frame in frames} == {BLUE}


def test_a_view_that_holds_a_secret_is_in_no_trace_and_no_screenshot(tmp_path):
    replay(tmp_path, SECRET_VIEW, KEYPAD, record="out.trace", screenshot="out.png")
    assert downs(tmp_path / "out.trace") == [KEYPAD]
    picture = Picture.open(tmp_path / "out.png")
    assert picture.box(MASK) == (0, 200, 200, 300)
    assert picture.at(*KEYPAD) == RED


def test_a_common_call_on_another_thread_is_named_once_and_made_on_the_main_one(tmp_path):
    result = replay(tmp_path, SET_TEXT, screenshot="out.png")
    assert result.returncode == 0
    assert [line.split()[1] for line in result.stderr.splitlines()] == ["UILabel.text", "UILabel.backgroundColor"]
    assert result.stderr.count("main thread") == 2
    assert Picture.open(tmp_path / "out.png").at(395, 5) == RED


def test_any_other_change_on_another_thread_stops_the_app_and_shrinks_to_its_tap(tmp_path):
    result = replay(tmp_path, KEYPAD, SET_TEXT, SET_TINT, KEYPAD)
    assert result.returncode < 0
    assert "UISwitch must be on the main thread" in result.stderr.splitlines()[-1]
    shrunk = run("shrink", tmp_path / "in.trace", tmp_path / "short.trace", "--", PANEL_APP)
    assert "1 of 4 touches" in shrunk.stdout
    assert downs(tmp_path / "short.trace") == [SET_TINT]


def test_a_trace_that_does_no_harm_is_not_shrunk(tmp_path):
    assert_fails(
        run("shrink", trace_of(tmp_path, KEYPAD), tmp_path / "short.trace", "--", PANEL_APP), 1, "does not fail"
    )


def test_font_sizes_do_not_pile_up():
    first, _, last = map(int, subprocess.check_output([PANEL_APP, "fonts"], text=True).split())
    assert (last - first) * 4096 < 8e6
