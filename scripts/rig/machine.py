"""A minimal Debian 13 in QEMU, with a touchscreen, a display, and a root shell on its serial port."""

import json
import re
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from typing import Any, Self

from .compositor import until
from .picture import Picture

# What boots and can fetch packages, and no more.
BASE = "systemd-sysv,udev,linux-image-{architecture},ca-certificates"
EMULATORS = {
    "amd64": ["qemu-system-x86_64", "-machine", "q35", "-vga", "none"],
    "arm64": ["qemu-system-aarch64", "-machine", "virt", "-cpu", "cortex-a72"],
}
CONSOLES = {"amd64": "ttyS0", "arm64": "ttyAMA0"}
SHELL = """[Service]
ExecStart=/bin/sh
StandardInput=tty
TTYPath=/dev/{console}
Environment=PAGER= TERM=dumb DEBIAN_FRONTEND=noninteractive
"""


def make_system(root: Path, architecture: str) -> None:
    """For another processor, the kernel must be set up to start its programs, as Debian's qemu-user-binfmt does."""
    if (root / "ready").exists():
        return
    shutil.rmtree(root, ignore_errors=True)
    include = BASE.format(architecture=architecture)
    command = [
        "debootstrap",
        "--variant=minbase",
        f"--arch={architecture}",
        f"--include={include}",
        "trixie",
        str(root),
    ]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    units = root / "etc/systemd/system"
    (units / "shell.service").write_text(SHELL.format(console=CONSOLES[architecture]))
    (units / "multi-user.target.wants/shell.service").symlink_to("../shell.service")
    (root / "ready").touch()


class Machine:
    def __init__(self, root: Path, architecture: str, size: tuple[int, int], files: list[Path]) -> None:
        """The machine gets a disk of its own, with `files` in its root folder."""
        self.root, self.architecture, self.size = root, architecture, size
        self.dir = Path(tempfile.mkdtemp(prefix="machine"))
        for file in files:
            shutil.copy(file, root)
        subprocess.run(["mkfs.ext4", "-q", "-d", root, self.dir / "disk", "6G"], check=True, stdout=subprocess.DEVNULL)
        for file in files:
            (root / file.name).unlink()

    def __enter__(self) -> Self:
        try:
            self.power_on()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.cut_power()
        shutil.rmtree(self.dir)

    def power_on(self) -> None:

        self._serial, serial = socket.socketpair()
        monitor, theirs = socket.socketpair()
        # Emulated, since the KVM of a machine that is itself virtual may stop at an instruction that it does not know.
        command = [*EMULATORS[self.architecture], "-accel", "tcg", "-m", "1024", "-smp", "2"]
        command += ["-kernel", str(self.root / "vmlinuz"), "-initrd", str(self.root / "initrd.img")]
        command += [
            "-append",
            "root=/dev/vda rw quiet console=tty0",
            "-drive",
            f"file={self.dir}/disk,format=raw,if=virtio",
        ]
        command += ["-device", f"virtio-gpu-pci,xres={self.size[0]},yres={self.size[1]}", "-display", "none"]
        command += ["-device", "virtio-multitouch-pci", "-device", "virtio-keyboard-pci", "-nic", "user,model=virtio"]
        command += ["-chardev", f"socket,id=s,fd={serial.fileno()}", "-serial", "chardev:s"]
        command += ["-chardev", f"socket,id=m,fd={theirs.fileno()}", "-mon", "m,mode=control"]
        with serial, theirs:
            self._process = subprocess.Popen(command, pass_fds=[serial.fileno(), theirs.fileno()])
        self._monitor = monitor.makefile("rw")
        self._heard = bytearray()
        self._touch_count = 0
        threading.Thread(target=self._listen, args=[self._serial, self._heard], daemon=True).start()
        self.ask("qmp_capabilities")
        until(lambda: b"# " in self._heard, "the machine to boot", seconds=900)
        self.run(f"stty --file /dev/{CONSOLES[self.architecture]} -echo")

    def cut_power(self) -> None:
        self._process.kill()
        self._process.wait()

    def reboot(self) -> None:
        self._serial.sendall(b"systemctl poweroff\n")
        self._process.wait(600)
        self.power_on()

    def run(self, command: str) -> str:
        """Returns what a shell command has printed, and fails if that does."""
        self._heard.clear()
        self._serial.sendall(f"echo START$?; ({command}) </dev/null 2>&1; echo END$?\n".encode())
        end = until(lambda: re.search(rb"START\d+\s+(.*)END(\d+)\s", bytes(self._heard), re.DOTALL), command, 3600)
        text = end[1].decode(errors="replace").replace("\r", "")
        if int(end[2]):
            raise RuntimeError(f"{command} has failed:\n{text[-3000:]}")
        return text

    def go_online(self) -> None:
        """The addresses are those of QEMU's own network."""
        network = "[Match]\\nType=ether\\n[Network]\\nAddress=10.0.2.15/24\\nGateway=10.0.2.2\\n"
        self.run(f"printf '{network}' >/etc/systemd/network/qemu.network; echo nameserver 10.0.2.3 >/etc/resolv.conf")
        self.run("systemctl start systemd-networkd && /usr/lib/systemd/systemd-networkd-wait-online --any --ipv4")

    def ask(self, command: str, **arguments: Any) -> None:
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._monitor, flush=True)
        answer = next(answer for answer in map(json.loads, self._monitor) if {"return", "error"} & answer.keys())
        if "error" in answer:
            raise RuntimeError(answer["error"])

    def shot(self) -> Picture:
        self.ask("screendump", filename=str(self.dir / "shot.ppm"))
        return Picture.open(self.dir / "shot.ppm")

    def tap(self, x: float, y: float) -> None:
        """The place is in shares of the glass, as the touchscreen has it."""

        def event(kind: str, touch: int, axis: str = "x", share: float = 0) -> dict[str, Any]:
            data = {"type": kind, "slot": 0, "tracking-id": touch, "axis": axis, "value": int(share * 0x7FFF)}
            return {"type": "mtt", "data": data}

        self._touch_count += 1
        touch = self._touch_count
        self.ask(
            "input-send-event",
            events=[event("begin", touch), event("data", touch, "x", x), event("data", touch, "y", y)],
        )
        time.sleep(0.06)
        self.ask("input-send-event", events=[event("end", -1)])

    def press(self, *keys: str) -> None:
        self.ask("send-key", keys=[{"type": "qcode", "data": key} for key in keys])

    @staticmethod
    def _listen(serial: socket.socket, heard: bytearray) -> None:
        with serial:
            try:
                while data := serial.recv(4096):
                    heard += data
            except OSError:
                pass  # The power was cut.
