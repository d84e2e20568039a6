"""`fingertip build`, and what runs on a panel. scripts/try-kiosk boots the whole in a virtual machine."""

import json
import os
import signal
import socket
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from rig.build import ROOT
from rig.compositor import until
from support import BLACK, FINGERTIP, GREY, RED, WHITE, sees
from xcode import launching, project, variables

BODY = """
#if DEBUG
print("debug")
#endif
if CommandLine.arguments.count > 5 { _ = try? AVAudioPlayer(data: Data()) }
// The C library keeps no frame pointer, so a backtrace misses its caller.
@inline(never) func nap() { if usleep(1000) != 0 { print("woken") } }
let square = UIButton(frame: CGRect(x: 100, y: 100, width: 100, height: 100), primaryAction: UIAction { _ in
    while true { nap() }
})
square.backgroundColor = .red
window?.backgroundColor = .white
if CommandLine.arguments.count > 5 { square.setImage(UIImage(systemName: "bag"), for: .normal) }
window?.rootViewController?.view.addSubview(square)
"""
DEFAULTS = {"rotation": "0", "scale": "1", "language": "en", "keyboard": "us", "sleep": "0", "gpu": "no"}


def output(*command):
    return subprocess.check_output(command, text=True)


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    icon = {"images": [{"filename": "small.png"}, {"filename": "large.png"}]}
    files = {"App/App.swift": launching(BODY), "App/Assets.xcassets/AppIcon.appiconset/Contents.json": json.dumps(icon)}
    settings = {"INFOPLIST_KEY_CFBundleDisplayName": "Café\nExec=evil", "MARKETING_VERSION": "2.1"}
    release = {"name": "Release", "buildSettings": {"GENERATE_INFOPLIST_FILE": "YES", "TARGETED_DEVICE_FAMILY": "2"}}
    release["buildSettings"] |= settings | {"PRODUCT_BUNDLE_IDENTIFIER": "org.example.My_App"}
    objects = {"list": {"buildConfigurations": ["debug", "release"]}, "release": release}
    app = project(folder / "app", files, {"SWIFT_ACTIVE_COMPILATION_CONDITIONS": "DEBUG"}, objects=objects)
    for name, side in (("small", 20), ("large", 512)):
        Image.new("RGB", (side, side)).save(app / f"App/Assets.xcassets/AppIcon.appiconset/{name}.png")
    command = [FINGERTIP, "build", app, "--kiosk", "--output", folder / "app.deb"]
    subprocess.run(command, env=variables(folder), check=True, umask=0o077)
    output("dpkg-deb", "--raw-extract", folder / "app.deb", folder / "tree")
    return folder


@pytest.fixture
def program(package):
    return package / "tree/usr/lib/org.example.my-app/App"


def test_the_package_has_all_that_a_panel_needs(package, program):
    fields = dict(line.split(": ", 1) for line in output("dpkg-deb", "--field", package / "app.deb").splitlines()[:-1])
    assert (fields["Package"], fields["Version"][:4], fields["Description"]) == (
        "org.example.my-app",
        "2.1-",
        "Café Exec=evil",
    )
    needed = {entry.split()[0] for entry in fields["Depends"].split(", ")}
    assert {"libwayland-client0", "libcairo2", "fonts-inter", "gstreamer1.0-libav", "weston"} <= needed
    assert not {"libqrencode4", "cups", "swiftlang"} & needed
    assert "swift" not in output("ldd", program)
    assert output("desktop-file-validate", *package.glob("tree/usr/share/applications/*")) == ""
    assert Image.open(package / "tree/usr/share/pixmaps/org.example.my-app.png").size == (512, 512)
    assert "App.swift" in output("readelf", "--debug-dump=decodedline", package / "app.debug")
    modes = {line[:10] for line in output("dpkg-deb", "--contents", package / "app.deb").splitlines()}
    assert modes == {"drwxr-xr-x", "-rw-r--r--", "-rwxr-xr-x", "lrwxrwxrwx"}


def test_it_is_a_release_build(program, tmp_path):
    assert subprocess.check_output([program], env={"FINGERTIP_HEADLESS": "1", "HOME": tmp_path}) == b""


def test_what_draws_symbols_is_loaded_ahead_only_if_the_source_names_one(weston, program):
    def has_library(client):
        return "librsvg" in Path(f"/proc/{client.pid}/maps").read_text()

    without = weston.launch([FINGERTIP, "spots"])
    client = weston.launch([program])
    until(lambda: has_library(client), "librsvg")
    assert not has_library(without)


