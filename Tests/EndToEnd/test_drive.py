"""`fingertip drive`, with programs of other toolkits and with our own."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from rig.build import ROOT, compiled
from rig.compositor import until
from rig.picture import Picture
from support import BLACK, FINGERTIP, GREY, STROKE, WHITE, WITNESS, assert_fails, run

ORANGE = (255, 149, 0)
# The keys of a German keyboard, whose Z is where the US one has Y, then an input method, and Return.
KEYS = """fingertip 1
size 640 400
0.00 key down 225
0.01 key down 28 text=5a plain=7a with=shift
0.02 key up 28 with=shift
0.03 key up 225 with=shift
0.04 key down 18 text=6f
0.05 key repeated 18 text=6f
0.06 key up 18
0.07 key down 42 text=8
0.08 key up 42
0.09 key down 46
0.10 key up 46
0.11 key down 8 text=e9 plain=65
0.12 key up 8
0.13 key down 30 text=21 plain=31 with=shift
0.14 key up 30
0.15 edit marked=6b
0.16 edit text=6f22+5b57
0.17 key down 40
0.18 key up 40
"""
MOUSE = """fingertip 1
size 640 400
0.0 down 0 300 200 tool=mouse role=hover
0.1 down 1 300 200 tool=mouse
0.2 up 1
0.7 down 1 300 200 tool=mouse buttons=2
0.8 up 1
0.9 down 2 300 200 tool=wheel role=scroll
1.0 move 2 300 160
1.1 up 2
1.2 down 2 200 200 tool=wheel role=transform modifiers=4
1.2 down 3 400 200 tool=wheel role=transform modifiers=4
1.3 move 2 190 200
1.3 move 3 410 200
1.4 up 2
1.4 up 3
1.5 down 4 200 300 tool=pen
1.6 up 4
"""


@pytest.fixture(params=[("gtk_form.c", "gtk4"), ("qt_form.cpp", "Qt6Widgets")], ids=["GTK", "Qt"])
def form(request, tmp_path):
    """Plays a trace into a program that prints what it gets."""

    def play(trace):
        (tmp_path / "trace").write_text(trace)
        program = compiled(f"native/{request.param[0]}", request.param[1])
        result = run("drive", tmp_path / "trace", "--", program, env={"HOME": str(tmp_path), "LANG": "C.UTF-8"})
        assert result.returncode == 0, result.stderr
        return result.stdout.splitlines()

    return play


def test_keys_type_what_they_typed_on_any_layout(form):
    assert form(KEYS) == ["text Zoé!漢字"]


def test_a_mouse_stays_a_mouse_and_a_pen_becomes_a_finger(form):
    assert form(MOUSE) == ["mouse 1", "mouse 3", "wheel down", "wheel up with control", "finger 1"]


def test_a_wheel_scrolls_as_far_as_it_did(tmp_path):
    (tmp_path / "trace").write_text(MOUSE)
    assert "scroll -40.0" in run("drive", tmp_path / "trace", "--", WITNESS).stdout.splitlines()


def test_a_cancelled_touch_is_no_tap_and_the_next_one_arrives(tmp_path):
    (tmp_path / "trace").write_text("fingertip 1\nsize 640 400\n0 down 0 9 9\n.1 cancel\n.11 down 0 50 9\n.2 up 0\n")
    said = run("drive", tmp_path / "trace", "--", WITNESS).stdout.splitlines()
    assert [line.split()[:2] for line in said[:3]] == [["began", "9.0"], ["cancelled", "9.0"], ["began", "50.0"]]
    assert said.count("tap") == 1


def test_a_burst_does_not_overrun_weston_and_a_small_window_lies_on_black(tmp_path, stroke):
    """The program takes no input, since Weston drops a client that falls behind."""
    stroke.write_text(STROKE + "".join(f"{1 + step / 1e6:.6f} move 0 {step / 50} 300\n" for step in range(20_000)))
    result = run("drive", stroke, "--screenshot", tmp_path / "out.png", "--", "weston-simple-shm")
    assert result.returncode == 0, result.stderr
    # Its border is white. That of Weston 14 fills the screen, and that of Weston 10 does not.
    assert Picture.open(tmp_path / "out.png").at(0, 0) in (BLACK, WHITE)


def test_a_video_shows_the_ink_grow_behind_a_ring(tmp_path, stroke):
    stroke.write_text(STROKE + "1 move 0 501 200\n1.5 up 0\n")
    assert run("drive", stroke, "--video", tmp_path / "out.gif", "--", FINGERTIP, "paint").returncode == 0
    frames = [Picture(frame) for frame in ImageSequence.Iterator(Image.open(tmp_path / "out.gif"))]
    assert [frames[0].at(300, 200), frames[-1].at(300, 200), frames[-1].at(500, 226)] == [BLACK, WHITE, BLACK]
    assert pytest.approx(ORANGE, abs=8) in [frame.at(500, 226) for frame in frames]
    assert_fails(run("drive", stroke, "--video", tmp_path / "out.mp4", "--", "true"), 2, ".gif")


def test_the_picture_of_a_program_that_ends_is_its_last_window(tmp_path, stroke):
    stroke.write_text(STROKE + "1000 up 0\n")
    script = f"timeout 4 {FINGERTIP} spots; sleep 0.5"
    assert run("drive", stroke, "--screenshot", tmp_path / "out.png", "--", "sh", "-c", script).returncode == 0
    assert Picture.open(tmp_path / "out.png").at(548, 200) == GREY


def processes_in(folder):
    """Those that were started with `folder` as their TMPDIR."""

    def has_it(path):
        try:
            return f"TMPDIR={folder}".encode() in path.read_bytes()
        except OSError:
            return False

    return [path.parent.name for path in Path("/proc").glob("[0-9]*/environ") if has_it(path)]


@pytest.mark.parametrize(
    ("source", "packages", "arguments"),
    [("peers/gtk.c", "gtk4", ["paint"]), ("peers/qt.cpp", "Qt6Gui", ["paint"])],
    ids=["GTK", "Qt"],
)
def test_a_program_of_another_toolkit_is_driven(tmp_path, stroke, source, packages, arguments):
    program, picture = compiled(source, packages), tmp_path / "out.png"
    result = run("drive", stroke, "--screenshot", picture, "--", program, *arguments, env={"HOME": str(tmp_path)})
    assert result.returncode == 0, result.stderr
    shot = Picture.open(picture)
    assert (shot.size, shot.at(300, 200), shot.at(300, 300)) == ((640, 400), WHITE, BLACK)


def test_drive_passes_on_the_status_and_leaves_nothing_behind(tmp_path, stroke):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    script = f"setsid sleep 1000 & timeout 1 {FINGERTIP} spots; exit 7"
    assert run("drive", stroke, "--", "sh", "-c", script, env={"TMPDIR": str(scratch)}).returncode == 7
    assert (processes_in(scratch), list(scratch.iterdir())) == ([], [])


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_a_drive_that_is_ended(tmp_path, stroke, ending):
    stroke.write_text(STROKE + "1000 up 0\n")
    env = {"PATH": os.environ["PATH"], "TMPDIR": str(tmp_path)}
    drive = subprocess.Popen([FINGERTIP, "drive", stroke, "--", FINGERTIP, "spots"], env=env)
    until(lambda: len(processes_in(tmp_path)) == 3, "Weston and the program")
    drive.send_signal(ending)
    assert drive.wait(10) in (143, -9)
    until(lambda: not processes_in(tmp_path), "all to end")


def test_a_tiny_screen_works_or_the_least_size_is_named(stroke):
    result = run("drive", stroke, "--size", "200x100", "--", FINGERTIP, "spots")
    assert (result.returncode, result.stderr[-15:]) in [(0, ""), (1, "--size 200x128\n")]


def test_drive_names_what_is_missing(stroke):
    assert_fails(run("drive", stroke, "--", sys.executable, env={"PATH": "/nowhere"}), 1, "the package weston")
    assert_fails(run("drive", stroke, "--", "no-such-program"), 1, "no-such-program", "No such file")
    assert_fails(run("drive", stroke, "--", "true"), 1, "without showing a window")
    assert_fails(run("drive", stroke), 2, "COMMAND")


def test_the_job_in_the_manual_passes_and_can_fail(tmp_path, stroke):
    job = re.search(r"```sh\n(#!/bin/sh.*?)```", (ROOT / "docs/testing.md").read_text(), flags=re.DOTALL)[1]
    (tmp_path / "tests").mkdir()
    stroke.rename(tmp_path / "tests/drag.trace")
    (tmp_path / "my-app").write_text(f"#!/bin/sh\nexec {FINGERTIP} ${{SCENE:-spots}}\n")
    (tmp_path / "my-app").chmod(0o755)
    env = {"PATH": f"{Path(FINGERTIP).parent}:{os.environ['PATH']}", "HOME": str(tmp_path)}
    env["ASAN_OPTIONS"] = os.environ.get("ASAN_OPTIONS", "")

    def status(**more):
        return subprocess.run(["sh", "-c", job], cwd=tmp_path, env=env | more).returncode

    assert status() == 1
    assert Picture.open(tmp_path / "results/drag.png").at(548, 200) == GREY
    (tmp_path / "results/drag.png").rename(tmp_path / "tests/drag.png")
    assert (status(), status(SCENE="pieces")) == (0, 1)
    assert Picture.open(tmp_path / "results/drag.diff.png").count((255, 0, 0)) > 1000
