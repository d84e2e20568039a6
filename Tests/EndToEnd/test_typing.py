"""Typing under compositors: our keyboard, real keys, input methods and the clipboard."""

import re
import subprocess

import pytest

from rig.compositor import until, until_at_rest
from rig.desktops import KWin, Mutter, Sway
from rig.scripted import NEWEST
from support import CTRL, KEY_A, KEY_B, KEY_C, WITNESS, Witness, assert_stays, press, use_layout

NAME, SECRET = (200, 44), (200, 124)
KEY_E, KEY_V, KEY_EQUAL = 18, 47, 13
WITH_INPUT_METHOD = NEWEST | {"zwp_text_input_manager_v3": 1}


def place_of(letter, rows=("qwertyuiop", "asdfghjkl", "zxcvbnm")):
    """Where our keyboard has a letter on a screen of 1280 by 800."""
    row = next(index for index, letters in enumerate(rows) if letter in letters)
    return 640 + 100 * (rows[row].index(letter) - (len(rows[row]) - 1) / 2), 543 + 72 * row


def strike(scripted, *keys):
    scripted.emit("wl_keyboard", *(f"key 1 {{time}} {key} {state}" for key in keys for state in (1, 0)))


def test_a_finger_types_a_name_and_a_secret_that_leaves_no_trace(weston):
    trace = weston.dir / "typed.trace"
    witness = Witness(weston, "form", env={"FINGERTIP_RECORD": str(trace), "FINGERTIP_DEBUG": "gestures"})
    weston.tap(*NAME)
    witness.says("name began", "keyboard 502")
    for letter in "ada":
        weston.tap(*place_of(letter))
    witness.says("name [A]", "name [Ad]", "name [Ada]")
    weston.tap(*SECRET)
    witness.says("secret began")
    before = trace.read_text()
    weston.tap(*place_of("p"))
    witness.says("secret [p]")
    press(weston, KEY_B)
    witness.says("secret [pb]")
    weston.send("key 28 1", "key 28 0")
    assert_stays(lambda: witness.lines, 0.1)
    witness.process.terminate()
    log = witness.process.stderr.read()
    assert trace.read_text() == before
    assert log.count("on KeyboardView") == 3

    replay = subprocess.run(
        [WITNESS, "form"], env={"FINGERTIP_HEADLESS": "1", "FINGERTIP_REPLAY": trace}, capture_output=True, text=True
    )
    assert "name [Ada]" in replay.stdout
    assert "secret [" not in replay.stdout


@pytest.mark.parametrize(("layout", "place", "typed"), [("de", (640, 543), "Z"), ("ru", (620, 615), "Р")])
def test_the_keyboard_has_the_letters_of_the_users_layout(script, layout, place, typed):
    scripted = script(size=(1280, 800))
    witness = Witness(scripted, "form")
    use_layout(scripted, layout)
    scripted.tap(*NAME)
    witness.says("name began", "keyboard")
    scripted.tap(*place)
    witness.says(f"name [{typed}]")


def test_dead_keys_compose(scripted):
    witness = Witness(scripted, "form", env={"FINGERTIP_KEYBOARD": "off"})
    use_layout(scripted, "de")
    scripted.tap(*NAME)
    witness.says("name began")
    strike(scripted, KEY_EQUAL, KEY_E, KEY_E)
    witness.says("name [é]", "name [ée]")


def test_an_input_method_composes_and_is_told_of_the_text_but_not_of_a_secret(script):
    scripted = script(WITH_INPUT_METHOD)
    trace = scripted.dir / "composed.trace"
    witness = Witness(scripted, "form", env={"FINGERTIP_RECORD": str(trace), "FINGERTIP_KEYBOARD": "off"})

    def answer(*events):
        scripted.sync()
        scripted.emit("zwp_text_input_v3", *events, f"done {len(scripted.asked('zwp_text_input_v3', 'commit'))}")

    scripted.emit("zwp_text_input_v3", "enter {window}")
    scripted.tap(*NAME)
    witness.says("name began")
    answer("preedit_string にほ 6 6")
    witness.says("name [にほ] marked")
    answer("commit_string 日本")
    assert witness.says("name [日本]") == ["name [日本]"]
    until(lambda: ["日本", "6", "6"] in scripted.asked("zwp_text_input_v3", "set_surrounding_text"))
    answer("delete_surrounding_text 3 4000000000", "preedit_string x 999 -5")
    witness.says("name [日]", "name [日x] marked")

    scripted.tap(*SECRET)
    witness.says("secret began")
    scripted.emit("zwp_text_input_v3", "commit_string late", "done 1")
    answer("commit_string hunter")
    witness.says("secret [hunter]")
    scripted.sync()
    assert scripted.asked("zwp_text_input_v3", "set_content_type")[-1] == ["192", "8"]
    assert scripted.asked("zwp_text_input_v3", "set_surrounding_text")[-1] == ["******", "6", "6"]
    answer("commit_string é")
    answer("delete_surrounding_text 2 0")
    witness.says("secret [hunteré]", "secret [hunte]")
    assert "hunter" not in str(scripted.requests)
    assert "68+75" not in trace.read_text()
    assert witness.lines == []

    replay = subprocess.run(
        [WITNESS, "form"], env={"FINGERTIP_HEADLESS": "1", "FINGERTIP_REPLAY": trace}, capture_output=True, text=True
    )
    assert "name [日x] marked" in replay.stdout


