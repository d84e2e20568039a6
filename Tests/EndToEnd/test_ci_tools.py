"""What a CI job uses: compare, convert and video."""

import gzip
import json

from PIL import Image, ImageSequence

from rig.build import ROOT
from rig.picture import Picture
from support import BLACK, FINGERTIP, STROKE, WHITE, assert_fails, run

SAMPLES = ROOT / "Tests/Base/RecordingsTests/Samples"


def test_compare_has_a_tolerance_and_keeps_its_inputs(tmp_path):
    first, second, small = (tmp_path / f"{name}.png" for name in "abc")
    for path, size, grey in [(first, 9, 100), (second, 9, 103), (small, 8, 100)]:
        Image.new("RGB", (size, 5), (grey,) * 3).save(path)
    assert [run("compare", first, second, "--tolerance", n).returncode for n in ("2", "3")] == [1, 0]
    assert run("compare", first, small).stdout == "the pictures differ in size: 9×5 and 8×5\n"
    assert_fails(run("compare", first, second, "--diff", first), 1, "another file")
    assert_fails(run("compare", first, ROOT / "README.md"), 1, "README.md is not")


def test_a_video_shows_the_ring_where_the_finger_goes(tmp_path, stroke):
    assert run("paint", "--headless", "--replay", stroke, "--video", tmp_path / "out.gif").returncode == 0
    frames = [Picture(frame) for frame in ImageSequence.Iterator(Image.open(tmp_path / "out.gif"))]
    assert len(frames) > 9
    assert [frames[1].at(130, 226)[0] > 240, frames[1].at(500, 226)] == [True, BLACK]
    assert [frames[-1].at(500, 226)[0] > 240, frames[-1].at(100, 226), frames[-1].at(300, 200)] == [True, BLACK, WHITE]
    assert_fails(run("--headless", "--replay", stroke, "--video", tmp_path / "out.mp4"), 1, ".gif")


def test_a_recording_comes_gzipped_or_piped_and_converts(tmp_path):
    sample, packed, trace = SAMPLES / "two-fingers.yml", tmp_path / "a.gz", tmp_path / "out.trace"
    packed.write_bytes(gzip.compress(sample.read_bytes()))
    clean = run("inspect", sample, "--json").stdout
    assert run("inspect", packed, "--json").stdout == clean
    assert run("inspect", "-", "--json", input=sample.read_text()).stdout == clean
    assert run("convert", packed, trace).returncode == 0
    assert json.loads(run("inspect", trace, "--json").stdout) | {"device": 0} == json.loads(clean) | {"device": 0}
    assert_fails(run("convert", ROOT / "Package.swift", trace), 1, "Package.swift:1")
    assert trace.read_text().startswith("fingertip 1\n")


def test_strict_fails_a_faulty_screen_and_the_report_is_one_page(tmp_path, stroke):
    assert run("inspect", stroke, "--strict").returncode == 0
    stroke.write_text(STROKE + "0.51 up 0\n1 down 1 20 20\n1.005 up 1\n2 down 1 20 90\n2.005 up 1\n")
    result = run("check", "--headless", "--replay", stroke, "--strict", "--json", "--report", tmp_path / "page.html")
    assert (result.returncode, json.loads(result.stdout)["verdict"]) == (1, "faulty")
    assert "<h2>1. Ghost taps</h2>" in (tmp_path / "page.html").read_text()


def test_the_command_obeys_the_variables_and_a_headless_run_saves_no_picture(tmp_path):
    trace = tmp_path / "save.trace"
    taps = "".join(f"{1 + x / 100} down 0 {x} 36\n{1.05 + x / 100} up 0\n" for x in range(790, 400, -20)[::-1])
    trace.write_text(f"fingertip 1\nsize 800 480\n0 down 0 9 300\n0.1 up 0\n{taps}")
    variables = {"HEADLESS": "1", "REPLAY": trace, "SCREENSHOT": tmp_path / "out.png", "SIZE": "400x240"}
    env = {f"FINGERTIP_{name}": str(value) for name, value in variables.items()} | {"HOME": str(tmp_path)}
    assert run("paint", "--size", "800x480", env=env).returncode == 0
    assert Picture.open(tmp_path / "out.png").size == (800, 480)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.png", "save.trace"]


def test_a_live_replay_takes_the_size_of_its_trace(desktop, stroke, tmp_path):
    client = desktop.spawn([FINGERTIP, "spots", "--replay", stroke, "--screenshot", tmp_path / "out.png"])
    assert client.wait(20) == 0
    assert Picture.open(tmp_path / "out.png").size == (640, 400)
