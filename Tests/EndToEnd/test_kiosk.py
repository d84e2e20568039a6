"""Examples/Kiosk under compositors: by finger, through AT-SPI, left alone, and on a dark desktop."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from rig.build import ROOT
from rig.compositor import line, until, until_at_rest
from rig.desktops import Cage
from rig.weston import Weston
from support import BLACK, FINGERTIP, WHITE, sees
from test_typing import place_of

HERE = Path(__file__).parent
CREAM, NIGHT, COFFEE = (247, 242, 235), (18, 15, 13), (122, 69, 33)
CORNER, START, LEAD_ON, ADD = (5, 795), (540, 632), (640, 750), (640, 735)
LATTE, FLAT_WHITE = (200, 550), (640, 550)


@pytest.fixture(scope="module")
def kiosk(request):
    return os.environ.get("KIOSK_BINARY") or request.getfixturevalue("app") / ".build/debug/Kiosk"


def tap(compositor, client, *places):
    for place in places:
        compositor.tap(*place)
        until_at_rest(client)


def descriptors(client):
    return [os.readlink(path) for path in Path(f"/proc/{client.pid}/fd").iterdir()]


def test_a_finger_orders_a_coffee_under_cage(kiosk):
    with Cage() as cage:
        client = cage.launch([kiosk], stdout=subprocess.PIPE, text=True)
        tap(cage, client, START, FLAT_WHITE, ADD, LATTE, ADD, LEAD_ON)
        cage.drag([line((950, 130), (300, 130))])
        until_at_rest(client)
        tap(cage, client, LEAD_ON, *map(place_of, "ada"), (640, 400))
        client.terminate()
        assert client.stdout.read() == "order 1 for Ada: 1 latte\n"


PATIENCE = 3.5
# From the welcome to the confirmation of one espresso for "A", on a screen of 900 by 700.
PLAIN_ORDER = [(450, 610), (200, 250), (450, 640), (450, 655), (450, 655), (95, 537), (740, 662)]


def play(weston, name):
    """Plays a trace as real touches. Ten minutes of it become as long as the kiosk takes to start over."""
    rows = [row.split() for row in (ROOT / f"Examples/Kiosk/Traces/{name}.trace").read_text().splitlines()[2:]]
    then = 0.0
    for moment, verb, *rest in (row for row in rows if row[0] != "#"):
        time.sleep(min(float(moment) - then, 2 * PATIENCE + 1))
        then = float(moment)
        if verb in ("down", "move", "up"):
            weston.send(" ".join([verb, *rest]), "frame")


@pytest.mark.parametrize(
    ("trace", "steps_left", "earlier_orders"),
    [
        ("double-order", PLAIN_ORDER, 1),
        ("empty-order", PLAIN_ORDER, 1),
        ("inherited-basket", PLAIN_ORDER[1:], 0),
        ("menu-stays", PLAIN_ORDER, 0),
        ("sheet-on-welcome", PLAIN_ORDER, 0),
    ],
)
def test_an_ordinary_order_comes_out_right_after_rough_hands(kiosk, trace, steps_left, earlier_orders):
    with Weston(900, 700) as weston:
        client = weston.launch([kiosk], {"KIOSK_PATIENCE": str(PATIENCE)}, stdout=subprocess.PIPE, text=True)
        play(weston, trace)
        if earlier_orders:
            until(lambda: weston.shot().at(355, 582) == COFFEE, "the welcome's button")
            until_at_rest(client)
        tap(weston, client, *steps_left)
        client.terminate()
        assert client.stdout.read().splitlines() == [
            f"order {n + 1} for A: 1 espresso" for n in range(earlier_orders + 1)
        ]


def test_a_double_tap_opens_the_product_and_the_order_goes_on(weston, kiosk):
    client = weston.launch([kiosk], stdout=subprocess.PIPE, text=True)
    play(weston, "double-tap")
    tap(weston, client, ADD, LEAD_ON, LEAD_ON, place_of("a"), (640, 360))
    client.terminate()
    assert client.stdout.read() == "order 1 for A: 1 espresso\n"


def test_a_client_of_at_spi_orders_a_coffee(weston, kiosk):
    weston.start_bus()
    client = weston.launch([kiosk], stdout=subprocess.PIPE, text=True)
    assert "libatk-bridge" not in Path(f"/proc/{client.pid}/maps").read_text()
    weston.serve(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1"], "at-spi")
    customer = weston.spawn([sys.executable, HERE / "atspi_customer.py"], stdout=subprocess.PIPE, text=True)
    heard = customer.communicate(timeout=90)[0].splitlines()
    assert customer.returncode == 0
    assert heard[1] == "Latte, €4.00, Mild, with plenty of steamed milk"
    assert heard[-1] == "Thank you, Zoë!"
    assert client.stdout.readline() == "order 1 for Zoë: 2 latte\n"


def test_a_kiosk_that_is_left_alone_starts_over(weston, kiosk):
    client = weston.launch([kiosk], {"KIOSK_PATIENCE": "1.5"})
    sees(weston, {START: COFFEE})
    tap(weston, client, START, LATTE, ADD)
    sees(weston, {(470, 750): COFFEE})
    until(lambda: weston.shot().at(*CORNER) != CREAM, "the question")
    sees(weston, {CORNER: CREAM, START: COFFEE, (470, 750): CREAM})
    until_at_rest(client)
    tap(weston, client, START)
    assert weston.shot().at(470, 750) not in (COFFEE, CREAM)


def test_the_kiosk_follows_the_desktops_appearance(weston, kiosk):
    weston.start_bus()
    portal = weston.spawn([sys.executable, HERE / "portal.py"], stdout=subprocess.PIPE)
    portal.stdout.readline()
    client = weston.launch([kiosk])
    tap(weston, client, START)
    sees(weston, {CORNER: NIGHT})
    assert weston.shot().at(300, 690) not in (WHITE, BLACK)
    portal.send_signal(signal.SIGUSR1)
    sees(weston, {CORNER: CREAM, (300, 690): WHITE})


def test_an_app_that_asks_for_no_appearance_opens_no_bus(weston):
    weston.start_bus()
    client = weston.launch([FINGERTIP, "spots"])
    assert sum(name.startswith("socket:") for name in descriptors(client)) == 1
