"""Recording, replaying and reporting, through the command."""

import json
import os
import pty
import select
import subprocess
import time

import pytest

from rig.build import ROOT
from rig.compositor import line, until, until_at_rest
from rig.picture import Picture
from support import (
    CTRL,
    FINGERTIP,
    IS_SANITIZED,
    KEY_1,
    WHITE,
    WITNESS,
    assert_ends_cleanly,
    assert_fails,
    press,
    run,
    sees,
)

SAMPLES = ROOT / "Tests/Base/RecordingsTests/Samples"


@pytest.mark.parametrize("scene", ["spots", "pieces", "paint"])
def test_replaying_a_recording_gives_the_live_picture(weston, tmp_path, scene):
    trace, live, again = (tmp_path / name for name in ("trace", "live.png", "again.png"))
    client = weston.launch([FINGERTIP, scene, "--record", trace, "--screenshot", live])
    press(weston, KEY_1)
    weston.drag([line((600, 400), (500, 300)), line((680, 400), (720, 480))])
    # Live, a touch catches a spring where the last frame left it, which no trace records.
    until_at_rest(client)
    weston.send("down 0 300 300", "frame", "move 0 400 200", "frame", "cancel")
    until_at_rest(client)
    weston.send("point 1010 400", f"key {CTRL} 1", "wheel 30", f"key {CTRL} 0", "down 0 100 600", "frame")
    until_at_rest(client, quiet=0.3)  # A wheel gesture ends after a pause.
    assert_ends_cleanly(client)
    assert run(scene, "--headless", "--replay", trace, "--screenshot", again).returncode == 0
    assert Picture.open(live) == Picture.open(again)


def test_a_recording_survives_a_kill(weston, tmp_path):
    client = weston.launch([FINGERTIP, "spots", "--record", tmp_path / "trace"])
    weston.drag([line((100, 100), (700, 100))], lift=False)
    until(lambda: "700 100" in (tmp_path / "trace").read_text())
    client.kill()
    assert (
        run("paint", "--headless", "--replay", tmp_path / "trace", "--screenshot", tmp_path / "out.png").returncode == 0
    )
    assert [Picture.open(tmp_path / "out.png").at(x, 100) for x in (100, 708, 710)] == [WHITE, WHITE, (0, 0, 0)]


def test_a_live_replay_takes_real_time_shows_its_fingers_and_ends(weston, tmp_path):
    (tmp_path / "trace").write_text("fingertip 1\nsize 640 400\n0 down 0 200 200\n1.5 move 0 300 200\n")
    started = time.monotonic()
    client = weston.launch([FINGERTIP, "paint", "--replay", tmp_path / "trace", "--screenshot", tmp_path / "out.png"])
    ring = (255, 149, 0)
    sees(weston, {(400, 400): WHITE, (426, 400): ring})
    assert client.wait(10) == 0
    assert time.monotonic() - started > 1.5
    picture = Picture.open(tmp_path / "out.png")
    assert picture.at(590, 400) == WHITE
    assert picture.count(ring) == 0


def test_idle_time_costs_nothing(tmp_path):
    (tmp_path / "trace").write_text("fingertip 1\nsize 640 400\n0 down 0 9 9\n30000000 up 0\n")
    assert run("spots", "--headless", "--replay", tmp_path / "trace").returncode == 0


def test_an_app_on_the_library_replays_and_records_through_the_environment(tmp_path):
    names = {
        "HEADLESS": 1,
        "REPLAY": SAMPLES / "two-fingers.evemu",
        "RECORD": tmp_path / "trace",
        "SCREENSHOT": tmp_path / "out.png",
        "SCALE": 2,
    }
    output = subprocess.check_output(
        [WITNESS], env=os.environ | {f"FINGERTIP_{name}": str(value) for name, value in names.items()}, text=True
    )
    assert output.startswith("began 100.0 200.0 direct")
    assert Picture.open(tmp_path / "out.png").size == (1600, 960)
    assert json.loads(run("inspect", tmp_path / "trace", "--json").stdout)["touches"] == 2


def test_inspect_reports_in_text_and_json_and_from_a_pipe():
    report = json.loads(
        run("inspect", "--json", "/dev/stdin", input=(SAMPLES / "two-fingers.evemu").read_text()).stdout
    )
    expected = {
        "device": 'Sample "Panel" #1',
        "duration": 0.05,
        "touches": 2,
        "max_simultaneous": 2,
        "report_rate_hz": 100,
    }
    assert {name: report[name] for name in expected} == expected
    assert "Most at once  2\nReport rate   100 Hz" in run("inspect", SAMPLES / "two-fingers.yml").stdout
    assert_fails(run("inspect"), 2, "FILE")
    assert_fails(run("inspect", ROOT / "Package.swift"), 1, "Package.swift:1:")


def test_check_reports_on_exit_what_inspect_finds_in_its_recording(weston, tmp_path):
    client = weston.launch([FINGERTIP, "check", "--record", tmp_path / "trace"], stdout=subprocess.PIPE, text=True)
    weston.tap(550, 440)  # The free view.
    weston.drag([line((100, y), (1100, y)) for y in (300, 400, 500)], steps=50)
    weston.send("down 0 900 700", "up 0", "frame")
    sees(weston, {(600, 315): (28, 28, 31), (600, 290): (26, 77, 51), (910, 680): (26, 77, 51)})
    assert_ends_cleanly(client)
    report = client.stdout.read()
    assert "devices: touchscreen, pointer, keyboard" in report
    assert "not offered: zxdg_decoration_manager_v1" in report
    shared = [
        row
        for row in run("inspect", tmp_path / "trace").stdout.splitlines()
        if row.startswith(("Touches", "Most", "Report", "Suspects"))
    ]
    assert shared[:2] == ["Touches       5", "Most at once  3"]
    assert all(row in report for row in shared)
    assert "ghost tap" in report


@pytest.mark.skipif(IS_SANITIZED, reason="the sanitizer needs memory of its own")
def test_an_hour_of_ten_fingers_is_read_as_a_stream_with_progress(tmp_path):
    with open(tmp_path / "hour", "w") as file:
        file.write("fingertip 1\nsize 1280 800\n" + "".join(f"0 down {i} {100 * i} 0\n" for i in range(10)))
        frame = "".join(f"{{0:.4f}} move {i} {100 * i} {{1}}\n" for i in range(10))
        file.writelines(frame.format(step / 120, abs(step % 1400 - 700)) for step in range(1, 120 * 3600 + 1))
    terminal, its_end = pty.openpty()
    command = [FINGERTIP, "inspect", "--json", tmp_path / "hour"]
    client = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=its_end)
    shown, peaks = bytearray(), []

    def has_ended():
        if select.select([terminal], [], [], 0.1)[0]:
            shown.extend(os.read(terminal, 4096))
        with open(f"/proc/{client.pid}/status") as status:
            peaks.extend(int(row.split()[1]) for row in status if row.startswith("VmHWM"))
        return client.poll() is not None

    try:
        until(has_ended, "the report", seconds=120)
        report = json.load(client.stdout)
    finally:
        client.kill()
        for descriptor in (terminal, its_end):
            os.close(descriptor)
        (tmp_path / "hour").unlink()
    assert b"%" in shown
    assert (report["duration"], report["report_rate_hz"]) == (3600, 120)
    assert max(peaks) < 50_000