def open_form(compositor, log, **variables):
    """Starts the form with libwayland's log on, and waits until the compositor has offered it an input method."""
    with open(log, "w") as file:
        env = {"WAYLAND_DEBUG": "client", **variables}
        witness = Witness(compositor, "form", env=env, stderr=file, waits=False)
    until(lambda: re.search(r"zwp_text_input_v3[@#]\d+\.enter", log.read_text()), "text-input's enter", seconds=20)
    until_at_rest(witness.process, quiet=0.5)
    return witness


def text_input_requests(log):
    return re.findall(r"-> zwp_text_input_v3[@#]\d+\.(enable|disable|commit)", log.read_text())


def test_gnome_is_asked_for_its_keyboard_at_each_tap(tmp_path):
    with Mutter() as mutter:
        # A window as large as the screen is maximized, with our title bar above the form.
        witness = open_form(mutter, tmp_path / "log", FINGERTIP_SIZE="1280x756")
        mutter.tap(200, 88)
        witness.says("name began")
        until(lambda: text_input_requests(tmp_path / "log") == ["enable", "commit"] * 2)
        mutter.tap(400, 88)
        until(lambda: text_input_requests(tmp_path / "log") == ["enable", "commit"] * 3)
        assert_stays(lambda: witness.lines, 0.4)
        assert witness.lines == []


@pytest.mark.parametrize("desktop", [Mutter, KWin])
def test_a_fullscreen_app_brings_its_own_keyboard(desktop, tmp_path):
    with desktop() as compositor:
        witness = open_form(compositor, tmp_path / "log", FINGERTIP_FULLSCREEN="1")
        compositor.tap(*NAME)
        witness.says("name began", "keyboard 502")
        compositor.tap(*place_of("a"))
        witness.says("name [A]")
        # GNOME would show its own beside it. KWin has none chosen.
        assert ("enable" in text_input_requests(tmp_path / "log")) == (desktop is KWin)


def test_a_window_under_sway_with_fcitx5_gets_our_keyboard_and_keeps_the_input_method(tmp_path):
    with Sway() as sway:
        sway.start_bus()
        sway.spawn(["fcitx5"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        witness = open_form(sway, tmp_path / "log")
        sway.tap(*NAME)
        witness.says("name began", "keyboard 502")
        sway.tap(*place_of("a"))
        witness.says("name [A]")
        press(sway, KEY_B)
        witness.says("name [Ab]")
        assert "enable" in text_input_requests(tmp_path / "log")


def test_a_clipboard_whose_owner_never_answers_does_not_hang_the_app(script):
    scripted = script(NEWEST | {"wl_data_device_manager": 3})
    witness = Witness(scripted, "form", env={"FINGERTIP_KEYBOARD": "off"})
    use_layout(scripted, "us")
    scripted.emit("wl_data_device", "data_offer")
    scripted.emit("wl_data_offer", "offer text/plain")
    scripted.emit("wl_data_device", f"selection {scripted.find('wl_data_offer')}")
    scripted.tap(*NAME)
    scripted.emit("wl_keyboard", "modifiers 1 4 0 0 0")
    strike(scripted, KEY_V)
    scripted.emit("wl_keyboard", "modifiers 1 0 0 0 0")
    strike(scripted, KEY_A)
    witness.says("name began", "name [a]")
    assert len(scripted.asked("wl_data_offer", "receive")) == 1


def test_copy_and_paste_with_wl_clipboard():
    with Sway() as sway:

        def clipboard():
            paste = sway.spawn(["wl-paste", "--no-newline"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            return paste.communicate(timeout=10)[0].decode()

        witness = Witness(sway, "form", env={"FINGERTIP_KEYBOARD": "off"})
        sway.spawn(["wl-copy", "--foreground", "Grüße, 世界"])
        until(lambda: clipboard() == "Grüße, 世界")
        sway.tap(*NAME)
        witness.says("name began")
        for keys in [(CTRL, KEY_V), (KEY_B,), (CTRL, KEY_A), (CTRL, KEY_C)]:
            press(sway, *keys)
        witness.says("name [Grüße, 世界]", "name [Grüße, 世界b]")
        until(lambda: clipboard() == "Grüße, 世界b")
