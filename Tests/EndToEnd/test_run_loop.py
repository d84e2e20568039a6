"""Foundation's timers and blocks, however an app is started."""

import subprocess

import pytest

from rig.compositor import until_at_rest
from rig.process import wakeups
from support import KEY_F, LAST_LOOK, RUN_LOOP_APP, Witness, assert_stays


@pytest.mark.parametrize("start", ["main", "run"])
@pytest.mark.parametrize("env", [{}, {"FINGERTIP_HEADLESS": "1"}], ids=["live", "headless"])
def test_timers_and_blocks_from_any_thread_run_on_the_main_one(scripted, start, env):
    client = scripted.spawn([RUN_LOOP_APP, start], env, stdout=subprocess.PIPE, text=True)
    output, _ = client.communicate(timeout=10)
    assert output.splitlines() == [
        f"{work} true" for work in ("block", "timer", "block-from-thread", "timer-from-thread")
    ]
    assert client.returncode == 0


def test_a_chain_of_blocks_runs_to_its_end_and_then_the_app_sleeps(scripted):
    witness = Witness(scripted)
    scripted.emit("wl_keyboard", *(f"key 1 {{time}} {KEY_F} {state}" for state in (1, 0)))
    witness.says("key keyboardF", "released", "chain")
    until_at_rest(witness.process, quiet=LAST_LOOK)
    assert_stays(lambda: wakeups(witness.process.pid), 0.5)


def test_an_idle_app_with_a_thread_of_its_own_never_wakes(scripted):
    client = scripted.spawn([RUN_LOOP_APP, "idle"], stdout=subprocess.PIPE, text=True)
    assert client.stdout.readline() == "parked true\n"
    until_at_rest(client, quiet=LAST_LOOK)
    assert_stays(lambda: wakeups(client.pid), 0.5)
