"""Examples/Hotel as it is really used: from its Xcode project, under Weston, with its server and a print queue."""

import json
import socket
import subprocess
import sys
from pathlib import Path

from rig.build import ROOT
from rig.compositor import line, until, until_at_rest
from support import FINGERTIP
from xcode import run, variables

HOTEL = ROOT / "Examples/Hotel"


def start_cups(compositor):
    """A scheduler of our own, with one queue that prints to a file. Returns that file."""
    folder = compositor.dir / "cups"
    for part in ("spool/tmp", "cache", "state", "bin/backend"):
        (folder / part).mkdir(parents=True)
    places = {
        "ServerRoot": "",
        "RequestRoot": "spool",
        "TempDir": "spool/tmp",
        "CacheDir": "cache",
        "StateDir": "state",
    }
    places |= {name: "log" for name in ("ErrorLog", "AccessLog", "PageLog", "Printcap")} | {"ServerBin": "bin"}
    (folder / "files.conf").write_text("".join(f"{key} {folder / name}\n" for key, name in places.items()))
    (folder / "cupsd.conf").write_text(
        f"Listen {folder}/socket\nBrowsing Off\n<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n"
    )
    paper = folder / "paper"
    (folder / "bin/daemon").symlink_to("/usr/lib/cups/daemon")
    (folder / "bin/backend/tofile").write_text(f'#!/bin/sh\ncat "$6" >"{paper}"\n')
    (folder / "bin/backend/tofile").chmod(0o700)
    compositor.env["CUPS_SERVER"] = str(folder / "socket")
    compositor.serve(["/usr/sbin/cupsd", "-f", "-c", folder / "cupsd.conf", "-s", folder / "files.conf"], "cups/socket")
    command = ["/usr/sbin/lpadmin", "-p", "Receipts", "-E", "-v", "tofile:/"]
    subprocess.run(command, env=compositor.env, check=True, capture_output=True)
    return paper


def scan(picture, path):
    picture.image.save(path)
    return subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", path], capture_output=True).stdout


def test_a_guest_checks_in_whatever_the_server_does(weston, tmp_path):
    assert run(HOTEL / "Hotel.xcodeproj", env=variables(tmp_path)).returncode == 0
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    weston.start_bus()
    weston.serve(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1"], "at-spi")
    paper, sound = start_cups(weston), tmp_path / "sound"
    settings = {"HOTEL_SERVER": f"http://127.0.0.1:{port}", "FINGERTIP_AUDIO_SINK": "fdsink"}
    with open(sound, "ab") as sink:
        app = weston.spawn([FINGERTIP, "run", HOTEL], variables(tmp_path) | settings, stdout=sink)
    until(lambda: len(weston.frames) > 30, "the attract loop", seconds=60)

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    guest = weston.spawn([sys.executable, "-B", Path(__file__).with_name("atspi_guest.py")], **pipes)
    server = None
    for need in (said.split()[-1] for said in guest.stdout if said.startswith(("needs", "is done"))):
        if need == "signature":
            until_at_rest(app, quiet=0.3)
            weston.drag([line((400, 240), (800, 340)), line((100, 700), (100, 500))])
        elif need == "photo":
            code = until(lambda: scan(weston.shot(), tmp_path / "shot.ppm"))
        elif need == "done":
            until(lambda: paper.exists() and b"%%EOF" in paper.read_bytes(), "the receipt")
        else:
            if server:
                server.terminate()
                server.wait()
            fault = [] if need == "server" else ["--fault", need]
            command = [sys.executable, HOTEL / "Server/serve", "--port", str(port), *fault]
            server = weston.spawn(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
            server.stdout.readline()
        print(file=guest.stdin, flush=True)

    assert guest.wait() == 0
    stay = json.loads(server.stdout.readline())
    assert stay == {"name": "Zoë Example", "roomNumber": "401", "code": code.decode().strip()}
    receipt = subprocess.check_output(["pdftotext", paper, "-"], text=True)
    assert all(words in receipt for words in ("Zoë Example", "401, Sunset Suite", "€260"))
    until(lambda: any(sound.read_bytes()), "the chime")
