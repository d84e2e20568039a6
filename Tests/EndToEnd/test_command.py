"""The command line, with no compositor."""

import pytest

from rig.build import ROOT
from rig.picture import Picture
from support import BLACK, GREY, MAGENTA, WHITE, assert_fails, run

TRACE = "fingertip 1\nsize 640 400\n0.000 down 0 100 100\n0.016 move 0 300.5 100\n0.032 up 0\n0.5 down 3 400 200\n"


@pytest.fixture
def replay(tmp_path):
    def replay(scene, *options, trace=TRACE):
        (tmp_path / "in.trace").write_text(trace)
        result = run(
            scene, "--headless", "--replay", tmp_path / "in.trace", "--screenshot", tmp_path / "out.png", *options
        )
        assert (result.returncode, result.stderr) == (0, "")
        return Picture.open(tmp_path / "out.png")

    return replay


def test_help_and_version():
    assert "--screenshot" in run("--help").stdout
    assert run("spots", "-h").returncode == 0
    assert run("--version").stdout == "fingertip 0.1.0\n"


@pytest.mark.parametrize(
    "arguments, words",
    [
        (["piecse"], ["unknown scene", "did you mean 'pieces'"]),
        (["--fulscreen"], ["did you mean '--fullscreen'"]),
        (["spots", "-zq"], ["unknown option '-zq'"]),
        (["--size"], ["--size needs a value"]),
        (["--headless=yes"], ["takes no value"]),
        (["--size", "800"], ["WIDTHxHEIGHT"]),
        (["--size", "0x99999"], ["16384"]),
        (["--headless", "--scale", "nan"], ["scale"]),
        (["build", "."], ["--output"]),
        (["build", ".", "--output", "a.deb", "--arch", "mips"], ["arm64"]),
        (["spots", "--letters", "abc"], ["--letters does not go with spots"]),
        (["export", "cat", "cat.gif"], [".png or .svg"]),
        (["spots", "extra"], ["unexpected argument 'extra'"]),
    ],
)
def test_wrong_usage(arguments, words):
    assert_fails(run(*arguments), 2, *words)


@pytest.mark.parametrize("display", [None, "absent"])
def test_no_compositor(tmp_path, display):
    env = {"XDG_RUNTIME_DIR": str(tmp_path), "WAYLAND_DISPLAY": display} if display else {}
    assert_fails(run("spots", env=env), 1, "no Wayland compositor", "headless")


def test_a_replay_takes_the_size_of_the_trace_and_finishes_its_animations(replay):
    picture = replay("spots")
    assert picture.size == (640, 400)
    assert [picture.at(*place) for place in [(448, 200), (452, 200), (300, 100)]] == [GREY, BLACK, BLACK]


def test_a_replay_is_scaled_to_the_size_and_the_scale(replay):
    picture = replay("paint", "--size", "1280x600", "--scale", "2")
    assert picture.size == (2560, 1200)
    assert [picture.at(800, y) for y in (279, 280, 319, 320)] == [BLACK, WHITE, WHITE, BLACK]


@pytest.mark.parametrize("scene, color", [("spots", GREY), ("pieces", MAGENTA), ("paint", WHITE)])
def test_the_bundled_traces_give_the_same_pixels_every_time(replay, scene, color):
    first, *others = (replay(scene, trace=(ROOT / f"Examples/Traces/{scene}.trace").read_text()) for _ in range(4))
    assert first.count(color) > 2000
    assert all(other == first for other in others)


def test_bad_files_are_named_and_none_is_harmed(tmp_path):
    trace = tmp_path / "in.trace"
    assert_fails(run("--headless", "--replay", trace), 1, "in.trace", "No such file")
    trace.write_text(TRACE + "0.6 move 3 nan 5\n")
    assert_fails(run("--headless", "--replay", trace), 1, "in.trace:7:", "'nan'")
    assert_fails(run("--headless", "--replay", trace, "--record", trace), 1, "being replayed")
    assert trace.read_text().startswith(TRACE)
    assert_fails(run("--headless", "--screenshot", tmp_path / "absent/out.png"), 1, "out.png", "No such file")
    assert_fails(run("--headless", "--screenshot", "/dev/full"), 1, "No space")
