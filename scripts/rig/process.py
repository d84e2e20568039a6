"""What a process uses, from /proc."""

import time
from pathlib import Path


def cpu_ms(pid: int) -> float:
    return sum(int((task / "schedstat").read_text().split()[0]) for task in Path(f"/proc/{pid}/task").iterdir()) / 1e6


def wakeups(pid: int) -> int:
    """How often any of its threads has been given a processor."""
    return sum(int((task / "schedstat").read_text().split()[2]) for task in Path(f"/proc/{pid}/task").iterdir())


def is_asleep(pid: int) -> bool:
    """Whether none of its threads is running, or waiting for a processor or the disk."""
    states = ((task / "stat").read_text().rpartition(")")[2].split()[0] for task in Path(f"/proc/{pid}/task").iterdir())
    return all(state in "SZ" for state in states)


def stays_asleep(pid: int, seconds: float) -> bool:
    """Watches a process for a while, and tells whether it slept through all of that."""
    try:
        before = wakeups(pid)
        time.sleep(seconds)
        return is_asleep(pid) and wakeups(pid) == before
    except (FileNotFoundError, ProcessLookupError):
        return not Path(f"/proc/{pid}").exists()  # Or else it was a thread that ended.


def memory_mb(pid: int, field: str = "Pss") -> float:
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return next(int(row.split()[1]) for row in rollup.splitlines() if row.startswith(field + ":")) / 1024


def peak_memory_mb(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return next(int(row.split()[1]) for row in status.splitlines() if row.startswith("VmHWM:")) / 1024


def descriptor_count(pid: int) -> int:
    return len(list(Path(f"/proc/{pid}/fd").iterdir()))
