"""That no option, signal, full disk or other program costs anybody their work."""

import os
import resource
import shutil
import signal
import subprocess

import pytest

from rig.build import ROOT
from rig.compositor import line, until, until_at_rest
from rig.picture import Picture
from rig.weston import Weston
from support import (
    BLACK,
    FINGERTIP,
    KEY_B,
    WHITE,
    WITNESS,
    Witness,
    assert_ends_cleanly,
    assert_fails,
    assert_stays,
    run,
    sees,
)

RAINBOW = ROOT / "Examples/Traces/paint.trace"
DRAWING = (ROOT / "Tests/App/PaintDocumentTests/Samples/version1.fingertip").read_bytes()
EVEMU = ROOT / "Tests/Base/RecordingsTests/Samples/two-fingers.evemu"
OUTPUTS = ["--record", "--screenshot"]


def files_of_at_most(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def exported(drawing):
    assert run("export", drawing, f"{drawing}.png").returncode == 0
    return Picture.open(f"{drawing}.png")


@pytest.mark.parametrize("option", OUTPUTS)
@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"], ids=["plain", "byte-order mark"])
def test_an_output_that_names_a_drawing_is_refused(tmp_path, option, mark):
    drawing = tmp_path / "cat.png"
    drawing.write_bytes(mark + DRAWING)
    assert_fails(run("spots", "--headless", option, drawing), 1, "cat.png is a drawing")
    assert_fails(run("export", drawing, drawing), 1, "it is a drawing")
    variables = {"FINGERTIP_HEADLESS": "1", f"FINGERTIP_{option[2:].upper()}": str(drawing)}
    assert_fails(subprocess.run([WITNESS], env=variables, capture_output=True, text=True), 1, "is a drawing")
    assert drawing.read_bytes() == mark + DRAWING


@pytest.mark.parametrize("option", OUTPUTS)
def test_an_output_that_names_the_new_drawing_or_the_device_is_refused(tmp_path, option):
    assert_fails(run("paint", "./new", "--headless", option, tmp_path / "new", cwd=tmp_path), 1, "is a drawing")
    device = shutil.copy(EVEMU, tmp_path / "device")
    assert_fails(run("--headless", "--replay", EVEMU, "--device", device, option, device), 1, "of the device")
    assert device.read_text() == EVEMU.read_text()


def test_the_outputs_may_not_be_one_file(tmp_path):
    assert_fails(run("--headless", "--record", "out", "--screenshot", tmp_path / "out", cwd=tmp_path), 1, "both")
    assert list(tmp_path.iterdir()) == []


def test_a_screenshot_may_have_any_name_that_promises_no_other_format(tmp_path):
    for name in ("a.gif", "a.JPG"):
        assert_fails(run("--headless", "--screenshot", tmp_path / name), 2, name, "PNG")
    for name in ("a.PNG", "plain", "tmp.x7Kq2"):
        assert run("--headless", "--screenshot", tmp_path / name).returncode == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.PNG", "plain", "tmp.x7Kq2"]
    piped = subprocess.check_output([FINGERTIP, "--headless", "--screenshot", "/dev/stdout"])
    assert piped == (tmp_path / "plain").read_bytes()


@pytest.mark.parametrize("words", [["export", "cat"], ["--headless", "--screenshot"]], ids=["export", "screenshot"])
def test_a_picture_that_does_not_fit_leaves_the_older_one_whole(tmp_path, words):
    (tmp_path / "cat").write_bytes(DRAWING)
    (tmp_path / "out.png").write_text("the older picture")
    assert_fails(run(*words, "out.png", cwd=tmp_path, preexec_fn=files_of_at_most(500)), 1, "out.png", "too large")
    assert (tmp_path / "out.png").read_text() == "the older picture"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cat", "out.png"]


@pytest.mark.parametrize("words", [["inspect", EVEMU], ["check", "--headless"], ["--help"], ["--version"]])
def test_output_that_cannot_be_written_is_an_error(words):
    with open("/dev/full", "w") as full:
        result = subprocess.run([FINGERTIP, *words], stdout=full, stderr=subprocess.PIPE, text=True)
    assert_fails(result, 1, "standard output", "No space")


@pytest.fixture
def small_weston():
    with Weston(240, 128) as compositor:
        yield compositor


def test_the_app_outlives_the_disk_of_its_recording(small_weston, tmp_path):
    weston, trace = small_weston, tmp_path / "trace"
    with open(tmp_path / "log", "w") as log:
        client = weston.launch([FINGERTIP, "spots", "--record", trace], stderr=log)
    # The window's buffers count as files too, so the trace first has to outgrow one.
    while trace.stat().st_size < 2 * 240 * 128 * 4:
        weston.drag([line((10, y), (200, y)) for y in range(10, 110, 10)], steps=100, pause=0.002)
    until_at_rest(client)
    resource.prlimit(client.pid, resource.RLIMIT_FSIZE, (trace.stat().st_size + 30, -1))
    weston.drag([line((20, 60), (120, 60))], pause=0.03, lift=False)
    until(lambda: "the recording ends here" in (tmp_path / "log").read_text())
    sees(weston, {(120, 60): (170, 170, 170)})
    client.terminate()
    assert client.wait(5) == 1
    assert len((tmp_path / "log").read_text().splitlines()) == 1
    assert trace.read_text().endswith("\n")


@pytest.mark.parametrize("fate", ["replaced", "removed"])
def test_strokes_after_a_sync_tool_has_been_are_kept(weston, tmp_path, fate):
    drawing = tmp_path / "cat"
    client = weston.launch([FINGERTIP, "paint", drawing], stderr=subprocess.PIPE, text=True)
    weston.tap(200, 300)
    until(lambda: drawing.exists() and "white" in drawing.read_text())
    if fate == "replaced":
        shutil.copy(drawing, tmp_path / "draft").rename(drawing)
    else:
        drawing.unlink()
    weston.tap(400, 300)
    sees(weston, {(640, 87): (255, 149, 0)})
    assert_ends_cleanly(client)
    assert f"{fate} this drawing. Painting goes on in {drawing}." in client.stderr.read()
    assert [exported(drawing).at(x, 300) for x in (200, 300, 400)] == [WHITE, BLACK, WHITE]


def test_every_start_on_a_damaged_drawing_names_the_same_copy(tmp_path):
    (tmp_path / "cat").write_bytes(DRAWING.replace(b"blue 160", b"blue 161"))
    messages = {run("paint", tmp_path / "cat", "--headless", "--replay", RAINBOW).stderr for _ in range(2)}
    [copy] = tmp_path.glob("*.fingertip")
    assert messages == {f"fingertip: Line 3 of this drawing is damaged. Painting goes on in a copy, {copy}.\n"}
    assert_fails(run("export", tmp_path / "cat", tmp_path / "cat.png"), 0, "cat:3:", copy.name)


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "Weston is killed", "Weston quits"])
def test_the_stroke_so_far_is_kept_however_the_app_ends(weston, tmp_path, ending):
    client = weston.launch([FINGERTIP, "paint", tmp_path / "cat"])
    weston.drag([line((200, 300), (600, 300))], lift=False)
    sees(weston, {(600, 300): WHITE})
    if ending.startswith("SIG"):
        client.send_signal(signal.Signals[ending])
    else:
        weston.process.send_signal(signal.SIGKILL if "killed" in ending else signal.SIGTERM)
    assert client.wait(5) == (0 if ending.startswith("SIG") else 1)
    assert exported(tmp_path / "cat").at(600, 300) == WHITE


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_second_signal_ends_an_app_that_is_stuck(scripted, number):
    witness = Witness(scripted)
    scripted.emit("wl_keyboard", f"key {{serial}} {{time}} {KEY_B} 1")
    witness.says("key keyboardB")
    witness.process.send_signal(number)
    assert_stays(witness.process.poll, 0.2)
    witness.process.send_signal(number)
    assert witness.process.wait(2) == -number


def test_a_second_signal_ends_a_replay_that_waits_on_a_pipe(scripted, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    client = scripted.spawn([FINGERTIP, "--headless", "--replay", tmp_path / "pipe"])
    with open(tmp_path / "pipe", "w"):
        client.terminate()
        assert_stays(client.poll, 0.2)
        client.terminate()
        assert client.wait(2) == -signal.SIGTERM


def test_nohup_is_honoured(scripted):
    client = scripted.launch([FINGERTIP], preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    client.send_signal(signal.SIGHUP)
    scripted.sync()
    assert_ends_cleanly(client)
