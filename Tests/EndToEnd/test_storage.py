"""What an app saves: its defaults and its folders, for a user with an empty home."""

import plistlib
import random
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from rig.compositor import until
from support import PANEL_APP


@pytest.fixture
def env(tmp_path):
    return {"HOME": str(tmp_path), "CFFIXED_USER_HOME": str(tmp_path)}


def ask(env, *words, program=PANEL_APP):
    return subprocess.check_output([program, *words], env=env, text=True, timeout=60).splitlines()


def start(env, *words):
    process = subprocess.Popen([PANEL_APP, *words], env=env, stdout=subprocess.PIPE, text=True)
    assert process.stdout.readline() == "set\n"
    return process


@pytest.mark.parametrize("domain", ["own", "suite"])
def test_defaults_last_through_an_exit_with_no_synchronize(env, domain):
    ask(env, "set", "tea", domain)
    assert ask(env, "get", domain) == ["tea https://example.invalid/a?b"]


def test_defaults_are_found_where_only_home_is_set(tmp_path):
    for env in ({"HOME": str(tmp_path)}, {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path / "elsewhere")}):
        assert ask(env, "get") == ["nothing nowhere"]
        ask(env, "set", "tea")
        assert ask(env, "get")[0].startswith("tea ")


def test_defaults_are_saved_while_the_app_runs_and_are_private(env, tmp_path):
    process = start(env, "set-and-wait", "tea")
    path = tmp_path / ".config/FingertipPanelApp.plist"
    until(path.exists)
    process.kill()
    process.wait()
    assert ask(env, "get") == ["tea nowhere"]
    assert path.stat().st_mode & 0o777 == 0o600


def test_defaults_are_whole_after_a_kill_at_any_moment(env):
    moments = random.Random(1)
    for _ in range(12):
        process = start(env, "set-for-ever")
        time.sleep(moments.uniform(0, 0.05))
        process.kill()
        process.wait()
        word = ask(env, "get")[0].split()[0]
        assert word == word[0] * 300_000


def test_defaults_that_foundation_saved_are_kept_until_they_are_reset(env, tmp_path):
    (tmp_path / ".config").mkdir()
    (tmp_path / ".config/FingertipPanelApp.plist").write_bytes(plistlib.dumps({"word": "old", "other": 1}))
    assert ask(env, "get") == ["old nowhere"]
    ask(env, "set", "new")
    assert plistlib.loads((tmp_path / ".config/FingertipPanelApp.plist").read_bytes())["other"] == 1
    ask(env, "reset")
    assert ask(env, "get") == ["nothing nowhere"]


def test_each_app_has_its_own_defaults_and_folders(env, tmp_path):
    other = shutil.copy(PANEL_APP, tmp_path / "Other")
    ask(env, "set", "tea")
    assert ask(env, "get", program=other) == ["nothing nowhere"]
    folders = ask(env, "folders")
    assert all(Path(folder).is_dir() for folder in folders)
    assert folders[0] == folders[3]
    assert len({*folders, *ask(env, "folders", program=other)}) == 6


def test_what_an_earlier_release_saved_in_the_shared_folders_is_found(env, tmp_path):
    for path in ("Documents/orders/1.txt", ".local/share/menu.json"):
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_text(path)
    documents, _, support, _ = map(Path, ask(env, "folders"))
    assert (documents / "orders/1.txt").read_text() == "Documents/orders/1.txt"
    assert [path.name for path in support.iterdir()] == ["menu.json"]
    (support / "menu.json").unlink()
    ask(env, "folders")
    assert list(support.iterdir()) == []
