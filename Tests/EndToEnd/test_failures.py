"""What happens when the compositor or the machine lets the app down."""

import os
import random
import resource
import subprocess

import pytest

from rig.compositor import line, until, until_at_rest
from rig.process import descriptor_count, memory_mb
from rig.scripted import FULLSCREEN, NEWEST, OLDEST
from support import FINGERTIP, GREY, IS_SANITIZED, KEY_C, WHITE, Witness, assert_ends_cleanly, assert_fails, run, sees


@pytest.mark.parametrize("cause", ["closed the connection", "scripted objection"])
def test_a_lost_compositor_cancels_touches_and_is_named(scripted, cause):
    witness = Witness(scripted)
    scripted.send("down 0 10 10", "frame")
    witness.says("began")
    scripted.process.kill() if "closed" in cause else scripted.tell(f"error {scripted.window}")
    witness.says("cancelled", "failed", "terminating")
    assert witness.process.wait(5) == 1
    [message] = witness.process.stderr.read().splitlines()
    assert cause in message


@pytest.mark.parametrize("missing", ["wl_compositor", "wl_shm", "xdg_wm_base"])
def test_a_missing_global_is_named(script, missing):
    compositor = script({name: version for name, version in OLDEST.items() if name != missing})
    assert_fails(run(env=compositor.env), 1, missing)


def test_a_buffer_that_cannot_be_allocated_is_an_error(scripted):
    result = run(env=scripted.env, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20)))
    assert_fails(result, 1, "cannot allocate", "800×600")


def test_a_window_of_nonsensical_size_is_an_error(script):
    assert_fails(run(env=script(NEWEST, size=(2**31 - 1, 2**31 - 1)).env), 1, "16384")


def test_without_a_font_or_a_home_everything_else_works(scripted, tmp_path):
    (tmp_path / "fonts.conf").write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    env = {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf"), "HOME": None}
    client = scripted.launch([FINGERTIP, "paint"], env, stderr=subprocess.PIPE, text=True)
    scripted.drag([line((100, 100), (300, 100))], steps=2)
    sees(scripted, {(200, 100): WHITE})
    assert_ends_cleanly(client)
    [warning] = client.stderr.read().splitlines()
    assert "no font" in warning


def soak(compositor, client, events):
    """Sends random events and resizes, and returns memory and descriptors after a fifth of them and at the end."""
    chance, readings, batch = random.Random(1), [], 500

    def event():
        finger, place = chance.randrange(12), f"{chance.uniform(-50, 850):.1f} {chance.uniform(-50, 650):.1f}"
        forms = [
            f"move {finger} {place}",
            "frame",
            f"down {finger} {place}",
            f"up {finger}",
            f"shape {finger} 9 9",
            "cancel",
        ]
        return chance.choices(forms, [60, 20, 8, 8, 3, 0.2])[0]

    for index in range(1, events // batch + 1):
        compositor.send(*(event() for _ in range(batch)))
        if index % 2:
            compositor.configure(
                (chance.randrange(480, 900), chance.randrange(320, 700)), chance.choice([[], [FULLSCREEN]])
            )
        compositor.sync()
        if index * batch in (events // 5, events):
            compositor.send(*(f"up {finger}" for finger in range(12)), "frame")
            compositor.configure((800, 600), [FULLSCREEN])
            until(lambda: compositor.shown.size == (800, 600))
            compositor.sync()
            until_at_rest(client)  # A buffer has descriptors while it is being made.
            readings.append((memory_mb(client.pid, "Anonymous"), descriptor_count(client.pid)))
    return readings


def test_a_million_random_events_leave_no_spot_and_flat_memory(scripted):
    client = scripted.launch([FINGERTIP, "spots"])
    early, late = soak(scripted, client, int(os.environ.get("SOAK_EVENTS", 1_000_000)))
    assert late[1] == early[1]
    assert IS_SANITIZED or late[0] < early[0] + 2
    until(lambda: scripted.shot().count(GREY) == 0, "the last spot to go")
    assert len(scripted.all("wl_surface")) == 1
    assert_ends_cleanly(client)


def test_random_events_leave_no_touch_down_in_a_view_with_recognizers(scripted):
    witness = Witness(scripted, "quiet")
    soak(scripted, witness.process, 20_000)
    scripted.emit("wl_keyboard", f"key {{serial}} {{time}} {KEY_C} 1")
    assert until(lambda: [heard for heard in witness.lines if heard.startswith("down")]) == ["down 0"]
