"""Sound and video in real time, which the unit tests' virtual clock cannot show."""

import array
import functools
import http.server
import itertools
import subprocess
import threading
import wave
from pathlib import Path

import pytest

from rig.build import ROOT
from rig.compositor import until, until_at_rest
from rig.process import descriptor_count, memory_mb
from support import BLACK, FINGERTIP
from xcode import launching, printed, project, run, variables

SOURCE = """
import AVFoundation
import UIKit

func say(_ words: Any...) {
    FileHandle.standardError.write(Data("> \\(words.map { "\\($0)" }.joined(separator: " "))\\n".utf8))
}

class Probe: UIViewController, AVAudioPlayerDelegate {
    let job = ProcessInfo.processInfo.environment["JOB"]!.split(separator: " ").map(String.init)
    var kept: [Any] = []
    var sounds: [AVAudioPlayer] = []

    override func viewDidLoad() {
        view.backgroundColor = .black
        view.isMultipleTouchEnabled = true
        let urls = job.dropFirst().map { URL(string: $0)! }
        if job[0] == "sound" { sounds = urls.map { try! AVAudioPlayer(contentsOf: $0) } }
        guard job[0] == "video" || job[0] == "loop" else { return }
        let player = AVQueuePlayer()
        let item = AVPlayerItem(url: urls[0])
        let layer = AVPlayerLayer(player: player)
        layer.frame = CGRect(x: 0, y: 0, width: 320, height: 240)
        view.layer.addSublayer(layer)
        if job[0] == "loop" {
            let looper = AVPlayerLooper(player: player, templateItem: item)
            kept = [looper, looper.observe(\\.loopCount) { looper, _ in say(looper.loopCount) }]
        } else {
            player.insert(item, after: nil)
            player.seek(to: CMTime(value: 11, timescale: 2)) { say("sought", $0) }
            kept = [item.observe(\\.status) { item, _ in
                say(item.error?.localizedDescription ?? item.duration.seconds.rounded())
            }]
            NotificationCenter.default.addObserver(forName: .AVPlayerItemDidPlayToEndTime, object: item, queue: nil) {
                _ in say("ended")
            }
        }
        player.play()
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches {
            let sound = sounds[touch.location(in: view).x < 640 ? 0 : 1]
            sound.delegate = self
            say("plays", sound.play())
        }
    }

    func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool) { say("finished", flag) }
}
"""
ATTRACT = ROOT / "Examples/Hotel/iOS/Media/attract.mp4"


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    files = {"App/Probe.swift": SOURCE, "App/App.swift": launching("window?.rootViewController = Probe()")}
    folder = project(tmp_path_factory.mktemp("media") / "probe", files)
    assert printed(folder, env={"JOB": "nothing"}) == []
    return folder


class App:
    def __init__(self, weston, probe, job, env=None, **popen):
        settings = variables(probe.parent) | {"JOB": job} | (env or {})
        self.process = weston.spawn([FINGERTIP, "run", probe], settings, stderr=subprocess.PIPE, text=True, **popen)
        self.lines = []
        threading.Thread(target=lambda: self.lines.extend(map(str.strip, self.process.stderr)), daemon=True).start()
        until(lambda: weston.frames, "the first frame", seconds=60)
        if job.startswith("sound"):
            until_at_rest(self.process)

    def says(self, count, seconds=20):
        until(lambda: sum(line.startswith(">") for line in self.lines) >= count, f"{count} lines", seconds)
        return [line[2:] for line in self.lines if line.startswith(">")]


@pytest.fixture
def sounds(tmp_path):
    """Each has one value throughout, by which its samples are known at the sink."""
    for value in (1000, 2000):
        with wave.open(str(tmp_path / f"{value}.wav"), "wb") as file:
            file.setparams((2, 2, 8000, 0, "NONE", ""))
            file.writeframes(array.array("h", [value] * 8000).tobytes())
    return f"sound {(tmp_path / '1000.wav').as_uri()} {(tmp_path / '2000.wav').as_uri()}"


