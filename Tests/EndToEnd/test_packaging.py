"""Installing, packaging and starting, as a new user would."""

import os
import re
import subprocess

import pytest

from rig.build import ROOT
from rig.compositor import until
from rig.picture import Picture
from support import GREY, SWIFTPM, run, sees

NO_DISPLAY = {
    name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
}


def output(*command, **options):
    return subprocess.check_output(command, text=True, **options)


def test_install_stands_alone_validates_and_uninstalls(tmp_path):
    prefix = tmp_path / "a $prefix & more"
    output(ROOT / "scripts/install", "--prefix", prefix)
    binary, share = prefix / "bin/fingertip", prefix / "share"
    assert binary.stat().st_size < 70_000_000  # Foundation's locale data is 36 MB of it. With symbols it is over 100.
    assert not re.search("swift|dispatch|not found", output("ldd", binary, env={}), flags=re.IGNORECASE)
    assert output("desktop-file-validate", share / "applications/fingertip.desktop") == ""
    # The project has no home page, and no organization behind it.
    lacks = "url-homepage-missing=pedantic,developer-info-missing=pedantic"
    is_old = "version: 0." in output("appstreamcli", "--version")
    options = [] if is_old else ["--override", lacks]
    output("appstreamcli", "validate", "--no-net", "--strict", *options, *share.glob("metainfo/*"))
    assert "fingertip 0.1.0" in (share / "man/man1/fingertip.1").read_text()
    assert "Kristian Høgsberg" in (share / "doc/fingertip/copyright").read_text()
    output(ROOT / "scripts/install", "--prefix", prefix, "--uninstall")
    assert [path for path in prefix.rglob("*") if path.is_file()] == []


def test_the_manual_and_the_completions_know_every_option():
    options = set(re.findall(r"--(\w+)", run("--help").stdout))
    for path in [ROOT / "packaging/fingertip.1", *(ROOT / "packaging/completions").iterdir()]:
        assert set(re.findall(r"(?:--|\\-\\-|-l )(\w+)", path.read_text())) == options, path
    script = f"source '{ROOT}/packaging/completions/fingertip.bash'; COMP_WORDS=(fingertip p) COMP_CWORD=1"
    script += "; _fingertip; echo ${COMPREPLY[@]}"
    assert output("bash", "-c", script) == "pieces paint\n"


def test_a_scene_runs_from_the_unpacked_package(weston, tmp_path):
    package = output(ROOT / "scripts/package").strip()
    assert "libwayland-client0 (>=" in output("dpkg-deb", "--field", package, "Depends")
    output("dpkg-deb", "--extract", package, tmp_path)
    weston.launch([tmp_path / "usr/bin/fingertip", "spots"], cwd="/")
    weston.send("down 0 500 500", "frame")
    sees(weston, {(548, 500): GREY})


@pytest.mark.parametrize(
    ("first", "second", "runs", "status"),
    [
        ("kill -ILL $$", "exit 0", 2, 0),
        ("kill -SEGV $$", "exit 1", 2, 1),
        ("exit 0", "exit 1", 1, 0),
        ("exit 1", "exit 0", 1, 1),
        ("kill -TERM $$", "exit 0", 1, 143),
    ],
)
def test_a_build_runs_again_only_if_swiftpm_itself_crashed(tmp_path, first, second, runs, status):
    swift = tmp_path / "swift"
    swift.write_text(f'#!/bin/sh\necho "$2"\nulimit -c 0\n[ -e ran ] && {second}\ntouch ran\n{first}\n')
    swift.chmod(0o755)
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    result = subprocess.run([SWIFTPM, "build", "a b"], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert result.stdout == "a b\n" * runs
    assert result.returncode == status


def test_with_no_display_run_makes_pictures():
    paths = output(ROOT / "scripts/run", env=NO_DISPLAY).split()[-4:]
    assert [Picture.open(path).size for path in paths] == [(800, 500)] * 4


def test_under_x11_run_nests_a_weston(weston, tmp_path):
    with open(tmp_path / "display", "w") as number:
        weston.spawn(
            ["Xvfb", "-displayfd", str(number.fileno()), "-screen", "0", "1280x800x24"], pass_fds=[number.fileno()]
        )
    display = ":" + until((tmp_path / "display").read_text, "Xvfb").strip()
    trace, picture = ROOT / "Examples/Traces/spots.trace", tmp_path / "out.png"
    output(
        ROOT / "scripts/run", "spots", "--replay", trace, "--screenshot", picture, env=NO_DISPLAY | {"DISPLAY": display}
    )
    assert Picture.open(picture).size == (1024, 640)
    assert Picture.open(picture).count(GREY) > 30000
