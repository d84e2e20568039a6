"""Compiles the rig's C and C++ parts into the checkout's build folder."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CACHE = ROOT / ".build" / "rig"


def compiled(source: str, packages: str, flags: Sequence[str | Path] = ()) -> Path:
    """Builds a file of the rig against pkg-config packages, unless it is up to date, and returns the result."""
    path = HERE / source
    result = CACHE / (path.stem + (".so" if "-shared" in flags else ""))
    if not result.exists() or result.stat().st_mtime < path.stat().st_mtime:
        CACHE.mkdir(parents=True, exist_ok=True)
        found = subprocess.check_output(["pkg-config", "--cflags", "--libs", *packages.split()], text=True).split()
        compiler = "c++" if path.suffix == ".cpp" else "cc"
        subprocess.check_call([compiler, "-O2", "-fPIC", f"-I{CACHE}", path, "-o", result, *flags, *found])
    return result


def protocol_glue(xml: str) -> Path:
    """Generates a protocol's client header and code, and returns the code."""
    CACHE.mkdir(parents=True, exist_ok=True)
    code = CACHE / Path(xml).with_suffix(".c").name
    subprocess.check_call(["wayland-scanner", "client-header", xml, code.with_suffix(".h")])
    subprocess.check_call(["wayland-scanner", "private-code", xml, code])
    return code


def packaged(project: str) -> Path:
    """Builds an app with `fingertip build`, unpacks the package, and returns the program."""
    name = Path(project).name
    package, tree = CACHE / f"{name}.deb", CACHE / name
    CACHE.mkdir(parents=True, exist_ok=True)
    subprocess.check_call([ROOT / ".build/release/fingertip", "build", ROOT / project, "--output", package])
    shutil.rmtree(tree, ignore_errors=True)
    subprocess.check_call(["dpkg-deb", "--extract", package, tree])
    return next(tree.glob(f"usr/lib/*/{name}"))
