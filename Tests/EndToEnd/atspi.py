"""Finds and presses things through AT-SPI, for the scripts that act as a user of a screen reader."""

import time

import pyatspi
from gi.repository import GLib


def find(role, name, exactly=False):
    wanted = getattr(pyatspi, "ROLE_" + role.upper().replace(" ", "_"))  # A role's name differs between releases.

    def fits(node):
        return node.getRole() == wanted and (node.name == name if exactly else node.name.startswith(name))

    def search():
        while GLib.MainContext.default().iteration(False):
            pass
        return pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), fits)

    deadline = time.monotonic() + 20
    while not ((node := search()) and node.getState().contains(pyatspi.STATE_ENABLED)):
        assert time.monotonic() < deadline, f"no {role} called {name}"
        time.sleep(0.05)
    return node


def press(role, name, exactly=False):
    node = find(role, name, exactly)
    print(node.name)
    node.queryAction().doAction(0)