def test_the_scale_counts_under_a_compositor(weston, program):
    weston.launch([program], {"FINGERTIP_SCALE": "1.5"})
    assert weston.shot().box(RED) == (150, 150, 300, 300)
    weston.launch([FINGERTIP, "spots", "--scale", "2"])
    weston.send("down 0 500 500", "frame")
    sees(weston, {(596, 500): GREY})


def test_it_sleeps_wakes_hangs_and_says_where(weston, package, program):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(weston.dir / "notify"))
        systemd.settimeout(10)
        backtracer = package / "tree/usr/lib/fingertip-kiosk/swift-backtrace"
        env = {"NOTIFY_SOCKET": str(weston.dir / "notify"), "WATCHDOG_USEC": "800000", "FINGERTIP_SLEEP": "2"}
        env["SWIFT_BACKTRACE"] = f"enable=yes,interactive=no,color=no,swift-backtrace={backtracer}"
        client = weston.spawn([program], env, stderr=subprocess.PIPE, text=True)
        assert [systemd.recv(99) for _ in range(2)] == [b"READY=1", b"WATCHDOG=1"]

        def is_alive():
            systemd.settimeout(0)
            with pytest.raises(BlockingIOError):
                while True:
                    systemd.recv(99)
            systemd.settimeout(1.5)
            try:
                return [systemd.recv(99) for _ in range(4)]
            except TimeoutError:
                return False

        until(lambda: is_alive() and weston.shot().at(150, 150) == BLACK, "the screen to sleep")
        weston.tap(150, 150)
        sees(weston, {(150, 150): RED, (50, 50): WHITE})
        assert is_alive()
        weston.tap(150, 150)
        assert not is_alive()
    os.kill(client.pid, signal.SIGABRT)
    assert any("App.swift:" in line for line in iter(client.stderr.readline, "Registers:\n"))
    client.kill()


def test_another_processor_is_refused_with_what_to_do(package):
    command = [FINGERTIP, "build", package / "app", "--arch", "arm64", "--output", package / "arm.deb"]
    env = variables(package) | {"XDG_CACHE_HOME": str(package / "cache")}
    result = subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert result.returncode == 1
    assert "on Debian 13" in result.stderr or "--yes downloads" in result.stderr


def settings_in(folder, text):
    (folder / "file").write_bytes(text.encode())
    result = subprocess.run(
        [ROOT / "packaging/kiosk/read-settings", "file"], cwd=folder, capture_output=True, text=True
    )
    assert result.returncode == 0
    return dict(line.split("=") for line in result.stdout.split()), result.stderr.splitlines()


def test_the_settings_as_they_are_shipped_are_the_defaults(tmp_path):
    text = (ROOT / "packaging/kiosk/fingertip-kiosk.conf").read_text()
    assert settings_in(tmp_path, text) == (DEFAULTS, [])
    assert settings_in(tmp_path, "\n".join(line[1:] for line in text.split("\n") if " = " in line)) == (DEFAULTS, [])


@pytest.mark.parametrize(
    "text",
    [
        "rotation = 270\nscale = 1.5\nlanguage = pt-BR de\nkeyboard = us,ru\nsleep = 90s\ngpu = yes",
        '\ufeff[kiosk]\r\n\r\n Rotation:\t-90°\r\nSCALE="1,5" # large\r\n'
        "language PT-BR, de\r\nkeyboard=US, ru\r\nsleep = 1.5 Minutes\r\ngpu = On\r\n",
    ],
)
def test_settings_are_read_however_they_were_saved(tmp_path, text):
    wanted = {
        "rotation": "270",
        "scale": "1.5",
        "language": "pt-BR:de",
        "keyboard": "us,ru",
        "sleep": "90",
        "gpu": "yes",
    }
    assert settings_in(tmp_path, text) == (wanted, [])


@pytest.mark.parametrize(
    "line",
    [
        "rotation = 45",
        "rotaton = 90",
        "scale = 0",
        "scale = 1;id",
        "language = German",
        "language = $(id)",
        "keyboard = xx",
    ]
    + ["keyboard = us;`id`", "sleep = 10", "gpu", "= 5"],
)
def test_a_wrong_line_is_named_and_passed_over(tmp_path, line):
    settings, complaints = settings_in(tmp_path, f"# Mine\n{line}\nscale = 2\n")
    assert settings == DEFAULTS | {"scale": "2"}
    assert [complaint[:8] for complaint in complaints] == ["file:2: "]
