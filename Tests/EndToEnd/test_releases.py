"""That what was written for a release, or by one, still works. test_library.py runs the releases' own programs.

Each folder of Tests/Released holds what that commit's `fingertip` wrote: the trace and the drawing of one painting,
the drawing's export, the last frame of the trace replayed into each scene, and the trace's report.
"""

import json
import shutil
import subprocess

import pytest

from rig.build import ROOT
from rig.picture import Picture
from support import IS_SWIFT_6_0, RELEASES, run

# Text depends on the fonts that are installed. No scene has any in this part.
WITHOUT_TEXT = (0, 72, 800, 428)


@pytest.fixture(params=RELEASES)
def release(request):
    return ROOT / "Tests/Released" / request.param


def picture_of(scene, *options, folder):
    result = run(scene, *options, "--headless", "--size", "800x500", "--screenshot", folder / "out.png")
    assert (result.returncode, result.stderr) == (0, "")
    return without_text(folder / "out.png")


def without_text(path):
    return Picture(Picture.open(path).image.crop(WITHOUT_TEXT))


@pytest.mark.skipif(IS_SWIFT_6_0, reason="the release needs a later compiler")
def test_the_public_api_has_only_grown():
    """Each release has passed this against the one before."""
    result = subprocess.run([ROOT / "scripts/compare-api", RELEASES[-1]], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_its_drawing_opens_and_exports_the_same(release, tmp_path):
    drawing = shutil.copy(release / "painting.fingertip", tmp_path)
    assert picture_of("paint", drawing, folder=tmp_path) == without_text(release / "paint.png")
    assert run("export", drawing, tmp_path / "export.png").returncode == 0
    assert Picture.open(tmp_path / "export.png") == Picture.open(release / "export.png")


@pytest.mark.parametrize("scene", ["paint", "pieces", "spots"])
def test_its_trace_replays_to_the_same_picture(release, tmp_path, scene):
    replayed = picture_of(scene, "--replay", release / "painting.trace", folder=tmp_path)
    assert replayed == without_text(release / f"{scene}.png")


def test_its_report_is_still_part_of_ours(release):
    report = json.loads(run("inspect", "--json", release / "painting.trace").stdout)
    released = json.loads((release / "report.json").read_text())
    assert set(released.pop("notes")) <= set(report["notes"])
    for judged in {"verdict", "faults"} & released.keys():  # The rules have changed, and not the form.
        assert type(report[judged]) is type(released.pop(judged))
    assert {name: report[name] for name in released} == released
