"""The library as its users get it: from a git URL, into a package of their own."""

import json
import os
import subprocess

import pytest

from rig.build import ROOT
from rig.compositor import line, until
from support import BLACK, GREY, RELEASES, SWIFTPM, sees
from user_package import read

ORANGE = (255, 128, 0)
EDITIONS = ["", *RELEASES]


def test_the_readme_shows_the_example_as_it_is():
    assert read("", "Examples/Hello/Sources/Hello/iOS/Hello.swift") in read("", "README.md")


def test_no_target_of_ours_has_a_name_that_a_user_might_choose():
    targets = json.loads(subprocess.check_output(["swift", "package", "dump-package"], cwd=ROOT))["targets"]
    plain = {target["name"] for target in targets if not target["name"].startswith(("Fingertip", "CFingertip"))}
    assert plain == {"UIKit", "_Testing_UIKit"}


def test_a_file_that_also_imports_foundation_gets_the_apps_own_storage(app, tmp_path):
    env = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    output = subprocess.check_output([app / ".build/debug/BothImports"], env=env, text=True)
    documents = str(tmp_path / ".local/share/fingertip-apps/BothImports/Documents")
    assert output.split() == [documents, documents, "2.0"]
    assert b"word" in (tmp_path / ".config/BothImports.plist").read_bytes()


def test_a_second_build_with_no_change_does_no_work(app):
    def times():
        paths = [*app.rglob("*.swift.o"), *app.rglob("*.rewritten.swift")]
        return {path: path.stat().st_mtime_ns for path in paths}

    before = times()
    # SwiftPM links a plugin's tool again whenever it plans a build anew, which it does once after resolving packages.
    for _ in range(2):
        log = subprocess.check_output([SWIFTPM, "build", "-Xswiftc", "-warnings-as-errors"], cwd=app, text=True)
    assert len([path for path in before if path.suffix == ".swift"]) > 20
    assert times() == before
    assert "Rewriting" not in log


def test_an_error_points_at_the_users_own_line(app):
    source = app / "Sources/Hello/iOS/Broken.swift"
    source.write_text("import UIKit\nextension CardController {\n    override func loadView() { nonsense() }\n}\n")
    result = subprocess.run(
        [SWIFTPM, "build", "-Xswiftc", "-warnings-as-errors", "--target", "Hello"],
        cwd=app,
        capture_output=True,
        text=True,
    )
    source.unlink()
    assert f"{source}:3:" in result.stdout + result.stderr
    assert "cannot find 'nonsense'" in result.stdout + result.stderr


def test_the_tests_of_every_edition_pass(app):
    result = subprocess.run(
        [SWIFTPM, "test", "-Xswiftc", "-warnings-as-errors"], cwd=app, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout.count("theCardFollowsTheFinger() passed") == len(EDITIONS)
    assert result.stdout.count("Suite EverydayTests passed") == len(RELEASES)
    assert "thePublicCannotSpoilTheKiosk() passed" in result.stdout
    assert "thePublicCannotBreakTheCard() passed" in result.stdout


@pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: edition or "today")
def test_the_example_and_the_tutorial_take_touches(weston, app, edition):
    weston.launch([app / f".build/debug/Hello{edition}"])
    weston.drag([line((180, 180), (700, 500))])
    sees(weston, {(700, 500): ORANGE, (180, 180): BLACK})
    weston.launch([app / f".build/debug/Spots{edition}"])
    weston.drag([line((300, 300), (400, 300)), line((800, 300), (900, 300))], lift=False)
    sees(weston, {(448, 300): GREY, (948, 300): GREY, (440, 340): BLACK})


def test_the_kiosk_guides_program_answers_a_tap(weston, app):
    weston.launch([app / ".build/debug/Counter"])
    right_edge = weston.shot().box(BLACK)[2]
    weston.tap(640, 450)
    until(lambda: weston.shot().box(BLACK)[2] > right_edge + 50, "a longer line of text")