@pytest.fixture
def server():
    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(Quiet, directory=ATTRACT.parent)
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_an_app_that_plays_nothing_loads_nothing(weston, probe):
    maps = Path(f"/proc/{App(weston, probe, 'nothing').process.pid}/maps").read_text()
    assert [name for name in ("libgst", "libcups", "libqrencode", "libcmark", "libcurl") if name in maps] == []


def test_the_sounds_of_two_fingers_overlap_and_are_whole(weston, probe, sounds, tmp_path):
    with open(tmp_path / "sink", "ab") as sink:
        app = App(
            weston, probe, sounds, {"FINGERTIP_AUDIO_SINK": "audio/x-raw,format=S16LE ! fdsink sync=true"}, stdout=sink
        )
    for turn in (1, 2):
        weston.send("down 0 100 400", "down 1 900 400", "frame", "up 0", "up 1", "frame")
        assert app.says(4 * turn)[-4:] == ["plays true"] * 2 + ["finished true"] * 2
    samples = array.array("h", (tmp_path / "sink").read_bytes())
    assert (samples.count(1000), samples.count(2000), len(samples)) == (16000, 16000, 32000)
    assert len(list(itertools.groupby(samples))) > 8


def test_with_no_sound_device_the_app_goes_on_and_is_told(weston, probe, sounds):
    sinks = ",".join(f"{name}sink:NONE" for name in ("alsa", "oss", "oss4", "jackaudio", "pipewire"))
    app = App(weston, probe, sounds, {"GST_PLUGIN_FEATURE_RANK": sinks})
    weston.tap(100, 400)
    assert app.says(2) == ["plays false", "finished false"]
    assert [line for line in app.lines if line[0] != ">"] == ["App: there is no sound device, so the app is silent"]


def test_a_thousand_loops_have_no_black_frame_and_take_no_memory(weston, probe, tmp_path):
    source = "videotestsrc num-buffers=2 pattern=white ! video/x-raw,width=320,height=240,framerate=120/1"
    subprocess.check_call(
        ["gst-launch-1.0", "-q", *f"{source} ! jpegenc ! qtmux ! filesink location=a.mov".split()], cwd=tmp_path
    )
    app = App(weston, probe, f"loop {(tmp_path / 'a.mov').as_uri()}")
    app.says(100)
    memory, descriptors = memory_mb(app.process.pid, "Anonymous"), descriptor_count(app.process.pid)
    for count in range(100, 1101, 50):
        app.says(count)
        assert weston.shot().at(160, 120) != BLACK
    assert memory_mb(app.process.pid, "Anonymous") < memory + 2
    assert descriptor_count(app.process.pid) == descriptors


def test_a_video_seeks_and_ends(weston, probe):
    assert App(weston, probe, f"video {ATTRACT.as_uri()}").says(3) == ["6.0", "sought true", "ended"]
    assert len(weston.frames) > 5


def test_a_video_comes_from_a_server(weston, probe, server):
    app = App(weston, probe, f"video {server}/attract.mp4")
    assert app.says(3) == ["6.0", "sought true", "ended"]


@pytest.mark.parametrize(
    "name, ranks, cause",
    [("gone.mp4", "", "not found"), ("attract.mp4", "avdec_h264:NONE,openh264dec:NONE", "install gstreamer1.0-libav")],
)
def test_a_video_that_cannot_be_played_names_the_cause(weston, probe, server, name, ranks, cause):
    said = App(weston, probe, f"video {server}/{name}", {"GST_PLUGIN_FEATURE_RANK": ranks}).says(2)
    assert said[0].startswith(f"{name} cannot be played: ") and cause in said[0].lower()
    assert said[1] == "sought false"


def test_a_session_streams_bytes_with_no_import(tmp_path, server):
    body = f"""
        let configuration = URLSessionConfiguration.default
        configuration.allowsExpensiveNetworkAccess = false
        let done = DispatchSemaphore(value: 0)
        Task.detached {{
            let (bytes, _) = try await URLSession(configuration: configuration).bytes(from: URL(string: "{server}/")!)
            for try await line in bytes.lines where line.contains("chime") {{ print(line) }}
            done.signal()
        }}
        done.wait()"""
    folder = project(tmp_path / "app", {"App/App.swift": launching(body)})
    assert run(folder).stdout == '<li><a href="chime.wav">chime.wav</a></li>\n'
