"""The library as its users get it: from a git URL, into a package of their own."""

import re
import shutil
import subprocess

from rig.build import ROOT
from rig.compositor import line
from support import BLACK, sees

ORANGE = (255, 128, 0)


def test_the_readme_shows_the_example_as_it_is():
    assert (ROOT / "Examples/Hello/Sources/Hello/Hello.swift").read_text() in (ROOT / "README.md").read_text()


def test_the_example_builds_from_a_git_url_passes_its_test_and_takes_touches(weston, tmp_path):
    library, app = tmp_path / "fingertip", tmp_path / "Hello"
    shutil.copytree(ROOT, library, ignore=shutil.ignore_patterns(".*"))
    git = ["git", "-C", library, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Snapshot"], ["tag", "0.1.0"]):
        subprocess.check_call([*git, *command])
    shutil.copytree(library / "Examples/Hello", app)
    manifest = app / "Package.swift"
    # A version, not a branch: only then does SwiftPM refuse unsafe flags.
    manifest.write_text(
        re.sub(r"name: \"fingertip\", path: \S+\"", f'url: "file://{library}", from: "0.1.0"', manifest.read_text())
    )
    result = subprocess.run(["swift", "test"], cwd=app, capture_output=True, text=True)
    assert result.returncode == 0 and "warning:" not in result.stdout + result.stderr, result.stdout + result.stderr

    weston.launch([app / ".build/debug/Hello"])
    weston.drag([line((180, 180), (700, 500))])
    sees(weston, {(700, 500): ORANGE, (180, 180): BLACK})
